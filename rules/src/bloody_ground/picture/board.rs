//! Draws the board that a client shows, and keeps it up to date from facts.

use defilade_protocol::Patch;
use defilade_protocol::bloody_ground::{Board, Call, Fact, Plan};

use self::Part::{Attacks, Orders, Units};
use super::Picture;
use crate::redrawing::redraw;

/// A part of a picture that its board is drawn from.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Of both sides, on the table or off it.
    Units,
    /// Who has had his order, and who still lies in ambush.
    Orders,
    /// The volleys and charges that wait to be resolved.
    Attacks,
}

impl Picture {
    pub fn to_board(&self) -> Board {
        let mut board = Board::default();
        self.redraw_board(&mut board, None, &mut Patch::default());
        board
    }

    fn touched_by(&self, fact: &Fact) -> &'static [Part] {
        match *fact {
            Fact::HandedOver { side, .. } | Fact::Called { side, .. } if self.audience.side() != Some(side) => &[],
            // The board shows the table as the draft would leave it.
            Fact::Drafted { .. }
            | Fact::Undone
            | Fact::HandedOver { .. }
            | Fact::Called { .. }
            | Fact::Ended { .. } => &[Units, Orders, Attacks],
            Fact::Mustered { .. } | Fact::Placed { .. } | Fact::Arrived { .. } | Fact::Detached { .. } => {
                &[Units, Orders]
            }
            Fact::Moved { .. }
            | Fact::Joined { .. }
            | Fact::Risked { .. }
            | Fact::Sighted { .. }
            | Fact::Changed { .. }
            | Fact::Lost { .. }
            | Fact::Tested { .. }
            | Fact::Removed { .. }
            | Fact::Unveiled => &[Units],
            Fact::Struck { .. } => &[Units, Attacks],
            Fact::TurnBegan { .. } => &[Orders, Attacks],
            Fact::Acted { .. } | Fact::Sprung { .. } => &[Orders],
            Fact::Shot { .. } | Fact::Declared { .. } | Fact::Charged { .. } => &[Attacks],
            Fact::Awaited { .. }
            | Fact::Commanded { .. }
            | Fact::Fought { .. }
            | Fact::Lapsed { .. }
            | Fact::Reacted { .. }
            | Fact::Unknown => &[],
        }
    }

    /// With no list of the facts since it was drawn, all of the board is drawn again.
    pub(super) fn redraw_board(&self, board: &mut Board, facts: Option<&[&Fact]>, patch: &mut Patch<'_>) {
        let is_stale = |part| facts.is_none_or(|facts| facts.iter().any(|fact| self.touched_by(fact).contains(&part)));
        let field = self.planned();
        redraw!(board, patch;
            whole turn = field.turn;
            whole initiative = field.initiative;
            whole call = self.call();
        );
        if is_stale(Units) {
            let in_melee = field.trays.values().filter(|tray| field.is_in_melee(tray, &self.scenario));
            redraw!(board, patch;
                list units = self.own().copied().collect();
                list contacts = self.contacts();
                list last_seen = self.last_seen().collect();
                whole in_melee = in_melee.map(|tray| tray.id).collect();
                whole lost = field.lost(&self.scenario);
                optional away = field.away.values().copied().collect();
                optional out_of_reach = self.own().filter(|unit| !self.is_in_reach(unit)).map(|unit| unit.id).collect();
            );
        }
        if is_stale(Orders) {
            // A unit that is placed again is listed once.
            let is_latest = |&(at, plan): &(usize, &Plan)| {
                self.call() != Some(Call::Deployment)
                    || self.draft[at + 1..].iter().all(|later| later.unit != plan.unit)
            };
            redraw!(board, patch;
                whole in_ambush = field.in_ambush.iter().copied().collect();
                whole ordered = field.ordered.iter().copied().collect();
                list draft = self.draft.iter().enumerate().filter(is_latest).map(|(_, plan)| plan.clone()).collect();
                optional basket = self.basket();
            );
        }
        if is_stale(Attacks) {
            redraw!(board, patch;
                list volleys = field.volleys.clone();
                list charges = field.charges.clone();
            );
        }
    }
}
