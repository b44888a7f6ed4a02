//! Marks a file of answers for a teacher: the marks are a spreadsheet in her language.

use std::io::Write;
use std::ops::ControlFlow;

use super::hand_file::Entry;
use super::{
    Cell, CheckFile, Csv, EXCEL_MARK, FileError, HandFile, Input, LineError, Notice, Reading, Size, TargetFrom,
};
use math24_core::i18n::{Language, Message, msg};
use math24_core::math::{Rules, Target};
use math24_core::puzzle::{Checker, Verdict};

#[derive(Clone, Debug)]
pub struct Marking {
    /// For rows that give none.
    pub target: Target,
    pub target_from: TargetFrom,
    pub rules: Rules,
    pub language: Language,
}

#[derive(Clone, Debug)]
pub enum Mark {
    Judged(Verdict),
    Blank,
    /// The row can't be read, which is no fault of the pupil's.
    Unmarked(LineError),
}

impl Mark {
    /// The verdict is that of `check --file`.
    fn of(entry: &Entry<'_>, check: &CheckFile) -> Mark {
        match check.verdict(entry) {
            Err(error) => Mark::Unmarked(error),
            Ok(_) if entry.record.answer.as_ref().is_some_and(|answer| answer.trim().is_empty()) => Mark::Blank,
            Ok((verdict, _)) => Mark::Judged(verdict),
        }
    }

    pub fn name(&self) -> Message {
        match self {
            Mark::Judged(Verdict::Correct(_)) => msg!("load-file-right"),
            Mark::Judged(Verdict::Incorrect(_)) => msg!("load-file-wrong"),
            Mark::Judged(Verdict::Invalid(_)) => msg!("load-file-not-valid"),
            Mark::Blank => msg!("load-file-blank"),
            Mark::Unmarked(_) => msg!("load-file-not-marked"),
        }
    }

    pub fn why(&self) -> Option<Message> {
        match self {
            Mark::Judged(verdict) => verdict.why(),
            Mark::Blank => None,
            Mark::Unmarked(error) => Some(error.on_screen()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub right: u64,
    /// Blank ones too.
    pub answers: u64,
    pub unmarked: u64,
    pub notices: Vec<Notice>,
}

impl Marking {
    /// `report` hears the share that is done. After a `Break`, no file is written.
    pub fn run(
        &self,
        input: Input,
        output: &mut dyn Write,
        mut each_row: impl FnMut(&str, &Mark),
        report: &dyn Fn(f32) -> ControlFlow<()>,
    ) -> Result<Marks, FileError> {
        let reading = Reading { size: Size::Answered, target: self.target_from.clone(), ..Reading::default() };
        let mut file = HandFile::new(input, &reading)?;
        let header = Csv::with_header(&msg!("load-file-marks-header").text(self.language));
        output.write_all(&[EXCEL_MARK, &header.into_bytes()].concat())?;
        let checker = Checker { rules: self.rules, extract: false, leading_minus: false };
        let (check, mut marks) = (CheckFile { target: self.target, checker, reading }, Marks::default());
        while file.advance()? {
            let (share, mut table) = (file.share_read(), Csv::default());
            for entry in file.entries() {
                let mark = Mark::of(&entry, &check);
                self.write_row(&mut table, &entry, &mark);
                each_row(&entry.text, &mark);
                marks.right += u64::from(matches!(mark, Mark::Judged(Verdict::Correct(_))));
                *if matches!(mark, Mark::Unmarked(_)) { &mut marks.unmarked } else { &mut marks.answers } += 1;
            }
            output.write_all(&table.into_bytes())?;
            if report(share.unwrap_or(0.0) as f32).is_break() {
                return Err(FileError::Cancelled);
            }
        }
        Ok(Marks { notices: file.notices, ..marks })
    }

    fn write_row(&self, table: &mut Csv, entry: &Entry<'_>, mark: &Mark) {
        let hand = entry.record.hand.as_ref().ok();
        let cards = Vec::from_iter(hand.iter().flat_map(|hand| &hand.numbers).map(u32::to_string)).join(" ");
        table.row([
            Cell::Value(&entry.line),
            Cell::Text(&entry.text),
            Cell::Text(&cards),
            Cell::optional(&hand.map(|hand| hand.target.unwrap_or(self.target))),
            Cell::Text(entry.record.answer.as_deref().unwrap_or_default()),
            Cell::Text(&mark.name().text(self.language)),
            Cell::Text(&mark.why().map(|why| why.text(self.language)).unwrap_or_default()),
        ]);
    }
}
