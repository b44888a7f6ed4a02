//! The parent's page.

use std::fs;
use std::path::Path;

use math24::gui::view::{Shell, WeekView};
use math24::store::player_db::PlayerDb;
use math24_core::i18n::Language;

use crate::family::add_family;
use crate::harness::Game;
use crate::player_db::Playing;

fn at_the_page(language: Language) -> Game {
    let game = Game::start();
    PlayerDb::new(game.home().player_db()).edit(add_family);
    let game = game.restart_with(|options| options.language = Some(language));
    game.app.global::<Shell>().invoke_open("week".into());
    game.settle();
    game.type_text(&game.door_digits());
    game
}

#[test]
fn a_parent_reads_each_child_s_week_and_prints_one() {
    let game = at_the_page(Language::ENGLISH);
    game.click("Ann");
    game.see("19 Dec – 25 Dec 2026");
    game.see("Played on 4 of these seven days");
    game.see("The weakest technique at present is “Fractions”");
    game.click("Earlier week");
    game.see("12 Dec – 18 Dec 2026");
    game.click("王梓涵");
    game.see("No play in these seven days.");
    game.click("Later week");
    let folder = game.home().folder().join("prints");
    fs::create_dir(&folder).unwrap();
    game.fill("Save in", folder.to_str().unwrap());
    game.click("Make PDF");
    game.see("Saved as");
    game.see("Open PDF");
    assert!(fs::read(folder.join("math24-week-王梓涵-2026-12-25.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
#[ignore = "makes pictures and PDFs to look through, in target/tmp/gallery"]
fn pictures() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("gallery");
    fs::create_dir_all(&folder).unwrap();
    for language in Language::ALL {
        let game = at_the_page(language);
        game.app.global::<WeekView>().invoke_folder_edited(folder.to_str().unwrap().into());
        for child in ["Ann", "王梓涵"] {
            game.resize(1000, 2400);
            game.click(child);
            game.app.global::<WeekView>().invoke_save();
            for (width, height) in [(360, 640), (360, 2000), (1280, 720), (1000, 1500)] {
                game.resize(width, height);
                game.save_picture(folder.join(format!("week-{child}-{width}x{height}-{}.png", language.code())));
            }
        }
    }
}
