//! Bad input gets an error that names its cause, and changes nothing.

use reqwest::Method;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use uuid::Uuid;

use crate::client::text;
use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(a_bad_request_to_sit_down_names_its_cause);

async fn a_bad_request_to_sit_down_names_its_cause(database: Database) {
    let node = Node::on(&database, None).await;
    let create = async |body: Value| node.api.post("/api/v1/matches", body).await;
    let with = |field: &str, value: Value| json!({"scenario": "first-contact", field: value});
    create(json!({})).await.refused(400, "malformed", "Give one of `scenario`");
    let sound = defilade_rules::hundred_yards::shipped("first-contact");
    create(with("source", sound.into())).await.refused(400, "malformed", "Give one of `scenario`");
    create(json!({"source": sound.replace("\"I5\"", "\"Z5\"")})).await.refused(
        422,
        "faulty-scenario",
        ": Z5 is off the map",
    );
    create(json!({"source": format!("{sound}#\0")})).await.refused(422, "faulty-scenario", "this is not TOML");
    create(json!({"source": "#".repeat(1024 * 1024 + 1)})).await.refused(422, "faulty-scenario", "at most 1024 KiB");
    create(json!({"scenario": "kursk"})).await.refused(
        404,
        "not-found",
        "There are the-farm, first-contact, the-pillbox, hull-down, saar-bridges, three-farms",
    );
    create(with("seed", "00".into())).await.refused(400, "malformed", "unknown field `seed`");
    create(with("side", 1.into())).await.refused(400, "malformed", "side: invalid type");
    create(with("side", "Romans".into())).await.refused(400, "malformed", "The sides are Americans and Germans");
    create(with("optional_rules", json!(["magic"]))).await.refused(400, "malformed", "no optional rule \"magic\"");
    for bad in ["a\0b", "a\nb", &"x".repeat(129)] {
        create(with("nonce", bad.into())).await.refused(400, "malformed", "`nonce` takes up to 128");
        create(with("device", bad.into())).await.refused(400, "malformed", "`device` takes up to 128");
    }

    let seat = node.api.create(with("side", " ger ".into())).await;
    assert_eq!(seat.seating["side"], "Germans");
    let invite = text(&seat.seating["invite"]);
    node.api.try_join(&invite[..invite.len() - 3].into()).await.refused(
        404,
        "unknown-invitation",
        "Copy the whole link",
    );
    node.api.try_join(&"A".repeat(43).into()).await.refused(404, "unknown-invitation", "no match on this server");
    node.api.post("/api/v1/join", json!({"invite": invite, "nonce": "é"})).await.refused(400, "malformed", "`nonce`");
    node.api.join(&format!(" <{invite}>.\r\n").into()).await;
    node.api.try_join(&invite.into()).await.refused(409, "used-invitation", "has been used");
}

#[tokio::test]
async fn a_bad_order_names_its_cause_and_changes_nothing_anywhere() {
    let node = Node::fresh().await;
    let ([americans, germans], [bystander, _]) = (node.api.saar().await, node.api.saar().await);
    let records = async || [americans.get("record").await, germans.get("record").await, bystander.get("record").await];
    let before = (records().await, americans.view().await);
    let good = americans.submission("move s1 c5").await;
    let with = |field: &str, value: Value| {
        let mut changed = good.clone();
        changed[field] = value;
        changed.to_string()
    };

    for (body, status, code, cause) in [
        ("{\"key\": ".into(), 400, "malformed", "not a JSON object (EOF while parsing"),
        (String::new(), 400, "malformed", "not a JSON object"),
        ("[1]".into(), 400, "malformed", "not a JSON object"),
        (format!("{{\"order\": {}", "[".repeat(10_000)), 400, "malformed", "recursion limit"),
        (with("hurry", true.into()), 400, "malformed", "unknown field `hurry`"),
        (with("key", "first".into()), 400, "malformed", "key: UUID parsing failed"),
        (with("prompt", (-1).into()), 400, "malformed", "prompt: invalid value"),
        (with("prompt", 1.into()), 409, "stale-prompt", "answers prompt 1"),
        (with("prompt", Value::Null), 409, "stale-prompt", "names no prompt"),
        (with("order", "dance\0".into()), 422, "unreadable-order", "is not an order"),
        (
            with("order", json!({"type": "start", "unit": "S3", "fast": true})),
            422,
            "unreadable-order",
            "unknown field `fast`",
        ),
        (with("order", "move s1 f1".into()), 422, "illegal-order", "cannot enter the river in F1"),
        (with("order", json!({"type": "move", "unit": "S1", "path": []})), 422, "illegal-order", "is in B5 already"),
        (
            with("order", json!({"type": "move", "unit": "S1", "path": (["C5", "B5"].repeat(4_000))})),
            422,
            "illegal-order",
            "costs",
        ),
        (with("order", "move s1 c5; move s2 k14".into()), 422, "illegal-order", "Order 2 of 2"),
        (with("order", "x".repeat(70_000).into()), 413, "too-large", "at most 64 KiB"),
    ] {
        americans.post("orders", body).await.refused(status, code, cause);
    }
    germans.order("pass").await.refused(409, "out-of-turn", "The Americans are to activate");
    americans.get("options?unit=P3").await.refused(422, "illegal-order", "You have no such unit");
    americans.get("options?token=x").await.refused(400, "malformed", "unknown field `token`");
    assert_eq!((records().await, americans.view().await), before);
}

