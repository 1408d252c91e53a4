//! `play` and `watch`: a match followed live, line by line.

mod console;
mod follow;
mod line;

use anyhow::Result;
use defilade_protocol::hundred_yards::{Hex, Order};
use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Chat, Error, ErrorCode, PreviewRequest, SightQuery, Submission, limits};
use uuid::Uuid;

use self::console::{Keyboard, Screen};
use self::follow::Follower;
use crate::draw;
use crate::http::Server;
use crate::keyring::Seat;
use crate::terminal::{FAINT, paint};

const NOT_ORDERS: [&str; 11] =
    ["help", "briefing", "log", "map", "units", "show", "options", "preview", "try", "sight", "say"];
const HELP: &str = include_str!("help.txt");

pub async fn watch(server: Server, id: Uuid, json: bool) -> Result<()> {
    let mut follower = Follower::start(server, id, None, Screen::default(), json).await?;
    while follower.view.result.is_none() {
        follower.line.wait().await?;
        follower.catch_up().await?;
    }
    Ok(())
}

pub async fn play(seat: &Seat, json: bool) -> Result<()> {
    let (keyboard, screen) = console::open()?;
    let follower = Follower::start(seat.server.clone(), seat.id, Some(seat.token.clone()), screen, json).await?;
    follower.print(&paint(FAINT, "Type `help` for the orders, `briefing` for the mission, and `quit` to leave."));
    let mut player = Player { follower, keyboard, seat };
    let ended = player.take_turns().await;
    if let Err(why) = &ended
        && player.keyboard.holds_terminal()
    {
        player.follower.print(&format!("{why} Press Enter."));
        player.keyboard.line("").await;
    }
    ended
}

struct Player<'a> {
    follower: Follower,
    keyboard: Keyboard,
    seat: &'a Seat,
}

impl Player<'_> {
    async fn take_turns(&mut self) -> Result<()> {
        let (prompt, mut said_farewell) = (format!("{}> ", self.seat.side), false);
        loop {
            self.follower.catch_up().await?;
            if self.follower.view.result.is_some() && !std::mem::replace(&mut said_farewell, true) {
                let id = self.seat.short_id();
                self.follower.print(&format!(
                    "`quit` to leave. To save the record:\n\n  defilade record {id} --output match.json\n"
                ));
            }
            let typed = tokio::select! {
                typed = self.keyboard.line(&prompt) => typed,
                heard = self.follower.line.wait() => {
                    heard?;
                    continue;
                }
            };
            match typed.as_deref().map(str::trim) {
                Some(typed) if !["quit", "exit", "q"].contains(&typed.to_lowercase().as_str()) => {
                    if let Err(refusal) = self.obey(typed).await? {
                        self.follower.print_refusal(&refusal);
                    }
                }
                _ => return Ok(()),
            }
        }
    }

    async fn obey(&mut self, typed: &str) -> Result<Result<(), Error>> {
        if typed.len() > limits::REQUEST_BYTES / 8 {
            return Ok(Err(Error::new(ErrorCode::TooLarge, "That line is too long to be an order.")));
        }
        let (word, rest) =
            typed.split_once(char::is_whitespace).map_or((typed, ""), |(word, rest)| (word, rest.trim()));
        let follower = &mut self.follower;
        let text = match word.to_lowercase().as_str() {
            "" => Ok(draw::call(&follower.view, &[])),
            "help" | "?" => Ok(HELP.trim_end().into()),
            "briefing" => Ok(follower.table.briefing()),
            "log" => Ok(draw::log(&follower.feed)),
            "map" => Ok(follower.table.map_of(&follower.view)),
            "units" => Ok(follower.table.units(&follower.view)),
            "show" => return follower.print_table_again().await.map(Ok),
            _ if self.keyboard.is_interactive && !follower.line.is_up() => {
                Err(Error::new(ErrorCode::Unavailable, "That was not sent, since the server cannot be reached yet."))
            }
            "options" | "o" => {
                follower.options(Some(rest).filter(|unit| !unit.is_empty())).await?.map(|all| draw::options(&all))
            }
            "say" => {
                let said = follower.line.ask(Ask::Chat(Chat::new(rest))).await?;
                return follower.catch_up().await.map(|()| said.map(drop));
            }
            "sight" if rest.parse::<Hex>().is_ok() => {
                follower.line.ask(Ask::Sight(SightQuery::new(rest))).await?.map(|answer| match answer {
                    Answer::Sight { sight, .. } => follower.table.sight(&follower.view, &sight),
                    _ => String::new(),
                })
            }
            word @ ("preview" | "try" | "sight") => {
                follower.line.ask(Ask::Preview(PreviewRequest::new(rest))).await?.map(|answer| match answer {
                    Answer::Preview { preview, .. } => {
                        follower.table.preview(&follower.view, &preview, word == "sight")
                    }
                    _ => String::new(),
                })
            }
            // A script has no eyes, so its next order must not follow one that was refused.
            _ if !self.keyboard.is_interactive => return Ok(Ok(self.give_orders(typed).await??)),
            _ => return self.give_orders(typed).await,
        };
        Ok(text.map(|text| self.follower.print(&text)))
    }

    /// A hand-over is sent apart from the orders before it, so that the shots that would lapse can be listed first.
    async fn give_orders(&mut self, typed: &str) -> Result<Result<(), Error>> {
        let typed = typed.trim_end_matches([';', ' ']);
        let first_word = |order: &str| order.split_whitespace().next().unwrap_or_default().to_lowercase();
        if let Some(word) = typed.split(';').map(first_word).find(|word| NOT_ORDERS.contains(&word.as_str())) {
            return Ok(Err(Error::new(
                ErrorCode::Malformed,
                format!("`{word}` is no order, so it needs a line of its own."),
            )));
        }
        let (earlier, last) = typed.rsplit_once([';', '\n']).unwrap_or(("", typed));
        let (resigns, hands_over) = match last.parse() {
            Ok(order) => (order == Order::Resign {}, matches!(order, Order::Done {} | Order::Pass {})),
            Err(_) => (false, false),
        };
        // A script cannot watch for its call, so its next order waits for it.
        while !self.keyboard.is_interactive
            && !resigns
            && self.follower.view.prompt.is_none()
            && self.follower.view.result.is_none()
        {
            self.follower.line.wait().await?;
            self.follower.catch_up().await?;
        }
        if resigns && !self.keyboard.confirm("Resign the match?").await {
            return Ok(Ok(()));
        }
        if !hands_over {
            return self.send(typed).await;
        }
        if !earlier.trim().is_empty()
            && let Err(refusal) = self.send(earlier).await?
        {
            return Ok(Err(refusal));
        }
        let lapsing = draw::lapsing(&self.follower.view);
        self.follower.print(&lapsing);
        if lapsing.is_empty() || self.keyboard.confirm("Hand over all the same?").await {
            return self.send(last).await;
        }
        self.follower.print("Nothing was handed over.");
        Ok(Ok(()))
    }

    async fn send(&mut self, orders: &str) -> Result<Result<(), Error>> {
        let prompt = self.follower.view.prompt.as_ref().map(|prompt| prompt.id);
        let answer = self.follower.line.ask(Ask::Orders(Submission::new(prompt, orders))).await?;
        self.follower.catch_up().await?;
        Ok(answer.map(drop))
    }
}
