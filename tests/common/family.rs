//! Two children, of whom one has played for five weeks up to Friday, 25 December 2026.
#![allow(dead_code, reason = "each test program uses a part")]

use std::time::Duration;

use math24_core::math::{HouseRules, Rank};
use math24_core::puzzle::{Deal, Dealer, Lesson, Live};
use math24_core::records::{Attempt, Course, Mode, Outcome, Picture, Profile, Record, Records, Round};
use math24_core::solver::Technique;

const NOON_MS: i64 = 1_798_200_000_000;

pub fn hand(id: &str, outcome: Outcome, seconds: u64, hints: u32) -> Attempt {
    Deal::of(&Live, id.parse().unwrap(), 0).unwrap().attempt(outcome, "", Duration::from_secs(seconds), hints)
}

pub fn practice(hand: Attempt) -> Round {
    Round::single(Mode::Practice, Rank::KING, hand)
}

/// Three hands of a minute each. The first is coached, and the others have so many hints.
pub fn lesson(lesson: Lesson, hints: u32) -> Round {
    let hands = [1, hints, hints].map(|hints| hand("3-9-2-10", Outcome::Won, 60, hints));
    Course::Lesson(lesson).round([].into_iter(), hands.into())
}

/// At noon in Greenwich.
pub fn add_round(records: &mut Records, player: &Profile, days_ago: i64, round: Round) {
    let number = records.roster().of(&player.id).unwrap().rounds;
    let (id, finished_ms) = (format!("{}-{number}", player.id.0), NOON_MS - days_ago * 86_400_000 + i64::from(number));
    records.choose(&player.id);
    records.add(Record { id, finished_ms, player: player.name.clone(), round });
}

pub fn add_player(records: &mut Records, name: &str) -> Profile {
    let id = records.add_player(name.parse().unwrap(), Picture::Fox).unwrap();
    records.roster().of(&id).unwrap().clone()
}

/// Ann gets quicker at adding, and misses every fraction. 王梓涵 has never played.
pub fn add_family(records: &mut Records) {
    let (ann, _) = (add_player(records, "Ann"), add_player(records, "王梓涵"));
    let mut dealer = Dealer::new(HouseRules::CLASSIC, 1).needing(Some(Technique::Adding));
    for days_ago in [33, 30, 26, 20, 17, 12, 9, 6, 4, 3, 0] {
        for turn in 0..4 + days_ago % 5 {
            let (time, hints) = (Duration::from_secs(20 + 2 * days_ago as u64), u32::from(turn == 3));
            let solved = dealer.deal(&Live, None).unwrap().attempt(Outcome::Won, "", time, hints);
            add_round(records, &ann, days_ago, practice(solved));
        }
        add_round(records, &ann, days_ago, practice(hand("3-3-8-8", Outcome::Lost, 200, 0)));
    }
    for (days_ago, finished) in [(12, Lesson::MakeTen), (4, Lesson::Adding), (3, Lesson::FirstProducts)] {
        add_round(records, &ann, days_ago, lesson(finished, 0));
    }
}
