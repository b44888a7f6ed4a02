//! "My level" on the screens that have it: its place among the levels, and its offer of gentler rules.

use std::rc::Rc;

use super::view::{Phrase, Screen};
use super::wording::IntoPhrase;
use super::{App, show};
use crate::i18n::Say;
use crate::puzzle::Preset;
use crate::records::Challenge;

const MINE: i32 = -1;

/// Its number in a `LevelChooser`.
pub fn index(challenge: Challenge) -> i32 {
    if let Challenge::Fixed(level) = challenge { show::level_index(level) } else { MINE }
}

pub fn at(index: i32) -> Challenge {
    if index == MINE { Challenge::Mine } else { Challenge::Fixed(show::level_at(index)) }
}

/// Makes the offer, or withdraws it, and gives the preset's name to show.
pub fn offer(app: &App, gentler: Option<Preset>) -> Phrase {
    app.offered.set(gentler);
    gentler.map(|preset| preset.message()).unwrap_or_default().phrase()
}

/// A callback that opens the screen again, under the rules on offer. So it is set once, not at each opening.
pub fn takes_offer(app: &Rc<App>, screen: Screen) -> impl Fn() + use<> {
    let app = Rc::clone(app);
    move || {
        if let Some(preset) = app.offered.take() {
            app.set_house(preset.house());
            app.open(screen);
        }
    }
}
