//! A file of a class's answers: whose each row is, whether it is right, and how long each paper took.

use std::collections::BTreeMap;

use super::hand_file::Entry;
use super::{CheckFile, FileError, HandFile, Input, LineError, Reading, Size, visible};
use math24_core::app::screens::marks::ClassAnswers;
use math24_core::i18n::{Message, Say, msg, spellings};
use math24_core::math::Hand;
use math24_core::puzzle::Puzzle;
use math24_core::records::class::spelling;
use math24_core::records::{AnsweredPaper, Class, ClassMember, JudgedAnswer, Name, PaperTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PupilColumn {
    Name,
    Number,
    /// As `No` or `ID`, which may number the rows or the hands just as well.
    PerhapsNumber,
    Time,
    Seconds,
    Minutes,
}

impl PupilColumn {
    /// Case, spaces and punctuation don't matter.
    pub(super) fn of(heading: &str) -> Option<PupilColumn> {
        let heading = spelling(heading).replace(|c: char| !c.is_alphanumeric(), "");
        let lists = [
            (spellings!("column-pupil-name"), PupilColumn::Name),
            (spellings!("column-pupil-number"), PupilColumn::Number),
            (spellings!("column-perhaps-number"), PupilColumn::PerhapsNumber),
            (spellings!("column-time"), PupilColumn::Time),
            (spellings!("column-seconds"), PupilColumn::Seconds),
            (spellings!("column-minutes"), PupilColumn::Minutes),
        ];
        lists.into_iter().find(|(names, _)| names.contains(&heading.as_str())).map(|(_, column)| column)
    }
}

struct Row {
    line: u64,
    cells: BTreeMap<PupilColumn, String>,
    answer: Result<JudgedAnswer, Message>,
}

impl Row {
    fn cell(&self, column: PupilColumn) -> &str {
        self.cells.get(&column).map_or("", |cell| cell.trim().trim_start_matches('\''))
    }

    /// A name that is not on the list stays as it is, unless a number says who it is.
    fn whose<'a>(&self, class: &'a Class) -> Result<(Option<&'a ClassMember>, Name), Message> {
        let (name, stated) = (self.cell(PupilColumn::Name), self.cell(PupilColumn::Number));
        let number = match stated {
            "" if !self.cells.contains_key(&PupilColumn::Name) => self.cell(PupilColumn::PerhapsNumber),
            _ => stated,
        };
        let is_so_called = |pupil: &&ClassMember| spelling(pupil.name.as_str()) == spelling(name);
        let namesakes = Vec::from_iter(class.pupils.iter().filter(is_so_called));
        let of_namesakes = class.find(self.cell(PupilColumn::PerhapsNumber)).filter(|it| namesakes.contains(it));
        let pupil = match (class.find(name), class.find(number).or(of_namesakes)) {
            (Some(named), Some(numbered)) if named != numbered => {
                return Err(msg!("marks-two-pupils", name = visible(name), number = visible(number)));
            }
            (None, numbered) if namesakes.len() > 1 && !numbered.is_some_and(|it| namesakes.contains(&it)) => {
                return Err(msg!("marks-namesakes", name = visible(name)));
            }
            (named, numbered) => named.or(numbered),
        };
        match (pupil, if name.is_empty() { number } else { name }) {
            (Some(pupil), _) => Ok((Some(pupil), pupil.name.clone())),
            (None, "") => Err(msg!("marks-nobody")),
            (None, written) => Ok((None, written.parse::<Name>().map_err(|why| why.message())?)),
        }
    }

    /// `unstated` is the unit of a number alone under a heading that names none.
    fn time(&self, unstated: Option<u32>) -> Result<Option<PaperTime>, &str> {
        let (second, minute) = (Some(PaperTime::SECOND), Some(PaperTime::MINUTE));
        let columns = [(PupilColumn::Time, unstated), (PupilColumn::Seconds, second), (PupilColumn::Minutes, minute)];
        let filled =
            columns.into_iter().map(|(column, unit)| (self.cell(column), unit)).find(|(text, _)| !text.is_empty());
        filled.map(|(text, unit)| PaperTime::read(text, unit).ok_or(text)).transpose()
    }
}

impl CheckFile {
    /// The verdicts are those of `check --file`. A row that can't be used is left out, and named.
    pub fn for_class(&self, input: Input, class: &Class) -> Result<ClassAnswers, FileError> {
        let reading = Reading { size: Size::Answered, has_pupils: true, ..self.reading.clone() };
        let (mut file, mut rows) = (HandFile::new(input, &reading)?, Vec::new());
        let form = file.form().clone();
        while file.advance()? {
            for entry in file.entries() {
                let cells = form.named_cells(&entry.text).into_iter().rev();
                let cells = cells.filter_map(|(name, cell)| Some((PupilColumn::of(&name)?, cell))).collect();
                rows.push(Row { line: entry.line, cells, answer: self.judged(&entry) });
            }
        }
        if !names_pupils(&rows) {
            return Err(FileError::NoPupils);
        }
        let passed_over = file.notices.iter().map(|notice| notice.on_screen());
        let remarks = passed_over.map(|(text, why)| msg!("rules-joined", before = text, next = why)).collect();
        Ok(gather(rows, class, remarks))
    }

