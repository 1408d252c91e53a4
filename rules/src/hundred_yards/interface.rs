//! Implements the server's `Scenario` and `Picture` traits, by passing each call on to the module that answers it.

use std::sync::Arc;

use defilade_protocol::hundred_yards::{Fact, Force, Hex, Sheet};
use defilade_protocol::{
    self as wire, Choice, Error, ErrorCode, MapSize, Orders, Outcome, Patch, PerSide, Preview, Prompt, Report,
    ScenarioSummary, Side, SightLine, StandingOrder,
};

use super::optional::OptionalRules;
use super::referee::Referee;
use super::scenario::SidePart;
use super::tables::Tables;
use super::{Picture, Scenario};
use crate::scenario_file::overrides;
use crate::{Audience, Knowledge, Outlook, Planner, Resolved, StandIn, Unsound, budget};

/// All the parts of a scenario. No picture holds this.
struct FullScenario {
    public: Arc<Scenario>,
    sides: PerSide<Arc<SidePart>>,
    resolved: Resolved,
}

pub(crate) fn open(resolved: Resolved) -> Result<Arc<dyn crate::Scenario>, Unsound> {
    let public = Scenario::new(Resolved::read(&resolved.public)?).ok_or(Unsound("its map is unsound".into()))?;
    let [attacker, defender] = Side::BOTH.map(|side| Resolved::read(&resolved.sides[side]));
    Ok(Arc::new(FullScenario {
        public: public.into(),
        sides: PerSide { attacker: attacker?, defender: defender? },
        resolved,
    }))
}

impl FullScenario {
    fn sheet_of(&self, forces: PerSide<Force>) -> wire::Sheet {
        wire::Sheet::HundredYards(Box::new(Sheet {
            map: self.public.map.to_wire(),
            forces,
            victory: self.public.victory.clone(),
            light: self.public.light.clone(),
            overrides: overrides::changed(self.public.tables.lines(), Tables::default().lines()),
        }))
    }

    fn hex_named(&self, name: &str) -> Result<Hex, Error> {
        let off_the_map = || format!("Name a hex from A1 to {}.", self.public.map.last_hex());
        let hex = name.parse().ok().filter(|&hex| self.public.map.contains(hex));
        hex.ok_or_else(|| Error::new(ErrorCode::Malformed, off_the_map()))
    }

    fn picture(&self, optional_rules: &[String], audience: Audience) -> Picture {
        let own_part = audience.side().map(|side| Arc::clone(&self.sides[side])).unwrap_or_default();
        Picture::new(Arc::clone(&self.public), own_part, OptionalRules::named(optional_rules), audience)
    }
}

impl crate::Scenario for FullScenario {
    fn summary(&self) -> &ScenarioSummary {
        &self.public.summary
    }

    fn sheet(&self) -> wire::Sheet {
        // A file that says something to one side alone does not show where its hidden units are wanted either.
        match Side::BOTH.iter().any(|&side| self.sides[side].briefing.is_some()) {
            true => self.sheet_of(self.public.forces.clone()),
            false => self.sheet_with_spoilers(),
        }
    }

    fn sheet_with_spoilers(&self) -> wire::Sheet {
        self.sheet_of(PerSide::from_fn(|side| self.sides[side].put_into(self.public.forces[side].clone())))
    }

    fn briefing_of(&self, side: Side) -> Option<&str> {
        self.sides[side].briefing.as_deref()
    }

    fn map_size(&self) -> MapSize {
        let last = self.public.map.last_hex();
        match (usize::from(last.column) + 1) * (usize::from(last.row) + 1) {
            ..=140 => MapSize::Small,
            141..=250 => MapSize::Medium,
            _ => MapSize::Large,
        }
    }

    fn units(&self) -> usize {
        let of = |side| {
            let real = || self.public.counters(side).filter(|it| !it.dummy);
            let for_sale = real().filter(|it| self.public.is_for_sale(it.id)).count();
            let likely_bought = self.public.forces[side].price_list.as_ref().map_or(0, |list| {
                let worth: usize = list.items.iter().map(|item| usize::from(item.price) * item.lots.len()).sum();
                for_sale * worth.min(list.points.into()) / worth.max(1)
            });
            real().count() - for_sale + likely_bought
        };
        Side::BOTH.map(of).iter().sum()
    }

    fn is_large(&self) -> bool {
        let (last, table) = (self.public.map.last_hex(), self.public.tables.maneuver);
        Side::BOTH.into_iter().flat_map(|side| self.public.counters(side)).nth(40).is_some()
            || usize::from(last.column) * usize::from(last.row) > 1_000
            || table.tracked.max(table.wheeled).max(table.foot) > 6
    }

    fn sight(&self, from: &str) -> Result<Vec<String>, Error> {
        Ok(self.public.map.in_sight_of(self.hex_named(from)?).iter().map(Hex::to_string).collect())
    }

