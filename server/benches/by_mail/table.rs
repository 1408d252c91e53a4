//! One match under a virtual clock, as its two players reach it.

use std::sync::Arc;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{AheadQuery, Choice, NewMatch, OptionsQuery, PerSide, Side, StandingChange, View};
use defilade_server::matches::{Creation, Key, Match, MatchConfig, Pace, SeatRequest, Terms};
use defilade_server::time::Now;

pub struct Table {
    game: Match,
    keys: PerSide<Key>,
    pub now: u64,
}

impl Table {
    pub fn new(terms: Terms, brisk: bool) -> Self {
        let config = MatchConfig { public_url: "http://club.example".parse().unwrap(), loaded_dice: None };
        let (mut game, mut request) = (Match::new(terms, Arc::new(config)), NewMatch::new(""));
        (request.clock, request.brisk) = (Some("7d+1d".into()), brisk);
        let (attacker, _) =
            game.create(Creation { pace: Pace::of(&request, None).unwrap(), ..Creation::default() }).unwrap();
        let (defender, _) = game.join(&attacker.invite.unwrap(), &SeatRequest::default()).unwrap();
        Self {
            game,
            keys: PerSide { attacker: Key::Seat(attacker.token), defender: Key::Seat(defender.token) },
            now: 0,
        }
    }

    pub fn ask(&mut self, side: Side, ask: Ask) -> Answer {
        self.game.answer(Some(&self.keys[side]), &ask, Vec::new()).unwrap().0
    }

    pub fn change_standing(&mut self, side: Side, give: Option<String>, cancel: Option<String>) {
        let mut change = StandingChange::default();
        (change.give, change.cancel) = (give, cancel);
        self.ask(side, Ask::Standing(change));
    }

    /// In a segment of the side's plan, or else in the present call.
    pub fn options(&mut self, side: Side, segment: Option<usize>) -> Vec<Choice> {
        let query = OptionsQuery { segment, ..OptionsQuery::default() };
        let Answer::Options { options } = self.ask(side, Ask::Options(query)) else { panic!() };
        options
    }

    pub fn view(&mut self, side: Side, segment: Option<usize>) -> View {
        let ask = segment.map_or(Ask::View {}, |segment| Ask::Ahead(AheadQuery::new(segment)));
        let Answer::View { view } = self.ask(side, ask) else { panic!() };
        view
    }

    /// Lets plans and standing orders answer up to a time. `check` sees the table before each answer.
    pub fn wait_until(&mut self, time: u64, check: impl Fn(&mut Self)) {
        self.now = self.now.max(time);
        self.game.set_time(Now { wall: self.now, play: self.now });
        while self.game.alarm().is_some_and(|due| due <= self.now) {
            check(self);
            assert!(self.game.run_due_action(&[]).is_some());
            self.game.set_time(Now { wall: self.now, play: self.now });
        }
    }
}
