//! Going over a match once it has no secrets left.

use std::sync::Arc;

use defilade_protocol::{Error, ErrorCode, Moment, ReplayQuery, Step};
use defilade_rules::{Ruling, Unsound};

use super::{Match, Row};

fn unsound(why: Unsound) -> Error {
    Error::new(ErrorCode::Internal, format!("It cannot be replayed: {why}."))
}

impl Match {
    /// Every ruling, with its dice.
    pub(super) fn steps(&self, history: &[Row]) -> Result<Vec<Step>, Error> {
        let mut referee = Arc::clone(&self.terms.scenario).open(&self.terms.optional_rules);
        let step = |ruling: &Ruling| Ok(ruling.clone().into_step(referee.replay(ruling).map_err(unsound)?.rolled));
        history.iter().filter_map(|row| row.ruling.as_ref()).map(step).collect()
    }

    pub(super) fn moment(&self, query: &ReplayQuery, history: &[Row]) -> Result<Moment, Error> {
        if !self.is_over() {
            return Err(Error::new(ErrorCode::Malformed, "A match can be replayed once it is over."));
        }
        let rulings: Vec<&Ruling> = history.iter().filter_map(|row| row.ruling.as_ref()).collect();
        let ends: Vec<usize> = (1..=rulings.len()).filter(|&end| rulings[end - 1].moves_play_on()).collect();
        let step = ends.len().min(query.step as usize);
        let played = &rulings[..step.checked_sub(1).map_or(0, |last| ends[last])];

        let mut referee = Arc::clone(&self.terms.scenario).open(&self.terms.optional_rules);
        for ruling in played {
            referee.replay(ruling).map_err(unsound)?;
        }
        let board = if query.role.is_some() { referee.picture(query.role).board() } else { referee.into_whole_board() };
        let reports = played.last().map(|last| last.reports[query.role.or(last.side)].clone()).unwrap_or_default();
        Ok(Moment { step: step as u32, steps: ends.len() as u32, board, reports })
    }
}
