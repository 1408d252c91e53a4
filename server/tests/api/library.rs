//! Publishing scenarios, finding and playing them, and keeping drafts.

use defilade_protocol::limits;
use defilade_rules::scenario_file::GAMES;
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::client::{Member, PASSWORD, play_a_move_each, play_out, text};
use crate::harness::{Database, Node, assert_said, on_both_databases, run};

on_both_databases!(
    a_match_keeps_its_revision_whatever_becomes_of_the_scenario,
    a_search_finds_only_what_is_public_and_fits,
    the_record_of_play_counts_people_and_bots_apart,
    two_windows_do_not_overwrite_each_other,
);

/// A small hex mission.
pub fn file(id: &str, title: &str) -> String {
    GAMES[0].blank.replace("untitled", id).replace("\"Untitled\"", &json!(title).to_string())
}

async fn publish(author: &Member, source: &str, visibility: &str) -> String {
    text(&author.post("library", json!({"source": source, "visibility": visibility})).await.ok()["id"]).into()
}

async fn titles(reader: &Member, query: &str) -> Vec<String> {
    let found = reader.get(&format!("library?{query}")).await.ok();
    let mut titles = Vec::from_iter(found.as_array().unwrap().iter().map(|entry| text(&entry["title"]).to_owned()));
    titles.sort();
    titles
}

async fn a_match_keeps_its_revision_whatever_becomes_of_the_scenario(database: Database) {
    let node = Node::on(&database, None).await;
    let (api, ann) = (&node.api, node.api.register("Ann").await);
    let first = ann.post("library", json!({"source": file("raid", "The Raid")})).await.ok();
    let id = text(&first["id"]);
    assert_eq!(ann.post("library", json!({"source": file("raid", "The Raid")})).await.ok(), first);
    let [early, _] = api.seat_both(id).await;
    let desk = api.desk(json!({"scenarios": [id]})).await;

    let second = ann.post("library", json!({"source": file("RAID", "The Second Raid")})).await.ok();
    assert_eq!(json!([second["id"], first["revision"], second["revision"]]), json!([id, 1, 2]));
    let seats = api.seat_both(id).await;
    let pinned = api.create(json!({"scenario": format!("{id}@1")})).await;
    api.post("/api/v1/matches", json!({"scenario": format!("{id}@3")})).await.refused(
        404,
        "not-found",
        "revisions 1 to 2",
    );
    assert_eq!(ann.get("me/export").await.ok()["published"][0]["source"], file("raid", "The Raid"));

    ann.post("me/delete", json!({"password": PASSWORD})).await.ok();
    assert_eq!([database.count("library").await, database.count("revisions").await], [0, 0]);
    let bob = api.register("Bob").await;
    bob.post(&format!("tournaments/{}/enter", desk.id), json!({"name": "Bob"})).await.ok();
    desk.order(json!({"type": "add", "name": "Cy"})).await.ok();
    api.register("Cy").await.post(&format!("tournaments/{}/enter", desk.id), json!({"name": "Cy"})).await.ok();
    desk.order(json!({"type": "start"})).await.ok();
    let in_the_tournament = bob.sit(&format!("tournaments/{}/seat", desk.id), json!({})).await;
    node.stop().await;

    let node = Node::on(&database, None).await;
    for (seat, title, revision) in [
        (&early, "The Raid", 1),
        (&pinned, "The Raid", 1),
        (&in_the_tournament, "The Raid", 1),
        (&seats[0], "The Second Raid", 2),
    ] {
        let scenario = seat.through(&node.api).get("scenario").await.ok();
        assert_eq!(json!([scenario["title"], scenario["library"]]), json!([title, {"id": id, "revision": revision}]));
    }
    let seats = seats.map(|seat| seat.through(&node.api));
    play_out(&seats, 1).await;
    seats[0].assert_verifies().await;
}

