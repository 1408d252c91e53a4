//! Small neural networks, and the text in which they are kept.

use std::fmt;

pub const NEURONS: usize = 32;

/// One number for each neuron.
pub type Row = [f32; NEURONS];

/// One hidden layer and one output. The rows are the output's weights, the biases, and then each input's weights.
///
/// An input that has no row yet counts for nothing, so one with no rows has no opinion.
#[derive(Clone, Default)]
pub struct Network {
    pub rows: Vec<Row>,
}

/// The neurons' sums after the first so many inputs. Options that share those inputs share the work.
#[derive(Clone, Copy)]
pub struct Signals {
    pub sums: Row,
    pub next_row: usize,
}

impl Network {
    pub fn start(&self, inputs: &[f32]) -> Signals {
        self.feed(Signals { sums: self.rows.get(1).copied().unwrap_or_default(), next_row: 2 }, inputs)
    }

    pub fn feed(&self, Signals { mut sums, next_row }: Signals, inputs: &[f32]) -> Signals {
        for (row, input) in self.rows.iter().skip(next_row).zip(inputs).filter(|(_, input)| **input != 0.0) {
            sums = std::array::from_fn(|nth| sums[nth] + row[nth] * input);
        }
        Signals { sums, next_row: next_row + inputs.len() }
    }

    pub fn output(&self, Signals { sums, .. }: &Signals) -> f32 {
        self.rows.first().map_or(0.0, |row| row.iter().zip(sums).map(|(weight, sum)| weight * sum.max(0.0)).sum())
    }
}

/// What a network is asked.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    /// How the attacker stands.
    Prospects,
    Order,
    Reaction,
    Assault,
    Mortar,
    Post,
}

impl Question {
    pub const ALL: [Self; 6] = [Self::Prospects, Self::Order, Self::Reaction, Self::Assault, Self::Mortar, Self::Post];
}

/// All that has been learned of one game: a network for each [`Question`].
#[derive(Clone, Default)]
pub struct Networks(pub [Network; Question::ALL.len()]);

impl Networks {
    pub const NONE: &Self = &Self([const { Network { rows: Vec::new() } }; _]);

    /// Reads what [`fmt::Display`] writes.
    pub fn read(file: &str) -> Self {
        let row = |line: &str| Vec::from_iter(line.split(' ').flat_map(str::parse)).try_into().ok();
        Self(Question::ALL.map(|question| {
            let heading = format!("[{question:?}]");
            Network { rows: file.lines().skip_while(|&line| line != heading).skip(1).map_while(row).collect() }
        }))
    }

    /// The attacker's prospects, from -1 to 1.
    pub fn prospects(&self, figures: &[f32]) -> f32 {
        let network = &self[Question::Prospects];
        network.output(&network.start(figures)).tanh()
    }
}

impl std::ops::Index<Question> for Networks {
    type Output = Network;

    fn index(&self, question: Question) -> &Network {
        &self.0[question as usize]
    }
}

impl fmt::Display for Networks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for question in Question::ALL.into_iter().filter(|&question| !self[question].rows.is_empty()) {
            writeln!(f, "[{question:?}]")?;
            for row in &self[question].rows {
                writeln!(f, "{}", row.map(|weight| format!("{weight:.2}")).join(" "))?;
            }
        }
        Ok(())
    }
}
