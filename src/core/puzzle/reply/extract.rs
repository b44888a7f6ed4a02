//! Takes out of a model's reply the last answer that it commits to.
//!
//! From the last whole answer that it names, it is read with one answer in mind, which words replace, doubt or retract.
//! The hand is never looked at and nothing is worked out, so a right answer is not favoured.

use super::arithmetic::{Sum, next_sum, operands};
use super::latex::BOX;
use super::markup::{at_last_tag, json_lines, plain, said, tagged};
use crate::i18n::spellings;
use crate::math::EQUALS;
use crate::puzzle::{Phrases, says_no_solution};

const SENTENCE_ENDS: [char; 7] = ['.', '!', '?', '\n', '。', '！', '？'];
const CLAUSE_ENDS: [char; 7] = [',', ';', '(', '—', '，', '；', '（'];

/// The one text that is to be judged; empty if the reply commits to no answer.
pub fn extract_answer(reply: &str) -> String {
    read(said(reply)).held.map(|sum| sum.text).unwrap_or_default()
}

/// Like [`extract_answer`], but empty for what may be reasoning that was cut off, whose `<think>` was in the prompt.
pub fn given_answer(reply: &str) -> String {
    let reader = read(said(reply));
    let is_finished = at_last_tag(reply, "</think>").is_some();
    let is_given = |sum: &Sum| sum.is_given && !reader.breaks_off || sum.steps == reader.statements;
    reader.held.iter().find(|sum| is_finished || is_given(sum)).map(|sum| sum.text.clone()).unwrap_or_default()
}

fn read(said: &str) -> Reader {
    let labels = [spellings!("reply-answer"), spellings!("reply-label"), &["steps"]];
    let is_label = |key: &str| labels.iter().any(|labels| Phrases::of(key).has(labels));
    let (part, after) = tagged(said).map_or((said, None), |(inside, after)| (inside.trim(), Some(after)));
    let text = plain(&json_lines(part, is_label).unwrap_or_else(|| part.to_owned()));
    let mut reader = Reader::default();
    reader.read(from_last_named(&text));
    if let Some(after) = after {
        // What a tag holds is an answer, even if only the judge can say what is wrong with it.
        let whole = || next_sum(&text).is_none().then(|| Sum::of_words(&text, true));
        reader.held = reader.held.map(|sum| Sum { is_given: true, ..sum }).or_else(whole);
        reader.read(&plain(after));
        reader.breaks_off = after.ends_with(char::is_alphabetic);
    }
    reader.held = reader.held.filter(|_| !reader.is_doubted);
    reader
}

/// A named answer of three numbers or more needs no earlier step, and replaces all before it, so that is never read.
fn from_last_named(text: &str) -> &str {
    let (mut start, mut end) = (text.len(), text.len());
    for sentence in text.split_inclusive(SENTENCE_ENDS).rev() {
        start -= sentence.len();
        if sentence.starts_with(BOX) || Phrases::of(sentence).has(spellings!("reply-answer")) {
            let first = next_sum(&text[start..std::mem::replace(&mut end, start)]);
            if first.is_some_and(|(prose, sum, rest)| operands(sum).len() > 2 && Lead::of(prose, sum, rest).names) {
                break;
            }
        }
    }
    &text[start..]
}

#[derive(Default)]
struct Reader {
    /// The answer so far.
    held: Option<Sum>,
    /// After "Wait, …", until the reply approves of it again.
    is_doubted: bool,
    /// The latest try, which becomes the answer if the reply approves of it.
    tried: Option<Sum>,
    steps: Vec<Sum>,
    /// How many expressions and sentences there were, not counting a lone "So".
    statements: usize,
    breaks_off: bool,
}

impl Reader {
    fn read(&mut self, mut text: &str) {
        let mut previous_size = 0;
        while let Some((prose, written, rest)) = next_sum(text) {
            self.hear(prose);
            let lead = Lead::of(prose, written, rest);
            let sum = Sum::after(&mut self.steps, written, lead.gives);
            let between = Phrases::of(prose.trim_matches(|c: char| !c.is_alphanumeric() && c != '\n'));
            let is_listed = sum.cards.len() > 2 && between.as_str().is_empty() && !prose.contains(SENTENCE_ENDS);
            let is_choice = between.find(spellings!("reply-or")) == Some(0) && !lead.checks && self.held.is_some();
            if std::mem::replace(&mut previous_size, sum.cards.len()) == sum.cards.len() && (is_listed || is_choice) {
                // "A or B" commits to neither, nor to a third.
                self.held = Some(Sum::of_words("", true));
            } else if lead.tries {
                self.tried = Some(sum).filter(|_| written.contains(EQUALS) || !rest.starts_with(' '));
            } else {
                self.offer(sum, &lead);
            }
            (text, self.statements) = (rest, self.statements + 1);
        }
        self.hear(text);
        let last_line = text.trim_end().rsplit_once('\n').or_else(|| text.trim_end().rsplit_once(". "));
        self.breaks_off = last_line.is_some_and(|(_, last)| {
            last.ends_with(|c: char| c.is_alphabetic() || ",，:：=+*".contains(c)) && !says_no_solution(last)
        });
    }

