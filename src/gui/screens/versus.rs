use std::rc::Rc;

use slint::{Model, ModelRc, SharedString, ToSharedString};

use super::rules::{draw_form, read_form};
use crate::app::lists::TargetChoice;
use crate::app::screens::versus::{Choice, HandsInput, HandsView, Hosting, Input, Rule, Scene, View};
use crate::gui::App;
use crate::gui::show::{self, changed};
use crate::gui::view::{
    Clock, Lang, RuleChoices, VersusChoice, VersusHand, VersusHands, VersusPlayer, VersusQuestion, VersusStage,
    VersusStep, VersusView,
};
use crate::gui::wording::{IntoPhrase, language_at};
use crate::i18n::{Say, msg};
use crate::play::versus::{Phase, Seat};
use crate::puzzle::Preset;
use crate::solver::Technique;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<VersusView>();
    screen.on_play_alone(app.sends(Input::PlayComputer));
    screen.on_host(app.takes(|plays| Input::Host { plays }));
    screen.on_host_class(app.takes(|place| Input::HostClass(place as usize)));
    let consent = app.takes(|(id, allow)| Input::Consent(id, allow));
    screen.on_consent(move |id, allow| consent((id as u32, allow)));
    screen.on_join_edited(app.reads(|app| {
        let screen = app.global::<VersusView>();
        Input::EditJoin { address: screen.get_join_address().into(), code: screen.get_join_code().into() }
    }));
    screen.on_join(app.sends(Input::Join));
    screen.on_leave(app.sends(Input::Quit));
    let choose = app.takes(|(rule, place)| Input::Choose(rule, place));
    screen.on_change(move |rule, place| choose((Rule::ALL[rule as usize], place as usize)));
    screen.on_start(app.sends(Input::Start));
    screen.on_check(app.takes(|answer: SharedString| Input::Answer(answer.into())));
    screen.on_skip(app.sends(Input::Skip));
    screen.on_next(app.sends(Input::Next));
    screen.on_pause(app.takes(Input::Pause));
    screen.on_finish(app.sends(Input::Finish));
    screen.on_to_lobby(app.sends(Input::ToLobby));
    screen.on_remove(app.takes(|seat| Input::Remove(Seat(seat as u32))));
    screen.on_readmit(app.sends(Input::Readmit));
    screen.on_other_address(app.sends(Input::OtherAddress));
    screen.on_switch_sync(app.sends(Input::SwitchSync));
    screen.on_fill_screen(app.takes(Input::FillScreen));
    screen.on_open_report(app.sends(Input::OpenReport));

    let hands = app.global::<VersusHands>();
    let presets = Preset::ALL.map(|preset| preset.message()).into_iter().chain([msg!("rules-custom")]);
    let techniques = [msg!("class-any-technique")].into_iter().chain(Technique::ALL.map(|it| it.message()));
    hands.set_presets(show::model(presets.map(|name| name.phrase())));
    hands.set_techniques(show::model(techniques.map(|name| name.phrase())));
    hands.on_open(app.sends(HandsInput::Open));
    hands.on_done(app.sends(HandsInput::Done));
    hands.on_choose_preset(app.takes(|place| HandsInput::Preset(show::chosen(&Preset::ALL, place))));
    hands.on_choose_technique(app.takes(|place| HandsInput::Technique(show::chosen(&Technique::ALL, place - 1))));
    hands.on_typed(app.reads(|app| HandsInput::Type(app.global::<VersusHands>().get_text().into())));
    hands.on_use_list(app.sends(HandsInput::UseList));
    hands.on_drop_list(app.sends(HandsInput::DropList));
    hands.on_load(app.takes(|path: SharedString| HandsInput::Load(path.into())));
    hands.on_answer(
        app.takes(|found| HandsInput::Answer(if found { TargetChoice::Found } else { TargetChoice::Usual })),
    );
}

pub fn draw(app: &Rc<App>, view: &View, drawn: Option<&View>) {
    let screen = app.global::<VersusView>();
    if drawn.is_none() {
        let edit = |app: &App| HandsInput::Edit(read_form(app), app.global::<VersusHands>().get_targets().into());
        app.global::<RuleChoices>().on_edited(app.reads(edit));
    }
    screen.set_note(show::note(&view.note));
    screen.set_join_address(view.address.as_str().into());
    screen.set_join_code(view.code.as_str().into());
    screen.set_connecting(view.is_connecting);
    screen.set_has_report(view.has_report);
    if let Some(classes) = changed(view, drawn, |view| &view.classes) {
        screen.set_classes(show::model(
            classes.iter().map(|name| msg!("roll-present-to", name = name.as_str()).phrase()),
        ));
    }
    if let Some(request) = &view.move_request {
        screen.set_move_question(msg!("roll-wants-to-move", name = request.name.as_str()).phrase());
    }
    screen.set_move_id(view.move_request.as_ref().map_or(0, |request| request.id as i32));
    screen.set_listening(view.hosting.is_some());
    if let Some(hosting) = changed(view, drawn, |view| &view.hosting) {
        draw_hosting(&screen, &hosting.clone().unwrap_or_default());
    }
    if let Some(Some(hands)) = changed(view, drawn, |view| &view.hands) {
        draw_hands(app, hands);
    }
    match &view.scene {
        Some(scene) => draw_scene(app, scene, drawn.and_then(|drawn| drawn.scene.as_ref())),
        None => {
            screen.set_question(VersusQuestion::None);
            screen.set_answering(false);
            screen.set_choices(ModelRc::default());
            screen.set_stage(VersusStage::Menu);
        }
    }
}

