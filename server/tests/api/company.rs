//! Umpires and teams.

use defilade_server::delivery::WebhookOrigins;
use defilade_server::time::MINUTE;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::client::{Api, Reply, Seat, play_out};
use crate::harness::{Database, Node, on_both_databases, until};
use crate::post_office::PostOffice;

on_both_databases!(two_play_two_under_an_umpire_through_a_restart);

/// The attacker's come first.
pub struct Company {
    pub umpire: Seat,
    pub captains: [Seat; 2],
    pub teammates: [Seat; 2],
}

impl Company {
    /// Each teammate has nothing to command yet.
    pub async fn of(api: &Api, scenario: &str, mut terms: Value) -> Self {
        (terms["scenario"], terms["umpire"], terms["teams"]) = (scenario.into(), true.into(), true.into());
        let umpire = api.create(terms).await;
        let invites = &umpire.seating["invites"];
        let captains = [api.join(&invites[0]["invite"]).await, api.join(&invites[1]["invite"]).await];
        let recruit =
            async |captain: &Seat| api.join(&captain.post("team", json!({"name": "Bob"})).await.ok()["invite"]).await;
        Self { teammates: [recruit(&captains[0]).await, recruit(&captains[1]).await], umpire, captains }
    }
}

impl Seat {
    pub async fn umpires(&self, action: Value) -> Reply {
        self.post("umpire", json!({"key": Uuid::new_v4(), "action": action})).await
    }

    async fn rules(&self, deed: &str, unit: &str, to: Option<&str>) -> Reply {
        self.umpires(json!({"type": "rule", "ruling": {"deed": deed, "unit": unit, "to": to, "reason": "a whim"}}))
            .await
    }

    pub async fn say(&self, to: &str, text: &str) -> Reply {
        self.post("chat", json!({"key": Uuid::new_v4(), "text": text, "to": to})).await
    }

    /// Gives Bob the last of the side's commands, and gives that.
    async fn give_bob_the_last(&self) -> Value {
        let command = self.view().await["team"]["commands"].as_array().unwrap().last().unwrap().clone();
        self.post("team", json!({"seat": "bob", "platoons": [command["name"]]})).await.ok();
        command
    }
}

fn hex_of(view: &Value, unit: &str) -> Value {
    view["board"]["units"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["id"] == unit)
        .map_or(Value::Null, |it| it["hex"].clone())
}

async fn two_play_two_under_an_umpire_through_a_restart(database: Database) {
    for scenario in ["mill-road", "the-ford"] {
        let node = Node::on(&database, None).await;
        let Company { umpire, captains, teammates } = Company::of(&node.api, scenario, json!({})).await;
        for captain in &captains {
            captain.give_bob_the_last().await;
        }
        teammates[0].say("side", "Go left").await.ok();
        umpire.say("defender", "You hear engines").await.ok();
        node.stop().await;

        let node = Node::on(&database, None).await;
        let seats = Vec::from_iter(captains.iter().chain(&teammates).map(|seat| seat.through(&node.api)));
        play_out(&seats, 3).await;
        let [umpire, outsider] = [umpire.through(&node.api), seats[0].with_token(None)];
        for (seat, hears) in seats
            .iter()
            .chain([&umpire, &outsider])
            .zip([[true, false], [false, true]].repeat(2).into_iter().chain([[true; 2], [false; 2]]))
        {
            let record = seat.get("record").await.ok().to_string();
            assert_eq!(["Go left", "You hear engines"].map(|words| record.contains(words)), hears);
            seat.assert_verifies().await;
        }
        assert_eq!(database.count("results").await, 0);
        node.stop().await;
    }
}

