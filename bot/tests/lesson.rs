//! The guided first game, played by a learner who does as he is told and by one who does anything at all.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use defilade_bot::{Bot, Level, lesson};
use defilade_protocol::{Lesson, Orders, PerSide, Report};
use defilade_rules::Audience;
use defilade_rules::dice::{FairDice, Seed};
use defilade_rules::hundred_yards::SCENARIOS;
use defilade_rules::{Picture, scenario_file};

struct Played {
    titles: BTreeSet<String>,
    /// Until there was nothing left to teach.
    orders: usize,
    won: bool,
}

fn play(seed: u8, mut choose: impl FnMut(Lesson, &dyn Picture) -> Orders) -> Played {
    let all = SCENARIOS.map(|source| scenario_file::read(source).unwrap());
    let mut referee = all.into_iter().find(|scenario| scenario.summary().id == lesson::SCENARIO).unwrap().open(&[]);
    let dice = FairDice { seed: Seed([seed; 32]), nonces: PerSide::default() };
    let (learner, tutor) = (lesson::LEARNER, lesson::LEARNER.enemy());
    let (mut told, mut titles, mut orders) = (Vec::<Report>::new(), BTreeSet::new(), 0);
    loop {
        let ruling = if let Some(best) = Bot::new(Level::Tutor, 0)
            .proposals(&referee.picture(tutor.into()).knowledge(), &AtomicBool::new(false))
            .first()
        {
            referee.decide(tutor, best, &dice)
        } else {
            let picture = referee.picture(learner.into());
            let lesson = lesson::at(picture, told.iter().cloned()).unwrap();
            titles.insert(lesson.title.clone());
            if let Some(outcome) = picture.outcome() {
                return Played { titles, orders, won: outcome.winner.as_deref() == Some("Americans") };
            }
            orders += usize::from(!titles.contains("You know the game"));
            referee.decide(learner, &choose(lesson, picture), &dice)
        };
        told.extend(ruling.unwrap().reports[Audience::Side(learner)].clone());
    }
}

#[test]
fn a_learner_who_follows_it_is_taught_the_cycle_spotting_and_delayed_fire_and_wins_nine_times_in_ten() {
    let games: Vec<_> = (0..200).map(|seed| play(seed, |lesson, _| lesson.suggestion.unwrap().order)).collect();
    for (seed, game) in games.iter().enumerate() {
        for title in ["The cycle", "Spotting", "Delayed fire", "Fire Resolution", "The lesson is over"] {
            assert!(game.titles.contains(title), "seed {seed} never reached {title:?}: {:?}", game.titles);
        }
    }
    let (wins, orders) = (games.iter().filter(|game| game.won).count(), games.iter().map(|game| game.orders));
    let mean = orders.sum::<usize>() / games.len();
    println!("{wins} wins, {mean} orders a game");
    assert!(wins >= 180 && mean <= 40, "{wins} wins, {mean} orders a game");
}

#[test]
fn a_learner_who_strays_always_has_a_legal_suggestion_and_an_opponent_who_answers() {
    for seed in 0..30 {
        let mut rng = fastrand::Rng::with_seed(seed.into());
        let game = play(seed, |lesson, picture| {
            let options = picture.options(None).unwrap();
            let must_act = picture.preview(&"done".into()).is_err();
            assert!(lesson.suggestion.map_or(must_act, |choice| picture.preview(&choice.order).is_ok()));
            rng.choice(options).unwrap().order
        });
        assert!(game.titles.contains("The lesson is over"));
    }
}

#[test]
fn a_learner_who_only_hands_over_is_still_told_of_spotting_and_the_cycle() {
    let titles = play(0, |_, _| "done".into()).titles;
    assert!(titles.contains("Spotting") && titles.contains("The cycle"), "{titles:?}");
}
