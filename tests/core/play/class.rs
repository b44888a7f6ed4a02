//! Matches in which everyone can score.

use math24_core::play::versus::{
    Action, ComputerSkill, Match, MatchError, MatchRules, MatchView, Member, Novelty, Phase, Response, Scoring, Seat,
};
use math24_core::puzzle::Live;
use math24_core::records::Outcome;

use super::versus::{HOST, ask, tick};
use crate::deals::{deal, seconds};

const HANDS: [&str; 3] = ["1*2*3*4", "3+9+2+10", "6+6+6+6"];
const OTHER_WAY: &str = "(1+2+3)*4";

struct Class(Match);

fn pupil(seat: Seat) -> Member {
    Member { seat: Some(seat), host: false }
}

fn scoring(scoring: Scoring) -> MatchRules {
    MatchRules { scoring, seconds: 60, ..MatchRules::default() }
}

impl Class {
    /// With the three hands, and the first race begun at 0 s.
    fn racing(rules: MatchRules) -> (Class, [Seat; 3]) {
        let mut class = Class(Match::new(rules, 1).unwrap());
        class.0.configure_with(rules, HANDS.map(|hand| deal(hand, 500)).into()).unwrap();
        let seats = ["Ann", "Bo", "Cy"].map(|name| class.join(name, 0.0));
        class.host(Action::Start, 0.0);
        class.next(0.0);
        (class, seats)
    }

    fn join(&mut self, name: &str, now: f64) -> Seat {
        self.0.join(name.parse().unwrap(), seconds(now)).unwrap()
    }

    fn host(&mut self, action: Action, now: f64) {
        assert!(matches!(ask(&mut self.0, HOST, action, now), Ok(Response::Done)));
    }

    fn next(&mut self, now: f64) {
        self.host(Action::Next { step: self.0.step() }, now);
    }

    fn view(&self, seat: Seat, now: f64) -> MatchView {
        self.0.view_for(pupil(seat), seconds(now))
    }

    fn answer(&mut self, seat: Seat, text: &str, now: f64) -> Result<Option<Novelty>, MatchError> {
        let step = self.view(seat, now).step;
        match ask(&mut self.0, pupil(seat), Action::Answer { step, text: text.into() }, now) {
            Ok(Response::Verdict { way, .. }) => Ok(way),
            Err(error) => Err(error),
            other => panic!("{other:?} is no reply"),
        }
    }

    fn solve(&mut self, seat: Seat, now: f64) {
        let hand = HANDS[self.view(seat, now).round() - 1];
        assert_eq!(self.answer(seat, hand, now), Ok(Some(Novelty::First)));
    }

    fn skip(&mut self, seat: Seat, now: f64) {
        let step = self.view(seat, now).step;
        assert!(matches!(ask(&mut self.0, pupil(seat), Action::Skip { step }, now), Ok(Response::Done)));
    }

    fn scores<const N: usize>(&self, seats: [Seat; N]) -> [u32; N] {
        seats.map(|seat| self.0.player(seat).unwrap().score)
    }
}

#[test]
fn every_right_answer_scores_and_the_last_one_ends_the_round() {
    for (rule, expected) in [(Scoring::Speed, [1000, 750, 501]), (Scoring::Accuracy, [1000; 3])] {
        let (mut class, seats) = Class::racing(scoring(rule));
        for (seat, now) in seats.into_iter().zip([0.0, 30.0, 59.99]) {
            assert_eq!(class.0.phase(), Phase::Race);
            class.solve(seat, now);
        }
        assert_eq!((class.0.phase(), class.scores(seats)), (Phase::Reveal, expected));
    }
}

#[test]
fn a_pupil_who_is_done_sees_no_solution_and_may_look_for_another() {
    let (mut class, [ann, bo, _]) = Class::racing(scoring(Scoring::Speed));
    class.solve(ann, 6.0);
    assert_eq!(class.answer(ann, "4*3*2*1", 7.0), Ok(Some(Novelty::Same)));
    assert_eq!(class.answer(ann, "1+2+3+4", 8.0), Ok(None));
    assert_eq!(class.answer(ann, OTHER_WAY, 9.0), Ok(Some(Novelty::New)));
    let view = class.view(ann, 9.0);
    assert!(!serde_json::to_string(&view).unwrap().contains(['+', '*']));
    assert_eq!(view.you.map(|you| (you.done, you.points, you.ways)), Some((true, 950, 2)));

    class.answer(bo, "1+2+3+4", 10.0).unwrap();
    class.answer(bo, "4*(3+2+1)", 12.0).unwrap();
    assert!(tick(&mut class.0, 60.0));
    let played = &class.0.played()[0];
    let ways = Vec::from_iter(played.ways.iter().map(|way| (way.answer.as_str(), way.count)));
    assert_eq!((played.solved, played.of, ways), (2, 3, vec![(OTHER_WAY, 2), (HANDS[0], 1)]));
    let rows = class.0.take_reports().remove(0).rows;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| (row.outcome, row.wrong_answers, row.time.as_secs(), row.points))),
        [(Outcome::Won, 0, 6, 950), (Outcome::Won, 1, 12, 900), (Outcome::Lost, 0, 60, 0)]
    );
    assert_eq!(class.0.take_reports(), []);
    assert_eq!(class.view(bo, 60.0).round_of(bo).unwrap().attempts[0].time, seconds(12.0));
}

