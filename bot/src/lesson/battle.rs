//! The guided first battle. It suggests what the regular would do next, and explains that kind of order.
//! Every client shows its texts, so they name no button and no key.

use defilade_protocol::bloody_ground::{Call, Deed, Fact, Order, Plan};
use defilade_protocol::{self as wire, Choice, Lesson, Report};
use defilade_rules::bloody_ground::Picture;
use defilade_rules::{Picture as _, Sketch};
use fastrand::Rng;

use crate::Level;
use crate::bloody_ground::Tactics;
use crate::game::Game;

pub fn at(picture: &Picture, told: impl Iterator<Item = Report>) -> Lesson {
    let mut drafted = picture.clone();
    if picture.call().is_some() && picture.turn() > 0 {
        let player = Tactics.player(Level::Regular, picture.side(), 0);
        Tactics.draft(&mut drafted, &player, &mut Rng::with_seed(picture.turn().into()));
    }
    let next = drafted.drafted().into_iter().nth(picture.draft.len());
    let next = next.and_then(|choice| Some((choice.order.read::<Order>().ok()?.pop()?, choice.text)));
    let next = next.or_else(|| picture.call().map(|_| (Order::Done {}, "Hand over.".into())));
    let suggestion = next.map(|(order, text)| Choice { order: order.into(), text, odds: None });
    let (title, text) = topic(picture, drafted.draft.get(picture.draft.len()), news(told));
    Lesson { title: title.into(), text: text.into(), suggestion }
}

/// The facts since the learner last handed over.
fn news(told: impl Iterator<Item = Report>) -> Vec<Fact> {
    let mut news = Vec::new();
    for report in told {
        match report.fact {
            wire::Fact::BloodyGround(Fact::HandedOver { side: super::LEARNER, .. }) => news.clear(),
            wire::Fact::BloodyGround(fact) => news.push(fact),
            _ => {}
        }
    }
    news
}

fn topic(picture: &Picture, next: Option<&Plan>, news: Vec<Fact>) -> (&'static str, &'static str) {
    let is_news = |such: fn(&Fact) -> bool| picture.draft.is_empty() && news.iter().any(such);
    match (picture.call(), next.map(|plan| (plan.deed, plan.volley.is_some()))) {
        _ if picture.outcome().is_some() => (
            "The lesson is over",
            "Go over the battle with the fog lifted, to see what lay in the wood. Then try Hoar Ridge, or buy an army \
             of your own for a pitched battle.",
        ),
        _ if picture.turn() == 0 => (
            "The table",
            "You lead the Normans, in the south. Break half of the English army, or hold the starred ford at nightfall. \
             Both sides deploy at once, in secret. Your units are in good places, so finish deploying.",
        ),
        (Some(Call::Reactions), _) => (
            "Meeting a charge",
            "You are charged, and choose how to take it. Any unit can stand. Bows can shoot, light troops can evade, and \
             a unit that faces the charge can go to meet it, so that both count as charging.",
        ),
        _ if is_news(|fact| matches!(fact, Fact::Fought { .. })) => (
            "Melee",
            "Units in contact fought. Each side scored the losses that it dealt, its ranks, its charge and any flank, and \
             the loser tested its nerve: the log has each die. A unit in melee takes no order until one side gives way.",
        ),
        (_, Some((Deed::Rally, _))) => (
            "Nerve",
            "A unit that has failed a test is shaken. It cannot march or charge, and it routs if it fails again. Rally it, \
             best within 8 inches of your general, who is with the Knights.",
        ),
        (_, Some((Deed::Charge, _))) => (
            "The charge",
            "A unit can charge an enemy in its front arc, at up to twice its rate, and you see its dice before you give \
             the order. Spears blunt horse from the front. A flank or a rear is far better.",
        ),
        (_, Some((_, true))) => (
            "Shooting",
            "A unit shoots at what is in range and in its front arc, and at -1 if it moves first. The shot only places a \
             marker. Its dice are rolled when both sides have had their orders.",
        ),
        (_, Some((Deed::March, _))) => (
            "The march",
            "Each unit takes one order a turn. A march goes twice the unit's rate, but only straight ahead, though it may \
             pivot at the end. Orders wait in a private draft, where you can undo them.",
        ),
        (_, Some((Deed::Wedge, _))) => (
            "The wedge",
            "The Knights ride in a wedge, and so may manoeuvre twice in place of a march. That is how they get round a flank.",
        ),
        (_, Some((Deed::Shift, _))) => (
            "The shift",
            "A formed unit can step 2 inches to any side without turning, to dress a line or to stay out of reach.",
        ),
        (_, Some(_)) => (
            "The manoeuvre",
            "A manoeuvre is a pivot, a move of up to the unit's rate, and another pivot. End it facing the enemy, with a \
             friend at your side. Beware of the wood: a unit may lie unseen in it until you are within 4 inches.",
        ),
        (_, None) => (
            "Handing over",
            "A unit with no order stands, and nothing moves until you hand over. When both sides have had their orders, \
             every shot and melee is rolled for. A die then decides who goes first in the next turn.",
        ),
    }
}
