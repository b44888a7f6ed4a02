//! The parts of the game's views, as Slint's structs.

use chrono::{DateTime, Local};
use slint::{Image, Model, ModelRc, Rgb8Pixel, SharedPixelBuffer, SharedString, ToSharedString, VecModel};

use super::view::{
    Bar, CardFace, Clock, ListReport, Note, Phrase, PlayerFace, Question, ReviewRow, SolutionRow, TargetDoubt, Tile,
    Tone,
};
use super::wording::IntoPhrase;
use crate::app::lists::{self, TargetChoice, TargetQuestion};
use crate::app::{self, Page, QrCode};
use crate::i18n::Say;
use crate::math::Rank;
use crate::play::{self, TimeLeft, Urgency};
use crate::puzzle::Preset;
use crate::records::{Challenge, Picture};
use crate::solver::Level;

/// Scanners need this many light modules round a QR code.
const QR_MARGIN: usize = 4;

/// The options "A to K" and "1 to 10".
pub const DECKS: [Rank; 2] = [Rank::KING, Rank::TEN];

/// The part of a view, if it isn't as it was drawn last. A list that is set again loses its focus and its hover.
pub fn changed<'a, V, T: PartialEq + ?Sized>(view: &'a V, drawn: Option<&V>, part: impl Fn(&V) -> &T) -> Option<&'a T> {
    drawn.is_none_or(|drawn| part(drawn) != part(view)).then(|| part(view))
}

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

/// Rows that are replaced lose the focus, and a click that has begun on them. So the old ones are changed if possible.
pub fn in_place<T: Clone + PartialEq + 'static>(shown: ModelRc<T>, rows: Vec<T>) -> ModelRc<T> {
    let Some(list) = shown.as_any().downcast_ref::<VecModel<T>>() else { return model(rows) };
    while list.row_count() > rows.len() {
        list.remove(rows.len());
    }
    for (place, row) in rows.into_iter().enumerate() {
        match list.row_data(place) {
            None => list.push(row),
            Some(old) if old != row => list.set_row_data(place, row),
            Some(_) => {}
        }
    }
    shown
}

/// The option at an index that Slint gives, which is -1 for none.
pub fn chosen<T: Copy>(options: &[T], place: i32) -> Option<T> {
    options.get(usize::try_from(place).ok()?).copied()
}

/// The place of an option in a `Choice`, or -1 if it is none of them.
pub fn place<T: PartialEq>(options: &[T], value: T) -> i32 {
    index(options.iter().position(|option| *option == value))
}

pub fn index(place: Option<usize>) -> i32 {
    place.map_or(-1, |place| place as i32)
}

/// Its place in a `LevelPicker` or a `LevelBadge`.
pub fn level(level: Option<Level>) -> i32 {
    level.map_or(-1, |level| level as i32)
}

/// Its number in a `LevelChooser`, where "My level" is -1.
pub fn challenge(challenge: Challenge) -> i32 {
    if let Challenge::Fixed(level) = challenge { level as i32 } else { -1 }
}

pub fn challenge_at(place: i32) -> Challenge {
    chosen(&Level::ALL, place).map_or(Challenge::Mine, Challenge::Fixed)
}

pub fn preset(preset: Option<Preset>) -> Phrase {
    preset.map(|preset| preset.message().phrase()).unwrap_or_default()
}

pub fn page(page: Page) -> SharedString {
    serde_json::json!(page).as_str().unwrap_or_default().into()
}

/// In a format of chrono's.
pub fn local_time(unix_ms: i64, format: &str) -> SharedString {
    DateTime::from_timestamp_millis(unix_ms).unwrap_or_default().with_timezone(&Local).format(format).to_shared_string()
}

pub fn tone(tone: play::Tone) -> Tone {
    match tone {
        play::Tone::Info => Tone::Info,
        play::Tone::Good => Tone::Good,
        play::Tone::Warning => Tone::Warning,
        play::Tone::Bad => Tone::Bad,
    }
}

