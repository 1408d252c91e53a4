//! Turn notices by web push, to a push service of the test's own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use defilade_server::delivery::WebhookOrigins;
use defilade_server::time::{HOUR, MINUTE};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Verifier;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey};

use crate::client::text;
use crate::harness::{Database, Node, on_both_databases, until};

on_both_databases!(a_host_with_no_mail_pushes_to_a_guest_until_his_subscription_has_gone);
on_both_databases!(an_accounts_subscription_serves_all_its_matches_and_ends_with_its_token);

const AUTH: [u8; 16] = [7; 16];

/// A push service and the one browser behind it.
struct Service {
    origin: String,
    secret: SecretKey,
    status: Arc<AtomicU16>,
    heard: mpsc::UnboundedReceiver<(HeaderMap, Bytes)>,
}

impl Service {
    #[expect(clippy::disallowed_methods, reason = "it is no route of the server's")]
    async fn start() -> Self {
        let (listener, status) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::new(AtomicU16::new(201)));
        let ((sender, heard), answer) = (mpsc::unbounded_channel(), Arc::clone(&status));
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let take = async move |headers: HeaderMap, body: Bytes| {
            let status = StatusCode::from_u16(answer.load(Ordering::SeqCst)).unwrap();
            sender.send((headers, body)).map(|()| status).unwrap_or(status)
        };
        let service = TowerToHyperService::new(axum::Router::new().route("/push", axum::routing::post(take)));
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(
                    hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(stream), service.clone()),
                );
            }
        });
        Self { origin, secret: SecretKey::from_slice(&[3; 32]).unwrap(), status, heard }
    }

    async fn node(&self, database: &Database) -> Node {
        Node::with(database, |server| server.webhook_origins = WebhookOrigins(vec![self.origin.parse().unwrap()])).await
    }

    fn subscription(&self) -> Value {
        let (p256dh, auth) =
            (URL_SAFE_NO_PAD.encode(self.secret.public_key().to_sec1_bytes()), URL_SAFE_NO_PAD.encode(AUTH));
        json!({"push": {"endpoint": format!("{}/push", self.origin), "p256dh": p256dh, "auth": auth}})
    }

    /// The next push's headers, and its message as the browser reads it.
    async fn next(&mut self, database: &Database) -> (HeaderMap, Value) {
        for _ in 0..3_000 {
            database.time.pass(MINUTE);
            if let Ok(Some((headers, body))) = tokio::time::timeout(Duration::from_millis(20), self.heard.recv()).await
            {
                let message = web_push_native::decrypt(body.into(), &self.secret, &AUTH.into()).unwrap();
                return (headers, serde_json::from_slice(&message).unwrap());
            }
        }
        panic!("no push came");
    }
}

/// The claims of an `Authorization` header that the key has signed.
fn claims(headers: &HeaderMap, key: &str) -> Value {
    let header = headers["authorization"].to_str().unwrap();
    let token = header.strip_prefix("vapid t=").unwrap().strip_suffix(&format!(", k={key}")).unwrap();
    let ((signed, signature), bytes) = (token.rsplit_once('.').unwrap(), |text| URL_SAFE_NO_PAD.decode(text).unwrap());
    let key = VerifyingKey::from_sec1_bytes(&bytes(key)).unwrap();
    key.verify(signed.as_bytes(), &Signature::from_slice(&bytes(signature)).unwrap()).unwrap();
    serde_json::from_slice(&bytes(signed.split_once('.').unwrap().1)).unwrap()
}

async fn a_host_with_no_mail_pushes_to_a_guest_until_his_subscription_has_gone(database: Database) {
    let mut service = Service::start().await;
    let node = service.node(&database).await;
    let key = node.api.get("/api/v1/services").await.ok()["push_key"].clone();
    let [americans, germans] = node.api.saar_with(json!({"clock": "90d+1d"})).await;
    assert_eq!(germans.post("notices", service.subscription()).await.ok()["pushes"], 1);
    node.stop().await;

    let node = service.node(&database).await;
    let (americans, germans) = (americans.through(&node.api), germans.through(&node.api));
    service.status.store(503, Ordering::SeqCst);
    americans.order("move s5 g6; done").await.ok();
    service.next(&database).await;
    service.status.store(410, Ordering::SeqCst);
    let (headers, message) = service.next(&database).await;
    assert_eq!(claims(&headers, text(&key))["aud"], service.origin);
    assert_eq!([&headers["content-encoding"], &headers["ttl"]], ["aes128gcm", "604800"]);
    assert_eq!(message["title"], "The Bridges over the Saar against the Americans");
    assert!(text(&message["body"]).starts_with("Your move. You have 89 days") && !message.to_string().contains("G6"));
    assert!(text(&message["link"]).ends_with(&format!("/#{}/defender", germans.id)));
    until(async || germans.get("notices").await.ok()["pushes"] == 0).await;
}

async fn an_accounts_subscription_serves_all_its_matches_and_ends_with_its_token(database: Database) {
    let mut service = Service::start().await;
    let node = service.node(&database).await;
    let (ann, bob) = (node.api.register("Ann").await, node.api.register("Bob").await);
    ann.post("me", service.subscription()).await.ok();
    let seat = ann.sit("matches", json!({"scenario": "the-farm", "side": "Americans", "challenge": {}})).await;
    bob.sit(&format!("challenges/{}/accept", seat.id), json!({})).await;
    let (_, message) = service.next(&database).await;
    assert_eq!([&message["title"], &message["body"]], ["The Farm against Bob, as the Americans", "Your move."]);

    ann.call(Method::DELETE, "me/tokens/current", Value::Null).await.ok();
    assert_eq!(database.count("tokens WHERE push IS NOT NULL").await, 0);
}

#[tokio::test]
async fn a_device_that_has_left_its_seat_is_pushed_nothing() {
    let (database, mut service) = (Database::sqlite(), Service::start().await);
    let node = service.node(&database).await;
    let [americans, germans] = node.api.saar().await;
    let phone = node.api.join(&germans.post("link", "").await.ok()["invite"]).await;
    phone.post("notices", service.subscription()).await.ok();
    phone.try_call(Method::DELETE, "devices/current", "").await.unwrap().ok();
    americans.order("move s5 g6; done").await.ok();
    database.time.pass(HOUR);
    until(async || database.count("outbox").await == 0).await;
    assert!(service.heard.try_recv().is_err());
}

#[tokio::test]
async fn a_subscription_is_held_to_the_rules_of_a_webhook() {
    let (node, service) = (Node::fresh().await, Service::start().await);
    let seat = node.api.create(json!({"scenario": "the-farm"})).await;
    let mut change = service.subscription();
    seat.post("notices", &change).await.refused(400, "malformed", "public internet");
    change["push"]["endpoint"] = json!("https://push.example/1");
    for field in ["auth", "p256dh"] {
        change["push"][field] = json!("AAAA");
        seat.post("notices", &change).await.refused(400, "malformed", field);
    }
    assert_eq!(seat.get("notices").await.ok()["pushes"], 0);
}
