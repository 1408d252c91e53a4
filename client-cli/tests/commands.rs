//! The client's binary, against a real server.

mod armies;
mod company;
mod home;
#[cfg(target_os = "linux")]
mod lan;
#[cfg(unix)]
mod layout;
mod library;
mod lost;
mod quick;
#[cfg(unix)]
mod screen;
mod tournament;
mod upkeep;

use serde_json::Value;

use self::home::Home;

#[tokio::test]
async fn show_has_the_map_what_just_happened_and_what_can_be_done() {
    let home = Home::new().await;
    home.saar().await;
    home.run("order --side americans move s5 g6; move s1 d5 stop; move s2 d6 stop; done").await;
    insta::assert_snapshot!(home.run("show --side germans").await);
    insta::assert_snapshot!(home.run("options --side germans --unit p4").await);
}

#[tokio::test]
async fn two_terminals_on_one_login_play_through_a_restart_to_the_end() {
    let mut home = Home::new().await;
    home.saar().await;
    let mut americans = home.terminal("play --side americans");
    americans.read_to("Your activation").await;
    let (mut germans, mut spectator) = (home.terminal("play"), home.terminal("watch"));
    assert!(germans.read_to("Type `help`").await.contains("[P4]"), "it takes the seat that is free");
    spectator.read_to("The Americans are to activate").await;

    americans.type_in("MOVE  Sherman 5 to g6; done").await.read_to("Contact 1: a halted vehicle in H8.").await;
    germans.type_in("scoot p4 at s5 to i8 reverse; done").await;
    let screen = germans.read_to("The Germans call for reaction.").await;
    assert!(
        screen.contains("Handing over now lets these chances lapse:\n  Pz IV 3 has a shot at Sherman 5"),
        "{screen}"
    );
    assert!(screen.contains("(+2: 5 ATV, -2 Shoot & Scoot, -1 moving target)"), "{screen}");
    americans.type_in("try fire s3 at p4").await.read_to("Sherman 3 cannot see Pz IV 4 from A9.").await;

    home.stop_server().await;
    americans.read_to("The connection has dropped.").await;
    americans.type_in("pass").await;
    home.start_server().await;
    germans.type_in("pass").await.read_to("Sherman 5: die 6 with +2 is 8 against AV 10. No effect.").await;
    germans.type_in("resign").await;
    americans.read_to("The Americans win: the Germans resigned.").await;
    assert!(spectator.read_to("The Americans win").await.contains("The Germans fire from H8 at G6 (+2)."));
    assert!(americans.type_in("quit").await.child.wait().await.unwrap().success());

    let saved = home.try_run("record --output match.json").await.unwrap_err();
    assert!(saved.contains("defilade-server verify match.json"), "{saved}");
    assert!(saved.contains("is not what the seed gives"), "this server's dice are loaded: {saved}");
    home.run("forget --side germans").await;
    assert_eq!(home.json("list").await.as_array().unwrap().len(), 1);
    let record: Value = serde_json::from_slice(&std::fs::read(home.folder.path().join("match.json")).unwrap()).unwrap();
    assert_eq!(record["disclosure"]["nonces"]["defender"].as_str().unwrap().len(), 32);
}

#[tokio::test]
async fn seats_are_kept_for_their_owner_alone_and_never_guessed_between() {
    let home = Home::new().await;
    home.saar().await;
    assert!(home.try_run("show").await.unwrap_err().contains("Add --side \"Americans\" or --side \"Germans\""));
    assert!(home.try_run("show --side romans").await.unwrap_err().contains("You hold the Americans and the Germans"));
    let seats = home.folder.path().join("config/seats");
    let files: Vec<_> = std::fs::read_dir(&seats).unwrap().map(|file| file.unwrap().path()).collect();
    #[cfg(unix)]
    {
        let mode = |path| std::os::unix::fs::MetadataExt::mode(&std::fs::metadata(path).unwrap()) & 0o777;
        assert_eq!([&seats, &files[0], &files[1]].map(mode), [0o700, 0o600, 0o600]);
    }

    let listed = home.json("list").await;
    assert_eq!((&listed[0]["side"], &listed[0]["your_move"]), (&"Americans".into(), &true.into()));
    let germans = files.iter().find(|path| path.to_string_lossy().contains("defender")).unwrap();
    let mut seat: Value = serde_json::from_slice(&std::fs::read(germans).unwrap()).unwrap();
    seat["commitment"] = "another".into();
    std::fs::write(germans, seat.to_string()).unwrap();
    assert!(home.try_run("record --side germans").await.unwrap_err().contains("not those that were promised"));
    std::fs::write(germans, "{").unwrap();
    let listed = home.run("list").await;
    assert!(listed.contains("is damaged") && listed.contains("Your move."), "{listed}");
}

