use std::rc::Rc;

use crate::app::screens::rules::{Input, TypedTargets, View};
use crate::gui::view::{RuleChoices, RulesTile, RulesView};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};
use crate::i18n::msg;
use crate::math::{Faces, HouseRules, Ops, Rank, Rules, Size};
use crate::puzzle::Preset;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<RulesView>();
    screen
        .on_choose(app.takes(|place| show::chosen(&Preset::ALL, place).map_or(Input::Customise(true), Input::Choose)));
    screen.on_show_presets(app.sends(Input::Customise(false)));
}

pub fn draw(app: &Rc<App>, view: &View, drawn: Option<&View>) {
    let screen = app.global::<RulesView>();
    if drawn.is_none() {
        app.global::<RuleChoices>().on_edited(app.reads(|app| Input::Edit(read_form(app), typed_targets(app))));
        let presets = view.presets.iter().map(|tile| RulesTile {
            name: tile.name.phrase(),
            about: tile.about.phrase(),
            cards: show::model(tile.cards.iter().map(show::card)),
            example: tile.example.as_str().into(),
        });
        let (name, about) = (msg!("rules-custom").phrase(), msg!("rules-about-custom").phrase());
        screen.set_tiles(show::model(presets.chain([RulesTile { name, about, ..RulesTile::default() }])));
    }
    draw_form(app, view.house);
    screen.set_current(view.preset.map_or(Preset::ALL.len(), |preset| preset as usize) as i32);
    screen.set_customising(view.is_customising);
    screen.set_ranged(view.targets.is_range.into());
    screen.set_first_target(view.targets.first.as_str().into());
    screen.set_last_target(view.targets.last.as_str().into());
    screen.set_problem(view.problem.phrase());
}

fn typed_targets(app: &App) -> TypedTargets {
    let screen = app.global::<RulesView>();
    let (first, last) = (screen.get_first_target().into(), screen.get_last_target().into());
    TypedTargets { first, last, is_range: screen.get_ranged() == 1 }
}

/// The form of `ui/components/rules.slint`. A screen that shows it takes its `edited` when it is first drawn.
pub fn draw_form(app: &App, house: HouseRules) {
    let form = app.global::<RuleChoices>();
    form.set_size(show::place(&Size::ALL, house.size));
    form.set_highest(house.max_card.get() as i32 - 1);
    form.set_signs(house.rules.ops as i32);
    form.set_whole(house.rules.whole.into());
    form.set_faces(house.rules.faces as i32);
}

/// The form has no targets, so those are the classic one.
pub fn read_form(app: &App) -> HouseRules {
    let form = app.global::<RuleChoices>();
    HouseRules {
        size: show::chosen(&Size::ALL, form.get_size()).unwrap_or(Size::Four),
        max_card: Rank::new(form.get_highest() as u32 + 1).unwrap_or(Rank::KING),
        rules: Rules {
            ops: show::chosen(&Ops::ALL, form.get_signs()).unwrap_or_default(),
            whole: form.get_whole() == 1,
            faces: show::chosen(&Faces::ALL, form.get_faces()).unwrap_or_default(),
            some: false,
        },
        ..HouseRules::CLASSIC
    }
}
