//! What both sides know before the first order.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, Override};

use super::Table;
use super::roster::values;
use crate::terminal::{STRONG, paint, wrap};

/// Hexes in order, with those that follow each other down a column as `A1-A9`.
fn runs(hexes: &[Hex]) -> String {
    let run = |run: &[Hex]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let runs = hexes.chunk_by(|above, below| above.column == below.column && above.row.abs_diff(below.row) == 1);
    runs.map(run).collect::<Vec<_>>().join(" ")
}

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
                    format!("initiative {:+}", force.initiative),
                    format!("withdraws {}", force.edge),
                ];
                let traits: Vec<_> = traits.into_iter().filter(|text| !text.is_empty()).collect();
                let mut lines = vec![format!(
                    "{} ({})",
                    paint(STRONG, format_args!("{}: {}", force.name, platoon.name)),
                    traits.join(", ")
                )];
                if !platoon.zone.is_empty() {
                    lines.push(wrap("  Sets up in ", &runs(&platoon.zone)));
                }
                for unit in &platoon.units {
                    let at = unit.at.map(|hex| format!("starts in {hex}")).unwrap_or_default();
                    let traits = [
                        (unit.at.is_some(), at.as_str()),
                        (unit.id == platoon.leader, "leader"),
                        (unit.moving, "in motion"),
                        (unit.hidden, "hidden"),
                    ];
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
