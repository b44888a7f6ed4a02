//! A class's term: its sums, its screen and its files.

use chrono::Utc;
use math24_core::app::documents::{Document, TermFile};
use math24_core::app::screens::term::{FoundTerm, Input, View};
use math24_core::app::{Page, Reply, Task};
use math24_core::i18n::Language;
use math24_core::puzzle::Live;
use math24_core::records::term::{Column, Score, Term, Trend};
use math24_core::records::{Class, ClassId, ClassMember, MatchReport, Name, PupilId};
use math24_core::solver::Technique;
use math24_core::worksheet::Paper;
use math24_formats::DocumentFile;

use crate::class::{NAMES, lesson, round};
use crate::driver::Driver;

const DAY_MS: i64 = 86_400_000;

fn class_of(names: &[&str]) -> Class {
    let member = |(name, place): (&&str, u32)| ClassMember {
        id: PupilId(format!("p{place}")),
        number: format!("{place:03}"),
        name: name.parse().unwrap(),
        place,
    };
    let pupils = names.iter().zip(7..).map(member).collect();
    Class { id: ClassId("c".into()), name: "四(2)班".into(), pupils, ..Class::default() }
}

/// A hand of fractions, so many times over.
fn sitting(day: i64, hands: u32, marks: &str) -> MatchReport {
    let mut report = lesson(&format!("day-{day}"), day * DAY_MS);
    report.rounds = (1..=hands).map(|number| round(number, "3-3-8-8", "8/(3-8/3)", marks)).collect();
    report
}

fn totals(term: &Term) -> Vec<(u32, u32)> {
    term.pupils.iter().map(|pupil| pupil.total()).map(|Score { hands, solved }| (solved, hands)).collect()
}

#[test]
fn absence_and_a_lost_race_are_no_misses() {
    let mut race = sitting(2, 1, "+x-");
    race.rounds[0].is_race = true;
    let term = Term::of(&class_of(&NAMES), &[race, sitting(1, 1, "xx-")], false, &Utc);
    assert_eq!(totals(&term), [(1, 2), (0, 1), (0, 0), (0, 0)]);
    let missed = Vec::from_iter(term.pupils.iter().map(|pupil| pupil.missed.len()));
    assert_eq!(missed, [0, 1, 0, 0], "a hand that was solved since is not missed");
}

#[test]
fn a_removed_player_counts_for_no_pupil_and_is_no_stranger() {
    let mut report = sitting(1, 1, "+x+x");
    for row in &mut report.rounds[0].rows[1..] {
        row.removed = true;
    }
    let term = Term::of(&class_of(&NAMES[..3]), &[report], false, &Utc);
    assert_eq!((totals(&term), term.strangers), (vec![(1, 1), (0, 0), (0, 0)], vec![]));
}

#[test]
fn findings_wait_for_enough_hands() {
    let findings = |hands| {
        let term = Term::of(&class_of(&NAMES), &[sitting(1, hands, "x+x+"), sitting(2, hands, "++xx")], false, &Utc);
        Vec::from_iter(
            term.pupils.iter().map(|it| (it.trend().map(Trend::change), it.weakest().map(|it| it.0), it.needs_help)),
        )
    };
    assert_eq!(findings(2), [(None, None, false); 4]);
    let weak = Some(Technique::Fractions);
    assert_eq!(
        findings(10),
        [(Some(100), weak, false), (Some(0), None, false), (Some(0), weak, true), (Some(-100), weak, false)]
    );
}

#[test]
fn earlier_terms_count_only_when_asked_for() {
    let (class, reports) =
        (Class { term_began_ms: 2 * DAY_MS, ..class_of(&NAMES[..1]) }, [sitting(1, 3, "x"), sitting(2, 1, "+")]);
    assert_eq!([false, true].map(|all| totals(&Term::of(&class, &reports, all, &Utc))), [[(1, 1)], [(1, 4)]]);
}

