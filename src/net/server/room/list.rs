//! The rules of a room together with the host's own hands, which are read under those rules.

use tokio::task::spawn_blocking;

use super::{Visit, lock};
use crate::app::lists::Unread;
use crate::formats::{HandList, Input, read_as_chosen};
use crate::i18n::{Message, msg};
use crate::math::HouseRules;
use crate::net::protocol::{Denial, Refusal};
use crate::play::versus::{MatchError, MatchRules};
use crate::puzzle::Deal;
use crate::store::Library;

impl Visit {
    /// What is not given stays as it is. Nothing changes unless every hand can be played.
    pub async fn configure(&self, rules: Option<MatchRules>, text: Option<String>) -> Result<(), Denial> {
        self.as_host()?;
        let (rules, text) = {
            let state = lock(&self.room.state);
            (rules.unwrap_or(state.game.rules()), text.unwrap_or_else(|| state.list.clone()))
        };
        let library = self.room.library.clone();
        let read = spawn_blocking(move || deal(&text, rules.house(), &library).map(|hands| (hands, text)));
        let (hands, text) =
            read.await.map_err(|_| MatchError::NoHands)?.map_err(|why| Denial { error: Refusal::BadHands, why })?;
        self.room.change(|state, _| state.game.configure_with(rules, hands).map(|()| state.list = text))?;
        Ok(())
    }
}

fn deal(text: &str, house: HouseRules, library: &Library) -> Result<Vec<Deal>, Message> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let read = |target| HandList::read(Input::of_bytes(text.into())?, house, target, library);
    let list = read_as_chosen(None, None, read).map_err(|unread| match unread {
        Unread::Asks(asked) => msg!("hand-list-state-targets", question = asked.question),
        Unread::Failed(cause) => cause,
    })?;
    if let Some(line) = list.left_out.first() {
        return Err(line.on_screen());
    }
    if !(1..=MatchRules::MAX_ROUNDS as usize).contains(&list.hands.len()) {
        return Err(msg!("refusal-list-length", most = MatchRules::MAX_ROUNDS, count = list.hands.len()));
    }
    Ok(list.puzzles().into_iter().filter_map(|puzzle| Deal::of(library, puzzle, rand::random())).collect())
}
