//! The server's scenarios and its library: finding them, reading them, and publishing one's own.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use defilade_protocol::{LibraryEntry, PlayResults, RecordOfPlay, Scenario, ScenarioSummary, Visibility, limits};
use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};

use super::Context;
use super::lobby::read_scenario;
use crate::draw::{self, Table};
use crate::keyring::Keyring;
use crate::terminal::{self, STRONG, paint, wrap};

#[derive(clap::Args)]
pub struct Show {
    /// The id of one of the server's, or of one in its library
    scenario: Option<String>,
    /// Also show what it says to each side alone
    #[arg(long, requires = "scenario")]
    spoilers: bool,
    /// Write its file to a new one of yours
    #[arg(long, short, value_name = "FILE", requires = "scenario")]
    output: Option<PathBuf>,
}

#[derive(clap::Args, Serialize)]
pub struct Search {
    /// Words in the title, the author's name, the sides or the start of the briefing
    #[serde(skip)]
    words: Vec<String>,
    /// The game
    #[arg(long, value_parser = ["hundred-yards", "bloody-ground"])]
    ruleset: Option<String>,
    /// A side's name, nation or army list
    #[arg(long)]
    nation: Option<String>,
    /// How much ground it has
    #[arg(long, value_parser = ["small", "medium", "large"])]
    size: Option<String>,
    /// How long it takes
    #[arg(long, value_parser = ["short", "medium", "long"])]
    length: Option<String>,
    /// List your own, whoever can find them
    #[arg(long)]
    mine: bool,
    /// Pass over so many, for a later page
    #[arg(long, default_value_t = 0, value_name = "COUNT")]
    skip: u32,
}

#[derive(clap::Args)]
pub struct Publish {
    /// If you have published one with the same `id` in it, this is its next revision
    file: PathBuf,
    /// Who can find it. A new scenario is public, and a revision changes nothing
    #[arg(long, value_parser = ["private", "link", "public"])]
    visibility: Option<String>,
    /// The scenario that you made it from, to credit
    #[arg(long, value_name = "ID")]
    fork_of: Option<String>,
}

fn in_words(entry: &LibraryEntry) -> String {
    let LibraryEntry { id, revision, title, author, sides: [attacker, defender], .. } = entry;
    let [size, length] =
        [json!(entry.size), json!(entry.length)].map(|word| word.as_str().unwrap_or_default().to_owned());
    let mut text = format!(
        "{title}, by {author}: {attacker} attack {defender}. A {length} game on a {size} map, in revision {revision}."
    );
    text.extend(entry.credit.as_ref().map(|credit| match &credit.author {
        Some(author) => format!(" Forked from {}, by {author}.", credit.title),
        None => format!(" Forked from {}.", credit.title),
    }));
    text.extend(entry.featured.map(|featured| format!(" {id}@{featured} is featured, and can be played rated.")));
    text += match entry.visibility {
        _ if entry.taken_down => " It has been taken down.",
        Visibility::Private => " Only you can find it.",
        Visibility::Link => " Only those who have its id can find it.",
        _ => "",
    };
    format!("{}\n{}", paint(STRONG, id), wrap("  ", &text))
}

fn results_in_words(
    who: &str,
    PlayResults { games, wins, score, interval, turns, .. }: &PlayResults,
    [attacker, defender]: &[String; 2],
) -> String {
    let percent = |share: &f64| format!("{:.0}%", 100.0 * share);
    let interval = Vec::from_iter(interval.iter().map(percent)).join(" to ");
    let text = format!(
        "{who}, of {games}: the {attacker} won {} and the {defender} {}. The {attacker} score {} ({interval}), in {turns:.1} turns on average.",
        wins.attacker,
        wins.defender,
        percent(score)
    );
    if *games == 0 { String::new() } else { wrap("", &text) }
}

impl Context {
    /// As the account that is logged in, if any, since an author alone can find a private scenario.
    async fn look_up(&self, route: &str, query: &impl Serialize) -> Result<Value> {
        let server = self.default_server()?;
        match Keyring::open()?.login(&server)? {
            Some(login) => {
                server.send(login.request(Method::GET, route)?.query(query)).await.map_err(|why| login.explain(why))
            }
            None => server.send(server.request(Method::GET, route)?.query(query)).await,
        }
    }

    pub(super) async fn scenarios(&self, Show { scenario, spoilers, output }: Show) -> Result<()> {
        let Some(id) = scenario else {
            let line = |scenario: &ScenarioSummary| {
                let [attacker, defender] = &scenario.sides;
                let id = paint(STRONG, format_args!("{:<16}", scenario.id));
                wrap(&format!("{id} "), &format!("{}: {attacker} attack {defender}", scenario.title))
            };
            let all = self.default_server()?.get("scenarios").await?;
            return self.print(all, |all: Vec<_>| all.iter().map(line).collect::<Vec<_>>().join("\n"));
        };
        let json = self.look_up(&format!("scenarios/{id}"), &[("spoilers", spoilers || output.is_some())]).await?;
        if let Some(path) = output {
            let source = json["source"].as_str().unwrap_or_default();
            let written = std::fs::File::create_new(&path).and_then(|mut file| file.write_all(source.as_bytes()));
            written.with_context(|| format!("{} cannot be written", path.display()))?;
            return self.print(json!(path.display().to_string()), |path: String| format!("Saved to {path}."));
        }
        let table = Table::new(terminal::read(json.clone())?)?;
        let RecordOfPlay { people, bots, .. } =
            terminal::read(self.look_up(&format!("scenarios/{id}/record"), &()).await?)?;
        self.print(json, |Scenario { summary, .. }| {
            let record = [("Matches between people", &people), ("Games between bots", &bots.results)];
            let [people, bots] = record.map(|(who, results)| results_in_words(who, results, &summary.sides));
            draw::paragraphs([table.empty_map(), table.briefing(), people, bots])
        })
    }

    pub(super) async fn library(&self, search: Search) -> Result<()> {
        let mut query = json!(search);
        query["q"] = search.words.join(" ").into();
        query.as_object_mut().into_iter().for_each(|query| query.retain(|_, value| !value.is_null()));
        self.print(self.look_up("library", &query).await?, |all: Vec<LibraryEntry>| {
            let advice = match all.len() {
                0 => "No scenario in the library fits. Add yours with `defilade publish FILE`.".into(),
                limits::LIBRARY_PAGE => format!("There may be more: add --skip {}.", search.skip as usize + all.len()),
                _ => "`defilade scenarios ID` shows one, and `defilade new ID` plays it.".into(),
            };
            draw::paragraphs([Vec::from_iter(all.iter().map(in_words)).join("\n"), advice])
        })
    }

    pub(super) async fn publish(&self, Publish { file, visibility, fork_of }: Publish) -> Result<()> {
        let login = self.login()?;
        // The server credits nothing for a scenario that has gone, so a slip of the pen would pass unseen.
        if let Some(parent) = &fork_of {
            self.look_up(&format!("scenarios/{parent}"), &()).await.context("--fork-of")?;
        }
        let request =
            json!({"source": read_scenario(&login.server, &file).await?, "visibility": visibility, "fork_of": fork_of});
        self.print(login.post("library", &request).await?, |entry: LibraryEntry| {
            format!("{}\n\nIts page is {}/#scenario/{}", in_words(&entry), login.server, entry.id)
        })
    }

    pub(super) async fn unpublish(&self, id: &str) -> Result<()> {
        self.print_receipt(self.login()?.call(Method::DELETE, &format!("library/{id}")).await?)
    }
}
