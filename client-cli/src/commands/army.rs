//! Armies that are kept between battles: in an account, or as files.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use defilade_protocol::{Army, Board, Checked, Fault, SavedArmy, View};
use reqwest::Method;
use serde_json::json;

use super::lobby::check_file;
use super::{Context, SeatArgs};
use crate::http::Server;
use crate::terminal::{STRONG, paint, read, wrap};

#[derive(clap::Subcommand)]
pub enum Action {
    /// While you buy, fill the basket with an army of your account or from a .toml file
    Bring {
        #[arg(value_name = "NAME|FILE")]
        army: String,
        #[command(flatten)]
        which: SeatArgs,
    },
    /// Keep the army in your basket, or that of a file, in your account
    Save {
        name: String,
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        #[command(flatten)]
        which: SeatArgs,
    },
    /// Write the army in your basket, or one of your account, to a new file
    Export {
        file: PathBuf,
        #[arg(long, value_name = "NAME")]
        from: Option<String>,
        #[command(flatten)]
        which: SeatArgs,
    },
    /// Remove an army from your account
    Delete { name: String },
}

fn listed(armies: Vec<SavedArmy>) -> String {
    let line = |saved: &SavedArmy| wrap("", &format!("{}: {}", paint(STRONG, &saved.name), saved.army.summary));
    match &armies[..] {
        [] => "You have no army. Buy one in a pitched battle, and use `defilade army save NAME` before `done`.".into(),
        all => Vec::from_iter(all.iter().map(line)).join("\n"),
    }
}

/// A file's text and its army, or else each of its faults.
async fn read_army(server: &Server, path: &Path) -> Result<(String, Army)> {
    let (Checked { faults, source, army, .. }, path) = (check_file(server, path).await?, path.display());
    let faults = faults.iter().map(|Fault { line, message, .. }| format!("\n{path}:{line}: {message}"));
    Ok((source, army.with_context(|| format!("{path} is not a sound army.{}", String::from_iter(faults)))?))
}

impl Context {
    pub(super) async fn army(&self, action: Option<Action>) -> Result<()> {
        let (name, source) = match action {
            None => return self.print(self.login()?.call(Method::GET, "me/armies").await?, listed),
            Some(Action::Bring { army, which }) => return self.bring(&army, &which).await,
            Some(Action::Export { file, from, which }) => return self.export_army(&file, from, &which).await,
            Some(Action::Save { name, from: Some(file), .. }) => {
                (name, Some(read_army(&self.login()?.server, &file).await?.0))
            }
            Some(Action::Save { name, from: None, which }) => (name, Some(self.basket_file(&which).await?)),
            Some(Action::Delete { name }) => (self.saved_army(&name).await?.name, None),
        };
        self.print(self.login()?.post("me/armies", &json!({"name": name, "source": source})).await?, listed)
    }

    async fn saved_army(&self, name: &str) -> Result<SavedArmy> {
        let all: Vec<SavedArmy> = serde_json::from_value(self.login()?.call(Method::GET, "me/armies").await?)?;
        let found = all.into_iter().find(|saved| saved.name.to_lowercase() == name.trim().to_lowercase());
        found.context("Your account has no army of that name. `defilade army` lists them.")
    }

    async fn basket_file(&self, which: &SeatArgs) -> Result<String> {
        match &read::<View>(self.seat(which)?.get("view").await?)?.board {
            Board::BloodyGround(board) if let Some(basket) = &board.basket => {
                ensure!(!basket.units.is_empty(), "Buy some units first.");
                ensure!(basket.faults.is_empty(), "{}", basket.faults.join(" "));
                Ok(basket.file.clone())
            }
            _ => bail!("You are not buying an army in that match."),
        }
    }

    async fn bring(&self, army: &str, which: &SeatArgs) -> Result<()> {
        let (seat, path) = (self.seat(which)?, Path::new(army));
        let army = match path.is_file() {
            true => read_army(&seat.server, path).await?.1,
            false => self.saved_army(army).await.with_context(|| format!("There is no file {army}"))?.army,
        };
        self.give(&seat, &read(seat.get("view").await?)?, army.orders.into_iter().collect()).await
    }

    async fn export_army(&self, file: &Path, from: Option<String>, which: &SeatArgs) -> Result<()> {
        let source = match from {
            Some(name) => self.saved_army(&name).await?.source,
            None => self.basket_file(which).await?,
        };
        let written = std::fs::File::create_new(file).and_then(|mut file| file.write_all(source.as_bytes()));
        written.with_context(|| format!("{} cannot be written", file.display()))?;
        self.print(json!(file.display().to_string()), |path: String| format!("Saved to {path}."))
    }
}
