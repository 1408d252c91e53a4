//! What standing orders will do while their player is away, in words.

use defilade_protocol::{Away, Choice, Stance, StandingOrder};

use super::{InForce, Standing};
use crate::Outlook;
use crate::fire_orders::covers_nothing;
use crate::hundred_yards::Picture;
use crate::hundred_yards::automation::segment::Segment;

impl Picture {
    pub(crate) fn foresee(&self, orders: &[StandingOrder]) -> Outlook {
        let all = self.read_in_force(orders);
        let cover = Vec::from_iter(all.fire.iter().map(|order| self.cover_of(order, &all.fire)));
        let mut lines = vec![self.foresee_reactions(&all), foresee_activations(&all).into(), foresee_assaults(&all)];
        for (order, _) in
            all.fire.iter().zip(&cover).filter(|(_, it)| it.stance != Stance::HoldFire && it.places.is_empty())
        {
            lines.push(covers_nothing(&order.in_words(self.firers_in_words(order.who))));
        }
        let targets =
            if self.is_in_a_cycle() { self.find_targets(&all.fire, &mut Segment::new(self)) } else { Vec::new() };
        let shots = targets.into_iter().filter(|target| target.by.stance == Stance::Cover);
        let shots =
            shots.map(|target| Choice { order: target.order.into(), text: target.reason, odds: None }).collect();
        let answers_reactions = all.way_to_pass().is_some() || all.has(|it| matches!(it, Standing::Ambush(..)));
        let may_wake = all.has(|it| matches!(it, Standing::Hold))
            || ((answers_reactions || all.has_stance(Stance::Cover))
                && !all.passes_the_turn()
                && !all.wakes_only_for_assaults());
        Outlook { away: Away { lines, woken: self.answer_by(orders).err().flatten(), cover, shots }, may_wake }
    }

    fn foresee_reactions(&self, all: &InForce) -> String {
        let wakes_for_news = matches!(all.way_to_pass(), Some(Standing::PassUnlessSeen)) && !all.passes_the_turn();
        let fires =
            (all.has_stance(Stance::Cover) && !wakes_for_news) || all.has(|it| matches!(it, Standing::Ambush(..)));
        let first = if fires { "your fire orders take their shots. Otherwise " } else { "" };
        let watched = if all.has_stance(Stance::Watch) { "a target that you watch for, " } else { "" };
        let unordered = if all.fire.is_empty() { "" } else { " by a unit that has no fire order" };
        let then = match all.way_to_pass() {
            _ if all.passes_the_turn() => format!("you pass, until turn {} ends", self.sequence().turn.max(1)),
            Some(Standing::PassUnlessShot(_)) if all.speaks_for_everyone() => {
                format!("you pass. You are woken only for {watched}an assault")
            }
            Some(Standing::PassUnlessShot(least)) => {
                let value = least.map(|least| format!(" of {least:+} or better")).unwrap_or_default();
                format!("you pass. You are woken for {watched}an assault or a shot{value}{unordered}")
            }
            Some(_) => "you pass, unless there is news of the enemy".into(),
            None => "the match waits for you".into(),
        };
        format!("When you may react, {first}{then}.")
    }
}

fn foresee_activations(all: &InForce) -> &'static str {
    match (all.has(|it| matches!(it, Standing::Hold)), all.has_stance(Stance::Cover)) {
        (true, true) => {
            "An activation that you have not planned goes by with only your fire orders' shots, unless there is more to do than move."
        }
        (true, false) => "An activation that you have not planned goes by, unless there is more to do than move.",
        (false, _) => "An activation that you have not planned waits for you.",
    }
}

fn foresee_assaults(all: &InForce) -> String {
    let left_to_him = [
        (!all.has(|it| matches!(it, Standing::Feint(_)))).then_some("whether to feint"),
        (!all.has(|it| matches!(it, Standing::Retreat(_)))).then_some("where to retreat"),
        (!all.has(|it| matches!(it, Standing::Stay))).then_some("whether to advance"),
    ];
    match crate::refereeing::list(left_to_him.into_iter().flatten()) {
        none if none.is_empty() => "Your standing orders settle every assault.".into(),
        questions => format!("In an assault, you are asked {questions}."),
    }
}
