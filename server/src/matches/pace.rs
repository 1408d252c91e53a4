//! A match's terms besides its scenario. They are stored in its first row.

use defilade_protocol::{self as wire, Branch, Error, NewMatch, Timeout};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::malformed;
use crate::time::{DAY, HOUR, MINUTE, SECOND, in_words};

const UNITS: [(u64, &str); 4] = [(DAY, "days"), (HOUR, "hours"), (MINUTE, "minutes"), (SECOND, "seconds")];
const LONGEST_BANK: u64 = 90 * DAY;
const USUAL_VACATION_DAYS: u32 = 14;
const MOST_VACATION_DAYS: u32 = 90;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    pub clock: Option<TimeControl>,
    pub brisk: bool,
    pub rated: bool,
    pub admission: Admission,
    /// The match only gathers the bids for the sides, and another is played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bidding: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub umpire: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub teams: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_screen: bool,
    /// Its players were told that it would be in the archive.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub listed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub branch: Option<Branch>,
}

/// How the second seat is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "kebab-case")]
pub enum Admission {
    #[default]
    Invitation,
    /// From the lobby, by this account or by any.
    Challenge { opponent: Option<Uuid> },
    /// From the match before. The players know each other's accounts if they did there.
    Rematch { named: bool },
    /// From the match that gathered the bids for the sides.
    Bids,
    /// Both seats are taken with a pass to a tournament.
    Tournament,
    /// It was played elsewhere, and has no seats.
    Uploaded,
}

/// A clock's bank and increment, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimeControl {
    pub bank: u64,
    pub increment: u64,
    pub vacation: u64,
    pub timeout: Timeout,
}

/// Such as `90s`, `1,5 h` or `2 days`. A bare number is in the unit `usual`.
pub(crate) fn read_time(text: &str, usual: u64) -> Option<u64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let is_named = |name: &str| name.starts_with(unit.trim().trim_end_matches('s')) && name.get(..1) == unit.get(..1);
    let unit = match unit.trim() {
        "" => usual,
        "hr" | "hrs" => HOUR,
        _ => UNITS.into_iter().find(|(_, name)| is_named(name))?.0,
    };
    let number: f64 = number.trim().replace(',', ".").parse().ok().filter(|number| (0.0..1e9).contains(number))?;
    Some((number * (unit / SECOND) as f64).round() as u64 * SECOND)
}

fn notation(time: u64) -> String {
    let (unit, name) =
        UNITS.into_iter().find(|(unit, _)| time >= *unit && time.is_multiple_of(*unit)).unwrap_or(UNITS[3]);
    format!("{}{}", time / unit, &name[..1])
}

impl TimeControl {
    fn read(clock: &str, request: &NewMatch) -> Result<Self, Error> {
        let clock = clock.to_lowercase();
        let (bank, increment) = clock.split_once('+').unwrap_or((&clock, "0"));
        let times = read_time(bank, MINUTE)
            .and_then(|bank| Some((bank, read_time(increment, if bank < DAY { SECOND } else { HOUR })?)));
        let (bank, increment) =
            times.ok_or_else(|| malformed("A clock is a bank and an increment, such as 30m+10s or 7d+12h."))?;
        let timeout = request.timeout.unwrap_or(Timeout::Loses);
        let days = request.vacation_days.unwrap_or(if bank < DAY { 0 } else { USUAL_VACATION_DAYS });
        let fault = match timeout {
            _ if !(MINUTE..=LONGEST_BANK).contains(&bank) => "A clock's bank is from 1 minute to 90 days.",
            _ if increment > bank => "A clock's increment is no more than its bank.",
            _ if days > 0 && bank < DAY => "There is vacation only with a bank of a day or more.",
            _ if days > MOST_VACATION_DAYS => "Vacation is at most 90 days.",
            Timeout::Unknown => "`timeout` is `loses` or `passes`.",
            Timeout::Passes if increment == 0 => {
                "If running out only passes, the clock needs an increment to go on with."
            }
            _ => return Ok(Self { bank, increment, vacation: u64::from(days) * DAY, timeout }),
        };
        Err(malformed(fault))
    }

    /// Then the increment never takes a side past its bank.
    pub fn is_by_mail(self) -> bool {
        self.bank >= DAY
    }

    fn in_words(self) -> String {
        let mut text = format!("Each side has {}", in_words(self.bank));
        if self.increment > 0 {
            let cap = if self.is_by_mail() { ", up to that again" } else { "" };
            text += &format!(", and gains {} with each hand-over{cap}", in_words(self.increment));
        }
        text += if self.timeout == Timeout::Loses { ". Running out loses." } else { ". Running out only passes." };
        if self.vacation > 0 {
            text += &format!(" Each has {} of vacation.", in_words(self.vacation));
        }
        text
    }
}

