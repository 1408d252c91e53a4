//! The full-screen client, in a pseudo-terminal of 80 by 24 whose bytes a terminal emulator reads.

use std::time::Duration;

use pty_process::{Command, Pty, Size};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Child;

use crate::home::Home;

const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
const SHIFT_DOWN: &str = "\x1b[1;2B";
const CLEAR_LINE: &str = "\x15";

struct Window {
    pty: Pty,
    child: Child,
    emulator: vt100::Parser,
    bytes: Vec<u8>,
}

impl Window {
    /// Once the client has ended, the shell that started it says how the terminal is set.
    fn open(home: &Home, arguments: &str, no_color: &str) -> Self {
        let script = format!(r#"sh -c 'echo $$ >pid; exec "$0" {arguments}' "$0"; stty -a; echo "the shell is back""#);
        Self::running(home, &script, no_color)
    }

    /// In the script, `$0` is the client.
    fn running(home: &Home, script: &str, no_color: &str) -> Self {
        let (pty, pts) = pty_process::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let command = Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_defilade")]).current_dir(&home.folder);
        let settings =
            [("DEFILADE_CONFIG", "config"), ("TERM", "xterm-256color"), ("NO_COLOR", no_color), ("NO_PROXY", "*")];
        let child = command.envs(settings).kill_on_drop(true).spawn(pts).unwrap();
        Self { pty, child, emulator: vt100::Parser::new(24, 80, 0), bytes: Vec::new() }
    }

    async fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.write_all(keys.as_bytes()).await.unwrap();
        self
    }

    /// The screen, once these words are on it.
    async fn shows(&mut self, words: &str) -> String {
        // For the whole wait, since a running clock redraws the screen for ever.
        let deadline = tokio::time::Instant::now() + Duration::from_secs(60);
        loop {
            let screen = self.emulator.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n");
            if screen.contains(words) {
                return screen;
            }
            let mut chunk = [0; 4096];
            let read = tokio::time::timeout_at(deadline, self.pty.read(&mut chunk)).await;
            let Ok(Ok(length @ 1..)) = read else { panic!("{words:?} never came on:\n{screen}") };
            self.emulator.process(&chunk[..length]);
            self.bytes.extend(&chunk[..length]);
        }
    }

    fn has_colour(&self) -> bool {
        let cells = (0..24).flat_map(|row| (0..80).flat_map(move |column| self.emulator.screen().cell(row, column)));
        cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).any(|colour| colour != vt100::Color::Default)
    }

    async fn assert_given_back(mut self) {
        let settings = self.shows("the shell is back").await;
        let flags: Vec<_> = settings.split_whitespace().collect();
        assert!(flags.contains(&"icanon") && flags.contains(&"echo"), "it is still raw:\n{settings}");
        let screen = self.emulator.screen();
        assert_eq!([screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste()], [false; 3]);
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        self.child.wait().await.unwrap();
    }
}

#[tokio::test]
async fn a_match_is_played_on_the_screen_through_a_restart_and_gone_over() {
    let mut home = Home::new().await;
    home.saar().await;
    home.run("order --side americans move s5 g6; done").await;
    let mut germans = Window::open(&home, "play --side germans --bell", "");
    germans.shows("Since your last hand-over").await;
    germans.press("fi").await.shows("fire P4 at 3   +4, 40%").await;
    assert!(germans.has_colour());
    germans.press("\tp4 at 3").await.shows("(+4: 5 ATV, -1 moving target). 40% to").await;
    germans.press("\rundo\rdance\r").await.shows("F1 lists them").await;
    germans.press(&format!("{CLEAR_LINE}{UP}{UP}{UP}")).await.shows("> fire p4 at 3").await;
    germans.press("; done\r").await.shows("Pz IV 3 has a shot at Sherman 5").await;
    germans.press("y").await.shows("The Americans are to react or pass").await;
    germans.press(&SHIFT_DOWN.repeat(12)).await.shows(" k14 ").await;

    home.stop_server().await;
    germans.shows("The connection has dropped").await;
    germans.press("say still here\r").await.shows("> say still here").await;
    home.start_server().await;
    assert!(!germans.bytes.windows(2).any(|pair| pair[1] == 7 && pair[0] != b'e'), "only titles end in a bell so far");
    home.run("order --side americans pass").await;
    germans.shows("YOUR MOVE").await;
    germans.press("\r").await.shows("The Germans say: still here").await;
    assert!(germans.bytes.windows(2).any(|pair| pair[1] == 7 && pair[0] != b'e'));

    germans.press("resign\r").await.shows("Resign the match?").await;
    germans.press("y").await.shows("The Americans win").await;
    germans.press("replay 2\r").await.shows("Replay with no fog, after 2 of").await;
    germans.press(RIGHT).await.shows("after 3 of").await;
    germans.press("\t").await.shows("Replay as the Americans, after 3 of").await;
    germans.press("quit\r").await.shows("defilade record").await;
    germans.assert_given_back().await;
}

