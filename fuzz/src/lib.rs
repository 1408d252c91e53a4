//! Fuzz targets for all that reads a stranger's bytes. **Internal: this crate has no stable API.**
//!
//! Each goes on to use whatever it has read, since a value that is out of range most often fails later.

mod positions;

use std::sync::Arc;

use defilade_protocol::socket::Answer;
use defilade_protocol::{Entry, Orders, Record};
use defilade_rules::Audience;
use defilade_rules::dice::Occasion;
use defilade_rules::scenario_file::{self, GAMES, Sound};
use defilade_rules::verify::verify;
use defilade_server::decode_text;
use defilade_server::matches::Row;
use defilade_server::time::Now;
use serde_json::json;

use self::positions::{POSITIONS, Position};

pub struct Target {
    pub name: &'static str,
    pub run: fn(&[u8]),
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 4] = [
    Target { name: "notation", run: notation, seeds: notation_seeds },
    Target { name: "frames", run: frames, seeds: frame_seeds },
    Target { name: "scenario", run: scenario, seeds: scenario_seeds },
    Target { name: "record", run: record, seeds: record_seeds },
];

/// Splits an input into the position that its first byte picks, and the remaining bytes.
fn at_a_position(input: &[u8]) -> Option<(Position, &[u8])> {
    input.split_first().map(|(&nth, rest)| (POSITIONS[usize::from(nth) % POSITIONS.len()].clone(), rest))
}

fn at_each_position(texts: impl Fn(&mut Position) -> Vec<String>) -> Vec<Vec<u8>> {
    let seeds = |(position, nth): (&Position, u8)| {
        texts(&mut position.clone()).into_iter().map(move |text| [&[nth], text.as_bytes()].concat())
    };
    POSITIONS.iter().zip(0..).flat_map(seeds).collect()
}

fn notation(input: &[u8]) {
    let Some((mut position, text)) = at_a_position(input) else { return };
    let text = String::from_utf8_lossy(text);
    position.send(json!({"type": "preview", "order": text}));
    position.send(json!({"type": "sight", "from": text}));
    let mut twin = position.clone();
    if let Some(ruling) = position.order(text.as_ref().into()) {
        // A record verifies only if an order, as it is written there, is read again as the same order.
        let again = twin.order(ruling.orders.iter().map(String::as_str).collect()).expect("it is legal as written");
        assert_eq!((again.orders, again.events.get()), (ruling.orders, ruling.events.get()));
        position.order("done".into());
    }
    twin.send(json!({"type": "standing", "key": uuid::Uuid::from_u128(1), "give": text}));
}

fn notation_seeds() -> Vec<Vec<u8>> {
    at_each_position(|position| {
        let notation = |order| match position.clone().send(json!({"type": "preview", "order": order})) {
            Some(Answer::Preview { preview }) => Some(preview.notation),
            _ => None,
        };
        let others = ["pass unless I have a shot of +2", "ambush s1 in c5 d5", "12 4.5", "undo; commit; resign"]
            .map(String::from);
        position.clone().some_options().into_iter().filter_map(notation).chain(others).collect()
    })
}

/// Sends each line of the input as a frame, and checks that the stored rows replay to the same state.
fn frames(input: &[u8]) {
    let Some((mut position, frames)) = at_a_position(input) else { return };
    let mut reloaded = position.game.clone();
    for ask in frames.split(|&byte| byte == b'\n').take(8).filter_map(|frame| defilade_server::read_frame(frame).1.ok())
    {
        if let Some((_, Some(row))) = position.ask(&ask) {
            let mut stored = Row::from_stored(&position.game.to_store(&row).body).expect("a row reads back");
            reloaded.replay(&mut stored).expect("a row follows from the rest");
        }
    }
    let reloaded = reloaded.restored(&reloaded.clone().into_saved()).expect("a saved match reads back");
    for audience in Audience::ALL {
        let [reloaded, live] = [&reloaded, &position.game].map(|game| Arc::clone(game.snapshots().of(audience.into())));
        assert_eq!(reloaded.view(Now::default()), live.view(Now::default()));
        assert_eq!(live.feed(position.rows()).len() as u64, live.seq());
    }
}

