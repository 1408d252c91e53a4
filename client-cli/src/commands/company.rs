//! Commands for chat, teams and umpires, in the words of the prompt.

use anyhow::{Context as _, Result};
use defilade_protocol::socket::Ask;
use defilade_protocol::{Link, View};

use super::{Context, SeatArgs};
use crate::draw;
use crate::play::company;
use crate::terminal::read;

#[derive(clap::Args)]
pub struct Words {
    #[arg(allow_negative_numbers = true)]
    words: Vec<String>,
    /// The start of the match's id. Your newest by default
    #[arg(long = "match", short = 'm', value_name = "MATCH")]
    id: Option<String>,
    /// Which seat, if you hold several
    #[arg(long)]
    side: Option<String>,
}

impl Context {
    pub(super) async fn at_the_table(&self, word: &str, Words { words, id, side }: Words) -> Result<()> {
        let side = side.or((word == "umpire").then(|| word.into()));
        let seat = self.seat(&SeatArgs { id, side })?;
        let json = seat.get("view").await?;
        if word == "team" && words.is_empty() {
            return self.print(json, |view: View| draw::team(&view));
        }
        let before: View = read(json)?;
        let ask =
            company::read(word, &words.join(" "), &seat.table().await?, &before).context("That takes no words.")??;
        let answer = match ask {
            Ask::Chat(chat) => seat.post_keyed("chat", &chat).await?,
            Ask::Team(change) => seat.post_keyed("team", &change).await?,
            Ask::Umpire(umpiring) => seat.post_keyed("umpire", &umpiring).await?,
            Ask::Mute(mute) => seat.post("mute", &mute).await?,
            _ => unreachable!("no other is read there"),
        };
        if answer["invite"].is_string() {
            return self.print(answer, |link: Link| draw::invitation(&link));
        }
        let feed = seat.feed().await?;
        self.print(answer, |_: View| draw::log(feed.iter().filter(|entry| entry.seq > before.seq)))
    }
}
