//! Commands for an account.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use defilade_protocol::{Account, Receipt, ScheduleChange, Session};
use reqwest::Method;
use serde_json::{Value, json};

use super::pace::{ScheduleArgs, schedule_in_words};
use super::{Context, SeatArgs, lobby};
use crate::http::is_wrong_token;
use crate::keyring::{self, Keyring};
use crate::logins::Login;
use crate::terminal::{self, STRONG, paint, wrap};
use crate::token_request::claim_token;

#[derive(clap::Subcommand)]
pub enum Change {
    /// Give a mail address for notices and for a forgotten password, or `none`
    Address { address: String },
    /// Set a new password, and revoke every other token and the links to your seats
    Password,
    /// Whether turn notices go to the address
    Notices {
        #[arg(action = clap::ArgAction::Set, value_name = "on|off", value_parser = clap::builder::BoolishValueParser::new())]
        wanted: bool,
    },
    /// Set the time zone of your notices, quiet hours, or one daily digest
    Hours(ScheduleArgs),
    /// Make a token for a program
    Token { name: String },
    /// Revoke the token whose id begins so
    Revoke { id: String },
    /// Attach a seat that was taken as a guest, to follow it from any device
    Attach(SeatArgs),
    /// Save all that the server holds on you
    Export { file: PathBuf },
    /// Resign your matches, and delete the account for good
    Delete,
}

/// Reads a password from the terminal or standard input. It is never an argument, which other users could see.
fn password(prompt: &str) -> Result<String> {
    if io::stdin().is_terminal() {
        return rpassword::prompt_password(format!("{prompt}: ")).context("The password could not be read");
    }
    let line = io::stdin().lines().next().context("Give the password as a line of standard input.")??;
    Ok(line.trim_start_matches('\u{feff}').into())
}

fn new_password() -> Result<String> {
    let typed = password("New password")?;
    ensure!(!io::stdin().is_terminal() || typed == password("The same again")?, "The two passwords differ.");
    Ok(typed)
}

fn describe(account: Account) -> String {
    let mut lines = vec![paint(STRONG, &account.name)];
    lines.push(match (&account.address, account.notices) {
        (Some(address), true) => format!("Turn notices go to {address}."),
        (Some(address), false) => format!("Turn notices are off. A forgotten password is reset through {address}."),
        (None, _) => "It has no confirmed address, so it gets no turn notices, and cannot reset its password.".into(),
    });
    let waiting = account.unconfirmed.map(|address| format!("A link has been sent to {address}, to confirm it."));
    lines.extend(account.refusal.or(waiting));
    lines.push(schedule_in_words(&account.schedule));
    lines.extend((!account.blocked.is_empty()).then(|| format!("It blocks {}.", account.blocked.join(", "))));
    lines.extend(
        account.ratings.iter().map(|one| format!("Rated {} ± {} in {}.", one.rating, 2 * one.deviation, one.ruleset)),
    );
    let token = |token: &defilade_protocol::Token| {
        format!("  {:.8}  {}{}", token.id.to_string(), token.name, if token.current { " (this one)" } else { "" })
    };
    let lines =
        lines.iter().map(|line| wrap("", line)).chain(["Tokens:".into()]).chain(account.tokens.iter().map(token));
    Vec::from_iter(lines).join("\n")
}

impl Login {
    async fn change_of_schedule(&self, hours: ScheduleArgs) -> Result<ScheduleChange> {
        Ok(hours.into_change(&terminal::read::<Account>(self.call(Method::GET, "me").await?)?.schedule))
    }
}

impl Context {
    pub(super) fn login(&self) -> Result<Login> {
        let server = self.default_server()?;
        Keyring::open()?
            .login(&server)?
            .with_context(|| format!("You are not logged in to {server}. Use `defilade login NAME`."))
    }

    pub(super) fn print_receipt(&self, json: Value) -> Result<()> {
        self.print(json, |receipt: Receipt| wrap("", &receipt.text))
    }