#[tokio::test]
async fn every_route_refuses_a_wrong_token_and_a_seats_routes_a_missing_one() {
    let node = Node::fresh().await;
    let ([seat, _], [elsewhere, _]) = (node.api.saar().await, node.api.saar().await);
    let body = |route| match route {
        "orders" => json!({"key": Uuid::new_v4(), "order": "resign"}),
        "preview" => json!({"order": "done"}),
        "chat" => json!({"key": Uuid::new_v4(), "text": "Hello"}),
        "propose" => json!({"matter": "draw", "agree": true}),
        "standing" => json!({"key": Uuid::new_v4()}),
        "plan" => json!({"key": Uuid::new_v4(), "segments": []}),
        "umpire" => json!({"key": Uuid::new_v4(), "action": {"type": "pause"}}),
        "branch" => json!({"step": 0}),
        "mute" => json!({"muted": true}),
        "listing" => json!({"listed": true}),
        "notices" | "rematch" | "team" | "report" => json!({}),
        _ => json!({"open": true}),
    };
    let document = node.api.get("/api/v1/openapi.json").await.ok();
    let routes = document["paths"].as_object().unwrap().iter();
    let routes: Vec<_> =
        routes.filter_map(|(path, methods)| Some((path.strip_prefix("/api/v1/matches/{id}/")?, methods))).collect();
    assert!(routes.len() > 10);
    for (route, methods) in routes.into_iter().filter(|(route, _)| *route != "ws") {
        for method in methods.as_object().unwrap().keys() {
            let method: Method = method.to_uppercase().parse().unwrap();
            let path = match route {
                "sight" => "sight?from=A1",
                "line" => "line?from=A1&to=B2",
                "ahead" => "ahead?segment=0",
                _ => route,
            };
            let call = async |token| seat.with_token(token).try_call(method.clone(), path, body(route)).await.unwrap();
            call(elsewhere.token.as_deref()).await.refused(401, "wrong-token", "holds no seat in this match");
            match route {
                "view" | "record" | "scenario" | "sight" | "line" | "playback" => {
                    assert!(call(None).await.ok()["role"].is_null())
                }
                "branch" => call(None).await.refused(403, "forbidden", "needs a finished match"),
                "replay" | "course" => call(None).await.refused(400, "malformed", "once it is over"),
                _ => call(None).await.refused(401, "wrong-token", "needs a seat's token"),
            }
        }
    }
}

#[tokio::test]
async fn what_is_not_there_is_an_error_in_the_same_form() {
    let node = Node::fresh().await;
    node.api.get("/api/v2/nothing").await.refused(404, "not-found", "no such route");
    node.api.get("/api/v1/join").await.refused(405, "wrong-method", "does not take that method");
    node.api.get("/api/v1/matches/7/view").await.refused(404, "not-found", "its id is a UUID");
    node.api.get("/api/v1/scenarios/%FF").await.refused(400, "malformed", "UTF-8");
    node.api.get(&format!("/api/v1/matches/{}/view", Uuid::nil())).await.refused(404, "not-found", "no such match");
    node.api.get(&format!("/api/v1/matches/{}/ws", Uuid::nil())).await.refused(400, "malformed", "is a WebSocket");
}

#[tokio::test]
async fn a_bad_frame_is_refused_and_the_socket_goes_on() {
    let node = Node::fresh().await;
    let [americans, _] = node.api.saar().await;
    let mut socket = americans.connect(0).await;
    for (frame, id, code, cause) in [
        (Message::text("{oops"), Value::Null, "malformed", "not a JSON object"),
        (Message::binary(vec![0xff, 0]), Value::Null, "malformed", "not a JSON object"),
        (Message::text(r#"{"id": "a", "type": "view"}"#), Value::Null, "malformed", "`id` is a whole number"),
        (Message::text(r#"{"id": 70, "type": "peek"}"#), json!(70), "malformed", "unknown variant `peek`"),
        (
            Message::text(r#"{"id": 71, "type": "view", "side": "Germans"}"#),
            json!(71),
            "malformed",
            "unknown field `side`",
        ),
        (Message::text(r#"{"id": 72, "type": "hello"}"#), json!(72), "malformed", "has said `hello` already"),
        (Message::text(" ".repeat(70_000)), Value::Null, "too-large", "at most 64 KiB"),
    ] {
        socket.send(frame).await;
        let refusal = socket.hear().await;
        assert_eq!((&refusal["type"], &refusal["id"], &refusal["code"]), (&json!("error"), &id, &json!(code)));
        assert!(text(&refusal["message"]).contains(cause), "{refusal}");
    }
    socket.order("move s1 c5").await;
}

#[tokio::test]
async fn a_socket_that_cannot_go_on_is_told_why_and_closed() {
    let node = Node::fresh().await;
    let [americans, _] = node.api.saar().await;
    for (first_frame, code) in [
        (json!({"type": "view"}).to_string(), "malformed"),
        (json!({"type": "hello", "token": "guess"}).to_string(), "wrong-token"),
        (json!({"type": "hello", "seq": 999}).to_string(), "malformed"),
        (" ".repeat(1024 * 1024 + 1), "too-large"),
    ] {
        let mut socket = americans.dial().await;
        socket.send(first_frame).await;
        assert_eq!(socket.hear().await["code"], code);
        assert!(socket.hear().await.is_null());
    }
    americans.connect(0).await.order("move s1 c5").await;
}
