//! A side's team, and how a finished match went.

use defilade_protocol::{Course, Link, ScenarioSummary, Side, Teammate, TurnEnd, View};

use super::paragraphs;
use crate::terminal::{STRONG, paint, wrap};

pub fn team(view: &View) -> String {
    let Some(team) = &view.team else {
        return "You have no team. A match has teams if it is made with --teams.".into();
    };
    let line = |Teammate { name, commands, vacant, ready, awaited, .. }: &Teammate| {
        let state = match () {
            () if *vacant => " Has yet to join.",
            () if *ready => " Ready.",
            () if *awaited => " Deciding.",
            () => "",
        };
        let commands = if commands.is_empty() { "nothing".into() } else { commands.join(", ") };
        wrap(&format!("{} ", paint(STRONG, format_args!("{name}:"))), &format!("{commands}.{state}"))
    };
    Vec::from_iter(team.members.iter().map(line)).join("\n")
}

/// Those of a team whom a call still waits for, if it waits for any.
pub fn awaited_teammates(view: &View, with_the_captain: bool) -> Option<String> {
    let members = view.team.iter().map(|team| &team.members).filter(|members| members.len() > 1).flatten();
    let awaited = members.skip(usize::from(!with_the_captain)).filter(|it| it.awaited);
    Some(Vec::from_iter(awaited.map(|it| it.name.as_str())).join(", ")).filter(|names| !names.is_empty())
}

pub fn invitation(Link { invite, warning, .. }: &Link) -> String {
    let advice = "He takes the seat with this. It works once.";
    paragraphs([advice.into(), format!("  defilade join '{invite}'"), warning.iter().map(|it| wrap("", it)).collect()])
}

pub fn course(Course { turns, losses_in, turning_points, .. }: &Course, scenario: &ScenarioSummary) -> String {
    let [attacker, defender] = &scenario.sides;
    let most = turns.iter().map(|it| it.losses.attacker.max(it.losses.defender)).max().unwrap_or(0).max(1);
    let row = |TurnEnd { turn, step, score, losses, luck, .. }: &TurnEnd| {
        let side = |it: Side| {
            format!(
                "{:>5} {:<10} {:>+5.1}",
                losses[it],
                "#".repeat((losses[it] * 10).div_ceil(most) as usize),
                luck[it]
            )
        };
        format!("{turn:>4} {step:>5} {score:>6}  {}  {}", side(Side::Attacker), side(Side::Defender))
    };
    let head = format!(
        "{:19}{attacker:<24.22}{defender}\nTurn  Step  Score  {1:<17} Luck  {1:<17} Luck",
        "",
        format!(" Lost ({losses_in})")
    );
    let rows = Vec::from_iter(turns.iter().filter(|it| it.turn > 0).map(row)).join("\n");
    let points = turning_points.iter().map(|point| wrap(&format!("replay {:<4} ", point.step), &point.text));
    let key = "Luck is how many more hits a side's dice had given than their odds would have.";
    paragraphs([format!("{}\n{rows}", paint(STRONG, head)), wrap("", key), Vec::from_iter(points).join("\n")])
}
