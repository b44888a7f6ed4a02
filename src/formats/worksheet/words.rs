//! What a worksheet says, in its language.

use math24_core::i18n::{Message, Say, msg};
use math24_core::math::{Ops, Rank, Rules, Size, Target};
use math24_core::puzzle::Rated;
use math24_core::solver::Level;
use math24_core::worksheet::{Hands, Key, Worksheet};

pub struct Words<'a> {
    pub worksheet: &'a Worksheet,
    pub title: String,
    /// That of every hand, if they have the same.
    pub target: Option<Target>,
    /// Of the largest hand.
    pub size: Size,
    has_faces: bool,
    /// `None` if they are mixed.
    pub level: Option<Level>,
}

impl Words<'_> {
    /// A list's hands need not keep to the deck or the targets of the house rules, so they speak for themselves.
    pub fn of<'a>(worksheet: &'a Worksheet, hands: &[Rated]) -> Words<'a> {
        let target = common(hands.iter().map(|hand| hand.target));
        let title = match worksheet.title() {
            Some(title) => title.to_owned(),
            None => target
                .map_or_else(|| msg!("sheet-title-any"), |target| msg!("sheet-title", target = target.get()))
                .text(worksheet.language),
        };
        let level = match worksheet.hands {
            Hands::Dealt { level, .. } => level,
            Hands::Listed(_) => common(hands.iter().map(|hand| hand.difficulty.level())),
        };
        Words {
            worksheet,
            title,
            target,
            size: hands.iter().map(|hand| hand.cards.size()).max().unwrap_or(Size::Four),
            has_faces: hands.iter().any(|hand| hand.cards.iter().any(|&card| card > Rank::TEN)),
            level,
        }
    }

    fn say(&self, message: Message) -> String {
        message.text(self.worksheet.language)
    }

    /// What the pupil fills in.
    pub fn blanks(&self) -> [String; 3] {
        [msg!("sheet-name"), msg!("sheet-class"), msg!("sheet-date")].map(|blank| self.say(blank))
    }

    /// What a contest has boxes for.
    pub fn boxes(&self) -> [String; 5] {
        [msg!("sheet-name"), msg!("sheet-class"), msg!("sheet-pupil-number"), msg!("sheet-time"), msg!("sheet-score")]
            .map(|label| self.say(label))
    }

    /// A contest has what each card counts, in place of its face.
    pub fn cards(&self, hand: Rated) -> Vec<String> {
        let (is_contest, rules) = (self.worksheet.is_contest, self.worksheet.house.rules);
        let text = |rank: &Rank| if is_contest { rules.value_of(rank.get()).to_string() } else { rank.face().into() };
        hand.cards.iter().map(text).collect()
    }

    fn level_name(&self) -> String {
        self.say(self.level.map_or_else(|| msg!("sheet-mixed-levels"), |level| level.message().title()))
    }

    /// The task, its rules and the idea of any technique, a line each.
    pub fn instructions(&self) -> Vec<String> {
        let rules = self.worksheet.house.rules;
        let letters = match rules.faces.worth() {
            _ if !self.has_faces => msg!("sheet-letters-ace"),
            Some(worth) => msg!("sheet-letters-faces", worth),
            None => msg!("sheet-letters-to-king"),
        };
        let signs = signs(rules);
        let (is_contest, rule) = (self.worksheet.is_contest, step_rule(rules));
        let how = if is_contest { msg!("sheet-whole-expression", rule) } else { msg!("sheet-step-a-line", rule) };
        let task = match self.target {
            Some(target) if is_contest => msg!("sheet-contest-instruction", signs, target = target.get()),
            None if is_contest => msg!("sheet-contest-instruction-any", signs),
            Some(target) => msg!("sheet-instruction", signs, target = target.get(), letters),
            None => msg!("sheet-instruction-any", signs, letters),
        };
        let tip = self
            .worksheet
            .technique()
            .map(|technique| msg!("sheet-tip", technique = &technique, idea = technique.idea()));
        let lines = [task, how].into_iter().chain(tip);
        lines.map(|line| self.say(line)).collect()
    }

    /// What the key holds, and what else to mark right.
    pub fn key_notes(&self) -> [String; 3] {
        let holds = match self.worksheet.key {
            Key::Short if self.worksheet.is_contest => msg!("sheet-key-expression"),
            Key::Short => msg!("sheet-key-short"),
            _ if self.size == Size::Five => msg!("sheet-key-some", most = Worksheet::LISTED_FOR_FIVE),
            _ => msg!("sheet-key-full"),
        };
        let rules = self.worksheet.house.rules;
        let marking = msg!("sheet-key-marking", signs = signs(rules));
        [marking, step_rule(rules), holds].map(|note| self.say(note))
    }

    /// Opposite the title of a pupil's page.
    pub fn sheet_label(&self, number: usize) -> String {
        let level = self.worksheet.shows_level.then(|| self.level_name());
        let name = (self.worksheet.copies > 1 || self.worksheet.has_three_levels).then(|| self.sheet_name(number));
        Vec::from_iter(level.into_iter().chain(name)).join(" · ")
    }

    pub fn key_label(&self) -> String {
        let key = self.say(msg!("sheet-key"));
        if self.worksheet.has_three_levels { key } else { format!("{} · {key}", self.level_name()) }
    }

    /// Above a sheet's part of the key.
    pub fn key_heading(&self, number: usize) -> String {
        let name = self.sheet_name(number);
        if self.worksheet.has_three_levels { format!("{} · {name}", self.level_name()) } else { name }
    }

    fn sheet_name(&self, number: usize) -> String {
        self.say(msg!("sheet-number", number))
    }

    pub fn footer(&self) -> String {
        self.say(msg!("sheet-footer", seed = self.worksheet.seed))
    }
}

fn common<T: PartialEq>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|first| all.all(|other| other == *first))
}

fn signs(rules: Rules) -> String {
    Vec::from_iter(rules.ops.allowed().iter().map(|op| op.symbol().to_string())).join(" ")
}

/// It is the same at every level, so that it gives none away.
fn step_rule(rules: Rules) -> Message {
    match (rules.whole, rules.ops == Ops::All) {
        (true, true) => msg!("sheet-rule-whole"),
        (true, false) => msg!("sheet-rule-not-below-zero"),
        (false, true) => msg!("sheet-rule-fractions"),
        (false, false) => msg!("sheet-rule-below-zero"),
    }
}
