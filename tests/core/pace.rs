//! The pace and "My level", with simulated players. `-- --nocapture` prints the figures.

use std::collections::HashSet;
use std::f64::consts::TAU;
use std::sync::LazyLock;

use math24::{Library, Target};
use math24_core::math::{HouseRules, Rank};
use math24_core::puzzle::{Dealer, Preset, rated_cards};
use math24_core::records::{CLASSIC_HANDS, Ending, Pace, Skill, Trial};
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;

const NOISE: f64 = 0.6;
const PACES: [f64; 6] = [0.7, 1.0, 2.0, 4.0, 7.0, 12.0];
const PLAYERS: u32 = 200;
const NO_CLOCK: f64 = f64::INFINITY;

static LIBRARY: LazyLock<(TempDir, Library)> = LazyLock::new(|| {
    let folder = crate::folder::with_database();
    let library = Library::in_folder(folder.path());
    (folder, library)
});

static PREDICTED: LazyLock<Vec<f64>> = LazyLock::new(|| {
    Vec::from_iter(rated_cards(&LIBRARY.1, Target::CLASSIC, Rank::KING).iter().map(|(_, rated)| rated.seconds()))
});

/// A hand played by someone of this pace, who is away from it for so long, and must stop at the limit.
fn play(rng: &mut ChaCha8Rng, predicted: f64, pace: f64, away: f64, limit: f64) -> Trial {
    let normal = (-2.0 * (1.0 - rng.random::<f64>()).ln()).sqrt() * (TAU * rng.random::<f64>()).cos();
    let seconds = predicted * pace * (NOISE * normal).exp() + away;
    Trial {
        predicted,
        seconds: seconds.min(limit),
        ending: if seconds < limit { Ending::Solved } else { Ending::Missed },
    }
}

/// The mean error of ln(pace) after the last of these hands, each given by the player's true pace at the time.
fn mean_error(paces: &[f64], limit: f64, share_away: f64) -> f64 {
    let mut rng = ChaCha8Rng::seed_from_u64(24);
    let error = |_| {
        let estimate = paces.iter().fold(Pace::default(), |estimate, &pace| {
            let away = if rng.random_bool(share_away) { rng.random_range(120.0..1800.0) } else { 0.0 };
            let predicted = *PREDICTED.choose(&mut rng).unwrap();
            estimate.after(play(&mut rng, predicted, pace, away, limit))
        });
        (estimate.multiple().unwrap() / paces[paces.len() - 1]).ln().abs()
    };
    (0..PLAYERS).map(error).sum::<f64>() / f64::from(PLAYERS)
}

#[test]
fn sixty_hands_find_the_pace_with_any_clock_and_with_walks_away() {
    assert_eq!(PREDICTED.len(), CLASSIC_HANDS as usize);
    for (limit, share_away) in [NO_CLOCK, 60.0, 30.0].into_iter().flat_map(|limit| [(limit, 0.0), (limit, 0.1)]) {
        let errors = PACES.map(|pace| mean_error(&[pace; 60], limit, share_away));
        println!("limit {limit}, away {share_away}: {errors:.2?}");
        assert!(errors.iter().all(|&error| error <= 0.2), "limit {limit}, away {share_away}: {errors:.2?}");
    }
}

#[test]
fn the_estimate_follows_a_player_who_improves() {
    let steadily = Vec::from_iter((0..=200).map(|hand| 7.0 * (2.0f64 / 7.0).powf(f64::from(hand) / 200.0)));
    let at_once = [[7.0; 60], [3.5; 60]].concat();
    for limit in [NO_CLOCK, 30.0] {
        let errors = [&steadily, &at_once].map(|paces| mean_error(paces, limit, 0.0));
        println!("limit {limit}, improving steadily and at once: {errors:.2?}");
        assert!(errors.iter().all(|&error| error <= 0.2), "limit {limit}: {errors:.2?}");
    }
}

