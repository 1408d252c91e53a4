//! A small battle, set up by hand and played with chosen dice.

use defilade_protocol::bloody_ground::{Board, Forecast, Pose, Sheet};
use defilade_protocol::{self as wire, Side};
use defilade_rules::Audience;
use defilade_rules::dice::Occasion;
use defilade_rules::{Referee, Ruling, Scenario, scenario_file};

pub use defilade_protocol::Side::{Attacker, Defender};

const TROOPS: &str = r#"
[troops]
Line = { tray = [8, 2], strength = 16, fight = 4, nerve = 7, points = 100 }
Foot = { tray = [4, 2], strength = 12, fight = 4, nerve = 7, points = 100 }
Horse = { tray = [4, 2], strength = 8, fight = 4, nerve = 7, points = 100, mounted = true }
Bows = { tray = [4, 2], strength = 8, fight = 5, nerve = 7, points = 100, missile = { name = "bows", range = 12, shoot = 4 } }
"#;

/// A scenario file for a table 48 inches square. The attacker has all south of y = 28, the defender north of 29.
pub fn file(attackers: &[&str], defenders: &[&str], more: &str) -> String {
    let units = |units: &[&str]| String::from_iter(units.iter().map(|unit| format!("{{ {unit} }},\n")));
    let (attackers, defenders) = (units(attackers), units(defenders));
    format!(
        "id = 'bout'\nruleset = 'bloody-ground'\ntitle = 'Bout'\nbriefing = 'A test.'\ntable = [48, 48]\nturns = 5\n{more}\n{TROOPS}\n\
         [attacker]\nname = 'Reds'\nzones = [{{ from = [0, 0], to = [48, 28] }}]\nunits = [\n{attackers}]\n\
         [defender]\nname = 'Blues'\nzones = [{{ from = [0, 29], to = [48, 48] }}]\nunits = [\n{defenders}]\n"
    )
}

/// The same file, with more keys in the attacker's table.
pub fn allowing(keys: &str, file: &str) -> String {
    file.replacen("name = 'Reds'\n", &format!("name = 'Reds'\n{keys}\n"), 1)
}

/// A defender that is out of everyone's way, and worth enough to keep its army from breaking.
pub const RESERVE: &str = "id = 'reserve', name = 'Reserve', troops = 'Foot', at = [45, 46], points = 900";

/// Rectangles of terrain: each a name, a going, and west, south, east and north.
pub fn terrain(pieces: &[(&str, &str, [f64; 4])]) -> String {
    let piece = |(name, going, [w, s, e, n]): &(&str, &str, [f64; 4])| {
        format!("{{ name = '{name}', going = '{going}', outline = [[{w}, {s}], [{e}, {s}], [{e}, {n}], [{w}, {n}]] }},")
    };
    format!("terrain = [{}]", String::from_iter(pieces.iter().map(piece)))
}

pub fn sheet_of(scenario: &dyn Scenario) -> Sheet {
    let wire::Sheet::BloodyGround(sheet) = scenario.sheet() else { panic!() };
    *sheet
}

pub struct TestBattle {
    pub referee: Box<dyn Referee>,
    pub sheet: Sheet,
    pub rulings: Vec<Ruling>,
    /// A purpose, a subject and the die. Any other die is a 1, but for the attacker's initiative.
    pub dice: Vec<(&'static str, &'static str, u8)>,
}

impl TestBattle {
    pub fn deploying(source: &str) -> Self {
        let scenario = scenario_file::read(source).unwrap_or_else(|why| panic!("{why}\n{source}"));
        let (sheet, dice) = (sheet_of(&*scenario), vec![("initiative", "attacker", 6)]);
        Self { referee: scenario.open(&[]), sheet, rulings: Vec::new(), dice }
    }

    /// Starts a battle, and plays it up to the attacker's first orders.
    pub fn of(source: &str) -> Self {
        let mut game = Self::deploying(source);
        game.give(Attacker, "done").give(Defender, "done");
        game
    }

