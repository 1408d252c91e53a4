//! The client across releases, and against a server in trouble.

use std::fs;

use serde_json::Value;
use sqlx::{Connection, SqliteConnection};

use crate::home::Home;

#[tokio::test]
async fn each_releases_seats_notes_login_and_passes_still_open() {
    let releases =
        Vec::from_iter(fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../server/tests/released")).unwrap());
    assert!(!releases.is_empty());
    for release in releases {
        let (release, mut home) = (release.unwrap().path(), Home::new().await);
        home.stop_server().await;
        fs::copy(release.join("club.sqlite"), home.folder.path().join("test.db")).unwrap();
        home.start_server().await;
        let seats = home.folder.path().join("config/seats");
        fs::create_dir_all(&seats).unwrap();
        for file in fs::read_dir(release.join("client/seats")).unwrap().map(Result::unwrap) {
            let text = fs::read_to_string(file.path()).unwrap();
            let Ok(stored) = serde_json::from_str::<Value>(&text) else { continue };
            let (was, is) = (stored["server"].as_str().unwrap(), format!("http://{}", home.address));
            fs::write(seats.join(file.file_name()), text.replace(was, &is)).unwrap();
        }
        assert!(home.at("config", "play", "look g8\n").await.unwrap().contains("Their ambush?"));
        assert!(home.run("tournament add Di").await.contains("Di has checked in"));
        assert_eq!(home.json("account").await["name"], "Cleo");
    }
}

#[tokio::test]
async fn an_order_that_cannot_be_stored_says_why_and_goes_through_once_it_can() {
    let home = Home::new().await;
    home.saar().await;
    let mut americans = home.terminal("play --side americans");
    americans.read_to("Your activation").await;
    let url = format!("sqlite://{}/test.db", home.folder.path().display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON match_rows BEGIN SELECT RAISE(FAIL, 'no'); END";
    sqlx::raw_sql(refuse).execute(&mut database).await.unwrap();
    americans.type_in("move s5 g6").await.read_to("The server's database failed").await;
    sqlx::raw_sql("DROP TRIGGER refuse").execute(&mut database).await.unwrap();
    americans.read_to("Connected again").await;
    assert_eq!(home.json("show --side americans").await["board"]["draft"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn it_gives_its_version_and_completions() {
    let home = Home::new().await;
    assert!(home.run("--version").await.contains(env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(home.run(&format!("completions {shell}")).await.contains("open-spectating"));
    }
}
