//! A socket that asks for patches knows all that one with whole views does.

use std::collections::BTreeSet;

use defilade_protocol::socket::{Answer, Frame};
use serde_json::{Value, json};

use crate::client::{Seat, Socket, play_for, text};
use crate::harness::Node;

async fn with_patches(seat: &Seat) -> Socket {
    let mut socket = seat.dial().await;
    assert_eq!(socket.ask(json!({"type": "hello", "token": seat.token, "patches": true})).await["type"], "update");
    socket
}

#[tokio::test]
async fn patched_views_are_the_whole_views_in_both_games() {
    let (node, mut edits) = (Node::fresh().await, BTreeSet::new());
    for scenario in ["first-contact", "the-ford"] {
        let seats = node.api.seat_both(scenario).await;
        let mut pairs = Vec::new();
        for seat in [&seats[0], &seats[1], &seats[0].with_token(None)] {
            pairs.push((seat.connect(0).await, with_patches(seat).await));
        }
        for round in 0..60 {
            match round {
                10 | 12 => drop(seats[0].propose("draw", round == 10).await.ok()),
                // It starts from a view of its own, and must not be sent the others' patch blindly.
                11 => pairs.push((seats[0].connect(0).await, with_patches(&seats[0]).await)),
                59 => drop(seats[0].order("resign").await),
                _ => play_for(2, &seats, round).await,
            }
            for (whole, patched) in &mut pairs {
                let (whole, patched) = (whole.sync().await, patched.sync().await);
                assert_eq!((&whole.view, &whole.entries), (&patched.view, &patched.entries));
            }
        }
        for raw in pairs.iter().flat_map(|(_, patched)| &patched.heard[1..]) {
            let (typed, frame): (Frame, Value) =
                (serde_json::from_str(raw).unwrap(), serde_json::from_str(raw).unwrap());
            assert!(matches!(typed.answer, Answer::Patch { .. } | Answer::View { .. }), "{raw}");
            for edit in frame["patch"].as_array().into_iter().flatten() {
                edits.insert(format!(
                    "{} {}",
                    text(&edit["op"]),
                    text(&edit["path"]).trim_end_matches(char::is_numeric)
                ));
            }
        }
    }
    for edit in ["add /offers", "remove /offers", "replace /board/units/", "add /board/draft/", "add /result"] {
        assert!(edits.contains(edit), "{edit} is not among {edits:?}");
    }
    assert!(edits.iter().any(|edit| edit.starts_with("remove /board/")), "{edits:?}");
}

#[tokio::test]
async fn a_lean_socket_knows_all_but_the_warnings_and_the_store_gives_the_feed_that_was_sent() {
    let (node, mut warned, mut edits) = (Node::fresh().await, 0, BTreeSet::new());
    for scenario in ["mill-road", "the-ford"] {
        let seats = node.api.seat_both(scenario).await;
        let mut readers = Vec::new();
        for seat in [seats[0].clone(), seats[1].clone(), seats[0].with_token(None)] {
            let mut lean = seat.dial().await;
            assert_eq!(lean.ask(json!({"type": "hello", "token": seat.token, "lean": true})).await["type"], "update");
            readers.push((seat.connect(0).await, lean, seat));
        }
        for round in 0..60 {
            play_for(4, &seats, round).await;
            for (whole, lean, _) in &mut readers {
                let (mut view, ping) = (whole.sync().await.view.clone(), json!({"type": "ping"}));
                if let Some(warnings) = view.pointer_mut("/prompt/warnings") {
                    warned += warnings.as_array().unwrap().len();
                    let asked = lean.ask(json!({"type": "warnings"})).await;
                    assert_eq!(asked["warnings"], std::mem::replace(warnings, json!([])));
                }
                lean.ask(ping).await;
                assert_eq!((&view, &whole.entries), (&lean.view, &lean.entries));
            }
        }
        for (whole, lean, seat) in &readers {
            assert!(whole.deflated == 0 && lean.deflated > 0);
            assert_eq!(seat.connect(0).await.entries, whole.entries);
            assert_eq!(seat.connect(7).await.entries, whole.entries[7..]);
            for raw in &lean.heard {
                let (typed, frame): (Frame, Value) =
                    (serde_json::from_str(raw).unwrap(), serde_json::from_str(raw).unwrap());
                assert_eq!(matches!(typed.answer, Answer::Patch { .. }), frame["type"] == "patch");
                let named =
                    |edit: &Value| format!("{} {}", text(&edit[0]), text(&edit[1]).replace(char::is_numeric, ""));
                edits.extend(frame["patch"].as_array().into_iter().flatten().map(named));
            }
        }
    }
    assert!(warned > 0);
    for edit in ["add /board/units//hex", "add /board/contacts//hex", "add /board/contacts/", "remove /board/contacts/"]
    {
        assert!(edits.contains(edit), "{edit} is not among {edits:?}");
    }
}

#[tokio::test]
async fn a_change_is_answered_with_done_after_its_patch_and_so_is_a_repeat() {
    let node = Node::fresh().await;
    let [americans, _] = node.api.saar().await;
    let (mut socket, mut order) = (with_patches(&americans).await, americans.submission("move s5 g6").await);
    order["type"] = "orders".into();
    for id in [2, 3] {
        assert_eq!(socket.ask(order.clone()).await, json!({"id": id, "type": "done"}));
        assert_eq!(socket.view, americans.view().await);
    }
    assert_eq!(socket.view["board"]["draft"].as_array().unwrap().len(), 1);
    assert_eq!(socket.try_order("move s5 a1").await["type"], "error");
}
