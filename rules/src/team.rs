//! One draft that several players write, each for his own platoons or units.

use defilade_protocol::{Command, Error, ErrorCode, Orders};

use crate::refereeing::{illegal, in_a_list};

/// What an order is, as far as sharing a draft goes.
#[derive(Clone, PartialEq, Eq)]
pub enum OrderKind {
    /// In notation, with its command, if it names one by its id and can move no other.
    Draft(String, Option<String>),
    Undo,
    /// It makes the last order final, to see its die.
    Commit,
    HandOver(String),
    Resign,
}

/// A side's picture, with a draft that can be tried out on.
pub trait SharedDraft {
    /// All that can be given to a teammate now.
    fn commands(&self) -> Vec<Command>;

    fn read(&self, orders: &Orders) -> Result<Vec<OrderKind>, Error>;

    fn length(&self) -> usize;

    /// One order of the draft in notation, and the commands that it moves. With none, it is for the whole side.
    fn order(&self, nth: usize) -> (String, Vec<String>);

    /// Adds an order to the draft, or with `undo` takes the last one out.
    fn give(&mut self, notation: &str) -> Result<(), Error>;
}

/// One player's orders, as the referee is to be given them.
pub struct OwnOrders {
    pub drafting: Vec<String>,
    /// What ends the list, if it is no part of a draft.
    pub closing: Option<OrderKind>,
}

/// Says who commands something, if the player himself does not. `None` stands for the side as a whole.
pub type Others<'a> = &'a dyn Fn(Option<&str>) -> Option<String>;

/// Who has a say in an order of the draft, if not the player himself.
pub fn owner_of(draft: &dyn SharedDraft, nth: usize, others: Others<'_>) -> Option<String> {
    match draft.order(nth).1 {
        commands if commands.is_empty() => others(None).map(|name| format!("That order is for {name} to give.")),
        commands => commands.iter().find_map(|it| others(Some(it)).map(|name| format!("{it} is commanded by {name}."))),
    }
}

/// Checks that each order is the player's own. His `undo` takes back his own last order, wherever it lies.
pub fn own_orders(draft: &mut dyn SharedDraft, orders: &Orders, others: Others<'_>) -> Result<OwnOrders, Error> {
    let (all, mut own) = (draft.read(orders)?, OwnOrders { drafting: Vec::new(), closing: None });
    for (number, kind) in (1..).zip(&all) {
        let mut take = || match kind {
            OrderKind::Draft(notation, _) => {
                draft.give(notation)?;
                own.drafting.push(notation.clone());
                check_last_is_own(draft, others)
            }
            OrderKind::Undo => undo_own(draft, others).map(|orders| own.drafting.extend(orders)),
            _ if number < all.len() => Err(illegal!("That must be the last order of a list.")),
            _ => {
                own.closing = Some(kind.clone());
                if *kind == OrderKind::Commit { check_last_is_own(draft, others) } else { Ok(()) }
            }
        };
        take().map_err(|why| in_a_list(why, number, all.len()))?;
    }
    Ok(own)
}

fn check_last_is_own(draft: &dyn SharedDraft, others: Others<'_>) -> Result<(), Error> {
    let owner = draft.length().checked_sub(1).and_then(|last| owner_of(draft, last, others));
    owner.map_or(Ok(()), |why| Err(Error::new(ErrorCode::Forbidden, why)))
}

/// Unwinds the draft to the player's last order, and gives his teammates' later ones again.
fn undo_own(draft: &mut dyn SharedDraft, others: Others<'_>) -> Result<Vec<String>, Error> {
    let own = (0..draft.length()).rfind(|&nth| owner_of(draft, nth, others).is_none());
    let own = own.ok_or_else(|| illegal!("You have no order in the draft to undo."))?;
    let later = Vec::from_iter((own + 1..draft.length()).map(|nth| draft.order(nth).0));
    let undos = vec!["undo".to_owned(); later.len() + 1];
    undos.iter().try_for_each(|undo| draft.give(undo))?;
    for order in &later {
        let in_the_way = |why: Error| illegal!("A teammate's `{order}` depends on your last order: {}", why.message);
        draft.give(order).map_err(in_the_way)?;
    }
    Ok([undos, later].concat())
}
