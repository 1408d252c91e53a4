//! Draws, pauses and vacations. All are public.

use defilade_protocol::{Error, ErrorCode, MatchFact, Matter, Offer, PerAudience, PerSide, Proposal, Side, limits};
use defilade_rules::Ending;
use serde::{Deserialize, Serialize};

use super::{Match, Row};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Proposed {
    pub side: Side,
    pub matter: Matter,
    pub agree: bool,
}

#[derive(Clone, Default)]
pub(super) struct Proposals {
    pub offers: Vec<Offer>,
    pub paused: bool,
    pub away: PerSide<bool>,
    proposals: PerSide<usize>,
}

impl Proposals {
    pub fn has_offered(&self, side: Side, matter: Matter) -> bool {
        self.offers.contains(&Offer { side, matter })
    }

    pub fn let_draw_lapse(&mut self, side: Side) {
        self.offers.retain(|offer| *offer != Offer { side, matter: Matter::Draw });
    }

    pub fn apply(&mut self, Proposed { side, matter, agree }: Proposed) {
        let is_accepted = agree && self.has_offered(side.enemy(), matter);
        self.proposals[side] += 1;
        self.offers.retain(|offer| offer.matter != matter);
        match matter {
            Matter::Vacation => self.away[side] = agree,
            _ if agree && !is_accepted => self.offers.push(Offer { side, matter }),
            Matter::Pause => self.paused = agree,
            _ => {}
        }
    }
}

fn in_words(matter: Matter) -> &'static str {
    if matter == Matter::Draw { "a draw" } else { "a pause" }
}

impl Match {
    /// An order while one's clock is stopped would be time for nothing.
    pub(super) fn check_clock_is_not_stopped(&self, side: Side) -> Result<(), Error> {
        match (self.proposals.paused, self.proposals.away[side]) {
            _ if self.is_over() => Ok(()),
            (true, _) if self.tournament.is_some() => {
                Err(Error::new(ErrorCode::Paused, "The organiser has paused play."))
            }
            (true, _) => Err(Error::new(ErrorCode::Paused, "The match is paused. Resume it first.")),
            (_, true) => Err(Error::new(ErrorCode::Paused, "You are on vacation. End it first.")),
            _ => Ok(()),
        }
    }

    pub(super) fn propose(
        &mut self,
        side: Side,
        &Proposal { matter, agree, .. }: &Proposal,
    ) -> Result<Option<Row>, Error> {
        self.check_not_over()?;
        let Some(deed) = self.deed(side, matter, agree)? else { return Ok(None) };
        // Ending a pause is always possible, and there can be no more of that than of pausing.
        if agree && self.proposals.proposals[side] >= limits::PROPOSALS {
            return Err(Error::new(
                ErrorCode::TooLarge,
                format!("A side can make {} proposals in a match.", limits::PROPOSALS),
            ));
        }
        let mut row = self.row();
        row.proposed = Some(Proposed { side, matter, agree });
        row.note(
            &PerAudience::ALL,
            format!("The {} {deed}.", self.terms.side_name(side)),
            MatchFact::Proposed { side, matter, agree },
        );
        if matter == Matter::Draw && agree && self.proposals.has_offered(side.enemy(), matter) {
            row.ruling = Some(self.referee.conclude(Ending::AgreedDraw));
        }
        self.apply(&row);
        Ok(Some(row))
    }

    /// Lets offers lapse at a hand-over. To play on is to turn the enemy's offers down. A standing order's answer does
    /// too, or a lapse would tell whose it was.
    pub(super) fn note_lapsing_offers(&self, row: &mut Row) {
        let plays_on = row.ruling.as_ref().filter(|ruling| ruling.moves_play_on() && !self.is_over());
        let Some(side) = plays_on.and_then(|ruling| ruling.side) else { return };
        for &Offer { matter, .. } in self.proposals.offers.iter().filter(|offer| offer.side != side) {
            let text =
                format!("The {} play on, so the offer of {} lapses.", self.terms.side_name(side), in_words(matter));
            row.note(&PerAudience::ALL, text, MatchFact::Proposed { side, matter, agree: false });
            // A stored match may have accepted a pause after playing on, so this lapse has to be written down.
            if matter == Matter::Pause {
                row.proposed = Some(Proposed { side, matter, agree: false });
            }
        }
    }

    /// What a proposal amounts to, in words, unless it would change nothing.
    fn deed(&self, side: Side, matter: Matter, agree: bool) -> Result<Option<String>, Error> {
        let refuse = |why: &str| Err(Error::new(ErrorCode::Forbidden, why));
        let (own, theirs) =
            (self.proposals.has_offered(side, matter), self.proposals.has_offered(side.enemy(), matter));
        let thing = in_words(matter);
        let vacation = self.clocks_now().map_or(0, |clocks| clocks.vacation[side]);
        Ok(match (matter, agree) {
            (Matter::Rematch | Matter::Unknown, _) => {
                return Err(Error::new(ErrorCode::Malformed, "`matter` is `draw`, `pause` or `vacation`."));
            }
            (Matter::Pause, _) if self.tournament.is_some() => {
                return refuse("In a tournament, a pause is for the organiser.");
            }
            (_, true) if self.seats.vacant().is_some() => return refuse("The other seat is still empty."),
            (_, true) if self.seats.of[side.enemy()].bot.is_some() => {
                return refuse("The computer takes no proposals.");
            }
            (Matter::Pause, true) if self.clocks.is_none() => {
                return refuse("With no clock, there is nothing to pause.");
            }
            (Matter::Vacation, _) if self.proposals.away[side] == agree => None,
            (Matter::Vacation, true) if vacation == 0 => return refuse("You have no vacation left in this match."),
            (Matter::Vacation, _) => Some(if agree { "go on vacation" } else { "are back from vacation" }.into()),
            (Matter::Pause, _) if self.proposals.paused => (!agree).then(|| "end the pause".into()),
            (_, true) if theirs => Some(format!("agree to {thing}")),
            (_, true) => (!own).then(|| format!("offer {thing}")),
            (_, false) if theirs => Some(format!("decline {thing}")),
            (_, false) => own.then(|| format!("take back their offer of {thing}")),
        })
    }
}
