//! Challenges, rematches and ratings.

use reqwest::Method;
use serde_json::{Value, json};

use crate::client::{PASSWORD, Reply, Seat, play_a_move_each};
use crate::harness::{Database, Node, on_both_databases, until};
use crate::post_office::PostOffice;

on_both_databases!(a_rated_challenge_is_accepted_once_rated_once_and_played_again_with_sides_swapped);
on_both_databases!(a_player_removes_only_a_match_that_is_no_other_persons);

fn column(rows: Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

async fn a_rated_challenge_is_accepted_once_rated_once_and_played_again_with_sides_swapped(database: Database) {
    let node = Node::on(&database, None).await;
    let [amy, gus, ida] =
        [node.api.register("amy").await, node.api.register("gus").await, node.api.register("ida").await];
    let terms = json!({"scenario": "the-farm", "clock": "3d+1d", "challenge": {"rated": true}});
    node.api.post("/api/v1/matches", &terms).await.refused(401, "wrong-token", "needs an account");
    let hers = amy.sit("matches", terms).await;
    hers.post("invite", "").await.refused(403, "forbidden", "no invitation");
    let listed = node.api.get("/api/v1/challenges").await.ok()[0].clone();
    assert_eq!([&listed["challenger"], &listed["side"], &listed["pace"]["clock"]], ["amy", "Germans", "3d+1d"]);

    let accept = format!("challenges/{}/accept", hers.id);
    amy.post(&accept, json!({})).await.refused(403, "forbidden", "your own");
    let (one, other) = tokio::join!(gus.post(&accept, json!({})), ida.post(&accept, json!({})));
    assert_eq!([one.0.min(other.0), one.0.max(other.0)], [200, 409]);
    let (rival, name) = if one.0 == 200 { (gus, "gus") } else { (ida, "ida") };
    let his = rival.sit(&accept, json!({})).await;
    assert_eq!(node.api.get("/api/v1/challenges").await.ok(), json!([]));

    play_a_move_each([&hers, &his]).await;
    let resignation = his.submission("resign").await;
    for _ in 0..2 {
        his.post("orders", &resignation).await.ok();
    }
    // Glickman's formulas give these for one game between two newcomers.
    let ratings = node.api.get("/api/v1/ratings").await.ok();
    let columns = ["name", "rating", "deviation", "games"].map(|field| column(ratings.clone(), field));
    assert_eq!(columns, [json!(["amy", name]), json!([1662, 1338]), json!([290, 290]), json!([1, 1])]);
    for (seat, member, opponent, after) in [(&hers, &amy, name, 1662), (&his, &rival, "amy", 1338)] {
        let summary = seat.get("summary").await.ok();
        assert_eq!(
            [&summary["opponent"], &summary["rating"]],
            [&json!(opponent), &json!({"before": 1500, "after": after})]
        );
        assert!(summary["date"].as_u64() > Some(1_700_000_000));
        assert_eq!(member.get("me/matches").await.ok(), json!([summary]));
    }

    let rematch = format!("matches/{}/rematch", hers.id);
    let his = rival.sit(&rematch, json!({"nonce": "his"})).await;
    assert_eq!(hers.view().await["offers"], json!([{"side": "defender", "matter": "rematch"}]));
    let hers = amy.sit(&rematch, json!({"nonce": "hers"})).await;
    assert_eq!([&hers.seating["side"], &his.seating["side"], &hers.seating["id"]], ["Germans", "Americans", &his.id]);
    assert_eq!(hers.view().await["pace"]["clock"], "3d+1d");
    play_a_move_each([&hers, &his]).await;
    hers.propose("draw", true).await.ok();
    his.propose("draw", true).await.ok();
    let hers = amy.get("me").await.ok()["ratings"][0].clone();
    assert!(hers["games"] == 2 && (1501..1662).contains(&hers["rating"].as_i64().unwrap()), "{hers}");
}

#[tokio::test]
async fn a_direct_challenge_is_mailed_to_one_account_which_alone_sees_it_and_may_decline() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let [amy, gus, ida] =
        [node.api.register("amy").await, node.api.register("gus").await, node.api.register("ida").await];
    gus.post("me", json!({"address": "gus@players.example", "password": PASSWORD})).await.ok();
    node.api.post("/api/v1/redeem", json!({"link": post.next(0).await.link("confirm")})).await.ok();
    let to = |name| json!({"scenario": "the-farm", "challenge": {"opponent": name}});
    amy.post("matches", to("nobody")).await.refused(404, "not-found", "No other account");
    let hers = amy.sit("matches", to("GUS")).await;
    let mail = post.next(0).await;
    assert_eq!(mail.subject, "A challenge from amy");
    assert!(mail.plain.contains(&format!("/#challenge/{}", hers.id)), "{}", mail.plain);
    assert_eq!(
        [column(gus.get("challenges").await.ok(), "opponent"), ida.get("challenges").await.ok()],
        [json!(["gus"]), json!([])]
    );

    let challenge = format!("challenges/{}", hers.id);
    ida.post(&format!("{challenge}/accept"), json!({})).await.refused(403, "forbidden", "someone else");
    ida.call(Method::DELETE, &challenge, Value::Null).await.refused(403, "forbidden", "neither");
    gus.call(Method::DELETE, &challenge, Value::Null).await.ok();
    assert_eq!(hers.view().await["result"]["reason"], "called-off");
    assert_eq!(amy.get("challenges").await.ok(), json!([]));
    hers.assert_verifies().await;
}