async fn a_search_finds_only_what_is_public_and_fits(database: Database) {
    let node = Node::on(&database, None).await;
    let (ann, bob) = (node.api.register("Ann").await, node.api.register("Bob").await);
    publish(&ann, &file("a", "Über 100% <b>_"), "public").await;
    publish(&ann, GAMES[1].built_in[0], "public").await;
    let by_link = publish(&ann, &file("b", "By link"), "link").await;
    let private = publish(&ann, &file("c", "Private"), "private").await;
    let (hexes, battle) = ("Über 100% <b>_", "The Ford");
    for (query, due) in [
        ("q=", &[battle, hexes][..]),
        ("q=%C3%BCBER+ann", &[hexes]),
        ("q=%25", &[hexes]),
        ("q=b_", &[]),
        ("q=%00", &[]),
        ("ruleset=bloody-ground", &[battle]),
        ("nation=germans", &[hexes]),
        ("nation=norman&size=small&length=short", &[battle]),
        ("size=large", &[]),
        ("length=long", &[]),
        ("skip=2", &[]),
        ("mine=true", &[]),
    ] {
        assert_eq!(titles(&bob, query).await, due, "{query}");
    }
    assert_eq!(titles(&ann, "mine=true").await.len(), 4);
    bob.get("library?size=vast").await.refused(400, "malformed", "small, medium or large");

    bob.post("matches", json!({"scenario": by_link})).await.ok();
    for route in [format!("library/{private}"), format!("scenarios/{private}"), format!("scenarios/{private}/record")] {
        bob.get(&route).await.refused(404, "not-found", "no such scenario");
        ann.get(&route).await.ok();
    }
    for (route, body) in [("matches", "scenario"), ("trial", "scenario")] {
        bob.post(route, json!({body: private})).await.refused(404, "not-found", "no such scenario");
    }
    bob.call(Method::DELETE, &format!("library/{by_link}"), Value::Null).await.refused(403, "forbidden", "its author");

    let fork = async |id, parent| {
        bob.post("library", json!({"source": file(id, id), "fork_of": parent})).await.ok()["credit"].take()
    };
    assert_eq!(fork("x", &*by_link).await, json!({"id": null, "title": "By link", "author": "Ann"}));
    assert_eq!(fork("y", &private).await, Value::Null);
    assert_eq!(fork("z", "the-farm").await["id"], "the-farm");
    ann.post(&format!("library/{private}"), json!({"visibility": "public"})).await.ok();
    assert_eq!(titles(&bob, "q=private").await, ["Private"]);
}

#[tokio::test]
async fn the_operator_features_one_revision_and_takes_a_scenario_down() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let (ann, bob) = (node.api.register("Ann").await, node.api.register("Bob").await);
    let id = publish(&ann, &file("raid", "The Raid"), "public").await;
    let operator =
        async |words: &[&str]| run(database.folder.path(), &[words, &["--database", &database.url]].concat()).await;
    let rated = |scenario: &str| json!({"scenario": scenario, "clock": "3d+1d", "challenge": {"rated": true}});
    ann.post("matches", rated(&id)).await.refused(400, "malformed", "featured");
    assert_said(operator(&["feature", &format!("{id}@2")]).await, 1, "revisions 1 to 1");
    assert_said(operator(&["feature", &id]).await, 0, "Revision 1 of The Raid, by Ann, is featured");
    publish(&ann, &file("raid", "A worse raid"), "public").await;
    ann.post("matches", rated(&id)).await.refused(400, "malformed", "featured");

    let hers = ann.sit("matches", rated(&format!("{id}@1"))).await;
    let challenge = &bob.get("challenges").await.ok()[0];
    assert_eq!(json!([challenge["offered_by_server"], challenge["by_author"]]), json!([true, true]));
    assert_said(operator(&["take-down", &id]).await, 0, "is taken down");
    bob.get(&format!("library/{id}")).await.refused(404, "not-found", "");
    assert_eq!(ann.post("library", json!({"source": file("raid", "Again")})).await.ok()["taken_down"], true);
    ann.post("matches", json!({"scenario": id})).await.refused(403, "forbidden", "taken that scenario down");
    assert!(titles(&bob, "").await.is_empty());
    let his = bob.sit(&format!("challenges/{}/accept", hers.id), json!({})).await;
    play_a_move_each([&hers, &his]).await;
    assert_said(operator(&["take-down", &id, "--undo"]).await, 0, "is back");
    assert_eq!(titles(&bob, "").await, ["Again"]);
}

#[tokio::test]
async fn an_authors_opponent_is_told_and_spoilers_wait_to_be_asked_for() {
    let node = Node::fresh().await;
    let (api, ann, bob) = (&node.api, node.api.register("Ann").await, node.api.register("Bob").await);
    let id =
        publish(&ann, &file("raid", "The Raid").replace("[defender]", "[defender]\nbriefing = 'Lie low.'"), "link")
            .await;
    let knows = async |query| bob.get(&format!("scenarios/{id}{query}")).await.ok().to_string().contains("Lie low");
    assert_eq!([knows("").await, knows("?spoilers=true").await], [false, true]);
    for (host, guest, told) in [(&ann, &bob, "Americans wrote"), (&bob, &ann, "Germans wrote")] {
        let seat = host.sit("matches", json!({"scenario": id})).await;
        let invite = json!({"invite": seat.seating["invite"]});
        assert_eq!(api.post("/api/v1/invitation", &invite).await.ok()["by_author"] == true, host.token == ann.token);
        for log in [guest.sit("join", invite).await.log().await, seat.log().await] {
            assert_eq!((log.matches(" wrote ").count(), log.contains(told)), (1, true), "{log}");
        }
    }
}