#[tokio::test]
async fn teammates_share_a_draft_and_each_orders_and_undoes_only_his_own() {
    let node = Node::fresh().await;
    let Company { captains: [ann, enemy], teammates: [bob, _], .. } =
        Company::of(&node.api, "the-ford", json!({})).await;
    let commands = ann.view().await["team"]["commands"].take();
    let (his, hers) = (ann.give_bob_the_last().await, &commands[0]);
    let (bobs, anns) = (json!("place archers 12 3"), json!("place knights 27 3"));
    bob.order(anns.clone()).await.refused(403, "forbidden", "is commanded by the captain");
    ann.order(bobs.clone()).await.refused(403, "forbidden", "is commanded by Bob");
    bob.order("resign").await.refused(403, "forbidden", "captain");

    let at_once = [bob.submission(bobs.clone()).await, ann.submission(anns).await];
    bob.post("orders", &at_once[0]).await.ok();
    ann.post("orders", &at_once[1]).await.ok();
    let again = json!({"key": Uuid::new_v4(), "prompt": at_once[0]["prompt"], "order": bobs});
    bob.post("orders", again).await.refused(409, "stale-prompt", "Look again");
    let drafted =
        |view: Value| Vec::from_iter(view["board"]["draft"].as_array().unwrap().iter().map(|it| it["unit"].clone()));
    assert_eq!(drafted(bob.view().await), [his["name"].clone(), hers["name"].clone()]);
    assert_eq!(drafted(bob.order("undo").await.ok()), [hers["name"].clone()]);
    bob.order("undo").await.refused(422, "illegal-order", "no order in the draft");

    assert!(!ann.post("team", json!({"ready": true})).await.ok()["prompt"].is_null());
    assert_eq!(bob.order("done").await.ok()["waiting_for"], json!(["defender"]));
    enemy.order("done").await.ok();
    if ann.view().await["prompt"].is_null() {
        enemy.order("done").await.ok();
    }
    assert!(!bob.order("done").await.ok()["prompt"].is_null(), "the captain had yet to decide");
    bob.post("team", json!({"ready": false})).await.ok();
    let has_options = async |seat: &Seat| seat.get("options?unit=archers").await.ok() != json!([]);
    assert_eq!([has_options(&ann).await, has_options(&bob).await], [false, true]);
    ann.post("team", json!({"seat": "attacker-2", "units": []})).await.ok();
    assert_eq!([has_options(&ann).await, has_options(&bob).await], [true, false]);
    ann.post("team", json!({"seat": "Bob", "dismiss": true})).await.ok();
    bob.get("view").await.refused(401, "wrong-token", "revoked");

    let invite = json!({"key": Uuid::new_v4(), "units": []});
    assert_eq!(ann.post("team", &invite).await.ok(), ann.post("team", &invite).await.ok());
    for _ in 0..4 {
        ann.post("team", json!({})).await.ok();
    }
    ann.post("team", json!({})).await.refused(413, "too-large", "5 teammates");
    ann.post("team", json!({"seat": "attacker-3", "units": ["nobody"]})).await.refused(400, "malformed", "Yours are");
}

#[tokio::test]
async fn terms_that_do_not_go_together_are_refused_and_the_rest_are_shown_before_anyone_joins() {
    let node = Node::fresh().await;
    let rated = json!({"scenario": "the-farm", "teams": true, "clock": "5m", "challenge": {"rated": true}});
    node.api.register("Ann").await.post("matches", rated).await.refused(400, "malformed", "never rated");
    node.api.post("/api/v1/matches", json!({"scenario": "the-farm", "umpire": true, "bot": "regular"})).await.refused(
        400,
        "malformed",
        "invites both",
    );
    let umpire = node.api.create(json!({"scenario": "the-farm", "umpire": true, "teams": true})).await;
    let look =
        node.api.post("/api/v1/invitation", json!({"invite": umpire.seating["invites"][1]["invite"]})).await.ok();
    assert_eq!(
        [&look["role"], &look["pace"]["umpire"], &look["pace"]["teams"]],
        [&json!("defender"), &json!(true), &json!(true)]
    );

    let captain = node.api.create(json!({"scenario": "the-farm", "teams": true, "bot": "regular"})).await;
    let teammate = node.api.join(&captain.post("team", json!({"name": "Bob"})).await.ok()["invite"]).await;
    captain.give_bob_the_last().await;
    captain.post("team", json!({"ready": true})).await.ok();
    teammate.order("done").await.ok();
    until(async || teammate.view().await["board"]["turn"] == 1).await;
}

