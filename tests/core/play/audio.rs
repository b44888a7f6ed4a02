//! What the game plays and says.

use math24_core::app::audio::{Sound, Speech, in_words};
use math24_core::app::screens::{home, settings};
use math24_core::app::{Command, Page, Reply, ScreenView, Task};
use math24_core::i18n::Language;
use math24_core::play::{TableView, board, learn};
use math24_core::puzzle::{BoardAction, Lesson, Preset};
use math24_core::records::{Course, Mode};

use super::{board_of, clicks};
use crate::driver::Driver;

fn language(code: &str) -> Language {
    Language::for_locale(code).unwrap()
}

fn audible() -> Driver {
    let mut game = Driver::new();
    game.options.has_audio = true;
    game.restart();
    game
}

/// What the voice is saying. There is never more than one thing.
fn speaking(game: &Driver) -> Option<(usize, Speech)> {
    let mut all = game.pending.iter().enumerate().filter_map(|(place, effect)| match &effect.task {
        Task::Speak(speech) => Some((place, speech.clone())),
        _ => None,
    });
    let speech = all.next();
    assert_eq!(all.next(), None);
    speech
}

/// Lets the voice say all that it has to.
fn listen(game: &mut Driver) -> String {
    let mut said = Vec::new();
    while let Some((place, speech)) = speaking(game) {
        said.push(speech.text);
        game.finish(place, Reply::Spoken { had_voice: true });
    }
    said.join(" ")
}

fn sounds(game: &mut Driver) -> Vec<Sound> {
    game.told.drain(..).filter_map(|task| if let Task::Play(sound) = task { Some(sound) } else { None }).collect()
}

fn at_example(lesson: Lesson) -> Driver {
    let mut game = audible();
    game.open(Page::Mode(Mode::Learn));
    game.input(learn::Input::Open(Course::Lesson(lesson)));
    game
}

fn at_board(id: &str) -> Driver {
    let mut game = audible();
    game.command(Command::ReadAloud(true));
    game.change_records(|records| records.remember("taught-board", "true"));
    game.command(Command::Play(id.parse().unwrap()));
    listen(&mut game);
    sounds(&mut game);
    game
}

fn press(game: &mut Driver, keys: &str) {
    for click in clicks(keys) {
        game.input(board::Input::Click(click));
    }
}

fn open_course(game: &Driver) -> learn::OpenCourse {
    game.screen::<learn::View>().open.unwrap()
}

fn moves_made(game: &Driver) -> usize {
    open_course(game).table.unwrap().moves.len()
}

#[test]
fn signs_fractions_and_card_letters_become_words() {
    for (code, text, words) in [
        ("en", "9 + 9 = 18. How many more?", "9 plus 9 equals 18. How many more?"),
        ("en", "Pick the 8, then −, then the 3.", "Pick the 8, then minus, then the 3."),
        ("en", "3 − 5 = −2", "3 minus 5 equals negative 2"),
        ("en", "Make 24/5?", "Make 24 over 5?"),
        ("en", "(7-5)*12", "open bracket 7 minus 5 close bracket times 12"),
        ("en", "A new hand: A, J, Q and K.", "A new hand: ace, jack, queen and king."),
        ("en", "Use the A first, one-by-one", "Use the ace first, one-by-one"),
        ("en", "<speak>\r\n.\r\n[[x]]", "speak. x"),
        ("zh", "1 ÷ 5 = 1/5，再 × J", "1 除以 5 等于 5 分之 1 ，再 乘 勾"),
        ("zh-Hant", "3 − 5 = −2", "3 減 5 等於 負 2"),
    ] {
        assert_eq!(in_words(text, language(code)), words);
    }
}

#[test]
fn a_voice_of_another_language_is_never_chosen() {
    let chosen = |code, tags: &[&str]| {
        let voices = Vec::from_iter(tags.iter().map(|tag| (tag.to_string(), ())));
        Speech { text: String::new(), language: language(code) }.choose_voice(&voices).map(|(tag, ())| tag.clone())
    };
    assert_eq!(chosen("zh", &["en-US", "ja_JP", "zha"]), None);
    assert_eq!(chosen("en", &["cmn", "enm"]), None);
    assert_eq!(chosen("en", &["en-029", "en-US-NYC", "en-US"]).unwrap(), "en-US");
    assert_eq!(chosen("zh", &["en", "cmn", "cmn-LATN-PINYIN", "yue"]).unwrap(), "cmn-LATN-PINYIN");
    assert_eq!(chosen("zh", &["zh_HK", "zh_TW", "zh_CN"]).unwrap(), "zh_CN");
    assert_eq!(chosen("zh-Hant", &["zh_HK", "zh_CN", "zh_TW"]).unwrap(), "zh_TW");
}

