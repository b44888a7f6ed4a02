//! The solution that is taught is the one that people find, and it has one spelling.

use math24::{Expr, Hand, Target, Want, solve};
use math24_core::math::{Cards, Rank, Rules};
use math24_core::play::board::Question;
use math24_core::puzzle::{BoardAction, BoardRound, Collection, Discovery, Puzzle};
use math24_core::solver::{Tier, solve_by_search, solve_under, which_solution};

fn solutions(numbers: &[u32], target: i64) -> Vec<Expr> {
    solve(Hand::new(numbers).unwrap(), Target::new(target).unwrap(), Want::All).solutions
}

fn expr(text: &str) -> Expr {
    text.parse().unwrap()
}

#[test]
fn cards_that_add_up_are_taught_as_a_sum() {
    let mut for_24 = 0;
    for cards in Cards::all(Rank::KING) {
        let [a, b, c, d] = cards.numbers();
        for_24 += usize::from(a + b + c + d == 24);
        for numbers in [&[a, b, c][..], &[a, b, c, d], &[a, b, c, d, 1 + (a + d) % 13]] {
            let total = Target::new(numbers.iter().sum::<u32>().into()).unwrap();
            let first = solve(Hand::new(numbers).unwrap(), total, Want::One).solutions[0].to_string();
            assert!(!first.contains(['-', '*', '/', '(']), "{first}");
        }
    }
    assert_eq!(for_24, 77);
}

#[test]
fn each_habit_puts_a_solution_before_its_rival() {
    for (habit, first, rival) in [
        ("no needless division", "4*5+2+2", "4*(5+2/2)"),
        ("two pairs", "(5+7)*(8-6)", "6*(5+7-8)"),
        ("two pairs", "7-3+2*10", "(2+7*10)/3"),
        ("factors in sight", "13-13+4*6", "13+13-(6-4)"),
        ("factors in sight", "3*8*(2-1)", "2*(1+3+8)"),
        ("factors in sight", "3*8*(10-9)", "9-3+8+10"),
        ("small steps", "(4+8)*(10-8)", "8*8-4*10"),
        ("many ways", "13-1+4+8", "4*(13-8+1)"),
    ] {
        let (first, rival) = (expr(first), expr(rival));
        let all = solutions(&first.numbers(), 24);
        assert_eq!(which_solution(&first, &all), Some(0), "{habit}: {}", all[0]);
        assert!(which_solution(&rival, &all) > Some(0), "{rival}");
    }
    assert_eq!(solutions(&[2, 2, 4, 5], 24)[0].to_string(), "4*5+2+2");
}

/// Solutions of the very same appeal may come in either order, but they have the same signs.
#[test]
fn the_tables_and_the_search_teach_the_same_under_any_rules() {
    let signs = |solution: &Expr| {
        let mut signs = Vec::from_iter(solution.steps().unwrap().iter().map(|step| step.op.ascii()));
        signs.retain(|sign| "*/".contains(*sign));
        signs.sort_unstable();
        signs
    };
    let (mut compared, mut tied) = (0, 0);
    for (hand, tier) in Cards::all(Rank::KING).flat_map(|cards| Tier::ALL.map(|tier| (Hand::from(cards), tier))) {
        let [tabled, searched] =
            [solve_under, solve_by_search].map(|solve| solve(hand, Target::CLASSIC, tier.rules(), Want::One).solutions);
        if let Some(first) = tabled.first() {
            assert_eq!(signs(first), signs(&searched[0]), "{first} and {}", searched[0]);
            compared += 1;
            tied += usize::from(which_solution(first, &searched).is_none());
        }
    }
    assert!(tied * 100 < compared, "{tied} of {compared}");
}

#[test]
fn three_and_five_cards_have_one_first_solution_that_reads_back_with_its_steps() {
    for [a, b, c, d] in Cards::all(Rank::KING).step_by(9).map(|cards| cards.numbers()) {
        for numbers in [&[b, c, d][..], &[a, b, c, d, 1 + (b + c) % 13]] {
            let (all, one) = (solutions(numbers, 24), solve(Hand::new(numbers).unwrap(), Target::CLASSIC, Want::One));
            assert_eq!(one.solutions.first(), all.first());
            assert!(all.iter().all(|solution| expr(&solution.to_string()) == *solution), "{numbers:?}");
        }
    }
}

#[test]
fn the_moves_that_show_a_solution_spell_it_as_it_is_listed() {
    for cards in Cards::all(Rank::KING) {
        let [a, b, c, d] = cards.numbers();
        let (hand, listed) = (Hand::new(&[c, a, d, b]).unwrap(), solutions(&[a, b, c, d], 24));
        let Some(first) = listed.first().cloned() else { continue };
        let mut round =
            BoardRound::new(Puzzle::Classic { hand, target: Target::CLASSIC, rules: Rules::CLASSIC }).unwrap();
        let advice = Question::Solution(round.clone(), Collection::new(listed), None).advise();
        for &made in advice.moves().unwrap() {
            round.act(BoardAction::Play(made)).unwrap();
        }
        assert_eq!(round.expression().as_ref(), Some(&first));
        assert_eq!(Vec::from_iter(round.played().iter().flat_map(|it| it.steps())), first.steps().unwrap());
    }
}

#[test]
fn a_solution_that_was_found_is_listed_as_the_player_made_it() {
    let mut collection = Collection::new(solutions(&[1, 2, 3, 4], 24));
    for (answer, is_new) in [("2*3*4*1", true), ("4*3*2/1", false)] {
        assert_eq!(collection.meet(&expr(answer), Discovery::Found), is_new);
        let found = collection.iter().filter(|&(_, how)| how == Discovery::Found);
        assert_eq!(Vec::from_iter(found.map(|(solution, _)| solution.to_string())), [answer]);
    }
}

#[test]
fn cards_are_taken_away_one_at_a_time() {
    for (numbers, target) in [([9, 4, 3], 2), ([10, 2, 1], 7), ([8, 5, 2], 1)] {
        let first = solutions(&numbers, target).remove(0).to_string();
        assert!(!first.contains('('), "{first}");
    }
}
