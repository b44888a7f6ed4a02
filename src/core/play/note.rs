//! What a mode says to its player.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Say, msg};
use crate::math::{Expr, Style, Target};
use crate::puzzle::Verdict;
use crate::records::{Challenge, Mode};
use crate::solver::{Level, Technique};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Info,
    Good,
    Warning,
    Bad,
}

/// The default says nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub tone: Tone,
    pub title: Message,
    pub detail: Message,
}

impl Note {
    /// For a win that doesn't count as unaided. Someone else may have done the looking, so it blames nobody.
    pub(super) fn looked_up(mode: Mode) -> Note {
        let detail = if mode == Mode::Daily { msg!("looked-up-daily") } else { msg!("looked-up-hand") };
        Note::new(Tone::Good, msg!("verdict-correct"), detail)
    }

    /// For a hand that was dealt in place of a level that the rules lack.
    pub(super) fn stand_in(wanted: Challenge, dealt: Option<Level>) -> Option<Note> {
        let (Challenge::Fixed(wanted), Some(dealt)) = (wanted, dealt) else { return None };
        (wanted != dealt).then(|| Note::plain(msg!("deal-level-stood-in-for", wanted = &wanted, dealt = &dealt)))
    }

    pub fn new(tone: Tone, title: Message, detail: Message) -> Note {
        Note { tone, title, detail }
    }

    /// A line with no title and no mood.
    pub fn plain(detail: Message) -> Note {
        Note { detail, ..Note::default() }
    }

    pub fn warning(what: &impl Say) -> Note {
        Note::new(Tone::Warning, Message::default(), what.message().sentence())
    }

    pub fn verdict(verdict: &Verdict, target: Target) -> Note {
        let reason = || verdict.why().unwrap_or_default().sentence();
        let (tone, detail) = match verdict {
            Verdict::Correct(_) => match verdict.solution() {
                Some(answer) => (Tone::Good, Message::plain(equation(answer, target))),
                None => (Tone::Good, msg!("play-rightly-called")),
            },
            Verdict::Incorrect(_) => (Tone::Bad, reason()),
            Verdict::Invalid(_) => (Tone::Warning, reason()),
        };
        Note::new(tone, verdict.message(), detail)
    }
}

/// With the long minus sign of print, in place of a hyphen.
pub fn number(value: impl Display) -> String {
    value.to_string().replace('-', "−")
}

/// `8 ÷ (3 − 8 ÷ 3) = 24`
pub(super) fn equation(answer: &Expr, target: Target) -> String {
    format!("{} = {}", answer.print(Style::School), number(target))
}

/// Something said about a solution, followed by the name of its technique.
pub fn with_technique(said: Message, solution: &Expr) -> Message {
    msg!("technique-named", said, technique = &Technique::of(solution))
}

/// The name and the idea, for a player who has time to read.
pub(super) fn explained(technique: Technique) -> Message {
    msg!("technique-explained", technique = &technique, idea = technique.idea())
}
