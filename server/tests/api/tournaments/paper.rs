//! A tournament with no server, whose results are all typed in.

use std::sync::LazyLock;

use defilade_protocol::Error;
use defilade_protocol::tournaments::{self as wire, Pairing, Round};
use defilade_server::auth::keys::Attempt;
use defilade_server::catalogue::Catalogue;
use defilade_server::matches::Key;
use defilade_server::origin::Scenarios;
use defilade_server::time::Now;
use defilade_server::tournaments::pass_token;
use defilade_server::tournaments::{RowBuilder, Tournament};
use serde_json::{Value, json};
use uuid::Uuid;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);

#[derive(Clone)]
pub struct Paper {
    pub tournament: Tournament,
    pub now: Now,
    /// The mails of the last order.
    pub pairing_notices: Vec<(Uuid, String)>,
}

fn attempt() -> Attempt {
    Attempt::keyed("", Uuid::nil(), "", "")
}

pub fn desk() -> Key {
    Key::Seat(pass_token(attempt()))
}

pub fn player(number: u32) -> Key {
    Key::Account(Uuid::from_u128(number.into()))
}

impl Paper {
    pub fn try_new(mut terms: Value) -> Result<Self, Error> {
        terms["name"] = "Open".into();
        let builder = RowBuilder::create(
            &serde_json::from_value(terms).unwrap(),
            &Scenarios::of(&CATALOGUE),
            attempt(),
            None,
            Now::default(),
        )?;
        Ok(Self { tournament: builder.close().tournament, now: Now::default(), pairing_notices: Vec::new() })
    }

    /// Its players are P1, P2 and so on.
    pub fn new(players: u32, terms: Value) -> Self {
        let mut paper = Self::try_new(terms).unwrap();
        (1..=players).for_each(|number| paper.enter(number));
        paper
    }

    pub fn change(&mut self, work: impl FnOnce(&mut RowBuilder) -> Result<(), Error>) -> Result<(), Error> {
        let mut builder = RowBuilder::at(self.tournament.clone(), self.now);
        work(&mut builder)?;
        let minutes = builder.close();
        (self.tournament, self.pairing_notices) = (minutes.tournament, minutes.pairing_notices);
        Ok(())
    }

    pub fn enter(&mut self, number: u32) {
        self.change(|builder| {
            builder.enter(&format!("P{number}"), Some(Uuid::from_u128(number.into())), Attempt::default()).map(drop)
        })
        .unwrap();
    }

    pub fn try_order(&mut self, by: &Key, order: Value) -> Result<(), Error> {
        let (role, submission) = (self.tournament.role(Some(by))?, json!({"key": Uuid::new_v4(), "order": order}));
        self.change(|builder| {
            builder
                .carry_out(
                    role,
                    &serde_json::from_value(submission).unwrap(),
                    Attempt::default(),
                    &Scenarios::of(&CATALOGUE),
                )
                .map(drop)
        })
    }

    #[track_caller]
    pub fn order(&mut self, order: Value) {
        self.try_order(&desk(), order).unwrap();
    }

    #[track_caller]
    pub fn refuses(&mut self, order: Value, cause: &str) {
        let refusal = self.try_order(&desk(), order).unwrap_err();
        assert!(refusal.message.contains(cause), "{refusal}");
    }

    pub fn view_of(&self, key: Option<&Key>) -> wire::Tournament {
        self.tournament.view(self.tournament.role(key).unwrap(), None, self.now).unwrap()
    }

    pub fn view(&self) -> wire::Tournament {
        self.view_of(Some(&desk()))
    }

    pub fn round(&self) -> Round {
        self.view().round.unwrap()
    }

    #[track_caller]
    pub fn start(&mut self) -> Round {
        self.order(json!({"type": "start"}));
        self.round()
    }

    /// Starts a round with these attackers and defenders, by adjusting its draft.
    pub fn start_with(&mut self, pairs: &[[u32; 2]]) {
        self.order(json!({"type": "pair"}));
        for (seat, wanted) in pairs.as_flattened().iter().enumerate() {
            let sitting = sides(&self.view().draft.unwrap().tables[seat / 2])[seat % 2];
            self.order(json!({"type": "exchange", "player": sitting, "with": wanted}));
        }
        assert_eq!(Vec::from_iter(self.start().tables.iter().map(sides)), pairs);
    }

    #[track_caller]
    pub fn result(&mut self, table: u32, winner: Option<u32>) {
        self.order(json!({"type": "result", "table": table, "winner": winner}));
    }

    /// Each player's number, best first.
    pub fn ranking(&self) -> Vec<u32> {
        self.view().standings.iter().map(|placing| placing.player).collect()
    }
}

pub fn sides(table: &Pairing) -> [u32; 2] {
    [table.players.attacker, table.players.defender]
}
