//! The generated description of the API.

use serde_json::Value;

use crate::harness::Node;

fn references<'a>(json: &'a Value, found: &mut Vec<&'a str>) {
    match json {
        Value::Array(items) => items.iter().for_each(|item| references(item, found)),
        Value::Object(fields) => {
            found.extend(fields.get("$ref").and_then(Value::as_str));
            fields.values().for_each(|item| references(item, found));
        }
        _ => {}
    }
}

#[tokio::test]
async fn the_document_is_whole_and_the_manual_has_each_of_its_routes() {
    let node = Node::fresh().await;
    let document = node.api.get("/api/v1/openapi.json").await.ok();
    let mut found = Vec::new();
    references(&document, &mut found);
    assert!(found.len() > 100);
    for reference in found {
        assert!(document.pointer(&reference[1..]).is_some(), "{reference} leads nowhere");
    }
    let manual = include_str!("../../../docs/protocol.md");
    for (path, methods) in document["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let route = format!("`{} {}`", method.to_uppercase(), path.replace("/api/v1/matches/{id}", "…"));
            assert!(manual.contains(&route), "docs/protocol.md lacks {route}");
        }
    }
}

#[tokio::test]
async fn a_number_is_documented_with_the_range_that_is_taken() {
    let node = Node::fresh().await;
    let document = node.api.get("/api/v1/openapi.json").await.ok();
    let parameters = document["paths"]["/api/v1/matches/{id}/playback"]["get"]["parameters"].as_array().unwrap();
    assert_eq!(parameters.iter().find(|parameter| parameter["name"] == "skip").unwrap()["schema"]["format"], "uint32");
    let [seat, _] = node.api.saar().await;
    seat.get(&format!("playback?skip={}", u32::MAX)).await.ok();
    seat.get(&format!("playback?skip={}", 1_u64 << 32)).await.refused(400, "malformed", "skip");
}