#[test]
fn a_reveal_can_wait_for_the_teacher() {
    let (mut class, [ann, ..]) = Class::racing(MatchRules { wait: true, ..scoring(Scoring::Speed) });
    assert!(tick(&mut class.0, 60.0) && !tick(&mut class.0, 900.0));
    assert!(class.view(ann, 900.0).waiting && class.0.deadline(seconds(900.0)).is_none());
    class.next(900.0);
    assert_eq!(class.view(ann, 900.0).left, seconds(60.0));
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_cards() {
    let (mut class, [ann, ..]) = Class::racing(scoring(Scoring::Speed));
    class.host(Action::Pause, 6.0);
    assert!(!tick(&mut class.0, 500.0));
    assert_eq!((class.view(ann, 500.0).table, class.view(ann, 500.0).left), (None, seconds(54.0)));
    assert_eq!(class.answer(ann, HANDS[0], 500.0), Err(MatchError::NotNow));
    class.host(Action::Resume, 500.0);
    class.solve(ann, 506.0);
    assert!(!tick(&mut class.0, 553.9) && tick(&mut class.0, 554.0));
    assert_eq!(class.scores([ann]), [900]);
}

#[test]
fn a_round_waits_a_moment_for_one_who_dropped_out_and_not_at_all_for_one_removed() {
    let (mut class, [ann, bo, cy]) = Class::racing(scoring(Scoring::Speed));
    [ann, bo].into_iter().for_each(|seat| class.solve(seat, 1.0));
    let mut without = Class(class.0.clone());
    without.host(Action::Remove { seat: cy }, 2.0);
    assert_eq!(without.0.phase(), Phase::Reveal);

    class.0.set_present(cy, false, seconds(2.0));
    assert!(!tick(&mut class.0, 6.0) && tick(&mut class.0, 7.0));
    assert_eq!(class.0.take_reports()[0].rows[2].outcome, Outcome::Abandoned);
}

#[test]
fn finishing_early_puts_all_joint_winners_on_the_podium_and_no_latecomer() {
    let (mut class, [ann, bo, cy]) = Class::racing(scoring(Scoring::Accuracy));
    let [di, ed] = ["Di", "Ed"].map(|name| class.join(name, 0.0));
    [ann, bo, cy, di].into_iter().for_each(|seat| class.solve(seat, 1.0));
    class.host(Action::Finish, 2.0);
    let late = class.join("Flo", 3.0);
    let view = class.view(ann, 3.0);
    let podium = Vec::from_iter(view.players.iter().filter(|player| player.is_on_podium()).map(|player| player.seat));
    assert_eq!((view.phase, view.is_over(), podium), (Phase::Podium, true, vec![ann, bo, cy, di]));
    assert_eq!([ed, late].map(|seat| view.standing(seat).unwrap().late), [false, true]);
    assert_eq!(view.round_of(ann).map(|round| (round.outcome, round.note)), Some((Outcome::Won, "1/1".into())));
    assert_eq!(class.view(late, 3.0).round_of(late), None);
}

#[test]
fn finishing_drops_a_round_that_nobody_has_solved() {
    let (mut class, [ann, ..]) = Class::racing(scoring(Scoring::Speed));
    class.host(Action::Finish, 2.0);
    assert_eq!(
        (class.0.phase(), class.0.take_reports(), class.view(ann, 2.0).round_of(ann)),
        (Phase::Podium, vec![], None)
    );
}

#[test]
fn at_own_pace_each_works_alone_and_a_skipped_hand_comes_back_once() {
    let (mut class, [ann, bo, cy]) = Class::racing(MatchRules { self_paced: true, ..scoring(Scoring::Speed) });
    let first_step = class.view(ann, 0.0).step;
    class.skip(ann, 4.0);
    let stale = ask(&mut class.0, pupil(ann), Action::Skip { step: first_step }, 4.1);
    assert!(matches!(stale, Err(MatchError::TooLate)), "a double click skips one hand");
    assert_eq!([ann, bo].map(|seat| class.view(seat, 4.0).round()), [2, 1]);
    [6.0, 8.0, 14.0].into_iter().for_each(|now| class.solve(ann, now));
    let done = class.view(ann, 14.0);
    assert!(done.you.unwrap().done && done.table.is_none() && done.played.is_empty());
    assert!(done.players.iter().all(|player| (player.score, player.solved, player.done) == (0, 0, false)));
    assert_eq!((done.progress.solved, done.progress.of, done.progress.done), (3, 9, 1));

    let hands = [15.0; 6].map(|now| (class.view(bo, now).round(), class.skip(bo, now)).0);
    assert_eq!((hands, class.view(bo, 15.0).table), ([1, 2, 3, 1, 2, 3], None));
    class.solve(cy, 50.0);
    assert!(tick(&mut class.0, 60.0));
    assert_eq!((class.0.phase(), class.scores([ann, bo, cy])), (Phase::Podium, [750 + 950 + 950, 0, 500]));
    assert!(class.view(bo, 60.0).step > first_step + 6, "no step comes twice");
    let reports = class.0.take_reports();
    let cys = Vec::from_iter(reports.iter().map(|round| (round.rows[2].outcome, round.rows[2].time.as_secs())));
    assert_eq!(cys, [(Outcome::Won, 50), (Outcome::Lost, 10), (Outcome::Abandoned, 0)]);
}

#[test]
fn the_computer_scores_beside_a_class_but_is_in_no_count_and_no_report() {
    let (mut class, seats) =
        Class::racing(MatchRules { computer: Some(ComputerSkill::Sharp), ..scoring(Scoring::Accuracy) });
    assert!(!tick(&mut class.0, 20.0));
    seats.into_iter().for_each(|seat| class.solve(seat, 20.0));
    assert_eq!(Vec::from_iter(class.0.standings().iter().map(|player| player.score)), [1000; 4]);
    assert_eq!((class.0.played()[0].solved, class.0.take_reports()[0].rows.len()), (3, 3));
}

#[test]
fn hands_are_dealt_by_house_rules_and_by_technique() {
    let house = Some("size3:max10:t1-20:add-sub".parse().unwrap());
    let technique = Some(math24_core::solver::Technique::Fractions);
    for rules in [MatchRules { house, ..MatchRules::default() }, MatchRules { technique, ..MatchRules::default() }] {
        let mut class = Class(Match::new(rules, 1).unwrap());
        let ann = class.join("Ann", 0.0);
        let Ok(Response::NeedsHands(order)) = ask(&mut class.0, HOST, Action::Start, 0.0) else {
            panic!("nothing ordered")
        };
        let dealt = order.fill(&Live, &mut None, 1);
        class.0.take_hands(&order, dealt, seconds(0.0)).unwrap();
        class.next(0.0);
        let table = class.view(ann, 0.0).table.unwrap();
        assert_eq!((table.cards.size(), table.rules), (rules.house().size, rules.house().rules));
        class.next(1.0);
        assert!(rules.technique.is_none() || class.0.take_reports()[0].puzzle.technique() == technique);
    }
}

#[test]
fn at_own_pace_the_last_pupil_at_work_is_waited_for_until_the_time_is_up_or_the_host_finishes() {
    let (mut class, [ann, bo, cy]) = Class::racing(MatchRules { self_paced: true, ..scoring(Scoring::Accuracy) });
    [ann, ann, ann, bo, bo, bo, cy].into_iter().for_each(|seat| class.solve(seat, 1.0));
    class.0.set_present(cy, false, seconds(2.0));
    assert!(!tick(&mut class.0, 50.0));
    let progress = class.view(ann, 50.0).progress;
    assert_eq!((progress.done, progress.players), (2, 3));

    assert!(tick(&mut class.0.clone(), 60.0));
    let mut finished = Class(class.0.clone());
    finished.host(Action::Finish, 50.0);
    assert_eq!((finished.0.phase(), finished.scores([ann, cy])), (Phase::Podium, [3000, 1000]));

    class.0.set_present(cy, true, seconds(50.0));
    [51.0, 52.0].into_iter().for_each(|now| class.solve(cy, now));
    assert_eq!((class.0.phase(), class.scores([cy])), (Phase::Podium, [3000]));
}