#[tokio::test]
async fn my_matches_has_his_move_first_and_the_nearest_deadline_at_the_top() {
    let node = Node::fresh().await;
    let amy = node.api.register("amy").await;
    let mut ids = Vec::new();
    for (clock, order) in [("3d", "resign"), ("3d", "done"), ("2d", "place lt a1"), ("9d", "place lt a1")] {
        let seat = amy.sit("matches", json!({"scenario": "the-farm", "clock": clock})).await;
        node.api.join(&seat.seating["invite"]).await;
        seat.order(order).await.ok();
        ids.push(seat.id);
    }
    let mine = amy.get("me/matches").await.ok();
    assert_eq!(column(mine.clone(), "id"), json!([ids[2], ids[3], ids[1], ids[0]]));
    assert_eq!(column(mine, "your_move"), json!([true, true, false, false]));
}

#[tokio::test]
async fn guests_have_a_rematch_too_and_neither_gets_the_others_seat() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.saar().await;
    americans.post("rematch", "{}").await.refused(403, "forbidden", "played to its end");
    americans.order("resign").await.ok();
    let first = americans.post("rematch", "{}").await.ok();
    let again = americans.post("rematch", "{}").await.ok();
    assert_eq!(
        [&first["side"], &again["side"], &again["already_held"]],
        [&json!("Germans"), &json!("Germans"), &json!(true)]
    );
    let other = node.api.seat(germans.post("rematch", "{}").await.ok());
    assert_eq!((&other.seating["id"], &other.view().await["vacant"]), (&first["id"], &Value::Null));
    assert_ne!(other.seating["commitment"], germans.seating["commitment"]);
}

#[tokio::test]
async fn the_old_match_is_no_way_into_the_rematch() {
    let node = Node::fresh().await;
    let [americans, _] = node.api.saar().await;
    let other_device = node.api.join(&americans.post("link", "").await.ok()["invite"]).await;
    americans.order("resign").await.ok();
    let next = node.api.seat(americans.post("rematch", "{}").await.ok());
    other_device.post("rematch", "{}").await.refused(403, "forbidden", "Another of your devices");
    next.try_call(Method::DELETE, "devices", "").await.unwrap().ok();
    americans.post("rematch", "{}").await.refused(403, "forbidden", "revoked");
}

