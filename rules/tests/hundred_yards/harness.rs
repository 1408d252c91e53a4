//! A match for a test to play.

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::{Board, Condition, Forecast, Order, Sum, Unit, Who};
use defilade_protocol::{self as wire, PerAudience, Side};
use defilade_rules::Audience;
use defilade_rules::dice::Occasion;
use defilade_rules::{Referee, scenario_file};

pub const BLUE: Side = Side::Attacker;
pub const RED: Side = Side::Defender;
pub const MORTAR: &str = "mortars = [{ id = 'M1', name = 'M1', type = '81 mm' }]";

/// Open ground of this size, with some hexes changed, as in `"C2 W, D2 ^"`.
pub fn field(columns: usize, rows: usize, changes: &str) -> String {
    let mut cells = vec![vec!["."; columns]; rows];
    for (hex, terrain) in changes.split(',').filter_map(|change| change.trim().split_once(' ')) {
        let hex: wire::hundred_yards::Hex = hex.parse().unwrap();
        cells[usize::from(hex.row)][usize::from(hex.column)] = terrain;
    }
    cells.iter().map(|row| row.join(" ") + "\n").collect()
}

/// A scenario. Units are written `S1 A1 moving atv=5` or `Q1 @S1 us-squad`, with commas between them and `|` between
/// platoons. One that names no type is a plain tank. A platoon's own keys come before a colon.
#[derive(Default)]
pub struct Setup<'a> {
    pub map: String,
    pub walls: &'a [&'a str],
    pub foxholes: &'a [&'a str],
    /// More keys for `[map]`, and then perhaps more tables.
    pub ground: &'a str,
    pub blues: &'a str,
    pub reds: &'a str,
    pub rules: &'a [&'a str],
    /// In place of the first Red's hex as the objective.
    pub victory: Option<&'a str>,
    /// More keys for the attacker's table.
    pub attacker: &'a str,
    pub defender: &'a str,
    /// What goes under `[tables]`.
    pub tables: &'a str,
}

impl Setup<'_> {
    pub fn source(&self) -> String {
        let Self { map, walls, foxholes, ground, attacker, defender, tables, .. } = self;
        let first_red = self.reds.split(['|', ',']).next().unwrap().rsplit(':').next().unwrap();
        let distant = format!("objectives = '{}'\nwin = 900", first_red.split_whitespace().nth(1).unwrap());
        format!(
            "id = 'test'\nruleset = 'hundred-yards'\ntitle = 'Test'\nbriefing = 'None.'\n\
             [map]\nhexes = '''\n{map}'''\nwalls = {walls:?}\nfoxholes = {foxholes:?}\n{ground}\n[victory]\n{}\n\
             [attacker]\nname = 'Blues'\n{attacker}\n{}[defender]\nname = 'Reds'\n{defender}\n{}[tables]\n{tables}",
            self.victory.unwrap_or(&distant),
            platoons("attacker", self.blues),
            platoons("defender", self.reds),
        )
    }

    pub fn begin(&self) -> TestMatch {
        TestMatch::of(&self.source(), self.rules)
    }

    pub fn at_set_up(&self) -> TestMatch {
        TestMatch::at_set_up(&self.source(), self.rules)
    }
}

fn platoons(side: &str, written: &str) -> String {
    let unit = |written: &str| {
        let mut words = written.split_whitespace();
        let (id, hex) = (words.next().unwrap(), words.next().unwrap());
        let (types, keys): (Vec<_>, Vec<_>) =
            words.partition(|word| !word.contains('=') && !["moving", "hidden"].contains(word));
        let mut values = match types.first() {
            Some(name) => BTreeMap::from([("type", format!("'{name}'"))]),
            None => [("atv", "3"), ("range", "21"), ("av", "9"), ("aev", "6")]
                .map(|(key, value)| (key, value.into()))
                .into(),
        };
        values.extend(
            keys.into_iter()
                .map(|word| word.split_once('=').map_or((word, "true".into()), |(key, value)| (key, value.into()))),
        );
        let start = hex.strip_prefix('@').map_or(("at", hex), |vehicle| ("aboard", vehicle));
        values.extend((hex != "-").then(|| (start.0, format!("'{}'", start.1))));
        let values: String = values.iter().map(|(key, value)| format!(", {key} = {value}")).collect();
        format!("{{ id = '{id}', name = '{id}'{values} }},")
    };
    let platoon = |(written, number): (&str, u32)| {
        let (keys, units) = written.split_once(':').unwrap_or(("", written));
        let (keys, units) = (keys.replace(' ', "\n"), units.split(',').map(unit).collect::<String>());
        format!("[[{side}.platoons]]\nname = 'Troop {number}'\n{keys}\nunits = [{units}]\n")
    };
    written.split('|').zip(1..).map(platoon).collect()
}

