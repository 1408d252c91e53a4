//! A match for a test to play.

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::{Board, Forecast};
use defilade_protocol::{self as wire, PerAudience, Side};
use defilade_rules::dice::Occasion;
use defilade_rules::{Referee, scenario_file};

pub const BLUE: Side = Side::Attacker;
pub const RED: Side = Side::Defender;

/// Open ground of this size, with some hexes changed, as in `"C2 W, D2 ^"`.
pub fn field(columns: usize, rows: usize, changes: &str) -> String {
    let mut cells = vec![vec!["."; columns]; rows];
    for (hex, terrain) in changes.split(',').filter_map(|change| change.trim().split_once(' ')) {
        let hex: wire::hundred_yards::Hex = hex.parse().unwrap();
        cells[usize::from(hex.row)][usize::from(hex.column)] = terrain;
    }
    cells.iter().map(|row| row.join(" ") + "\n").collect()
}

/// A scenario. Units are written `S1 A1 moving atv=5`, with commas between them and `|` between platoons.
#[derive(Default)]
pub struct Plan<'a> {
    pub map: String,
    pub walls: &'a [&'a str],
    pub blues: &'a str,
    pub reds: &'a str,
    pub rules: &'a [&'a str],
    /// In place of the first Red's hex as the objective.
    pub victory: Option<&'a str>,
    /// More keys for the attacker's table.
    pub attacker: &'a str,
    /// What goes under `[tables]`.
    pub tables: &'a str,
}

impl Plan<'_> {
    pub fn source(&self) -> String {
        let Self { map, walls, attacker, tables, .. } = self;
        let distant = format!("objectives = '{}'\nwin = 900", self.reds.split([' ', ',']).nth(1).unwrap());
        format!(
            "id = 'test'\nruleset = 'hundred-yards'\ntitle = 'Test'\nbriefing = 'None.'\n\
             [map]\nhexes = '''\n{map}'''\nwalls = {walls:?}\n[victory]\n{}\n\
             [attacker]\nname = 'Blues'\n{attacker}\n{}[defender]\nname = 'Reds'\n{}[tables]\n{tables}",
            self.victory.unwrap_or(&distant),
            platoons("attacker", self.blues),
            platoons("defender", self.reds),
        )
    }

    pub fn begin(&self) -> Bout {
        Bout::of(&self.source(), self.rules)
    }
}

fn platoons(side: &str, written: &str) -> String {
    let unit = |written: &str| {
        let mut words = written.split_whitespace();
        let (id, hex) = (words.next().unwrap(), words.next().unwrap());
        let mut values = BTreeMap::from([("atv", "3"), ("range", "21"), ("av", "9"), ("aev", "6")]);
        values.extend(words.map(|word| word.split_once('=').unwrap_or((word, "true"))));
        let values: String = values.iter().map(|(key, value)| format!(", {key} = {value}")).collect();
        format!("{{ id = '{id}', name = '{id}', at = '{hex}'{values} }},")
    };
    let platoon = |(units, number): (&str, u32)| {
        let units: String = units.split(',').map(unit).collect();
        format!("[[{side}.platoons]]\nname = 'Troop {number}'\nunits = [{units}]\n")
    };
    written.split('|').zip(1..).map(platoon).collect()
}

pub fn bout(map: String, blues: &str, reds: &str) -> Bout {
    Plan { map, blues, reds, ..Plan::default() }.begin()
}

pub struct Bout {
    pub referee: Box<dyn Referee>,
    dice: BTreeMap<String, u8>,
    logs: PerAudience<Vec<String>>,
}

impl Bout {
    /// Both sides have set up, and it is the Blues' activation.
    pub fn of(source: &str, rules: &[&str]) -> Self {
        let rules: Vec<String> = rules.iter().map(|&rule| rule.into()).collect();
        let referee = scenario_file::read(source).unwrap().open(&rules);
        let mut bout = Self { referee, dice: BTreeMap::new(), logs: PerAudience::default() };
        bout.say(BLUE, "done").say(RED, "done");
        bout
    }

