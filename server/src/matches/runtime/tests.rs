//! What cannot be seen from outside: when a match is in memory, and what a socket that never reads is left with.

use std::collections::HashSet;
use std::time::Duration;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Chat, NewMatch, Seating, Submission};
use futures_util::future::try_join_all;

use super::*;
use crate::auth::keys::Attempt;
use crate::matches::requests::KEYS_IN_MEMORY;
use crate::matches::{Key, Payload, SeatRequest, UpdateMode};

async fn with_a_match() -> (Arc<Matches>, Seating, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
    let config = MatchConfig { public_url: "http://club.example".parse().unwrap(), loaded_dice: None };
    let matches = Matches::new(
        store,
        Catalogue::built_in(),
        config,
        Arc::default(),
        crate::limits::Quotas::USUAL,
        Tasks::default(),
    );
    let seating =
        matches.create(NewMatch::new("first-contact"), Attempt::default(), None, None, String::new()).await.unwrap();
    (matches, seating, folder)
}

async fn let_an_hour_pass() {
    tokio::time::pause();
    tokio::time::sleep(Duration::from_secs(3600)).await;
    tokio::time::resume();
}

#[tokio::test]
async fn a_match_stays_in_memory_only_while_it_is_used_or_followed() {
    let (matches, Seating { id, .. }, _folder) = with_a_match().await;
    matches.ask(Uuid::nil(), None, Ask::View {}, UpdateMode::Views).await.unwrap_err();
    let before = matches.ask(id, None, Ask::View {}, UpdateMode::Views).await.unwrap();
    assert_eq!(Vec::from_iter(matches.live().keys().copied()), [id]);

    let (_, feed) = matches.follow(id, None, (None, 0), UpdateMode::Views).await.unwrap();
    let_an_hour_pass().await;
    assert_eq!(matches.live().len(), 1);
    drop(feed);
    let_an_hour_pass().await;
    assert!(matches.live().is_empty());
    assert_eq!(matches.ask(id, None, Ask::View {}, UpdateMode::Views).await.unwrap(), before);
}

#[tokio::test]
async fn a_long_match_loads_from_the_state_that_this_build_saved_while_it_was_idle() {
    let (matches, Seating { id, token, .. }, folder) = with_a_match().await;
    let place = |prompt| Ask::Orders(Submission::new(Some(prompt), "place s1 a1"));
    let (first, ask) =
        (place(1), async |ask| matches.ask(id, Some(Key::Seat(token.clone())), ask, UpdateMode::Views).await);
    ask(first.clone()).await.unwrap();
    for prompt in 2..=40 {
        ask(place(prompt)).await.unwrap();
    }
    let before = ask(Ask::View {}).await.unwrap();
    // More time would run out the wait for a connection to save it by.
    tokio::time::pause();
    tokio::time::advance(published::IDLE + Duration::from_millis(5)).await;
    tokio::time::resume();
    while matches.store.saved_state(id, u32::MAX, &saved::THIS_BUILD).await.unwrap().is_none() {
        tokio::task::yield_now().await;
    }
    assert_eq!(matches.store.saved_state(id, u32::MAX, "another build").await.unwrap(), None);
    assert_eq!(matches.store.saved_state(id, 40, &saved::THIS_BUILD).await.unwrap(), None);
    let_an_hour_pass().await;
    assert!(matches.live().is_empty());

    let database = sqlx::SqlitePool::connect(&format!("sqlite://{}/test.db", folder.path().display())).await.unwrap();
    sqlx::query("UPDATE match_rows SET body = 'unread'").execute(&database).await.unwrap();
    assert_eq!(ask(Ask::View {}).await.unwrap(), before);
    assert_eq!(ask(first).await.unwrap(), before, "a key is still applied once");
    assert_ne!(ask(place(41)).await.unwrap(), before);
}

#[tokio::test]
async fn an_old_match_holds_no_more_keys_than_a_young_one() {
    let (matches, Seating { id, token, .. }, _folder) = with_a_match().await;
    let size = async || matches.visit(id, |game| Ok((crate::to_json(&game.requests).len(), None))).await.unwrap();
    let mut sizes = Vec::new();
    for prompt in 1..=KEYS_IN_MEMORY as u64 + 50 {
        let place = Ask::Orders(Submission::new(Some(prompt), "place s1 a1"));
        matches.ask(id, Some(Key::Seat(token.clone())), place, UpdateMode::Lean).await.unwrap();
        sizes.push(size().await);
    }
    let (young, old) = sizes.split_at(KEYS_IN_MEMORY);
    assert!(young.is_sorted_by(|earlier, later| earlier < later));
    assert!(old.iter().all(|size| Some(size) == young.last()), "{old:?}");
}

#[tokio::test]
async fn a_thousand_spectators_share_one_reading_of_the_feed_and_one_frame() {
    let (matches, _, _folder) = with_a_match().await;
    let mut request = NewMatch::new("first-contact");
    request.clock = Some("10m".into());
    let Seating { id, token, invite, .. } =
        matches.create(request, Attempt::default(), None, None, String::new()).await.unwrap();
    matches.join(invite.unwrap(), SeatRequest::default(), None).await.unwrap();
    let public = matches.snapshot(id, crate::seat_id::Viewer::Public).await.unwrap();
    let feeds = try_join_all((0..1_000).map(|_| matches.feed(id, &public))).await.unwrap();
    assert!(feeds.iter().all(|feed| Arc::ptr_eq(feed, &feeds[0])));

    // Each finds the clocks a little further on.
    let mut crowd = Vec::new();
    for _ in 0..1_000 {
        matches.time.pass(1);
        crowd.push(matches.follow(id, None, (None, public.seq()), UpdateMode::Lean).await.unwrap());
    }
    let chat = Ask::Chat(Chat::new("Good evening, everyone."));
    matches.ask(id, Some(Key::Seat(token)), chat, UpdateMode::Lean).await.unwrap();
    let mut addresses = HashSet::new();
    let mut sent = Vec::new();
    for (_, mut frames) in crowd {
        let news = frames.news.recv().await.unwrap().unwrap();
        let Ok(Payload::Deflated(frame)) = frames.frame_of(&news).await else { panic!() };
        addresses.insert(frame.as_ptr());
        sent.push(frame);
    }
    assert_eq!((sent.len(), addresses.len()), (1_000, 1));
}