#[tokio::test]
async fn an_umpire_sees_all_and_each_of_his_rulings_is_in_the_record() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let Company { umpire, captains: [americans, germans], .. } =
        Company::of(&node.api, "saar-bridges", json!({"clock": "10m"})).await;
    umpire.rules("harm", "S1", None).await.refused(422, "illegal-order", "set up");
    americans.order("done").await.ok();
    germans.order("place p4 h8; place p3 h1; done").await.ok();
    let mut projector = umpire.dial().await;
    projector.ask(json!({"type": "hello", "token": umpire.token, "role": "attacker"})).await;
    americans.order("move s1 c5").await.ok();
    let theirs = americans.view().await;
    assert_eq!(umpire.get("view?role=attacker").await.ok()["board"], theirs["board"]);
    assert_eq!(projector.sync().await.view["board"], theirs["board"]);
    assert_eq!([hex_of(&umpire.view().await, "P4"), hex_of(&theirs, "P4")], [json!("H8"), Value::Null]);

    for (deed, unit, to, cause) in [
        ("move", "P4", Some("Z99"), "no hex of this map"),
        ("move", "S2", Some("H8"), "The enemy is in H8"),
        ("move", "P4", None, "needs a place"),
        ("add", "P4", Some("H9"), "on the map already"),
        ("restore", "P4", None, "in good order"),
        ("harm", "nobody", None, "Neither list"),
    ] {
        umpire.rules(deed, unit, to).await.refused(422, "illegal-order", cause);
    }
    umpire.rules("move", "p4", Some("k14")).await.ok();
    assert_eq!(americans.view().await["seq"], theirs["seq"]);
    assert!(germans.log().await.contains("P4 is moved to k14") && !germans.log().await.contains("a whim"));
    umpire.rules("reveal", "P4", None).await.ok();
    let told = americans.view().await;
    assert_eq!(
        (&told["board"]["draft"], told["board"]["last_seen"].to_string().contains("K14")),
        (&theirs["board"]["draft"], true)
    );
    umpire.rules("remove", "S1", None).await.ok();
    assert_eq!(americans.view().await["board"]["draft"], json!([]));
    umpire.rules("add", "S1", Some("B9")).await.ok();
    assert_eq!(hex_of(&americans.view().await, "S1"), "B9");

    umpire.umpires(json!({"type": "pause"})).await.ok();
    americans.order("done").await.refused(409, "paused", "umpire");
    americans.propose("pause", false).await.refused(403, "forbidden", "umpire");
    let before = germans.view().await["clocks"]["left"].take();
    let after =
        umpire.umpires(json!({"type": "give-time", "role": "defender", "time": "5m"})).await.ok()["clocks"]["left"]
            .take();
    assert_eq!(
        ["attacker", "defender"].map(|it| after[it].as_u64().unwrap() - before[it].as_u64().unwrap()),
        [0, 5 * MINUTE]
    );
    umpire.umpires(json!({"type": "resume"})).await.ok();

    umpire.umpires(json!({"type": "computer", "role": "attacker", "level": "regular"})).await.ok();
    americans.get("view").await.refused(401, "wrong-token", "revoked");
    until(async || !germans.view().await["prompt"].is_null()).await;
    let substitute =
        node.api.join(&umpire.umpires(json!({"type": "invite", "role": "attacker"})).await.ok()["invite"]).await;
    assert_eq!(
        (&substitute.view().await["computer"], &substitute.seating["already_held"]),
        (&Value::Null, &json!(true))
    );
    let result =
        umpire.umpires(json!({"type": "declare", "winner": "defender", "reason": "It is late"})).await.ok()["result"]
            .take();
    assert_eq!((&result["winner"], &result["reason"]), (&json!("Germans"), &json!("declared")));

    std::fs::write(database.folder.path().join("match.json"), substitute.get("record").await.ok().to_string()).unwrap();
    let (code, said) = crate::harness::run(database.folder.path(), &["verify", "match.json"]).await;
    assert_eq!((code, said.matches("the umpire ruled").count()), (0, 4), "{said}");
    assert!(said.contains("move p4 to k14: a whim"), "{said}");
}

