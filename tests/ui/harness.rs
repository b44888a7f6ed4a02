//! Plays the game as a person would: things are found by what they say, then clicked or typed into.

use std::fs::{self, File};
use std::path::Path;
use std::rc::Rc;
use std::sync::Once;
use std::time::Duration;

use chrono::NaiveDate;
use math24::gui::view::{Cards, HomeView, Look, Shell};
use math24::gui::{App, Options, zoom};
use math24::store::Home;
use math24::store::player_db::PlayerDb;
use math24::{Hand, Target, Want};
use math24_core::app::Page;
use math24_core::app::screens::home::STARTING_RULES;
use math24_core::i18n::{Language, Say};
use math24_core::puzzle::Preset;
use math24_core::records::{Moment, Record};
use math24_ui_testing::{
    AccessibleRole, ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions, get_mocked_time,
    mock_elapsed_time, png,
};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, Model, PhysicalSize, Rgba8Pixel, SharedPixelBuffer, SharedString};
use tempfile::{NamedTempFile, TempDir};

use crate::player_db::Playing;

/// Slint panics on a Linux with no fonts, so fontconfig is shown the game's own, and no others.
pub fn use_own_fonts() {
    static DONE: Once = Once::new();
    DONE.call_once(|| {
        let (project, scratch) = (env!("CARGO_MANIFEST_DIR"), env!("CARGO_TARGET_TMPDIR"));
        let folders =
            format!("<dir><![CDATA[{project}/ui/fonts]]></dir><cachedir><![CDATA[{scratch}/fonts]]></cachedir>");
        let (config, path) = (NamedTempFile::new_in(scratch).unwrap(), Path::new(scratch).join("fonts.conf"));
        fs::write(&config, format!("<fontconfig>{folders}</fontconfig>")).unwrap();
        config.persist(&path).unwrap();
        // SAFETY: Rust's own reads of the environment take its lock, and no test calls C code before passing here.
        unsafe { std::env::set_var("FONTCONFIG_FILE", path) };
    });
}

const FOR_ADULTS: [Page; 9] = [
    Page::Week,
    Page::Roster,
    Page::Backups,
    Page::Statistics,
    Page::Worksheets,
    Page::Reports,
    Page::Sync,
    Page::Tablets,
    Page::Log,
];

/// The date in every test, whenever it runs.
pub const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();

pub fn clock_on(today: NaiveDate) -> Box<dyn Fn() -> Moment> {
    let uptime = || Duration::from_millis(get_mocked_time());
    Box::new(move || Moment { uptime: uptime(), unix_ms: chrono::Utc::now().timestamp_millis(), today })
}

pub struct Game {
    pub app: Rc<App>,
    folder: Rc<TempDir>,
}

impl Game {
    /// At the home screen, in English, with nothing but the solution database in its data folder.
    pub fn start() -> Game {
        Game::start_with(|_| ())
    }

    pub fn at(screen: &str) -> Game {
        let game = Game::start();
        game.open(screen);
        game
    }

    /// From the home screen, wherever the screen lies: after the first question, under More games, or behind the door.
    #[track_caller]
    pub fn open(&self, screen: &str) {
        let is_for_adults = |page: &Page| Language::ALL.iter().any(|&it| page.message().text(it) == screen);
        if FOR_ADULTS.iter().any(is_for_adults) && self.all(screen).is_empty() {
            self.pass_door();
        }
        self.click(screen);
    }

    /// If Home is open and has nothing with this label, takes the steps that show all of it.
    fn uncover(&self, label: &str) {
        let home = self.app.global::<HomeView>();
        if self.app.global::<Shell>().get_look() != Look::Home || !self.all(label).is_empty() {
            return;
        }
        if home.get_answers().row_count() > 0 {
            self.answer_question(Preset::Classic);
        } else if home.get_has_more() {
            home.invoke_show_more();
            self.settle();
        }
    }

    pub fn answer_question(&self, preset: Preset) {
        let place = STARTING_RULES.iter().position(|&offered| offered == preset).unwrap();
        self.app.global::<HomeView>().invoke_answer(place as i32);
        self.settle();
    }

    /// Most tests type their answers, which a new player has to choose.
    pub fn choose_typing(&self) {
        self.app.global::<Cards>().invoke_merging_chosen(false);
        self.settle();
    }

