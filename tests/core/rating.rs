//! What the records say of a player: their pace, the puzzles that are due, and the hands solved.

use std::time::Duration;

use chrono::NaiveDate;
use math24::store::player_db::PlayerDb;
use math24_core::math::{HouseRules, Rank};
use math24_core::puzzle::Preset;
use math24_core::records::{
    Attempt, Ending, Mastery, Mode, Name, Outcome, Ranking, Ratings, Record, Round, SolveRate, Trial,
};
use math24_core::solver::{Level, Technique};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tempfile::{TempDir, tempdir};

use crate::player_db::{Playing, new_record};

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

fn attempt(id: &str, outcome: Outcome, seconds: u64, hints: u32) -> Attempt {
    Attempt {
        puzzle: id.parse().unwrap(),
        outcome,
        level: Some(Level::Easy),
        answer: String::new(),
        solution: String::new(),
        time: Duration::from_secs(seconds),
        predicted_seconds: Some(6.0),
        hints,
        looked_up: false,
    }
}

fn record(finished_ms: i64, mode: Mode, attempt: Attempt) -> Record {
    Record { finished_ms, ..new_record(Name::default(), Round::single(mode, Rank::KING, attempt)) }
}

fn played(records: impl IntoIterator<Item = Record>) -> (TempDir, PlayerDb) {
    let folder = tempdir().unwrap();
    let player = PlayerDb::new(folder.path().join("player.db"));
    for record in records {
        player.keep(record).unwrap();
    }
    (folder, player)
}

/// A millisecond apart.
fn in_turn<const N: usize>(hands: [(Mode, Attempt); N]) -> (TempDir, PlayerDb) {
    played(hands.into_iter().zip(0..).map(|((mode, attempt), ms)| record(ms, mode, attempt)))
}

fn due(player: &PlayerDb, now_ms: i64) -> Vec<String> {
    player.loaded().account().due(now_ms).iter().map(|missed| missed.puzzle.to_string()).collect()
}

#[test]
fn only_the_first_attempt_at_an_ordinary_hand_is_rated() {
    let (_folder, player) = in_turn([
        (Mode::Timed, attempt("3-9-2-10", Outcome::Lost, 30, 0)),
        (Mode::Practice, attempt("10-2-9-3", Outcome::Won, 2, 0)),
        (Mode::Practice, attempt("1-2-3-4", Outcome::Won, 20, 1)),
        (Mode::Parallel, attempt("p:7-10-7-5:8-12-4-5", Outcome::Won, 9, 0)),
        (Mode::Rush, Attempt { predicted_seconds: None, ..attempt("1-1-1-1", Outcome::Won, 3, 0) }),
        (Mode::Daily, attempt("4-6-1-1", Outcome::Won, 5, 0)),
    ]);
    let trials =
        Vec::from_iter(player.loaded().account().trials().iter().map(|(_, trial)| (trial.seconds, trial.ending)));
    assert_eq!(trials, [(30.0, Ending::Missed), (20.0, Ending::Helped), (5.0, Ending::Solved)]);
}

fn endings(records: impl IntoIterator<Item = Record>) -> Vec<Ending> {
    played(records).1.loaded().account().trials().iter().map(|(_, trial)| trial.ending).collect()
}

#[test]
fn a_hand_counts_again_once_it_has_not_been_met_for_sixty_days() {
    let on = |day, outcome| record(day * DAY, Mode::Practice, attempt("1-2-3-4", outcome, 9, 0));
    let met = [on(0, Outcome::Lost), on(59, Outcome::Lost), on(118, Outcome::Lost), on(178, Outcome::Won)];
    assert_eq!(endings(met), [Ending::Missed, Ending::Solved]);
}

#[test]
fn one_hand_left_at_once_is_forgiven_and_a_row_of_them_is_not() {
    let left_after = |seconds: &[u64]| {
        let left = |(&seconds, card)| attempt(&format!("1-2-3-{card}"), Outcome::Abandoned, seconds, 0);
        endings(seconds.iter().zip(4..).map(left).zip(0..).map(|(hand, ms)| record(ms, Mode::Practice, hand))).len()
    };
    assert_eq!([&[1][..], &[1, 1, 1], &[6], &[1, 6, 1]].map(left_after), [0, 2, 1, 1]);
}

