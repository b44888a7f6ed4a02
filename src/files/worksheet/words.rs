//! What a worksheet says, in each language.

use super::Worksheet;
use crate::math::{Rank, Target};
use crate::solver::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }

    pub(super) fn tag(self) -> &'static str {
        self.pick("en", "zh-CN")
    }

    pub(super) fn title(self, target: Target) -> String {
        self.pick(format!("Make {target}"), format!("算 {target} 点"))
    }

    /// What the pupil fills in.
    pub(super) fn blanks(self) -> [&'static str; 3] {
        self.pick(["Name", "Class", "Date"], ["姓名", "班级", "日期"])
    }

    pub(super) fn instruction(self, target: Target, max_card: Rank) -> String {
        let letters = if max_card > Rank::TEN { "A = 1, J = 11, Q = 12, K = 13" } else { "A = 1" };
        self.pick(
            format!("Use each card exactly once, with + − × ÷ and brackets, to make {target}. {letters}."),
            format!("每张牌都要用一次，用 + − × ÷ 和括号算出 {target}。{}。", letters.replace(", ", "，")),
        )
    }

    pub(super) fn level(self, level: Option<Level>) -> &'static str {
        match level {
            None => self.pick("Mixed levels", "混合难度"),
            Some(Level::Easy) => self.pick("Easy", "简单"),
            Some(Level::Medium) => self.pick("Medium", "中等"),
            Some(Level::Hard) => self.pick("Hard", "困难"),
            Some(Level::Expert) => self.pick("Expert", "大师"),
        }
    }

    pub(super) fn sheet(self, number: usize) -> String {
        self.pick(format!("Sheet {number}"), format!("第 {number} 份"))
    }

    pub(super) fn key(self) -> &'static str {
        self.pick("Answer key", "参考答案")
    }

    pub(super) fn key_note(self) -> &'static str {
        self.pick(
            "The distinct solutions of each hand, easiest first. Any rearrangement of one is right too.",
            "每题列出所有不同的解法，由易到难。交换顺序或改变写法的算式同样正确。",
        )
    }

    pub(super) fn footer(self, worksheet: &Worksheet) -> String {
        format!("Math24 · {} {}", self.pick("set", "编号"), worksheet.seed)
    }
}