    /// From the home screen to the page for adults, in any language.
    #[track_caller]
    pub fn pass_door(&self) {
        let texts = self.texts();
        let link = |language| Page::Adults.message().text(language);
        self.click(&Language::ALL.map(link).into_iter().find(|link| texts.contains(link)).expect("Home is open"));
        self.type_text(&self.door_digits());
    }

    /// What the door's words say.
    pub fn door_digits(&self) -> String {
        let english = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let digit = |word: &String| {
            let in_hanzi = |digits: &str| digits.chars().position(|digit| digit.to_string() == *word);
            let place = english.iter().position(|digit| digit == word);
            Some((place.or(in_hanzi("壹贰叁肆伍陆柒捌玖")).or(in_hanzi("壹貳參肆伍陸柒捌玖"))? + 1).to_string())
        };
        self.texts().iter().filter_map(digit).collect()
    }

    /// By the button at the top left, however many steps it takes.
    pub fn go_home(&self) {
        while let Some(button) = ["Home", "Back", "首页", "返回"].iter().find_map(|label| self.all(label).pop()) {
            self.click_on(&button);
        }
    }

    /// As `math24 --puzzle ID`.
    pub fn at_puzzle(id: &str) -> Game {
        Game::start_with(|options| options.puzzle = Some(id.parse().unwrap()))
    }

    /// `prepare` may change the options, and the files in their `home`.
    pub fn start_with(prepare: impl FnOnce(&mut Options)) -> Game {
        let mut has_records = false;
        let game = Game::untouched(|options| {
            prepare(options);
            has_records = options.home.player_db().is_file();
        });
        if !has_records {
            game.choose_typing();
        }
        game
    }

    /// With every default.
    pub fn untouched(prepare: impl FnOnce(&mut Options)) -> Game {
        use_own_fonts();
        let options =
            TestingBackendOptions { mock_time: true, threading: false, renderer_name: Some("software".into()) };
        // A test with a second game has its platform already.
        let _ = slint::platform::set_platform(Box::new(TestingBackend::new(options)));
        Game::launch(Rc::new(crate::folder::with_database()), prepare)
    }

    fn launch(folder: Rc<TempDir>, prepare: impl FnOnce(&mut Options)) -> Game {
        let clock = clock_on(TODAY);
        let home = Home::at(folder.path());
        let mut options = Options {
            home,
            puzzle: None,
            seed: 1,
            language: Some(Language::ENGLISH),
            #[cfg(feature = "net")]
            listen_on: ([127, 0, 0, 1], 0).into(),
            is_silent: true,
            clock,
        };
        prepare(&mut options);
        let game = Game { app: App::new(options).unwrap(), folder };
        game.app.ui.show().unwrap();
        game.app.prepare_library();
        game.app.ui.window().dispatch_event(WindowEvent::WindowActiveChanged(true));
        // What is scrolled out of sight can't be found, so the window is tall.
        game.resize(1000, 2400);
        game
    }

    /// Closes the game and opens it again on the same data folder.
    pub fn restart(self) -> Game {
        self.restart_with(|_| ())
    }

    pub fn restart_with(self, prepare: impl FnOnce(&mut Options)) -> Game {
        let folder = Rc::clone(&self.folder);
        drop(self);
        Game::launch(folder, prepare)
    }

    pub fn home(&self) -> Home {
        Home::at(self.folder.path())
    }

    /// The rounds of whoever is playing, oldest first.
    pub fn records(&self) -> Vec<Record> {
        PlayerDb::new(self.home().player_db()).players_rounds()
    }

    pub fn resize(&self, width: u32, height: u32) {
        let (window, scale_factor) = (self.app.ui.window(), zoom(width as f32, height as f32));
        window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        let size = PhysicalSize::new(width, height);
        window.set_size(size);
        // The testing backend takes no notice of the scale.
        window.dispatch_event(WindowEvent::Resized { size: size.to_logical(scale_factor) });
        self.settle();
    }

    /// Lets background work finish and the window catch up, in no time at all.
    pub fn settle(&self) {
        for _ in 0..2 {
            self.app.tasks.settle();
            mock_elapsed_time(Duration::ZERO);
            self.elements();
        }
    }

    pub fn wait(&self, seconds: f64) {
        // A timer fires once a step, however long the step.
        (0..(seconds * 10.0).round() as u32).for_each(|_| mock_elapsed_time(Duration::from_millis(100)));
        self.settle();
    }