#[test]
fn a_tune_is_as_long_and_as_loud_as_its_samples() {
    for sound in Sound::ALL {
        let (tune, samples) = (sound.tune(), sound.samples());
        let seconds = tune.gap * (tune.pitches.len() - 1) as f32 + tune.ring;
        assert_eq!((seconds * Sound::SAMPLES_A_SECOND as f32) as usize, samples.len());
        let peak = f32::from(*samples.iter().max().unwrap()) / f32::from(i16::MAX);
        let loudest = tune.levels[0].iter().copied().fold(0.0, f32::max);
        assert!((peak / 2.0..peak * 1.2).contains(&loudest), "{sound:?} has {loudest} for {peak}");
        assert!(tune.levels.iter().all(|levels| levels[0] == 0.0 && levels.last() == Some(&0.0)));
    }
}

#[test]
fn each_sound_is_short_and_soft_and_starts_and_ends_without_a_click() {
    for sound in Sound::ALL {
        let (samples, wav) = (sound.samples(), sound.wav());
        let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
        assert!((3000..10_000).contains(&peak), "{sound:?} reaches {peak}");
        assert!(samples.len() < Sound::SAMPLES_A_SECOND as usize);
        assert_eq!((samples[0], samples[samples.len() - 1]), (0, 0));
        let size_at = |place: usize| u32::from_le_bytes(wav[place..place + 4].try_into().unwrap()) as usize;
        assert_eq!((size_at(4) + 8, size_at(40), wav.len()), (wav.len(), 2 * samples.len(), 44 + size_at(40)));
    }
}

#[test]
fn cards_merges_refusals_and_a_win_each_have_their_sound_and_taps_are_not_talked_over() {
    let mut game = at_board("3-9-2-10");
    press(&mut game, "1+2");
    assert_eq!((sounds(&mut game), listen(&mut game)), (vec![Sound::Card, Sound::Card, Sound::Merge], String::new()));
    press(&mut game, "2+33*4");
    assert_eq!(sounds(&mut game).last(), Some(&Sound::Refusal));
    assert!(listen(&mut game).contains("140"));
    game.input(board::Input::Click(BoardAction::Undo));
    assert_eq!(sounds(&mut game), [Sound::Card]);
    press(&mut game, "3+4");
    assert_eq!(sounds(&mut game).iter().filter(|&&sound| sound == Sound::Win).count(), 1);
}

#[test]
fn a_hint_is_read_once_and_again_on_request_and_is_cut_off_by_the_next_or_by_leaving() {
    let mut game = at_board("3-9-2-10");
    game.input(board::Input::Hint);
    let (hint, detail) = (listen(&mut game), game.screen::<board::View>().note.detail.to_string());
    assert!(!detail.is_empty() && hint.contains(&in_words(&detail, Language::ENGLISH)), "{hint}");
    press(&mut game, "11");
    assert_eq!(listen(&mut game), "");
    game.command(Command::Repeat);
    assert!(speaking(&game).unwrap().1.text.ends_with(&hint));
    game.input(board::Input::Hint);
    assert!(!speaking(&game).unwrap().1.text.ends_with(&hint));
    assert!(!game.open(Page::Settings).audio.can_repeat);
    assert_eq!(speaking(&game), None);
}

#[test]
fn an_example_waits_for_its_voice_but_not_for_one_that_hangs() {
    let mut game = at_example(Lesson::Adding);
    listen(&mut game);
    game.input(learn::Input::Watch);
    while moves_made(&game) == 0 {
        game.wait(0.1);
    }
    game.wait(8.0);
    assert_eq!(moves_made(&game), 1);
    let first_sum = in_words(&open_course(&game).table.unwrap().moves[0].sums[0], Language::ENGLISH);
    assert!(listen(&mut game).contains(&first_sum));
    game.wait(4.0);
    assert_eq!(moves_made(&game), 2);
    assert!(!speaking(&game).unwrap().1.text.contains(&first_sum));
    game.wait(300.0);
    assert_eq!(open_course(&game).phase, learn::Phase::Watched);
}