pub fn start(map: String, blues: &str, reds: &str) -> TestMatch {
    Setup { map, blues, reds, ..Setup::default() }.begin()
}

pub struct TestMatch {
    pub referee: Box<dyn Referee>,
    dice: BTreeMap<String, u8>,
    logs: PerAudience<Vec<String>>,
}

impl TestMatch {
    /// Starts a match in which both sides have set up, and it is the Blues' activation.
    pub fn of(source: &str, rules: &[&str]) -> Self {
        let mut game = Self::at_set_up(source, rules);
        game.say(BLUE, "done").say(RED, "done");
        game
    }

    pub fn at_set_up(source: &str, rules: &[&str]) -> Self {
        let rules: Vec<String> = rules.iter().map(|&rule| rule.into()).collect();
        let referee = scenario_file::read_accepted(source).unwrap().open(&rules);
        Self { referee, dice: BTreeMap::new(), logs: PerAudience::default() }
    }

    /// Fixes the dice of a unit, of `attacker` or `defender`, or of `turn` for the Time Lapse.
    /// A purpose may come first. Otherwise every die is 1, but for the attacker's 10 and a leader's 5 in an assault.
    pub fn load(&mut self, subject: &str, die: u8) -> &mut Self {
        self.dice.insert(subject.into(), die);
        self
    }