fn steady(pace: f64) -> Pace {
    (0..300).fold(Pace::default(), |estimate, _| {
        estimate.after(Trial { predicted: 4.0, seconds: 4.0 * pace, ending: Ending::Solved })
    })
}

#[test]
fn the_rating_rises_by_300_as_the_time_halves() {
    assert_eq!([8.0, 4.0, 2.0, 1.0].map(|pace| steady(pace).rating()), [1000, 1300, 1600, 1900].map(Some));
    assert_eq!((Pace::default().rating(), Pace::default().multiple()), (None, None));
}

#[test]
fn a_hand_that_was_not_solved_never_raises_the_rating_and_no_hand_wrecks_it() {
    let before = steady(2.0);
    for seconds in [0.0, 0.001, 3.0, 30.0, 3600.0, 4e6] {
        let after = |ending| before.after(Trial { predicted: 8.0, seconds, ending }).rating().unwrap();
        let (solved, missed) = (after(Ending::Solved), after(Ending::Missed));
        assert!(missed <= 1600 && missed.min(solved) >= 1570 && solved < 1670, "{seconds}");
    }
    let after_lunch = before.after(Trial { predicted: 8.0, seconds: 3600.0, ending: Ending::Solved });
    assert_eq!(after_lunch.rating(), before.rating());
}

/// From a blink to an hour, and often just a clock's time.
fn any_seconds() -> impl Strategy<Value = f64> {
    prop_oneof![4 => (-3.0..8.2f64).prop_map(f64::exp), 1 => prop::sample::select(&[0.0, 30.0, 60.0, 180.0])]
}

fn any_trial() -> impl Strategy<Value = Trial> {
    let ending = prop::sample::select(&[Ending::Solved, Ending::Solved, Ending::Helped, Ending::Missed]);
    (1.0..120.0, any_seconds(), ending).prop_map(|(predicted, seconds, ending)| Trial { predicted, seconds, ending })
}

proptest! {
    #![proptest_config(crate::seeded::config(3000))]

    #[test]
    fn solving_never_does_worse_than_a_hint_nor_a_hint_worse_than_giving_up(
        earlier in prop::collection::vec(any_trial(), 0..30),
        predicted in 1.0..120.0,
        times in [any_seconds(), any_seconds(), any_seconds()],
    ) {
        let before = earlier.into_iter().fold(Pace::default(), Pace::after);
        let after = |ending, seconds| before.after(Trial { predicted, seconds, ending }).multiple().unwrap();
        let paces = [after(Ending::Solved, times[0]), after(Ending::Helped, times[1]), after(Ending::Missed, times[2])];
        prop_assert!(paces.is_sorted(), "{paces:?}");
    }
}

#[test]
fn a_beginner_gains_by_solving_a_hard_hand_in_a_minute_and_loses_by_giving_it_up() {
    let after = |ending, seconds| Pace::default().after(Trial { predicted: 20.0, seconds, ending }).rating().unwrap();
    assert!(after(Ending::Solved, 60.0) > 1100 && after(Ending::Missed, 0.5) < 970);
}

#[test]
fn thirty_instant_give_ups_lower_a_new_players_rating_however_hard_the_hands() {
    for predicted in [4.0, 10.0, 40.0, 95.0, 1000.0] {
        let given_up = [Trial { predicted, seconds: 0.5, ending: Ending::Missed }; 30];
        let rating = given_up.into_iter().fold(Pace::default(), Pace::after).rating().unwrap();
        println!("thirty give-ups of hands predicted at {predicted} s: {rating}");
        assert!(rating <= 850, "{predicted}: {rating}");
    }
}

