//! Decides what is heard, by comparing what the screen offers after each action with what it offered before.
//!
//! A line is read when it appears, and not again until it has gone and the cards have changed. What the player brings
//! about cuts the voice off; what comes by itself, such as a hint that took a search, waits its turn.

use std::time::Duration;

use serde::Serialize;

use super::script::{Script, directions};
use super::{Sound, Speech};
use crate::app::{Context, EffectId, ScreenView, Task};
use crate::i18n::{Language, msg};
use crate::play::{TableView, Tone};

/// A win is told by its note and by its cheer, which comes once it is saved.
const BETWEEN_WINS: Duration = Duration::from_secs(1);
/// For each byte of a speech, well beyond what the slowest voice needs. One that hangs holds nothing up for longer.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct AudioView {
    pub is_muted: bool,
    pub reads_aloud: bool,
    /// The system has turned out to have no voice for the language.
    pub lacks_voice: bool,
    /// Whether [`crate::app::Command::Repeat`] would say anything.
    pub can_repeat: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Player,
    /// Time has passed, or a reply has come.
    Game,
}

struct Speaking {
    id: EffectId,
    lines: Vec<String>,
    language: Language,
    given_up_at: Duration,
}

#[derive(Default)]
pub struct Narrator {
    visit: u32,
    script: Script,
    heard: Vec<String>,
    speaking: Option<Speaking>,
    voiceless: Vec<Language>,
    last_win: Option<Duration>,
    /// Reading has just been turned on, so the voice is to be tried.
    owes_sample: bool,
}

impl Narrator {
    pub fn view(&self, context: &Context) -> AudioView {
        AudioView {
            is_muted: context.is_muted(),
            reads_aloud: context.reads_aloud(),
            lacks_voice: self.voiceless.contains(&context.language()),
            can_repeat: self.may_speak(context) && !self.script.lines.is_empty(),
        }
    }

    fn may_speak(&self, context: &Context) -> bool {
        !context.is_muted() && context.reads_aloud() && !self.voiceless.contains(&context.language())
    }

    /// The time until which the screen must not move on, unless the voice ends first.
    pub fn holds_until(&self) -> Option<Duration> {
        self.deadline().filter(|_| self.script.is_demonstration)
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.speaking.as_ref().map(|speaking| speaking.given_up_at)
    }

    pub fn tick(&mut self, context: &mut Context) {
        if self.deadline().is_some_and(|deadline| deadline <= context.now.uptime) {
            self.hush(context);
        }
    }

    pub fn hush(&mut self, context: &mut Context) {
        if let Some(speaking) = self.speaking.take() {
            context.tell(Task::Cancel(speaking.id));
        }
    }

    pub fn repeat(&mut self) {
        self.heard.clear();
    }

    /// A voice may have been installed since one was missed.
    pub fn try_voice(&mut self) {
        self.voiceless.clear();
        self.owes_sample = true;
    }

    pub fn speech_ended(&mut self, id: EffectId, had_voice: bool) {
        let ended = self.speaking.take_if(|speaking| speaking.id == id);
        self.voiceless.extend(ended.filter(|_| !had_voice).map(|speaking| speaking.language));
    }

