//! Why a hand, a target or a name can't be used, and why a hand is hard.

use super::Say;
use crate::game::{Name, NameError, NoSuchHand};
use crate::math::{Hand, HandTextError, Target, TargetError};
use crate::solver::Why;

impl Say for TargetError {
    fn chinese(&self) -> String {
        match self {
            TargetError::NotWhole => "目标数必须是整数".into(),
            TargetError::OutOfRange => format!("目标数必须在 -{0} 到 {0} 之间", Target::LIMIT),
        }
    }
}

impl Say for HandTextError {
    fn chinese(&self) -> String {
        use HandTextError::*;
        let largest = Hand::MAX_NUMBER;
        match self {
            Empty => "还没有输入数字".into(),
            Size(size) => format!("一手牌应有 2 到 6 个数，这里有 {size} 个"),
            NotACard(word) => format!("“{word}”不是牌，请用整数或 A T J Q K"),
            TooLarge(word) => format!("“{word}”太大了，最大是 {largest}"),
            Negative(word) => format!("“{word}”是负数，只能用 0 到 {largest}"),
            Ambiguous(word) => format!("“{word}”有两种读法，请用空格隔开每张牌，数字中间不要加分隔符"),
            Brackets => "两边的括号不配对".into(),
            Target(error) => error.chinese(),
            UnwantedTarget => "这里只填牌，不要写目标数".into(),
            CheckedSize(_) => self.to_string(),
        }
    }
}

impl Say for NoSuchHand {
    fn chinese(&self) -> String {
        let (level, max_card, target) = (self.level, self.house.max_card, self.house.targets);
        let at_this_level = if level.is_some() { "在这个难度下，" } else { "" };
        format!("{at_this_level}用不超过 {max_card} 的牌算不出 {target}")
    }
}

impl Say for NameError {
    fn chinese(&self) -> String {
        match self {
            NameError::Empty => "名字不能为空".into(),
            NameError::TooLong => format!("名字最多 {} 个字", Name::MAX_CHARS),
        }
    }
}

impl Say for Why {
    fn chinese(&self) -> String {
        String::from(match self {
            Why::NeedsFraction => "必须用到分数",
            Why::LargeValues => "中间会出现大数",
            Why::JustAdding => "只用加法",
            Why::CardsCancel => "多余的牌相互抵消",
            Why::AddingAndSubtracting => "只用加减法",
            Why::HiddenFactor => "要用三张牌凑出一个因数",
            Why::FamiliarProduct => "最后一步是常见的乘法",
            Why::UnfamiliarProduct => "最后一步是不常见的乘法",
            Why::EndsInDivision => "最后一步是除法",
            Why::AdjustedProduct => "先乘除，再加减",
        })
    }
}
