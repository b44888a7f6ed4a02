//! Verdicts, and why an answer is refused.

use super::Say;
use crate::game::{Incorrect, Invalid, Verdict};
use crate::gui::view::{Note, Phrase, Tone};
use crate::math::{ArithmeticError, MAX_ANSWER_CHARS, MAX_BRACKET_DEPTH, ParseError, Style};

impl From<&Verdict> for Note {
    fn from(verdict: &Verdict) -> Note {
        let (tone, chinese, detail) = match verdict {
            Verdict::Correct(expr) => {
                let value = expr.value().map(|value| format!(" = {value}")).unwrap_or_default();
                (Tone::Good, "答对了！", Phrase::plain(format!("{}{value}", expr.print(Style::School))))
            }
            Verdict::Incorrect(reason) => (Tone::Bad, "不对。", reason.phrase()),
            Verdict::Invalid(reason) => (Tone::Warning, "输入无效。", reason.phrase()),
        };
        Note::new(tone, phrase!("{verdict}", "{chinese}"), detail)
    }
}

impl Say for ArithmeticError {
    fn chinese(&self) -> String {
        match self {
            ArithmeticError::DivisionByZero => "0 不能作除数".into(),
            ArithmeticError::TooLarge => "结果太大，无法精确计算".into(),
        }
    }
}

impl Say for Incorrect {
    fn chinese(&self) -> String {
        match self {
            Incorrect::OtherValue { value, target } => format!("算出来是 {value}，不是 {target}"),
            Incorrect::NoValue(error) => error.chinese(),
            _ => self.to_string(),
        }
    }
}

impl Say for Invalid {
    fn chinese(&self) -> String {
        match self {
            Invalid::Unreadable(error) => error.chinese(),
            Invalid::NotInHand { number } => format!("这手牌里没有 {number}"),
            Invalid::Glued { number } => format!("这手牌里没有 {number}，不能把几张牌拼成一个数"),
            Invalid::Repeated { number, used, held } => format!("{number} 用了 {used} 次，但牌里只有 {held} 张"),
            Invalid::Unused { numbers } => {
                let numbers = Vec::from_iter(numbers.iter().map(u32::to_string)).join("、");
                format!("{numbers} 还没用上，每张牌都要用一次")
            }
            _ => self.to_string(),
        }
    }
}

impl Say for ParseError {
    fn chinese(&self) -> String {
        use ParseError::*;
        match self {
            Empty => "还没有写答案".into(),
            TooLong => format!("答案超过了 {MAX_ANSWER_CHARS} 个字符"),
            TooDeep => format!("括号超过了 {MAX_BRACKET_DEPTH} 层"),
            Unexpected { found, at } => {
                format!("第 {at} 个字符“{}”不是牌、括号或加减乘除号", found.escape_debug())
            }
            Word { word, at } => format!("第 {at} 个字符处的“{word}”不是牌，不能使用文字或函数"),
            ForbiddenOperator { sign, at } => format!("第 {at} 个字符处不能用“{sign}”，只能用加减乘除"),
            Decimal { at } => format!("不能使用小数（第 {at} 个字符处）"),
            LeadingZero { at } => format!("第 {at} 个字符处的数不能以 0 开头"),
            TooLarge { at } => format!("第 {at} 个字符处的数比任何一张牌都大"),
            LeadingMinus { at } => format!("第 {at} 个字符处的减号前面没有数，不能把牌变成负数"),
            MissingNumber { at } => format!("第 {at} 个字符处少了一个数"),
            MissingOperator { at } => format!("第 {at} 个字符处少了运算符号"),
            Unclosed { at } => format!("第 {at} 个字符处的左括号缺少右括号"),
            Unopened { at } => format!("第 {at} 个字符处的右括号缺少左括号"),
            Mismatched { opened, at } => format!("第 {opened} 个和第 {at} 个字符处的括号不是同一种"),
            AmbiguousDivision { at } => format!("除法后面省略乘号（第 {at} 个字符处）有歧义，请写出乘号或加上括号"),
            AfterEquals { at } => format!("第 {at} 个字符处的等号后面只能写一个数"),
        }
    }
}
