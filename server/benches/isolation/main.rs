//! What the worst legal match costs every other: `cargo bench --bench isolation`. It needs Linux, and a few minutes.
//!
//! Small matches take orders at a steady pace and their flags are watched, first on an idle server and then beside a
//! huge match, whose player asks for all that he can while the veteran plays against him.

#[path = "../../tests/api/client.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod client;
#[path = "../../tests/api/harness.rs"]
#[expect(dead_code, unused_imports, unused_macros, reason = "the tests use more of it")]
mod harness;
mod huge;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use defilade_protocol::hundred_yards::Hex;
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::sleep;

use self::client::{Api, Seat, text};
use self::harness::{Database, Process, binary};

/// The shortest clock that a match can have.
const BANK: Duration = Duration::from_secs(60);
const WARM_UP: Duration = Duration::from_secs(5);
const FLAGS: u32 = 20;
const SMALL_MATCHES: usize = 10;
const MEMORY_CAP_MIB: u64 = 512;

fn millis(time: Duration) -> f64 {
    1e3 * time.as_secs_f64()
}

/// How long each order took, over one bank's time.
async fn give_orders(api: &Api) -> Vec<Duration> {
    let [seat, _] = api.seat_both("saar-bridges").await;
    let (mut socket, start, mut times) = (seat.connect(0).await, Instant::now(), Vec::new());
    for order in ["place s1 a3", "undo"].into_iter().cycle().take_while(|_| start.elapsed() < BANK) {
        sleep(Duration::from_millis(fastrand::u64(50..150))).await;
        let (prompt, sent) = (socket.view["prompt"]["id"].clone(), Instant::now());
        let answer =
            socket.ask(json!({"type": "orders", "key": uuid::Uuid::new_v4(), "prompt": prompt, "order": order})).await;
        times.extend((start.elapsed() > WARM_UP).then(|| sent.elapsed()));
        assert_eq!(answer["type"], "view");
    }
    times
}

/// How late a flag fell. It is seen in the database, since to ask the server would make it fall.
async fn watch_a_flag(database: &Database, seat: Seat, started: Instant) -> Duration {
    tokio::time::sleep_until((started + BANK).into()).await;
    let ending = format!("match_rows WHERE match_id = x'{}' AND body LIKE '%called off%'", seat.id.replace('-', ""));
    while database.count(&ending).await == 0 {
        sleep(Duration::from_millis(20)).await;
    }
    started.elapsed() - BANK
}

/// Gives the p99 of the orders.
async fn measure(name: &str, api: &Api, database: &Database) -> f64 {
    let flag = async |nth: u32| {
        sleep(Duration::from_millis(230) * nth).await;
        let seat = api.create(json!({"scenario": "the-farm", "clock": "1m"})).await;
        let started = Instant::now();
        api.join(&seat.seating["invite"]).await;
        watch_a_flag(database, seat, started).await
    };
    let (times, flags) =
        tokio::join!(join_all((0..SMALL_MATCHES).map(|_| give_orders(api))), join_all((0..FLAGS).map(flag)));
    let mut times = times.concat();
    times.sort();
    let [median, p99] = [50, 99].map(|percent| millis(times[times.len() * percent / 100]));
    let latest = millis(flags.into_iter().max().unwrap_or_default());
    println!(
        "{name:<14}{:>6} orders: median {median:.1} ms, p99 {p99:.1} ms. The latest flag: {latest:.0} ms",
        times.len()
    );
    p99
}

/// Each tank starts, and from then on drives five hexes south and back by turns.
fn order_for(unit: &Value) -> String {
    let (id, hex) = (text(&unit["id"]), text(&unit["hex"]).parse::<Hex>().unwrap());
    let row = if hex.row % 10 < 5 { hex.row + 5 } else { hex.row - 5 };
    if unit["motion"] == "moving" { format!("move {id} {}", Hex { row, ..hex }) } else { format!("start {id}") }
}

/// It never returns. Each kind of request is noted with its status and its slowest time.
async fn play_the_huge_match(seat: &Seat, slowest: &mut BTreeMap<(&'static str, u16), Duration>) {
    loop {
        let mut note = |name, start: Instant, status| {
            let slowest = slowest.entry((name, status)).or_default();
            *slowest = start.elapsed().max(*slowest);
        };
        for route in ["view", "options", "options?unit=MA0", "options?unit=TA2", "sight?from=A1", "playback", "record"]
        {
            note(route, Instant::now(), seat.get(route).await.0);
        }
        let view = seat.view().await;
        assert!(view["result"].is_null(), "{}", view["result"]);
        if view["board"]["call"] == "activation" {
            let units = view["board"]["units"].as_array().unwrap().iter().skip(1);
            let orders = Vec::from_iter(units.map(order_for));
            // A long list of moves is refused, so every tenth tank is also ordered by itself.
            let list = seat.submission(orders[..250].join(";")).await;
            note("250 orders", Instant::now(), seat.post("orders", list).await.0);
            for order in orders.iter().step_by(10) {
                let order = seat.submission(order.as_str()).await;
                note("one order", Instant::now(), seat.post("orders", order).await.0);
            }
        }
        if !view["prompt"].is_null() {
            let hand_over = seat.submission("done").await;
            note("hand-over", Instant::now(), seat.post("orders", hand_over).await.0);
        }
    }
}

fn peak_mib(server: &Process) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id().unwrap())).unwrap();
    status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse::<u64>().ok()).unwrap() / 1024
}

async fn start(database: &Database) -> Process {
    Process::start(binary().args(["--listen", "127.0.0.1:0", "--database", &database.url])).await
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let database = Database::sqlite();
    let mut server = start(&database).await;
    let api = server.api.clone();
    let idle = measure("idle", &api, &database).await;

    let seat = api.create(json!({"source": huge::scenario(500), "bot": "veteran"})).await;
    let mut slowest = BTreeMap::new();
    let beside = tokio::select! {
        beside = measure("beside it", &api, &database) => beside,
        () = play_the_huge_match(&seat, &mut slowest) => unreachable!(),
    };
    println!("The p99 is {:.1} times the idle one.", beside / idle);
    for ((name, status), time) in slowest {
        println!("  {name:<18}{status} at worst {:>6.0} ms", millis(time));
    }

    let mut peak = peak_mib(&server);
    for moment in ["in play", "while it loads"] {
        let _busy = tokio::spawn({
            let seat = seat.through(&server.api);
            async move { while seat.try_call(reqwest::Method::GET, "record", "").await.is_ok() {} }
        });
        sleep(Duration::from_millis(200)).await;
        peak = peak.max(peak_mib(&server));
        let (id, told) = (server.child.id().unwrap().to_string(), Instant::now());
        tokio::process::Command::new("sh").args(["-c", "kill -TERM $0", &id]).status().await.unwrap();
        assert!(server.child.wait().await.unwrap().success());
        println!("SIGTERM {moment}: {:.0} ms", millis(told.elapsed()));
        server = start(&database).await;
    }
    let loading = Instant::now();
    let status = seat.through(&server.api).view().await["status"].clone();
    println!("It loads again in {:.0} ms, at {status}", millis(loading.elapsed()));
    peak = peak.max(peak_mib(&server));
    println!("The server's peak memory: {peak} MiB");
    assert!(peak < MEMORY_CAP_MIB);
}
