//! What both sides know before the first order.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::Override;

use super::Table;
use super::roster::values;
use crate::terminal::{STRONG, paint, wrap};

impl Table {
    pub fn briefing(&self) -> String {
        let mut parts = vec![
            paint(STRONG, &self.summary.title),
            wrap("", &self.summary.briefing),
            wrap("", &self.sheet.victory.text),
        ];
        let in_force = self.summary.optional_rules.iter().filter(|rule| rule.on);
        parts.extend(in_force.map(|rule| wrap("", &format!("With {}: {}", rule.name, rule.text))));
        if !self.sheet.overrides.is_empty() {
            let line = |Override { table, key, value, usual, .. }: &Override| {
                wrap("  ", &format!("{table}.{key} is {value}, not {usual}"))
            };
            let lines: Vec<_> = self.sheet.overrides.iter().map(line).collect();
            parts.push(format!("{}\n{}", paint(STRONG, "This scenario changes the tables"), lines.join("\n")));
        }
        for side in Side::BOTH {
            for platoon in &self.sheet.forces[side].platoons {
                let force = &self.sheet.forces[side];
                let traits = [
                    platoon.company.clone(),
                    if force.elite { "elite".into() } else { String::new() },
                    format!("withdraws {}", force.edge),
                ];
                let traits: Vec<_> = traits.into_iter().filter(|text| !text.is_empty()).collect();
                let mut lines = vec![format!(
                    "{} ({})",
                    paint(STRONG, format_args!("{}: {}", force.name, platoon.name)),
                    traits.join(", ")
                )];
                for unit in &platoon.units {
                    let traits =
                        [(unit.id == platoon.leader, "leader"), (unit.moving, "in motion"), (unit.hidden, "hidden")];
                    let traits: Vec<_> = traits.into_iter().filter_map(|(has, name)| has.then_some(name)).collect();
                    lines.push(
                        format!("  {:<4}{:<11} {} {}", unit.id, unit.name, values(unit), traits.join(", "))
                            .trim_end()
                            .into(),
                    );
                }
                parts.push(lines.join("\n"));
            }
        }
        super::paragraphs(parts)
    }
}
