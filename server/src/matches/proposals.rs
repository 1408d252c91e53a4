//! Draws, pauses and vacations. All are public.

use defilade_protocol::{Error, ErrorCode, Matter, Offer, PerSide, Proposal, Side, limits};
use defilade_rules::Ending;
use serde::{Deserialize, Serialize};

use super::notes::{Deed, Note};
use super::{Entry, Match, Row, forbidden};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Proposed {
    pub side: Side,
    pub matter: Matter,
    pub agree: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Proposals {
    offers: Vec<Offer>,
    is_paused: bool,
    away: PerSide<bool>,
    made: PerSide<usize>,
}

impl Proposals {
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Who is on vacation.
    pub fn away(&self) -> PerSide<bool> {
        self.away
    }

    fn has_offered(&self, side: Side, matter: Matter) -> bool {
        self.offers.contains(&Offer { side, matter })
    }

    pub fn check_may_propose(&self, side: Side) -> Result<(), Error> {
        if self.made[side] >= limits::PROPOSALS {
            let message = format!("A side can make {} proposals in a match.", limits::PROPOSALS);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        Ok(())
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    pub fn let_draw_lapse(&mut self, side: Side) {
        self.offers.retain(|offer| *offer != Offer { side, matter: Matter::Draw });
    }

    pub fn apply(&mut self, Proposed { side, matter, agree }: Proposed) {
        let is_accepted = agree && self.has_offered(side.enemy(), matter);
        self.made[side] += 1;
        self.offers.retain(|offer| offer.matter != matter);
        match matter {
            Matter::Vacation => self.away[side] = agree,
            _ if agree && !is_accepted => self.offers.push(Offer { side, matter }),
            Matter::Pause => self.is_paused = agree,
            _ => {}
        }
    }
}

impl Row {
    pub(super) fn propose(&mut self, side: Side, deed: Deed, matter: Matter) {
        self.entries.push(Entry::Proposed(Proposed { side, matter, agree: deed.agrees() }));
        self.announce(Note::Proposal(side, deed, matter));
    }
}

impl Match {
    pub(super) fn propose(
        &mut self,
        side: Side,
        &Proposal { matter, agree, .. }: &Proposal,
    ) -> Result<Option<Row>, Error> {
        self.check_not_over()?;
        let Some(deed) = self.deed(side, matter, agree)? else { return Ok(None) };
        // Ending a pause is always possible, and there can be no more of that than of pausing.
        if agree {
            self.public.proposals().check_may_propose(side)?;
        }
        let mut row = self.row();
        row.propose(side, deed, matter);
        if (deed, matter) == (Deed::Accepts, Matter::Draw) {
            self.conclude(Ending::AgreedDraw, &mut row);
        }
        Ok(Some(self.append(row)))
    }

    /// Lets offers lapse at a hand-over. To play on is to turn the enemy's offers down. A standing order's answer does
    /// too, or a lapse would tell whose it was.
    pub(super) fn note_lapsing_offers(&self, row: &mut Row) {
        let Some(side) = row.handed_over().filter(|_| !self.is_over()) else { return };
        for &Offer { matter, .. } in self.public.proposals().offers.iter().filter(|offer| offer.side != side) {
            match matter {
                Matter::Pause => row.propose(side, Deed::LetsLapse, matter),
                _ => row.announce(Note::Proposal(side, Deed::LetsLapse, matter)),
            }
        }
    }

    /// What a proposal amounts to, unless it would change nothing.
    fn deed(&self, side: Side, matter: Matter, agree: bool) -> Result<Option<Deed>, Error> {
        let (proposals, clocks) = (&self.public.proposals(), self.public.clocks_at(self.now));
        let (own, theirs) = (proposals.has_offered(side, matter), proposals.has_offered(side.enemy(), matter));
        let why_not = match (matter, agree) {
            (Matter::Rematch | Matter::Unknown, _) => {
                return Err(Error::new(
                    ErrorCode::Malformed,
                    "`matter` is `draw`, `pause` or `vacation`, or `rematch` to decline one.",
                ));
            }
            (Matter::Pause, _) if self.public.tournament().is_some() => {
                "In a tournament, a pause is for the organiser."
            }
            (Matter::Pause, _) if self.public.pace().umpire => "A pause is for the umpire. Ask him.",
            (_, true) if self.seats.vacant().is_some() => "The other seat is still empty.",
            (_, true) if self.seats.of(side.enemy()).bot.is_some() => "The computer takes no proposals.",
            (Matter::Pause, true) if clocks.is_none() => "With no clock, there is nothing to pause.",
            (Matter::Vacation, _) if proposals.away[side] == agree => return Ok(None),
            (Matter::Vacation, true) if clocks.is_none_or(|clocks| clocks.vacation[side] == 0) => {
                "You have no vacation left in this match."
            }
            (Matter::Vacation, _) => return Ok(Some(if agree { Deed::Offers } else { Deed::Ends })),
            (Matter::Pause, _) if proposals.is_paused => return Ok((!agree).then_some(Deed::Ends)),
            _ if theirs => return Ok(Some(if agree { Deed::Accepts } else { Deed::Declines })),
            _ => return Ok((own != agree).then_some(if agree { Deed::Offers } else { Deed::TakesBack })),
        };
        Err(forbidden(why_not))
    }
}