fn frame_seeds() -> Vec<Vec<u8>> {
    at_each_position(|position| {
        let (key, prompt) = (uuid::Uuid::nil(), position.prompt());
        let order = |order| json!({"id": 1, "type": "orders", "key": key, "prompt": prompt, "order": [order, "done"]});
        let others = [
            json!({"type": "hello", "token": null, "seq": 2}),
            json!({"type": "options", "unit": "s1"}),
            json!({"type": "chat", "key": key, "text": "Hello"}),
            json!({"type": "sight", "from": "b2"}),
            json!({"type": "line", "from": "b2", "to": "g4"}),
            json!({"type": "replay", "step": 1, "role": "attacker"}),
            json!({"type": "playback", "after": 1, "skip": 2}),
            json!({"type": "suggestion"}),
            json!({"type": "review"}),
            json!({"type": "spectating", "open": true}),
            json!({"type": "propose", "matter": "vacation", "agree": true}),
            json!({"type": "standing", "key": key, "give": "pass this turn", "cancel": "all", "hasty": true}),
        ];
        let bare = ["view", "scenario", "record", "invite", "link", "devices", "revoke-devices"];
        let others = others.into_iter().chain(bare.map(|kind| json!({"type": kind})));
        position.some_options().into_iter().map(order).chain(others).map(|frame| format!("{frame}\n")).collect()
    })
}

fn scenario(input: &[u8]) {
    let Ok(Sound::Scenario(scenario)) = scenario_file::check(&decode_text(input)) else { return };
    scenario_file::read(&scenario_file::with_handicap(scenario.source(), 7)).expect("a bid spoils no file");
    let _ = (scenario.sheet(), scenario.lead(30));
    let mut referee = Arc::clone(&scenario).open(&[]);
    for step in 0..12 {
        let Some(&side) = referee.picture(Audience::Public).waiting_for().first() else { return };
        let least: Orders = referee.picture(side.into()).least_answer(step);
        referee.decide(side, &least, &|_: &Occasion| 3).expect("the least answer is legal");
    }
}

fn scenario_seeds() -> Vec<Vec<u8>> {
    let with_its_tables = |game: &scenario_file::Game| format!("{}\n{}", game.built_in[0], (game.defaults)());
    let built_in = GAMES.iter().flat_map(|game| game.built_in).map(|&source| source.into());
    built_in.chain(GAMES.iter().map(with_its_tables)).map(String::into_bytes).collect()
}

fn record(input: &[u8]) {
    let Ok(mut record) = serde_json::from_str::<Record>(&decode_text(input)) else { return };
    // No mutation could change the steps and the feed alike, and a forger would.
    if let Some(disclosure) = record.disclosure.as_ref().filter(|_| record.feed.is_empty()) {
        let reports = disclosure.steps.iter().flat_map(|step| step.reports[record.role].clone()).collect();
        record.feed.push(Entry { seq: 1, reports });
    }
    let _ = verify(&record);
}

fn record_seeds() -> Vec<Vec<u8>> {
    let with_no_feed = |position: &Position| Record { feed: Vec::new(), ..position.clone().into_record() };
    POSITIONS.iter().map(with_no_feed).filter_map(|record| serde_json::to_vec(&record).ok()).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn no_seed_and_no_earlier_finding_fails() {
        for target in super::TARGETS {
            let folder = fs::read_dir(format!("{}/findings/{}", env!("CARGO_MANIFEST_DIR"), target.name));
            let findings = folder.into_iter().flatten().map(|file| fs::read(file.unwrap().path()).unwrap());
            let seeds = (target.seeds)();
            assert!(seeds.len() > 10, "{}", target.name);
            seeds.into_iter().chain(findings).for_each(|input| (target.run)(&input));
        }
    }
}