#[test]
fn the_hand_on_which_a_rush_runs_out_is_not_given_up() {
    let rush = |outcome| {
        let hands = vec![attempt("1-2-3-4", Outcome::Won, 9, 0), attempt("3-3-8-8", Outcome::Abandoned, 9, 0)];
        endings([new_record(Name::default(), Round::new(Mode::Rush, outcome, Rank::KING, hands))]).len()
    };
    assert_eq!([Outcome::Won, Outcome::Abandoned].map(rush), [1, 2]);
}

#[test]
fn only_losing_a_race_says_nothing() {
    let counted = |everyone_scores, missed_after_ms, answer: &str| {
        let missed = |id| Attempt {
            time: Duration::from_millis(missed_after_ms),
            answer: answer.into(),
            ..attempt(id, Outcome::Lost, 0, 0)
        };
        let hands = vec![attempt("1-2-3-4", Outcome::Won, 9, 0), missed("3-3-8-8"), missed("1-5-5-5")];
        let round = Round { everyone_scores, ..Round::new(Mode::Versus, Outcome::Lost, Rank::KING, hands) };
        let career = played([new_record(Name::default(), round)]).1.loaded().account().career();
        (career.solved, career.played, career.ratings.pace().hands())
    };
    assert_eq!(counted(false, 12_345, ""), (1, 1, 1), "someone else was quicker");
    assert_eq!(counted(true, 12_345, ""), (1, 3, 3));
    assert_eq!(counted(false, 60_000, ""), (1, 3, 3), "the time ran out");
    assert_eq!(counted(false, 12_345, "3+3+8+8"), (1, 3, 3), "a race keeps no wrong answer");
}

#[test]
fn a_rise_is_cheered_only_if_half_of_the_hands_were_solved() {
    let gain = |solved| {
        let (predicted, missed, won) = (40.0, (30.0, Ending::Missed), (20.0, Ending::Solved));
        let hands = (0..40).map(|place| if place < 40 - solved { missed } else { won });
        let ratings = Ratings::of(hands.map(|(seconds, ending)| Trial { predicted, seconds, ending }));
        assert!(ratings.chart(2)[1].rating > ratings.chart(2)[0].rating);
        ratings.gain_lately().is_some()
    };
    assert_eq!([2, 9, 10].map(gain), [false, false, true]);
}

#[test]
fn runs_with_help_rank_below_those_without() {
    let run = |seconds, hints, looked_up| {
        record(0, Mode::SpeedRun, Attempt { looked_up, ..attempt("1-2-3-4", Outcome::Won, seconds, hints) })
    };
    let (_folder, player) = played([run(5, 1, false), run(4, 0, true), run(90, 0, false)]);
    let best = player.loaded().best(&Ranking::usual(Mode::SpeedRun, Rank::KING), 9);
    assert_eq!(Vec::from_iter(best.iter().map(|run| (run.time.as_secs(), run.hints))), [(90, 0), (4, 1), (5, 1)]);
}

#[test]
fn what_counts_as_a_miss() {
    let (_folder, player) = in_turn([
        (Mode::Timed, attempt("5-1-5-5", Outcome::Lost, 30, 0)),
        (Mode::Rewind, attempt("r:7-12-8-10:t95:p2:x1", Outcome::Lost, 9, 0)),
        (Mode::SpeedRun, attempt("1-3-4-6", Outcome::Won, 50, 2)),
        (Mode::SpeedRun, attempt("1-2-3-4", Outcome::Won, 20, 1)),
        (Mode::SpeedRun, attempt("4-4-7-7", Outcome::Abandoned, 45, 0)),
        (Mode::Timed, attempt("2-4-6-8", Outcome::Abandoned, 2, 0)),
        (Mode::Learn, attempt("4-6-1-1", Outcome::Lost, 40, 0)),
        (Mode::Versus, attempt("2-7-7-10", Outcome::Lost, 4, 0)),
        (Mode::Rush, attempt("1-1-1-1", Outcome::Lost, 9, 0)),
    ]);
    assert_eq!(due(&player, DAY), ["5-1-5-5", "r:7-12-8-10:t95:p2:x1", "1-3-4-6", "4-4-7-7"]);
}

