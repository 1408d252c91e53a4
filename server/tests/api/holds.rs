//! How long standing orders hold their answers, over many seeds. `tests/holds` has an observer try to see through them.

use std::sync::Arc;

use defilade_bot::habits::Habits;
use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{NewMatch, PerSide, Side, Submission, View};
use defilade_rules::dice::Seed;
use defilade_server::catalogue::Catalogue;
use defilade_server::matches::{Creation, Key, Match, MatchConfig, Pace, SeatRequest, Terms};
use defilade_server::time::{DAY, HOUR, MINUTE, Now};
use fastrand::Rng;

struct Table {
    game: Match,
    keys: PerSide<Key>,
    now: u64,
}

impl Table {
    /// The Germans are called to react to something that they did not see.
    fn new(catalogue: &Catalogue, clock: &str, seed: u8) -> Self {
        let terms =
            Terms::new(uuid::Uuid::nil(), Arc::clone(catalogue.find("the-farm").unwrap()), None, Seed([seed; 32]));
        let config = MatchConfig { public_url: "http://club.example".parse().unwrap(), loaded_dice: None };
        let (mut game, mut request) = (Match::new(terms.unwrap(), Arc::new(config)), NewMatch::new(""));
        request.clock = Some(clock.into());
        let (first, _) =
            game.create(Creation { pace: Pace::of(&request, None).unwrap(), ..Creation::default() }).unwrap();
        let (second, _) = game.join(&first.invite.unwrap(), &SeatRequest::default()).unwrap();
        let keys = PerSide { attacker: Key::Seat(first.token), defender: Key::Seat(second.token) };
        let mut table = Self { game, keys, now: 0 };
        [Side::Defender, Side::Attacker].into_iter().for_each(|side| table.hand_over(side));
        table.wait(5 * HOUR);
        table.hand_over(Side::Attacker);
        table
    }

    fn view(&mut self, side: Side) -> View {
        let (Answer::View { view }, _) = self.game.answer(Some(&self.keys[side]), &Ask::View {}, Vec::new()).unwrap()
        else {
            panic!()
        };
        view
    }

    fn hand_over(&mut self, side: Side) {
        let submission = Submission::new(self.view(side).prompt.map(|prompt| prompt.id), "done");
        self.game.answer(Some(&self.keys[side]), &Ask::Orders(submission), Vec::new()).unwrap();
    }

    fn wait(&mut self, time: u64) {
        self.now += time;
        self.game.set_time(Now { wall: self.now, play: self.now });
    }

    fn hold(&mut self) -> u64 {
        self.view(Side::Defender).standing.unwrap().answers_in.unwrap()
    }
}

fn share(holds: &[u64], is_one: impl Fn(u64) -> bool) -> usize {
    100 * holds.iter().filter(|&&hold| is_one(hold)).count() / holds.len()
}

#[test]
fn a_hold_may_last_days_and_with_the_increment_leaves_half_of_the_time_there_was() {
    let catalogue = Catalogue::built_in();
    for (clock, longest) in [("7d+1d", 108 * HOUR), ("7d", 84 * HOUR)] {
        let holds = Vec::from_iter((0..=255).map(|seed| Table::new(&catalogue, clock, seed).hold()));
        let shares = [HOUR, 7 * HOUR, DAY, 2 * DAY].map(|time| share(&holds, |hold| hold > time));
        assert!(shares[0] < 98 && shares[1] > 30 && shares[2] >= 5 && shares[3] >= 1, "{clock}: {shares:?}");
        assert!(holds.iter().all(|&hold| hold <= longest), "{clock}");
    }
}

#[test]
fn how_long_a_pass_took_has_no_bearing_on_the_next_hold() {
    let catalogue = Catalogue::built_in();
    let next_hold = |passes_after: u64| {
        let mut table = Table::new(&catalogue, "7d+7d", 1);
        table.wait(passes_after);
        table.hand_over(Side::Defender);
        table.wait(3 * DAY - passes_after);
        while table.view(Side::Defender).standing.unwrap().answers_in.is_none() {
            let side = table.view(Side::Attacker).waiting_for[0];
            table.hand_over(side);
        }
        table.hold()
    };
    assert_eq!(next_hold(20 * MINUTE), next_hold(2 * DAY));
}

fn holds_of(habits: &Habits, called: u64) -> Vec<u64> {
    let (forecast, mut rng) = (habits.by_mail(called), Rng::with_seed(1));
    (0..2_000).map(|_| forecast.draw(30 * DAY, &mut rng)).collect()
}

#[test]
fn holds_keep_to_his_hours_and_the_long_tail_never_fades() {
    let (mut habits, mut rng) = (Habits::default(), Rng::with_seed(2));
    for day in 0..200 {
        habits.note(day * DAY + rng.u64(..18 * HOUR), day * DAY + rng.u64(19 * HOUR..21 * HOUR), false);
    }
    let called = 200 * DAY + 9 * HOUR;
    let holds = holds_of(&habits, called);
    assert!(share(&holds, |hold| (18 * HOUR..22 * HOUR).contains(&((called + hold) % DAY))) >= 90);
    assert!(share(&holds, |hold| hold > DAY) >= 2 && holds.iter().any(|&hold| hold > 5 * DAY));
}

#[test]
fn an_evening_of_live_play_does_not_make_passes_by_mail_quick() {
    let mut habits = Habits::default();
    (0..12).for_each(|nth| habits.note(19 * HOUR + 4 * nth * MINUTE, 19 * HOUR + (4 * nth + 2) * MINUTE, false));
    let quick = |called| share(&holds_of(&habits, called), |hold| hold < 15 * MINUTE);
    assert!(quick(19 * HOUR + 48 * MINUTE) >= 80 && quick(DAY + 9 * HOUR) <= 10);
}

#[test]
fn on_a_live_clock_holds_are_like_his_replies() {
    let (mut habits, mut rng) = (Habits::default(), Rng::with_seed(3));
    (0..12).for_each(|nth| habits.note(nth * MINUTE, nth * MINUTE + 10_000, false));
    let holds = Vec::from_iter((0..2_000).map(|_| habits.live(MINUTE).draw(15 * MINUTE, &mut rng)));
    assert!(share(&holds, |hold| (5_000..20_000).contains(&hold)) >= 75 && holds.iter().any(|&hold| hold > 5 * MINUTE));
}
