//! A match's task is only a cache: with two servers on one PostgreSQL, the database arbitrates.

use crate::harness::{Database, Node};

#[tokio::test]
async fn a_node_that_has_fallen_behind_catches_up_before_it_answers_refuses_or_commits() {
    let Some(database) = Database::postgres().await else { return };
    let (here, there) = (Node::on(&database, None).await, Node::on(&database, None).await);
    let [americans, germans] = here.api.seat_both("saar-bridges").await;
    let germans = germans.through(&there.api);
    let mut window = germans.connect(0).await;

    let late = germans.submission("place p4 h8; place p3 h1; done").await;
    americans.order("done").await.ok();
    assert_eq!(germans.post("orders", late).await.ok()["board"]["turn"], 1);
    assert_eq!(americans.view().await["board"]["call"], "activation");

    americans.order("move s5 g6; done").await.ok();
    let not_yet_its_call = germans.through(&here.api).submission("pass").await;
    germans.post("orders", not_yet_its_call).await.ok();
    let last = window.sync().await.view["seq"].as_u64().unwrap();
    assert_eq!(window.seqs(), Vec::from_iter(1..=last));
}
