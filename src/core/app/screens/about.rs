//! About: the version and the credits.

use serde::{Deserialize, Serialize};

use crate::app::Context;
use crate::app::screen::Screen;
use crate::records::Moment;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub version: &'static str,
}

pub(super) struct About;

impl Screen for About {
    type Input = Input;
    type View = View;

    fn act(&mut self, _: Input, _: &mut Context) {}

    fn view(&self, _: &Context, _: Moment) -> View {
        View { version: env!("CARGO_PKG_VERSION") }
    }
}
