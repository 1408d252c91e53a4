//! Publishing a scenario from a terminal, and finding it from another.

use crate::home::Home;

#[tokio::test]
async fn a_file_is_published_found_downloaded_and_played() {
    let home = Home::with_dice(true).await;
    let server = format!("--server {}", home.address);
    home.run(&format!("{server} scenarios milestone-62 -o mine.toml")).await;
    assert!(home.try_run(&format!("{server} publish mine.toml")).await.unwrap_err().contains("not logged in"));
    home.at("config", &format!("{server} register Ann"), "pass word\n").await.unwrap();
    let entry = home.json("publish mine.toml --visibility private --fork-of milestone-62").await;
    let id = entry["id"].as_str().unwrap();
    let stranger = async |command: &str| home.at("other", &format!("{server} {command}"), "").await;
    assert!(stranger("library").await.unwrap().contains("No scenario in the library fits"));
    assert!(home.run("library --mine").await.contains("Only you can find it"));

    assert!(home.run("publish mine.toml --visibility public").await.contains("revision 1"));
    let found = stranger("library milestone ann --nation japanese --ruleset hundred-yards").await.unwrap();
    assert!(found.contains(id) && found.contains("Forked from"), "{found}");
    for (flag, is_spoiled) in [("", false), (" --spoilers", true)] {
        assert_eq!(stranger(&format!("scenarios {id}{flag}")).await.unwrap().contains("The Gurkhas can"), is_spoiled);
    }
    let invite = home.json(&format!("new {id}")).await["invite"].take();
    let look = stranger(&format!("join --look {}", invite.as_str().unwrap())).await.unwrap();
    assert!(look.split_whitespace().collect::<Vec<_>>().join(" ").contains("Your opponent wrote it"), "{look}");
    assert!(home.try_run(&format!("unpublish {id}@1")).await.unwrap_err().contains("cannot be deleted alone"));
    assert!(home.run(&format!("unpublish {id}")).await.contains("is deleted"));
    assert!(stranger(&format!("new {id}")).await.unwrap_err().contains("no such scenario"));
}