#[test]
fn a_missed_hand_returns_after_growing_intervals_until_it_is_learnt() {
    let ((_folder, player), mut now) = (played([]), 0);
    let mut hours_until_due_after = |outcome, hints| {
        player.keep(record(now, Mode::Practice, attempt("3-3-8-8", outcome, 9, hints))).unwrap();
        assert!(due(&player, now + 9 * MINUTE).is_empty());
        let hours = (1..400).find(|hours| !due(&player, now + hours * 60 * MINUTE).is_empty())?;
        now += (hours + 4) * 60 * MINUTE;
        Some(hours)
    };
    let (lost, won, helped) = ((Outcome::Lost, 0), (Outcome::Won, 0), (Outcome::Won, 1));
    let waits =
        [lost, won, helped, won, lost, won, won, won, won].map(|(end, hints)| hours_until_due_after(end, hints));
    assert_eq!(waits[..8], [1, 20, 20, 68, 1, 20, 68, 164].map(Some));
    assert_eq!(waits[8], None);
}

#[test]
fn winning_over_and_over_on_one_day_is_one_step() {
    let ends = [Outcome::Lost, Outcome::Won, Outcome::Won, Outcome::Won, Outcome::Won];
    let (_folder, player) = in_turn(ends.map(|outcome| (Mode::Practice, attempt("3-3-8-8", outcome, 9, 0))));
    assert_eq!(due(&player, DAY), ["3-3-8-8"]);
}

/// A round of Practice on this day of January 1970, so many hours into that month in UTC.
fn on_day(day: u32, hour: i64, attempt: Attempt) -> Record {
    let mut record = record(hour * 60 * MINUTE, Mode::Practice, attempt);
    record.round.local_date = NaiveDate::from_ymd_opt(1970, 1, day);
    record
}

#[test]
fn the_days_of_review_are_the_players_own() {
    let is_due_next_day = |wins: [(u32, i64); 2]| {
        let wins = wins.map(|(day, hour)| on_day(day, hour, attempt("3-3-8-8", Outcome::Won, 9, 0)));
        let (_folder, player) = played([on_day(1, 0, attempt("3-3-8-8", Outcome::Lost, 9, 0))].into_iter().chain(wins));
        !due(&player, 2 * DAY).is_empty()
    };
    assert!(is_due_next_day([(2, 23), (2, 25)]), "7 and 9 in the morning in Beijing are one day");
    assert!(!is_due_next_day([(1, 12), (2, 23)]), "an evening and the next morning are two");
}

#[test]
fn the_rating_is_given_for_the_end_of_each_day() {
    let won = |id| attempt(id, Outcome::Won, 9, 0);
    let undated = record(4 * DAY, Mode::Timed, won("1-5-5-5"));
    let (_folder, player) = played([on_day(2, 23, won("1-2-3-4")), on_day(2, 25, won("3-3-8-8")), undated]);
    let account = player.loaded().account().clone();
    let (chart, day) = (account.career().ratings.chart(3), |day| NaiveDate::from_ymd_opt(1970, 1, day).unwrap());
    assert_eq!(account.rating_by_day(), [(day(2), chart[1].rating), (day(5), chart[2].rating)]);
}