    /// After every action.
    pub fn follow(&mut self, visit: u32, view: &ScreenView, cause: Cause, is_cheered: bool, context: &mut Context) {
        let script = Script::of(view);
        let is_elsewhere = std::mem::replace(&mut self.visit, visit) != visit;
        if is_elsewhere {
            self.hush(context);
            self.heard.clear();
        } else if let Some(sound) = is_cheered.then_some(Sound::Win).or_else(|| sound_of(&self.script, &script, cause))
        {
            self.play(sound, context);
        }
        let language = context.language();
        let lines = Vec::from_iter(script.lines.iter().map(|line| line.text(language)));
        let cards_changed = progress(&self.script) != progress(&script);
        let unheard = Vec::from_iter(lines.iter().filter_map(|line| self.unheard_part(line)));
        if cards_changed {
            let directions = directions().map(|direction| direction.text(language));
            self.heard.retain(|heard| lines.iter().chain(&directions).any(|line| line.starts_with(heard)));
        }
        let is_outdated = |speaking: &Speaking| !speaking.lines.iter().all(|line| lines.contains(line));
        let is_cut_off = match cause {
            Cause::Player if script.is_demonstration || !unheard.is_empty() => true,
            _ => cards_changed && self.speaking.as_ref().is_some_and(is_outdated),
        };
        self.script = script;
        if is_cut_off || self.owes_sample || !self.may_speak(context) {
            self.hush(context);
        }
        let sample = std::mem::take(&mut self.owes_sample).then(|| msg!("spoken-sample").text(language));
        let unheard = Vec::from_iter(sample.into_iter().chain(unheard));
        if self.may_speak(context) && self.speaking.is_none() && !unheard.is_empty() {
            let speech = Speech::of(&unheard, language);
            let given_up_at = context.now.uptime + PATIENCE * (speech.text.len() as u32 + 20);
            let id = context.requests.tell(Task::Speak(speech));
            let lines = Vec::from_iter(lines.into_iter().filter(|line| !self.heard.contains(line)));
            self.heard.extend(lines.iter().cloned());
            self.speaking = Some(Speaking { id, lines, language, given_up_at });
        }
    }

    /// A line that grows by a clause, as an example's sums do, is read from where it had ended.
    fn unheard_part(&self, line: &str) -> Option<String> {
        let is_pause = |mark: char| matches!(mark, ',' | ';' | '\u{ff0c}' | '\u{ff1b}');
        let rests = self.heard.iter().filter_map(|heard| line.strip_prefix(heard.as_str()));
        let rest = rests.filter(|rest| rest.is_empty() || rest.starts_with(is_pause)).min_by_key(|rest| rest.len());
        Some(rest.unwrap_or(line).trim_start_matches(is_pause).trim().to_owned()).filter(|rest| !rest.is_empty())
    }

    fn play(&mut self, sound: Sound, context: &mut Context) {
        let now = context.now.uptime;
        let is_echo = sound == Sound::Win && self.last_win.replace(now).is_some_and(|last| now < last + BETWEEN_WINS);
        if !context.is_muted() && !is_echo {
            context.tell(Task::Play(sound));
        }
    }
}

/// Which deal is on the table, and how many moves have been made in it.
fn progress(script: &Script) -> Option<(usize, usize)> {
    script.table.as_ref().map(|table| (table.number, table.moves.len()))
}

fn sound_of(before: &Script, after: &Script, cause: Cause) -> Option<Sound> {
    let is_news = before.note != after.note;
    let (Some(earlier), Some(later)) = (&before.table, &after.table) else {
        // A match's verdicts come from its room.
        return (is_news && after.note.tone == Tone::Bad).then_some(Sound::Refusal);
    };
    let is_same_deal = earlier.number == later.number;
    let has_moved = is_same_deal && later.moves.len() > earlier.moves.len();
    let is_hands_on = cause == Cause::Player || after.is_demonstration;
    match after.note.tone {
        Tone::Good if is_news && (has_moved || cause == Cause::Player && earlier.is_live) => Some(Sound::Win),
        // A lost hand is explained only after a search.
        Tone::Bad if is_news => Some(Sound::Refusal),
        Tone::Warning if is_news && cause == Cause::Player => Some(Sound::Refusal),
        _ if has_moved => Some(Sound::Merge),
        _ if is_hands_on && (progress(before) != progress(after) || picked(earlier) != picked(later)) => {
            Some(Sound::Card)
        }
        _ => None,
    }
}

fn picked(table: &TableView) -> impl PartialEq {
    (table.selected_sign, table.worlds.iter().flatten().position(|slot| slot.is_selected))
}