#[tokio::test]
async fn clocks_offers_and_standing_orders_are_on_the_screen() {
    let home = Home::new().await;
    let created = home.json(&format!("--server {} new the-farm --clock 7d+1d", home.address)).await;
    home.run(&format!("join {}", created["invite"].as_str().unwrap())).await;
    for (side, orders) in [("germans", "done"), ("americans", "done"), ("americans", "move sq1 c1; done")] {
        home.run(&format!("order --side {side} {orders}")).await;
    }
    let mut germans = Window::open(&home, "play --side germans", "");
    let screen = germans.press(" ").await.shows("Your orders will answer this in").await;
    assert!(screen.contains("Americans 7d 0h  >Germans 6d 23h") && !screen.contains("YOUR MOVE"), "{screen}");
    germans.press("stan\tcan\t\t\r").await.shows("YOUR MOVE").await;
    home.run("propose pause --side americans").await;
    germans.shows("Say `pause` or `decline`").await;
    germans.press("pause\r").await.shows("Say `resume` to play on").await;
    germans.press("resume\r").await.shows("The Germans end the pause").await;
    home.run("propose draw --side americans").await;
    germans.shows("Say `draw` to accept it").await;
    germans.press("draw\r").await.shows("Accept the draw, and end the match?").await;
    germans.press("n").await.press("say Not yet\r").await.shows("The Germans say: Not yet").await;
    assert!(home.json("show --side americans").await.to_string().contains("\"result\":null"));
    germans.press("draw\r").await.shows("Accept the draw").await;
    germans.press("y").await.shows("both sides agreed").await;
}

#[tokio::test]
async fn a_spectator_gets_no_colour_if_he_wants_none() {
    let home = Home::new().await;
    home.saar().await;
    let mut spectator = Window::open(&home, "watch", "1");
    spectator.shows("The Americans are to activate").await;
    let mut americans = home.terminal("play --side americans");
    americans.type_in(&format!("say {} end of it", "ü".repeat(200))).await;
    spectator.shows("end of it").await;
    assert!(!spectator.has_colour());
    spectator.press("\x1b[200~look \x07h8\x1b[201~\r").await.shows("H8: wooden building.").await;
    spectator.pty.resize(Size::new(5, 30)).unwrap();
    spectator.shows("This window is too small").await;
    spectator.pty.resize(Size::new(24, 80)).unwrap();
    spectator.press("\x03").await;
    spectator.assert_given_back().await;
}

/// A reader that waits to be told of new input leaves the rest unread, as it does a key that comes with a resize.
#[tokio::test]
async fn more_keys_than_one_read_takes_all_arrive() {
    let home = Home::new().await;
    home.saar().await;
    let mut spectator = Window::open(&home, "watch", "");
    spectator.shows("The Americans are to activate").await;
    spectator.press(&format!("{}look h8\r", SHIFT_DOWN.repeat(200))).await.shows("H8: wooden building.").await;
}