    fn place(&self, name: &str) -> Result<String, Error> {
        self.hex_named(name).map(|hex| hex.to_string())
    }

    fn line(&self, from: &str, to: &str) -> Result<SightLine, Error> {
        Ok(super::text::describe_line(&self.public.map, self.hex_named(from)?, self.hex_named(to)?))
    }

    fn resolved(&self) -> &Resolved {
        &self.resolved
    }

    fn lead(&self, score: i32) -> i32 {
        let par = (self.public.victory.win + self.public.victory.draw) / 2;
        (par - score) * 100 / par
    }

    fn open(self: Arc<Self>, optional_rules: &[String]) -> Box<dyn crate::Referee> {
        Box::new(Referee::new(Audience::each(|audience| self.picture(optional_rules, audience))))
    }

    fn blank_picture(self: Arc<Self>, optional_rules: &[String], audience: Audience) -> Box<dyn crate::Picture> {
        Box::new(self.picture(optional_rules, audience))
    }
}

impl crate::Picture for Picture {
    fn take_in(&mut self, report: &Report) -> bool {
        let wire::Fact::HundredYards(fact) = &report.fact else { return false };
        self.apply(fact);
        !report.text.is_empty() && !matches!(fact, Fact::Drafted { .. } | Fact::Undone | Fact::Committed { .. })
    }

    fn narrate(&self, fact: &wire::Fact) -> String {
        if let wire::Fact::HundredYards(fact) = fact { self.in_words(fact) } else { String::new() }
    }

    fn fork(&self) -> Arc<dyn crate::Picture> {
        Arc::new(self.clone())
    }

    fn prompt_id(&self) -> Option<u64> {
        self.call().map(|_| self.sequence().prompt_id)
    }

    fn bare_prompt(&self) -> Option<Prompt> {
        self.call().map(|call| Prompt {
            id: self.sequence().prompt_id,
            text: self.question(call),
            warnings: Vec::new(),
        })
    }

    fn warnings(&self) -> Vec<String> {
        self.lapsing_chances()
    }

    fn waiting_for(&self) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.sequence().calls[side].is_some()).collect()
    }

    fn turn(&self) -> u32 {
        self.sequence().turn
    }

    fn status(&self) -> String {
        self.status_line()
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.sequence().outcome.as_ref()
    }

    fn board(&self) -> wire::Board {
        wire::Board::HundredYards(Box::new(self.to_board()))
    }

    fn redraw(&self, board: &mut wire::Board, facts: Option<&[&wire::Fact]>, patch: &mut Patch<'_>) {
        let wire::Board::HundredYards(board) = board else { unreachable!("a match has one game") };
        let facts = facts.map(|facts| {
            Vec::from_iter(
                facts.iter().filter_map(|fact| if let wire::Fact::HundredYards(it) = fact { Some(it) } else { None }),
            )
        });
        self.redraw_board(board, facts.as_deref(), patch);
    }

    fn options(&self, unit: Option<&str>) -> Result<Vec<Choice>, Error> {
        let way_out = unit.map_or("Ask for one unit's options.", |_| "Give its order without a list.");
        budget::answer(way_out, || self.choices(unit))
    }

    fn preview(&self, order: &Orders) -> Result<Preview, Error> {
        budget::answer("Give the order without a preview.", || self.build_preview(order))
    }

    fn default_standing_orders(&self) -> Vec<StandingOrder> {
        self.standing_by_default()
    }

    fn give_standing_order(&self, in_force: &[StandingOrder], notation: &str) -> Result<Vec<StandingOrder>, Error> {
        self.with_standing_order(in_force, notation)
    }

    fn still_stands(&self, order: &StandingOrder) -> bool {
        self.sequence().outcome.is_none() && self.read_standing(&order.order).is_ok()
    }

    fn stand_in(&self, in_force: &[StandingOrder]) -> Option<StandIn> {
        budget::within(budget::REQUEST, || self.answer_by(in_force).ok())?
    }

    fn outlook(&self, in_force: &[StandingOrder]) -> Result<Outlook, Error> {
        budget::answer("Give fewer fire orders.", || Ok(self.foresee(in_force)))
    }

    fn planner(&self) -> Option<&dyn Planner> {
        Some(self)
    }

    fn draw_secrets(&self, luck: u64) -> Option<Orders> {
        self.secret_placings(luck)
    }

    fn follows_a_pass(&self) -> bool {
        self.sequence().follows_a_pass
    }

    fn least_answer(&self, luck: u64) -> Orders {
        self.timeout_segment(luck)
    }

    fn shared_draft(&self) -> Box<dyn crate::team::SharedDraft> {
        Box::new(self.clone())
    }

    fn knowledge(&self) -> Knowledge {
        Knowledge::HundredYards(Box::new(self.clone()))
    }
}
