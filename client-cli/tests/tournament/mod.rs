//! A tournament, run and played from terminals.

use crate::home::Home;

#[tokio::test]
async fn an_organiser_and_his_players_need_nothing_but_the_terminal() {
    let home = Home::new().await;
    let at = async |computer: &str, words: &str| {
        home.at(computer, &format!("--server {} tournament {words}", home.address), "").await
    };
    let says = async |computer: &str, words: &str, due: &str| {
        let said = at(computer, words).await.unwrap_or_else(|refusal| refusal);
        assert!(Vec::from_iter(said.split_whitespace()).join(" ").contains(due), "{words}: {said}");
        said
    };
    says("desk", "new Spring Open --rounds 2 --sides bid --scenarios first-contact,the-ford", "You have its desk")
        .await;
    std::fs::write(home.folder.path().join("roster.csv"), b"No;Name\r\n1;Zo\xeb Smith\r\n2;Bob Smith\r\n3;Cy\r\n")
        .unwrap();
    says("desk", "roster roster.csv", "adds 3 names from Zoë Smith to Cy").await;
    says("desk", "start", "needs two players").await;
    says("config", "join zoë smith", "You are checked in").await;
    says("bob", "join Bob Smith", "You are checked in").await;
    says("desk", "check-in smith", "could be Zoë Smith or Bob Smith").await;
    says("desk", "check-in cy", "Cy has checked in").await;
    says("desk", "add Di", "Di has checked in").await;
    says("bob", "start", "Only the organiser").await;
    says("desk", "pair", "1 Zoë Smith Cy on cardboard 2 Di Bob Smith on cardboard").await;
    says("desk", "exchange bob cy", "1 Zoë Smith Bob Smith 2 Di Cy on cardboard").await;
    says("desk", "cardboard 2", "on cardboard").await;
    says("desk", "start", "Round 1 has started").await;
    says("config", "bid -2", "you have bid -2").await;

    let mut zoe = home.terminal("tournament play");
    zoe.read_to("Bob Smith has yet to").await;
    says("bob", "play", "defilade tournament bid POINTS").await;
    says("bob", "bid 3", "you play the Americans against Zoë Smith").await;
    assert!(zoe.read_to("The round has").await.contains("gives up 3"));
    says("desk", "pause", "Play is paused").await;
    zoe.read_to("The organiser has paused play").await;
    says("desk", "extend 5 --table 1", "Table 1 has 5 minutes more").await;
    says("desk", "resume", "resumed").await;

    let printed = says("desk", "reseat bob", "revoked the pass").await;
    says("bob", "seat", "revoked").await;
    let link = printed.lines().find(|line| line.contains("/pass#")).unwrap();
    assert!(home.at("spare", &format!("join {link}"), "").await.unwrap().contains("you play the Americans"));
    says("spare", "seat", "You command the Americans").await;
    home.at("spare", "order resign", "").await.unwrap();
    zoe.read_to("For your next game").await;

    says("desk", "result 2 draw", "a draw, says the organiser").await;
    says("desk", "result 2 cy --resigned", "to \"Cy wins by 100\"").await;
    says("desk", "forfeit 2 di", "to \"Cy wins by forfeit\"").await;
    says("desk", "finish", "add --early").await;
    says("desk", "finish --early", "The tournament is over").await;
    let id = home.json("tournament").await["id"].clone();
    says("stranger", &format!("show -t {:.6}", id.as_str().unwrap()), "Zoë Smith 1 1-0-0 0-1").await;
    says("desk", "log", "Bob Smith bid 3 and attacks").await;
    for (file, start) in [("a.csv", "\u{feff}\"Rank\""), ("a.json", "{\"tournament\""), ("a.zip", "PK")] {
        says("desk", &format!("export {file}"), "Saved").await;
        assert!(std::fs::read(home.folder.path().join(file)).unwrap().starts_with(start.as_bytes()), "{file}");
    }
}
