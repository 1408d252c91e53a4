//! The guided first games, played by a learner who does as he is told and by one who does anything at all.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use defilade_bot::{Bot, Level, lesson};
use defilade_protocol::{Lesson, Orders, PerSide, Report};
use defilade_rules::Audience;
use defilade_rules::Picture;
use defilade_rules::dice::{FairDice, Seed};
use defilade_rules::scenario_file::{self, GAMES};

struct Played {
    titles: BTreeSet<String>,
    /// Until there was nothing left to teach.
    orders: usize,
    won: bool,
}

const HEXES: usize = 0;
const BATTLE: usize = 1;

fn play(game: usize, seed: u8, mut choose: impl FnMut(Lesson, &dyn Picture) -> Orders) -> Played {
    let mut all = GAMES[game].built_in.iter().map(|source| scenario_file::read(source).unwrap());
    let scenario = all.find(|scenario| scenario.summary().id == lesson::SCENARIOS[game]).unwrap();
    let (own, mut referee) = (scenario.summary().sides[0].clone(), scenario.open(&[]));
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
                return Played { titles, orders, won: outcome.winner == Some(own) };
            }
            orders += usize::from(!titles.contains("You know the game"));
            referee.decide(learner, &choose(lesson, picture), &dice)
        };
        told.extend(ruling.unwrap().reports[Audience::Side(learner)].clone());
    }
}

#[test]
fn a_learner_who_follows_it_is_taught_the_cycle_spotting_and_delayed_fire_and_wins_nine_times_in_ten() {
    let games: Vec<_> = (0..200).map(|seed| play(HEXES, seed, |lesson, _| lesson.suggestion.unwrap().order)).collect();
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
    for (game, seed) in [HEXES, BATTLE].into_iter().flat_map(|game| (0..30).map(move |seed| (game, seed))) {
        let mut rng = fastrand::Rng::with_seed(seed.into());
        let game = play(game, seed, |lesson, picture| {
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
    let titles = play(HEXES, 0, |_, _| "done".into()).titles;
    assert!(titles.contains("Spotting") && titles.contains("The cycle"), "{titles:?}");
}

#[test]
fn a_learner_who_follows_the_first_battle_is_taught_to_move_shoot_and_fight_and_mostly_wins() {
    let games = Vec::from_iter((0..100).map(|seed| play(BATTLE, seed, |lesson, _| lesson.suggestion.unwrap().order)));
    let reached = |title: &str| games.iter().filter(|game| game.titles.contains(title)).count();
    let counts = ["The table", "The march", "The manoeuvre", "Shooting", "Handing over", "Melee"].map(reached);
    let wins = games.iter().filter(|game| game.won).count();
    println!("{wins} wins, {counts:?}");
    assert!(wins >= 60 && counts.iter().all(|&count| count >= 90), "{wins} wins, {counts:?}");
}
