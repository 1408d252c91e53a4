//! A tournament and its matches, on a server.

use std::io::{Cursor, Read};

use defilade_server::time::MINUTE;
use serde_json::{Value, json};
use uuid::Uuid;

use super::room::Attendee;
use crate::client::{PASSWORD, Seat, text};
use crate::harness::{Database, Node, on_both_databases};
use crate::post_office::PostOffice;

on_both_databases!(
    results_record_themselves_and_matches_stay_closed_until_the_end,
    a_pause_stops_every_clock_and_outlasts_a_restart
);

const FIRST_RESULT: &str = "/round/tables/0/text";

/// Hands over with no orders, for whoever is called.
async fn idle(seats: &[Seat; 2]) {
    seats[usize::from(seats[0].view().await["prompt"].is_null())].order("done").await.ok();
}

async fn results_record_themselves_and_matches_stay_closed_until_the_end(database: Database) {
    let node = Node::on(&database, None).await;
    let [desk, ann, bob] = node.api.duel(json!({})).await;
    let seats = [ann.sit().await, bob.sit().await];
    let (spectator, organiser) = (seats[0].with_token(None), seats[0].with_token(desk.token.as_deref()));
    assert_eq!(seats[1].view().await["tournament"]["text"], "Spring Open. Round 1, table 1: Ann attacks Bob.");
    organiser.get("view").await.refused(401, "wrong-token", "holds no seat");
    desk.post("/seat", json!({"id": seats[0].id})).await.refused(403, "forbidden", "a player's pass");
    seats[0].post("invite", "").await.refused(409, "seat-taken", "");

    let mut watching = spectator.connect(0).await;
    seats[0].order("resign").await.ok();
    assert_eq!(watching.hear().await["code"], "forbidden", "the ending would lift the fog");
    assert_eq!(desk.until("/stage", "complete").await["standings"][0]["name"], "Bob");
    for route in ["view", "record", "replay", "playback"] {
        spectator.get(route).await.refused(403, "forbidden", "until its tournament ends");
    }
    assert_eq!(spectator.dial().await.ask(json!({"type": "hello"})).await["code"], "forbidden");
    desk.get("/archive.zip").await.refused(403, "forbidden", "until the tournament is over");
    seats[0].assert_verifies().await;

    assert_eq!(desk.get("").await.ok()["round"]["tables"][0]["text"], "Bob wins by 100");
    desk.order(json!({"type": "result", "round": 1, "table": 1})).await.ok();
    assert!(seats[1].log().await.contains("The organiser has corrected the result: a draw."));
    seats[0].order("done").await.refused(409, "match-over", "");
    desk.order(json!({"type": "finish"})).await.ok();
    spectator.assert_verifies().await;
    let url = format!("http://{}/api/v1/tournaments/{}/archive.zip", node.api.address, desk.id);
    let mut archive =
        zip::ZipArchive::new(Cursor::new(node.api.http.get(url).send().await.unwrap().bytes().await.unwrap())).unwrap();
    let [results, standings, record] =
        ["results.json", "standings.csv", "records/round-01-table-001-game-1.json"].map(|name| {
            let mut text = String::new();
            archive.by_name(name).unwrap().read_to_string(&mut text).unwrap();
            text
        });
    defilade_rules::verify::verify(&serde_json::from_str(&record).unwrap()).unwrap();
    assert!(standings.contains("\"Ann\",0.5") && results.contains("the organiser corrects"), "{standings}{results}");
}