#[tokio::test]
async fn a_rated_match_has_a_clock_and_two_accounts_which_no_device_can_turn_out() {
    let node = Node::fresh().await;
    let (amy, gus) = (node.api.register("amy").await, node.api.register("gus").await);
    amy.post("matches", json!({"scenario": "the-farm", "challenge": {"rated": true}})).await.refused(
        400,
        "malformed",
        "needs a clock",
    );
    let hers = amy
        .sit("matches", json!({"scenario": "the-farm", "clock": "3d", "challenge": {"rated": true, "opponent": "gus"}}))
        .await;
    let device = node.api.join(&hers.post("link", "").await.ok()["invite"]).await;
    device.try_call(Method::DELETE, "devices", "").await.unwrap().ok();
    amy.post(&format!("challenges/{}/accept", hers.id), json!({})).await.refused(403, "forbidden", "your own");
    gus.post("me/delete", json!({"password": PASSWORD})).await.ok();
    assert_eq!(hers.view().await["result"]["reason"], "called-off");
}

#[tokio::test]
async fn a_rematch_that_is_declined_or_taken_back_is_called_off_and_can_be_offered_again() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.saar().await;
    americans.order("resign").await.ok();
    for (dropper, told) in
        [(&germans, "The Germans decline a rematch"), (&americans, "take back their offer of a rematch")]
    {
        let next = node.api.seat(americans.post("rematch", "{}").await.ok());
        assert_eq!(next.view().await["result"], Value::Null);
        remove(&next).await.refused(403, "forbidden", "Take the offer back");
        for _ in 0..2 {
            assert_eq!(dropper.propose("rematch", false).await.ok()["offers"], Value::Null);
        }
        until(async || next.view().await["result"]["reason"] == "called-off").await;
        assert_eq!(americans.log().await.matches(told).count(), 1);
        remove(&next).await.ok();
    }
    let next = node.api.seat(germans.post("rematch", "{}").await.ok());
    americans.post("rematch", "{}").await.ok();
    americans.propose("rematch", false).await.ok();
    assert!(next.view().await["prompt"].is_object() && americans.log().await.matches("decline").count() == 1);
}

async fn remove(seat: &Seat) -> Reply {
    seat.api
        .try_call(Method::DELETE, &format!("/api/v1/matches/{}", seat.id), seat.token.as_deref(), String::new())
        .await
        .unwrap()
}

async fn a_player_removes_only_a_match_that_is_no_other_persons(database: Database) {
    let node = Node::on(&database, None).await;
    let amy = node.api.register("amy").await;
    let unjoined = amy.sit("matches", json!({"scenario": "the-farm"})).await;
    let challenge = amy.sit("matches", json!({"scenario": "the-farm", "challenge": {}})).await;
    let computer = node.api.create(json!({"scenario": "the-farm", "bot": "random"})).await;
    assert_eq!(computer.get("summary").await.ok()["computer"], "random");
    for seat in [&unjoined, &challenge, &computer] {
        assert_eq!(seat.get("summary").await.ok()["removable"], true);
        remove(&seat.with_token(None)).await.refused(401, "wrong-token", "");
        remove(seat).await.ok();
        until(async || seat.get("view").await.0 == 404).await;
    }
    node.api.try_join(&unjoined.seating["invite"]).await.refused(404, "unknown-invitation", "no match");
    assert_eq!([amy.get("me/matches").await.ok(), amy.get("challenges").await.ok()], [json!([]), json!([])]);

    let hers = amy.sit("matches", json!({"scenario": "the-farm"})).await;
    let his = node.api.join(&hers.seating["invite"]).await;
    hers.order("resign").await.ok();
    remove(&hers).await.refused(403, "forbidden", "his too");
    // She gave him a link, and never her name.
    let summary = his.get("summary").await.ok();
    assert_eq!(
        [&summary["removable"], &summary["opponent"], &summary["rating"]],
        [&json!(false), &Value::Null, &Value::Null]
    );
}
