//! Clocks, pauses, vacations and draws, under a virtual clock. Real time goes by too, so they read to ten minutes.

use defilade_server::time::{DAY, HOUR, MINUTE};
use serde_json::json;

use crate::client::Seat;
use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(a_deadline_survives_a_restart_and_no_downtime_is_charged);

async fn hours_left(seat: &Seat) -> [f64; 2] {
    let left = seat.view().await["clocks"]["left"].clone();
    ["attacker", "defender"].map(|side| (left[side].as_f64().unwrap() / (10 * MINUTE) as f64).round() / 6.0)
}

async fn a_deadline_survives_a_restart_and_no_downtime_is_charged(database: Database) {
    let node = Node::on(&database, None).await;
    let [americans, germans] = node.api.saar_with(json!({"clock": "2d+6h"})).await;
    database.time.pass(10 * HOUR);
    // The laptop's lid is shut for a week, with the server running.
    database.time.sleep(7 * DAY);
    assert_eq!(hours_left(&germans).await, [38.0, 48.0]);
    node.stop().await;
    database.time.sleep(7 * DAY);

    let node = Node::on(&database, None).await;
    assert_eq!(hours_left(&americans.through(&node.api)).await, [38.0, 48.0]);
    node.stop().await;
    // No one looks at the match, so only its alarm can end it.
    let node = Node::on(&database, None).await;
    database.time.pass(39 * HOUR);
    while database.count("alarms").await > 0 {
        database.time.pass(0);
    }
    let germans = germans.through(&node.api);
    assert_eq!(germans.view().await["result"]["text"], "The Germans win: the Americans ran out of time.");
    germans.assert_verifies().await;
}

#[tokio::test]
async fn play_time_goes_on_when_the_computers_clock_is_set_back() {
    let database = Database::sqlite();
    let store = defilade_server::store::Store::open(&database.url).await.unwrap();
    let mut play = Vec::new();
    for (now, reckoning) in
        [(9 * DAY, 0), (9 * DAY + 1_000, 2_990), (9 * DAY + 900, 4_000), (DAY, 5_000), (DAY + 1_000, 0)]
    {
        play.push(store.beat(now, reckoning, 2_000).await.unwrap());
    }
    assert_eq!(play, [2_000, 3_000, 4_000, 5_000, 6_000]);
}

#[tokio::test]
async fn only_a_hand_over_earns_time_and_by_mail_only_up_to_the_bank() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let ([mailed, _], [live, _]) =
        (node.api.saar_with(json!({"clock": "2d+6h"})).await, node.api.saar_with(json!({"clock": "10h+6h"})).await);
    database.time.pass(4 * HOUR);
    for pointless in ["start s3", "undo", "start s3; undo"] {
        mailed.order(pointless).await.ok();
    }
    mailed.stand(json!({"give": "never feint"})).await.ok();
    assert_eq!(hours_left(&mailed).await[0], 44.0);
    for seat in [&mailed, &live] {
        seat.order("move s5 g6; done").await.ok();
    }
    // The live one gained an increment for its set-up too.
    assert_eq!([hours_left(&mailed).await[0], hours_left(&live).await[0]], [48.0, 18.0]);
}

#[tokio::test]
async fn no_clock_runs_until_both_have_sat_down_and_running_out_may_only_pass() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let terms =
        json!({"scenario": "first-contact", "clock": "1h+1h", "timeout": "passes", "optional_rules": ["series"]});
    let americans = node.api.create(terms).await;
    database.time.pass(DAY);
    let germans = node.api.join(&americans.seating["invite"]).await;
    assert_eq!(hours_left(&germans).await, [1.0, 1.0]);
    americans.order("place s1 a9").await.ok();
    database.time.pass(HOUR + MINUTE);
    let view = americans.view().await;
    assert_eq!((&view["board"]["units"][0]["hex"], &view["board"]["call"]), (&json!("A9"), &json!("activation")));
    americans.order("move s1 b9").await.ok();
    database.time.pass(HOUR);
    assert_eq!(americans.view().await["board"]["units"][0]["hex"], "A9", "a half-made plan is not carried out");
    assert!(germans.log().await.contains("The Americans have run out of time"));
    database.time.pass(90 * DAY);
    assert_eq!(germans.view().await["result"]["reason"], "time");
    germans.assert_verifies().await;
}

#[tokio::test]
async fn a_pause_takes_both_and_a_vacation_runs_out_and_neither_lets_an_order_through() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let [americans, germans] = node.api.saar_with(json!({"clock": "2d+6h", "vacation_days": 3})).await;
    assert_eq!(americans.propose("pause", true).await.ok()["offers"], json!([{"side": "attacker", "matter": "pause"}]));
    let order = americans.submission("move s5 g6; done").await;
    database.time.pass(HOUR);
    germans.propose("pause", true).await.ok();
    database.time.pass(30 * DAY);
    americans.post("orders", &order).await.refused(409, "paused", "Resume it first");
    assert!(americans.view().await["prompt"].is_null());
    germans.propose("pause", false).await.ok();
    assert_eq!(hours_left(&germans).await, [47.0, 48.0]);

    americans.propose("vacation", true).await.ok();
    database.time.pass(2 * DAY);
    americans.post("orders", &order).await.refused(409, "paused", "on vacation");
    database.time.pass(DAY + 2 * HOUR);
    assert_eq!(hours_left(&germans).await, [45.0, 48.0]);
    americans.propose("vacation", true).await.refused(403, "forbidden", "no vacation left");
    americans.post("orders", &order).await.ok();
}

