//! Web push: a message that only its browser can read (RFC 8291), signed with the server's own key (RFC 8292).

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use defilade_protocol::{Error, ErrorCode, PushSubscription};
use reqwest::header::{AUTHORIZATION, CONTENT_ENCODING};
use serde_json::json;
use sha2::{Digest, Sha256};
use url::Url;
use web_push_native::Auth;
use web_push_native::p256::PublicKey;
use web_push_native::p256::ecdsa::signature::Signer;
use web_push_native::p256::ecdsa::{Signature, SigningKey};

use super::{DeliveryError, Summons, WebhookOrigins, Webhooks};
use crate::time::{DAY, HOUR, SECOND};

/// How long a service keeps a push for a device that is off.
const KEPT: u64 = 7 * DAY;
/// RFC 8292 allows a day, and a clock may be fast.
const SIGNATURE_LASTS: u64 = 12 * HOUR;
/// The most that every service takes. No message comes near it.
const RECORD_SIZE: u32 = 4096;
const LONGEST_TITLE: usize = 200;

/// The key that browsers know this server by.
pub(crate) struct PushKey(SigningKey);

impl PushKey {
    pub fn from_secret(secret: &str) -> Self {
        // One hash in four thousand million is too large to be a key.
        let candidates = std::iter::successors(Some(Sha256::digest(secret)), |hash| Some(Sha256::digest(hash)));
        Self(candidates.flat_map(|hash| SigningKey::from_slice(&hash)).next().expect("there is no last candidate"))
    }

    pub fn public(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.0.verifying_key().to_encoded_point(false))
    }

    /// The library's own signature leaves the port out of the audience, and reads the system's clock.
    fn authorization(&self, endpoint: &Url, contact: &str, now: u64) -> String {
        let audience = endpoint.origin().ascii_serialization();
        let claims = json!({"aud": audience, "exp": (now + SIGNATURE_LASTS) / SECOND, "sub": contact});
        let signed =
            [json!({"typ": "JWT", "alg": "ES256"}), claims].map(|it| URL_SAFE_NO_PAD.encode(it.to_string())).join(".");
        let signature: Signature = self.0.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", URL_SAFE_NO_PAD.encode(signature.to_bytes()), self.public())
    }
}

/// A subscription that has been checked.
pub(crate) struct PushTarget {
    endpoint: Url,
    key: PublicKey,
    auth: Auth,
}

impl PushTarget {
    pub fn of(subscription: &PushSubscription, origins: &WebhookOrigins) -> Result<Self, Error> {
        let malformed = |why: &str| Error::new(ErrorCode::Malformed, why);
        let decoded = |text: &str| URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
        let key = decoded(&subscription.p256dh).and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
        let auth = decoded(&subscription.auth).and_then(|bytes| <[u8; 16]>::try_from(bytes).ok());
        let endpoint = origins.admit(&subscription.endpoint);
        Ok(Self {
            endpoint: endpoint
                .map_err(|_| malformed("A push `endpoint` is an https:// URL on the public internet."))?,
            key: key.ok_or_else(|| malformed("`p256dh` is a public key of P-256, in URL-safe Base64."))?,
            auth: auth.ok_or_else(|| malformed("`auth` is 16 bytes, in URL-safe Base64."))?.into(),
        })
    }

    fn encrypt(&self, message: Vec<u8>) -> Option<Vec<u8>> {
        let mut body = web_push_native::encrypt(message, &self.key, &self.auth).ok()?;
        // The library gives the record's own size, and section 4 of RFC 8291 wants a greater one.
        body[16..20].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        Some(body)
    }
}

impl Webhooks {
    /// `contact` is where a push service can learn who runs this server, and `now` the time of day.
    pub(crate) async fn push(
        &self,
        to: &PushTarget,
        summons: &Summons,
        key: &PushKey,
        contact: &str,
        now: u64,
    ) -> Result<(), DeliveryError> {
        let title = String::from_iter(summons.subject.chars().take(LONGEST_TITLE));
        let message = json!({"title": title, "body": summons.in_brief(), "link": summons.link});
        let body = to.encrypt(message.to_string().into_bytes());
        let body = body.ok_or_else(|| DeliveryError::Refused("it makes no valid push".into()))?;
        // A later push takes the place of one that still waits. The service must not learn the match from that.
        let topic =
            URL_SAFE_NO_PAD.encode(&Sha256::new().chain_update(to.auth).chain_update(&summons.link).finalize()[..24]);
        let authorization = key.authorization(&to.endpoint, contact, now);
        self.post(to.endpoint.as_str(), |request| {
            let request = request.header(AUTHORIZATION, authorization).header(CONTENT_ENCODING, "aes128gcm");
            request.header("TTL", KEPT / SECOND).header("Topic", topic).body(body)
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use web_push_native::p256::SecretKey;

    use super::*;

    /// From section 5 of RFC 8291.
    const PLAIN: &[u8] = b"When I grow up, I want to be a watermelon";
    const BODY: &str = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
    const BROWSERS_SECRET: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";

    #[test]
    fn the_example_of_rfc_8291_decrypts_and_so_does_our_message_to_its_browser() {
        let subscription = serde_json::from_value(json!({
            "endpoint": "https://push.example.net/push/JzLQ3raZJfFBR0aqvOMsLrt54w4rJUsV",
            "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
            "auth": "BTBZMqHH6r4Tts7J_aSIgg",
        }));
        let target = PushTarget::of(&subscription.unwrap(), &WebhookOrigins::default()).unwrap();
        let secret = SecretKey::from_slice(&URL_SAFE_NO_PAD.decode(BROWSERS_SECRET).unwrap()).unwrap();
        let (theirs, ours) = (URL_SAFE_NO_PAD.decode(BODY).unwrap(), target.encrypt(PLAIN.into()).unwrap());
        // The salt and the sender's key are drawn afresh. The sizes between them are not.
        assert_eq!((ours.len(), &ours[16..21]), (theirs.len(), &theirs[16..21]));
        for body in [theirs, ours] {
            assert_eq!(web_push_native::decrypt(body, &secret, &target.auth).unwrap(), PLAIN);
        }
    }
}
