//! Twins under an umpire. In the first alone the enemy is a team that talks, and the umpire writes to him and rules.

use defilade_protocol::socket::Ask;
use defilade_protocol::{Arrow, Chat, Intervention, Mute, Side, TeamChange, UmpireAction, Umpiring};
use defilade_rules::Audience;

use super::Run;
use crate::game::Oracle;

const SECRET: &str = "for their ears alone";

impl<O: Oracle> Run<'_, O> {
    pub fn play_in_company(mut self) {
        let side = self.viewer.side().unwrap();
        self.draw_secrets(|other| other != side);
        // The viewer has a teammate too, so that what his own team is shown is compared.
        self.first.recruit(side, 0, &mut self.rng);
        self.second = self.first.clone();
        while let Some(mover) = self.rng.choice(self.first.view(Audience::Public).waiting_for) {
            self.draw_after_a_purchase(|other| other != side);
            self.forget();
            self.confer(side.enemy());
            (0..3).for_each(|_| self.rule(side.enemy()));
            if mover == side {
                self.own_segment(mover)
            } else {
                self.unseen_segment(mover)
            }
            self.judge(None);
        }
    }

    fn confer(&mut self, enemy: Side) {
        if self.first.teammates(enemy) < 2 {
            self.first.recruit(enemy, 2, &mut self.rng);
        }
        let place = self.first.oracle.places_of(enemy).pop();
        let line = |to: &str| {
            Ask::Chat(Chat {
                to: Some(to.into()),
                arrow: place.clone().map(|it| Arrow::new(it, None)),
                ..Chat::new(SECRET)
            })
        };
        self.first.as_a_teammate(enemy, &line("side")).unwrap();
        self.first.as_a_teammate(enemy, &Ask::Mute(Mute::new(self.rng.bool()))).unwrap();
        let _ = self.first.as_a_teammate(enemy, &Ask::Team(TeamChange { ready: Some(false), ..TeamChange::default() }));
        self.first.as_the_umpire(&line(enemy.as_str())).unwrap();
        assert!(self.first.frames[Some(enemy)].concat().contains(SECRET));
        self.tally.conferences += 1;
        self.compare();
        assert_eq!(self.first.notices(self.viewer), self.second.notices(self.viewer));
        self.forget();
    }

    /// Rules on an enemy unit in the first twin, compares, and takes the ruling back.
    fn rule(&mut self, enemy: Side) {
        let (unit, verb) = (
            self.rng.choice(&self.units).unwrap(),
            self.rng.choice(["move", "move", "remove", "harm", "restore"]).unwrap(),
        );
        let place = if verb == "move" { self.first.oracle.somewhere(&mut self.rng) } else { String::new() };
        let ruling: Intervention = format!("{verb} {unit} {place}: {SECRET}").parse().unwrap();
        let Some(is_perceived) = self.first.oracle.perceives(enemy.enemy(), &ruling) else { return };
        let before = (self.first.clone(), self.second.clone());
        if self.first.as_the_umpire(&Ask::Umpire(Umpiring::new(UmpireAction::Rule { ruling }))).is_ok() {
            assert!(
                Audience::ALL.iter().all(|&it| !self.first.frames[it].concat().contains(SECRET)),
                "a reason was told"
            );
            assert!(!self.first.frames[Some(enemy)].is_empty());
            if is_perceived {
                assert!(!self.first.frames[self.viewer].is_empty(), "nothing showed of {}", self.first.last_events);
                self.tally.rulings_seen += 1;
            } else {
                self.compare();
                self.probe(enemy.enemy());
                self.tally.rulings_unseen += 1;
            }
        }
        (self.first, self.second) = before;
        self.forget();
    }
}
