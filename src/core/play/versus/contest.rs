//! One hand of a match, and what each player made of it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{COMPUTER, DealtHand, MatchRules, Novelty, Part, Played, Seat, Standing, Way, Win};
use crate::math::{Expr, MAX_ANSWER_CHARS};
use crate::puzzle::{Deal, Verdict};
use crate::records::{Outcome, ReportRow, RoundReport};
use crate::solver::{Technique, which_solution};
use crate::sorting::Arrange;

/// A reveal has room for so many.
const WAYS_SHOWN: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Contest {
    pub deal: Deal,
    /// How long the computer will take, if it plays.
    pub computer: Option<Duration>,
    /// Whether the report lacks something that it should have by now.
    pub is_unreported: bool,
    rows: BTreeMap<Seat, ReportRow>,
    /// In the order of their answers.
    solvers: Vec<Seat>,
    /// The distinct solutions found, each as it was first given, and who found each.
    ways: Vec<Expr>,
    finders: Vec<BTreeSet<Seat>>,
}

impl Contest {
    pub fn new(deal: Deal, computer: Option<Duration>) -> Contest {
        let (rows, solvers, ways, finders) = Default::default();
        Contest { deal, computer, is_unreported: false, rows, solvers, ways, finders }
    }

    pub fn table(&self) -> DealtHand {
        let Deal { cards, suits, target, house, .. } = self.deal;
        DealtHand { cards, suits, target, rules: house.rules }
    }

    pub fn has_solvers(&self) -> bool {
        !self.solvers.is_empty()
    }

    /// The row of a player who has solved it.
    pub fn solved_by(&self, seat: Seat) -> Option<&ReportRow> {
        self.rows.get(&seat).filter(|row| row.is_solved())
    }

    pub fn ways_found_by(&self, seat: Seat) -> usize {
        self.finders.iter().filter(|finders| finders.contains(&seat)).count()
    }

    pub fn time_spent_by(&self, seat: Seat) -> Duration {
        self.rows.get(&seat).map_or(Duration::ZERO, |row| row.time)
    }

    fn row(&mut self, player: &Standing) -> &mut ReportRow {
        self.rows.entry(player.seat).or_insert_with(|| unplayed(player))
    }

    /// Only a player's answers up to their first right one count. Later ones may add a way.
    pub fn answer(
        &mut self,
        player: &Standing,
        text: &str,
        time: Duration,
        rules: MatchRules,
    ) -> (Verdict, Option<Novelty>) {
        let verdict = self.deal.check(text);
        let is_first = self.solved_by(player.seat).is_none();
        let novelty = verdict.solution().map(|expr| match self.note_way(player.seat, expr) {
            _ if is_first => Novelty::First,
            true => Novelty::New,
            false => Novelty::Same,
        });
        match verdict.solution() {
            _ if !is_first => {}
            Some(expr) => self.credit(player, expr.to_string(), time, rules),
            None => {
                let row = self.row(player);
                row.wrong_answers = row.wrong_answers.saturating_add(1);
                row.answer = text.trim().chars().take(MAX_ANSWER_CHARS).collect();
            }
        }
        (verdict, novelty)
    }

    /// Says whether it is new to this player.
    fn note_way(&mut self, seat: Seat, expr: &Expr) -> bool {
        let place = which_solution(expr, &self.ways).unwrap_or_else(|| {
            self.ways.push(expr.clone());
            self.finders.push(BTreeSet::new());
            self.ways.len() - 1
        });
        self.finders[place].insert(seat)
    }

    pub fn credit(&mut self, player: &Standing, answer: String, time: Duration, rules: MatchRules) {
        let row = self.row(player);
        (row.outcome, row.answer, row.time, row.points) = (Outcome::Won, answer, time, rules.points(time));
        self.solvers.push(player.seat);
    }

    /// Unless the player has solved it, they have spent so long on it in vain.
    pub fn miss(&mut self, player: &Standing, time: Duration) {
        let row = self.row(player);
        if !row.is_solved() && (player.present || row.wrong_answers > 0) {
            (row.outcome, row.time) = (Outcome::Lost, time);
        }
    }

    /// Gives the player a row, which says that they never got to it unless they have.
    pub fn enrol(&mut self, player: &Standing) {
        self.row(player);
    }

    /// Says whether that changes a row.
    pub fn mark_removed(&mut self, seat: Seat, removed: bool) -> bool {
        self.rows.get_mut(&seat).is_some_and(|row| std::mem::replace(&mut row.removed, removed) != removed)
    }

    /// What a player did, if they had a go.
    pub fn part_of(&self, seat: Seat) -> Option<(Outcome, Part)> {
        let row = self.rows.get(&seat).filter(|row| row.outcome != Outcome::Abandoned)?;
        Some((row.outcome, Part { answer: row.answer.clone(), time: row.time, points: row.points }))
    }

    /// As everyone may see it once it is over. The computer is counted only as a winner.
    pub fn played(&self, time: Duration) -> Played {
        let quickest = self.solvers.iter().filter_map(|seat| self.rows.get(seat)).min_by_key(|row| row.time);
        let ways = self.ways.iter().zip(&self.finders);
        let mut ways = Vec::from_iter(ways.map(|(way, finders)| Way { answer: way.to_string(), count: finders.len() }));
        ways.arrange_by(|way| Reverse(way.count));
        ways.truncate(WAYS_SHOWN);
        Played {
            cards: self.deal.cards,
            target: self.deal.target,
            rules: self.deal.house.rules,
            level: self.deal.level(),
            predicted_seconds: self.deal.difficulty.map(|difficulty| difficulty.seconds()),
            solution: self.solution(),
            technique: self.deal.solution().map(Technique::of),
            time: quickest.map_or(time, |row| row.time),
            winner: quickest.map(|row| Win {
                seat: Seat(row.seat),
                name: row.player.clone(),
                answer: row.answer.clone(),
            }),
            solved: self.people().filter(|row| row.is_solved()).count(),
            of: self.people().filter(|row| row.outcome != Outcome::Abandoned).count(),
            ways,
            way_count: self.ways.len(),
            yours: None,
            missed: None,
        }
    }

    pub fn report(&self, number: usize, rules: MatchRules) -> RoundReport {
        let reported = |row: &ReportRow| ReportRow { points: if row.removed { 0 } else { row.points }, ..row.clone() };
        let (puzzle, rows) = (self.deal.puzzle(), self.people().map(reported).collect());
        let (is_race, computer_won) = (rules.is_race(), self.solved_by(COMPUTER).is_some());
        RoundReport { number: number as u32, puzzle, solution: self.solution(), is_race, computer_won, rows }
    }

    pub fn solution(&self) -> String {
        self.deal.solution().map(Expr::to_string).unwrap_or_default()
    }

    fn people(&self) -> impl Iterator<Item = &ReportRow> {
        self.rows.values().filter(|row| row.seat != COMPUTER.0)
    }
}

fn unplayed(player: &Standing) -> ReportRow {
    ReportRow {
        seat: player.seat.0,
        player: player.name.clone(),
        pupil: None,
        outcome: Outcome::Abandoned,
        answer: String::new(),
        wrong_answers: 0,
        time: Duration::ZERO,
        points: 0,
        removed: false,
    }
}
