//! What a lesson says and points at, from wherever the child has got to.

use crate::play::board::{Advice, prompt_to_merge};
use crate::play::coach::{Approach, Depth, Hint};
use crate::play::{Note, Tone};
use crate::puzzle::BoardRound;

/// For a hand that isn't won yet. The question stays on show while more is told under it.
pub(super) fn advise(board: &BoardRound, advice: &Advice, approach: Approach, depth: Option<Depth>) -> Note {
    if let Some(dead_end) = advice.dead_end() {
        return dead_end.note(board, Tone::Warning);
    }
    let hint = advice.moves().and_then(|moves| Hint::new(board, moves, approach));
    let Some((hint, depth)) = hint.zip(depth) else { return Note::plain(prompt_to_merge(board.selection())) };
    let detail = match depth {
        Depth::Thought => prompt_to_merge(board.selection()),
        Depth::Move if hint.thought.tells_next_sum() => hint.tap_words(),
        _ => hint.words(depth),
    };
    Note::new(Tone::Info, hint.thought.question(), detail)
}