impl Pace {
    /// `opponent` is the account that the request's challenge names.
    pub fn of(request: &NewMatch, opponent: Option<Uuid>) -> Result<Self, Error> {
        let clock = request
            .clock
            .as_deref()
            .map(str::trim)
            .filter(|clock| !clock.is_empty() && !clock.eq_ignore_ascii_case("none"));
        if clock.is_none() && (request.timeout.is_some() || request.vacation_days.is_some()) {
            return Err(malformed("`timeout` and `vacation_days` need a `clock`."));
        }
        let rated = request.challenge.as_ref().is_some_and(|challenge| challenge.rated);
        if rated && (clock.is_none() || request.source.is_some()) {
            return Err(malformed("A rated match needs a clock, so that it ends, and one of the server's scenarios."));
        }
        let NewMatch { umpire, teams, one_screen, .. } = *request;
        if rated && (umpire || teams || one_screen) {
            return Err(malformed("A match with an umpire, with teams or on one screen is never rated."));
        }
        if umpire
            && (request.side.is_some()
                || request.bid.is_some()
                || request.bot.is_some()
                || request.challenge.is_some()
                || one_screen)
        {
            return Err(malformed(
                "An umpire invites both sides, so leave out `side`, `bid`, `bot`, `challenge` and `one_screen`.",
            ));
        }
        Ok(Self {
            umpire,
            teams,
            one_screen,
            listed: rated,
            branch: None,
            clock: clock.map(|clock| TimeControl::read(clock, request)).transpose()?,
            brisk: request.brisk,
            rated,
            admission: request.challenge.as_ref().map_or(Admission::Invitation, |_| Admission::Challenge { opponent }),
            bidding: request.bid.is_some() && request.bot.is_none(),
        })
    }

    /// The pace of a tournament's matches. There is no vacation, since a whole round would wait for it.
    pub fn of_a_tournament(clock: &str) -> Result<Self, Error> {
        let mut request = NewMatch::new("");
        request.clock = Some(clock.into());
        let clock = Self::of(&request, None)?.clock.map(|clock| TimeControl { vacation: 0, ..clock });
        Ok(Self { clock, admission: Admission::Tournament, listed: true, ..Self::default() })
    }

    pub fn is_by_mail(&self) -> bool {
        self.clock.is_some_and(TimeControl::is_by_mail)
    }

    /// Whether each player has been told the other's account.
    pub fn is_named(&self) -> bool {
        matches!(self.admission, Admission::Challenge { .. } | Admission::Rematch { named: true })
    }

    pub fn to_wire(self) -> wire::Pace {
        let sentences = [
            Some(self.clock.map_or("There is no clock.".into(), TimeControl::in_words)),
            self.brisk.then(|| {
                "It is brisk: standing orders pass at once, which tells the mover that he went unanswered.".into()
            }),
            self.rated.then(|| "It is rated, once both sides have played.".into()),
            self.listed.then(|| "Afterwards it is listed in the archive, without its chat.".into()),
            self.umpire.then(|| "It has an umpire, who sees and hears everything, and can make rulings.".into()),
            self.teams.then(|| "Each side may be a team of up to six.".into()),
            self.branch.map(|Branch { step, .. }| {
                format!(
                    "It is a branch from step {step} of a finished match, whose replay shows all that was hidden then."
                )
            }),
        ];
        wire::Pace {
            by_mail: self.is_by_mail(),
            clock: self.clock.map(|clock| format!("{}+{}", notation(clock.bank), notation(clock.increment))),
            brisk: self.brisk,
            rated: self.rated,
            umpire: self.umpire,
            teams: self.teams,
            branch: self.branch,
            text: Vec::from_iter(sentences.into_iter().flatten()).join(" "),
        }
    }

    /// A match with no such terms says nothing of them.
    pub fn published(self) -> Option<wire::Pace> {
        let has_company = self.umpire || self.teams || self.branch.is_some();
        (self.clock.is_some() || self.brisk || self.rated || has_company).then(|| self.to_wire())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(clock: &str) -> Option<String> {
        let mut request = NewMatch::new("");
        request.clock = Some(clock.into());
        Pace::of(&request, None).ok()?.to_wire().clock
    }

    #[test]
    fn a_clock_is_read_as_people_write_it() {
        for clock in ["90m+10s", "90+10", " 1,5 H + 10 secs ", "1.5hrs+10 seconds", "90 mins+10s"] {
            assert_eq!(read(clock).as_deref(), Some("90m+10s"), "{clock}");
        }
        assert_eq!(read("7 days + 12").as_deref(), Some("7d+12h"));
        for clock in
            ["soon", "-5m", "1e9", "NaN", "10s", "91d", "5m+6m", "5m+", "5m+1s+1s", "5é", "999999999999d", "5 months"]
        {
            assert_eq!(read(clock), None, "{clock}");
        }
    }
}
