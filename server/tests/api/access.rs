//! Every route, called by four people who are not Ann, in the middle of her match in a tournament, and by
//! each kind of seat in a match with teams and an umpire.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::client::{Member, PASSWORD, Reply, Seat, text};
use crate::company::Company;
use crate::harness::{Database, Node};
use crate::post_office::PostOffice;

/// The stranger and the opponent are logged in, the spectator has no token, and the organiser has the desk's.
const CALLERS: [&str; 4] = ["stranger", "opponent", "spectator", "organiser"];

const DRAFT: &str = "0b9f6c1e-7a52-4f0e-9d0a-3c1b2a4d5e6f";

const ANYONE: [u16; 4] = [200; 4];
const ACCOUNTS: [u16; 4] = [200, 200, 401, 401];
const SEATS: [u16; 4] = [401, 200, 401, 401];
const SEATS_AND_SPECTATORS: [u16; 4] = [401, 200, 200, 401];

/// An `{id}` is always that of something of Ann's. What ends a caller's own part comes last.
fn table() -> Vec<(&'static str, Value, [u16; 4])> {
    let (none, key) = (Value::Null, Uuid::new_v4());
    let guess = "A".repeat(43);
    vec![
        ("GET /healthz", none.clone(), ANYONE),
        ("GET services", none.clone(), ANYONE),
        ("GET scenarios", none.clone(), ANYONE),
        ("GET scenarios/{id}", none.clone(), ANYONE),
        ("GET scenarios/{id}/record", none.clone(), ANYONE),
        ("GET edit", none.clone(), ANYONE),
        ("POST edit", json!({"source": "id = 1"}), ANYONE),
        ("POST trial", json!({"source": "id = 1"}), [422, 422, 401, 401]),
        ("GET library", none.clone(), ANYONE),
        ("POST library", json!({"source": crate::library::file("hers", "Another's")}), ACCOUNTS),
        ("GET library/{id}", none.clone(), [404; 4]),
        ("POST library/{id}", json!({"visibility": "public"}), [404, 404, 401, 401]),
        ("DELETE library/{id}", none.clone(), [404, 404, 401, 401]),
        ("GET me/drafts", none.clone(), ACCOUNTS),
        ("GET me/drafts/{id}", none.clone(), [404, 404, 401, 401]),
        (
            "POST me/drafts/{id}",
            json!({"window": key, "replaces": 1, "content": {"title": "", "source": ""}}),
            ACCOUNTS,
        ),
        ("DELETE me/drafts/{id}", none.clone(), ACCOUNTS),
        ("GET generate", none.clone(), ANYONE),
        ("POST generate", json!({"seed": 1}), ANYONE),
        ("GET archive", none.clone(), ANYONE),
        ("GET players/{name}", none.clone(), ANYONE),
        ("GET reports/{id}", none.clone(), [404; 4]),
        ("POST records", json!({}), [400; 4]),
        ("POST complaints", json!({"about": {"type": "line", "id": "{id}", "seq": 5}}), [401, 404, 404, 401]),
        ("GET operator", none.clone(), [403, 403, 401, 401]),
        ("POST operator", json!({"type": "ban", "name": "Ann"}), [403, 403, 401, 401]),
        ("POST me/blocks", json!({"name": "Ann", "blocked": false}), ACCOUNTS),
        ("GET ratings", none.clone(), ANYONE),
        ("GET challenges", none.clone(), ANYONE),
        ("GET tournaments", none.clone(), ANYONE),
        ("POST tournaments", json!({"name": "Another"}), ANYONE),
        ("POST matches", json!({"scenario": "the-farm"}), ANYONE),
        ("POST invitation", json!({"invite": guess}), [404; 4]),
        ("POST join", json!({"invite": guess}), [404; 4]),
        ("POST new-link", json!({"link": guess}), ANYONE),
        ("POST check", json!("id = 1"), ANYONE),
        ("POST /unsubscribe?code=guess", none.clone(), [404; 4]),
        ("POST pass", json!({"link": guess}), [404; 4]),
        ("POST redeem", json!({"link": guess}), [404; 4]),
        ("POST accounts", json!({"name": "ANN", "password": PASSWORD}), [409; 4]),
        ("POST login", json!({"name": "Ann", "password": "a good guess"}), [401; 4]),
        ("POST forgot", json!({"address": "nobody@players.example"}), ANYONE),
        ("GET matches/{id}/view", none.clone(), SEATS_AND_SPECTATORS),
        ("GET matches/{id}/view?role=attacker", none.clone(), [401, 403, 401, 401]),
        ("POST matches/{id}/umpire", json!({"key": key, "action": {"type": "pause"}}), [401, 403, 401, 401]),
        ("POST matches/{id}/team", json!({"platoons": []}), [401, 403, 401, 401]),
        ("POST matches/{id}/mute", json!({"muted": true}), SEATS),
        ("POST matches/{id}/branch", json!({"step": 0}), [403, 403, 403, 401]),
        ("POST matches/{id}/listing", json!({"listed": true}), [401, 403, 401, 401]),
        ("GET matches/{id}/course", none.clone(), [401, 400, 400, 401]),
        ("GET matches/{id}/report", none.clone(), [401, 400, 401, 401]),
        ("POST matches/{id}/report", json!({"published": true}), [401, 400, 401, 401]),
        ("GET matches/{id}/report.html", none.clone(), [401, 400, 401, 401]),
        ("GET matches/{id}/report.zip", none.clone(), [401, 400, 401, 401]),
        ("GET matches/{id}/ws", none.clone(), SEATS_AND_SPECTATORS),
        ("GET matches/{id}/scenario", none.clone(), SEATS_AND_SPECTATORS),
        ("GET matches/{id}/record", none.clone(), SEATS_AND_SPECTATORS),
        ("GET matches/{id}/playback", none.clone(), SEATS_AND_SPECTATORS),
        ("GET matches/{id}/sight?from=A1", none.clone(), SEATS_AND_SPECTATORS),
        ("GET matches/{id}/line?from=A1&to=C3", none.clone(), SEATS_AND_SPECTATORS),
        ("GET matches/{id}/summary", none.clone(), SEATS),
        ("DELETE matches/{id}", none.clone(), [401, 403, 401, 401]),
        ("GET matches/{id}/replay", none.clone(), [401, 400, 400, 401]),
        ("GET matches/{id}/suggestion", none.clone(), [401, 400, 401, 401]),
        ("GET matches/{id}/review", none.clone(), [401, 400, 401, 401]),
        ("GET matches/{id}/options", none.clone(), SEATS),
        ("POST matches/{id}/preview", json!({"order": "place s2 a8"}), [401, 422, 401, 401]),
        ("POST matches/{id}/orders", json!({"key": key, "prompt": 3, "order": "place s2 a8"}), [401, 422, 401, 401]),
        ("POST matches/{id}/standing", json!({"key": key, "give": "never feint"}), SEATS),
        ("POST matches/{id}/plan", json!({"key": Uuid::new_v4(), "segments": []}), SEATS),
        ("GET matches/{id}/ahead?segment=0", none.clone(), [401, 422, 401, 401]),
        ("GET matches/{id}/away", none.clone(), SEATS),
        ("GET matches/{id}/warnings", none.clone(), SEATS),
        ("POST matches/{id}/spare-key", none.clone(), SEATS),
        ("GET matches/{id}/notices", none.clone(), SEATS),
        ("POST matches/{id}/notices", json!({"address": ""}), SEATS),
        ("POST matches/{id}/invite", none.clone(), [401, 409, 401, 401]),
        ("POST matches/{id}/link", none.clone(), SEATS),
        ("GET matches/{id}/devices", none.clone(), SEATS),
        ("DELETE matches/{id}/devices", none.clone(), SEATS),
        ("DELETE matches/{id}/devices/current", none.clone(), [401, 403, 401, 401]),
        ("POST matches/{id}/rematch", json!({}), [401, 403, 401, 401]),
        ("POST challenges/{id}/accept", json!({}), [403, 403, 401, 401]),
        ("DELETE challenges/{id}", none.clone(), [403, 403, 401, 401]),
        ("GET tournaments/{id}", none.clone(), ANYONE),
        ("GET tournaments/{id}/poster", none.clone(), ANYONE),
        ("GET tournaments/{id}/results", none.clone(), ANYONE),
        ("GET tournaments/{id}/standings.csv", none.clone(), ANYONE),
        ("GET tournaments/{id}/archive.zip", none.clone(), [403; 4]),
        ("POST tournaments/{id}/enter", json!({"name": "ann"}), [409, 200, 409, 409]),
        ("POST tournaments/{id}/seat", json!({}), [403, 200, 401, 403]),
        ("POST tournaments/{id}/roster/preview", json!("Late"), [403, 403, 401, 200]),
        ("POST tournaments/{id}/roster", json!("Late"), [403, 403, 401, 200]),
        ("POST tournaments/{id}/orders", json!({"key": key, "order": {"type": "share"}}), [403, 403, 401, 200]),
        ("GET me", none.clone(), ACCOUNTS),
        ("POST me", json!({"notices": false}), ACCOUNTS),
        ("GET me/matches", none.clone(), ACCOUNTS),
        ("POST me/matches", json!({"id": "{id}", "token": guess}), [401; 4]),
        ("GET me/armies", none.clone(), ACCOUNTS),
        ("POST me/armies", json!({"name": "Her own host", "source": null}), ACCOUNTS),
        ("GET me/export", none.clone(), ACCOUNTS),
        ("POST me/tokens", json!({"name": "Script", "password": PASSWORD}), ACCOUNTS),
        ("DELETE me/tokens/{id}", none, [404, 404, 401, 401]),
        ("POST matches/{id}/chat", json!({"key": key, "text": "Hello"}), SEATS),
        ("POST matches/{id}/propose", json!({"matter": "draw", "agree": true}), SEATS),
        ("POST matches/{id}/spectating", json!({"open": true}), [401, 403, 401, 401]),
        ("POST me/delete", json!({"password": "a good guess"}), [401; 4]),
    ]
}