async fn the_record_of_play_counts_people_and_bots_apart(database: Database) {
    let node = Node::on(&database, None).await;
    let (api, ann) = (&node.api, node.api.register("Ann").await);
    let id = publish(&ann, &file("raid", "The Raid"), "public").await;
    let [played, unplayed] = [api.seat_both(&id).await, api.seat_both(&id).await];
    play_a_move_each([&played[0], &played[1]]).await;
    for seat in [&played[1], &unplayed[0], &api.create(json!({"scenario": id, "bot": "random"})).await] {
        seat.order("resign").await.ok();
    }
    let mut trial = json!({"results": {"games": 0}, "of": 1});
    while trial["results"]["games"] != trial["of"] {
        trial = ann.post("trial", json!({"scenario": id})).await.ok();
    }
    let record = ann.get(&format!("scenarios/{id}/record")).await.ok();
    let people = &record["people"];
    assert_eq!(
        json!([people["games"], people["wins"], people["score"]]),
        json!([1, {"attacker": 1, "defender": 0}, 1.0])
    );
    assert!((0.2..0.21).contains(&people["interval"][0].as_f64().unwrap()), "{people}");
    assert_eq!((&record["bots"]["heat"], &trial["of"]), (&trial["heat"], &json!(400)));

    // A draft's trial gives the same, and is kept nowhere.
    let mut so_far = Value::Null;
    while so_far["results"]["games"] != 400 {
        so_far = ann.post("trial", json!({"source": file("other", "Other"), "so_far": so_far})).await.ok();
    }
    assert_eq!([&so_far["heat"], &so_far["results"]["wins"]], [&trial["heat"], &trial["results"]["wins"]]);
    let sum = |what: &str| trial["heat"].as_array().unwrap().iter().map(|it| it[what].as_u64().unwrap()).sum::<u64>();
    assert!(sum("fought") > sum("fell") && sum("fell") > 0, "{trial}");
    assert_eq!(database.count("trials").await, 1);
    publish(&ann, &file("raid", "Revised"), "public").await;
    assert_eq!(ann.get(&format!("scenarios/{id}/record")).await.ok()["people"]["games"], 0);
    assert_eq!(ann.get(&format!("scenarios/{id}@1/record")).await.ok()["people"], *people);
}

async fn two_windows_do_not_overwrite_each_other(database: Database) {
    let node = Node::on(&database, None).await;
    let (ann, bob) = (node.api.register("Ann").await, node.api.register("Bob").await);
    let (route, [one, other]) = (format!("me/drafts/{}", Uuid::new_v4()), [(); 2].map(|()| Uuid::new_v4()));
    let save = async |window, replaces: u32, source: &str| {
        ann.post(&route, json!({"window": window, "replaces": replaces, "content": {"title": "\0", "source": source}}))
            .await
    };
    assert_eq!(save(one, 0, "first").await.ok()["version"], 1);
    assert_eq!(save(one, 0, "its answer was lost \0").await.ok()["version"], 2);
    save(other, 1, "stale").await.refused(409, "changed-elsewhere", "Another window");
    assert_eq!(ann.get(&route).await.ok()["content"]["source"], "its answer was lost \0");
    save(other, 2, "read again").await.ok();
    save(one, 2, "stale in turn").await.refused(409, "changed-elsewhere", "Another window");
    save(other, 3, &"x".repeat(limits::SCENARIO_BYTES + 1)).await.refused(413, "too-large", "1024 KiB");
    bob.get(&route).await.refused(404, "not-found", "no such draft");
    assert_eq!(ann.get("me/drafts").await.ok()[0]["content"], json!({"title": "\0", "source": ""}));
    assert_eq!(ann.get("me/export").await.ok()["drafts"][0]["content"]["source"], "read again");
    ann.post("me/delete", json!({"password": PASSWORD})).await.ok();
    assert_eq!(database.count("drafts").await, 0);
}

#[tokio::test]
async fn an_account_has_only_so_much_room() {
    let node = Node::fresh().await;
    let ann = node.api.register("Ann").await;
    let try_one = async |id: &str, title: &str| ann.post("library", json!({"source": file(id, title)})).await;
    for nth in 0..limits::SCENARIOS {
        try_one(&format!("s{nth}"), "First").await.ok();
    }
    try_one("more", "First").await.refused(413, "too-large", "at most 100 scenarios");
    for nth in 1..limits::SCENARIO_REVISIONS {
        try_one("s0", &nth.to_string()).await.ok();
    }
    try_one("s0", "More").await.refused(413, "too-large", "at most 100 revisions");
    let padded = |nth: usize| format!("{}#{nth}{}", file("s1", "Long"), "x".repeat(1_000_000));
    for nth in 0.. {
        let reply = ann.post("library", json!({"source": padded(nth)})).await;
        if reply.0 != 200 || nth > 34 {
            reply.refused(413, "too-large", "at most 32 MiB");
            break;
        }
    }
    ann.post("library", json!({"source": "id = 1"})).await.refused(422, "faulty-scenario", "line 1");
}
