//! What a worksheet says, in its language.

use super::Worksheet;
use crate::math::Rank;
use crate::words::{Say, msg};

impl Worksheet {
    pub(super) fn usual_title(&self) -> String {
        let target = self.house.targets.only();
        target
            .map_or_else(|| msg!("sheet-title-any"), |target| msg!("sheet-title", target = target.get()))
            .text(self.language)
    }

    /// What the pupil fills in.
    pub(super) fn blanks(&self) -> [String; 3] {
        [msg!("sheet-name"), msg!("sheet-class"), msg!("sheet-date")].map(|blank| blank.text(self.language))
    }

    pub(super) fn instruction(&self) -> String {
        let rules = self.house.rules;
        let letters = match rules.faces.worth() {
            _ if self.house.max_card <= Rank::TEN => msg!("sheet-letters-ace"),
            Some(worth) => msg!("sheet-letters-faces", worth),
            None => msg!("sheet-letters-to-king"),
        };
        let signs = Vec::from_iter(rules.ops.allowed().iter().map(|op| op.symbol().to_string())).join(" ");
        let task = match self.house.targets.only() {
            Some(target) => msg!("sheet-instruction", signs, target = target.get(), letters),
            None => msg!("sheet-instruction-any", signs, letters),
        };
        if rules.whole { msg!("sheet-instruction-whole", task) } else { task }.text(self.language)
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
