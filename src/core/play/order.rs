//! The puzzles that a mode asks for, and how they are found.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Rank, Suits, Target};
use crate::puzzle::{
    BoardDeal, Deal, Dealer, Lesson, Lookup, ParallelDealer, Preset, Puzzle, RewindDealer, Suited, deal_suits,
};
use crate::records::Skill;
use crate::solver::{Level, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// A hand for each level, or for the nearest that the rules have, easiest first.
    Hands {
        house: HouseRules,
        levels: Vec<Level>,
    },
    /// Hands as they fall from a shuffled deck, solvable or not.
    Fallen {
        house: HouseRules,
        count: usize,
    },
    /// Hands of just this level, or of any, in no order.
    Match {
        house: HouseRules,
        level: Option<Level>,
        count: u32,
    },
    /// Hands that need this technique, of any level, in no order.
    Technique {
        house: HouseRules,
        technique: Technique,
        count: u32,
    },
    /// A hand for each. Those of one lesson come easiest first, and those of several in no order.
    Lessons(Vec<Lesson>),
    /// This very hand.
    Hand(Puzzle),
    /// A hand at this player's level, with so many seconds for it.
    Suited {
        house: HouseRules,
        skill: Skill,
        seconds: u32,
        technique: Option<Technique>,
    },
    /// The rest are for the board.
    Practice {
        house: HouseRules,
        level: Level,
    },
    Parallel {
        max_card: Rank,
        level: Level,
    },
    Rewind {
        max_card: Rank,
        level: Level,
    },
    Board(Puzzle),
}

#[derive(Clone, Debug)]
pub enum Dealt {
    Hands(Vec<Deal>),
    Lessons(Vec<(Lesson, Deal)>),
    /// With the suits of each world and, for an ordinary hand, its solutions.
    Board {
        deal: BoardDeal,
        suits: Vec<Suits>,
        hand: Option<Box<Deal>>,
    },
    /// With rules to offer, if even the easiest hands of these are too hard.
    Suited {
        deal: BoardDeal,
        hand: Box<Deal>,
        gentler: Option<Preset>,
    },
}

impl Order {
    /// This may search for a second or more. Keep `dealer` from one order to the next, so that no hand comes twice.
    pub fn fill(&self, lookup: &impl Lookup, dealer: &mut Option<Dealer>, seed: u64) -> Result<Dealt, Message> {
        let hand_of = |puzzle| Deal::of(lookup, puzzle, seed).ok_or_else(|| msg!("play-not-cards"));
        let on_board = |hand: Deal| {
            let deal = BoardDeal::solve(lookup, hand.puzzle());
            Dealt::Board { deal, suits: vec![hand.suits], hand: Some(Box::new(hand)) }
        };
        Ok(match *self {
            Order::Hands { house, ref levels } => {
                let dealer = dealer_for(house, dealer, seed);
                let hands = levels.iter().map(|&level| dealer.deal_nearest(lookup, level).map_err(said));
                let mut hands = hands.collect::<Result<Vec<_>, _>>()?;
                let seconds = |hand: &Deal| hand.difficulty.map_or(0.0, |difficulty| difficulty.seconds());
                hands.sort_by(|one, other| seconds(one).total_cmp(&seconds(other)));
                Dealt::Hands(hands)
            }
            Order::Fallen { house, count } => {
                let dealer = dealer_for(house, dealer, seed);
                Dealt::Hands(
                    (0..count).map(|_| dealer.deal_as_it_falls(lookup).map_err(said)).collect::<Result<_, _>>()?,
                )
            }
            Order::Match { house, level, count } => {
                let dealer = dealer_for(house, dealer, seed);
                Dealt::Hands((0..count).map(|_| dealer.deal(lookup, level).map_err(said)).collect::<Result<_, _>>()?)
            }
            Order::Technique { house, technique, count } => {
                let dealer = dealer_needing(Some(technique), house, dealer, seed);
                Dealt::Hands((0..count).map(|_| dealer.deal(lookup, None).map_err(said)).collect::<Result<_, _>>()?)
            }
            Order::Lessons(ref lessons) => {
                let mut runs = Vec::from_iter(lessons.chunk_by(Lesson::eq));
                runs.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
                let hands = |run: &[Lesson]| {
                    let lesson = run[0];
                    lesson.deal(lookup, run.len(), seed).into_iter().map(move |hand| (lesson, hand))
                };
                Dealt::Lessons(runs.into_iter().flat_map(hands).collect())
            }
            Order::Hand(puzzle) => Dealt::Hands(vec![hand_of(puzzle)?]),
            Order::Suited { house, ref skill, seconds, technique } => {
                let Suited { deal: hand, gentler } =
                    dealer_needing(technique, house, dealer, seed).deal_suited(lookup, skill, seconds).map_err(said)?;
                Dealt::Suited { deal: BoardDeal::solve(lookup, hand.puzzle()), hand: Box::new(hand), gentler }
            }
            Order::Practice { house, level } => {
                on_board(dealer_for(house, dealer, seed).deal_nearest(lookup, level).map_err(said)?)
            }
            Order::Parallel { max_card, level } => {
                let deal = ParallelDealer::new(lookup, Target::CLASSIC, max_card, seed).deal(Some(level));
                with_suits(deal.map_err(said)?, seed)
            }
            Order::Rewind { max_card, level } => {
                with_suits(RewindDealer::new(None, max_card, seed).deal(lookup, Some(level)).map_err(said)?, seed)
            }
            Order::Board(puzzle @ Puzzle::Classic { .. }) => on_board(hand_of(puzzle)?),
            Order::Board(puzzle) => with_suits(BoardDeal::solve(lookup, puzzle), seed),
        })
    }
}

fn dealer_for(house: HouseRules, dealer: &mut Option<Dealer>, seed: u64) -> &mut Dealer {
    dealer_needing(None, house, dealer, seed)
}

fn dealer_needing(
    technique: Option<Technique>,
    house: HouseRules,
    dealer: &mut Option<Dealer>,
    seed: u64,
) -> &mut Dealer {
    dealer.take_if(|dealer| dealer.house() != house || dealer.technique() != technique);
    dealer.get_or_insert_with(|| Dealer::new(house, seed).needing(technique))
}

fn with_suits(deal: BoardDeal, seed: u64) -> Dealt {
    let worlds = match deal.puzzle {
        Puzzle::Parallel(puzzle) => puzzle.worlds.to_vec(),
        Puzzle::Rewind(puzzle) => vec![puzzle.cards],
        Puzzle::Classic { .. } => Vec::new(),
    };
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    Dealt::Board { deal, suits: worlds.into_iter().map(|cards| deal_suits(cards, &mut rng)).collect(), hand: None }
}

fn said(error: impl Say) -> Message {
    error.message()
}
