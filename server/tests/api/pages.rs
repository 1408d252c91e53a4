//! The browser client's files, the manual, and the maps that are drawn outside a browser.

use defilade_rules::{bloody_ground, hundred_yards};
use reqwest::Response;
use serde_json::Value;

use crate::client::text;
use crate::harness::{Node, assert_said, run};

async fn fetch(node: &Node, path: &str) -> Response {
    node.api.http.get(format!("http://{}/{path}", node.api.address)).send().await.unwrap()
}

async fn page(node: &Node, path: &str) -> String {
    fetch(node, path).await.error_for_status().unwrap().text().await.unwrap()
}

/// The addresses of a page's scripts, styles and icons.
fn files_in(html: &str) -> Vec<&str> {
    html.split('"').filter(|value| value.contains("app-")).collect()
}

#[tokio::test]
async fn the_page_is_never_cached_and_the_files_that_it_names_by_hash_always_are() {
    let node = Node::fresh().await;
    assert_eq!(fetch(&node, "").await.headers()["cache-control"], "no-store");
    let (html, manifest) = (page(&node, "").await, page(&node, "manifest.webmanifest").await);
    let manifest: Value = serde_json::from_str(&manifest).unwrap();
    let icons = manifest["icons"].as_array().unwrap().iter().map(|icon| text(&icon["src"]));
    let files = Vec::from_iter(files_in(&html).into_iter().chain(icons));
    assert!(files.len() > 4 && !html.contains("\"app/"), "{html}");
    for file in files {
        let response = fetch(&node, file).await.error_for_status().unwrap();
        assert!(response.headers()["cache-control"].to_str().unwrap().contains("immutable"), "{file}");
    }
    let folder = files_in(&html)[0].split('/').next().unwrap();
    for (path, status) in [("app-0123/main.js".into(), 200), (format!("{folder}/absent.js"), 404)] {
        let response = fetch(&node, &path).await;
        assert_eq!(
            (response.status().as_u16(), &response.headers()["cache-control"]),
            (status, &"no-store".parse().unwrap())
        );
    }
}

#[tokio::test]
async fn the_manual_is_served_in_the_sites_frame_with_its_pictures_and_a_search() {
    let node = Node::fresh().await;
    let rules = page(&node, "manual/hundred-yards").await;
    assert!(rules.contains(r#"<h3 id="enfilade">"#) && rules.contains(r##"href="../#games""##), "{rules}");
    for file in files_in(&rules) {
        page(&node, file.strip_prefix("../").unwrap()).await;
    }
    assert!(page(&node, "manual").await.contains(r#"href="first-game""#));
    assert!(page(&node, "manual/?q=enfilade").await.contains(r#"href="hundred-yards#enfilade""#));
    assert_eq!(fetch(&node, "manual/diagrams/moves.svg").await.headers()["content-type"], "image/svg+xml");
    for absent in
        ["manual/absent", "manual/Cargo.toml", "manual/..%2FREADME", "manual/..%2Fclient-web%2Fapp%2Ficon.svg"]
    {
        assert_eq!(fetch(&node, absent).await.status(), 404, "{absent}");
    }
}

#[tokio::test]
async fn a_scenario_on_offer_is_sent_again_only_to_one_who_holds_another() {
    let node = Node::fresh().await;
    let tag = fetch(&node, "api/v1/scenarios/the-farm").await.headers()["etag"].clone();
    for (id, status) in [("the-farm", 304), ("the-ford", 200)] {
        let request = node.api.http.get(format!("http://{}/api/v1/scenarios/{id}", node.api.address));
        assert_eq!(request.header("if-none-match", &tag).send().await.unwrap().status(), status);
    }
}

async fn drawn(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.toml"), source).unwrap();
    assert_said(run(folder.path(), &["check", "mine.toml", "--map", "map.svg"]).await, 0, "has no faults");
    std::fs::read_to_string(folder.path().join("map.svg")).unwrap()
}

fn texts_in(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    assert!(document.descendants().all(|node| !node.has_tag_name("script")));
    let texts =
        document.descendants().filter(|node| node.is_text() && node.ancestors().any(|it| it.has_tag_name("text")));
    texts.filter_map(|node| Some(node.text()?.to_owned())).collect()
}

const MARKUP: &str = "<script>1</script> & ]]>";

#[tokio::test]
async fn a_drawn_map_names_its_hexes_and_units_and_keeps_an_authors_words_as_words() {
    let texts =
        texts_in(&drawn(&hundred_yards::shipped("saar-bridges").replace("The Bridges over the Saar", MARKUP)).await);
    assert!([MARKUP, "A1", "K14", "S5"].iter().all(|due| texts.iter().any(|text| text == due)), "{texts:?}");

    drawn(&hundred_yards::shipped("saar-bridges").replace("The Bridges over the Saar", "No XML has \u{ffff}")).await;
    let ford = bloody_ground::SCENARIOS[0].replace("The Ford", MARKUP).replace("\"the ford\"", &format!("{MARKUP:?}"));
    assert!(texts_in(&drawn(&ford).await).iter().filter(|text| text.contains(MARKUP)).count() >= 2);
}

#[tokio::test]
async fn every_built_in_scenario_is_drawn() {
    for source in hundred_yards::SCENARIOS.iter().chain(&bloody_ground::SCENARIOS) {
        let svg = drawn(source).await;
        assert!(texts_in(&svg).len() > 8 && !svg.contains("NaN") && !svg.contains("undefined"));
    }
}
