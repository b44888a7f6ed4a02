//! The stretches of the path.

use serde::Serialize;

use super::Lesson;
use crate::i18n::{msg, with_messages};

with_messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
    pub enum PathStage {
        Adding => msg!("stage-adding"),
        TakingAway => msg!("stage-taking-away"),
        CrossingTen => msg!("stage-crossing-ten"),
        FourCards => msg!("stage-four-cards"),
        Multiplying => msg!("stage-multiplying"),
        Tricks => msg!("stage-tricks"),
    }
}

impl PathStage {
    pub const ALL: [PathStage; 6] = [
        PathStage::Adding,
        PathStage::TakingAway,
        PathStage::CrossingTen,
        PathStage::FourCards,
        PathStage::Multiplying,
        PathStage::Tricks,
    ];

    pub fn of(lesson: Lesson) -> PathStage {
        match lesson {
            _ if lesson < Lesson::TakeAway => PathStage::Adding,
            _ if lesson < Lesson::Doubles => PathStage::TakingAway,
            _ if lesson < Lesson::FourCards => PathStage::CrossingTen,
            _ if lesson < Lesson::FirstProducts => PathStage::FourCards,
            _ if lesson < Lesson::AddLast => PathStage::Multiplying,
            _ => PathStage::Tricks,
        }
    }

    pub fn badge(self) -> &'static str {
        ["+", "−", "20", "24", "×", "÷"][self as usize]
    }
}