    fn judged(&self, entry: &Entry<'_>) -> Result<JudgedAnswer, Message> {
        let answer = visible(entry.record.answer.as_deref().unwrap_or_default());
        let is_right = match self.verdict(entry) {
            Ok((verdict, _)) => verdict.is_correct(),
            // Words such as "I don't know" are no sum in any encoding.
            Err(LineError::Encoding(_)) if !answer.contains(char::is_numeric) => false,
            Err(error) => return Err(error.on_screen()),
        };
        let typed = entry.record.hand.as_ref().map_err(|error| error.on_screen())?;
        let hand = Hand::new(&typed.numbers).map_err(|error| error.message())?;
        let puzzle = Puzzle::Classic { hand, target: typed.target.unwrap_or(self.target), rules: self.checker.rules };
        Ok(JudgedAnswer { puzzle, answer, is_right })
    }
}

/// A column that only counts the rows names nobody.
fn names_pupils(rows: &[Row]) -> bool {
    let has = |column| rows.iter().any(|row| row.cells.contains_key(&column));
    let counts = |(row, count): (&Row, u64)| row.cell(PupilColumn::PerhapsNumber) == count.to_string();
    has(PupilColumn::Name)
        || has(PupilColumn::Number)
        || has(PupilColumn::PerhapsNumber) && !rows.iter().zip(1..).all(counts)
}

fn gather(rows: Vec<Row>, class: &Class, mut remarks: Vec<Message>) -> ClassAnswers {
    let (mut papers, mut left_out) = (Vec::<(AnsweredPaper, Vec<PaperTime>)>::new(), Vec::new());
    let mut unread_time = None;
    // Beside 4:35, the number 435 could mean three things.
    let has_units = rows.iter().any(|row| PaperTime::read(row.cell(PupilColumn::Time), None).is_some());
    for row in &rows {
        let (answer, (pupil, name)) = match row.answer.clone().and_then(|answer| Ok((answer, row.whose(class)?))) {
            Ok(read) => read,
            Err(flaw) => {
                left_out.push(msg!("hand-list-line", line = row.line, flaw));
                continue;
            }
        };
        let pupil = pupil.map(|pupil| pupil.id.clone());
        let is_hers = |it: &AnsweredPaper| it.pupil == pupil && spelling(it.name.as_str()) == spelling(name.as_str());
        let place = papers.iter().rposition(|(paper, _)| is_hers(paper)).unwrap_or_else(|| {
            let written = row.cell(PupilColumn::Name);
            if pupil.is_some()
                && !written.is_empty()
                && class.find(written).is_none()
                && spelling(written) != spelling(name.as_str())
            {
                remarks.push(msg!(
                    "marks-by-number",
                    line = row.line,
                    written = visible(written),
                    name = name.as_str()
                ));
            }
            papers.push((AnsweredPaper { pupil, name, time: None, answers: Vec::new() }, Vec::new()));
            papers.len() - 1
        });
        papers[place].0.answers.push(answer);
        match row.time((!has_units).then_some(PaperTime::SECOND)) {
            Ok(time) => papers[place].1.extend(time),
            Err(text) => {
                _ = unread_time.get_or_insert_with(|| msg!("marks-unread-time", line = row.line, text = visible(text)))
            }
        }
    }
    // One time for a paper may be copied down its rows. Times that differ are those of its hands.
    let is_by_hand = papers.iter().any(|(_, times)| times.iter().any(|time| *time != times[0]));
    let timed = |(paper, times): (AnsweredPaper, Vec<PaperTime>)| {
        let whole = |whole: PaperTime, time: PaperTime| PaperTime(whole.0.saturating_add(time.0));
        AnsweredPaper {
            time: if is_by_hand { times.into_iter().reduce(whole) } else { times.first().copied() },
            ..paper
        }
    };
    let papers = Vec::from_iter(papers.into_iter().map(timed));
    let strangers = Vec::from_iter(papers.iter().filter(|it| it.pupil.is_none()).map(|it| it.name.to_string()));
    remarks.extend(unread_time);
    remarks.extend((!strangers.is_empty()).then(|| msg!("marks-strangers", names = Message::list(strangers))));
    ClassAnswers { papers, left_out, remarks }
}
