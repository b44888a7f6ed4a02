//! The puzzles that a mode asks for, and how they are found.

use chrono::NaiveDate;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Rank, Suits, Target};
use crate::puzzle::{
    BoardDeal, CountdownDeal, Deal, Dealer, LargeTiles, Lesson, Line, Lookup, ParallelDealer, Preset, Puzzle,
    RewindDealer, Suited, daily_puzzle, deal_suits,
};
use crate::records::Skill;
use crate::solver::{Level, Technique};
use crate::sorting::Arrange;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DealRequest {
    /// A hand for each level, or for the nearest that the rules have, easiest first.
    Hands { house: HouseRules, levels: Vec<Level> },
    /// Hands as they fall from a shuffled deck, solvable or not.
    Fallen { house: HouseRules, count: usize },
    /// Hands of just this level, or of any, in no order.
    Match { house: HouseRules, level: Option<Level>, count: u32 },
    /// Hands that need this technique, of any level, in no order.
    Technique { house: HouseRules, technique: Technique, count: u32 },
    /// This very hand.
    Hand(Puzzle),
    /// A hand for each. Those of one lesson come easiest first, and those of several in no order.
    Lessons(Vec<Lesson>),
    /// Those of these puzzles that need the technique.
    Needing(Technique, Vec<Puzzle>),
    /// Six tiles and a target.
    Countdown(LargeTiles),
    /// This very round of Countdown.
    Tiles(Puzzle),
    /// A hand at this player's level, with so many seconds for it. This and the rest give [`Dealt::Board`].
    Suited { house: HouseRules, skill: Skill, seconds: u32, technique: Option<Technique> },
    /// One hand, of the nearest level that the rules have.
    Level { house: HouseRules, level: Level },
    /// Two worlds for 24.
    Parallel { max_card: Rank, level: Level },
    /// A hand that can't be won without a rewind.
    Rewind { max_card: Rank, level: Level },
    /// The daily puzzle of this date, for these rules.
    Daily(NaiveDate, Preset),
    /// This very puzzle.
    Board(Puzzle),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Dealt {
    Hands(Vec<Deal>),
    Lessons(Vec<(Lesson, Deal)>),
    Puzzles(Vec<Puzzle>),
    Countdown(CountdownDeal),
    Board(Box<DealtBoard>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DealtBoard {
    pub puzzle: Puzzle,
    /// The rules to record it under.
    pub house: HouseRules,
    pub level: Option<Level>,
    /// A win from the deal. A puzzle opened by its ID may have none.
    pub line: Option<Line>,
    /// Of each world.
    pub suits: Vec<Suits>,
    /// Only for an ordinary hand.
    pub hand: Option<Deal>,
    /// Rules to offer, if even the easiest hands of these are too hard.
    pub gentler: Option<Preset>,
}

impl DealRequest {
    /// This may search for a second or more. Keep `dealer` from one request to the next, so that no hand comes twice.
    pub fn fill(&self, lookup: &dyn Lookup, dealer: &mut Option<Dealer>, seed: u64) -> Result<Dealt, Message> {
        let hand_of = |puzzle| Deal::of(lookup, puzzle, seed).ok_or_else(|| msg!("play-not-cards"));
        let ordinary = |hand: Deal, gentler| {
            let BoardDeal { puzzle, level, line } = BoardDeal::solve(lookup, hand.puzzle());
            let (house, suits) = (hand.house, vec![hand.suits]);
            Dealt::Board(Box::new(DealtBoard { puzzle, house, level, line, suits, hand: Some(hand), gentler }))
        };
        Ok(match *self {
            DealRequest::Hands { house, ref levels } => {
                let dealer = dealer_for(house, None, dealer, seed);
                let mut hands = all(levels.iter().map(|&level| dealer.deal_nearest(lookup, level)))?;
                hands.arrange_by(|hand| hand.difficulty);
                Dealt::Hands(hands)
            }
            DealRequest::Fallen { house, count } => {
                let dealer = dealer_for(house, None, dealer, seed);
                Dealt::Hands(all((0..count).map(|_| dealer.deal_as_it_falls(lookup)))?)
            }
            DealRequest::Match { house, level, count } => {
                let dealer = dealer_for(house, None, dealer, seed);
                Dealt::Hands(all((0..count).map(|_| dealer.deal(lookup, level)))?)
            }
            DealRequest::Technique { house, technique, count } => {
                let dealer = dealer_for(house, Some(technique), dealer, seed);
                Dealt::Hands(all((0..count).map(|_| dealer.deal(lookup, None)))?)
            }
            DealRequest::Hand(puzzle) => Dealt::Hands(vec![hand_of(puzzle)?]),
            DealRequest::Lessons(ref lessons) => {
                let mut groups = Vec::from_iter(lessons.chunk_by(Lesson::eq));
                groups.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
                let hands = |group: &[Lesson]| {
                    let lesson = group[0];
                    lesson.deal(lookup, group.len(), seed).into_iter().map(move |hand| (lesson, hand))
                };
                Dealt::Lessons(groups.into_iter().flat_map(hands).collect())
            }
            DealRequest::Needing(technique, ref puzzles) => {
                Dealt::Puzzles(puzzles.iter().copied().filter(|it| it.technique() == Some(technique)).collect())
            }
            DealRequest::Countdown(large) => {
                Dealt::Countdown(CountdownDeal::draw(large, &mut ChaCha8Rng::seed_from_u64(seed)))
            }
            DealRequest::Tiles(puzzle) => {
                Dealt::Countdown(CountdownDeal::of(puzzle).ok_or_else(|| msg!("play-not-cards"))?)
            }
            DealRequest::Suited { house, ref skill, seconds, technique } => {
                let dealer = dealer_for(house, technique, dealer, seed);
                let Suited { deal, gentler } = dealer.deal_suited(lookup, skill, seconds).map_err(reason)?;
                ordinary(deal, gentler)
            }
            DealRequest::Level { house, level } => {
                ordinary(dealer_for(house, None, dealer, seed).deal_nearest(lookup, level).map_err(reason)?, None)
            }
            DealRequest::Parallel { max_card, level } => {
                let deal = ParallelDealer::new(lookup, Target::CLASSIC, max_card, seed).deal(Some(level));
                with_suits(deal.map_err(reason)?, max_card, seed)
            }
            DealRequest::Rewind { max_card, level } => {
                let deal = RewindDealer::new(None, max_card, seed).deal(lookup, Some(level));
                with_suits(deal.map_err(reason)?, max_card, seed)
            }
            DealRequest::Daily(date, preset) => {
                let hand = hand_of(daily_puzzle(preset, date))?;
                ordinary(Deal { house: HouseRules { max_card: Rank::TEN, ..preset.house() }, ..hand }, None)
            }
            DealRequest::Board(puzzle @ Puzzle::Classic { .. }) => ordinary(hand_of(puzzle)?, None),
            DealRequest::Board(puzzle) => with_suits(BoardDeal::solve(lookup, puzzle), Rank::KING, seed),
        })
    }
}

fn dealer_for(house: HouseRules, technique: Option<Technique>, dealer: &mut Option<Dealer>, seed: u64) -> &mut Dealer {
    dealer.take_if(|dealer| dealer.house() != house || dealer.technique() != technique);
    dealer.get_or_insert_with(|| Dealer::new(house, seed).needing(technique))
}

fn with_suits(BoardDeal { puzzle, level, line }: BoardDeal, max_card: Rank, seed: u64) -> Dealt {
    let worlds = match puzzle {
        Puzzle::Parallel(puzzle) => puzzle.worlds.to_vec(),
        Puzzle::Rewind(puzzle) => vec![puzzle.cards],
        Puzzle::Classic { .. } => Vec::new(),
    };
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let suits = worlds.into_iter().map(|cards| deal_suits(cards, &mut rng)).collect();
    let house = HouseRules::up_to(max_card);
    Dealt::Board(Box::new(DealtBoard { puzzle, house, level, line, suits, hand: None, gentler: None }))
}

fn all(hands: impl Iterator<Item = Result<Deal, impl Say>>) -> Result<Vec<Deal>, Message> {
    hands.collect::<Result<_, _>>().map_err(reason)
}

fn reason(error: impl Say) -> Message {
    error.message()
}
