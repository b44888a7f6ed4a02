//! Which lessons a player is led through, and what the first of them deal.

use std::collections::BTreeSet;

use math24_core::math::{Op, Ops};
use math24_core::play::learn::View;
use math24_core::puzzle::{Lesson, Live, Preset};
use math24_core::records::{Course, Mode};
use math24_core::solver::difficulty::{crosses_ten_down, crosses_ten_up};

use super::InMode;
use super::learn::finish;

fn playing(preset: Preset) -> InMode<View> {
    let mut learn = InMode::<View>::new(Mode::Learn);
    learn.change_records(|records| records.set_house(preset.house()));
    learn.leave_and_return();
    learn
}

/// Takes whatever comes next, with no hint, until every star on the way is won.
fn walk(learn: &mut InMode<View>) -> Vec<Course> {
    let mut walked = Vec::new();
    while learn.view().stars < learn.view().possible_stars {
        let course = *walked.push_mut(learn.view().next.course);
        assert!(walked.len() < 60, "{walked:?}");
        finish(learn, course, false);
    }
    walked
}

fn lessons(walked: &[Course]) -> Vec<Lesson> {
    walked.iter().filter_map(|&course| if let Course::Lesson(lesson) = course { Some(lesson) } else { None }).collect()
}

#[test]
fn first_sums_has_weeks_of_path_and_then_offers_multiplying_without_leading_to_it() {
    let mut learn = playing(Preset::FirstSums);
    assert_eq!(learn.view().offer, None);
    let walked = walk(&mut learn);
    assert_eq!(lessons(&walked), Lesson::ALL[..20]);
    assert!(walked.len() >= 26, "reviews come between");
    assert!(learn.rounds().iter().flat_map(|it| &it.attempts).all(|hand| hand.puzzle.rules().ops == Ops::AddSub));
    assert_eq!((learn.view().next.course, learn.view().offer), (Course::Review, Some(Lesson::FirstProducts)));
    let view = finish(&mut learn, Course::Lesson(Lesson::FirstProducts), true);
    assert_eq!((view.next.course, view.offer), (Course::Review, Some(Lesson::TimesTables)));
}

#[test]
fn a_player_who_can_multiply_is_led_through_no_first_sums() {
    assert_eq!(playing(Preset::Classic).view().next.course, Course::Lesson(Lesson::MakeTen));
    let walked = lessons(&walk(&mut playing(Preset::TimesTables)));
    assert!(walked.len() == 10 && !walked.iter().any(|lesson| lesson.is_first_sums()), "{walked:?}");
}

#[test]
fn a_newcomer_starts_at_the_start_but_whoever_has_later_stars_is_not_sent_back() {
    let mut newcomer = InMode::<View>::new(Mode::Learn);
    assert_eq!(newcomer.view().next.course, Course::Lesson(Lesson::LittleSums));
    let view = finish(&mut newcomer, Course::Lesson(Lesson::LittleSums), false);
    assert_eq!(view.next.course, Course::Lesson(Lesson::CountOn));

    let mut old = InMode::<View>::new(Mode::Learn);
    assert_eq!(finish(&mut old, Course::Lesson(Lesson::MakeTen), false).next.course, Course::Lesson(Lesson::Adding));

    let mut child = playing(Preset::FirstSums);
    finish(&mut child, Course::Lesson(Lesson::MakeTen), false);
    assert_eq!(lessons(&walk(&mut child)), Lesson::ALL[Lesson::BackOverTen as usize..Lesson::FirstProducts as usize]);
}

#[test]
fn the_codes_that_stars_were_first_stored_under_keep_their_lessons() {
    let first = Lesson::ALL.into_iter().filter(|lesson| !lesson.is_first_sums());
    assert_eq!(
        Vec::from_iter(first.map(Lesson::code)).join(" "),
        "make-ten adding first-products times-tables doubling spare-cards add-last overshoot dividing fractions"
    );
    assert_eq!(BTreeSet::from(Lesson::ALL.map(Lesson::code)).len(), Lesson::ALL.len());
}

#[test]
fn every_hand_of_the_first_sums_shows_the_idea_of_its_lesson() {
    for lesson in Lesson::ALL.into_iter().filter(|lesson| lesson.is_first_sums()) {
        let (example, solution) = lesson.example().unwrap();
        assert_eq!(lesson.way(example), Some(solution.clone()));
        let signs = Vec::from_iter(solution.steps().unwrap().iter().map(|step| step.op));
        let hands = lesson.deal(&Live, usize::MAX, 0);
        assert!(hands.len() >= 7, "{lesson:?} has {}", hands.len());
        for hand in hands {
            let way = lesson.way(hand.puzzle()).unwrap();
            assert!(hand.check(&way.to_string()).is_correct() && hand.solutions.len() == 1, "{lesson:?} {way}");
            let steps = way.steps().unwrap();
            assert_eq!(Vec::from_iter(steps.iter().map(|step| step.op)), signs, "{lesson:?} {way}");
            let crosses = steps.iter().any(|step| {
                let [left, right] = [step.left, step.right].map(|value| value.numerator() as u32);
                if step.op == Op::Add { crosses_ten_up(left, right) } else { crosses_ten_down(left, right) }
            });
            match lesson {
                Lesson::Doubles | Lesson::OverTen | Lesson::BackOverTen => assert!(crosses, "{way}"),
                _ => assert!(!crosses || lesson >= Lesson::FourCards, "{lesson:?} {way}"),
            }
            if matches!(lesson, Lesson::TenPairs | Lesson::TakeFromTen | Lesson::TwoTens) {
                assert_eq!(steps[0].result, 10u32.into(), "{way}");
            }
        }
    }
}
