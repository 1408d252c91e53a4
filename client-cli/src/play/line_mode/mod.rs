//! Line mode, for pipes and screen readers: what is new is printed, and nothing is ever drawn over.

mod console;
mod follow;

use anyhow::Result;
use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Error, Moment, Orders, PreviewRequest, SightQuery, Submission};

use self::console::{Keyboard, Printer};
use self::follow::Follower;
use super::command::{self, Command};
use super::{Exit, MatchSession, help};
use crate::draw;
use crate::play::planning::warnings_in;
use crate::terminal::{FAINT, paint, wrap};

pub async fn follow(session: &MatchSession, bell: bool, json: bool) -> Result<Exit> {
    let Some(seat) = &session.seat else {
        let mut follower = Follower::start(session, Printer::default(), false, json).await?;
        while follower.view.result.is_none() {
            follower.connection.wait().await?;
            follower.print_updates().await?;
        }
        return Ok(Exit::Quit);
    };
    let (keyboard, output) = console::open()?;
    let follower = Follower::start(session, output, bell, json).await?;
    follower.print(&paint(FAINT, "Type `help` for the orders, `briefing` for the scenario, and `quit` to leave."));
    let mut player = Player { follower, keyboard, session };
    let ended = player.take_turns(&format!("{}> ", seat.side)).await;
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
    session: &'a MatchSession,
}

