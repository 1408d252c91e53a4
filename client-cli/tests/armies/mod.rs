//! Pitched battles, and armies that outlast one.

use serde_json::Value;

use crate::home::Home;

async fn new_battle(home: &Home) {
    let settings = "--period conquest --points 500 --attacker normans --seed 7";
    home.run(&format!("--server {} new --pitched {settings} --side attacker --bot gentle", home.address)).await;
}

async fn basket(home: &Home) -> Value {
    home.json("show").await["board"]["basket"].take()
}

#[tokio::test]
async fn an_army_is_bought_kept_and_brought_to_another_battle() {
    let home = Home::with_dice(true).await;
    home.at("config", &format!("--server {} register Ann", home.address), "pass word\n").await.unwrap();
    new_battle(&home).await;
    let said = home.at("config", "play", "buy knights with general\nbuy spearmen of 20\nshop\n").await.unwrap();
    assert!(said.contains("276 of 500 points left."), "{said}");
    let bought = basket(&home).await;
    assert!(home.run("army save Host").await.contains("Host: Normans, 2 units, 224 of 500 points"));
    home.run("army export host.toml").await;
    assert!(home.try_run("army export host.toml").await.unwrap_err().contains("host.toml cannot be written"));
    home.run("order done").await;
    assert!(home.try_run("army save Late").await.unwrap_err().contains("You are not buying an army"));

    for army in ["host", "host.toml"] {
        new_battle(&home).await;
        home.run("order buy archers").await;
        home.run(&format!("army bring {army}")).await;
        assert_eq!(basket(&home).await, bought, "{army}");
    }
    assert!(home.run("army delete HOST").await.contains("You have no army."));
}

#[tokio::test]
async fn an_army_that_breaks_its_list_is_refused_with_its_lines() {
    let home = Home::with_dice(true).await;
    new_battle(&home).await;
    let file = format!("list = 'Normans'\npoints = 500\nunits = [{}]", "{ troops = 'Knights' },".repeat(4));
    std::fs::write(home.folder.path().join("horse.toml"), file).unwrap();
    let refusal = home.try_run("army bring horse.toml").await.unwrap_err();
    let refusal = Vec::from_iter(refusal.split_whitespace()).join(" ");
    for reason in ["horse.toml:3: It costs 520 points, which is 20 more than 500", "the Normans may have 2"] {
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert_eq!(basket(&home).await["left"], 500);
}
