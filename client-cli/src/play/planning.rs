//! Planning at the table. While a later activation is planned, orders go into the plan and views show that activation,
//! so the rest of the client works as it does for the present call.

use std::collections::VecDeque;

use anyhow::Result;
use defilade_protocol::hundred_yards::Order;
use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{AheadQuery, Error, ErrorCode, Orders, PlanChange, Unless, View};
use serde_json::json;

use super::connection::{Connection, Update};
use crate::draw;

/// A connection on which `ahead` begins planning, and a hand-over ends it.
pub struct Planning {
    connection: Connection,
    /// The match as it really is.
    present: View,
    /// The one that is being planned.
    segment: Option<usize>,
    /// Updates whose view has yet to be exchanged for that segment's.
    arrived: Vec<Update>,
    ready: VecDeque<Update>,
}

/// The orders of each segment of a view's plan, less those that have become impossible.
pub fn segments_of(view: &View) -> Vec<Vec<String>> {
    let segments = view.plan.iter().flat_map(|plan| &plan.segments);
    segments.map(|it| it.orders.iter().filter(|it| !it.lapses).map(|it| it.order.clone()).collect()).collect()
}

pub fn plan_of(segments: Vec<Vec<String>>, unless: Unless) -> PlanChange {
    PlanChange::new(segments.into_iter().filter(|orders| !orders.is_empty()).map(Orders::from_iter).collect(), unless)
}

/// Reads the answer to `warnings`. While a player plans, that is a view of the later activation.
pub fn warnings_in(answer: Answer) -> Vec<String> {
    match answer {
        Answer::Warnings { warnings, .. } => warnings,
        Answer::View { view, .. } => view.prompt.map(|prompt| prompt.warnings).unwrap_or_default(),
        _ => Vec::new(),
    }
}

impl Planning {
    pub fn new(connection: Connection, present: View) -> Self {
        Self { connection, present, segment: None, arrived: Vec::new(), ready: VecDeque::new() }
    }

    pub fn is_up(&self) -> bool {
        self.connection.is_up()
    }

    pub fn is_planning(&self) -> bool {
        self.segment.is_some()
    }

    pub fn take_update(&mut self) -> Option<Update> {
        self.ready.pop_front()
    }

    /// Returns once there is an update to take. It is safe to cancel.
    pub async fn wait(&mut self) -> Result<()> {
        if self.ready.is_empty() && self.arrived.is_empty() {
            self.connection.wait().await?;
        }
        self.settle().await
    }

    pub async fn ask(&mut self, mut ask: Ask) -> Result<Result<Answer, Error>> {
        let was_planning = self.segment;
        match &mut ask {
            Ask::Options(query) => query.segment = self.segment,
            Ask::Preview(request) => request.segment = self.segment,
            Ask::Warnings {} if let Some(segment) = self.segment => {
                return self.connection.ask(Ask::Ahead(AheadQuery::new(segment))).await;
            }
            Ask::Suggestion {} if self.is_planning() => {
                let message = "The coach looks only at the present call. Say `done` to finish planning.";
                return Ok(Err(Error::new(ErrorCode::Malformed, message)));
            }
            // To go on to another activation is to finish this one.
            Ask::Ahead(_) if let Some(segment) = self.segment.filter(|_| self.has_unfinished()) => {
                if let refusal @ Err(_) = self.add_to_plan(segment, &Order::Done {}.into()).await? {
                    return Ok(refusal);
                }
            }
            _ => {}
        }
        let mut answer = match (&ask, self.segment) {
            (Ask::Orders(submission), Some(segment)) if submission.order.read() != Ok(vec![Order::Resign {}]) => {
                self.add_to_plan(segment, &submission.order).await?
            }
            _ => self.connection.ask(ask.clone()).await?,
        };
        match (ask, &mut answer) {
            (_, Ok(Answer::Away { away, .. })) if self.segment.is_some() => away.shots.clear(),
            (Ask::Ahead(query), Ok(_)) => self.segment = Some(query.segment),
            (Ask::Plan(change), Ok(_)) if change.segments.is_empty() => self.segment = None,
            _ => {}
        }
        self.take_arrivals();
        if self.segment != was_planning && self.arrived.is_empty() {
            let json = json!({"type": "update", "entries": [], "view": self.present});
            self.arrived.push(Update { entries: Vec::new(), view: self.present.clone(), json });
        }
        self.settle().await.map(|()| answer)
    }

    async fn add_to_plan(&mut self, segment: usize, orders: &Orders) -> Result<Result<Answer, Error>> {
        let (before, mut is_done) = (segments_of(&self.present), false);
        let mut segments = before.clone();
        segments.resize(before.len().max(segment + 1), Vec::new());
        let orders = match orders.read::<Order>() {
            Ok(orders) => orders,
            Err(why) => return Ok(Err(Error::new(ErrorCode::UnreadableOrder, why.to_string()))),
        };
        for order in orders {
            match order {
                Order::Done {} | Order::Pass {} => is_done = true,
                Order::Undo {} if segments[segment].pop().is_some() => {}
                Order::Undo {} => return Ok(Err(Error::new(ErrorCode::IllegalOrder, "There is nothing to undo."))),
                order => segments[segment].push(order.to_string()),
            }
        }
        // The next segment takes the place of one that has been emptied, and must not take its orders.
        is_done |= segments[segment].is_empty() && segment + 1 < segments.len();
        let unless = self.present.plan.as_ref().map(|plan| plan.unless).unwrap_or_default();
        let place = segments[..segment].iter().filter(|orders| !orders.is_empty()).count();
        let unfinished = (!is_done && !segments[segment].is_empty()).then_some(place);
        let mut change = plan_of(segments, unless);
        change.unfinished = unfinished;
        let is_changed = change.segments != plan_of(before, unless).segments || self.has_unfinished();
        let answer = self.connection.ask(if is_changed { Ask::Plan(change) } else { Ask::View {} }).await?;
        self.segment.take_if(|_| is_done && answer.is_ok());
        Ok(answer)
    }

    fn has_unfinished(&self) -> bool {
        self.present.plan.iter().flat_map(|plan| &plan.segments).any(|segment| segment.unfinished)
    }

    fn take_arrivals(&mut self) {
        while let Some(update) = self.connection.take_update() {
            let mut facts = update.entries.iter().flat_map(|entry| &entry.reports).map(|report| &report.fact);
            // The table that he was planning on is out of date.
            self.segment.take_if(|_| facts.any(draw::moves_play_on));
            self.present.clone_from(&update.view);
            self.arrived.push(update);
        }
    }

    async fn settle(&mut self) -> Result<()> {
        self.take_arrivals();
        while let Some(segment) = self.segment.filter(|_| !self.arrived.is_empty()) {
            let (answer, seq) = (self.connection.ask(Ask::Ahead(AheadQuery::new(segment))).await?, self.present.seq);
            self.take_arrivals();
            match answer {
                _ if seq != self.present.seq => {}
                Ok(Answer::View { mut view, .. }) => {
                    draw::mark_as_planned(&mut view, segment);
                    self.arrived.iter_mut().for_each(|update| update.view.clone_from(&view));
                    break;
                }
                _ => self.segment = None,
            }
        }
        self.ready.extend(self.arrived.drain(..));
        Ok(())
    }
}