    /// Fixes the dice of a unit, of `attacker` or `defender`, or of `turn` for the Time Lapse.
    /// Otherwise every die is 1, but for the attacker's 10.
    pub fn load(&mut self, subject: &str, die: u8) -> &mut Self {
        self.dice.insert(subject.into(), die);
        self
    }

    fn try_say(&mut self, side: Side, orders: &str) -> Result<(), wire::Error> {
        let usual = |occasion: &Occasion| if occasion.subject == "attacker" { 10 } else { 1 };
        let dice = |occasion: &Occasion| self.dice.get(&occasion.subject).copied().unwrap_or(usual(occasion));
        let ruling = self.referee.decide(side, &orders.into(), &dice)?;
        for audience in PerAudience::ALL {
            let news = ruling.reports[audience].iter().filter(|report| {
                let is_draft =
                    matches!(report.fact, wire::Fact::HundredYards(wire::hundred_yards::Fact::Drafted { .. }));
                !report.text.is_empty() && !is_draft
            });
            self.logs[audience].extend(news.map(|report| report.text.clone()));
        }
        Ok(())
    }

    #[track_caller]
    pub fn say(&mut self, side: Side, orders: &str) -> &mut Self {
        self.try_say(side, orders).unwrap();
        self
    }

    #[track_caller]
    pub fn refusal(&mut self, side: Side, orders: &str) -> String {
        self.try_say(side, orders).unwrap_err().message
    }

    /// Whoever is asked does nothing, until the turn is over.
    pub fn finish_turn(&mut self) -> &mut Self {
        let turn = self.board(None).turn;
        while let (true, Some(&side)) =
            (self.board(None).turn == turn, self.referee.picture(None).waiting_for().first())
        {
            self.say(side, "done");
        }
        self
    }

    /// What an audience has been told since this was last asked, less its drafts.
    pub fn news(&mut self, audience: impl Into<Option<Side>>) -> Vec<String> {
        std::mem::take(&mut self.logs[audience.into()])
    }

    pub fn forget_news(&mut self) -> &mut Self {
        self.logs = PerAudience::default();
        self
    }

    #[track_caller]
    pub fn assert_told(&self, audience: impl Into<Option<Side>>, line: &str) {
        let log = &self.logs[audience.into()];
        assert!(log.iter().any(|told| told == line), "{line:?} is not in {log:#?}");
    }

    pub fn was_told_of(&self, audience: impl Into<Option<Side>>, words: &str) -> bool {
        self.logs[audience.into()].iter().any(|told| told.contains(words))
    }

    pub fn board(&self, audience: impl Into<Option<Side>>) -> Board {
        let wire::Board::HundredYards(board) = self.referee.picture(audience.into()).board() else { panic!() };
        *board
    }

    /// Each contact as its number, its hex, and its id or `?`.
    pub fn contacts(&self, side: Side) -> Vec<String> {
        let name = |unit: Option<_>| unit.map_or("?".into(), |unit| format!("{unit}"));
        self.board(side).contacts.iter().map(|one| format!("{} {} {}", one.id, one.hex, name(one.unit))).collect()
    }

    #[track_caller]
    pub fn forecast(&self, side: Side, order: &str) -> Forecast {
        let preview = self.referee.picture(Some(side)).preview(&order.into()).unwrap();
        let wire::Forecast::HundredYards(forecast) = preview.forecast else { panic!() };
        forecast
    }

    #[track_caller]
    pub fn sum(&self, side: Side, order: &str) -> String {
        let Forecast { net, enfilade, modifiers, .. } = self.forecast(side, order);
        wire::hundred_yards::Sum::new(net.unwrap(), enfilade, &modifiers).to_string()
    }

    pub fn options(&self, side: Side) -> Vec<String> {
        let options = self.referee.picture(Some(side)).options(None).unwrap();
        options.iter().map(|choice| choice.order.read::<wire::hundred_yards::Order>().unwrap()[0].to_string()).collect()
    }
}
