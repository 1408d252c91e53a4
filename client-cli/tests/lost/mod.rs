//! Answers that are lost, and a line that falls silent.

#[path = "../../../server/tests/api/relay.rs"]
mod relay;

use std::sync::atomic::Ordering::SeqCst;

use self::relay::Relay;
use crate::home::Home;

#[tokio::test]
async fn a_lost_answer_costs_no_seat_account_or_pass_even_if_the_command_is_stopped() {
    let home = Home::new().await;
    let relay = Relay::to(home.address).await;
    let lossy = async |computer: &str, words: &str| {
        relay.to_lose.store(1, SeqCst);
        let said = home.at(computer, &format!("--json --server {} {words}", relay.address), "correct horse\n").await;
        assert_eq!(relay.to_lose.load(SeqCst), 0);
        serde_json::from_str::<serde_json::Value>(&said.unwrap()).unwrap()
    };
    let created = lossy("host", "new the-farm").await;
    assert_eq!(lossy("ann", "register Ann").await["name"], "Ann");
    assert_eq!(lossy("ann", "tournament new Spring Open").await["name"], "Spring Open");
    assert_eq!(home.json(&format!("--server {} tournament list", home.address)).await.as_array().unwrap().len(), 1);

    let join = format!("--server {} join {}", relay.address, created["invite"].as_str().unwrap());
    relay.to_lose.store(100, SeqCst);
    let mut stopped = home.command(&join).spawn().unwrap();
    while relay.to_lose.load(SeqCst) == 100 {
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
    }
    stopped.kill().await.unwrap();
    relay.to_lose.store(0, SeqCst);
    assert!(home.run(&join).await.contains("You command the Germans"));
    assert_eq!(home.json("devices").await.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_line_that_falls_silent_is_noticed_and_made_again() {
    let home = Home::new().await;
    let relay = Relay::to(home.address).await;
    let created = home.json(&format!("--server {} new the-farm", relay.address)).await;
    let mut terminal = home.terminal("play");
    terminal.read_to("Every unit has a place").await;
    relay.fall_silent();
    home.at("guest", &format!("join {}", created["invite"].as_str().unwrap()), "").await.unwrap();
    terminal.read_to("Germans have taken their seat").await;
}