    /// What has fewer numbers than the answer checks it, and so does a mere remark after an answer that was given.
    fn offer(&mut self, mut sum: Sum, lead: &Lead) {
        self.tried = None;
        if let Some(held) = self.held.as_ref().filter(|_| !lead.names) {
            let is_remark = !sum.is_given && (!lead.stands_alone || sum.steps > 1);
            if sum.cards.len() < held.cards.len() || held.is_given && !self.is_doubted && is_remark {
                // "That is wrong" after another whole expression is about that one.
                let is_other = sum.steps == 1 && sum.cards.len() == held.cards.len() && !sum.restates(held);
                self.tried = is_other.then_some(sum);
                return;
            }
            sum.is_given |= held.is_given && sum.restates(held);
        }
        (self.held, self.is_doubted) = (Some(sum), false);
    }

    fn hear(&mut self, prose: &str) {
        let mut is_named = false;
        for sentence in prose.split_inclusive(SENTENCE_ENDS).filter(|it| !it.trim().is_empty()) {
            let words = Phrases::of(sentence);
            let is_conclusion = spellings!("reply-conclusion").contains(&words.as_str().trim_end_matches([',', ':']));
            self.statements += usize::from(!is_conclusion && sentence.contains(char::is_alphabetic));
            for clause in sentence.split(CLAUSE_ENDS).filter(|_| !sentence.ends_with(['?', '？'])) {
                self.hear_clause(&Phrases::of(clause), &words);
            }
            let names = words.has(spellings!("reply-answer")) || sentence.contains(BOX);
            let (gives, stands) = (is_named || names, self.held.as_ref().is_some_and(|held| held.is_given));
            if (gives || self.is_doubted || !stands) && says_no_solution(sentence) {
                (self.held, self.is_doubted) = (Some(Sum::of_words(&sentence.replace(BOX, " "), gives)), false);
            }
            is_named = names;
        }
    }

    fn hear_clause(&mut self, clause: &Phrases, sentence: &Phrases) {
        // Not in "no number is used twice".
        let denial = || clause.find(spellings!("reply-denial")).unwrap_or(usize::MAX);
        let affirms = |phrases| clause.find(phrases).is_some_and(|at| at <= denial());
        let bare = clause.as_str().trim_matches(|c: char| !c.is_alphanumeric());
        let is_number = |text: &str| text.trim().parse::<i64>().is_ok();
        let denies_number = spellings!("reply-not").iter().any(|not| bare.strip_prefix(not).is_some_and(is_number));
        if affirms(spellings!("reply-retraction")) || denies_number || spellings!("reply-no").contains(&bare) {
            self.steps.clear();
            // It is about the try, if there is one.
            if self.tried.take().is_none() {
                (self.held, self.is_doubted) = (None, false);
            }
        } else if affirms(spellings!("reply-approval")) && !clause.has(spellings!("reply-try")) {
            if let Some(tried) = self.tried.take() {
                self.offer(tried, &Lead::default());
            }
            self.is_doubted = false;
        } else if clause.find(spellings!("reply-pause")) == Some(0) && !sentence.has(spellings!("reply-check")) {
            (self.is_doubted, self.tried) = (self.held.is_some(), None);
        }
    }
}

/// What the words that lead up to an expression do with it.
#[derive(Default)]
struct Lead {
    /// They call it the answer, or it is in a box.
    names: bool,
    /// That, or they call it the solution or the like, or it ends a code block.
    gives: bool,
    tries: bool,
    checks: bool,
    stands_alone: bool,
}

impl Lead {
    fn of(prose: &str, sum: &str, rest: &str) -> Lead {
        let trimmed = prose.trim_end_matches(|c: char| c.is_whitespace() || "`\"'=#".contains(c));
        let sentence = trimmed.rsplit(SENTENCE_ENDS).next().unwrap_or_default();
        let clause = sentence.rsplit(CLAUSE_ENDS).find(|it| it.contains(char::is_alphabetic)).unwrap_or_default();
        let (clause, sentence) = (Phrases::of(clause), Phrases::of(sentence));
        let checks = sentence.has(spellings!("reply-check"));
        let is_linked = sentence.ends_with(spellings!("reply-link"));
        let is_called = |labels| !checks && (sentence.ends_with(labels) || is_linked && sentence.has(labels));
        let names = sum.contains(BOX) || is_called(spellings!("reply-answer")) || prose.trim_end().ends_with("####");
        let tail = Phrases::of(rest.split(SENTENCE_ENDS).next().unwrap_or_default());
        let is_marked_after = rest.trim_start().starts_with("```") || tail.find(spellings!("reply-after")) == Some(0);
        let gives = names || is_called(spellings!("reply-label")) || !checks && is_marked_after;
        let guesses =
            clause.has(spellings!("reply-guess")) && !sum.contains(BOX) || rest.trim_start().starts_with(['?', '？']);
        let starts_line = prose[trimmed.len()..].contains('\n');
        let tries = guesses || !gives && !starts_line && sentence.has(spellings!("reply-try"));
        let stands_alone = !checks && (starts_line || clause.ends_with(spellings!("reply-conclusion")));
        Lead { names: names && !tries, gives: gives && !tries, tries, checks, stands_alone }
    }
}
