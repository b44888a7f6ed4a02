//! The line under the table, which always says what to do next.

use super::advice::Advice;
use super::session::Session;
use crate::i18n::{Message, Say, msg};
use crate::math::Step;
use crate::play::coach::{Approach, Depth, Hint, missed_target};
use crate::play::note::{equation, explained, number};
use crate::play::{Note, Tone};
use crate::puzzle::{BoardRound, Discovery, Move, Played, Puzzle, Rewinds, Selection, Status};
use crate::solver::Technique;

/// `7 − 5 = 2`
pub fn sum(step: &Step) -> String {
    number(format_args!("{step:#}"))
}

/// A move in words, for the list of moves, a hint or a solution being shown.
pub fn told(played: &Played) -> Message {
    match played.made {
        Move::Merge(_) => {
            let sums = played.steps().into_iter().map(|step| Message::plain(sum(&step)));
            sums.reduce(|one, other| msg!("board-both-sums", one, other)).unwrap_or_default()
        }
        Move::Swap(world, one, other) => {
            let cards = played.before.boards().get(world.index());
            let [one, other] =
                [one, other].map(|slot| cards.and_then(|it| it.get(slot)).map(number).unwrap_or_default());
            msg!("board-swap-cards", one, other, world = world.index() + 1)
        }
        Move::Rewind(0) => msg!("board-rewind-deal"),
        Move::Rewind(step) => msg!("board-rewind-to-step", step),
    }
}

pub(super) fn about(session: &Session) -> Note {
    let position = session.round.position();
    match (position.status(), session.upcoming(), &session.hint) {
        (Status::Won, ..) => won(session),
        (_, Some(made), _) => Note::new(
            Tone::Info,
            msg!("board-the-solution"),
            told(&Played { before: position.clone(), made }).sentence(),
        ),
        (_, _, Some((advice, depth))) => hint(session, advice, *depth),
        // The search for the way back has yet to end.
        (Status::Lost, ..) => Note::default(),
        _ => prompt(session),
    }
}

fn won(session: &Session) -> Note {
    let target = session.round.puzzle().target();
    let (time, is_new) = session.win.unwrap_or_default();
    let answer = session.round.expression().map(|answer| equation(&answer, target));
    if session.was_shown {
        let title = answer.map_or_else(|| msg!("board-thats-how-done"), Message::plain);
        let detail =
            msg!("technique-then", technique = technique_of(&session.round), next = msg!("board-now-try-yourself"));
        return Note::new(Tone::Info, title, detail);
    }
    if session.is_looked_up {
        return Note::looked_up(session.occasion.mode);
    }
    let earned = session.earned.iter().map(Say::message);
    let Some(answer) = answer else {
        let made = msg!("board-made", target = target.get(), seconds = time.as_secs());
        return Note::new(Tone::Good, msg!("you-win"), Message::joined([made].into_iter().chain(earned)));
    };
    let (found, all) = (session.collection.count(Discovery::Found), session.collection.iter().len());
    let collected = match (is_new, all) {
        (false, _) => Some(msg!("board-solution-met")),
        (true, 1) => None,
        _ if found == all => Some(msg!("board-found-all-solutions", all)),
        _ => Some(msg!("board-found-solutions", found, all)),
    };
    Note::new(Tone::Good, msg!("board-praise", answer), Message::joined(collected.into_iter().chain(earned)))
}

/// That of the moves on the board.
fn technique_of(round: &BoardRound) -> Message {
    let in_world = |world: usize| {
        Technique::as_written(&Vec::from_iter(
            round.played().iter().filter_map(|played| played.steps().get(world).copied()),
        ))
    };
    match (round.expression(), round.puzzle()) {
        (Some(solution), _) => explained(Technique::of(&solution)),
        (None, Puzzle::Parallel(_)) => msg!("technique-in-each-world", one = &in_world(0), other = &in_world(1)),
        (None, _) => explained(in_world(0)),
    }
}

fn no_solution() -> Note {
    Note::new(Tone::Warning, msg!("no-solution"), msg!("board-puzzle-cant-won"))
}

fn hint(session: &Session, advice: &Advice, depth: Depth) -> Note {
    let (round, position) = (&session.round, session.round.position());
    let is_stuck = position.status() == Status::Lost;
    match advice {
        Advice::Play(moves) => {
            let words = Hint::new(round, moves, Approach::default()).map(|hint| hint.words(depth)).unwrap_or_default();
            Note::new(Tone::Info, if depth < Depth::Move { msg!("coach-hint-and-more") } else { msg!("hint") }, words)
        }
        Advice::GoBack(dead_end) => dead_end.note(round, if is_stuck { Tone::Bad } else { Tone::Warning }),
        Advice::Unwinnable if is_stuck => Note::new(Tone::Bad, missed_target(position), msg!("board-puzzle-cant-won")),
        Advice::Unwinnable => no_solution(),
        Advice::OnlyRepeats => Note::new(Tone::Info, msg!("board-leads-only-solutions-met"), msg!("board-undo-a-move")),
    }
}

fn prompt(session: &Session) -> Note {
    let (round, position) = (&session.round, session.round.position());
    Note::plain(match round.selection() {
        Selection::Swapping { first: None } => {
            msg!("board-pick-two-cards-one")
        }
        Selection::Swapping { first: Some(_) } => {
            msg!("board-pick-card-swap")
        }
        _ if position.boards()[0].count() == 1 => {
            let detail = msg!("board-click-to-rewind");
            return Note::new(Tone::Info, missed_target(position), detail);
        }
        picked if picked != Selection::NOTHING => prompt_to_merge(picked),
        _ if round.played().is_empty() => return opening(session),
        _ if position.rewinds_left() > Rewinds::NONE && !position.past().is_empty() => {
            msg!("board-merge-on")
        }
        _ => msg!("board-pick-a-card"),
    })
}

pub fn prompt_to_merge(selection: Selection) -> Message {
    match selection {
        Selection::Merging { first: Some(_), op: None } => msg!("board-now-pick-sign"),
        Selection::Merging { first: None, op: Some(_) } => msg!("board-pick-first-card"),
        Selection::Merging { first: Some(_), .. } => msg!("board-pick-second-card"),
        _ => msg!("board-pick-a-card"),
    }
}

fn opening(session: &Session) -> Note {
    if session.line.is_none() {
        return no_solution();
    }
    let title = match session.is_looked_up {
        true => Some(msg!("looked-up-just-for-fun")),
        false => session.occasion.was_missed.then(|| msg!("board-missed-one-before")),
    };
    let detail = match session.round.puzzle() {
        Puzzle::Classic { .. } => {
            msg!("board-pick-a-card")
        }
        Puzzle::Parallel(_) => msg!("board-pick-a-slot"),
        Puzzle::Rewind(_) => msg!("board-change-shielded-card"),
    };
    Note::new(Tone::Info, title.unwrap_or_default(), detail)
}