    fn try_say(&mut self, side: Side, orders: &str) -> Result<(), wire::Error> {
        let dice = |Occasion { purpose, subject, .. }: &Occasion| {
            let usual = if subject == "attacker" {
                10
            } else if purpose == "leader" {
                5
            } else {
                1
            };
            let subject = subject.split(' ').next().unwrap();
            self.dice.get(&format!("{purpose} {subject}")).or(self.dice.get(subject)).copied().unwrap_or(usual)
        };
        let ruling = crate::common::decide_in_words(&mut *self.referee, side, &orders.into(), &dice)?;
        for audience in Audience::ALL {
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
        let turn = self.board(Audience::Public).turn;
        while let (true, Some(&side)) =
            (self.board(Audience::Public).turn == turn, self.referee.picture(Audience::Public).waiting_for().first())
        {
            self.say(side, "done");
        }
        self
    }

    /// Spends two turns, in which the Reds' `unit` steps out and back in sight, and so is identified.
    pub fn identify(&mut self, watcher: Side, unit: &str) -> &mut Self {
        let (owner, hex) = (watcher.enemy(), self.hex_of(watcher.enemy(), unit));
        self.load("initiative attacker", 1).load("initiative defender", 9).finish_turn();
        let is_one_step = |order: &String| order.starts_with(&format!("move {unit} ")) && order.split(' ').count() == 3;
        let out = self.options(owner).into_iter().find(is_one_step).unwrap();
        self.load("initiative attacker", 9)
            .load("initiative defender", 2)
            .say(owner, &format!("{out} {hex}; done"))
            .finish_turn()
    }

    /// Spends a turn in which one of the active side's units steps out and back, and is disrupted by `firer`.
    pub fn disrupt(&mut self, side: Side, unit: &str, firer: &str) -> &mut Self {
        let (hex, fire) = (self.hex_of(side, unit), format!("fire {firer} at {unit}"));
        let is_one_step = |order: &String| order.starts_with(&format!("move {unit} ")) && order.split(' ').count() == 3;
        let out = self.options(side).into_iter().find(is_one_step).unwrap();
        self.say(side, &format!("{out} {hex}; done"));
        let die = 8 - self.forecast(side.enemy(), &fire).net.unwrap();
        self.load(&format!("fire {firer}"), die.min(10) as u8)
            .say(side.enemy(), &format!("{fire}; done"))
            .finish_turn();
        assert!(self.was_told_of(side, &format!("{unit} is {:?}.", Condition::Disrupted).replace('D', "d")));
        self
    }

    /// What an audience has been told since this was last asked, less its drafts.
    pub fn news(&mut self, audience: impl Into<Audience>) -> Vec<String> {
        std::mem::take(&mut self.logs[audience.into()])
    }

    pub fn forget_news(&mut self) -> &mut Self {
        self.logs = PerAudience::default();
        self
    }

    #[track_caller]
    pub fn assert_told(&self, audience: impl Into<Audience>, line: &str) {
        let log = &self.logs[audience.into()];
        assert!(log.iter().any(|told| told == line), "{line:?} is not in {log:#?}");
    }

    pub fn was_told_of(&self, audience: impl Into<Audience>, words: &str) -> bool {
        self.logs[audience.into()].iter().any(|told| told.contains(words))
    }

    pub fn board(&self, audience: impl Into<Audience>) -> Board {
        let wire::Board::HundredYards(board) = self.referee.picture(audience.into()).board() else { panic!() };
        *board
    }

    /// The winner's name or `draw`, the reason and the score.
    pub fn result(&self) -> Option<String> {
        let wire::Outcome { winner, reason, score, .. } = self.referee.picture(Audience::Public).outcome()?;
        Some(format!("{} {reason} {score}", winner.as_deref().unwrap_or("draw")))
    }

    /// Each contact as its number, its hex, and its id or `?`.
    pub fn contacts(&self, side: Side) -> Vec<String> {
        let name = |unit: Option<_>| unit.map_or("?".into(), |unit| format!("{unit}"));
        self.board(side).contacts.iter().map(|one| format!("{} {} {}", one.id, one.hex, name(one.unit))).collect()
    }

    #[track_caller]
    pub fn forecast(&self, side: Side, order: &str) -> Forecast {
        let preview = self.referee.picture(side.into()).preview(&order.into()).unwrap();
        let wire::Forecast::HundredYards(forecast) = preview.forecast else { panic!() };
        forecast
    }

    #[track_caller]
    pub fn sum(&self, side: Side, order: &str) -> String {
        let Forecast { net, enfilade, modifiers, .. } = self.forecast(side, order);
        Sum::new(net.unwrap(), enfilade, &modifiers).to_string()
    }

    #[track_caller]
    pub fn price(&self, side: Side, order: &str) -> String {
        let Forecast { cost, allowance, .. } = self.forecast(side, order);
        format!("{cost} of {allowance}")
    }

    pub fn preview(&self, side: Side, order: &str) -> String {
        self.referee.picture(side.into()).preview(&order.into()).unwrap().text
    }

    #[track_caller]
    pub fn prompt(&self, side: Side) -> String {
        self.referee.picture(side.into()).prompt().unwrap().text
    }

    #[track_caller]
    pub fn unit(&self, side: Side, id: &str) -> Unit {
        self.board(side).units.into_iter().find(|unit| unit.id.as_str() == id).unwrap()
    }

    #[track_caller]
    pub fn hex_of(&self, side: Side, id: &str) -> String {
        self.unit(side, id).hex.unwrap().to_string()
    }

    pub fn ids(&self, side: Side) -> String {
        self.board(side).units.iter().map(|unit| unit.id.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn markers(&self, side: Side) -> Vec<String> {
        let name = |who: &Who| match who {
            Who::Unit(id) => format!(" {id}"),
            Who::Contact(id) => format!(" {id}"),
        };
        let markers = self.board(side).markers.into_iter();
        markers
            .map(|one| {
                format!(
                    "{:?} {}{}",
                    one.colour,
                    Sum::new(one.net, one.enfilade, &[]),
                    one.targets.iter().map(name).collect::<String>()
                )
            })
            .collect()
    }

    pub fn bursts(&self, side: Side) -> Vec<String> {
        let bursts = self.board(side).bursts.into_iter();
        bursts
            .map(|burst| format!("{:+} {}{}", burst.net, burst.hex, if burst.primary { " primary" } else { "" }))
            .collect()
    }

    /// The kinds of order that a unit can be given.
    pub fn verbs(&self, side: Side, unit: &str) -> String {
        let options = self.options(side);
        let own = options
            .iter()
            .filter_map(|order| order.split_once(' '))
            .filter(|(_, rest)| rest.split(' ').next() == Some(unit));
        Vec::from_iter(own.map(|(verb, _)| verb).collect::<std::collections::BTreeSet<_>>()).join(" ")
    }

    pub fn options(&self, side: Side) -> Vec<String> {
        let options = self.referee.picture(side.into()).options(None).unwrap();
        options.iter().map(|choice| choice.order.read::<Order>().unwrap()[0].to_string()).collect()
    }
}