    pub(super) async fn log_in(&self, name: String, is_new: bool) -> Result<()> {
        let (keyring, server) = (Keyring::open()?, self.default_server()?);
        let (route, password) = if is_new { ("accounts", new_password()?) } else { ("login", password("Password")?) };
        let request = json!({"name": name, "password": password, "device": lobby::device()});
        let (json, _) = claim_token(&server, route, request, None).await?;
        let Session { name, token, .. } = terminal::read(json.clone())?;
        if let Some(old) = keyring.login(&server)? {
            // It may have been revoked already, which is why he logs in.
            drop(keyring.sync_seats(&old).await);
            drop(old.call(Method::DELETE, "me/tokens/current").await);
            if old.name != name {
                keyring.log_out(&old).await?;
            }
        }
        let login = Login { server, name, token };
        keyring.log_in(&login)?;
        keyring.sync_seats(&login).await?;
        let next = if is_new {
            "For turn notices by mail:\n\n  defilade account address ADDRESS"
        } else {
            "`defilade list` has your matches."
        };
        self.print(json, |_: Session| format!("You are {} on {}. {next}", paint(STRONG, &login.name), login.server))
    }

    /// Revokes the login's token, and removes it from this computer even if the server cannot be reached.
    pub(super) async fn log_out(&self) -> Result<()> {
        let (login, keyring) = (self.login()?, Keyring::open()?);
        drop(keyring.sync_seats(&login).await);
        let revoked = match login.call(Method::DELETE, "me/tokens/current").await {
            Err(why) if is_wrong_token(&why) => Ok(json!({"text": "You are logged out."})),
            revoked => revoked,
        };
        keyring.log_out(&login).await?;
        self.print_receipt(revoked.context("You are logged out here, but the token was not revoked")?)
    }

    pub(super) async fn forgot(&self, address: String) -> Result<()> {
        self.print_receipt(self.default_server()?.post("forgot", &json!({"address": address})).await?)
    }

    pub(super) async fn redeem(&self, link: String) -> Result<()> {
        ensure!(!link.contains("/seat#"), "That link leads to a seat. Give it to `defilade join`.");
        let (server, password) = (self.server_of(&link)?, link.contains("/reset#").then(new_password).transpose()?);
        self.print_receipt(server.post("redeem", &json!({"link": link, "password": password})).await?)
    }

    pub(super) async fn account(&self, change: Option<Change>) -> Result<()> {
        let login = self.login()?;
        let change = match change {
            None => json!({}),
            Some(Change::Address { address }) => {
                let schedule = login.change_of_schedule(ScheduleArgs::default()).await?;
                json!({"address": super::unless_none(address), "password": password("Password")?, "schedule": schedule})
            }
            Some(Change::Password) => {
                json!({"password": password("Present password")?, "new_password": new_password()?})
            }
            Some(Change::Notices { wanted }) => json!({"notices": wanted}),
            Some(Change::Hours(hours)) => json!({"schedule": login.change_of_schedule(hours).await?}),
            Some(Change::Token { name }) => {
                let request = json!({"name": name, "password": password("Password")?});
                let (json, _) = claim_token(&login.server, "me/tokens", request, Some(&login.token)).await?;
                return self.print(json, |session: Session| session.token);
            }
            Some(Change::Revoke { id }) => return self.revoke(&login, &id).await,
            Some(Change::Attach(which)) => {
                let seat = self.seat(&which)?;
                ensure!(seat.server == login.server, "That match is on another server, {}.", seat.server);
                let all = login.post("me/matches", &json!({"id": seat.id, "token": seat.token})).await?;
                return self.print(all, |_: Value| {
                    format!("{} now holds the {} in match {}.", login.name, seat.side, seat.id)
                });
            }
            Some(Change::Export { file }) => {
                let (export, file) = (login.call(Method::GET, "me/export").await?, std::path::absolute(file)?);
                keyring::write(&file, &export)?;
                return self.print(json!(file.display().to_string()), |path: String| format!("Saved to {path}."));
            }
            Some(Change::Delete) => {
                let proof =
                    password(&format!("To resign every match and delete {} for good, give its password", login.name))?;
                let keyring = Keyring::open()?;
                keyring.sync_seats(&login).await?;
                let receipt = login.post("me/delete", &json!({"password": proof})).await?;
                keyring.log_out(&login).await?;
                return self.print_receipt(receipt);
            }
        };
        self.print(login.post("me", &change).await?, describe)
    }

    async fn revoke(&self, login: &Login, id: &str) -> Result<()> {
        let Account { mut tokens, .. } = terminal::read(login.call(Method::GET, "me").await?)?;
        tokens.retain(|token| token.id.to_string().starts_with(&id.trim().to_lowercase()));
        let [token] = &tokens[..] else { bail!("Not just one token's id begins so. `defilade account` lists them.") };
        self.print_receipt(login.call(Method::DELETE, &format!("me/tokens/{}", token.id)).await?)
    }
}