#[tokio::test]
async fn no_link_outlives_its_maker_or_the_match_and_an_unseated_player_has_not_agreed_to_a_listing() {
    let node = Node::fresh().await;
    let Company { umpire, captains: [ann, gus], teammates } = Company::of(&node.api, "the-ford", json!({})).await;
    ann.post("team", json!({"name": "The Umpire"})).await.refused(400, "malformed", "taken for the umpire");
    let kept = ann.post("team", json!({})).await.ok();
    let unused = umpire.umpires(json!({"type": "invite", "role": "attacker"})).await.ok();
    assert_eq!(umpire.view().await["empty_seats"], json!(["attacker"]));
    let join = async |link: &Value| node.api.post("/api/v1/join", json!({"invite": link["invite"]})).await;
    assert_eq!(join(&kept).await.1["code"], "unknown-invitation");
    umpire.umpires(json!({"type": "declare", "reason": "It is late"})).await.ok();
    assert_eq!(join(&unused).await.1["code"], "match-over");
    for seat in teammates.iter().chain([&gus, &umpire]) {
        assert_eq!(seat.post("listing", json!({"listed": true})).await.ok()["listing"]["listed"], false);
    }
}

#[tokio::test]
async fn a_ready_captain_who_takes_a_command_back_decides_again_and_no_webhook_hears_of_his_team() {
    let database = Database::sqlite();
    let channel = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let hook = format!("http://{}/hook", channel.local_addr().unwrap());
    let node =
        Node::with(&database, |server| server.webhook_origins = WebhookOrigins(vec![hook.parse().unwrap()])).await;
    let Company { captains: [ann, _], teammates: [bob, _], .. } = Company::of(&node.api, "the-ford", json!({})).await;
    ann.give_bob_the_last().await;
    ann.post("notices", json!({"webhook": hook})).await.ok();
    let posts = async || database.text("group_concat(hex(id)) FROM outbox WHERE webhook").await;
    let before = posts().await;
    for ready in [true, false] {
        bob.post("team", json!({"ready": ready})).await.ok();
    }
    assert_eq!(posts().await, before);

    ann.post("team", json!({"ready": true})).await.ok();
    let captain = ann.post("team", json!({"seat": "Bob", "units": []})).await.ok()["team"]["members"][0].take();
    assert_eq!([&captain["ready"], &captain["awaited"]], [false, true]);
}

#[tokio::test]
async fn a_notice_goes_to_whoever_is_needed() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let Company { captains: [ann, enemy], teammates: [bob, _], .. } =
        Company::of(&node.api, "the-ford", json!({"clock": "7d"})).await;
    post.subscribe(&ann, "ann@players.example").await;
    post.subscribe(&bob, "bob@players.example").await;
    assert_eq!(post.next(MINUTE).await.to, ["ann@players.example"], "Bob has nothing to command");
    ann.give_bob_the_last().await;
    ann.post("team", json!({"ready": true})).await.ok();
    enemy.order("done").await.ok();
    let mail = post.next(MINUTE).await;
    assert_eq!(mail.to, ["bob@players.example"]);
    assert_eq!(node.api.join(&mail.link("seat").into()).await.seating["seat"], "attacker-2");
    assert_eq!(Vec::from_iter(post.drain(&node.api).await.into_iter().map(|mail| (mail.to, mail.subject))), []);
}

#[tokio::test]
async fn a_force_that_is_bought_before_the_opponent_joins_still_verifies() {
    let node = Node::fresh().await;
    let source =
        node.api.post("/api/v1/generate", json!({"seed": 1, "settings": {"size": "small"}})).await.ok()["source"]
            .take();
    let first = node.api.create(json!({"source": source, "nonce": "his"})).await;
    let early = first.order("done").await;
    let second = node.api.join(&first.seating["invite"]).await;
    second.order("resign").await.ok();
    assert_eq!(early.0, 200, "{early:?}");
    first.assert_verifies().await;
}
