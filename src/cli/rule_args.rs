//! The flags of the house rules.

use super::choices::one_of;
use super::parse_rank;
use crate::math::{Faces, HouseRules, Ops, Rank, Rules, Size, Targets};
use crate::puzzle::Preset;

const HEADING: &str = "House rules";

// What an answer must keep to.
#[derive(Clone, Copy, clap::Args)]
#[group(id = "rules")]
pub struct RuleArgs {
    /// The signs that may be used [default: all]
    #[arg(long, value_name = "SIGNS", value_parser = one_of(&Ops::ALL, Ops::name), help_heading = HEADING)]
    ops: Option<Ops>,
    /// Every step is a whole number, and not below 0
    #[arg(long, help_heading = HEADING)]
    whole: bool,
    /// What J, Q and K count: 10 or 1 [default: 11, 12 and 13]
    #[arg(long, value_name = "N", value_parser = parse_faces, help_heading = HEADING)]
    faces: Option<Faces>,
    /// Not every number need be used; hands are not dealt under this rule
    #[arg(long, help_heading = HEADING)]
    some: bool,
}

// With what is dealt, but for the target, whose default differs from command to command.
#[derive(Clone, Copy, clap::Args)]
pub struct HouseArgs {
    /// Start from these rules, which other flags can change [default: classic]
    #[arg(long, value_name = "NAME", value_parser = one_of(&Preset::ALL, Preset::name), help_heading = HEADING)]
    pub preset: Option<Preset>,
    /// Cards in a hand: 3, 4 or 5 [default: 4]
    #[arg(long, value_name = "N", value_parser = parse_size, help_heading = HEADING)]
    size: Option<Size>,
    /// The highest card in the deck [default: 13]
    #[arg(long, value_name = "N", value_parser = parse_rank, help_heading = HEADING)]
    max_card: Option<Rank>,
    #[command(flatten)]
    rules: RuleArgs,
}

fn parse_faces(text: &str) -> Result<Faces, &'static str> {
    let worth = text.parse().ok();
    Faces::ALL.into_iter().find(|faces| worth.is_some() && faces.worth() == worth).ok_or("J, Q and K can count 10 or 1")
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().and_then(Size::new).ok_or("a deal has 3, 4 or 5 cards")
}

impl RuleArgs {
    pub fn rules(self) -> Rules {
        self.over(Rules::CLASSIC)
    }

    fn over(self, base: Rules) -> Rules {
        let (ops, faces) = (self.ops.unwrap_or(base.ops), self.faces.unwrap_or(base.faces));
        Rules { ops, whole: self.whole || base.whole, faces, some: self.some }
    }
}

impl HouseArgs {
    pub fn house(self, targets: Option<Targets>) -> HouseRules {
        self.over(HouseRules::CLASSIC, targets)
    }

    fn over(self, usual: HouseRules, targets: Option<Targets>) -> HouseRules {
        let base = self.preset.map_or(usual, Preset::house);
        HouseRules {
            size: self.size.unwrap_or(base.size),
            max_card: self.max_card.unwrap_or(base.max_card),
            targets: targets.unwrap_or(base.targets),
            rules: self.rules.over(base.rules),
        }
    }

    /// For commands that deal by level. `usual` holds where no flag says otherwise.
    pub fn for_dealing(self, usual: HouseRules, targets: Option<Targets>) -> anyhow::Result<HouseRules> {
        let house = self.over(usual, targets);
        anyhow::ensure!(!house.rules.some, "--some is for solving and checking; in a deal every card is used");
        anyhow::ensure!(
            house.targets.first().get() > 0,
            "only hands with a target from 1 up have a level, and can be dealt"
        );
        Ok(house)
    }
}