#[test]
fn the_hands_due_are_those_that_fit_the_rules_and_the_level() {
    let lost = |id| attempt(id, Outcome::Lost, 30, 0);
    let (_folder, player) = in_turn([
        (Mode::Timed, lost("1-2-3-4")),
        (Mode::Timed, lost("13-12-1-1")),
        (Mode::Timed, Attempt { level: Some(Level::Expert), predicted_seconds: Some(95.0), ..lost("3-3-8-8") }),
    ]);
    let count = |house, now_ms| {
        player.edit(|records| records.set_house(house));
        player.loaded().hands_due(now_ms)
    };
    let houses = [HouseRules::CLASSIC, HouseRules::up_to(Rank::TEN), Preset::FirstSums.house()];
    assert_eq!(houses.map(|house| count(house, DAY)), [2, 1, 0]);
    player.edit(|records| records.remember("practice-level", "expert"));
    assert_eq!([DAY, MINUTE].map(|now_ms| count(HouseRules::CLASSIC, now_ms)), [3, 0]);
}

#[test]
fn each_of_the_classic_hands_is_counted_once_it_is_solved() {
    let won = |id| (Mode::Practice, attempt(id, Outcome::Won, 9, 0));
    let (_folder, player) = in_turn([
        won("1-2-3-4"),
        won("4-3-2-1:whole"),
        won("8-2-9-3:whole"),
        won("1-2-3-4:t10"),
        won("8-3-1:no-div"),
        won("13-12-2-2:faces10"),
        (Mode::Timed, attempt("3-3-8-8", Outcome::Lost, 30, 0)),
        (Mode::SpeedRun, attempt("1-3-4-6", Outcome::Won, 50, 2)),
        (Mode::Rush, attempt("1-1-1-1", Outcome::Won, 3, 0)),
    ]);
    assert_eq!(player.loaded().account().hands_solved(), 2);
}

#[test]
fn a_weak_spot_takes_five_hands_that_go_worse_than_the_others() {
    let hands = |id, outcome, count| vec![attempt(id, outcome, 9, 0); count];
    let weak_spot = |groups: &[Vec<Attempt>]| {
        Mastery::of(&Vec::from_iter(
            groups.concat().iter().map(|it| (it.puzzle, it.outcome == Outcome::Won && it.hints == 0)),
        ))
        .weak_spot()
    };
    let (sums, fractions) = (|end, count| hands("3-9-2-10", end, count), |end, count| hands("3-3-8-8", end, count));
    let (won, lost) = (Outcome::Won, Outcome::Lost);
    assert_eq!(weak_spot(&[sums(won, 5), fractions(lost, 5)]), Some(Technique::Fractions));
    assert_eq!(weak_spot(&[fractions(lost, 9)]), None, "alone");
    assert_eq!(weak_spot(&[sums(won, 9), fractions(lost, 4)]), None, "too few");
    assert_eq!(weak_spot(&[sums(lost, 9), fractions(lost, 9)]), None, "no worse");
    assert_eq!(weak_spot(&[sums(won, 9), fractions(lost, 30), fractions(won, 7)]), None, "practised since");
}

#[test]
fn a_few_hands_do_not_fill_a_techniques_bar() {
    let strength = |(solved, played)| SolveRate { played, solved }.strength();
    assert_eq!([(0, 0), (1, 1), (5, 5), (5, 10)].map(strength), [0.0, 0.2, 1.0, 0.5]);
}

fn any_record() -> impl Strategy<Value = Record> {
    let puzzle = select(&["3-9-2-10", "10-2-9-3", "1-5-5-5", "1-2-3-4", "4-6-1-1", "p:7-10-7-5:8-12-4-5"]);
    let outcome = select(&[Outcome::Won, Outcome::Won, Outcome::Lost, Outcome::Abandoned]);
    (puzzle, outcome, 1..90u64, 0..8i64, 0..5i64).prop_map(|(id, outcome, seconds, time, season)| {
        record(time * DAY / 2 + season * 58 * DAY, Mode::Practice, attempt(id, outcome, seconds, 0))
    })
}

proptest! {
    #![proptest_config(crate::seeded::config(20))]

    #[test]
    fn the_order_in_which_results_arrive_makes_no_difference(
        (records, shuffled) in vec(any_record(), 1..20).prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle())),
    ) {
        let [one, other] = [records, shuffled].map(played).map(|(_folder, player)| {
            player.loaded().account().clone()
        });
        prop_assert_eq!(one, other);
    }
}
