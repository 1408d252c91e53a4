//! The figures and their ratios, as Markdown tables.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::gatherings::Gatherings;
use crate::stored::{Costs, FULL};
use crate::trial::{CROWD, Run, Trial};
use crate::{Args, Part};

#[derive(Default)]
pub struct Results {
    pub trials: BTreeMap<Part, Trial>,
    pub crowd: Option<Run>,
    pub gatherings: Option<Gatherings>,
    pub stored: Option<[Costs; 2]>,
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn name(part: Part) -> &'static str {
    match part {
        Part::Sqlite => "Defilade, SQLite",
        Part::Patches => "Defilade, SQLite, patches",
        Part::Bare => "No game, SQLite",
        Part::BarePostgres => "No game, PostgreSQL",
        Part::Gatherings => "Spectators, and a hall",
        Part::WholeViews => "Defilade, SQLite, whole views",
        Part::Postgres => "Defilade, PostgreSQL",
        Part::Colyseus => "Colyseus",
        Part::Boardgame => "boardgame.io, in memory",
        Part::BoardgamePostgres => "boardgame.io, PostgreSQL",
        Part::Crowd => "A crowd",
        Part::Stored => "A full database",
    }
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn heading(columns: &str) {
    println!("\n| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

impl Results {
    pub fn print(&self, args: &Args) {
        heading("Flat out | Actions/s | Without passes | CPU µs an action | Bytes an action | KiB a match");
        for (&part, Trial { flat_out: Run { measured: m, kib_a_match }, .. }) in &self.trials {
            let cells = [m.actions_a_second, m.without_passes, m.cpu_microseconds, m.bytes, *kib_a_match];
            println!("| {} | {} |", name(part), cells.map(|cell| format!("{cell:.0}")).join(" | "));
        }
        heading("Paced | Actions/s | Median, ms | p99, ms | KiB a match | Idle MiB");
        let paced = |name: &str, Run { measured: m, kib_a_match }: &Run, idle: &str| {
            let (rate, median, p99) = (m.actions_a_second, ms(m.median), ms(m.p99));
            println!("| {name} | {rate:.0} | {median:.2} | {p99:.2} | {kib_a_match:.0} | {idle} |");
        };
        for (&part, trial) in &self.trials {
            paced(name(part), &trial.paced, &format!("{:.1}", trial.idle_kib / 1024.0));
        }
        if let Some(crowd) = &self.crowd {
            paced(&format!("{}, {} matches", name(Part::Sqlite), CROWD * args.matches), crowd, "");
        }
        if let Some(both) = &self.stored {
            heading(r#"Stored matches | Start-up, ms | Idle MiB | "My matches", ms | Opening a match, ms"#);
            for (costs, times) in both.iter().zip([1, FULL]) {
                let cells = costs.figures().map(|(_, figure)| format!("{figure:.2}"));
                println!("| {} | {} |", times * args.matches, cells.join(" | "));
            }
        }
        if let Some(Gatherings { spectators, joining, telling, cpu_a_spectator, players, starting }) = self.gatherings {
            heading("A gathering | ms");
            println!("| {spectators} spectators come at once, and all have the feed | {:.0} |", ms(joining));
            println!("| a hand-over reaches the last of them | {:.1} |", ms(telling));
            println!("| the server's CPU for that, for each | {:.4} |", ms(cpu_a_spectator));
            println!("| a round of {players} players is started | {:.0} |", ms(starting[0]));
            println!("| and all have their seats and their views | {:.0} |", ms(starting[1]));
        }
        heading("The limit | Our share of its rate");
        for (ours, bare) in [(Part::Sqlite, Part::Bare), (Part::Postgres, Part::BarePostgres)] {
            self.rate_against(ours, bare).inspect(|share| println!("| {} | {:.0}% |", name(bare), 100.0 * share));
        }
        heading("Ratio | Measured | Target | Met");
        for (what, ratio, target) in self.ratios() {
            let (is_met, target) = match target {
                Target::AtLeast(least) => (ratio >= least, format!("at least {least}")),
                Target::AtMost(most) => (ratio <= most, format!("at most {most}")),
            };
            println!("| {what} | {ratio:.2} | {target} | {} |", if is_met { "yes" } else { "**no**" });
        }
    }

    fn rate_against(&self, ours: Part, other: Part) -> Option<f64> {
        let rate = |part| Some(self.trials.get(&part)?.flat_out.measured.actions_a_second);
        Some(rate(ours)? / rate(other)?)
    }

    /// The ratios whose parts were all run, with their targets.
    fn ratios(&self) -> Vec<(String, f64, Target)> {
        use Target::{AtLeast, AtMost};
        let against = |ours, peer| self.rate_against(ours, peer);
        let against_the_better = |cost: fn(&Trial) -> f64| {
            let of = |part| self.trials.get(&part).map(cost);
            Some(of(Part::Sqlite)? / of(Part::Colyseus)?.min(of(Part::Boardgame)?))
        };
        let p99 = |trial: &Trial| ms(trial.paced.measured.p99);
        let crowded = || Some(ms(self.crowd.as_ref()?.measured.p99) / p99(self.trials.get(&Part::Sqlite)?));
        let live = [
            ("Actions/s on SQLite, to Colyseus's", against(Part::Sqlite, Part::Colyseus), AtLeast(1.2)),
            (
                "Actions/s on PostgreSQL, to boardgame.io's",
                against(Part::Postgres, Part::BoardgamePostgres),
                AtLeast(30.0),
            ),
            ("Paced p99, to the better peer's", against_the_better(p99), AtMost(1.5)),
            ("Bytes an action", self.trials.get(&Part::Sqlite).map(|it| it.flat_out.measured.bytes), AtMost(1500.0)),
            (
                "Memory a match, flat out, to the better peer's",
                against_the_better(|it| it.flat_out.kib_a_match),
                AtMost(0.5),
            ),
            ("Idle memory, to the better peer's", against_the_better(|trial| trial.idle_kib), AtMost(0.25)),
            (
                "Paced memory a match, to the better peer's",
                against_the_better(|trial| trial.paced.kib_a_match),
                AtMost(1.0),
            ),
            ("The crowd's p99, to the paced run's", crowded(), AtMost(3.0)),
        ];
        let live = live.into_iter().filter_map(|(what, ratio, target)| Some((what.into(), ratio?, target)));
        let stored = self.stored.iter().flat_map(|[small, full]| small.figures().into_iter().zip(full.figures()));
        let stored =
            stored.map(|((what, small), (_, full))| (format!("{what}, full to small"), full / small, AtMost(1.5)));
        live.chain(stored).collect()
    }
}

impl Costs {
    fn figures(&self) -> [(&'static str, f64); 4] {
        [
            ("Start-up", ms(self.start_up)),
            ("Idle memory", self.idle_kib / 1024.0),
            (r#""My matches""#, ms(self.my_matches)),
            ("Opening a match", ms(self.opening)),
        ]
    }
}