impl Player<'_> {
    async fn take_turns(&mut self, prompt: &str) -> Result<Exit> {
        let mut exit_message = self.session.what_next();
        loop {
            self.follower.print_updates().await?;
            if let Some(how) = exit_message.take_if(|_| self.follower.view.result.is_some()) {
                self.follower.print(&format!("`replay` goes over it, `coach` says what cost most, `dice` checks the dice, and `quit` leaves. {how}\n"));
            }
            let typed = tokio::select! {
                typed = self.keyboard.line(prompt) => typed,
                heard = self.follower.connection.wait() => {
                    heard?;
                    continue;
                }
            };
            let Some(typed) = typed else { return Ok(Exit::Quit) };
            let executed = match Command::read(&typed, &self.follower.table, &self.follower.view) {
                Ok(Command::Quit) => return Ok(Exit::Quit),
                Ok(Command::Next) => return Ok(Exit::ToNextMatch),
                Ok(command) => self.execute(command).await?,
                // A script has no eyes, so its next order must not follow one that was refused.
                Err(refusal) if !self.keyboard.is_interactive => return Err(refusal.into()),
                Err(refusal) => Err(refusal),
            };
            executed.unwrap_or_else(|refusal| self.follower.print_refusal(&refusal));
        }
    }

    async fn execute(&mut self, command: Command<'_>) -> Result<Result<(), Error>> {
        let Follower { table, view, feed, connection, .. } = &mut self.follower;
        let text = match command {
            Command::Nothing | Command::Quit | Command::Next => draw::call(view, &[]),
            Command::Help => help(table).trim_end().into(),
            Command::Briefing => table.briefing(),
            Command::Log => draw::log(&*feed),
            Command::Recap => draw::log(draw::recent(feed, view.role)),
            Command::Standing => table.standing(view),
            Command::Team => draw::team(view),
            Command::Map => table.map_of(view),
            Command::Units => table.units(view),
            Command::Look(place) => wrap("", &table.look(view, place)),
            Command::Note(place, words) => self.session.note(table, place, words),
            Command::Show => return self.follower.print_table_again().await.map(Ok),
            _ if self.keyboard.is_interactive && !connection.is_up() => return Ok(Err(command::not_sent())),
            Command::Clocks => return self.ask(Ask::View {}, false).await,
            Command::AcceptDraw(_) if !self.keyboard.confirm(command::ACCEPT_DRAW).await => "The match goes on.".into(),
            Command::Options(ask) | Command::Tell(ask) | Command::AcceptDraw(ask) => return self.ask(ask, false).await,
            Command::SightFrom(place) => return self.ask(Ask::Sight(SightQuery::new(place.to_string())), true).await,
            Command::Line(ask) | Command::Coach(ask) => return self.ask(ask, false).await,
            // A script's next orders are for the plan, and must not go into its draft.
            Command::Plan(ask) if !self.keyboard.is_interactive => return Ok(Ok(self.ask(ask, false).await??)),
            Command::Plan(ask) => return self.ask(ask, false).await,
            Command::PlanNow(orders) => return self.send(orders).await,
            Command::Away => return self.ask(Ask::Away {}, false).await,
            Command::Draft(ask) => match connection.ask(ask).await?.and_then(command::orders_in) {
                Ok(orders) => return self.send(orders).await,
                Err(refusal) => return Ok(Err(refusal)),
            },
            Command::SightAfter(order) => return self.ask(Ask::Preview(PreviewRequest::new(order)), true).await,
            Command::Try(order) => return self.ask(Ask::Preview(PreviewRequest::new(order)), false).await,
            Command::Dice => return self.ask(Ask::Record {}, false).await,
            Command::Replay(query) => return self.ask(Ask::Replay(query), false).await,
            orders if self.keyboard.is_interactive => return self.give(orders).await,
            orders => return Ok(Ok(self.give(orders).await??)),
        };
        self.follower.print(&text);
        Ok(Ok(()))
    }

    /// Sends a request and prints the answer. With `sight`, a preview includes the map.
    async fn ask(&mut self, ask: Ask, sight: bool) -> Result<Result<(), Error>> {
        let eyes = if let Ask::Replay(query) = &ask { query.role } else { None };
        let wants_clocks = ask == Ask::View {};
        let answer = self.follower.connection.ask(ask).await?;
        self.follower.print_updates().await?;
        let Follower { table, view, feed, .. } = &self.follower;
        let text = answer.map(|answer| match answer {
            Answer::Options { options, .. } => draw::options(&options),
            Answer::View { view, .. } if wants_clocks => table.time_left(&view),
            Answer::Sight { sight, .. } => table.sight(view, &sight),
            Answer::Away { away, .. } => draw::paragraphs([table.cover(view, &away), draw::away(feed, view, &away)]),
            Answer::Suggestion { suggestion, .. } => draw::advice(&suggestion, "coach take"),
            Answer::Review { review, .. } => draw::review(&review),
            Answer::Link { link, .. } => draw::invitation(&link),
            Answer::Course { course, .. } => draw::course(&course, &table.summary),
            Answer::Line { line, .. } => wrap("", &line.text),
            Answer::Preview { preview, .. } => table.preview(view, &preview, sight),
            Answer::Record { record, .. } => wrap("", &self.session.verdict_on_dice(&record)),
            Answer::Replay { replay: Moment { step, steps, board, reports, .. }, .. } => {
                let mut then = view.clone();
                (then.board, then.role) = (board, eyes);
                let place = format!("That was after {step} of {steps} hand-overs.");
                draw::paragraphs([table.board(&then), draw::reports(&reports), place])
            }
            _ => String::new(),
        });
        Ok(text.map(|text| self.follower.print(&text)))
    }

    async fn give(&mut self, orders: Command<'_>) -> Result<Result<(), Error>> {
        // A script cannot watch for its call, so its next order waits for it.
        while !self.keyboard.is_interactive
            && !matches!(orders, Command::Resign(_))
            && self.follower.view.prompt.is_none()
            && self.follower.view.result.is_none()
        {
            self.follower.connection.wait().await?;
            self.follower.print_updates().await?;
        }
        match orders {
            Command::HandOver { after, last } => self.hand_over(after, last).await,
            Command::Resign(typed) if self.keyboard.confirm("Resign the match?").await => self.send(typed).await,
            Command::Orders(typed) => self.send(typed).await,
            _ => Ok(Ok(())),
        }
    }

    async fn hand_over(&mut self, after: &str, last: &str) -> Result<Result<(), Error>> {
        if !after.is_empty()
            && let Err(refusal) = self.send(after).await?
        {
            return Ok(Err(refusal));
        }
        // If this is refused, so is the hand-over, which says why.
        let warnings = self.follower.connection.ask(Ask::Warnings {}).await?.map(warnings_in).unwrap_or_default();
        let lapsing = self.session.before_handing_over(&self.follower.view, &warnings);
        self.follower.print(&lapsing);
        if lapsing.is_empty() || self.keyboard.confirm("Hand over all the same?").await {
            return self.send(last).await;
        }
        self.follower.print("Nothing was handed over.");
        Ok(Ok(()))
    }

    async fn send(&mut self, orders: impl Into<Orders>) -> Result<Result<(), Error>> {
        let prompt = self.follower.view.prompt.as_ref().map(|prompt| prompt.id);
        let answer = self.follower.connection.ask(Ask::Orders(Submission::new(prompt, orders))).await?;
        self.follower.print_updates().await?;
        Ok(answer.map(drop))
    }
}
