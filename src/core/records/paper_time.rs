//! How long a pupil took over a paper.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::spellings;
use crate::math::narrow;

/// In milliseconds. It prints as `4:35`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PaperTime(pub u32);

impl PaperTime {
    pub const SECOND: u32 = 1000;
    pub const MINUTE: u32 = 60 * PaperTime::SECOND;
    const HOUR: u32 = 60 * PaperTime::MINUTE;

    /// `4:35`, `1:04:35`, `4'35"`, or `4m35s` in any language. A number alone is read only where its unit is known.
    pub fn read(text: &str, unit: Option<u32>) -> Option<PaperTime> {
        let text = String::from_iter(text.chars().map(narrow).filter(|c| !c.is_whitespace())).to_lowercase();
        let is_numeral = |c: char| c.is_ascii_digit() || c == '.';
        let numbers = Vec::from_iter(text.split(|c| !is_numeral(c)).filter(|part| !part.is_empty()));
        let signs = Vec::from_iter(text.split(is_numeral).filter(|part| !part.is_empty()));
        let is_minutes = |sign: &str| ["'", "′", "’"].contains(&sign) || spellings!("unit-minutes").contains(&sign);
        let is_seconds = |sign: &str| ["\"", "″", "”"].contains(&sign) || spellings!("unit-seconds").contains(&sign);
        let units = match (numbers.len(), &signs[..]) {
            _ if !text.starts_with(is_numeral) => return None,
            (1, []) => vec![unit?],
            (1, [sign]) if is_seconds(sign) => vec![PaperTime::SECOND],
            (1, [sign]) if is_minutes(sign) => vec![PaperTime::MINUTE],
            (2, [sign]) if *sign == ":" || is_minutes(sign) => vec![PaperTime::MINUTE, PaperTime::SECOND],
            (2, [first, last]) if is_minutes(first) && is_seconds(last) => vec![PaperTime::MINUTE, PaperTime::SECOND],
            (3, [":", ":"]) => vec![PaperTime::HOUR, PaperTime::MINUTE, PaperTime::SECOND],
            _ => return None,
        };
        let mut total = 0.0;
        for (place, (number, unit)) in numbers.iter().zip(units).enumerate() {
            total += number.parse::<f64>().ok().filter(|&number| place == 0 || number < 60.0)? * f64::from(unit);
        }
        (total <= f64::from(24 * PaperTime::HOUR)).then(|| PaperTime(total.round() as u32))
    }
}

impl fmt::Display for PaperTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (minutes, rest) = (self.0 / PaperTime::MINUTE, self.0 % PaperTime::MINUTE);
        let fraction = format!(".{:03}", rest % PaperTime::SECOND);
        write!(f, "{minutes}:{:02}{}", rest / PaperTime::SECOND, fraction.trim_end_matches(['0', '.']))
    }
}
