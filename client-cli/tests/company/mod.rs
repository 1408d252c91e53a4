//! An umpire, a team, and what comes after their match, each at a terminal of his own.

use serde_json::Value;

use crate::home::Home;

#[tokio::test]
async fn an_umpire_rules_on_a_team_and_the_match_is_then_reported_and_branched() {
    let home = Home::with_dice(true).await;
    let at = async |who: &str, command: &str| {
        let said = home.at(who, command, "").await.unwrap_or_else(|why| panic!("{command}: {why}"));
        Vec::from_iter(said.split_whitespace()).join(" ")
    };
    let join = async |who: &str, link: &Value| at(who, &format!("join {}", link["invite"].as_str().unwrap())).await;
    let made = home.json(&format!("--server {} new the-ford --umpire --teams", home.address)).await;
    join("ann", &made["invites"][0]).await;
    join("gus", &made["invites"][1]).await;
    join("bob", &serde_json::from_str(&at("ann", "--json team invite Bob: archers").await).unwrap()).await;
    assert!(home.at("ann", "order place archers 12 3", "").await.unwrap_err().contains("commanded by Bob"));
    at("bob", "tell Go left").await;
    for captain in ["ann", "gus"] {
        at(captain, "order done").await;
    }
    home.run("umpire harm knights: a ditch").await;
    let truth = home.run("show").await;
    assert!(truth.contains("a ditch") && !truth.contains("Knights ."), "{truth}");
    assert!(at("ann", "record").await.contains("Go left") && !at("gus", "record").await.contains("Go left"));
    home.run("umpire declare English: it is late").await;

    let report = at("bob", "report --step 2 --note Bold --publish").await;
    let link = report.split(' ').find(|word| word.contains("/#report/")).unwrap();
    assert!(at("stranger", &format!("report {link}")).await.contains("Bold"));
    let step = home.run(&format!("replay {} 2 --as Normans", made["id"].as_str().unwrap())).await;
    let step = at("stranger", &format!("replay {}", step.split_whitespace().last().unwrap())).await;
    assert!(["What the Normans knew", "What was there", "step 2 of"].iter().all(|it| step.contains(it)), "{step}");
    let branch = at("gus", &format!("--json branch {} 2 --bot regular", made["id"].as_str().unwrap())).await;
    let branch: Value = serde_json::from_str(&branch).unwrap();
    assert_eq!((&branch["side"], branch["id"] == made["id"]), (&"English".into(), false));
}
