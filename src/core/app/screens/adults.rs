//! For adults: the way to each page behind the door.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Context, Page, Tile};
use crate::i18n::msg;
use crate::records::Moment;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub children: Vec<Tile>,
    pub tools: Vec<Tile>,
}

pub(super) struct Adults;

impl Screen for Adults {
    type Input = Input;
    type View = View;

    fn act(&mut self, _: Input, _: &mut Context) {}

    fn view(&self, context: &Context, _: Moment) -> View {
        let mut children = vec![
            Tile::new(Page::Week, msg!("adults-week")),
            Tile::new(Page::Roster, msg!("adults-players")),
            Tile::new(Page::Backups, msg!("adults-backups")),
        ];
        children.extend(context.options.has_network.then(|| Tile::new(Page::Tablets, msg!("adults-tablets"))));
        let mut tools = vec![
            Tile::new(Page::Classes, msg!("adults-classes")),
            Tile::new(Page::Worksheets, msg!("adults-worksheets")),
            Tile::new(Page::Reports, msg!("adults-reports")),
            Tile::new(Page::Statistics, msg!("adults-statistics")),
            Tile::new(Page::Sync, msg!("adults-sync")),
            Tile::new(Page::Log, msg!("adults-log")),
        ];
        tools.retain(|tile| tile.page != Page::Sync || context.options.has_network);
        tools.retain(|tile| context.options.device.has(tile.page));
        View { children, tools }
    }
}