#[tokio::test]
async fn a_draw_is_offered_declined_and_agreed() {
    let node = Node::fresh().await;
    let [americans, germans] = node.api.saar().await;
    let prompt = americans.view().await["prompt"].clone();
    for (seat, agree) in [(&germans, true), (&germans, true), (&americans, false), (&americans, true)] {
        assert!(seat.propose("draw", agree).await.ok()["result"].is_null());
    }
    assert_eq!(americans.view().await["prompt"], prompt);
    americans.propose("pause", true).await.refused(403, "forbidden", "no clock");
    assert_eq!(germans.propose("draw", true).await.ok()["result"]["text"], "A draw: both sides agreed to it.");
    assert!(
        germans.log().await.contains("The Germans offer a draw.\nThe Americans decline a draw.\nThe Americans offer")
    );
    germans.assert_verifies().await;
}

#[tokio::test]
async fn terms_that_make_no_sense_are_refused() {
    let node = Node::fresh().await;
    for (mut terms, cause) in [
        (json!({"clock": "soon"}), "such as 30m+10s"),
        (json!({"clock": "5m", "timeout": "passes"}), "needs an increment"),
        (json!({"clock": "5m", "timeout": "explodes"}), "`loses` or `passes`"),
        (json!({"clock": "5m", "vacation_days": 2}), "a day or more"),
        (json!({"clock": "5d", "vacation_days": u32::MAX}), "at most 90"),
        (json!({"timeout": "passes"}), "need a `clock`"),
    ] {
        terms["scenario"] = "the-farm".into();
        node.api.post("/api/v1/matches", terms).await.refused(400, "malformed", cause);
    }
}

#[tokio::test]
async fn a_match_in_which_neither_side_sets_up_is_called_off_and_not_rated() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let (amy, gus) = (node.api.register("amy").await, node.api.register("gus").await);
    let hers = amy.sit("matches", json!({"scenario": "the-farm", "clock": "3d", "challenge": {"rated": true}})).await;
    assert_eq!(amy.get("me/matches").await.ok()[0]["vacant"], "defender");
    gus.post(&format!("challenges/{}/accept", hers.id), json!({})).await.ok();
    hers.post("propose", json!({"matter": "draw", "agree": true})).await.ok();
    assert_eq!(gus.get("me/matches").await.ok()[0]["offers"], json!([{"side": "attacker", "matter": "draw"}]));
    database.time.pass(4 * DAY);
    assert_eq!(hers.view().await["result"]["reason"], "called-off");
    assert_eq!(amy.get("me").await.ok()["ratings"], json!([]));
}

#[tokio::test]
async fn an_offer_lapses_when_the_other_side_plays_on() {
    let node = Node::fresh().await;
    for matter in ["draw", "pause"] {
        let [americans, germans] = node.api.saar_with(json!({"clock": "10h"})).await;
        americans.propose(matter, true).await.ok();
        let offer = json!([{"side": "attacker", "matter": matter}]);
        assert_eq!(americans.order("move s5 g6; done").await.ok()["offers"], offer, "his own move leaves it");
        assert_eq!(germans.order("fire p4 at s5").await.ok()["offers"], offer, "and so does a draft");
        assert!(germans.order("done").await.ok()["offers"].as_array().is_none_or(Vec::is_empty));
        assert!(americans.log().await.contains(&format!("The Germans play on, so the offer of a {matter} lapses.")));
        let view = germans.propose(matter, true).await.ok();
        assert!(
            view["result"].is_null() && view["clocks"]["paused"] == false && view["offers"][0]["side"] == "defender"
        );
    }
}

#[tokio::test]
async fn a_match_is_rated_only_once_both_have_played() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let (amy, gus) = (node.api.register("amy").await, node.api.register("gus").await);
    let sit = async |timeout: &str| {
        let terms = json!({"scenario": "the-farm", "clock": "3d+1d", "timeout": timeout, "challenge": {"rated": true}});
        let hers = amy.sit("matches", terms).await;
        [gus.sit(&format!("challenges/{}/accept", hers.id), json!({})).await, hers]
    };
    let games = async || amy.get("me").await.ok()["ratings"][0]["games"].as_u64().unwrap_or(0);

    let [his, hers] = sit("loses").await;
    hers.propose("vacation", true).await.ok();
    database.time.pass(MINUTE);
    hers.propose("vacation", false).await.ok();
    database.time.pass(4 * DAY);
    assert_eq!(his.view().await["result"]["reason"], "called-off");

    // He never comes, and the server does all that he has to.
    let [his, hers] = sit("passes").await;
    hers.order("done").await.ok();
    database.time.pass(3 * DAY + MINUTE);
    hers.order("done").await.ok();
    database.time.pass(DAY);
    his.order("resign").await.ok();
    assert_eq!(games().await, 0);

    for hand_overs in 0..=4 {
        let seats = sit("loses").await;
        for nth in [0, 1, 1, 0].into_iter().take(hand_overs) {
            seats[nth].order("done").await.ok();
        }
        let status = seats[0].order("resign").await.ok()["status"].to_string();
        assert_eq!((games().await, status.contains("not rated")), (u64::from(hand_overs == 4), hand_overs < 4));
    }
}
