//! Pictures for people to look at, made on request: `cargo test --test ui pictures::manual -- --ignored`.

use std::fs;
use std::path::Path;

use math24::gui::view::Lang;
use math24::store::player_db::PlayerDb;
use math24_core::i18n::Language;
use math24_core::puzzle::Preset;
use slint::language::ColorScheme;
use slint::platform::Key;

use crate::class::lesson;
use crate::harness::Game;
use crate::shell::SCREENS;
use crate::speed_run::finish_run;

#[test]
#[ignore = "rewrites docs/images"]
fn manual() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    fs::create_dir_all(&folder).unwrap();
    let save = |game: &Game, name: &str| {
        game.resize(1000, 700);
        game.wait(2.5);
        game.save_picture(folder.join(name).with_extension("png"));
    };
    for (locale, name) in [("en", "home"), ("zh", "home-zh")] {
        let game = Game::start_with(|options| options.language = Language::for_locale(locale));
        game.answer_question(Preset::Classic);
        save(&game, name);
    }

    let game = Game::at_puzzle("8-9-11-5");
    game.wait(5.0);
    game.type_text("9+");
    save(&game, "timed");

    let game = Game::at_puzzle("100-25-8-3-1-7:t836:whole:some");
    game.type_text("1*3+2");
    save(&game, "countdown");

    let game = Game::at("Solve");
    game.type_text("3 3 8 8\n");
    save(&game, "solve");

    let game = Game::on_board("r:7-12-8-10:t95:p2:x1");
    game.type_text("4-31+2h");
    save(&game, "rewind");

    let game = Game::at("Learn");
    game.click("Stage 5: Multiplying");
    game.click("Lesson 22: Times tables");
    game.click("My turn");
    save(&game, "lesson");

    save(&Game::at("Statistics"), "statistics");

    let game = Game::at("Practice");
    game.open_rules();
    save(&game, "rules");
}

/// Every screen in its main states, in `target/tmp/gallery`. `MATH24_GALLERY=timed` picks those with that name.
#[test]
#[ignore = "makes pictures to look through"]
fn gallery() {
    let game = Game::start();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("gallery");
    fs::create_dir_all(&folder).unwrap();
    let only = std::env::var("MATH24_GALLERY").unwrap_or_default();
    // Straight on the window, since going to Settings would end the round that is to be drawn.
    let look = |language: Language, is_dark: bool| {
        game.app.global::<Lang>().set_current(language.index() as i32);
        game.app.ui.set_chosen_scheme(if is_dark { ColorScheme::Dark } else { ColorScheme::Light });
        game.app.ui.invoke_update_theme();
    };
    let save = |name: &str| {
        game.wait(2.5);
        if !only.split(',').any(|part| name.contains(part)) {
            return;
        }
        for (turn, (width, height)) in [(360, 640), (1366, 768), (1920, 1080)].into_iter().enumerate() {
            for language in Language::ALL {
                // By turns, so that each language and each size is seen both light and dark.
                look(language, (turn + language.index()) % 2 == 1);
                game.resize(width, height);
                assert_eq!(game.app.global::<Lang>().get_current(), language.index() as i32, "{name}");
                game.save_picture(folder.join(format!("{name}-{width}x{height}-{}.png", language.code())));
            }
        }
        look(Language::ENGLISH, false);
        game.resize(1000, 2400);
    };
    let open = |screen: &str| {
        game.go_home();
        game.open(screen);
    };
    save("home-question");
    game.answer_question(Preset::FirstSums);
    save("home-beginner");
    game.click("House rules");
    game.click("Classic");
    save("home");
    open("For adults");
    save("adults-door");
    game.type_text(&game.door_digits());
    save("adults");
    for screen in SCREENS {
        open(screen);
        save(&screen.to_lowercase().replace(' ', "-"));
    }

    for (screen, name) in [
        ("Practice", "practice"),
        ("Daily puzzle", "daily"),
        ("Parallel worlds", "parallel"),
        ("Time rewind", "rewind"),
    ] {
        open(screen);
        game.all("Let's play").iter().for_each(|button| game.click_on(button));
        game.type_text("hh");
        save(&format!("board-{name}-playing"));
        game.follow_the_lights("Show solution");
        save(&format!("board-{name}-won"));
    }

    open("Learn");
    game.click("Start");
    save("lesson-example");
    game.click("My turn");
    save("lesson-playing");
    game.press(Key::Escape);

    open("Timed");
    game.click("Start");
    game.wait(20.0);
    game.type_text("(1+2\n");
    save("timed-playing");
    game.wait(10.0);
    save("timed-lost");
    game.click("Next hand");
    game.type_text(&format!("{}\n", game.solution()));
    save("timed-won");

    open("Countdown");
    save("countdown-ready");
    game.click("Start");
    game.type_text("1*2");
    save("countdown-playing");
    game.press(Key::Return);
    save("countdown-over");

    open("Speed run");
    game.fill("Your name", "王梓涵 Wang Zihan");
    game.click("Start");
    game.type_text(&format!("{}\n", game.solution()));
    game.click("Hint");
    save("speed-run-playing");
    finish_run(&game, 9.0);
    save("speed-run-finished");

    #[cfg(feature = "net")]
    {
        use crate::versus::{answer, host};
        open("Sync");
        save("net-sync");
        open("Versus");
        save("net-versus");
        let _guests = host(&game, "Host and play", ["小波", "Grandma"]);
        game.click("3");
        save("net-lobby");
        game.click("Close the room");
        game.click("Yes, close");
        game.click("Play the computer");
        game.click("3");
        game.click("Start");
        game.wait(3.1);
        save("net-round");
        for round in 1..=3 {
            answer(&game);
            if round == 1 {
                save("net-reveal");
            }
            game.click("Go on");
        }
        save("net-podium");
        game.click("Rematch");
    }

    PlayerDb::new(game.home().player_db()).save_report(&lesson("class", 0)).unwrap();
    open("Reports");
    save("report");
    open("Practice");
    game.open_rules();
    save("rules");
    game.press(Key::Escape);

    open("History");
    save("history-rounds");
    open("Progress");
    save("progress");
    game.click("Home");
    save("home-played");
    game.open_players();
    save("players");
    game.click("New player");
    save("players-new");
    game.type_text("小波\n");
    open("Players");
    game.click("Edit 小波");
    save("players-opened");
    game.click("Remove from the list");
    save("players-removed");
    game.click("Erase for good: 小波");
    save("players-question");

    open("Solve");
    game.type_text("2 4 8 10\n");
    save("solve-solved");
    game.type_text("25 50 75 100 3 1000000 = 952\n");
    save("solve-six");
    let hands = game.home().folder().join("hands.txt");
    fs::write(&hands, "Homework\n3 3 8 8\n7 7 4 9\n1 2 three 4\n").unwrap();
    game.app.drop_file(hands);
    save("solve-file");
}
