use math24_core::app::screens::home;
use math24_core::play::Tone;
use math24_core::play::learn::{Input, Phase, UpNext, View};
use math24_core::puzzle::{BoardAction, Lesson, Live};
use math24_core::records::{Course, Mode, Stars};
use math24_core::solver::Technique;

use super::{InMode, board_of, clicks};

fn open(lesson: Lesson) -> InMode<View> {
    let mut learn = InMode::<View>::new(Mode::Learn);
    learn.input(Input::Open(Course::Lesson(lesson)));
    learn
}

fn phase(view: &View) -> Option<Phase> {
    view.open.as_ref().map(|open| open.phase)
}

fn table(learn: &InMode<View>) -> math24_core::play::TableView {
    learn.view().open.unwrap().table.unwrap()
}

/// By the game's hints, or with none.
fn win_hand(learn: &mut InMode<View>, with_hints: bool) {
    while phase(&learn.view()) == Some(Phase::Playing) {
        while with_hints && learn.view().open.unwrap().can_hint {
            learn.input(Input::Hint);
        }
        let table = table(learn);
        let own = || board_of(&table).position().best_win().unwrap().line.moves().next().unwrap();
        learn.input(Input::Click(BoardAction::Play(if with_hints { table.hinted_move.unwrap() } else { own() })));
    }
}

pub(super) fn finish(learn: &mut InMode<View>, course: Course, with_hints: bool) -> View {
    // Stars go by the order in which rounds ended.
    learn.wait(1.0);
    learn.input(Input::Open(course));
    while phase(&learn.view()) != Some(Phase::Over) {
        learn.input(Input::Next);
        win_hand(learn, with_hints);
    }
    learn.view()
}

#[test]
fn every_lesson_has_an_example_and_hands_that_need_its_technique() {
    for lesson in Lesson::ALL {
        let (example, solution) = lesson.example().unwrap();
        assert_eq!(
            (example.technique(), Technique::of(&solution)),
            (Some(lesson.technique()), lesson.technique()),
            "{lesson:?}"
        );
        assert_eq!(solution.value().unwrap(), example.target().into());
        for seed in 0..3 {
            let hands = lesson.deal(&Live, 4, seed);
            assert!(hands.iter().all(|hand| hand.puzzle().technique() == Some(lesson.technique())));
            let different =
                std::collections::BTreeSet::from_iter(hands.iter().map(|hand| (hand.cards.sorted(), hand.target)));
            assert_eq!(different.len(), 4, "{lesson:?}");
        }
    }
}

#[test]
fn make_ten_deals_no_hand_that_is_done_already() {
    let hands = (0..10).flat_map(|seed| Lesson::MakeTen.deal(&Live, 4, seed));
    assert!(hands.flat_map(|hand| hand.cards.to_vec()).all(|card| card.get() != 10));
}

#[test]
fn the_example_is_played_for_the_child_and_records_nothing() {
    let mut learn = open(Lesson::FirstProducts);
    assert_eq!(learn.view().note.title.to_string(), "Keep the 8 for last. 8 × what is 24? Make that from A and 2.");
    for click in clicks("1+2") {
        learn.input(Input::Click(click));
    }
    assert!(learn.wait(60.0).open.unwrap().table.unwrap().moves.is_empty());
    learn.input(Input::Watch);
    assert_eq!(learn.wait(3.0).note.detail.to_string(), "1 + 2 = 3");
    let view = learn.wait(10.0);
    assert_eq!((phase(&view), &*view.note.detail.to_string()), (Some(Phase::Watched), "1 + 2 = 3, then 3 × 8 = 24"));
    assert!(learn.rounds().is_empty() && learn.stored_game().is_none());
}

#[test]
fn each_hand_comes_with_less_help() {
    let mut learn = open(Lesson::TimesTables);
    let help = [(); 4].map(|()| {
        let view = learn.input(Input::Next);
        let help = (view.note.title.to_string().contains('?'), table(&learn).hinted_move.is_some());
        win_hand(&mut learn, false);
        help
    });
    assert_eq!(help, [(true, true), (true, false), (false, false), (false, false)]);
    assert_eq!((learn.rounds().len(), learn.rounds()[0].mode, learn.cheers()), (1, Mode::Learn, 1));
    assert_eq!(learn.rounds()[0].telling_attempts().count(), 0);
}

