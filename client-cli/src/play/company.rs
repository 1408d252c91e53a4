//! What is typed to a team, by an umpire, and in chat. The same words serve at the prompt and on the command line.

use defilade_protocol::socket::Ask;
use defilade_protocol::{Arrow, Chat, Error, Mute, Side, TeamChange, UmpireAction, Umpiring, View};

use super::command::{first_word, malformed};
use crate::draw::Table;

const TEAM: &str = "Say `team`, `team invite NAME: COMMANDS`, `team give NAME: COMMANDS` or `team dismiss NAME`. Commas \
                    part the commands, which are platoons or a battle's units.";
const UMPIRE: &str = "After `umpire`, say `pause`, `resume`, `time [SIDE] 5m`, `invite SIDE`, `computer SIDE [LEVEL]`, \
                      `declare SIDE: REASON`, `declare draw: REASON`, or a ruling such as `move S1 to C4: REASON`. The \
                      others are `add`, `remove`, `harm`, `restore` and `reveal`.";

/// The request that a line stands for, if its first word is one of these.
pub fn read(word: &str, rest: &str, table: &Table, view: &View) -> Option<Result<Ask, Error>> {
    Some(match word {
        "say" => Ok(Ask::Chat(Chat::new(rest))),
        "tell" | "ping" | "arrow" => to_one_side(word, rest, table, view).map(Ask::Chat),
        "mute" | "unmute" if rest.is_empty() => Ok(Ask::Mute(Mute::new(word == "mute"))),
        "ready" | "unready" if rest.is_empty() => Ok(change_of_team(|change| change.ready = Some(word == "ready"))),
        "team" => team(rest),
        "umpire" => umpire(rest, table).map(|action| Ask::Umpire(Umpiring::new(action))),
        _ => return None,
    })
}

fn side_called(name: &str, table: &Table) -> Result<Side, Error> {
    let [attacker, defender] = &table.summary.sides;
    let side = table.summary.side_called(name).filter(|_| !name.trim().is_empty());
    side.ok_or_else(|| malformed(format!("Name a side: the {attacker} or the {defender}.")))
}

/// An umpire names the side first, with a colon after it.
fn to_one_side(word: &str, rest: &str, table: &Table, view: &View) -> Result<Chat, Error> {
    let (to, rest) = match rest.split_once(':') {
        _ if !view.umpire => ("side", rest),
        Some((side, rest)) => (side_called(side, table)?.as_str(), rest.trim()),
        None => {
            return Err(malformed(format!("Say which side first, as in `{word} {}: ...`.", table.summary.sides[0])));
        }
    };
    let place =
        |name: &str| table.place_named(view, name.trim()).map_or_else(|| name.into(), |place| place.to_string());
    let mut chat = Chat::new(if word == "tell" { rest } else { "" });
    chat.to = Some(to.into());
    chat.arrow = match (word, rest.split_once(" to ")) {
        ("ping", _) => Some(Arrow::new(place(rest), None)),
        ("arrow", Some((from, to))) => Some(Arrow::new(place(from), Some(place(to)))),
        ("arrow", None) => return Err(malformed("Say `arrow PLACE to PLACE`.")),
        _ => None,
    };
    Ok(chat)
}

fn change_of_team(fill: impl FnOnce(&mut TeamChange)) -> Ask {
    let mut change = TeamChange::default();
    change.key = Some(uuid::Uuid::new_v4());
    fill(&mut change);
    Ask::Team(change)
}

fn team(words: &str) -> Result<Ask, Error> {
    let (verb, rest) = first_word(words);
    let (name, commands) = rest.split_once(':').unwrap_or((rest, ""));
    let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    let commands = Some(commands.split(',').map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect());
    Ok(match verb.as_str() {
        "invite" => change_of_team(|change| (change.name, change.platoons) = (name, commands)),
        "give" if name.is_some() && rest.contains(':') => {
            change_of_team(|it| (it.seat, it.platoons) = (name, commands))
        }
        "dismiss" if name.is_some() => change_of_team(|change| (change.seat, change.dismiss) = (name, true)),
        _ => return Err(malformed(TEAM)),
    })
}

fn umpire(words: &str, table: &Table) -> Result<UmpireAction, Error> {
    let (verb, rest) = first_word(words);
    Ok(match verb.as_str() {
        "pause" => UmpireAction::Pause {},
        "resume" => UmpireAction::Resume {},
        "time" => {
            let (side, time) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).ok_or_else(|| malformed(UMPIRE))?);
            let role = (!side.is_empty()).then(|| side_called(side, table)).transpose()?;
            UmpireAction::GiveTime { role, time: time.into() }
        }
        "invite" => UmpireAction::Invite { role: side_called(rest, table)? },
        "computer" => match (side_called(rest, table), rest.rsplit_once(' ')) {
            (Err(_), Some((side, level))) => {
                UmpireAction::Computer { role: side_called(side, table)?, level: level.into() }
            }
            (role, _) => UmpireAction::Computer { role: role?, level: "regular".into() },
        },
        "declare" => {
            let (winner, reason) = rest.split_once(':').ok_or_else(|| malformed(UMPIRE))?;
            let winner =
                (!winner.trim().eq_ignore_ascii_case("draw")).then(|| side_called(winner, table)).transpose()?;
            UmpireAction::Declare { winner, reason: reason.into() }
        }
        _ => UmpireAction::Rule { ruling: words.parse().map_err(|_| malformed(UMPIRE))? },
    })
}