#[test]
fn every_lesson_tells_its_idea_once_and_every_step_of_its_first_hand_in_words() {
    for (lesson, language) in Lesson::ALL.into_iter().zip(Language::ALL.into_iter().cycle()) {
        let mut game = audible();
        game.open(Page::Settings);
        game.input(settings::Input::Language(Some(language)));
        game.open(Page::Mode(Mode::Learn));
        game.input(learn::Input::Open(Course::Lesson(lesson)));
        assert_eq!(speaking(&game).unwrap().1.language, language);
        let mut said = listen(&mut game);
        game.input(learn::Input::Next);
        while let Some(made) = open_course(&game).table.unwrap().hinted_move {
            let step = listen(&mut game);
            let shown = game.screen::<learn::View>().note.detail.text(language);
            assert!(step.contains(&in_words(&shown, language)), "{lesson:?}: {step} lacks {shown}");
            said += &step;
            game.input(learn::Input::Click(BoardAction::Play(made)));
        }
        said += &listen(&mut game);
        assert_eq!(sounds(&mut game).last(), Some(&Sound::Win), "{lesson:?}");
        assert_eq!(said.matches(&in_words(&lesson.idea().text(language), language)).count(), 1, "{said}");
        assert!(!said.contains(['+', '−', '×', '÷', '=', '/', '{']), "{said}");
    }
}

#[test]
fn a_child_is_led_by_ear_from_the_first_question_to_the_end_of_a_sitting() {
    let mut game = audible();
    assert!(listen(&mut game).contains("The first picture: I'm just starting."));
    game.input(home::Input::StartWith(Preset::FirstSums));
    assert_eq!(listen(&mut game), "Press the big yellow button to play.");
    game.input(home::Input::Today);
    let mut said = listen(&mut game);
    for _ in 0..100 {
        let best =
            |table: &TableView| Some(BoardAction::Play(board_of(table).position().best_win()?.line.moves().next()?));
        let live = |table: Option<TableView>| table.filter(|table| table.is_live).as_ref().and_then(best);
        match game.view().screen {
            ScreenView::Learn(view) => {
                game.input(live(view.open.unwrap().table).map_or(learn::Input::Next, learn::Input::Click))
            }
            ScreenView::Board(view) if view.is_helping => game.input(board::Input::Help(false)),
            ScreenView::Board(view) => match live(view.table) {
                Some(click) => game.input(board::Input::Click(click)),
                None => game.input(board::Input::Next),
            },
            _ => break,
        };
        said += &listen(&mut game);
    }
    assert_eq!(said.matches("Press the yellow button to go on.").count(), 1, "{said}");
    assert!(said.contains("Done for today!") && said.ends_with("Press the yellow button: All done."), "{said}");
}

#[test]
fn a_beginner_is_read_to_unless_she_says_no_and_others_once_they_ask() {
    let mut game = audible();
    assert!(listen(&mut game).contains("Where shall we start?"));
    game.change_records(|records| records.set_house(Preset::Classic.house()));
    assert_eq!((game.view().audio.reads_aloud, listen(&mut game)), (false, String::new()));
    game.command(Command::ReadAloud(true));
    assert!(listen(&mut game).starts_with("I will read"));
    game.change_records(|records| records.set_house(Preset::FirstSums.house()));
    game.command(Command::ReadAloud(false));
    game.restart();
    assert_eq!(listen(&mut game), "");
}

#[test]
fn one_switch_mutes_all_and_is_remembered() {
    let mut game = at_board("3-9-2-10");
    game.input(board::Input::Hint);
    assert!(speaking(&game).is_some());
    assert!(!game.command(Command::Mute(true)).audio.can_repeat);
    assert_eq!(speaking(&game), None);
    game.restart();
    game.command(Command::Play("3-9-2-10".parse().unwrap()));
    press(&mut game, "1+22+33+4");
    assert_eq!((game.cheers(), speaking(&game), sounds(&mut game)), (1, None, Vec::new()));
}

#[test]
fn with_no_voice_the_button_goes_and_an_example_plays_on() {
    let mut game = at_example(Lesson::Adding);
    assert!(game.view().audio.can_repeat);
    game.finish(speaking(&game).unwrap().0, Reply::Spoken { had_voice: false });
    let audio = game.input(learn::Input::Watch).audio;
    game.wait(15.0);
    assert_eq!((audio.can_repeat, audio.lacks_voice, speaking(&game)), (false, true, None));
    assert_eq!(open_course(&game).phase, learn::Phase::Watched);
}

#[test]
fn the_book_of_mistakes_says_what_to_press() {
    let mut game = audible();
    game.input(home::Input::StartWith(Preset::FirstSums));
    listen(&mut game);
    game.open(Page::Mistakes);
    let heard = listen(&mut game);
    assert!(heard.contains("Nothing to put right") && heard.contains("Play"), "{heard}");
}
