//! Files, names and passwords, as people really bring them.

use defilade_rules::hundred_yards::shipped;
use serde_json::{Value, json};

use crate::client::PASSWORD;
use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(a_name_that_looks_like_another_is_refused_and_older_ones_keep_working);

#[tokio::test]
async fn a_scenarios_bytes_are_checked_however_it_was_saved() {
    let node = Node::fresh().await;
    let check = async |bytes: Vec<u8>| -> Value {
        let response = node.api.http.post(format!("http://{}/api/v1/check", node.api.address)).body(bytes).send();
        response.await.unwrap().error_for_status().unwrap().json().await.unwrap()
    };
    for (place, encoding) in [
        ("près de Sarreguemines, à côté du château", encoding_rs::WINDOWS_1252),
        ("Le Château", encoding_rs::WINDOWS_1252),
        ("near Łódź, się zbliża wróg i żołnierze", encoding_rs::WINDOWS_1250),
        ("у моста через реку, недалеко от города", encoding_rs::WINDOWS_1251),
        ("川の橋のそばにある町", encoding_rs::SHIFT_JIS),
        ("près de Łódź 🙂", encoding_rs::UTF_8),
    ] {
        let source = shipped("saar-bridges").replace("Lorraine", place);
        let utf16 = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [encoding.encode(&source).0.into(), utf16] {
            assert_eq!(check(bytes).await, json!({"faults": [], "source": source}), "{place}");
        }
    }
    assert_eq!(check("id = 'x'\n= =".into()).await["faults"][0]["line"], 2);
}

async fn a_name_that_looks_like_another_is_refused_and_older_ones_keep_working(database: Database) {
    let node = Node::on(&database, None).await;
    for name in ["Ann", "Bob"] {
        node.api.register(name).await;
    }
    node.stop().await;
    // As an older version let them be.
    database.tamper("UPDATE accounts SET name = '\u{410}nn', name_key = '\u{430}nn' WHERE name = 'Bob'").await;
    database.tamper("UPDATE accounts SET likeness = NULL, lower_likeness = NULL").await;
    let node = Node::on(&database, None).await;
    let register =
        async |name: &str| node.api.post("/api/v1/accounts", json!({"name": name, "password": PASSWORD})).await;
    register("\u{391}nn").await.refused(409, "name-taken", "looks too like");
    register("Ann\u{34f}").await.refused(400, "malformed", "invisible");
    register("Anne").await.ok();
    for name in ["Ann", "\u{410}nn"] {
        assert_eq!(node.api.try_log_in(name, PASSWORD).await.ok()["name"], name);
    }

    let desk = node.api.desk(json!({})).await;
    desk.admit("Ann").await;
    for name in ["\u{410}nn", "Ann\u{fe0f}", "A\u{200d}nn"] {
        desk.outsider().post("/enter", json!({"name": name})).await.refused(409, "name-taken", "looks too like Ann");
    }
    desk.outsider().post("/enter", json!({"name": "bo@club.example"})).await.refused(400, "malformed", "mail address");
    let found = async |name: &str| node.api.post("/api/v1/tournaments", json!({"name": name})).await;
    found("\u{3164}").await.refused(400, "malformed", "needs a letter");
    found("Spring \u{41e}pen").await.refused(409, "name-taken", "Spring Open");
    found("Spring Open").await.ok();
}

#[tokio::test]
async fn a_common_password_is_refused() {
    let node = Node::fresh().await;
    let ann = node.api.register("Wilhelmina").await;
    for password in
        ["password", "12345678", "Password1", "qwertyuiop", "aaaaaaaaaaaa", "iloveyou", "defilade", "wilhelmina"]
    {
        let change = json!({"password": PASSWORD, "new_password": password});
        ann.post("me", change).await.refused(400, "malformed", "too common");
    }
    node.api.post("/api/v1/accounts", json!({"name": "Bob", "password": "password"})).await.refused(
        400,
        "malformed",
        "common",
    );
}
