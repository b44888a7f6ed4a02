//! The line under the table, which always says what to do next.

use std::fmt::Display;

use super::session::{Advice, Depth, Session};
use crate::game::{BoardAction, Discovery, Move, Played, Position, Puzzle, Rewinds, Selection, Status};
use crate::gui::view::{Note, Phrase, Tone};
use crate::math::{Step, Style};
use crate::solver::last_working_step;

/// With a minus sign that is as long as the key's.
pub fn number(value: impl Display) -> String {
    value.to_string().replace('-', "−")
}

/// `7 − 5 = 2`
pub fn sum(step: &Step) -> String {
    number(format_args!("{step:#}"))
}

/// A move in words, for the list of moves, a hint or a solution being shown.
pub fn told(played: &Played) -> Phrase {
    match played.made {
        Move::Merge(_) => {
            let sums: Vec<String> = played.steps().iter().map(sum).collect();
            Phrase { en: sums.join(" and ").into(), zh: sums.join("，").into() }
        }
        Move::Swap(world, one, other) => {
            let world = world.index() + 1;
            phrase!("Swap slots {one} and {other} in world {world}", "交换世界 {world} 的 {one} 号和 {other} 号位")
        }
        Move::Rewind(0) => phrase!("Rewind to the deal", "回溯到开局"),
        Move::Rewind(step) => phrase!("Rewind to step {step}", "回溯到第 {step} 步"),
    }
}

pub fn thinking() -> Note {
    plain(phrase!("Thinking…", "正在思考…"))
}

fn plain(detail: Phrase) -> Note {
    Note::new(Tone::Info, Phrase::default(), detail)
}

pub fn about(session: &Session) -> Note {
    let position = session.round.position();
    match (position.status(), session.upcoming(), &session.hint) {
        (Status::Won, ..) => won(session),
        (_, Some(made), _) => Note::new(Tone::Info, phrase!("The solution", "解法演示"), spelled_out(position, made)),
        (Status::Lost, ..) => Note::new(Tone::Bad, missed_target(position), way_back(session)),
        (_, _, Some((advice, depth))) => hint(session, advice, *depth),
        _ => prompt(session),
    }
}

fn won(session: &Session) -> Note {
    let target = session.deal.puzzle.target();
    let (time, is_new) = session.win.unwrap_or_default();
    let answer = session.round.expression().map(|answer| format!("{} = {target}", answer.print(Style::School)));
    if session.was_shown {
        let title = answer.map_or_else(|| phrase!("That's how it's done", "就是这样解的"), Phrase::plain);
        return Note::new(
            Tone::Info,
            title,
            phrase!("Now try it yourself, or move on.", "自己再试一遍，或者继续下一题。"),
        );
    }
    let Some(answer) = answer else {
        let seconds = time.as_secs();
        let detail = phrase!("You made {target} in {seconds} s.", "用时 {seconds} 秒，算出了 {target}。");
        return Note::new(Tone::Good, phrase!("You win!", "你赢了！"), detail);
    };
    let (found, all) = (session.collection.count(Discovery::Found), session.collection.iter().len());
    let detail = match (is_new, all) {
        (false, _) => phrase!(
            "{answer} is a solution that you have met, perhaps in another order.",
            "{answer}，这种解法已经出现过，最多只是顺序不同。"
        ),
        (true, 1) => phrase!("{answer} is the only solution.", "{answer}，这是唯一的解法。"),
        _ if found == all => phrase!("{answer}. You found all {all} solutions!", "{answer}，{all} 种解法全部找到了！"),
        _ => {
            phrase!("{answer}. You have found {found} of {all} solutions.", "{answer}，{all} 种解法已找到 {found} 种。")
        }
    };
    Note::new(Tone::Good, phrase!("Correct!", "答对了！"), detail)
}

fn missed_target(position: &Position) -> Phrase {
    let values: Vec<String> =
        position.boards().iter().flat_map(|board| board.filled()).map(|(_, value)| number(value)).collect();
    let (english, chinese, target) = (values.join(" and "), values.join(" 和 "), position.target());
    match values.len() {
        1 => phrase!("That makes {english}, not {target}", "算出来是 {chinese}，不是 {target}"),
        _ => phrase!("That makes {english}, but both must be {target}", "算出来是 {chinese}，两边都得是 {target}"),
    }
}

fn way_back(session: &Session) -> Phrase {
    match session.round.can_undo() {
        true => phrase!("Undo a move, or reset and try again.", "撤销一步，或者重来。"),
        false => phrase!("Reset gives you back the cards and the rewinds.", "点“重来”，牌和回溯次数都会恢复。"),
    }
}

fn no_solution() -> Note {
    Note::new(
        Tone::Warning,
        phrase!("No solution.", "无解。"),
        phrase!("This puzzle can't be won.", "这道题怎么算都赢不了。"),
    )
}

