//! Matches are played through a storm of faults, and then held against what their players were told.
//! FAULT_MATCHES, FAULT_KILLS and FAULT_SEED make it longer or different. The seed fixes the choices, and not the timing.

mod machines;
mod player;
mod wire;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use fastrand::Rng;
use tokio::process::Command;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use self::machines::{Disk, Postgres};
use self::wire::Wire;
use crate::client::Api;
use crate::harness::{Process, binary};

fn setting(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

#[derive(Debug, Default)]
struct Count(AtomicUsize);

impl Count {
    fn add(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    async fn grows_by(&self, more: usize) {
        let goal = self.get() + more;
        let grown = async {
            while self.get() < goal {
                sleep(Duration::from_millis(5)).await;
            }
        };
        timeout(Duration::from_secs(120), grown).await.expect("play has stalled");
    }
}

#[derive(Default)]
struct Tally {
    is_calm: AtomicBool,
    acknowledged: Count,
    /// Sent again with no answer had, or with one.
    resent: Count,
    repeated: Count,
    refused_for_room: Count,
    verified: Count,
}

/// What the nodes stand on, and how it fails.
enum Ground {
    Postgres(Postgres, Wire),
    Disk(Disk),
}

impl Ground {
    async fn start_node(&self) -> Process {
        let (mut command, url): (Command, _) = match self {
            Self::Postgres(_, wire) => (binary(), format!("postgres://defilade@{}/postgres", wire.address)),
            Self::Disk(disk) => (disk.server(), "sqlite://club.db".into()),
        };
        command.args(["--listen", "127.0.0.1:0", "--no-rate-limits", "--database", &url]);
        // Its line to the database may be cut as it starts, and then whatever runs it starts it again.
        for _ in 0..5 {
            if let Ok(process) = Process::try_start(&mut command).await {
                return process;
            }
        }
        Process::start(&mut command).await
    }

    async fn fail(&self, tally: &Tally) {
        match self {
            Self::Postgres(postgres, _) => postgres.crash_and_restart().await,
            Self::Disk(disk) => {
                disk.fill().await;
                tally.refused_for_room.grows_by(5).await;
                disk.make_room();
            }
        }
    }
}

async fn weather(ground: Ground, node_count: usize) {
    let (matches, kills) = (setting("FAULT_MATCHES", 12), setting("FAULT_KILLS", 10));
    let (mut rng, tally) = (Rng::with_seed(setting("FAULT_SEED", 1) as u64), Arc::new(Tally::default()));
    let (wire, mut nodes) = (Wire::cut_within(Duration::from_secs(4), rng.fork()).await, Vec::new());
    for _ in 0..node_count {
        nodes.push(ground.start_node().await);
    }
    wire.lead_to(nodes.iter().map(|node| node.api.address));
    let api = Api::new(wire.address);
    let mut tables =
        JoinSet::from_iter((0..matches).map(|_| player::keep_a_table(api.clone(), Arc::clone(&tally), rng.fork())));

    let (mut log, mut failures) = (String::new(), 0);
    let storm = async {
        for kill in 0..kills {
            tally.acknowledged.grows_by(rng.usize(matches..4 * matches)).await;
            log += &nodes.swap_remove(rng.usize(..node_count)).kill().await;
            nodes.push(ground.start_node().await);
            wire.lead_to(nodes.iter().map(|node| node.api.address));
            if kill % 10 == 4 {
                tally.acknowledged.grows_by(matches).await;
                ground.fail(&tally).await;
                failures += 1;
            }
        }
        tally.is_calm.store(true, Ordering::Relaxed);
    };
    let play = async {
        while let Some(table) = tables.join_next().await {
            table.unwrap();
        }
    };
    timeout(Duration::from_secs(1_800), async { tokio::join!(storm, play) }).await.unwrap();
    for node in nodes {
        log += &node.kill().await;
    }
    assert!(!log.contains("a panic") && !log.contains("damaged"), "{log}");

    let Tally { acknowledged, resent, repeated, refused_for_room, verified, .. } = &*tally;
    let counts @ [acknowledged, resent, repeated, verified, cuts] =
        [acknowledged, resent, repeated, verified, &wire.cuts].map(Count::get);
    println!(
        "{matches} matches at a time, {kills} kills, {failures} failures of the database, {cuts} connections cut.\n\
         {acknowledged} orders acknowledged, {resent} sent again unanswered, {repeated} sent again on purpose, \
         {} refused for want of room.\n{verified} matches ended and verified.",
        refused_for_room.get()
    );
    assert!(counts.iter().all(|&count| count > 0) && verified >= matches && failures > 0);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL's own programs on PATH"]
async fn two_nodes_lose_nothing_though_they_and_postgres_are_killed() {
    let (postgres, wire) = (Postgres::new().await, Wire::cut_within(Duration::from_secs(30), Rng::with_seed(0)).await);
    wire.lead_to([postgres.address]);
    weather(Ground::Postgres(postgres, wire), 2).await;
}

#[tokio::test]
#[ignore = "it needs user and mount namespaces"]
async fn a_server_on_sqlite_loses_nothing_though_it_is_killed_and_its_disk_fills() {
    weather(Ground::Disk(Disk::new(100 + 5 * setting("FAULT_MATCHES", 0)).await), 1).await;
}