#[tokio::test]
async fn a_failure_names_its_cause_in_words_or_as_json() {
    let mut home = Home::new().await;
    assert!(home.try_run("play").await.unwrap_err().contains("You hold no seat"));
    let created = home.json(&format!("--server {} new --side germans --rules none", home.address)).await;
    let id = &created["id"].as_str().unwrap()[..8];
    assert_eq!(
        home.try_run(&format!("order {id} place st1 a1")).await.unwrap_err(),
        "A1 is outside the set-up zone of StuG 1.\n"
    );
    let refusal: Value = serde_json::from_str(&home.try_run("--json order dance").await.unwrap_err()).unwrap();
    assert_eq!(refusal["code"], "unreadable-order");
    assert_eq!(
        home.json(r#"order {"type":"place","unit":"ST1","hex":"H4"}"#).await["board"]["draft"][0]["notation"],
        "place ST1 H4"
    );

    let replaced = home.json("invite").await;
    assert!(
        home.try_run(&format!("join {}", created["invite"].as_str().unwrap())).await.unwrap_err().contains("replaced")
    );
    home.run(&format!("join {}", replaced["invite"].as_str().unwrap())).await;
    let link = home.json("link --side americans").await;
    assert!(home.run(&format!("join {}", link["invite"].as_str().unwrap())).await.contains("holds this seat already"));
    assert_eq!(home.json("devices --side americans --revoke-others").await.as_array().unwrap().len(), 1);

    home.stop_server().await;
    for command in ["show --side germans", "play --side germans"] {
        assert!(home.try_run(command).await.unwrap_err().contains("cannot be reached"));
    }
}

#[tokio::test]
async fn a_file_of_ones_own_starts_a_match_that_the_guest_can_read_first() {
    let home = Home::new().await;
    let offered = home.json(&format!("--server {} scenarios first-contact", home.address)).await;
    let own = offered["source"].as_str().unwrap().replace("StuG 1", "Königstiger") + "[tables.maneuver]\ntracked = 9\n";
    let utf16: Vec<u8> = format!("\u{feff}{own}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(home.folder.path().join("own.toml"), utf16).unwrap();
    let new = async |file| home.try_run(&format!("--json --server {} new {file}", home.address)).await;
    assert!(new("absent.toml").await.unwrap_err().contains("absent.toml cannot be read"));
    let created: Value = serde_json::from_str(&new("own.toml").await.unwrap()).unwrap();

    let invite = created["invite"].as_str().unwrap();
    let shown = home.run(&format!("join --look {invite}")).await;
    assert!(
        ["Königstiger", "maneuver.tracked is 9, not 5", "sets up in A1-A9", "initiative +2", "not one of the server's"]
            .iter()
            .all(|words| shown.contains(words)),
        "{shown}"
    );
    assert!(home.run(&format!("join {invite}")).await.contains("You command the Germans"));
}

#[tokio::test]
async fn a_script_stops_at_a_refused_order_and_a_live_seat_is_not_forgotten() {
    let home = Home::new().await;
    home.saar().await;
    let mut script = home.terminal("play --side americans");
    assert!(!script.type_in("mvoe s1 d5\ndone").await.child.wait().await.unwrap().success());
    assert!(home.try_run("forget --side americans").await.unwrap_err().contains("Add --force"));
    assert_eq!(home.json("show --side americans").await["board"]["call"], "activation");
}

#[tokio::test]
async fn line_mode_teaches_takes_notes_goes_over_the_match_and_checks_its_dice() {
    let home = Home::with_dice(true).await;
    let mut learner = home.terminal(&format!("--server {} learn", home.address));
    learner.type_in("done").await.read_to("Try: move SQ1").await;
    learner
        .type_in("note c1 safe \u{1b}[2J\nlook c1")
        .await
        .read_to("C1: open ground, your note: safe \u{fffd}[2J.")
        .await;
    assert!(home.run("show").await.contains("Your note on C1: safe"));
    learner.type_in("dice").await.read_to("once the match is over").await;
    learner.type_in("move sq3 c4; done\nresign\ndice").await.read_to("The dice were fair").await;
    let as_they_saw_it = learner.type_in("replay 2 as germans").await.read_to("That was after 2 of").await;
    assert!(as_they_saw_it.rsplit("The dice").next().unwrap().contains("[RF]") && !as_they_saw_it.contains("<SQ1"));
    home.run("record").await;
}

#[tokio::test]
async fn two_accounts_meet_in_the_lobby_and_one_plays_on_from_another_computer() {
    let home = Home::new().await;
    let run = async |computer, arguments: &str| home.at(computer, arguments, "pass word\r\n").await.unwrap();
    for name in ["amy", "gus"] {
        run(name, &format!("--server {} register {name}", home.address)).await;
    }
    assert!(run("amy", "new the-farm --open --rated --clock 3d+1d --brisk").await.contains("Each side has 3 days"));
    let lobby = run("gus", "lobby").await;
    assert!(lobby.contains("amy challenges anyone to play the Germans in The Farm"), "{lobby}");
    run("gus", &format!("accept {}", &lobby[..8])).await;
    assert!(run("gus", "standing pass unless I have a shot of -1").await.contains("a shot of -1 or better"));
    // He is to pass in person, for the match to be rated.
    run("gus", "standing cancel all").await;
    run("gus", "order done").await;

    let login = format!("--server {} login Amy", home.address);
    assert!(home.at("laptop", &login, "a guess\n").await.unwrap_err().contains("is wrong"));
    run("laptop", &login).await;
    let listed = run("laptop", "list").await;
    assert!(listed.contains("Your move, ") && listed.contains("h left. Against gus."), "{listed}");
    let mut played = home.at("laptop", "play", "done\nmove sq1 c1; done\n").await.unwrap();
    run("gus", "order done").await;
    played += &home.at("laptop", "play", "clocks\ndraw\n").await.unwrap();
    assert!(
        ["The Germans pass.", "14d 0h of vacation", "offer a draw"].iter().all(|words| played.contains(words)),
        "{played}"
    );
    assert!(home.at("laptop", "play", "notices\n").await.unwrap_err().contains("`defilade notices`"));
    assert!(run("gus", "show").await.contains("You are offered a draw."));
    assert!(Vec::from_iter(run("gus", "list").await.split_whitespace()).join(" ").contains("You are offered a draw."));
    assert!(run("gus", "propose draw").await.contains("both sides agreed"));
    assert!(run("gus", "ratings").await.contains("1500 ± 580"));
    assert!(run("gus", "rematch").await.contains("You command the Americans"));

    run("laptop", "account export mine.json").await;
    assert!(std::fs::read_to_string(home.folder.path().join("mine.json")).unwrap().contains("both sides agreed"));
    run("laptop", "logout").await;
    assert!(run("laptop", "list").await.contains("You hold no seats"));
    assert_eq!(run("amy", "account").await.matches("terminal on").count(), 1);
    run("laptop", &login).await;
    home.at("amy", "account password", "pass word\npass word\n").await.unwrap();
    assert!(home.at("laptop", "new", "").await.unwrap_err().contains("`defilade logout` to go on as a guest"));
    assert!(run("laptop", "logout").await.contains("logged out"));
    assert!(home.at("amy", "notices --mail amy@players.example", "").await.unwrap_err().contains("sends no mail"));
    assert!(run("amy", "account delete").await.contains("deleted"));
}

#[tokio::test]
async fn logging_out_closes_a_seat_of_the_account_that_was_reached_by_a_link() {
    let home = Home::new().await;
    let run = async |computer, arguments: &str| home.at(computer, arguments, "pass word\n").await.unwrap();
    run("amy", &format!("--server {} register amy", home.address)).await;
    run("amy", "new the-farm").await;
    let link: Value = serde_json::from_str(&run("amy", "--json link").await).unwrap();
    run("library", &format!("join {}", link["invite"].as_str().unwrap())).await;
    run("library", &format!("--server {} new the-ford", home.address)).await;
    run("library", &format!("--server {} login amy", home.address)).await;
    run("library", "logout").await;
    let listed = run("library", "list").await;
    assert!(listed.contains("Normans") && !listed.contains("Americans"), "{listed}");
    assert_eq!(run("amy", "devices").await.lines().count(), 1);
}

#[tokio::test]
async fn a_battle_is_drawn_and_fought_line_by_line_and_its_dice_are_checked() {
    let home = Home::with_dice(true).await;
    home.ford().await;
    home.run("order --side normans Maneuver knights pivot -30 forward 6in pivot -15; m archers forward 2,5").await;
    let shown = home.run("show --side normans").await;
    let (table, _) = shown.split_once(" have deployed").unwrap();
    insta::assert_snapshot!(table.rsplit_once('\n').unwrap().0);

    let mut normans = home.terminal("play --side normans");
    normans
        .type_in("try march bretons forward 17\"")
        .await
        .read_to("Breton horse can go 11\" that way, and not 17\": the mill")
        .await;
    normans.type_in("note 30 19 ambush?\nlook 30,19").await.read_to("the alder wood (woods), your note: ambush?").await;
    normans.type_in("sight bretons").await.read_to("The places that are not hatched").await;
    normans.type_in("resign\ndice").await.read_to("The dice were fair: all 2 follow").await;
    assert!(home.run("show --side normans").await.contains("Your note on (30, 19): ambush?"));
}

#[tokio::test]
async fn new_with_a_bot_has_no_invitation_and_the_computer_answers() {
    let home = Home::new().await;
    let said = home.run(&format!("--server {} new first-contact --bot regular", home.address)).await;
    assert!(!said.contains("defilade join"));
    let mut player = home.terminal("play");
    player.read_to("Type `help`").await;
    player.type_in("place s1 a3; place s2 a2; place s3 a8; done").await.read_to("Turn 1").await;
    assert!(home.try_run("new --bot oracle").await.unwrap_err().contains("gentle, regular, veteran"));
}

#[tokio::test]
async fn the_coach_suggests_and_drafts_and_after_the_end_goes_over_the_match() {
    let home = Home::new().await;
    home.run(&format!("--server {} new the-farm --bot gentle", home.address)).await;
    assert!(home.run("coach").await.contains("`defilade coach --take` adds that to your draft."));
    let mut player = home.terminal("play");
    player.type_in("coach").await.read_to("Form up on a short way to the objective").await;
    player.type_in("coach take\ndone").await.read_to("Turn 1").await;
    player.type_in("resign\ncoach").await.read_to("cost").await;
    assert!(home.json("coach").await.is_array());
    assert!(home.try_run("coach --take").await.unwrap_err().contains("only when it is your move"));
}

/// Takes both seats of The Mill Road by mail, and goes on to the Germans' first activation.
async fn mill_road(home: &Home) {
    let created = home.json(&format!("--server {} new mill-road --clock 7d+1d", home.address)).await;
    home.at("americans", &format!("join {}", created["invite"].as_str().unwrap()), "").await.unwrap();
    home.at("americans", "order done", "").await.unwrap();
    home.run("order done").await;
}

#[tokio::test]
async fn a_plan_is_drafted_at_the_prompt_and_its_story_is_told_afterwards() {
    let home = Home::new().await;
    mill_road(&home).await;
    let said = home.at("americans", "play", "standing cover all at 90%\naway\n").await.unwrap();
    assert!(said.contains("covered by your fire orders") && said.contains("You are woken only for an"), "{said}");

    let typed = "move ht3 k10\nplan\nmove pz1 k4\nundo\nmove pz2 k6\noptions pz1\ndone\nplan unless he reacts\n";
    let said = home.at("config", "play", typed).await.unwrap();
    assert!(said.contains("say `plan`") && said.contains("PLANNING activation 1 ahead"), "{said}");
    let view = home.json("plan").await;
    assert_eq!(view["plan"]["segments"][0]["orders"][0]["order"], "move PZ2 K6");
    assert_eq!(view["plan"]["segments"][0]["unfinished"], false);
    assert_eq!(view["board"]["draft"].as_array().unwrap().len(), 1, "nothing was handed over");

    home.run("order done").await;
    let said = home.run("away").await;
    assert!(said.contains("By your plan, since the enemy passed: Panzers") && said.contains("Pz IV 2 moves"), "{said}");
}

#[tokio::test]
async fn next_leads_through_the_matches_that_wait() {
    let home = Home::new().await;
    assert!(home.run("next").await.contains("No match waits for you."));
    for scenario in ["the-farm", "the-ford"] {
        home.run(&format!("--server {} new {scenario} --bot random", home.address)).await;
    }
    let said = home.at("config", "next", "next\nnext\n").await.unwrap();
    assert!(
        ["The Farm", "The Ford", "No other match waits for you."].iter().all(|words| said.contains(words)),
        "{said}"
    );

    let id = home.json("list").await[0]["id"].as_str().unwrap().to_owned();
    assert!(home.run(&format!("remove {id}")).await.contains("has been removed"));
    assert_eq!(home.json("list").await.as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn notices_have_hours_and_a_spare_key_opens_the_seat_twice() {
    let home = Home::new().await;
    home.run(&format!("--server {} new the-farm", home.address)).await;
    let said = home.run("notices --time-zone Asia/Tokyo --quiet-hours 22-7 --digest 8").await;
    assert!(["Asia/Tokyo", "22:00-07:00", "08:00"].iter().all(|words| said.contains(words)), "{said}");
    let key = home.json("spare-key").await["invite"].as_str().unwrap().to_owned();
    for computer in ["one", "another"] {
        home.at(computer, &format!("join {key}"), "").await.unwrap();
    }
}
