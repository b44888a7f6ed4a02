use math24_core::play::Dealt;
use math24_core::play::versus::{
    Action, COMPUTER, ComputerSkill, Match, MatchError, MatchRules, Member, Phase, Response, Seat,
};
use math24_core::records::Outcome;
use math24_core::solver::Difficulty;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::deals::{deal, seconds};

pub const ANSWER: &str = "3+9+2+10";
pub const HOST: Member = Member { seat: None, host: true };

pub fn ask(game: &mut Match, from: Member, action: Action, now: f64) -> Result<Response, MatchError> {
    game.act(from, action, seconds(now))
}

/// Says whether the match moved on.
pub fn tick(game: &mut Match, now: f64) -> bool {
    let step = game.step();
    game.tick(seconds(now));
    game.step() != step
}

/// Two rounds of 30 s, of hands predicted to take 5 s. The first race begins at 3 s.
fn racing(computer: Option<ComputerSkill>) -> (Match, [Seat; 2]) {
    playing(MatchRules { computer, ..MatchRules::default() })
}

fn playing(rules: MatchRules) -> (Match, [Seat; 2]) {
    let mut game = Match::new(MatchRules { rounds: 2, seconds: 30, ..rules }, 1).unwrap();
    let seats = ["Ann", "Bo"].map(|name| game.join(name.parse().unwrap(), seconds(0.0)).unwrap());
    let Ok(Response::NeedsHands(request)) = ask(&mut game, HOST, Action::Start, 0.0) else {
        panic!("no hands are ordered")
    };
    game.take_hands(&request, Ok(Dealt::Hands(vec![deal(ANSWER, 500); 2])), seconds(0.0)).unwrap();
    assert!(!tick(&mut game, 2.9) && tick(&mut game, 3.0));
    (game, seats)
}

fn answer_to(game: &mut Match, seat: Seat, step: u32, now: f64) -> Result<bool, MatchError> {
    match ask(game, Member { seat: Some(seat), host: false }, Action::Answer { step, text: ANSWER.into() }, now) {
        Ok(Response::Verdict { verdict, .. }) => Ok(verdict.is_correct()),
        Err(error) => Err(error),
        other => panic!("{other:?} is no reply"),
    }
}

fn answer(game: &mut Match, seat: Seat, now: f64) -> Result<bool, MatchError> {
    answer_to(game, seat, game.step(), now)
}

#[test]
fn an_answer_after_the_deadline_or_for_an_earlier_round_is_too_late() {
    let (mut game, [ann, _]) = racing(None);
    let first_race = game.view_for(HOST, seconds(3.0)).step;
    assert_eq!(answer(&mut game, ann, 33.0), Err(MatchError::TooLate));
    tick(&mut game, 39.0);
    assert_eq!(game.phase(), Phase::Race);
    assert_eq!(answer_to(&mut game, ann, first_race, 40.0), Err(MatchError::TooLate));
    assert_eq!(answer(&mut game, ann, 40.0), Ok(true));
}

#[test]
fn equal_scores_share_the_win_and_a_latecomer_answers_only_for_their_rounds() {
    let (mut game, [ann, bo]) = racing(None);
    answer(&mut game, ann, 5.0).unwrap();
    assert_eq!(game.view_for(HOST, seconds(5.0)).round_of(bo).unwrap().outcome, Outcome::Abandoned);
    let late = game.join("Cy".parse().unwrap(), seconds(5.0)).unwrap();
    tick(&mut game, 11.0);
    answer(&mut game, late, 12.0).unwrap();

    let view = game.view_for(HOST, seconds(12.0));
    assert_eq!(
        Vec::from_iter(view.players.iter().map(|player| (player.seat, player.place))),
        [(ann, 1), (late, 1), (bo, 3)]
    );
    let result = |seat| view.round_of(seat).map(|round| (round.outcome, round.attempts.len())).unwrap();
    assert_eq!([ann, late, bo].map(result), [(Outcome::Won, 2), (Outcome::Won, 1), (Outcome::Lost, 2)]);
}

#[test]
fn the_computer_takes_a_round_unless_a_player_is_quicker() {
    let (mut game, [ann, _]) = racing(Some(ComputerSkill::Sharp));
    assert_eq!(game.view_for(HOST, seconds(3.0)).left, seconds(30.0), "the clock doesn't give its time away");
    assert_eq!(answer(&mut game.clone(), ann, 6.0), Ok(true));
    assert_eq!(answer(&mut game, ann, 11.0), Err(MatchError::TooLate));
    assert_eq!(game.played()[0].winner.as_ref().unwrap().seat, COMPUTER);
}

#[test]
fn the_computers_median_time_follows_the_prediction() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (skill, hundredths, expected) in
        [(ComputerSkill::Sharp, 500, 5.0), (ComputerSkill::Sharp, 2000, 20.0), (ComputerSkill::Gentle, 500, 30.0)]
    {
        let mut times = Vec::from_iter((0..999).map(|_| skill.time(Difficulty::from_hundredths(hundredths), &mut rng)));
        times.sort();
        assert!((times[499].as_secs_f64() / expected - 1.0).abs() < 0.05, "{:?}", times[499]);
    }
}

#[test]
fn a_winner_who_leaves_during_the_last_reveal_stays_the_winner() {
    let (mut game, [ann, bo]) = racing(None);
    answer(&mut game, ann, 5.0).unwrap();
    tick(&mut game, 11.0);
    answer(&mut game, ann, 12.0).unwrap();
    assert_eq!(game.leave(ann), Err(MatchError::NotNow));
    let view = game.view_for(HOST, seconds(12.0));
    assert!(view.standing(ann).unwrap().leads());
    assert_eq!([ann, bo].map(|seat| view.round_of(seat).unwrap().telling_attempts().count()), [2, 0]);
}

#[test]
fn a_hand_that_is_missed_counts_where_everyone_scores() {
    let (mut game, [ann, bo]) = playing(MatchRules::for_a_class());
    answer(&mut game, ann, 5.0).unwrap();
    let step = game.step();
    ask(&mut game, HOST, Action::Next { step }, 7.5).unwrap();
    let round = game.view_for(Member { seat: Some(bo), host: false }, seconds(7.5)).round_of(bo).unwrap();
    assert_eq!(Vec::from_iter(round.telling_attempts().map(|hand| hand.outcome)), [Outcome::Lost]);
}

#[test]
fn showing_the_answer_gives_the_computer_no_round() {
    let (mut game, [_, bo]) = racing(Some(ComputerSkill::Sharp));
    game.leave(bo).unwrap();
    let step = game.step();
    ask(&mut game, HOST, Action::Next { step }, 3.2).unwrap();
    assert_eq!(game.played()[0].winner, None);
    assert!(game.standings().iter().all(|player| player.score == 0));
}