    pub fn new(attackers: &[&str], defenders: &[&str], more: &str) -> Self {
        Self::of(&file(attackers, &[defenders, &[RESERVE]].concat(), more))
    }

    pub fn try_to(&mut self, side: Side, orders: &str) -> Result<(), String> {
        let dice = |occasion: &Occasion| {
            let chosen = self
                .dice
                .iter()
                .find(|(purpose, subject, _)| occasion.purpose == *purpose && occasion.subject == *subject);
            chosen.map_or(1, |&(.., die)| die)
        };
        self.rulings.push(
            crate::common::decide_in_words(&mut *self.referee, side, &orders.into(), &dice)
                .map_err(|why| why.message)?,
        );
        Ok(())
    }

    #[track_caller]
    pub fn give(&mut self, side: Side, orders: &str) -> &mut Self {
        self.try_to(side, orders).unwrap_or_else(|why| panic!("{orders}: {why}"));
        self
    }

    #[track_caller]
    pub fn refusal(&mut self, side: Side, orders: &str) -> String {
        self.try_to(side, orders).expect_err(orders)
    }

    pub fn forecast(&self, order: &str) -> Result<Forecast, String> {
        let preview = self.referee.picture(Attacker.into()).preview(&order.into()).map_err(|why| why.message)?;
        let wire::Forecast::BloodyGround(forecast) = preview.forecast else { panic!() };
        Ok(*forecast)
    }

    /// Where an order of the attacker's would leave its unit, or else why it is refused.
    pub fn would(&self, order: &str) -> String {
        self.forecast(order).map_or_else(|why| why, |forecast| forecast.plan.unwrap().path.last().unwrap().to_string())
    }

    pub fn board(&self, audience: impl Into<Audience>) -> Board {
        let wire::Board::BloodyGround(board) = self.referee.picture(audience.into()).board() else { panic!() };
        *board
    }

    pub fn pose(&self, side: Side, unit: &str) -> Pose {
        self.board(side).units.iter().find(|tray| tray.id.as_str() == unit).unwrap().pose
    }

    /// The ids of an audience's contacts.
    pub fn sees(&self, audience: impl Into<Audience>) -> String {
        Vec::from_iter(self.board(audience).contacts.iter().map(|seen| seen.tray.id.to_string())).join(" ")
    }

    /// What the last request told a side.
    pub fn told(&self, side: Side) -> String {
        let reports = self.rulings[self.rulings.len() - 1].reports[Audience::Side(side)].iter();
        Vec::from_iter(reports.map(|report| report.text.as_str()).filter(|text| !text.is_empty())).join("\n")
    }
}

/// A battle of one unit a side, at 24 inches east: `red` at 24 north, and `blue` at 32, with 6 inches between their trays.
pub fn duel(red: &str, blue: &str, pieces: &[(&str, &str, [f64; 4])]) -> TestBattle {
    let red = format!("id = 'red', name = 'Red', at = [24, 24], {red}");
    TestBattle::new(&[&red], &[&format!("id = 'blue', name = 'Blue', at = [24, 32], {blue}")], &terrain(pieces))
}

impl TestBattle {
    /// The dice of a shot or a charge, such as `4 on 5+, save 7`.
    pub fn dice_of(&self, order: &str) -> String {
        let Forecast { plan, melee, .. } = self.forecast(order).unwrap();
        let dice = melee.or(plan.unwrap().volley.map(|volley| volley.handful)).unwrap();
        format!("{} on {}+, save {}", dice.count, dice.needs, dice.save)
    }

    /// The attacker charges, the defender stands, and the melee is fought. Gives what the defender was told of it.
    pub fn charge_and_fight(&mut self) -> String {
        self.give(Attacker, "charge red at blue; done").give(Defender, "done").give(Defender, "done").told(Defender)
    }
}
