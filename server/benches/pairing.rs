//! How long a Swiss round takes to pair: `cargo bench --bench pairing`. It times the organiser's whole order, with the
//! standings that it starts from, and no database.

use std::time::Instant;

use defilade_protocol::tournaments::{NewTournament, TournamentOrder as Order, TournamentSubmission};
use defilade_server::auth::keys::Attempt;
use defilade_server::catalogue::Catalogue;
use defilade_server::matches::Key;
use defilade_server::origin::Scenarios;
use defilade_server::time::Now;
use defilade_server::tournaments::{RowBuilder, Tournament, pass_token};

const ROUNDS: u32 = 9;

fn main() {
    let (catalogue, now, mut rng) = (Catalogue::built_in(), Now::default(), fastrand::Rng::with_seed(1));
    println!("players  milliseconds for each round");
    for players in [32, 255, 256, 512] {
        let mut request = NewTournament::new("Benchmark");
        request.rounds = Some(ROUNDS);
        let attempt = Attempt::default();
        let mut tournament = RowBuilder::create(&request, &Scenarios::of(&catalogue), attempt, None, now)
            .expect("the terms are sound")
            .close()
            .tournament;
        let desk = tournament.role(Some(&Key::Seat(pass_token(attempt)))).expect("that is its token");
        let give = |tournament: Tournament, order| {
            let mut builder = RowBuilder::at(tournament, now);
            builder
                .carry_out(desk, &TournamentSubmission::new(order), attempt, &Scenarios::of(&catalogue))
                .expect("the order is legal");
            builder.close().tournament
        };
        tournament = (0..players).map(|nth| Order::Add { name: format!("Player {nth}") }).fold(tournament, give);
        print!("{players:>7}");
        for _ in 0..ROUNDS {
            let start = Instant::now();
            tournament = give(tournament, Order::Pair {});
            print!("{:>8.1}", 1e3 * start.elapsed().as_secs_f64());
            tournament = give(tournament, Order::Start {});
            for table in
                tournament.view(desk, None, now).ok().and_then(|view| view.round).expect("it has started").tables
            {
                let winner = [Some(table.players.attacker), Some(table.players.defender), None][rng.usize(..5) / 2];
                tournament = give(
                    tournament,
                    Order::Result {
                        round: None,
                        table: table.table,
                        game: None,
                        winner,
                        forfeit: false,
                        margin: None,
                        seq: None,
                    },
                );
            }
        }
        println!();
    }
}