async fn a_pause_stops_every_clock_and_outlasts_a_restart(database: Database) {
    let node = Node::on(&database, None).await;
    let [desk, ann, _] = node.api.duel(json!({"scenarios": ["the-farm"], "clock": "10m"})).await;
    let seat = ann.sit().await;
    seat.propose("pause", true).await.refused(403, "forbidden", "for the organiser");
    ann.order(json!({"type": "pause"})).await.refused(403, "forbidden", "Only the organiser");
    desk.order(json!({"type": "pause"})).await.ok();
    let (before, round_clock) =
        (seat.view().await["clocks"].clone(), desk.get("").await.ok()["ends_in"].as_u64().unwrap());
    node.stop().await;
    database.time.pass(60 * MINUTE);

    let node = Node::on(&database, None).await;
    let (desk, seat) = (Attendee { api: node.api.clone(), ..desk }, seat.through(&node.api));
    seat.order("done").await.refused(409, "paused", "The organiser has paused");
    seat.propose("pause", false).await.refused(403, "forbidden", "for the organiser");
    assert_eq!(seat.view().await["clocks"], before);
    let extended = desk.order(json!({"type": "extend", "minutes": 5, "table": 1})).await.ok();
    assert_eq!(extended["tournament"]["ends_in"], round_clock);
    assert_eq!(extended["tournament"]["round"]["tables"][0]["ends_in"], round_clock + 5 * MINUTE);
    assert_eq!(
        seat.view().await["clocks"]["left"]["defender"],
        before["left"]["defender"].as_u64().unwrap() + 5 * MINUTE
    );
    desk.order(json!({"type": "resume"})).await.ok();
    assert!((33 * MINUTE..=35 * MINUTE).contains(&seat.view().await["tournament"]["ends_in"].as_u64().unwrap()));
    seat.order("done").await.ok();

    // Bob never sits down.
    database.time.pass(11 * MINUTE);
    assert!(seat.view().await["result"].is_null());
    database.time.pass(5 * MINUTE);
    desk.until(FIRST_RESULT, "Ann wins by forfeit").await;
}

#[tokio::test]
async fn a_match_that_missed_its_brief_is_told_when_the_server_is_back() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let [desk, ann, _] = node.api.duel(json!({})).await;
    let seat = ann.sit().await;
    database.tamper("CREATE TRIGGER full BEFORE INSERT ON match_rows BEGIN SELECT RAISE(ABORT, 'full'); END").await;
    desk.order(json!({"type": "result", "table": 1, "winner": 2})).await.refused(503, "unavailable", "Try again");
    node.stop().await;
    database.tamper("DROP TRIGGER full").await;
    let node = Node::on(&database, None).await;
    let mut socket = seat.through(&node.api).connect(0).await;
    while socket.view["result"].is_null() {
        socket.hear().await;
    }
    assert_eq!(socket.view["result"]["reason"], "awarded");
    seat.through(&node.api).assert_verifies().await;
}

#[tokio::test]
async fn when_the_round_runs_out_the_turn_is_finished_and_an_attacker_who_used_it_up_loses_in_either_game() {
    for scenario in ["the-farm", "the-ford"] {
        let database = Database::sqlite();
        let node = Node::on(&database, None).await;
        let [desk, ann, bob] = node.api.duel(json!({"scenarios": [scenario], "round_time": "10m"})).await;
        let seats = [ann.sit().await, bob.sit().await];
        while seats[0].view().await["board"]["turn"] != 1 || seats[0].view().await["prompt"].is_null() {
            idle(&seats).await;
        }
        database.time.pass(10 * MINUTE);
        assert_eq!(seats[0].view().await["tournament"]["last_turn"], 1);
        desk.order(json!({"type": "extend", "minutes": 2})).await.ok();
        while seats[0].view().await["board"]["turn"] != 2 {
            idle(&seats).await;
        }
        database.time.pass(2 * MINUTE);
        assert!(seats[0].view().await["result"].is_null() && seats[1].log().await.contains("turn 2 is the last"));
        while seats[0].view().await["result"].is_null() {
            assert_eq!(seats[0].view().await["board"]["turn"], 2);
            idle(&seats).await;
        }
        assert_eq!(seats[0].view().await["result"]["reason"], "time-called");
        desk.until("/round/tables/0/games/0/result/winner", "defender").await;
        seats[0].assert_verifies().await;
    }
}

