//! A computer player in one of the seats.

use defilade_bot::{Level, lesson};
use defilade_protocol::{Error, ErrorCode, Lesson, NewMatch, Orders, Side};
use defilade_rules::Ruling;

use super::Match;

/// Reads a request's `bot`. The tutor has words for one side of one scenario, so it settles those terms.
pub(super) fn engage(request: &mut NewMatch) -> Result<Option<Level>, Error> {
    let Some(level) = request.bot.as_deref().map(str::parse).transpose()? else { return Ok(None) };
    let names_another = !request.scenario.is_empty() && !request.scenario.trim().eq_ignore_ascii_case(lesson::SCENARIO);
    let has_a_pace = request.clock.is_some() || request.brisk || request.challenge.is_some();
    if names_another
        || has_a_pace
        || request.source.is_some()
        || request.side.is_some()
        || request.optional_rules.is_some()
    {
        let message =
            format!("The tutor defends in {}, as it is printed. Leave the other terms out.", lesson::SCENARIO);
        return Err(Error::new(ErrorCode::Malformed, message));
    }
    (request.scenario, request.side) = (lesson::SCENARIO.into(), Some(lesson::LEARNER.as_str().into()));
    Ok(Some(level))
}

impl Match {
    /// The bot that has to decide, if one does.
    pub(super) fn bot_to_move(&self) -> Option<(Side, Level)> {
        let is_called = |&(side, _): &(Side, Level)| self.referee.picture(Some(side)).prompt_id().is_some();
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.seats.of[side].bot?))).find(is_called)
    }

    pub(super) fn bot_ruling(&mut self) -> Option<Ruling> {
        let (side, level) = self.bot_to_move()?;
        self.proposals(side, level).iter().find_map(|orders| self.rule_on(side, orders).ok())
    }

    /// What a bot would send from this seat.
    pub fn proposals(&self, side: Side, level: Level) -> Vec<Orders> {
        level.proposals(self.referee.picture(Some(side)))
    }

    /// What the guided first game would tell this side.
    pub fn lesson(&self, side: Side) -> Option<Lesson> {
        lesson::at(self.referee.picture(Some(side)), self.reports(Some(side)).map(|(_, report)| report))
    }
}