fn draw_hosting(screen: &VersusView<'_>, hosting: &Hosting) {
    let invitation = hosting.invitations.first().cloned().unwrap_or_default();
    screen.set_code(hosting.code.as_str().into());
    screen.set_address(invitation.address.into());
    screen.set_qr(show::qr_image(&invitation.qr));
    screen.set_has_other_address(hosting.invitations.len() > 1);
    screen.set_sync_token(hosting.sync_token.as_deref().unwrap_or_default().into());
    screen.set_full_screen(hosting.fills_screen);
}

fn draw_hands(app: &App, view: &HandsView) {
    let page = app.global::<VersusHands>();
    page.set_summary(view.summary.phrase());
    page.set_preset(view.preset.map_or(Preset::ALL.len(), |preset| preset as usize) as i32);
    page.set_customising(view.preset.is_none());
    draw_form(app, view.house);
    page.set_targets(view.targets.as_str().into());
    page.set_technique(view.technique.map_or(0, |technique| show::place(&Technique::ALL, technique) + 1));
    page.set_text(view.text.as_str().into());
    page.set_listed(view.listed.as_str().into());
    page.set_report(show::list_report(&view.report));
    page.set_shown(view.is_open);
}

fn draw_scene(app: &App, scene: &Scene, drawn: Option<&Scene>) {
    let screen = app.global::<VersusView>();
    if let Some(choices) = changed(scene, drawn, |scene| &scene.choices) {
        screen.set_choices(show::in_place(screen.get_choices(), choices.iter().map(|it| choice(app, it)).collect()));
    }
    if let Some(players) = changed(scene, drawn, |scene| &scene.players) {
        let rows = players.iter().map(|player| VersusPlayer {
            seat: player.seat.0 as i32,
            name: player.name.phrase(),
            score: player.score.map(|score| score.to_shared_string()).unwrap_or_default(),
            me: player.is_me,
            away: player.is_away,
            removable: player.is_removable,
        });
        screen.set_players(show::in_place(screen.get_players(), rows.collect()));
    }
    if let Some(podium) = changed(scene, drawn, |scene| &scene.podium) {
        screen.set_steps(show::model(podium.iter().map(|step| VersusStep {
            place: step.place as i32,
            score: step.score as i32,
            names: show::model(step.names.iter().map(IntoPhrase::phrase)),
            share: step.share,
        })));
    }
    if let Some(solutions) = changed(scene, drawn, |scene| &scene.solutions) {
        let rows = solutions
            .iter()
            .map(|it| VersusHand { expression: it.equation.as_str().into(), remark: it.remark.phrase() });
        screen.set_solutions(show::model(rows));
    }
    if drawn.is_none_or(|drawn| (drawn.step, drawn.ways_found) != (scene.step, scene.ways_found)) {
        screen.set_answer("".into());
    }
    if drawn.is_none_or(|drawn| (drawn.step, &drawn.cards) != (scene.step, &scene.cards)) {
        screen.set_cards(show::model(scene.cards.iter().map(show::card)));
        screen.set_deal(screen.get_deal() + i32::from(scene.phase == Phase::Race));
    }
    let clock = show::clock(scene.clock);
    screen.set_clock(if scene.clock_warns { clock } else { Clock { red: false, large: false, ..clock } });
    screen.set_alone(scene.is_alone);
    screen.set_is_host(scene.me.host);
    screen.set_has_seat(scene.me.seat.is_some());
    screen.set_self_paced(scene.is_self_paced);
    screen.set_paused(scene.is_paused);
    screen.set_waiting(scene.waits_for_host);
    screen.set_can_start(scene.can_start);
    screen.set_asks_before_closing(scene.asks_before_closing);
    screen.set_removed(scene.removed as i32);
    screen.set_round(scene.round.phrase());
    screen.set_standing(scene.standing.phrase());
    screen.set_backs(scene.backs as i32);
    screen.set_task(scene.task.phrase());
    screen.set_answering(scene.takes_answers);
    screen.set_signs(scene.signs as i32);
    screen.set_earned(scene.points_earned as i32);
    screen.set_progress(scene.progress);
    screen.set_tally(scene.tally.phrase());
    screen.set_headline(scene.headline.phrase());
    screen.set_stage(match scene.phase {
        Phase::Lobby => VersusStage::Lobby,
        Phase::Countdown => VersusStage::Countdown,
        Phase::Race => VersusStage::Race,
        Phase::Reveal => VersusStage::Reveal,
        Phase::Podium => VersusStage::Podium,
    });
}

/// A rule that is on the screen keeps the buttons that it has.
fn choice(app: &App, choice: &Choice) -> VersusChoice {
    let (rule, language) = (choice.rule as i32, language_at(app.global::<Lang>().get_current()));
    let options = match app.global::<VersusView>().get_choices().iter().find(|shown| shown.rule == rule) {
        Some(shown) => shown.options,
        None => show::model(choice.options.iter().map(|option| option.text(language).into())),
    };
    VersusChoice { rule, label: choice.label.phrase(), options, place: show::index(choice.chosen) }
}