#[test]
fn names_go_by_pinyin_with_surnames_read_as_surnames() {
    let sorted = ["阿明", "陈一", "李子", "林安", "Pupil 2", "pupil 10", "单雄", "王小明", "解放", "曾好", "张三"];
    let mut names = sorted.map(|name| name.parse::<Name>().unwrap());
    names.sort();
    names.sort_by_key(Name::sort_key);
    assert_eq!(names.each_ref().map(Name::as_str), sorted);
}

#[test]
fn empty_cells_come_last_either_way() {
    let mut term = Term::of(&class_of(&NAMES[..3]), &[sitting(1, 1, "-+x")], false, &Utc);
    term.sort(Column::Share, false);
    assert_eq!(totals(&term), [(0, 1), (1, 1), (0, 0)]);
    term.sort(Column::Day(0), true);
    assert_eq!(totals(&term), [(1, 1), (0, 1), (0, 0)]);
}

#[test]
fn each_child_gets_a_page_and_whoever_missed_a_hand_gets_a_sheet() {
    let term =
        Term::of(&class_of(&NAMES), &[lesson("a", 0), sitting(1, 10, "+xx+"), sitting(2, 10, "++x+")], false, &Utc);
    for language in Language::ALL {
        // Two pupils have hands to try again, and one page is the key.
        for (file, pages) in [(TermFile::Parents, 4), (TermFile::MissedHands, 3)] {
            let document = Document::Term {
                term: term.clone().into(),
                file,
                language,
                paper: Paper::Letter,
                folder: String::new(),
            };
            let saved = DocumentFile::of(&document, &Utc, &Live).unwrap();
            assert!(saved.name.ends_with("-四-2-班-1970-01-03.pdf"), "{}", saved.name);
            assert_eq!(String::from_utf8_lossy(&saved.bytes).matches("/MediaBox").count(), pages);
        }
    }
}

/// In the place of the disk.
fn read(game: &mut Driver, reports: &[MatchReport]) -> View {
    let last = game.pending.len() - 1;
    let reply = match &game.pending[last].task {
        Task::Term { class, has_all_terms } => {
            let own = Vec::from_iter(reports.iter().filter(|report| class.sittings.contains(&report.id)).cloned());
            Reply::Term(Ok(FoundTerm { term: Term::of(class, &own, *has_all_terms, &Utc), damaged_rounds: 0 }.into()))
        }
        _ => Reply::Reports(Ok(reports.to_vec())),
    };
    game.finish(last, reply);
    game.screen()
}

#[test]
fn an_earlier_match_is_added_and_a_spelling_in_it_is_joined_and_parted() {
    let (mut game, class, reports) = (Driver::new(), class_of(&["小明"]), [sitting(1, 2, "+"), sitting(2, 1, "x")]);
    game.change_records(|records| {
        records.set_pupil(&class.id, &class.pupils[0]);
        records.name_class(&ClassId("other".into()), "Other");
        records.add_sitting(&ClassId("other".into()), "day-2");
        records.name_class(&class.id, "4B");
    });
    game.open(Page::Term);
    assert_eq!(read(&mut game, &reports).remark.id(), "term-no-sittings");
    game.input(Input::ToggleMatches);
    assert_eq!(read(&mut game, &reports).matches.unwrap().len(), 1, "another class's match is not offered");
    game.input(Input::ToggleMatch(0));
    assert_eq!(read(&mut game, &reports).strangers[0].to_string(), "王小明");

    game.input(Input::AskWho(0));
    game.input(Input::Join(0));
    let view = read(&mut game, &reports);
    assert_eq!((view.strangers.len(), view.rows[0][6].text.to_string()), (0, "2/2".into()));
    game.input(Input::Part(0));
    let view = read(&mut game, &reports);
    assert!(view.strangers.len() == 1 && view.rows[0][6].text.is_empty());
}