#[tokio::test]
async fn no_read_waits_for_the_task_and_nor_does_the_refusal_of_someone_with_no_seat() {
    let (matches, Seating { id, token, .. }, _folder) = with_a_match().await;
    matches.catch_up(id).await.unwrap();
    let (release, held) = oneshot::channel::<()>();
    let busy = matches.send(id, |_| Box::pin(async { Ok(held.await.is_ok()) }));
    let read = async {
        for key in [None, Some(Key::Seat(token))] {
            matches.ask(id, key.clone(), Ask::View {}, UpdateMode::Views).await.unwrap();
            matches.follow(id, key, (None, 0), UpdateMode::Views).await.unwrap();
        }
        let order = Ask::Orders(Submission::new(Some(1), "done"));
        assert_eq!(matches.ask(id, None, order, UpdateMode::Views).await.unwrap_err().code, ErrorCode::WrongToken);
        release.send(()).unwrap();
    };
    let both = tokio::time::timeout(Duration::from_secs(60), futures_util::future::join(busy, read));
    assert_eq!(both.await.expect("a read waited for the task"), (Ok(true), ()));
}

#[tokio::test]
async fn a_callers_first_answer_is_held_though_someone_else_has_kept_the_match_in_memory() {
    let (matches, Seating { id, token, .. }, _folder) = with_a_match().await;
    let _player = matches.follow(id, Some(Key::Seat(token)), (None, 0), UpdateMode::Views).await.unwrap();
    tokio::time::pause();
    let is_held = async |caller| {
        let start = tokio::time::Instant::now();
        matches.hold(id, Some(caller), async {}).await;
        !start.elapsed().is_zero()
    };
    assert_eq!([is_held("one").await, is_held("one").await, is_held("another").await], [true, false, true]);
    tokio::time::sleep(published::IDLE).await;
    assert!(is_held("one").await);
}

#[tokio::test]
async fn a_socket_that_falls_behind_is_told_so_and_never_skipped_over() {
    let (matches, Seating { id, token, .. }, _folder) = with_a_match().await;
    let (_, mut feed) = matches.follow(id, Some(Key::Seat(token.clone())), (None, 0), UpdateMode::Views).await.unwrap();
    for prompt in 1..=70 {
        let order = Ask::Orders(Submission::new(Some(prompt), "place s1 a1"));
        matches.ask(id, Some(Key::Seat(token.clone())), order, UpdateMode::Views).await.unwrap();
    }
    for seq in 2..=65 {
        let news = feed.news.recv().await.unwrap().unwrap();
        let Ok(Payload::Text(frame)) = feed.frame_of(&news).await else { panic!() };
        assert!(String::from_utf8_lossy(&frame).contains(&format!("\"entries\":[{{\"seq\":{seq},")));
    }
    assert_eq!(feed.news.recv().await.unwrap().err().unwrap().code, ErrorCode::TooSlow);
    assert!(feed.news.recv().await.is_none());
    let resumed = matches.follow(id, Some(Key::Seat(token)), (None, 65), UpdateMode::Views).await;
    let Ok((Payload::Text(frame), _)) = resumed else { panic!() };
    let Ok(Answer::Update { entries, .. }) = serde_json::from_slice(&frame) else { panic!() };
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.seq)), Vec::from_iter(66..=71));
}

#[tokio::test]
async fn a_hand_over_that_waits_behind_other_work_costs_neither_side_any_time() {
    const BACKLOG: Duration = Duration::from_millis(300);
    let (matches, _, _folder) = with_a_match().await;
    let mut request = NewMatch::new("the-farm");
    request.clock = Some("1m".into());
    let first = matches.create(request, Attempt::default(), None, None, String::new()).await.unwrap();
    let second = matches.join(first.invite.unwrap(), SeatRequest::default(), None).await.unwrap();
    let hand_over = async |token: &str| {
        let key = Some(Key::Seat(token.into()));
        let Ok(Answer::View { view }) = matches.ask(first.id, key.clone(), Ask::View {}, UpdateMode::Views).await
        else {
            panic!()
        };
        (key, Ask::Orders(Submission::new(view.prompt.map(|prompt| prompt.id), "done")))
    };
    let (key, done) = hand_over(&second.token).await;
    matches.ask(first.id, key, done, UpdateMode::Views).await.unwrap();
    let (key, done) = hand_over(&first.token).await;
    // His whole bank goes by after his hand-over has arrived, and before the match gets to it.
    let hold_up = matches.send(first.id, {
        let time = Arc::clone(&matches.time);
        move |_| {
            Box::pin(async move {
                time.pass(60_000);
                tokio::time::sleep(BACKLOG).await;
                Ok(())
            })
        }
    });
    let (_, answer) = tokio::join!(hold_up, matches.ask(first.id, key, done, UpdateMode::Views));
    let Ok(Answer::View { view }) = answer else { panic!("{answer:?}") };
    let rows = matches.store.rows_after(first.id, 0).await.unwrap();
    let delays = rows.iter().filter_map(|row| Row::from_stored(row).ok().filter(Row::is_requested)?.delay);
    assert!(view.result.is_none() && delays.max() >= Some(BACKLOG.as_millis() as u64 - 1));
}
