use std::rc::Rc;

use crate::app::screens::rules::{Form, Input, TypedTargets, View};
use crate::gui::view::{RuleChoices, RulesTile, RulesView};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};
use crate::i18n::msg;
use crate::math::HouseRules;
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
    let (form, Form { size, highest, signs, whole, faces }) = (app.global::<RuleChoices>(), house.into());
    form.set_size(size as i32);
    form.set_highest(highest as i32);
    form.set_signs(signs as i32);
    form.set_whole(whole as i32);
    form.set_faces(faces as i32);
}

/// The form has no targets, so those are the classic one.
pub fn read_form(app: &App) -> HouseRules {
    let form = app.global::<RuleChoices>();
    let [size, highest, signs, whole, faces] =
        [form.get_size(), form.get_highest(), form.get_signs(), form.get_whole(), form.get_faces()]
            .map(|it| it as usize);
    Form { size, highest, signs, whole, faces }.into()
}
