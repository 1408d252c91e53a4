//! Requests whose answers are lost on the way, and the bounds on the keys that make them safe to send again.

use std::sync::atomic::Ordering::SeqCst;

use defilade_server::time::MINUTE;
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::client::{Api, PASSWORD, Reply, text};
use crate::harness::{Database, Node, on_both_databases};
use crate::relay::Relay;

on_both_databases!(
    no_seat_account_pass_or_order_is_lost_or_doubled,
    a_key_is_no_second_password,
    the_keys_of_a_long_match_work_from_the_store
);

fn keyed(mut body: Value) -> Value {
    body["key"] = json!(Uuid::new_v4());
    body
}

async fn post(api: &Api, route: &str, token: Option<&Value>, body: &Value) -> Reply {
    api.try_call(Method::POST, &format!("/api/v1/{route}"), token.map(text), body.to_string()).await.unwrap()
}

async fn no_seat_account_pass_or_order_is_lost_or_doubled(database: Database) {
    let node = Node::on(&database, None).await;
    let (api, relay) = (&node.api, Relay::to(node.api.address).await);
    // The first answer is lost. The second and the third must be the same.
    let insist = async |route: &str, token: Option<&Value>, body: Value| {
        let (lossy, body) = (Api::new(relay.address), keyed(body));
        relay.to_lose.store(1, SeqCst);
        let path = format!("/api/v1/{route}");
        assert!(lossy.try_call(Method::POST, &path, token.map(text), body.to_string()).await.is_err(), "{route}");
        let (answer, again) = (post(&lossy, route, token, &body).await.ok(), post(api, route, token, &body).await.ok());
        for field in ["id", "token", "invite", "link", "player", "already_held", "warning"] {
            assert_eq!(answer[field], again[field], "{route}");
        }
        answer
    };
    let devices = async |seating: &Value| api.seat(seating.clone()).get("devices").await.ok().as_array().unwrap().len();

    let host = insist("matches", None, json!({"scenario": "the-farm"})).await;
    let guest = insist("join", None, json!({"invite": host["invite"]})).await;
    assert_eq!((devices(&host).await, devices(&guest).await, &guest["already_held"]), (1, 1, &json!(false)));
    let (seat, at) = (api.seat(host.clone()), |route: &str| format!("matches/{}/{route}", text(&host["id"])));
    insist(&at("chat"), Some(&host["token"]), json!({"text": "Good luck"})).await;
    insist(&at("standing"), Some(&host["token"]), json!({"give": "never feint"})).await;
    insist(&at("orders"), Some(&host["token"]), seat.submission("done").await).await;
    let log = seat.log().await;
    assert_eq!(["Good luck", "standing orders", "Americans have set up"].map(|line| log.matches(line).count()), [1; 3]);
    seat.order("resign").await.ok();
    let next = insist(&at("rematch"), Some(&host["token"]), json!({})).await;
    assert_eq!((devices(&next).await, database.count("matches").await), (1, 2));

    let login = json!({"name": "Ann", "password": PASSWORD});
    let ann = insist("accounts", None, login.clone()).await;
    let again = insist("login", None, login.clone()).await;
    let script = insist("me/tokens", Some(&ann["token"]), login).await;
    for session in [&ann, &again, &script] {
        assert_eq!(api.member(session).get("me").await.ok()["tokens"].as_array().unwrap().len(), 3);
    }
    let challenge = insist("matches", Some(&ann["token"]), json!({"scenario": "the-farm", "challenge": {}})).await;
    assert_eq!([database.count("accounts").await, database.count("challenges").await], [1, 1]);
    let bob = json!(api.register("Bob").await.token);
    insist(&format!("challenges/{}/accept", text(&challenge["id"])), Some(&bob), json!({})).await;

    let desk = insist("tournaments", None, json!({"name": "Spring Open"})).await;
    let at = |route: &str| format!("tournaments/{}/{route}", text(&desk["id"]));
    let order = async |order: Value| insist(&at("orders"), Some(&desk["token"]), json!({"order": order})).await;
    insist(&at("enter"), None, json!({"name": "Cy"})).await;
    insist(&at("enter"), None, json!({"name": "Di"})).await;
    let link = order(json!({"type": "reseat", "player": 1})).await["link"]["link"].clone();
    let cy = insist("pass", None, json!({"link": link})).await;
    let link = order(json!({"type": "reseat", "player": 2})).await["link"]["link"].clone();
    assert_eq!(insist("pass", Some(&bob), json!({"link": link})).await["token"], bob);
    let link = order(json!({"type": "share"})).await["link"]["link"].clone();
    api.attendee(&insist("pass", None, json!({"link": link})).await).order(json!({"type": "pair"})).await.ok();
    let started = order(json!({"type": "start"})).await;
    assert_eq!(
        (started["tournament"]["players"].as_array().unwrap().len(), database.count("tournaments").await),
        (2, 1)
    );
    assert_eq!(devices(&insist(&at("seat"), Some(&cy["token"]), json!({})).await).await, 1);
}