#[tokio::test]
async fn a_seat_that_is_given_back_revokes_the_old_tokens_and_tells_both_players() {
    let node = Node::fresh().await;
    let [desk, ann, bob] = node.api.duel(json!({})).await;
    let (old, opponent) = (ann.sit().await, bob.sit().await);
    old.order("place s1 a3").await.ok();
    let (mut phone, unused_link) = (old.connect(0).await, old.post("link", "").await.ok());
    desk.try_enter("ANN").await.refused(409, "name-taken", "ask the organiser for your seat back");

    let link = desk.order(json!({"type": "reseat", "player": 1})).await.ok()["link"]["link"].clone();
    assert_eq!(phone.hear().await["code"], "wrong-token");
    old.get("view").await.refused(401, "wrong-token", "revoked");
    ann.post("/seat", "{}").await.refused(401, "wrong-token", "revoked");
    node.api.try_join(&unused_link["invite"]).await.refused(404, "unknown-invitation", "");
    desk.try_enter("Ann").await.refused(409, "name-taken", "");

    let again = node.api.attendee(&node.api.post("/api/v1/pass", json!({"link": link})).await.ok());
    node.api.post("/api/v1/pass", json!({"link": link})).await.refused(404, "unknown-invitation", "has been used");
    let new = again.sit().await;
    assert!(new.seating["warning"].is_null() && new.view().await["board"].to_string().contains("\"A3\""));
    for seat in [&new, &opponent] {
        let log = seat.log().await;
        assert!(log.contains("to give it back to Ann") && log.contains("has been taken again"), "{log}");
    }
}

#[tokio::test]
async fn a_bid_goes_into_the_match_as_a_handicap_and_its_record_verifies() {
    let node = Node::fresh().await;
    for (scenario, words, score) in
        [("first-contact", "A handicap of 4", 4), ("the-ford", "the English start with 4 points", -4)]
    {
        let [_, ann, bob] = node.api.duel(json!({"sides": "bid", "scenarios": [scenario]})).await;
        ann.post("/seat", "{}").await.refused(422, "illegal-order", "bid against Bob");
        ann.order(json!({"type": "bid", "points": 1})).await.ok();
        bob.order(json!({"type": "bid", "points": 4})).await.ok();
        let seat = bob.sit().await;
        assert!(seat.seating["role"] == "attacker" && seat.get("scenario").await.ok().to_string().contains(words));
        assert_eq!(seat.order("resign").await.ok()["result"]["score"], score);
        seat.assert_verifies().await;
    }
}

#[tokio::test]
async fn the_door_admits_whom_it_is_told_to_and_an_order_sent_twice_is_done_once() {
    let node = Node::fresh().await;
    let desk = node.api.desk(json!({"door": "roster"})).await;
    desk.outsider().post("/roster", "Mallory").await.refused(401, "wrong-token", "Only the organiser");
    desk.post("/roster", "x".repeat(600_000)).await.refused(413, "too-large", "512 KiB");
    desk.post("/roster", "Name\nZoë\nBob\nCy").await.ok();
    desk.try_enter("Mallory").await.refused(403, "forbidden", "not on the roster");
    let zoe = desk.admit("  ZOË ").await;
    desk.order(json!({"type": "door", "door": "closed"})).await.ok();
    desk.try_enter("Bob").await.refused(403, "forbidden", "Entry is closed");
    zoe.order(json!({"type": "withdraw", "player": 2})).await.refused(403, "forbidden", "Only the organiser");

    let shared = desk.order(json!({"type": "share"})).await.ok();
    let helper = node.api.attendee(&node.api.post("/api/v1/pass", json!({"link": shared["link"]["link"]})).await.ok());
    let add = json!({"key": Uuid::new_v4(), "order": {"type": "add", "name": "Di"}});
    helper.post("/orders", &add).await.ok();
    let ajar = json!({"key": add["key"], "order": {"type": "door", "door": "ajar"}});
    helper.post("/orders", &ajar).await.refused(409, "used-key", "different order");
    helper.order(ajar["order"].clone()).await.refused(400, "malformed", "`door` is");
    let view = helper.post("/orders", &add).await.ok()["tournament"].clone();
    let attendance =
        Value::from_iter(view["players"].as_array().unwrap().iter().map(|player| player["attendance"].clone()));
    assert_eq!(attendance, json!(["present", "away", "away", "present"]));
    assert_eq!((zoe.get(&format!("?since={}", view["seq"])).await.0, zoe.get("?since=1").await.0), (204, 200));
    assert_eq!(node.api.get("/api/v1/tournaments").await.ok()[0]["status"], "Not started: 2 players checked in.");
    node.api.get(&format!("/api/v1/tournaments/{}", Uuid::nil())).await.refused(404, "not-found", "no such tournament");

    desk.order(json!({"type": "pair"})).await.ok();
    desk.order(json!({"type": "cardboard", "table": 1, "on": true})).await.ok();
    desk.order(json!({"type": "start"})).await.ok();
    zoe.post("/seat", "{}").await.refused(422, "illegal-order", "on cardboard");
}

