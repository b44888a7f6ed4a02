//! Where a room's hands come from: house rules, a technique, or the host's own list.

use slint::ToSharedString;

use crate::gui::view::VersusHands;
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, rules, show};
use crate::i18n::{Say, msg};
use crate::play::versus::View;
use crate::puzzle::Preset;
use crate::solver::Technique;

pub fn offer(app: &App) {
    let presets = Preset::ALL.map(|preset| preset.message()).into_iter().chain([msg!("rules-custom")]);
    let techniques = [msg!("class-any-technique")].into_iter().chain(Technique::ALL.map(|it| it.message()));
    app.view::<VersusHands>().set_presets(show::model(presets.map(IntoPhrase::phrase)));
    app.view::<VersusHands>().set_techniques(show::model(techniques.map(IntoPhrase::phrase)));
}

pub fn show(app: &App, view: &View) {
    let (screen, house, technique) = (app.view::<VersusHands>(), view.rules.house(), view.rules.technique);
    let source = match &view.list {
        Some(list) => Some(msg!("class-listed", count = list.count)),
        None => technique.map(|technique| technique.message()),
    };
    screen.set_summary(show::joined(source.into_iter().chain([house.message()])).phrase());
    screen.set_technique(technique.map_or(0, |technique| show::place(&Technique::ALL, technique) + 1));
    let listed = view.list.iter().flat_map(|list| &list.hands).map(|&hand| show::puzzle(hand));
    screen.set_listed(Vec::from_iter(listed).join(" · ").into());

    let preset = Preset::of(house).filter(|_| !screen.get_customising());
    screen.set_preset(preset.map_or(Preset::ALL.len(), |preset| preset as usize) as i32);
    rules::show_choices(app, house);
    // What is being typed is not overwritten by the echo of an earlier key.
    if !screen.get_customising() {
        screen.set_targets(house.targets.to_shared_string());
    }
    screen.set_customising(preset.is_none());
}