    /// For what comes from outside, such as a server: waits in real time until the text is on the screen.
    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        for _ in 0..3000 {
            self.settle();
            if self.shows(text) {
                return;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        self.see(text);
    }

    pub fn elements(&self) -> Vec<ElementHandle> {
        let speaks =
            |element: &ElementHandle| element.accessible_role().is_some_and(|role| role != AccessibleRole::None);
        ElementQuery::from_root(&self.app.ui).match_predicate(speaks).find_all()
    }

    /// Every label and value on the screen.
    pub fn texts(&self) -> Vec<String> {
        let said =
            self.elements().into_iter().flat_map(|element| [element.accessible_label(), element.accessible_value()]);
        said.flatten().filter(|text| !text.is_empty()).map(String::from).collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn see(&self, part: &str) {
        assert!(self.shows(part), "{part:?} is not among {:#?}", self.texts());
    }

    #[track_caller]
    pub fn miss(&self, part: &str) {
        assert!(!self.shows(part), "{part:?} is among {:#?}", self.texts());
    }

    /// Everything with this label, controls before plain text.
    pub fn all(&self, label: &str) -> Vec<ElementHandle> {
        let mut found = self.elements();
        found.retain(|element| element.accessible_label().is_some_and(|said| said == label));
        found.sort_by_key(|element| element.accessible_role() == Some(AccessibleRole::Text));
        found
    }

    #[track_caller]
    pub fn find(&self, label: &str) -> ElementHandle {
        match self.all(label).into_iter().next() {
            Some(element) => element,
            None => panic!("nothing is labelled {label:?} among {:#?}", self.texts()),
        }
    }

    #[track_caller]
    pub fn value(&self, label: &str) -> String {
        self.find(label).accessible_value().unwrap().into()
    }

    /// It takes 50 ms of the mock clock. On Home, what is a step further is reached too.
    #[track_caller]
    pub fn click(&self, label: &str) {
        self.uncover(label);
        self.click_on(&self.find(label));
    }

    pub fn click_on(&self, element: &ElementHandle) {
        element.mock_single_click(PointerEventButton::Left);
        self.settle();
    }

    /// Types into whatever has the focus. A newline is Enter.
    pub fn type_text(&self, text: &str) {
        text.chars().for_each(|key| self.tap(key.into()));
        self.settle();
    }

    pub fn press(&self, key: Key) {
        self.tap(key.into());
        self.settle();
    }

    /// Presses a key with Ctrl, or Command on a Mac, which Slint also calls Control.
    pub fn shortcut(&self, key: char) {
        self.app.ui.window().dispatch_event(WindowEvent::KeyPressed { text: Key::Control.into() });
        self.tap(key.into());
        self.app.ui.window().dispatch_event(WindowEvent::KeyReleased { text: Key::Control.into() });
        self.settle();
    }

    fn tap(&self, text: SharedString) {
        self.app.ui.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
        self.app.ui.window().dispatch_event(WindowEvent::KeyReleased { text });
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) {
        self.click(label);
        self.shortcut('a');
        self.press(Key::Backspace);
        self.type_text(text);
    }

    /// The values of the cards on the table, from the left.
    pub fn cards(&self) -> Vec<u32> {
        let value = |text: &String| text.strip_prefix("Card ").or(text.strip_prefix("牌 "))?.parse().ok();
        self.texts().iter().filter_map(value).collect()
    }

    /// A way to make 24 from the cards on the table.
    pub fn solution(&self) -> String {
        math24::solve(Hand::new(&self.cards()).unwrap(), Target::CLASSIC, Want::One).solutions[0].to_string()
    }

    pub fn pixels(&self) -> SharedPixelBuffer<Rgba8Pixel> {
        self.app.ui.window().take_snapshot().unwrap()
    }

    pub fn save_picture(&self, path: impl AsRef<Path>) {
        let pixels = self.pixels();
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), pixels.width(), pixels.height());
        encoder.set_color(png::ColorType::Rgb);
        let rgb = Vec::from_iter(pixels.as_slice().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]));
        encoder.write_header().unwrap().write_image_data(&rgb).unwrap();
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.app.close();
            self.app.ui.hide().unwrap();
        }
    }
}
