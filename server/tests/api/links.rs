//! What becomes of the links to an account's seats, and of the devices that came by them.

use defilade_server::time::MINUTE;
use reqwest::Method;
use serde_json::{Value, json};

use crate::client::{Member, PASSWORD, Seat};
use crate::harness::{Database, Node, assert_said, run};
use crate::post_office::PostOffice;

/// All the ways into one finished match of Amy's.
struct Ways {
    amy: Member,
    hers: Seat,
    devices: [Seat; 2],
    links: [Value; 2],
}

async fn finished_match(node: &Node, post: &mut PostOffice) -> Ways {
    let amy = node.api.register("amy").await;
    amy.post("me", json!({"address": "amy@club.example", "password": PASSWORD})).await.ok();
    node.api.post("/api/v1/redeem", json!({"link": post.next(0).await.link("confirm")})).await.ok();
    let hers = amy.sit("matches", json!({"scenario": "the-farm"})).await;
    let his = node.api.join(&hers.seating["invite"]).await;
    let by_mail = node.api.join(&post.next(MINUTE).await.link("seat").into()).await;
    let linked = node.api.join(&by_mail.post("link", "").await.ok()["invite"]).await;
    his.order("resign").await.ok();
    let links = [post.next(MINUTE).await.link("seat").into(), hers.post("link", "").await.ok()["invite"].clone()];
    Ways { amy, hers, devices: [by_mail, linked], links }
}

async fn assert_closed(node: &Node, Ways { devices, links, .. }: &Ways) {
    for (device, link) in devices.iter().zip(links) {
        device.get("view").await.refused(401, "wrong-token", "revoked");
        node.api.try_join(link).await.refused(404, "unknown-invitation", "");
    }
}

#[tokio::test]
async fn a_new_password_or_a_deletion_closes_a_finished_match_to_every_link() {
    for how in ["change", "reset", "operator", "delete"] {
        let database = Database::sqlite();
        let mut post = PostOffice::beside(&database).await;
        let node = post.node(&database).await;
        let ways = finished_match(&node, &mut post).await;
        let mut socket = ways.devices[0].connect(0).await;
        match how {
            "change" => {
                drop(ways.amy.post("me", json!({"password": PASSWORD, "new_password": "another horse"})).await.ok())
            }
            "reset" => {
                node.api.post("/api/v1/forgot", json!({"address": "amy@club.example"})).await.ok();
                let link = post.next(0).await.link("reset").to_owned();
                node.api.post("/api/v1/redeem", json!({"link": link, "password": "another horse"})).await.ok();
            }
            "operator" => {
                let arguments = ["reset-password", "amy", "--database", &database.url];
                assert_said(run(database.folder.path(), &arguments).await, 0, "The password of amy");
                database.time.pass(0);
            }
            _ => drop(ways.amy.post("me/delete", json!({"password": PASSWORD})).await.ok()),
        }
        assert_eq!(socket.hear().await["code"], "wrong-token", "{how}");
        assert_closed(&node, &ways).await;
    }
}

#[tokio::test]
async fn a_new_password_forgets_a_seats_own_address_and_spares_the_guest_who_attached_it() {
    let database = Database::sqlite();
    let mut post = PostOffice::beside(&database).await;
    let node = post.node(&database).await;
    let Ways { amy, hers, .. } = finished_match(&node, &mut post).await;
    let guest = node.api.create(json!({"scenario": "the-farm"})).await;
    amy.post("me/matches", json!({"id": guest.id, "token": guest.token})).await.ok();
    post.subscribe(&hers, "intruder@elsewhere.example").await;
    amy.post("me", json!({"password": PASSWORD, "new_password": "another horse"})).await.ok();
    assert_eq!(hers.get("notices").await.ok()["text"], "Turn notices go to the account's address.");
    guest.get("view").await.ok();
}

#[tokio::test]
async fn a_device_can_give_a_seat_up_unless_it_is_the_last() {
    let node = Node::fresh().await;
    let leave = async |seat: &Seat| seat.try_call(Method::DELETE, "devices/current", "").await.unwrap();
    let first = node.api.create(json!({"scenario": "the-farm"})).await;
    let second = node.api.join(&first.post("link", "").await.ok()["invite"]).await;
    let mut socket = second.connect(0).await;
    leave(&second).await.ok();
    assert_eq!((socket.hear().await["code"].clone(), second.get("view").await.0), (json!("wrong-token"), 401));
    leave(&first).await.refused(403, "forbidden", "it would be lost");
}