async fn a_key_is_no_second_password(database: Database) {
    let node = Node::on(&database, None).await;
    let api = &node.api;
    let with = |body: &Value, field: &str, value: &str| {
        let mut body = body.clone();
        body[field] = value.into();
        body
    };
    let (create, register) =
        (keyed(json!({"scenario": "the-farm"})), keyed(json!({"name": "Ann", "password": PASSWORD})));
    let (host, ann) =
        (post(api, "matches", None, &create).await.ok(), post(api, "accounts", None, &register).await.ok());
    let (join, found) = (keyed(json!({"invite": host["invite"]})), keyed(json!({"name": "Spring Open"})));
    let (guest, desk) = (post(api, "join", None, &join).await.ok(), post(api, "tournaments", None, &found).await.ok());
    let (enter, entrance) = (format!("tournaments/{}/enter", text(&desk["id"])), keyed(json!({"name": "Cy"})));
    post(api, &enter, None, &entrance).await.ok();
    for body in [&create, &join] {
        assert_eq!(database.count(&format!("match_rows WHERE body LIKE '%{}%'", text(&body["key"]))).await, 0);
    }

    // It is bound to the request's body and credential.
    post(api, "matches", None, &with(&create, "side", "defender")).await.refused(409, "used-key", "different request");
    post(api, "accounts", None, &with(&register, "password", "quite another one")).await.refused(409, "name-taken", "");
    post(api, "join", Some(&ann["token"]), &join).await.refused(409, "used-invitation", "");
    assert_ne!(post(api, "matches", Some(&ann["token"]), &create).await.ok()["id"], host["id"]);

    // It dies with a revocation in its own seat, account or pass, and tells nothing of one in the enemy's seat.
    api.seat(guest).try_call(Method::DELETE, "devices", "").await.unwrap().ok();
    post(api, "join", None, &join).await.refused(409, "used-key", "revoked");
    assert_eq!(post(api, "matches", None, &create).await.ok()["token"], host["token"]);
    let first = post(api, "login", None, &register).await.ok();
    api.member(&first).call(Method::DELETE, "me/tokens/current", Value::Null).await.ok();
    post(api, "accounts", None, &register).await.refused(409, "name-taken", "");
    assert_ne!(post(api, "login", None, &register).await.ok()["token"], first["token"]);
    api.member(&first).get("me").await.refused(401, "wrong-token", "");
    api.attendee(&desk).order(json!({"type": "reseat", "player": 1})).await.ok();
    post(api, &enter, None, &entrance).await.refused(409, "used-key", "");

    database.time.pass(10 * MINUTE);
    for (route, body) in [("matches", &create), ("login", &register), ("tournaments", &found)] {
        post(api, route, None, body).await.refused(409, "used-key", "ten minutes");
    }
}

#[tokio::test]
async fn a_used_key_with_another_order_is_refused_after_a_restart_too() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let ([seat, _], desk, key) = (node.api.seat_both("the-farm").await, node.api.desk(json!({})).await, Uuid::new_v4());
    let (order, add) =
        (seat.submission("done").await, |name| json!({"key": key, "order": {"type": "add", "name": name}}));
    seat.post("orders", &order).await.ok();
    seat.post("chat", json!({"key": key, "text": "One"})).await.ok();
    desk.post("/orders", add("Ann")).await.ok();
    node.stop().await;

    let node = Node::on(&database, None).await;
    let (seat, desk) = (seat.through(&node.api), crate::tournaments::Attendee { api: node.api.clone(), ..desk });
    for reply in [
        seat.post("orders", json!({"key": order["key"], "prompt": order["prompt"], "order": "resign"})).await,
        seat.post("standing", json!({"key": order["key"], "give": "never feint"})).await,
        seat.post("chat", json!({"key": key, "text": "Two"})).await,
        desk.post("/orders", add("Bob")).await,
    ] {
        reply.refused(409, "used-key", "different order");
    }
    assert!(seat.post("orders", &order).await.ok()["result"].is_null());
}

async fn the_keys_of_a_long_match_work_from_the_store(database: Database) {
    let node = Node::on(&database, None).await;
    let [seat, enemy] = node.api.seat_both("saar-bridges").await;
    let place = |prompt: u32| keyed(json!({"prompt": prompt, "order": "place s1 a3"}));
    let orders = Vec::from_iter((1..=402).map(place));
    for order in &orders {
        seat.post("orders", order).await.ok();
    }
    let standing = keyed(json!({"give": "never feint"}));
    let view = seat.post("standing", &standing).await.ok();
    assert_eq!(database.count("request_keys").await, 3);
    node.stop().await;

    let node = Node::on(&database, None).await;
    let (seat, enemy) = (seat.through(&node.api), enemy.through(&node.api));
    for order in [&orders[0], &orders[399], &orders[400], &orders[401]] {
        assert_eq!(seat.post("orders", order).await.ok(), view);
        let another = json!({"key": order["key"], "prompt": 403, "order": "resign"});
        seat.post("orders", another).await.refused(409, "used-key", "different order");
        let another = json!({"key": order["key"], "cancel": "all"});
        seat.post("standing", another).await.refused(409, "used-key", "different order");
    }
    assert_eq!(seat.post("standing", &standing).await.ok(), view);

    // A seat learns nothing of the keys that another has filed.
    let first = enemy.view().await["prompt"]["id"].as_u64().unwrap();
    for prompt in first..first + 400 {
        enemy.post("orders", keyed(json!({"prompt": prompt, "order": "place p4 h8"}))).await.ok();
    }
    let borrowed = json!({"key": orders[401]["key"], "prompt": first + 400, "order": "place p4 h8"});
    assert_eq!(enemy.post("orders", borrowed).await.ok()["prompt"]["id"], first + 401);
}