#[tokio::test]
async fn the_terminal_is_given_back_after_any_signal_and_after_a_failure() {
    let home = Home::new().await;
    home.saar().await;
    for signal in ["TERM", "INT", "HUP", "QUIT"] {
        let mut window = Window::open(&home, "play --side americans", "");
        window.shows("YOUR MOVE").await;
        let kill = format!("kill -{signal} $(cat pid)");
        assert!(
            std::process::Command::new("sh").args(["-c", &kill]).current_dir(&home.folder).status().unwrap().success()
        );
        window.assert_given_back().await;
    }
    let mut window = Window::open(&home, "play --side americans", "");
    window.shows("YOUR MOVE").await;
    home.run(&format!("join {}", home.json("link --side americans").await["invite"].as_str().unwrap())).await;
    home.run("devices --side americans --revoke-others").await;
    window.shows("That token holds no seat").await;
    window.assert_given_back().await;
}

#[tokio::test]
async fn closing_the_window_ends_the_client() {
    let home = Home::new().await;
    home.saar().await;
    // The window has to close between a redraw and the next read. A client of low priority is often held just there.
    for _ in 0..40 {
        let mut window = Window::running(&home, r#"exec nice "$0" play --side americans"#, "");
        window.shows("YOUR MOVE").await;
        window.press("x").await.shows("> x").await;
        drop(window.pty);
        tokio::time::timeout(Duration::from_secs(60), window.child.wait()).await.expect("it runs on").unwrap();
    }
}

/// The server refuses such chat at the door, so it is planted in the database, as a hostile server would send it.
#[tokio::test]
async fn no_escape_sequence_in_another_players_text_reaches_the_terminal() {
    let mut home = Home::new().await;
    home.saar().await;
    home.terminal("play --side americans").type_in("say PLANT").await.read_to("say: PLANT").await;
    home.stop_server().await;
    let url = format!("sqlite://{}/test.db", home.folder.path().display());
    let plant =
        r"UPDATE match_rows SET body = replace(body, 'PLANT', '\u001b]52;c;EVIL\u0007\u009b2J\u001b[5mthe end')";
    sqlx::raw_sql(plant).execute(&sqlx::SqlitePool::connect(&url).await.unwrap()).await.unwrap();
    home.start_server().await;
    let mut window = Window::open(&home, "watch", "");
    window.shows("[5mthe end").await;
    let sent = String::from_utf8_lossy(&window.bytes);
    assert!(sent.contains("\u{fffd}]52;c;EVIL\u{fffd}\u{fffd}2J\u{fffd}[5m"), "{sent:?}");
}

#[tokio::test]
async fn a_battle_shows_a_ghost_as_it_is_typed_and_takes_clicks() {
    let home = Home::new().await;
    home.ford().await;
    let mut normans = Window::open(&home, "play --side normans", "");
    let click = |column: u8, row: u8| format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m");
    let dots = |screen: String| screen.chars().filter(|glyph| ('⠁'..='⣿').contains(glyph)).count();
    normans.press(" \x15").await.shows("knights can").await;
    let before = dots(normans.shows("F1 is help").await);
    normans.press(&click(30, 13)).await.shows("> manoeuvre knights").await;
    let after = dots(normans.press(&click(26, 10)).await.shows("Knights manoeuvre: pivot").await);
    assert!(after > before + 5, "{before} {after}");
    normans.press("\r").await.shows("✓ manoeuvre knights").await;
    normans.press("maneuver spears forward 2\"\x1bOQ").await.shows("[↑spears").await;
    normans.press("\x15standing when ch\tev\t\r").await.shows("any that can evade").await;
}

#[tokio::test]
async fn the_shop_is_beside_the_map_and_counts_the_basket() {
    let home = Home::with_dice(true).await;
    crate::quick::new(&home, "--bot gentle").await;
    let points = home.json("show").await["board"]["basket"]["left"].clone();
    let mut buyer = Window::open(&home, "play", "");
    buyer.shows("Enter for the table").await;
    buyer.press("\r").await.shows("─ Shop").await;
    buyer.shows(&format!("{points} of {points} points left")).await;
    let order = home.json("options").await[1]["order"]["item"].as_str().unwrap().to_owned();
    buyer.press(&format!("buy {order}\r")).await.shows(&format!("1× {order}")).await;
    buyer.press("shop\r").await.shows("points to spend on these").await;
}
