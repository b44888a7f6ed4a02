//! A game that runs for a paired tablet.

use std::collections::HashSet;
use std::time::Duration;

use math24_core::app::screens::settings;
use math24_core::app::{Action, Command, Device, Effect, Page, Task, Theme};
use math24_core::i18n::Language;
use math24_core::play::{run, timed};
use math24_core::records::{Change, Key, Mode, Outcome, Picture, PlayerId, Records};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::any_input::{any_command, any_input, pick};
use crate::deals::round;
use crate::driver::Driver;

const OTHER: &str = "Zebedee";
const HIS_TIME: f64 = 83.0;

/// The window's player has a ranked run, and the tablet's has no name yet.
fn paired() -> (Driver, PlayerId) {
    let (mut game, mut player) = (Driver::new(), PlayerId::default());
    game.change_records(|records| {
        records.rename(&PlayerId::default(), OTHER.parse().unwrap()).unwrap();
        player = records.add_player("Ann".parse().unwrap(), Picture::Fox).unwrap();
        records.rename(&player, Default::default()).unwrap();
        records.pair(&player, "one", 2424);
    });
    game.add_rounds([round(Mode::SpeedRun, Outcome::Won, HIS_TIME)]);
    game.options.device = Device::Paired(player.clone());
    game.restart();
    (game, player)
}

fn only_harmless(effect: Effect) -> Effect {
    use Task::*;
    let is_stored = matches!(effect.task, Load(_) | History(..) | Save(Change::Round(_) | Change::Fact(_)) | Log(_));
    let is_for_page = matches!(effect.task, Speak(_) | Toast(_) | Copy(_) | Cheer | Play(_) | FillScreen(_));
    assert!(is_stored || is_for_page || matches!(effect.task, Work(_) | Cancel(_)), "{:?}", effect.task);
    assert!(!serde_json::to_string(&effect).unwrap().contains(OTHER));
    effect
}

#[test]
fn whatever_is_sent_it_reaches_one_player_and_nothing_for_adults() {
    let (mut pages, mut rounds) = (HashSet::new(), 0);
    for seed in 0..8 {
        let ((mut game, player), rng) = (paired(), &mut ChaCha8Rng::seed_from_u64(seed));
        let (before, his_rounds) = (game.store.facts.clone(), game.rounds().len());
        (game.stock, game.on_effect) = (super::any_actions::quick_stock(), only_harmless);
        game.options.has_audio = seed % 2 == 0;
        game.restart();
        for _ in 0..400 {
            match rng.random_range(0..100) {
                0 => game.restart(),
                1..4 => _ = game.wait(pick(&[1.0, 70.0], rng)),
                4 => game.send(Action::BackFromSleep),
                5 => _ = game.command(Command::TypeName(OTHER.into())),
                6..35 => _ = game.command(any_command(rng)),
                _ => _ = game.command(any_input(&game.view().screen, rng).map_or(Command::Back, Command::Input)),
            }
            let view = game.view();
            assert!(!serde_json::to_string(&view).unwrap().contains(OTHER), "seed {seed}: {view:?}");
            pages.insert(view.page);
        }
        game.close();
        for fact in game.store.facts.iter().filter(|&fact| before.get(&fact.key) != Some(fact)) {
            let is_hers = fact.key.player().is_some_and(|(owner, name)| owner == player && name != "language");
            assert!(is_hers, "seed {seed}: {fact:?}");
        }
        assert!(game.rounds()[his_rounds..].iter().all(|round| round.player_id.as_ref() == Some(&player)));
        rounds += game.rounds().len() - his_rounds;
    }
    use Page::*;
    let others = [Home, Today, Mistakes, Solve, Progress, History, Settings, Rules, About, Teams];
    assert_eq!(pages, HashSet::from_iter(self::Mode::ALL.map(Mode).into_iter().chain(others)));
    assert!(rounds >= 8, "{rounds}");
}

#[test]
fn its_ranking_has_no_row_of_another_players() {
    let (mut game, _) = paired();
    game.open(Page::Mode(Mode::SpeedRun));
    assert_eq!(game.screen::<run::View>().ranking.len(), 0);
    game.options.device = Device::Window;
    game.restart();
    game.open(Page::Mode(Mode::SpeedRun));
    assert_eq!(game.screen::<run::View>().ranking.len(), 1);
}

#[test]
fn it_keeps_its_own_language_theme_and_sound() {
    let (mut game, player) = paired();
    let chinese = Language::for_locale("zh-CN").unwrap();
    game.open(Page::Settings);
    game.input(settings::Input::Language(Some(chinese)));
    game.input(settings::Input::Theme(Theme::Dark));
    game.command(Command::Mute(true));
    let look = |game: &mut Driver| {
        game.restart();
        (game.view().language, game.view().theme, game.view().audio.is_muted)
    };
    assert_eq!(look(&mut game), (chinese, Theme::Dark, true));
    assert_ne!(game.store.facts.value(&Key::chosen_player()), Some(player.0.as_str()));
    game.options.device = Device::Window;
    game.change_records(|records| records.choose(&player));
    assert_eq!(look(&mut game), (Language::ENGLISH, Theme::System, false));
}

#[test]
fn a_run_is_paused_by_a_sleep_and_by_a_restart() {
    let interruptions: [fn(&mut Driver); 2] = [|game| game.send(Action::BackFromSleep), Driver::restart];
    for interrupt in interruptions {
        let (mut game, _) = paired();
        game.open(Page::Mode(Mode::SpeedRun));
        game.input(run::Input::Start);
        assert_eq!(game.screen::<run::View>().stage, run::Stage::Playing);
        interrupt(&mut game);
        assert_eq!(game.screen::<run::View>().stage, run::Stage::Paused);
    }
}

#[test]
fn a_computer_that_stops_costs_her_no_game_of_timed() {
    let (mut game, _) = paired();
    game.open(Page::Mode(Mode::Timed));
    game.input(timed::Input::Start);
    game.pass(Duration::from_secs(20));
    game.restart();
    assert_eq!((game.view().page, game.rounds().len()), (Page::Mode(Mode::Timed), 1));
}

#[test]
fn a_player_who_is_brought_back_can_be_paired_again_whatever_the_clocks_say() {
    let mut records = Records::new([0; 32]);
    let player = records.add_player("Ann".parse().unwrap(), Picture::Fox).unwrap();
    records.set_time(100);
    records.pair(&player, "old", 2424);
    records.set_time(50);
    records.set_removed(&player, true);
    records.set_removed(&player, false);
    assert_eq!(records.pairings(), []);
    records.pair(&player, "new", 2424);
    assert_eq!(Vec::from_iter(records.pairings().iter().map(|pairing| pairing.id.as_str())), ["new"]);
}
