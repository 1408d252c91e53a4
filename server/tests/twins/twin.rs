//! One of a pair of matches, with everything that an audience can obtain from it.

use std::rc::Rc;
use std::sync::Arc;

use defilade_bot::Level;
use defilade_protocol::hundred_yards::{Order, UnitId};
use defilade_protocol::socket::{Answer, Ask, Hello};
use defilade_protocol::{
    Join, NewMatch, OptionsQuery, Orders, PerAudience, PerSide, PlaybackQuery, PreviewRequest, Side, Submission, View,
};
use defilade_server::matches::{House, Match, Terms};

use crate::oracle::Oracle;

pub struct Twin {
    game: Match,
    tokens: Rc<PerSide<String>>,
    pub oracle: Oracle,
    /// What each audience's socket has been sent since this was last cleared.
    pub frames: PerAudience<Vec<String>>,
}

impl Twin {
    pub fn new(terms: Terms, oracle: Oracle) -> Self {
        let house = House { public_url: "http://club.example".parse().unwrap(), loaded_dice: None };
        let mut game = Match::new(terms, Arc::new(house));
        let (attacker, _) = game.found(&NewMatch::new(""), None).unwrap();
        let (defender, _) = game.join(&Join::new(attacker.invite.unwrap())).unwrap();
        let tokens = Rc::new(PerSide { attacker: attacker.token, defender: defender.token });
        Self { game, tokens, oracle, frames: PerAudience::default() }
    }

    pub fn copy(&self) -> Self {
        let (game, tokens, oracle) = (self.game.fork(), Rc::clone(&self.tokens), self.oracle.clone());
        Self { game, tokens, oracle, frames: self.frames.clone() }
    }

    fn answer(&mut self, audience: Option<Side>, ask: &Ask) -> Result<Answer, defilade_protocol::Error> {
        let told = PerAudience::from_fn(|audience| self.game.seq(audience));
        let (answer, row) = self.game.answer(audience.map(|side| self.tokens[side].as_str()), ask, &[])?;
        if let Some(row) = row {
            for audience in PerAudience::ALL {
                let update =
                    (told[audience] < self.game.seq(audience)).then(|| self.game.update(audience, told[audience]));
                self.frames[audience].extend(update.map(|update| serde_json::to_string(&update).unwrap()));
            }
            if let Some(ruling) = &row.ruling {
                self.oracle.watch(&serde_json::from_str::<Vec<_>>(ruling.events.get()).unwrap());
            }
        }
        Ok(answer)
    }

    /// The answer or the refusal, as the bytes that would be sent.
    pub fn ask(&mut self, audience: Option<Side>, ask: &Ask) -> String {
        serde_json::to_string(&self.answer(audience, ask).unwrap_or_else(|error| Answer::Error { error })).unwrap()
    }

    pub fn view(&mut self, audience: Option<Side>) -> View {
        let Ok(Answer::View { view }) = self.answer(audience, &Ask::View {}) else { panic!() };
        view
    }

    /// A unit's legal orders. A destroyed one has none.
    pub fn options(&mut self, side: Side, unit: UnitId) -> Vec<Order> {
        let mut query = OptionsQuery::default();
        query.unit = Some(unit.to_string());
        let Ok(Answer::Options { options }) = self.answer(Some(side), &Ask::Options(query)) else { return Vec::new() };
        options.iter().map(|choice| choice.order.read().unwrap().remove(0)).collect()
    }

    pub fn submission(&mut self, side: Side, order: impl Into<Orders>) -> Ask {
        Ask::Orders(Submission::new(self.view(Some(side)).prompt.map(|prompt| prompt.id), order))
    }

    pub fn is_legal(&mut self, side: Side, order: &Order) -> bool {
        self.answer(Some(side), &Ask::Preview(PreviewRequest::new(order.clone()))).is_ok()
    }

    /// Says whether the order was taken.
    pub fn give(&mut self, side: Side, order: &Order) -> bool {
        let submission = self.submission(side, order.clone());
        self.answer(Some(side), &submission).is_ok()
    }

    /// The requests that go through the whole history.
    pub fn long_asks(&mut self, audience: Option<Side>) -> [Ask; 5] {
        let halfway = self.view(audience).seq / 2;
        let lately = PlaybackQuery::new(self.view(audience).seq.saturating_sub(1), 0);
        let [from_the_start, resumed] = [0, halfway].map(|seq| Ask::Hello(Hello::new(None, seq)));
        [Ask::Record {}, Ask::Scenario {}, from_the_start, resumed, Ask::Playback(lately)]
    }

    /// What the tutor would do in a seat, and what the lesson would say to it.
    pub fn counsel(&self, side: Side) -> String {
        serde_json::to_string(&(self.game.proposals(side, Level::Tutor), self.game.lesson(side))).unwrap()
    }
}