pub fn note(note: &play::Note) -> Note {
    Note { tone: tone(note.tone), title: note.title.phrase(), detail: note.detail.phrase() }
}

pub fn list_report(report: &lists::ListReport) -> ListReport {
    let remarks = model(report.remarks.iter().map(IntoPhrase::phrase));
    ListReport { note: note(&report.note), remarks, doubt: target_question(report.question.as_ref()) }
}

pub fn target_question(asked: Option<&TargetQuestion>) -> TargetDoubt {
    let Some(TargetQuestion { question, found, usual }) = asked else { return TargetDoubt::default() };
    TargetDoubt { question: question.phrase(), found: found.phrase(), usual: usual.phrase() }
}

/// For the button of a `TargetQuestion` that was pressed.
pub fn target_choice(is_found: bool) -> TargetChoice {
    if is_found { TargetChoice::Found } else { TargetChoice::Usual }
}

pub fn clock(countdown: TimeLeft) -> Clock {
    let (seconds, limit, urgency) = (countdown.seconds as i32, countdown.limit as i32, countdown.urgency);
    Clock { seconds, limit, red: urgency >= Urgency::Red, large: urgency == Urgency::RedAndLarge }
}

pub fn card(face: &play::CardFace) -> CardFace {
    let (rank, suit) = face.card.map(|(rank, suit)| (rank.get() as i32, suit as i32)).unwrap_or_default();
    CardFace { text: face.text.as_str().into(), rank, suit }
}

pub fn player(face: &app::PlayerFace) -> PlayerFace {
    PlayerFace { name: face.name.phrase(), picture: place(&Picture::ALL, face.picture) }
}

pub fn solutions(rows: &[play::SolutionRow]) -> ModelRc<SolutionRow> {
    model(rows.iter().map(|row| SolutionRow {
        shown: row.shown.as_str().into(),
        steps: row.steps.as_str().into(),
        ascii: row.copied.as_str().into(),
    }))
}

pub fn bars(bars: &[play::Bar]) -> ModelRc<Bar> {
    model(bars.iter().map(|bar| Bar {
        height: bar.height,
        axis: bar.axis.as_str().into(),
        figure: bar.figure.as_str().into(),
        story: bar.story.phrase(),
        picked: bar.is_picked,
    }))
}

pub fn review(hands: &[play::ReviewRow]) -> ModelRc<ReviewRow> {
    model(hands.iter().map(|hand| ReviewRow {
        id: hand.replay.map(|puzzle| puzzle.to_shared_string()).unwrap_or_default(),
        tone: tone(hand.tone),
        cards: hand.cards.as_str().into(),
        lines: model(hand.lines.iter().map(IntoPhrase::phrase)),
        level: level(hand.level),
        time: hand.time.as_str().into(),
        hints: hand.hints as i32,
    }))
}

pub fn tiles(tiles: &[app::Tile]) -> ModelRc<Tile> {
    model(tiles.iter().map(|tile| Tile {
        page: page(tile.page),
        title: tile.title.phrase(),
        line: tile.purpose.phrase(),
        news: tile.news.phrase(),
        done: tile.is_done,
    }))
}

pub fn question(asked: Option<&app::Question>) -> Question {
    let app::Question { title, detail, yes } = asked.cloned().unwrap_or_default();
    Question { title: title.phrase(), detail: detail.phrase(), yes: yes.phrase() }
}

pub fn qr_image(QrCode(rows): &QrCode) -> Image {
    let side = rows.len() + 2 * QR_MARGIN;
    let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(side as u32, side as u32);
    for (index, pixel) in pixels.make_mut_slice().iter_mut().enumerate() {
        let [y, x] = [index / side, index % side].map(|place| place.wrapping_sub(QR_MARGIN));
        let shade = if rows.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'#') { 0 } else { 255 };
        *pixel = Rgb8Pixel::new(shade, shade, shade);
    }
    Image::from_rgb8(pixels)
}
