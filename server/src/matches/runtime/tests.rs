//! What cannot be seen from outside: when a match is in memory, and what a socket that never reads is left with.

use std::time::Duration;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{NewMatch, Seating, Submission};

use super::*;
use crate::auth::keys::Attempt;
use crate::matches::{Key, SeatRequest, UpdateMode};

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

    let (_, feed) = matches.follow(id, None, 0, UpdateMode::Views).await.unwrap();
    let_an_hour_pass().await;
    assert_eq!(matches.live().len(), 1);
    drop(feed);
    let_an_hour_pass().await;
    assert!(matches.live().is_empty());
    assert_eq!(matches.ask(id, None, Ask::View {}, UpdateMode::Views).await.unwrap(), before);
}

#[tokio::test]
async fn a_match_with_more_drafts_than_its_hold_could_load_stays_in_memory_for_a_day() {
    let (matches, Seating { id, token, .. }, _folder) = with_a_match().await;
    for prompt in 1..=220 {
        let (key, order) = (Key::Seat(token.clone()), Ask::Orders(Submission::new(Some(prompt), "place s1 a1")));
        matches.visit(id, move |game| game.change(Some(&key), &order)).await.unwrap();
    }
    for hour in 1..=25 {
        let_an_hour_pass().await;
        assert!(hour == 24 || matches.live().is_empty() == (hour > 24), "{hour}");
    }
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
            matches.follow(id, key, 0, UpdateMode::Views).await.unwrap();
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
    let _player = matches.follow(id, Some(Key::Seat(token)), 0, UpdateMode::Views).await.unwrap();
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
    let (_, mut feed) = matches.follow(id, Some(Key::Seat(token.clone())), 0, UpdateMode::Views).await.unwrap();
    for prompt in 1..=70 {
        let order = Ask::Orders(Submission::new(Some(prompt), "place s1 a1"));
        matches.ask(id, Some(Key::Seat(token.clone())), order, UpdateMode::Views).await.unwrap();
    }
    for seq in 2..=65 {
        let news = feed.news.recv().await.unwrap().unwrap();
        let frame = feed.frame_of(&news).await;
        assert!(String::from_utf8_lossy(&frame).contains(&format!("\"entries\":[{{\"seq\":{seq},")));
    }
    assert_eq!(feed.news.recv().await.unwrap().err().unwrap().code, ErrorCode::TooSlow);
    assert!(feed.news.recv().await.is_none());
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