fn method_and_path(route: &str) -> (Method, String) {
    let (method, path) = route.split_once(' ').unwrap();
    (method.parse().unwrap(), if path.starts_with('/') { path.into() } else { format!("/api/v1/{path}") })
}

#[tokio::test]
async fn the_table_has_every_route() {
    let document = Node::fresh().await.api.get("/api/v1/openapi.json").await.ok();
    let routes = document["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods.as_object().unwrap().keys().map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    let listed = table().into_iter().map(|(route, ..)| method_and_path(route.split('?').next().unwrap()));
    let (routes, listed) =
        (BTreeSet::from_iter(routes), listed.map(|(method, path)| format!("{method} {path}")).collect());
    assert_eq!(Vec::from_iter(routes.symmetric_difference(&listed)), [""; 0]);
}

/// All that is hers, and that no one else's call may change.
async fn belongings(ann: &Member, seat: &Seat) -> Value {
    let view = seat.view().await;
    let (account, challenges) = (ann.get("me").await.ok(), ann.get("challenges").await.ok());
    let (devices, notices) = (seat.get("devices").await.ok(), seat.get("notices").await.ok());
    json!([
        view["board"],
        view["prompt"],
        view["standing"],
        devices,
        notices,
        account,
        challenges,
        ann.get("me/armies").await.ok(),
        ann.get("me/drafts").await.ok(),
        ann.get("library?mine=true").await.ok()
    ])
}

#[tokio::test]
async fn no_one_learns_or_changes_what_is_anns() {
    let database = Database::sqlite();
    let node = PostOffice::beside(&database).await.node(&database).await;
    let (api, desk) = (&node.api, node.api.desk(json!({})).await);
    let (ann, bob, stranger) = (api.register("Ann").await, api.register("Bob").await, api.register("Sam").await);
    for (member, name) in [(&ann, "Ann"), (&bob, "Bob")] {
        member.post(&format!("tournaments/{}/enter", desk.id), json!({"name": name})).await.ok();
    }
    desk.order(json!({"type": "start"})).await.ok();
    let take_seat = format!("tournaments/{}/seat", desk.id);
    let seat = ann.sit(&take_seat, json!({"nonce": "Ann's own nonce"})).await;
    bob.sit(&take_seat, json!({})).await;
    seat.order("place s1 a9").await.ok();
    seat.stand(json!({"give": "never advance"})).await.ok();
    seat.post("notices", json!({"address": "ann@private.example"})).await.ok();
    ann.post("me/armies", json!({"name": "Her own host", "source": crate::armies::HOST})).await.ok();
    let private = json!({"source": crate::library::file("hers", "Her own mission"), "visibility": "private"});
    let scenario = ann.post("library", private).await.ok();
    let draft = json!({"window": Uuid::nil(), "replaces": 0, "content": {"title": "Her own draft", "source": ""}});
    ann.post(&format!("me/drafts/{DRAFT}"), draft).await.ok();
    api.register("Cy").await;
    let challenge = ann.sit("matches", json!({"scenario": "the-ford", "challenge": {"opponent": "Cy"}})).await;
    let (before, account) = (belongings(&ann, &seat).await, ann.get("me").await.ok());
    let anns_token = text(&account["tokens"][0]["id"]);
    let secrets = [
        "place S1 A9",
        "ann@private.example",
        anns_token,
        &challenge.id,
        "Her own host",
        "Her own mission",
        "Her own draft",
    ];
    assert!(secrets.iter().all(|secret| before.to_string().contains(secret)), "{before}");
    let seed = database.text(&format!("seed FROM matches WHERE id = x'{}'", seat.id.replace('-', ""))).await;

    let mut wrong = Vec::new();
    for (route, body, statuses) in table() {
        let id = match route.split([' ', '/']).nth(1).unwrap() {
            "scenarios" => "the-ford",
            "library" => text(&scenario["id"]),
            "tournaments" => &desk.id,
            "challenges" => &challenge.id,
            "me" if route.contains("drafts") => DRAFT,
            "me" => anns_token,
            _ => &seat.id,
        };
        let (method, path) = method_and_path(&route.replace("{id}", id).replace("{name}", "Ann"));
        let tokens = [Some(&*stranger.token), Some(&bob.token), None, desk.token.as_deref()];
        for ((caller, token), due) in CALLERS.into_iter().zip(tokens).zip(statuses) {
            let Reply(status, answer) = if route.ends_with("/ws") {
                let frame = seat.dial().await.ask(json!({"type": "hello", "token": token})).await;
                Reply(
                    if frame["code"] == "wrong-token" { 401 } else { frame["view"].as_object().map_or(0, |_| 200) },
                    frame,
                )
            } else {
                api.try_call(method.clone(), &path, token, body.to_string().replace("{id}", &seat.id)).await.unwrap()
            };
            let answer = answer.to_string();
            wrong.extend((status != due).then(|| format!("{route} gave the {caller} {status}: {answer:.200}")));
            for secret in secrets.into_iter().chain([&*seed, &ann.token, "Ann's own nonce"]) {
                assert!(!answer.contains(secret), "{route} told the {caller} {secret}");
            }
            assert_eq!(belongings(&ann, &seat).await, before, "after {route} by the {caller}");
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// How a match's routes answer the umpire, a captain, his teammate and a teammate of the enemy's, in that order.
/// A route that is not here answers them all with 200.
const IN_COMPANY: [(&str, [u16; 4]); 26] = [
    ("GET view?role=attacker", [200, 200, 200, 403]),
    ("POST umpire", [200, 403, 403, 403]),
    ("POST team", [403, 200, 403, 403]),
    ("POST mute", [403, 200, 200, 200]),
    ("POST branch", [403; 4]),
    ("POST listing", [403; 4]),
    ("GET course", [400; 4]),
    ("GET report", [400; 4]),
    ("POST report", [400; 4]),
    ("GET report.html", [400; 4]),
    ("GET report.zip", [400; 4]),
    ("GET replay", [400; 4]),
    ("GET suggestion", [403, 400, 400, 400]),
    ("GET review", [403, 400, 400, 400]),
    ("GET options", [403, 200, 200, 200]),
    ("POST preview", [403, 200, 200, 422]),
    ("POST orders", [403, 200, 409, 409]),
    ("POST standing", [403, 200, 403, 403]),
    ("POST plan", [403, 200, 403, 403]),
    ("GET ahead?segment=0", [403, 422, 422, 422]),
    ("GET away", [403, 200, 200, 200]),
    ("GET warnings", [403, 200, 200, 200]),
    ("POST invite", [403; 4]),
    ("POST rematch", [403; 4]),
    ("POST propose", [403, 200, 403, 403]),
    ("POST spectating", [403, 200, 403, 403]),
];

#[tokio::test]
async fn each_kind_of_seat_may_do_only_its_own_part() {
    let database = Database::sqlite();
    let node = PostOffice::beside(&database).await.node(&database).await;
    node.api.register("Ann").await;
    let mut wrong = Vec::new();
    for (route, mut body, outsiders) in table() {
        let (method, path) = method_and_path(route);
        let own = route.replace("matches/{id}/", "");
        let due = match IN_COMPANY.iter().find(|(listed, _)| *listed == own) {
            Some((_, due)) => *due,
            None if route.starts_with("DELETE matches") && !own.ends_with("devices") => [403; 4],
            None if own != route => [200; 4],
            None if route == "POST complaints" => [404; 4],
            // A seat's token is no account's, so elsewhere it gets what the organiser's does, or is a wrong one.
            None if route.contains(" tournaments/") || route.contains("{name}") || route.contains("{id}") => continue,
            None => [outsiders[3]; 4],
        };
        let Company { umpire, captains, teammates } = Company::of(&node.api, "saar-bridges", json!({})).await;
        captains[0].order("place s1 b9").await.ok();
        captains[0].post("chat", json!({"key": Uuid::new_v4(), "text": "Our own plan", "to": "side"})).await.ok();
        if own == "POST orders" {
            body["prompt"] = captains[0].view().await["prompt"]["id"].take();
        } else if own == "POST umpire" {
            body["action"]["type"] = "resume".into();
        }
        for (nth, (seat, due)) in [&umpire, &captains[0], &teammates[0], &teammates[1]].into_iter().zip(due).enumerate()
        {
            if own == "POST orders" && nth == 2 {
                body["prompt"] = 0.into();
            }
            let Reply(status, answer) = if own == "GET ws" {
                let looking =
                    seat.dial().await.ask(json!({"type": "hello", "token": seat.token, "role": "attacker"})).await;
                assert_eq!(looking["code"] == "forbidden", nth == 3, "{looking}");
                Reply(200, seat.connect(0).await.heard.concat().into())
            } else {
                let (path, body) = (path.replace("{id}", &seat.id), body.to_string().replace("{id}", &seat.id));
                node.api.try_call(method.clone(), &path, seat.token.as_deref(), body).await.unwrap()
            };
            let answer = answer.to_string();
            wrong.extend((status != due).then(|| format!("{route} gave seat {nth} {status}: {answer:.200}")));
            assert!(
                nth < 3 || !["place S1 B9", "Our own plan"].iter().any(|it| answer.contains(it)),
                "{route}: {answer}"
            );
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