/// A newcomer's hands at "My level". Gives their predicted times, and the last offer.
fn career(house: HouseRules, pace: f64, seconds: u32, hands: usize, seed: u64) -> (Vec<f64>, Option<Preset>) {
    let (mut rng, mut dealer) = (ChaCha8Rng::seed_from_u64(seed), Dealer::new(house, seed));
    let (mut trials, mut met, mut predicted, mut offer) = (Vec::new(), HashSet::new(), Vec::new(), None);
    for _ in 0..hands {
        let suited = dealer.deal_suited(&LIBRARY.1, &Skill::of(&trials), seconds).unwrap();
        let trial = play(&mut rng, suited.deal.difficulty.unwrap().seconds(), pace, 0.0, seconds.into());
        trials.extend(
            met.insert((suited.deal.cards.sorted(), suited.deal.target)).then(|| (suited.deal.puzzle(), trial)),
        );
        predicted.push(trial.predicted);
        offer = suited.gentler;
    }
    (predicted, offer)
}

#[test]
fn about_three_hands_in_four_are_solved_at_my_level() {
    let (classic, school, tables) = (HouseRules::CLASSIC, Preset::School.house(), Preset::TimesTables.house());
    let practice = [(classic, 1.0), (classic, 2.0), (classic, 4.0), (classic, 7.0), (school, 4.0), (tables, 7.0)];
    let timed = [(classic, 1.0, 30), (classic, 3.0, 30), (classic, 12.0, 120), (Preset::FiveCards.house(), 3.0, 60)];
    for (house, pace, seconds) in practice.map(|(house, pace)| (house, pace, 60)).into_iter().chain(timed) {
        let dealt = Vec::from_iter((0..2).flat_map(|seed| career(house, pace, seconds, 50, seed).0.split_off(20)));
        // Each is played many times, so that luck has little part in the share.
        let mut rng = ChaCha8Rng::seed_from_u64(24);
        let tries = dealt.iter().cycle().take(6000).map(|&hand| play(&mut rng, hand, pace, 0.0, seconds.into()));
        let share = tries.filter(|trial| trial.ending == Ending::Solved).count() as f64 / 6000.0;
        println!("{house}, pace {pace}, {seconds} s: {share:.2}");
        assert!((0.67..=0.83).contains(&share), "{house}, pace {pace}, {seconds} s: {share:.2}");
    }
}

#[test]
fn gentler_rules_are_offered_only_when_even_the_easiest_hands_are_too_hard() {
    let offer = |preset: Preset, pace, seconds, hands| career(preset.house(), pace, seconds, hands, 1).1;
    assert_eq!(offer(Preset::Classic, 20.0, 60, 15), Some(Preset::TimesTables));
    assert_eq!(offer(Preset::Classic, 7.0, 30, 15), Some(Preset::TimesTables));
    assert_eq!(offer(Preset::TimesTables, 30.0, 60, 15), Some(Preset::FirstSums));
    assert_eq!(offer(Preset::Classic, 4.0, 60, 15), None);
    assert_eq!(offer(Preset::Classic, 20.0, 30, 3), None, "three hands are too few to say");
    assert_eq!(offer(Preset::FirstSums, 30.0, 30, 15), None, "nothing is gentler");
}

#[test]
fn hands_that_were_never_met_come_first_and_keep_coming() {
    let (house, slow) = (HouseRules::up_to(Rank::TEN), Trial { predicted: 6.0, seconds: 48.0, ending: Ending::Solved });
    let (mut trials, mut is_new) = (Vec::new(), Vec::new());
    for seed in 0..300 {
        // A dealer for each hand, as if the game were started anew.
        let deal = Dealer::new(house, seed).deal_suited(&LIBRARY.1, &Skill::of(&trials), 60).unwrap().deal;
        let puzzle = math24_core::puzzle::Puzzle::classic(deal.cards.sorted(), deal.target);
        is_new.push(trials.iter().all(|&(met, _)| met != puzzle));
        trials.extend(is_new[is_new.len() - 1].then_some((puzzle, slow)));
    }
    let late = is_new[240..].iter().filter(|&&is_new| is_new).count();
    assert!(is_new[..40].iter().all(|&is_new| is_new) && (5..40).contains(&late), "{late} of 60");
}
