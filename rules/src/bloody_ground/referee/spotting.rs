//! Who knows of whom. It is judged when things have stopped moving, and an audience is told only how that has changed.

use std::collections::BTreeSet;

use defilade_protocol::bloody_ground::{Detachment, Fact, Sighting, Tray, UnitTag};
use defilade_protocol::{PerAudience, Side};

use super::Adjudicator;
use crate::Audience;
use crate::bloody_ground::tables::NEAR;

impl Adjudicator<'_> {
    pub fn update_spotting(&mut self) {
        self.spring_ambushes();
        let seen = self.in_sight();
        for audience in Audience::ALL {
            let is_unveiled = self.picture(audience).is_unveiled;
            let others = self.truth().trays.values().filter(|tray| audience != tray.side.into());
            let now = others.filter(|tray| is_unveiled || seen[audience].contains(&tray.id)).copied().collect();
            self.bring_up_to_date(audience, now);
            let is_news = |away: &&Detachment| self.picture(audience).known.away.get(&away.tray.id) != Some(away);
            let away = Vec::from_iter(self.truth().away.values().filter(|_| is_unveiled).filter(is_news).copied());
            away.into_iter().for_each(|detachment| self.tell(audience, Fact::Detached { detachment }));
        }
    }

    pub fn unveil(&mut self, audiences: &[Audience]) {
        audiences.iter().for_each(|&audience| self.tell(audience, Fact::Unveiled));
        self.update_spotting();
    }

    fn spring_ambushes(&mut self) {
        let (truth, footprint) = (self.truth(), |tray| self.scenario.footprint(tray));
        let is_found = |own: &&'_ Tray| {
            truth.of(own.side.enemy()).any(|enemy| self.scenario.footprint(own).is_within(NEAR, &footprint(enemy)))
        };
        let hidden = truth.in_ambush.iter().filter_map(|unit| truth.trays.get(unit));
        let found: Vec<_> = hidden.filter(is_found).map(|tray| tray.id).collect();
        found.into_iter().for_each(|unit| self.record(Fact::Sprung { unit }));
    }

    /// Who sees whom. Spectators get only mutual sightings, or a player would learn that he is being watched.
    fn in_sight(&self) -> PerAudience<BTreeSet<UnitTag>> {
        let (truth, mut seen) = (self.truth(), PerAudience::<BTreeSet<UnitTag>>::default());
        let shows = |tray: &Tray| !truth.in_ambush.contains(&tray.id);
        for one in truth.of(Side::Attacker) {
            for other in truth.of(Side::Defender) {
                let is_settled = match (shows(one), shows(other)) {
                    (true, true) => seen.spectators.contains(&one.id) && seen.spectators.contains(&other.id),
                    (true, false) => seen.defender.contains(&one.id),
                    (false, true) => seen.attacker.contains(&other.id),
                    (false, false) => true,
                };
                if !is_settled && self.scenario.sees(&self.scenario.footprint(one), &self.scenario.footprint(other)) {
                    seen.defender.extend(shows(one).then_some(one.id));
                    seen.attacker.extend(shows(other).then_some(other.id));
                    seen.spectators.extend([one.id, other.id].into_iter().filter(|_| shows(one) && shows(other)));
                }
            }
        }
        seen
    }

    /// Tells an audience what has changed, from west to east, so as not to show the order in which units moved.
    fn bring_up_to_date(&mut self, audience: Audience, mut now: Vec<Tray>) {
        let is_lost = |tray: &&Tray| audience != tray.side.into() && now.iter().all(|seen| seen.id != tray.id);
        let lost: Vec<_> = self.picture(audience).known.trays.values().filter(is_lost).map(|tray| tray.id).collect();
        lost.into_iter().for_each(|unit| self.tell(audience, Fact::Lost { unit }));
        now.sort_by_key(|tray| tray.pose.at);
        for tray in now {
            let picture = self.picture(audience);
            match picture.known.trays.get(&tray.id) {
                None => self
                    .tell(audience, Fact::Sighted { sighting: Sighting { contact: picture.contacts_made + 1, tray } }),
                Some(was) if *was != tray => self.tell(audience, Fact::Changed { tray }),
                Some(_) => {}
            }
        }
    }
}