#[tokio::test]
async fn over_weeks_an_account_is_its_own_pass_and_is_mailed_its_pairing() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let (desk, amy) = (node.api.desk(json!({"clock": "7d+1d"})).await, node.api.register("amy").await);
    amy.post("me", json!({"address": "amy@club.example", "password": PASSWORD})).await.ok();
    node.api.post("/api/v1/redeem", json!({"link": post.next(0).await.link("confirm")})).await.ok();
    let entrant =
        node.api.attendee(&amy.post(&format!("tournaments/{}/enter", desk.id), json!({"name": "Amy"})).await.ok());
    desk.admit("<b>Bob").await;
    desk.order(json!({"type": "start"})).await.ok();
    let mail = post.next(0).await;
    assert_eq!(mail.subject, "Your next game in Spring Open");
    assert!(
        mail.html.contains("against &lt;b&gt;Bob") && mail.plain.contains(&format!("/#tournament/{}", desk.id)),
        "{mail:?}"
    );
    let seat = entrant.sit().await;
    assert_eq!(
        (seat.token.as_ref(), text(&amy.get("me/matches").await.ok()[0]["id"])),
        (Some(&amy.token), seat.id.as_str())
    );
    desk.order(json!({"type": "reseat", "player": 1})).await.ok();
    assert_eq!((seat.get("view").await.0, amy.get("me/matches").await.ok()), (401, json!([])));
}

#[tokio::test]
async fn when_time_is_called_in_a_battle_an_attacker_who_holds_an_objective_is_judged_on_points() {
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let raid = r#"id = "raid"
        ruleset = "bloody-ground"
        title = "The Raid"
        briefing = "Hold the barn."
        Handicap = 0x1e
        period = "conquest"
        table = [24, 24]
        turns = 5
        objectives = [{ name = "the barn", at = [12, 3], points = 50 }]
        attacker = { name = "Raiders", zones = [{ from = [0, 0], to = [24, 6] }], units = [{ id = "knights", troops = "Knights", at = [12, 3] }] }
        defender = { name = "Farmers", zones = [{ from = [0, 14], to = [24, 24] }], units = [{ id = "fyrd", troops = "Fyrd", at = [16, 20] }] }"#;
    std::fs::write(folder.path().join("raid.toml"), raid).unwrap();
    let node =
        Node::with(&database, |server| assert!(server.catalogue.add_folder(folder.path()).unwrap().is_empty())).await;
    // A bid adds to the file's own handicap of 30.
    for (bid, result) in [
        (19, "The Raiders win: time has been called, at 50 points to 49."),
        (21, "The Farmers win: time has been called, at 51 points to 50."),
    ] {
        let [_, ann, bob] = node.api.duel(json!({"scenarios": ["raid"], "sides": "bid", "round_time": "10m"})).await;
        ann.order(json!({"type": "bid", "points": bid})).await.ok();
        bob.order(json!({"type": "bid", "points": 0})).await.ok();
        let seats = [ann.sit().await, bob.sit().await];
        database.time.pass(10 * MINUTE);
        while seats[0].view().await["result"].is_null() {
            idle(&seats).await;
        }
        assert_eq!(seats[0].view().await["result"]["text"], result);
        seats[0].assert_verifies().await;
    }
}