#[test]
fn the_hints_of_every_lesson_lead_to_a_win_by_its_technique() {
    let mut learn = InMode::<View>::new(Mode::Learn);
    for lesson in Lesson::ALL {
        assert_eq!(learn.view().next.course, Course::Lesson(lesson));
        assert_eq!(finish(&mut learn, Course::Lesson(lesson), true).open.unwrap().ending.unwrap().stars, [(lesson, 1)]);
        for hand in &learn.rounds().last().unwrap().attempts {
            assert_eq!(Technique::of(&hand.answer.parse().unwrap()), lesson.technique(), "{}", hand.answer);
        }
    }
    assert_eq!(learn.view().next.course, Course::Lesson(Lesson::ALL[0]), "for its second star");
}

#[test]
fn the_third_star_comes_only_from_a_later_mixed_review_without_hints() {
    let mut learn = InMode::<View>::new(Mode::Learn);
    let stars = |view: View| [Lesson::MakeTen, Lesson::Adding].map(|lesson| view.lessons[lesson as usize].stars);
    for _ in 0..2 {
        let view = finish(&mut learn, Course::Lesson(Lesson::MakeTen), false);
        assert_eq!((view.can_review, stars(view)), (false, [2, 0]));
    }
    assert_eq!(stars(finish(&mut learn, Course::Lesson(Lesson::Adding), true)), [2, 1]);
    assert_eq!(stars(finish(&mut learn, Course::Review, true)), [2, 1]);
    assert_eq!(stars(finish(&mut learn, Course::Review, false)), [3, 1]);
    assert_eq!(stars(finish(&mut learn, Course::Lesson(Lesson::Adding), false)), [3, 2]);
    assert_eq!(stars(finish(&mut learn, Course::Lesson(Lesson::MakeTen), true)), [3, 2], "none is taken back");
    learn.leave_and_return();
    assert_eq!(stars(learn.view()), [3, 2]);
}

#[test]
fn a_review_is_next_once_three_lessons_wait_for_it() {
    let mut learn = InMode::<View>::new(Mode::Learn);
    let next = [(); 4].map(|()| {
        let course = learn.view().next.course;
        finish(&mut learn, course, false).next.course
    });
    let [second, third, fourth] = [1, 2, 3].map(|place| Course::Lesson(Lesson::ALL[place]));
    assert_eq!(next, [second, third, Course::Review, fourth]);
}

#[test]
fn lessons_that_are_left_go_on_where_they_were() {
    let mut learn = open(Lesson::Doubling);
    learn.input(Input::Next);
    win_hand(&mut learn, false);
    learn.input(Input::Next);
    for click in clicks("1+2") {
        learn.input(Input::Click(click));
    }
    let board = table(&learn).worlds;
    finish(&mut learn, Course::Lesson(Lesson::MakeTen), false);
    let waiting = UpNext { course: Course::Lesson(Lesson::Doubling), is_under_way: true };
    assert_eq!(UpNext::of(Stars::default(), learn.stored_game().as_deref()), waiting);

    learn.restart();
    learn.input(home::Input::Continue);
    assert_eq!((table(&learn).worlds, learn.view().open.unwrap().hands_won), (board, 1));

    let kept = learn.stored_game().unwrap();
    for damaged in [&kept[..kept.len() / 2], &kept.replace("\"place\":1", "\"place\":9")] {
        assert!(learn.with_stored_game(Some(damaged)).lessons.iter().all(|row| !row.is_under_way));
    }
}

#[test]
fn a_dead_end_is_said_at_once_while_there_is_help() {
    let mut learn = open(Lesson::Fractions);
    learn.input(Input::Next);
    let way = learn.view().note;
    for keys in ["1+2", "1*2"] {
        for click in clicks(keys) {
            learn.input(Input::Click(click));
        }
        if board_of(&table(&learn)).position().best_win().is_none() {
            assert_eq!((learn.view().note.tone, table(&learn).hinted_move), (Tone::Warning, None));
            return assert_eq!(learn.input(Input::Click(BoardAction::Undo)).note, way);
        }
        learn.input(Input::Click(BoardAction::Reset));
    }
    panic!("a hand that needs a fraction can't be begun in every way");
}
