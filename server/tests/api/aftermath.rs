//! Branches, reports, the archive and profiles.

use std::io::{Cursor, Read};

use reqwest::Method;
use serde_json::{Value, json};

use crate::client::{Api, Member, Seat, play_a_move_each, play_out, text};
use crate::harness::{Database, Node, on_both_databases, until};

on_both_databases!(a_match_is_listed_by_its_terms_or_by_everyones_consent);
on_both_databases!(a_report_is_written_published_and_saved);

const CHAT: &str = "Call me on 555 0100";

async fn finished(api: &Api, scenario: &str) -> [Seat; 2] {
    let seats = api.seat_both(scenario).await;
    seats[0].say("all", CHAT).await.ok();
    play_out(&seats, 5).await;
    seats
}

/// By every route that has words of the feed.
async fn outsiders_read_the_chat(seat: &Seat) -> bool {
    let outsider = seat.with_token(None);
    let mut all = outsider.connect(0).await.heard.concat();
    for route in ["record", "playback", "replay?step=1", "view", "course"] {
        all += &outsider.get(route).await.ok().to_string();
    }
    outsider.assert_verifies().await;
    all.contains(CHAT)
}

pub async fn rated(ann: &Member, bob: &Member) -> [Seat; 2] {
    let first = ann.sit("matches", json!({"scenario": "the-farm", "clock": "1h", "challenge": {"rated": true}})).await;
    let second = bob.sit(&format!("challenges/{}/accept", first.id), json!({})).await;
    play_a_move_each([&first, &second]).await;
    [first, second]
}

#[tokio::test]
async fn a_branch_starts_at_its_step_and_says_where_it_comes_from() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let [unfinished, _] = node.api.seat_both("the-farm").await;
    unfinished.post("branch", json!({"step": 0})).await.refused(403, "forbidden", "still being played");
    let [_, parent] = finished(&node.api, "the-farm").await;
    assert!(outsiders_read_the_chat(&parent).await);
    parent.post("branch", json!({"step": 9999})).await.refused(400, "malformed", "had ended by then");

    let request = json!({"key": uuid::Uuid::new_v4(), "step": 4});
    let branch = node.api.seat(parent.post("branch", &request).await.ok());
    assert_eq!(parent.post("branch", &request).await.ok(), branch.seating);
    assert!(!outsiders_read_the_chat(&parent).await && parent.log().await.contains(CHAT));
    let look = node.api.post("/api/v1/invitation", json!({"invite": branch.seating["invite"]})).await.ok();
    assert_eq!(look["pace"]["branch"], json!({"parent": parent.id, "step": 4}));
    assert_ne!(branch.seating["commitment"], parent.seating["commitment"]);
    node.stop().await;

    let node = Node::on(&database, None).await;
    let (parent, branch) = (parent.through(&node.api), branch.through(&node.api));
    assert_eq!(branch.view().await["board"], parent.get("replay?step=4&role=defender").await.ok()["board"]);
    let seats = [node.api.join(&branch.seating["invite"]).await, branch];
    play_out(&seats, 6).await;
    seats[0].assert_verifies().await;
    assert!(!seats[0].get("record").await.ok().to_string().contains(CHAT));
    assert_eq!(database.count("results").await, 1);

    let stranger = node.api.register("Sam").await;
    let alone = stranger
        .sit(&format!("matches/{}/branch", parent.id), json!({"step": 2, "side": "Germans", "bot": "regular"}))
        .await;
    until(async || !alone.view().await["prompt"].is_null()).await;

    alone.order("resign").await.ok();
    for (opponent, is_removable) in [(json!("regular"), true), (Value::Null, false)] {
        alone.post("branch", json!({"step": 0, "bot": opponent})).await.ok();
        assert_eq!(alone.get("summary").await.ok()["removable"] == true, is_removable);
    }
}

