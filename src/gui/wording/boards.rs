//! Why a move, an ID or a deal is refused on the board.

use super::Say;
use crate::game::{BoardRefusal, IdError, NoSuchBoard};
use crate::math::{Hand, HandError};

impl Say for BoardRefusal {
    fn chinese(&self) -> String {
        match self {
            BoardRefusal::EmptySlot(slot) => format!("{slot} 号位是空的"),
            BoardRefusal::SameSlot => "要选两个不同的位置".into(),
            BoardRefusal::DivisionByZero => "不能除以 0".into(),
            BoardRefusal::NoSwap => "只有平行世界可以交换".into(),
            BoardRefusal::NoRewindLeft => "回溯次数已经用完".into(),
            BoardRefusal::NoSuchStep(_) => "时间线上还没有这一步".into(),
            BoardRefusal::NoUndo => "没有可以撤销的步骤".into(),
            BoardRefusal::AlreadyWon => "这一局已经赢了".into(),
            BoardRefusal::Rule(_) => self.to_string(),
        }
    }
}

impl Say for IdError {
    fn chinese(&self) -> String {
        match self {
            IdError::Form => "题号的格式如 3-9-2-10、p:7-10-7-5:8-12-4-5 或 r:7-12-8-10:t95:p2:x1".into(),
            IdError::Cards => "这个模式需要四张 1 到 13 的牌，用连字符连接，如 7-12-8-10".into(),
            IdError::Hand(HandError::Size(size)) => format!("一手牌应有 2 到 6 个数，这里有 {size} 个"),
            IdError::Hand(HandError::TooLarge(number)) => format!("{number} 太大了，最大是 {}", Hand::MAX_NUMBER),
            IdError::Target(error) => error.chinese(),
            IdError::Protected => "受保护的位置是 1 到 4 中不重复的数，如 p2 或 p2,3".into(),
            IdError::Rewinds => "回溯次数只能是 x0、x1 或 x2".into(),
            IdError::Rules => self.to_string(),
        }
    }
}

impl Say for NoSuchBoard {
    fn chinese(&self) -> String {
        format!("只用 1 到 {} 的牌，找不到这个难度的题", self.max_card)
    }
}
