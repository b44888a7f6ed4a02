//! A teacher's own list of hands, from a file or typed in. Every line that can't be used is named.

use super::csv::resembles_date;
use super::reading::ReadHand;
use super::{FileError, HandFile, Input, LineError, Notice, Reading, Size, TargetFrom};
use math24_core::i18n::{Message, Say, msg};
use math24_core::math::{Hand, HouseRules, Ranks, Target};
use math24_core::puzzle::{Lookup, Puzzle, Rated};
use math24_core::solver::Want;

#[derive(Clone, Debug)]
pub struct HandList {
    /// Their size and rules hold for every hand, and their target for a line that names none.
    pub house: HouseRules,
    /// As they were written, repeats too.
    pub hands: Vec<Rated>,
    pub left_out: Vec<LeftOut>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub line: u64,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unreadable(LineError),
    NotCards,
    NoTarget,
    LowTarget,
    Unsolvable(Hand, Target),
    /// Nor is any later line read.
    PastTheEnd,
}

impl Say for LeftOut {
    fn message(&self) -> Message {
        let flaw = match &self.flaw {
            Flaw::Unreadable(cause) => cause.message(),
            Flaw::NotCards => msg!("hand-list-not-cards"),
            Flaw::NoTarget => msg!("hand-list-no-target"),
            Flaw::LowTarget => msg!("hand-list-low-target"),
            Flaw::Unsolvable(hand, target) => {
                msg!("hand-list-unsolvable", hand = hand.to_string(), target = target.get())
            }
            Flaw::PastTheEnd => msg!("hand-list-past-the-end", most = HandList::MAX_HANDS),
        };
        msg!("hand-list-line", line = self.line, flaw)
    }
}

impl HandList {
    pub const MAX_HANDS: usize = 10_000;

    pub fn typed(text: &str, house: HouseRules, lookup: &dyn Lookup) -> Result<HandList, FileError> {
        HandList::read(Input::of_bytes(text.into())?, house, TargetFrom::File, lookup)
    }

    pub fn read(
        input: Input,
        house: HouseRules,
        target: TargetFrom,
        lookup: &dyn Lookup,
    ) -> Result<HandList, FileError> {
        let reading = Reading { size: Size::Exactly(house.size.get()), target, ..Reading::default() };
        let (mut file, mut hands, mut left_out) = (HandFile::new(input, &reading)?, Vec::new(), Vec::new());
        // Every hand of a list counts, so what may have been one is no title.
        file.notices.retain(|notice| {
            let Notice::Title { line, text } = notice else { return true };
            let text = text.trim_matches([' ', '\t', ',', ';', '"']);
            let flaw = resembles_date(text).then(|| Flaw::Unreadable(LineError::Date(text.into())));
            flaw.map(|flaw| left_out.push(LeftOut { line: *line, flaw })).is_none()
        });
        'blocks: while file.advance()? {
            for entry in file.entries() {
                let line = entry.line;
                if hands.len() + left_out.len() >= HandList::MAX_HANDS {
                    left_out.push(LeftOut { line, flaw: Flaw::PastTheEnd });
                    break 'blocks;
                }
                match rate(entry.record.hand, house, lookup) {
                    Ok(hand) => hands.push(hand),
                    Err(flaw) => left_out.push(LeftOut { line, flaw }),
                }
            }
        }
        Ok(HandList { house, hands, left_out, notices: file.notices })
    }

    pub fn puzzles(&self) -> Vec<Puzzle> {
        let puzzle =
            |hand: &Rated| Puzzle::Classic { hand: hand.cards.into(), target: hand.target, rules: self.house.rules };
        self.hands.iter().map(puzzle).collect()
    }

    /// One hand a line, as [`HandList::typed`] reads them.
    pub fn to_text(&self) -> String {
        let line = |hand: &Rated| match Hand::from(hand.cards) {
            cards if self.house.targets.only() == Some(hand.target) => format!("{cards}\n"),
            cards => format!("{cards} = {}\n", hand.target),
        };
        self.hands.iter().map(line).collect()
    }
}

fn rate(read: ReadHand, house: HouseRules, lookup: &dyn Lookup) -> Result<Rated, Flaw> {
    let typed = read.map_err(Flaw::Unreadable)?;
    let cards = Hand::new(&typed.numbers).ok().and_then(Ranks::from_hand).ok_or(Flaw::NotCards)?;
    let target = typed.target.or(house.targets.only()).ok_or(Flaw::NoTarget)?;
    if target.get() < 1 {
        return Err(Flaw::LowTarget);
    }
    let difficulty = lookup.solved(cards.into(), target, house.rules, Want::One).difficulty;
    Ok(Rated { difficulty: difficulty.ok_or(Flaw::Unsolvable(cards.into(), target))?, cards, target })
}
