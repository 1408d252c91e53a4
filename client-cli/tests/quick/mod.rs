//! Quick missions, bids for the sides, and buying a force.

use serde_json::Value;

use crate::home::Home;

/// Starts a small quick mission with more arguments, and gives the seat.
pub async fn new(home: &Home, more: &str) -> Value {
    home.json(&format!("--server {} new --quick --size small --seed 7 {more}", home.address)).await
}

fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[tokio::test]
async fn a_force_is_bought_line_by_line_and_only_what_was_bought_is_set_up() {
    let home = Home::with_dice(true).await;
    new(&home, "--side defender --bot gentle").await;
    let points = home.json("show").await["board"]["basket"]["left"].as_u64().unwrap();
    let shown = home.run("show").await;
    assert!(shown.contains(&format!("Your basket: empty\n{points} of {points} points left.")), "{shown}");

    let id = shown.split_once("`buy ").unwrap().1.split_once('`').unwrap().0;
    let said = home.at("config", "play", &format!("buy {id}\nshop\n")).await.unwrap();
    let left = home.json("show").await["board"]["basket"]["left"].as_u64().unwrap();
    assert!(left < points && said.contains(&format!("{left} of {points} points left.")), "{said}");
    assert!(said.contains("Your basket: 1 × "), "{said}");
    assert_eq!(said.matches("points to spend on these").count(), 4, "both sides' in the briefing, then his twice");

    home.run("order done").await;
    let shown = home.run("show").await;
    assert!(on_one_line(&shown).contains("where you may set up") && !shown.contains("Your basket"), "{shown}");
}

#[tokio::test]
async fn a_seed_gives_the_same_mission_and_a_wrong_setting_is_told_its_values() {
    let home = Home::new().await;
    let mut looks = Vec::new();
    for _ in 0..2 {
        let created = new(&home, "--year 1944 --mission clear").await;
        looks.push(home.run(&format!("join --look {}", created["invite"].as_str().unwrap())).await);
    }
    assert_eq!(looks[0], looks[1]);
    assert!(looks[0].contains("1944"), "{}", looks[0]);
    let refusal = home.try_run(&format!("--server {} new --quick --size vast", home.address)).await.unwrap_err();
    assert!(on_one_line(&refusal).contains("small, medium, large"), "{refusal}");
    assert!(home.try_run("new --size small").await.unwrap_err().contains("--quick"));
}

#[tokio::test]
async fn the_creator_of_a_bid_waits_and_follows_into_the_match_that_is_played() {
    let home = Home::with_dice(true).await;
    let created = new(&home, "--bid 3").await;
    let invite = created["invite"].as_str().unwrap();
    let mut creator = home.terminal("play");
    creator.read_to("Your bid is sealed.").await;

    let look = home.at("guest", &format!("join --look {invite}"), "").await.unwrap();
    assert!(on_one_line(&look).contains("join with --bid POINTS"), "{look}");
    let joined = home.at("guest", &format!("--json join --bid 5 {invite}"), "").await.unwrap();
    let joined: Value = serde_json::from_str(&joined).unwrap();
    assert_eq!(joined["role"], "attacker");
    assert!(creator.read_to("Your basket: empty").await.contains("The bids are opened."));
    let view = home.json("show").await;
    assert_eq!((&view["id"], &view["role"]), (&joined["id"], &"defender".into()));
}

#[tokio::test]
async fn a_side_reads_its_own_briefing_and_not_the_other() {
    let home = Home::new().await;
    let offered = home.json(&format!("--server {} scenarios first-contact", home.address)).await;
    let briefed = [("attacker", "Go by the orchard."), ("defender", "Wait in the barn.")]
        .into_iter()
        .fold(offered["source"].as_str().unwrap().to_owned(), |file, (side, words)| {
            file.replace(&format!("[{side}]\n"), &format!("[{side}]\nbriefing = {words:?}\n"))
        });
    std::fs::write(home.folder.path().join("own.toml"), briefed).unwrap();
    home.run(&format!("--server {} new own.toml", home.address)).await;
    let said = home.at("config", "play", "briefing\n").await.unwrap();
    assert!(said.contains("For the Americans\nGo by the orchard.") && !said.contains("the barn"), "{said}");
}