#[tokio::test]
async fn a_record_is_verified_before_anything_is_made_from_it() {
    let (home, database) = (Node::fresh().await, Database::sqlite());
    let away = Node::on(&database, None).await;
    let record = finished(&home.api, "the-ford").await[0].get("record").await.ok();
    let upload = async |file: String| away.api.post("/api/v1/records", file).await;
    let mut loaded = record.clone();
    loaded["disclosure"]["nonces"]["attacker"] = "another".into();
    upload(loaded.to_string()).await.refused(400, "malformed", "does not verify");
    upload("\u{feff}{".into()).await.refused(400, "malformed", "not a record");
    let mut long = record.clone();
    long["disclosure"]["steps"] = vec![json!({"rules_version": 1, "orders": [], "events": [], "reports": {"attacker": [], "defender": [], "spectators": []}}); 20_001].into();
    upload(long.to_string()).await.refused(413, "too-large", "20000 steps");
    assert_eq!(database.count("matches").await, 0);

    let reworded = format!("{record:#}").replace("\"text\": \"Turn 1", "\"text\": \"Forged 1");
    assert!(reworded.contains("Forged"));
    let copy = away.api.seat(json!({"id": upload(reworded).await.ok()["id"], "token": ""})).with_token(None);
    assert_eq!(copy.view().await["result"], record["result"]);
    assert!(!outsiders_read_the_chat(&copy).await && !copy.log().await.contains("Forged"));
    let branch = away.api.seat(copy.post("branch", json!({"step": 3})).await.ok());
    assert_eq!(database.count(&format!("vacancies WHERE match_id = {}", database.id(&copy.id))).await, 0);
    let seats = [away.api.join(&branch.seating["invite"]).await, branch];
    play_out(&seats, 7).await;
    seats[1].assert_verifies().await;
}

async fn a_report_is_written_published_and_saved(database: Database) {
    let node = Node::on(&database, None).await;
    let [author, _] = finished(&node.api, "the-farm").await;
    let (course, result) = (author.get("course").await.ok(), author.view().await["result"].take());
    assert_eq!(course["turns"].as_array().unwrap().last().unwrap()["score"], result["score"]);

    let words = "<script>alert(1)</script> & \"so\"\nwe went left";
    let note = |step: u32, to: &str| json!({"note": {"step": step, "role": "attacker", "text": words, "arrows": [{"from": "c4", "to": to}]}});
    author.post("report", note(9999, "d4")).await.refused(400, "malformed", "has steps 0 to");
    assert_ne!(author.post("report", note(3, "z99")).await.0, 200);
    author.post("report", note(2, "d4")).await.ok();
    author.post("report", json!({"note": {"step": 2}, "title": "</title><b>Left"})).await.ok();
    let report = author.post("report", note(3, "d4")).await.ok();
    assert_eq!(
        report["notes"],
        json!([{"step": 3, "role": "attacker", "text": words, "arrows": [{"from": "C4", "to": "D4"}]}])
    );

    let link = format!("/api/v1/reports/{}", text(&report["id"]));
    node.api.get(&link).await.refused(404, "not-found", "no such report");
    let published = author.post("report", json!({"published": true})).await.ok();
    assert_eq!(node.api.get(&link).await.ok(), published);
    assert!(!outsiders_read_the_chat(&author).await);

    let page = author.get("report.html").await.ok();
    let page = text(&page);
    assert!(
        page.contains("&lt;script&gt;")
            && !["<script", "<b>", "http", CHAT]
                .iter()
                .any(|it| page.replace("base64,", " ").split(' ').any(|word| word.len() < 999 && word.contains(it)))
    );
    assert_eq!(page.matches("data:image/png").count(), 2);
    let request = node
        .api
        .http
        .request(Method::GET, format!("http://{}/api/v1/matches/{}/report.zip", node.api.address, author.id));
    let bytes = request.bearer_auth(author.token.as_ref().unwrap()).send().await.unwrap().bytes().await.unwrap();
    let (mut zip, mut plain) = (zip::ZipArchive::new(Cursor::new(bytes)).unwrap(), String::new());
    zip.by_name("report.txt").unwrap().read_to_string(&mut plain).unwrap();
    assert!(plain.contains(words) && plain.contains("02.png: What was there") && zip.len() == 3, "{plain}");

    author.post("report", json!({"published": false})).await.ok();
    node.api.get(&link).await.refused(404, "not-found", "no such report");
}

