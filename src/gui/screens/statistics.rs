use std::rc::Rc;

use slint::{Model, ModelRc, ToSharedString};

use super::rules;
use crate::app::screens::statistics::charts::{self, Chart, Charts};
use crate::app::screens::statistics::{Form, Input, View, filters};
use crate::gui::show::{self, changed};
use crate::gui::view::{
    self, Filters, HandChip, HandsView, ListedHand, Phrase, RewindFigures, RuleChoices, ShareRow, StatisticsView,
};
use crate::gui::{App, wording::IntoPhrase};
use crate::i18n::Message;
use crate::math::Rank;
use crate::solver::Level;

pub fn connect(app: &Rc<App>) {
    let (screen, list) = (app.global::<StatisticsView>(), app.global::<HandsView>());
    screen.on_edited(app.reads(|app| Input::Edit(read_form(app))));
    screen.on_deck_chosen(
        app.takes(|deck| Input::ChooseHighestCard(show::chosen(&show::DECKS, deck).unwrap_or(Rank::KING))),
    );
    let open_bar = app.takes(|(chart, place): (view::Chart, i32)| Input::OpenBar(chart_of(chart), place as usize));
    screen.on_open_bar(move |chart, place| open_bar((chart, place)));
    let solve = app.takes(Input::Solve);
    screen.on_solve(move |id| id.parse().map_or((), &solve));
    list.on_clear(app.sends(Input::ClearFilters));
    list.on_turn(app.takes(|pages| if pages < 0 { Input::PreviousPage } else { Input::NextPage }));
    list.on_open(app.takes(|row| Input::OpenRow(row as usize)));
    list.on_play(app.sends(Input::Play));
    list.on_print(app.sends(Input::Print));
}

fn chart_of(chart: view::Chart) -> Chart {
    match chart {
        view::Chart::Counts => Chart::Counts,
        view::Chart::Targets => Chart::Targets,
        view::Chart::Levels => Chart::Levels,
        view::Chart::Cards => Chart::Cards,
        view::Chart::Kinds => Chart::Kinds,
        view::Chart::Rules => Chart::Rules,
        view::Chart::Merges => Chart::Merges,
        view::Chart::Fractions => Chart::Fractions,
    }
}

fn read_form(app: &App) -> Form {
    let (screen, fields) = (app.global::<StatisticsView>(), app.global::<Filters>());
    let is_ticked = |&level: &Level| fields.get_levels().row_data(level as usize) == Some(true);
    let filters = filters::Filters {
        solvability: fields.get_solvability() as usize,
        levels: Level::ALL.into_iter().filter(is_ticked).collect(),
        solutions: fields.get_solutions().into(),
        cards: fields.get_cards().into(),
        need: fields.get_need() as usize,
        kind: fields.get_kind() as usize,
        order: fields.get_order() as usize,
        limit: fields.get_limit().into(),
    };
    Form { targets: screen.get_target().into(), is_list: screen.get_tab() == 1, filters }
}

pub fn draw(app: &Rc<App>, view: &View, drawn: Option<&View>) {
    let (screen, fields, list) = (app.global::<StatisticsView>(), app.global::<Filters>(), app.global::<HandsView>());
    if drawn.is_none() {
        app.global::<RuleChoices>().on_edited(app.reads(|app| Input::EditRules(rules::read_form(app))));
        let options = |names: &[Message]| show::model(names.iter().map(IntoPhrase::phrase));
        fields.set_needs(options(&view.menus.needs));
        fields.set_kinds(options(&view.menus.kinds));
        fields.set_orders(options(&view.menus.orders));
    }
    let Form { targets, is_list, filters } = &view.form;
    rules::draw_form(app, view.house);
    screen.set_target(targets.into());
    screen.set_tab((*is_list).into());
    screen.set_deck(show::place(&show::DECKS, view.house.max_card));
    fields.set_solvability(filters.solvability as i32);
    fields.set_levels(show::model(Level::ALL.map(|level| filters.levels.contains(&level))));
    fields.set_solutions(filters.solutions.as_str().into());
    fields.set_cards(filters.cards.as_str().into());
    fields.set_need(filters.need as i32);
    fields.set_kind(filters.kind as i32);
    fields.set_order(filters.order as i32);
    fields.set_limit(filters.limit.as_str().into());

    let phrase = |message: Option<&Message>| message.map_or_else(Phrase::default, IntoPhrase::phrase);
    screen.set_rules(phrase(view.rules.as_ref().ok()));
    screen.set_problem(phrase(view.rules.as_ref().err()));
    screen.set_remark(view.remark.phrase());
    screen.set_busy(view.is_listing);
    list.set_summary(phrase(view.summary.as_ref().ok()));
    list.set_problem(phrase(view.summary.as_ref().err()));
    if let Some(charts) = changed(view, drawn, |view| &view.charts) {
        draw_charts(&screen, charts);
    }
    if let Some(hands) = changed(view, drawn, |view| &view.list) {
        list.set_count(hands.count as i32);
        list.set_place(hands.place.phrase());
        list.set_has_previous(hands.has_previous);
        list.set_has_next(hands.has_next);
        list.set_can_play(hands.can_play);
        list.set_can_print(hands.can_print);
        list.set_page(show::model(hands.rows.iter().map(|row| ListedHand {
            text: row.text.as_str().into(),
            about: row.about.phrase(),
            level: show::level(row.level),
        })));
    }
}

fn draw_charts(screen: &StatisticsView, charts: &Charts) {
    screen.set_hands(charts.hands as i32);
    screen.set_solvable(charts.solvable as i32);
    screen.set_share(charts.share.as_str().into());
    screen.set_chance(charts.chance.as_str().into());
    screen.set_solutions(charts.solutions as i32);
    screen.set_by_count(show::bars(&charts.by_count));
    screen.set_by_target(show::bars(&charts.by_target));
    screen.set_by_card(show::bars(&charts.by_card));
    screen.set_levels(shares(&charts.levels));
    screen.set_kinds(shares(&charts.kinds));
    screen.set_by_rule(shares(&charts.by_rule));
    screen.set_richest(chips(&charts.most_solutions));
    screen.set_widest(chips(&charts.most_targets));
    screen.set_fraction_count(charts.fraction_count as i32);
    screen.set_fractions(chips(&charts.fractions));
    screen.set_rewind(RewindFigures {
        unsolvable: charts.rewind.unsolvable as i32,
        rescued: charts.rewind.rescued as i32,
        share: charts.rewind.share.as_str().into(),
        for_target: show::index(charts.rewind.rescued_for_target),
        puzzles: charts.rewind.puzzles as i32,
        by_merges: show::bars(&charts.rewind.by_merges),
    });
}

fn shares(rows: &[charts::ShareRow]) -> ModelRc<ShareRow> {
    show::model(rows.iter().map(|row| ShareRow {
        name: row.name.phrase(),
        about: row.about.phrase(),
        hands: row.hands as i32,
        share: row.share,
    }))
}

fn chips(hands: &[charts::HandChip]) -> ModelRc<HandChip> {
    show::model(
        hands.iter().map(|chip| HandChip { hand: chip.puzzle.to_shared_string(), text: chip.text.as_str().into() }),
    )
}