fn hint(session: &Session, advice: &Advice, depth: Depth) -> Note {
    let moves = match advice {
        Advice::Play(moves) => moves,
        Advice::Unwinnable if session.deal.line.is_none() => return no_solution(),
        Advice::Unwinnable => {
            return Note::new(
                Tone::Warning,
                phrase!("This position can't be won", "这个局面已经赢不了了"),
                way_back(session),
            );
        }
        Advice::OnlyRepeats => {
            let title = phrase!("This leads only to solutions that you have met", "照这样算，只会得到已经出现过的解法");
            return Note::new(Tone::Info, title, way_back(session));
        }
    };
    let position = session.round.position();
    let detail = moves.first().and_then(|&made| match depth {
        Depth::LastStep => {
            let mut ahead = session.round.clone();
            moves.iter().try_for_each(|&made| ahead.act(BoardAction::Play(made)).map(drop)).ok()?;
            let last = sum(&last_working_step(&ahead.expression()?)?);
            Some(phrase!("Work toward {last}. Hint again for more.", "想办法凑出 {last}。再点一次，提示更多。"))
        }
        Depth::Cards => {
            let Step { left, right, .. } = Played { before: position.clone(), made }.steps().pop()?;
            let (low, high) = (number(left.min(right)), number(left.max(right)));
            Some(phrase!(
                "Merge {low} and {high}. Hint again for the sign.",
                "把 {low} 和 {high} 合并。再点一次，提示运算符号。"
            ))
        }
        Depth::Move => Some(spelled_out(position, made)),
    });
    Note::new(Tone::Info, phrase!("Hint", "提示"), detail.unwrap_or_default())
}

/// Where a result lands matters, and equal cards look alike, so a merge names its slots.
fn spelled_out(position: &Position, made: Move) -> Phrase {
    let Phrase { en, zh } = told(&Played { before: position.clone(), made });
    let Move::Merge(merge) = made else { return phrase!("{en}.", "{zh}。") };
    let (left, sign, right) = (merge.left, merge.op.symbol(), merge.right);
    phrase!(
        "Slot {left}, then {sign}, then slot {right}: {en}.",
        "先点 {left} 号位，再点 {sign}，最后点 {right} 号位：{zh}。"
    )
}

fn prompt(session: &Session) -> Note {
    let (round, position) = (&session.round, session.round.position());
    plain(match round.selection() {
        Selection::Swapping { first: None } => {
            phrase!("Pick two cards of one world to swap them.", "在同一个世界里点两张牌，交换位置。")
        }
        Selection::Swapping { first: Some(_) } => {
            phrase!("Pick the card to swap it with, in the same world.", "再点同一个世界里的另一张牌。")
        }
        _ if position.boards()[0].count() == 1 => {
            let detail = phrase!("Click an earlier step to rewind.", "点时间线上的某一步，回溯过去。");
            return Note::new(Tone::Info, missed_target(position), detail);
        }
        Selection::Merging { first: Some(_), op: None } => phrase!("Now pick a sign.", "再选一个运算符号。"),
        Selection::Merging { first: None, op: Some(_) } => phrase!("Pick the first card.", "点第一张牌。"),
        Selection::Merging { first: Some(_), .. } => {
            phrase!("Pick the second card. The result lands in its place.", "点第二张牌，结果会落在它的位置上。")
        }
        _ if round.played().is_empty() => return opening(session),
        _ if position.rewinds_left() > Rewinds::NONE && !position.past().is_empty() => {
            phrase!(
                "Merge on, or rewind: point at an earlier step to see what you would get.",
                "继续合并，或者回溯：指向之前的一步，就能预览结果。"
            )
        }
        _ => phrase!("Pick a card, a sign and another card.", "依次点一张牌、一个运算符号、另一张牌。"),
    })
}

fn opening(session: &Session) -> Note {
    if session.deal.line.is_none() {
        return no_solution();
    }
    let title = session.occasion.missed_in.map(|_| phrase!("You missed this one before", "这是你之前没解出来的题"));
    let detail = match session.deal.puzzle {
        Puzzle::Classic { .. } => {
            phrase!("Pick a card, a sign and another card.", "依次点一张牌、一个运算符号、另一张牌。")
        }
        Puzzle::Parallel(_) => phrase!(
            "Pick a slot, a sign and another slot. Both worlds make the same move.",
            "依次点一个位置、一个运算符号、另一个位置，两个世界会同时合并。"
        ),
        Puzzle::Rewind(_) => phrase!(
            "Change the shielded card, then rewind to get the others back.",
            "先改变盾牌保护的牌，再回溯，把其他牌找回来。"
        ),
    };
    Note::new(Tone::Info, title.unwrap_or_default(), detail)
}
