//! What a worksheet says, in its language.

use super::Worksheet;
use crate::math::Rank;
use crate::words::{Say, msg};

impl Worksheet {
    pub(super) fn usual_title(&self) -> String {
        msg!("sheet-title", target = self.target.get()).text(self.language)
    }

    /// What the pupil fills in.
    pub(super) fn blanks(&self) -> [String; 3] {
        [msg!("sheet-name"), msg!("sheet-class"), msg!("sheet-date")].map(|blank| blank.text(self.language))
    }

    pub(super) fn instruction(&self) -> String {
        let letters = if self.max_card > Rank::TEN { msg!("sheet-letters-to-king") } else { msg!("sheet-letters-ace") };
        msg!("sheet-instruction", target = self.target.get(), letters).text(self.language)
    }

    pub(super) fn level_name(&self) -> String {
        self.level.map_or_else(|| msg!("sheet-mixed-levels"), |level| level.message().title()).text(self.language)
    }

    pub(super) fn sheet_name(&self, number: usize) -> String {
        msg!("sheet-number", number).text(self.language)
    }

    pub(super) fn footer(&self) -> String {
        msg!("sheet-footer", seed = self.seed).text(self.language)
    }
}
