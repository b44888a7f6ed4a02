//! Pictures for people to look at, made on request: `cargo test --test ui pictures::manual -- --ignored`.

use std::fs;
use std::path::Path;

use math24::gui::Language;

use crate::harness::Game;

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
    save(&Game::start(), "home");
    save(&Game::start_with(|options| options.language = Some(Language::Zh)), "home-zh");

    let game = Game::at_puzzle("8-9-11-5");
    game.wait(5.0);
    game.type_text("9+5×(11−");
    save(&game, "timed");

    let game = Game::at("Solve");
    game.type_text("3 3 8 8\n");
    save(&game, "solve");

    save(&Game::at("Statistics"), "statistics");
}
