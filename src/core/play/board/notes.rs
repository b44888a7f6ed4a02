//! The line under the table, which always says what to do next.

use super::advice::{Advice, Depth};
use super::session::Session;
use crate::i18n::{Message, msg};
use crate::math::{Step, Style};
use crate::play::note::{equation, number};
use crate::play::{Note, Tone, thought};
use crate::puzzle::{BoardAction, BoardRound, Discovery, Move, Played, Position, Puzzle, Rewinds, Selection, Status};
use crate::solver::{Technique, last_working_step};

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
            let world = world.index() + 1;
            msg!("board-swap-slots-world", one = one.to_string(), other = other.to_string(), world)
        }
        Move::Rewind(0) => msg!("board-rewind-deal"),
        Move::Rewind(step) => msg!("board-rewind-to-step", step),
    }
}

pub(super) fn about(session: &Session) -> Note {
    let position = session.round.position();
    match (position.status(), session.upcoming(), &session.hint) {
        (Status::Won, ..) => won(session),
        (_, Some(made), _) => Note::new(Tone::Info, msg!("board-the-solution"), spelled_out(position, made)),
        (Status::Lost, ..) => Note::new(Tone::Bad, missed_target(position), way_back(session)),
        (_, _, Some((advice, depth))) => hint(session, advice, *depth),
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
    let Some(answer) = answer else {
        let seconds = time.as_secs();
        let detail = msg!("board-made", target = target.get(), seconds);
        return Note::new(Tone::Good, msg!("you-win"), detail);
    };
    let (found, all) = (session.collection.count(Discovery::Found), session.collection.iter().len());
    let detail = match (is_new, all) {
        (false, _) => msg!("board-solution-met", answer),
        (true, 1) => only_solution(session, answer),
        _ if found == all => msg!("board-found-all-solutions", answer, all),
        _ => {
            msg!("board-found-solutions", answer, found, all)
        }
    };
    Note::new(Tone::Good, msg!("verdict-correct"), detail)
}

/// That of the moves on the board.
fn technique_of(round: &BoardRound) -> Message {
    let in_world = |world: usize| {
        Technique::as_written(&Vec::from_iter(
            round.played().iter().filter_map(|played| played.steps().get(world).copied()),
        ))
    };
    match (round.expression(), round.puzzle()) {
        (Some(solution), _) => thought::explained(Technique::of(&solution)),
        (None, Puzzle::Parallel(_)) => msg!("technique-in-each-world", one = &in_world(0), other = &in_world(1)),
        (None, _) => thought::explained(in_world(0)),
    }
}

/// Spare cards cancel in many ways, so an answer can look unlike the solution that it counts as.
fn only_solution(session: &Session, answer: String) -> Message {
    let listed = session.collection.iter().map(|(solution, _)| solution).next();
    match listed.filter(|&listed| Some(listed) != session.round.expression().as_ref()) {
        Some(listed) => msg!("board-counts-as-only", answer, listed = listed.print(Style::School).to_string()),
        None => msg!("board-only-solution", answer),
    }
}

pub fn missed_target(position: &Position) -> Message {
    let values: Vec<String> =
        position.boards().iter().flat_map(|board| board.filled()).map(|(_, value)| number(value)).collect();
    let target = position.target();
    match values.as_slice() {
        [one, other] => msg!("board-makes-in-both", one, other, target = target.get()),
        _ => msg!("board-makes", value = values.concat(), target = target.get()),
    }
}

fn way_back(session: &Session) -> Message {
    match session.round.can_undo() {
        true => msg!("board-undo-a-move"),
        false => msg!("board-reset-gives-back-cards"),
    }
}

fn no_solution() -> Note {
    Note::new(Tone::Warning, msg!("no-solution"), msg!("board-puzzle-cant-won"))
}

fn hint(session: &Session, advice: &Advice, depth: Depth) -> Note {
    let moves = match advice {
        Advice::Play(moves) => moves,
        Advice::Unwinnable if session.line.is_none() => return no_solution(),
        Advice::Unwinnable => {
            return Note::new(Tone::Warning, msg!("board-position-cant-won"), way_back(session));
        }
        Advice::OnlyRepeats => {
            let title = msg!("board-leads-only-solutions-met");
            return Note::new(Tone::Info, title, way_back(session));
        }
    };
    Note::new(Tone::Info, msg!("hint"), hinted(&session.round, moves, depth).unwrap_or_default())
}

/// So much of the moves that win from here.
pub fn hinted(round: &BoardRound, moves: &[Move], depth: Depth) -> Option<Message> {
    let position = round.position();
    moves.first().and_then(|&made| match depth {
        Depth::Thought => Some(msg!("thought-and-more", thought = thought::along(round.puzzle(), position, moves)?)),
        Depth::LastStep => {
            let mut ahead = round.clone();
            moves.iter().try_for_each(|&made| ahead.act(BoardAction::Play(made)).map(drop)).ok()?;
            let last = sum(&last_working_step(&ahead.expression()?)?);
            Some(msg!("board-hint-last-step", last))
        }
        Depth::Cards => {
            let Step { left, right, .. } = Played { before: position.clone(), made }.steps().pop()?;
            let (low, high) = (number(left.min(right)), number(left.max(right)));
            Some(msg!("board-hint-cards", low, high))
        }
        Depth::Move => Some(spelled_out(position, made)),
    })
}

/// Where a result lands matters, and equal cards look alike, so a merge names its slots.
fn spelled_out(position: &Position, made: Move) -> Message {
    let sums = told(&Played { before: position.clone(), made });
    let Move::Merge(merge) = made else { return sums.sentence() };
    let (left, sign, right) = (merge.left, merge.op.symbol(), merge.right);
    msg!("board-spelled-out", left = left.to_string(), sign, right = right.to_string(), sums)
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
