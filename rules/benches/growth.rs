//! How each kind of request grows from `market-town` to ten times that: `cargo bench --bench growth`.

#[path = "../tests/common/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use more of it")]
mod common;
#[path = "decide/tenfold.rs"]
mod tenfold;

use std::collections::BTreeMap;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use defilade_protocol::{Report, Side};
use defilade_rules::Audience;
use defilade_rules::hundred_yards::shipped;
use defilade_rules::{Referee, Ruling, Words, scenario_file};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// Reads are timed at about so many moments of each match.
const MOMENTS: usize = 100;

/// What one answer to `playback` holds.
const SCENES: usize = 16;

/// For each kind of request, the microseconds and the KiB of every one.
#[derive(Default)]
struct Costs(BTreeMap<&'static str, Vec<[f64; 2]>>);

impl Costs {
    fn of<T>(&mut self, kind: &'static str, work: impl FnOnce() -> T) -> T {
        HEAP.reset_peak_usage();
        let (before, start) = (HEAP.current_usage(), Instant::now());
        let result = black_box(work());
        let cost = [1e6 * start.elapsed().as_secs_f64(), (HEAP.peak_usage() - before) as f64 / 1024.0];
        self.0.entry(kind).or_default().push(cost);
        result
    }

    fn mean(&self, kind: &str) -> [f64; 2] {
        [0, 1].map(|nth| self.0[kind].iter().map(|cost| cost[nth]).sum::<f64>() / self.0[kind].len() as f64)
    }
}

/// Also gives the share of the lists of all options that were refused.
fn measure(source: &str, matches: u64) -> (Costs, f64) {
    let (mut costs, mut refused) = (Costs::default(), 0);
    let scenario = costs.of("check", || scenario_file::read(source)).expect("the scenario is sound");
    for seed in 0..matches {
        let played = common::play(&scenario, seed, common::Picking::ByKind, |_, _, _| ());
        let fresh = costs.of("check", || scenario_file::read(source)).expect("it was sound before");
        costs.of("scenario", || serde_json::to_vec(&scenario.sheet()).ok());
        costs.of("sight, never traced", || fresh.sight(&format!("H{}", 3 + seed % 9)).ok());
        let mut referee = Arc::clone(&scenario).open(&played.optional_rules);
        for (nth, (side, order)) in played.orders.iter().enumerate() {
            let (picture, json) = (referee.picture(Audience::Side(*side)), serde_json::json!(order));
            if nth % played.orders.len().div_ceil(MOMENTS) == 0 {
                // Twenty matches trace all of the small map's lines of sight, and three few of the large one's.
                drop((picture.prompt(), picture.options(None), picture.preview(order)));
                costs.of("view", || serde_json::to_vec(&(picture.prompt(), picture.board())).ok());
                refused += u32::from(costs.of("options, all", || picture.options(None)).is_err());
                costs.of("preview", || picture.preview(order).ok());
            }
            for (key, kind) in [("unit", "options, a unit's"), ("mortar", "options, a mortar's")] {
                json[key].as_str().map(|name| costs.of(kind, || picture.options(Some(name)).ok()));
            }
            let kind = if json["type"] == "done" || json["type"] == "pass" { "hand-over" } else { "order" };
            costs.of(kind, || referee.decide(*side, order, &played.dice)).expect("it was taken before");
        }
        let mut loaded = Arc::clone(&scenario).open(&played.optional_rules);
        let mut stored = played.rulings.clone();
        stored.iter_mut().for_each(Ruling::forget_words);
        let fold = |referee: &mut Box<dyn Referee>, ruling: &Ruling, words| {
            let mut ruling = ruling.clone();
            referee.replay(&mut ruling, words).map(|dice| (ruling, dice.rolled)).expect("it follows from the rest")
        };
        costs
            .of("loading the whole", || stored.iter().for_each(|ruling| drop(fold(&mut loaded, ruling, Words::Leave))));
        let open = || Arc::clone(&scenario).open(&played.optional_rules);
        costs.of("record", || {
            let mut referee = open();
            let steps = stored.iter().map(|ruling| fold(&mut referee, ruling, Words::Make));
            serde_json::to_vec(&Vec::from_iter(steps.map(|(ruling, rolls)| ruling.into_step(rolls)))).ok()
        });
        costs.of("replay, of the end", || {
            let mut referee = open();
            stored.iter().for_each(|ruling| drop(fold(&mut referee, ruling, Words::Leave)));
            serde_json::to_vec(&referee.into_whole_picture().board()).ok()
        });
        let told = Vec::from_iter(stored.iter().flat_map(|ruling| &ruling.reports.attacker));
        costs.of("playback, of the end", || {
            // The server makes the words again for each playback.
            let mut narrator = Arc::clone(&scenario).blank_picture(&played.optional_rules, Side::Attacker.into());
            let in_words = |&report: &&Report| {
                let text = narrator.narrate(&report.fact);
                narrator.take_in(report);
                Report { text, fact: report.fact.clone() }
            };
            let told = Vec::from_iter(told.iter().map(in_words));
            let (earlier, lately) = told.split_at(told.len() - SCENES);
            let mut picture = Arc::clone(&scenario).blank_picture(&played.optional_rules, Side::Attacker.into());
            earlier.iter().for_each(|report| _ = picture.take_in(report));
            serde_json::to_vec(&Vec::from_iter(lately.iter().map(|report| (picture.take_in(report), picture.board()))))
                .ok()
        });
    }
    let share = f64::from(refused) / costs.0["options, all"].len() as f64;
    (costs, share)
}

fn main() {
    let town = shipped("market-town");
    let ((one, _), (ten, refused)) = (measure(town, 20), measure(&tenfold::of(town), 3));
    println!("{:<22}{:>10}{:>10}{:>7}{:>10}{:>10}{:>7}", "means", "µs", "tenfold", "ratio", "KiB", "tenfold", "ratio");
    for kind in one.0.keys() {
        let (one, ten) = (one.mean(kind), ten.mean(kind));
        let columns = [0, 1].map(|nth| format!("{:>10.1}{:>10.1}{:>7.1}", one[nth], ten[nth], ten[nth] / one[nth]));
        println!("{kind:<22}{}", columns.concat());
    }
    println!("At ten times, {:.0}% of the lists of all options were refused.", 100.0 * refused);
}
