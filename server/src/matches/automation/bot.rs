//! A computer player in one of the seats.

use defilade_bot::{Level, lesson};
use defilade_protocol::{Error, ErrorCode, NewMatch, Orders, Side};
use defilade_rules::{Knowledge, Ruling};

use crate::matches::{Computer, Match};

impl Computer {
    /// How long the computer takes to answer, in milliseconds. It answers every call so long after it, whatever it saw
    /// and however little it had to think.
    fn pace(self) -> u64 {
        match self.level {
            Level::Tutor => 0,
            Level::Veteran => 1_300,
            _ => 300,
        }
    }
}

/// A decision that the computer has to make.
#[derive(Clone, Copy)]
pub struct BotCall {
    pub side: Side,
    pub computer: Computer,
    pub prompt: u64,
    /// In play time.
    pub due: u64,
}

/// Reads a request's `bot`.
pub(crate) fn engage(request: &mut NewMatch) -> Result<Option<Computer>, Error> {
    let Some(level) = request.bot.as_deref().map(str::parse).transpose()? else { return Ok(None) };
    if level == Level::Tutor {
        settle_the_lesson(request)?;
    } else if request.challenge.is_some() {
        let message = "The computer takes the other seat, so there is none to offer in the lobby.";
        return Err(Error::new(ErrorCode::Malformed, message));
    }
    Ok(Some(Computer::new(level)))
}

/// A computer player for a match that is no lesson.
pub(crate) fn opponent_called(level: &str) -> Result<Computer, Error> {
    match level.parse()? {
        Level::Tutor => Err(Error::new(ErrorCode::Malformed, "The tutor plays only its own lesson. Choose `gentle`.")),
        level => Ok(Computer::new(level)),
    }
}

/// The tutor has words for one side of one scenario of each game.
fn settle_the_lesson(request: &mut NewMatch) -> Result<(), Error> {
    let is_named = |id: &&str| request.scenario.is_empty() || request.scenario.trim().eq_ignore_ascii_case(id);
    let scenario = lesson::SCENARIOS.into_iter().find(is_named);
    let has_a_pace = request.clock.is_some() || request.brisk || request.challenge.is_some() || request.teams;
    let has_terms =
        request.source.is_some() || request.side.is_some() || request.bid.is_some() || request.optional_rules.is_some();
    let Some(scenario) = scenario.filter(|_| !has_a_pace && !has_terms) else {
        let either = lesson::SCENARIOS.join(" or ");
        let message = format!("The tutor defends in {either}, as it is printed. Leave the other terms out.");
        return Err(Error::new(ErrorCode::Malformed, message));
    };
    (request.scenario, request.side) = (scenario.into(), Some(lesson::LEARNER.as_str().into()));
    Ok(())
}

impl Match {
    pub(crate) fn bot_call(&self) -> Option<BotCall> {
        Side::BOTH.into_iter().find_map(|side| {
            let (computer, prompt) = (self.seats.of(side).bot?, self.referee.picture(side.into()).prompt_id()?);
            Some(BotCall {
                side,
                computer,
                prompt,
                due: self.public.timing().waits(side).open?.since + computer.pace(),
            })
        })
    }

    /// The side's picture, which is all that a bot in this seat is given.
    pub fn knowledge(&self, side: Side) -> Knowledge {
        self.referee.picture(side.into()).knowledge()
    }

    /// The first of its proposals that is legal. With none it does as little as it may, so that no match hangs on it.
    pub(crate) fn bot_ruling(&mut self, proposals: &[Orders]) -> Option<Ruling> {
        let BotCall { side, computer, .. } = self.bot_call()?;
        let refused = |why: &Error| tracing::warn!(code = ?why.code, "a proposal of the computer's was refused");
        let proposed = proposals.iter().find_map(|orders| self.rule_on(side, orders).inspect_err(refused).ok());
        proposed.or_else(|| self.rule_on(side, &self.referee.picture(side.into()).least_answer(computer.seed)).ok())
    }
}