#[tokio::test]
async fn no_one_gains_by_running_the_round_out() {
    // In the first, the defender's increments last him the default round. In the last both wait alike, in set-up.
    for (terms, slower, result) in [
        (
            json!({"clock": "10m+10m"}),
            Some(1),
            "The Americans win: time was called, and the Germans had used more of it.",
        ),
        (
            json!({"clock": "none", "round_time": "15m"}),
            Some(1),
            "The Americans win: time was called, and the Germans had used more of it.",
        ),
        (
            json!({"clock": "10m+10m"}),
            Some(0),
            "The Germans win: time was called, and the Americans had used more of it.",
        ),
        (
            json!({"round_time": "5m"}),
            None,
            "The Germans win: time was called before the Americans had their objective.",
        ),
    ] {
        let database = Database::sqlite();
        let node = Node::on(&database, None).await;
        let mut terms = terms;
        terms["scenarios"] = json!(["the-farm"]);
        let [desk, ann, bob] = node.api.duel(terms).await;
        let seats = [ann.sit().await, bob.sit().await];
        database.time.pass(if slower.is_none() { 6 * MINUTE } else { 0 });
        while seats[0].view().await["result"].is_null() {
            let waiting = seats[0].view().await["waiting_for"].clone();
            if slower.is_some_and(|nth: usize| waiting == json!([seats[nth].seating["role"]])) {
                database.time.pass(9 * MINUTE);
            }
            idle(&seats).await;
        }
        let view = seats[0].view().await;
        assert_eq!(view["result"]["text"], result, "{}", view["tournament"]);
        desk.until("/round/tables/0/games/0/result/margin", 100).await;
        seats[0].assert_verifies().await;
    }
}

#[tokio::test]
async fn resigning_the_second_game_does_not_keep_a_lead_from_the_first() {
    let node = Node::fresh().await;
    // Ann defends in the second game, and Bob attacks.
    for (leader, result) in [
        (1, "Ann wins by 99; Bob wins by 100; Bob goes through"),
        (2, "Bob wins by 99; Ann wins by 100; Ann goes through"),
    ] {
        let everyone @ [desk, ..] = &node.api.duel(json!({"format": "knock-out", "sides": "swap"})).await;
        desk.order(json!({"type": "result", "table": 1, "winner": leader, "margin": 99})).await.ok();
        everyone[leader].sit().await.order("resign").await.ok();
        desk.until(FIRST_RESULT, result).await;
    }
}

#[tokio::test]
async fn a_result_that_is_typed_from_a_stale_view_does_not_replace_the_games_own() {
    let node = Node::fresh().await;
    for (sides, now) in [("alternate", "Bob wins by 100"), ("swap", "Bob wins by 100; in play")] {
        let [desk, ann, _] = node.api.duel(json!({"sides": sides})).await;
        let seq = desk.get("").await.ok()["seq"].clone();
        ann.sit().await.order("resign").await.ok();
        let stale = json!({"type": "result", "round": 1, "table": 1, "winner": 1, "seq": seq});
        desk.order(stale).await.refused(409, "stale-prompt", now);
        let blind = json!({"type": "result", "table": 1, "game": 1, "winner": 1});
        desk.order(blind).await.refused(409, "stale-prompt", "name round 1");
        let seq = desk.until(FIRST_RESULT, now).await["seq"].clone();
        let fresh = json!({"type": "result", "round": 1, "table": 1, "game": 1, "winner": 1, "seq": seq});
        assert!(text(&desk.order(fresh).await.ok()["text"]).ends_with("to \"Ann wins\"."));
    }
}
