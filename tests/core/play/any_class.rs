//! A room's match under any actions: what the reports, the scores and the players' own records say must agree.

use std::collections::BTreeMap;

use math24_core::play::versus::{Action, ComputerSkill, Match, MatchRules, Member, Phase, Scoring, Seat};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::versus::{ANSWER, HOST, ask, tick};
use crate::deals::{deal, seconds};

fn any_rules(rng: &mut ChaCha8Rng) -> MatchRules {
    MatchRules {
        seconds: 20,
        scoring: *[Scoring::First, Scoring::Speed, Scoring::Accuracy].choose(rng).unwrap(),
        self_paced: rng.random(),
        wait: rng.random(),
        computer: rng.random_bool(0.3).then_some(ComputerSkill::Sharp),
        ..MatchRules::default()
    }
}

fn act_at_random(game: &mut Match, rng: &mut ChaCha8Rng, now: f64) {
    let seat = game.standings().choose(rng).filter(|player| !player.computer).map_or(Seat(99), |player| player.seat);
    let pupil = Member { seat: Some(seat), host: false };
    let step = game.view_for(pupil, seconds(now)).step.wrapping_sub(rng.random_bool(0.1).into());
    let (from, action) = match rng.random_range(0..60) {
        0..5 => {
            _ = game.join(format!("P{}", rng.random_range(0..6)).parse().unwrap(), seconds(now));
            return;
        }
        5 => {
            _ = game.leave(seat);
            return;
        }
        6..9 => return game.set_present(seat, rng.random_bool(0.7), seconds(now)),
        9..14 => {
            _ = tick(game, now);
            return;
        }
        14 => (HOST, Action::Remove { seat }),
        15 => (HOST, Action::Finish),
        16 => (HOST, Action::Pause),
        17..22 => (HOST, Action::Resume),
        22..25 => (HOST, Action::Configure { rules: any_rules(rng) }),
        25..30 => (HOST, Action::Start),
        30..34 => (HOST, Action::Next { step: game.step() }),
        34..40 => (pupil, Action::Skip { step }),
        40..45 => (pupil, Action::Answer { step, text: "3+9".into() }),
        _ => (pupil, Action::Answer { step, text: ANSWER.into() }),
    };
    _ = ask(game, from, action, now);
}

#[test]
fn a_class_under_any_actions() {
    let mut scored = 0;
    for seed in 0..40 {
        let (mut rng, mut now) = (ChaCha8Rng::seed_from_u64(seed), 0.0);
        let (mut game, mut saved) = (Match::new(MatchRules::default(), seed).unwrap(), BTreeMap::new());
        game.configure_with(any_rules(&mut rng), vec![deal(ANSWER, 500); 3]).unwrap();
        for _ in 0..400 {
            now += rng.random_range(0.0..1.0);
            let (started, step) = (game.matches_started(), game.step());
            act_at_random(&mut game, &mut rng, now);
            saved.retain(|_, _| started == game.matches_started());
            saved.extend(game.take_reports().into_iter().map(|round| (round.number, round)));
            assert!(game.step() >= step && game.deadline(seconds(now)).is_none_or(|end| end >= seconds(now)));
            assert!(saved.len() >= game.played().len(), "seed {seed}: a round is not reported");
            if !matches!(game.phase(), Phase::Reveal | Phase::Podium) {
                continue;
            }
            for player in game.standings().iter().filter(|player| !player.computer) {
                let rows = saved.values().flat_map(|round| &round.rows).filter(|row| row.seat == player.seat.0);
                let own = game.view_for(Member { seat: Some(player.seat), host: false }, seconds(now));
                assert_eq!(rows.map(|row| row.points).sum::<u32>(), player.score, "seed {seed}");
                assert_eq!(own.round_of(player.seat).map_or(0, |round| round.solved()), player.solved, "seed {seed}");
                scored += player.solved;
            }
        }
    }
    assert!(scored > 1000, "{scored}");
}