async fn a_match_is_listed_by_its_terms_or_by_everyones_consent(database: Database) {
    let node = Node::on(&database, None).await;
    let found = async |query: &str| {
        let all = node.api.get(&format!("/api/v1/archive?{query}")).await.ok();
        Vec::from_iter(all.as_array().unwrap().iter().map(|it| text(&it["id"]).to_owned()))
    };
    let (ann, bob) = (node.api.register("Ann").await, node.api.register("Bob").await);
    let [winner, loser] = rated(&ann, &bob).await;
    assert!(text(&winner.view().await["pace"]["text"]).contains("listed in the archive"));
    winner.say("all", CHAT).await.ok();
    assert_eq!(found("").await, [""; 0]);
    loser.order("resign").await.ok();
    assert!(!outsiders_read_the_chat(&winner).await);
    loser.post("listing", json!({"listed": false})).await.refused(403, "forbidden", "by its terms");

    let mut friendlies = Vec::new();
    for one_screen in [false, true] {
        let host = ann.sit("matches", json!({"scenario": "the-ford", "one_screen": one_screen})).await;
        let guest = node.api.join(&host.seating["invite"]).await;
        host.say("all", CHAT).await.ok();
        play_a_move_each([&host, &guest]).await;
        host.order("resign").await.ok();
        assert_eq!(host.post("listing", json!({"listed": true})).await.ok()["listing"]["listed"], false);
        assert!(!found("").await.contains(&host.id));
        guest.post("listing", json!({"listed": true})).await.ok();
        assert!(found("scenario=FORD&player=ann").await.contains(&host.id) && !outsiders_read_the_chat(&host).await);
        friendlies.push(guest);
    }
    assert_eq!(
        [found("player=Bob").await, found("scenario=the-farm&from=2020-01-01").await],
        [[winner.id.clone()], [winner.id]]
    );
    assert_eq!([found("to=2020-01-01").await, found("scenario=%25").await], [[""; 0]; 2]);
    node.api.get("/api/v1/archive?from=yesterday").await.refused(400, "malformed", "2026-05-31");

    let profile = node.api.get("/api/v1/players/ANN").await.ok();
    assert_eq!(profile["ratings"][0]["rating"], ann.get("me").await.ok()["ratings"][0]["rating"]);
    let results = |it: &Value| json!([it["title"], it["wins"], it["losses"]]);
    assert_eq!(
        Vec::from_iter(profile["results"].as_array().unwrap().iter().map(results)),
        [json!(["The Farm", 1, 0]), json!(["The Ford", 0, 1])]
    );
    friendlies[0].post("listing", json!({"listed": false})).await.ok();
    assert!(!found("").await.contains(&friendlies[0].id));
    bob.post("me/delete", json!({"password": crate::client::PASSWORD})).await.ok();
    assert!(!node.api.get("/api/v1/archive").await.ok().to_string().contains("Bob"));
}

#[tokio::test]
async fn a_tournaments_match_is_shown_only_once_the_tournament_is_over() {
    let node = Node::fresh().await;
    let (desk, mut seats) = (node.api.desk(json!({"rounds": 2})).await, Vec::new());
    let players = [
        node.api.register("Ann").await,
        node.api.register("Bob").await,
        node.api.register("Cy").await,
        node.api.register("Di").await,
    ];
    for (player, name) in players.iter().zip(["Ann", "The Fox", "Cy", "Di"]) {
        player.post(&format!("tournaments/{}/enter", desk.id), json!({"name": name})).await.ok();
    }
    desk.order(json!({"type": "start"})).await.ok();
    for player in &players {
        seats.push(player.sit(&format!("tournaments/{}/seat", desk.id), json!({})).await);
    }
    seats[1].say("all", CHAT).await.ok();
    seats[1].order("resign").await.ok();
    for (route, body) in [("branch", json!({"step": 0})), ("report", json!({"published": true}))] {
        seats[1].post(route, body).await.refused(403, "forbidden", "once the tournament is over");
    }
    assert_eq!(node.api.get("/api/v1/archive").await.ok(), json!([]));
    seats.iter().find(|it| it.id != seats[1].id).unwrap().order("resign").await.ok();
    until(async || desk.order(json!({"type": "finish"})).await.0 == 200).await;
    until(async || node.api.get("/api/v1/archive?player=the+fox").await.ok()[0]["id"] == seats[1].id).await;
    assert_eq!(node.api.get("/api/v1/archive?player=Bob").await.ok(), json!([]));
    assert!(!outsiders_read_the_chat(&seats[1]).await);
}
