//! The Progress screen: the rating with its chart, and how each technique goes.

use std::rc::Rc;

use slint::ToSharedString;

use super::App;
use super::show::{self, model};
use super::tasks::Latest;
use super::view::{Bar, ProgressView, Screen, TechniqueRow};
use super::wording::IntoPhrase;
use crate::i18n::{Message, Say, msg};
use crate::records::{CLASSIC_HANDS, Form, RatingAt, Ratings};
use crate::solver::Technique;
use crate::store::player::Career;

/// More would crowd their figures in a narrow window.
const BARS: usize = 10;
/// The lowest bar stands so many points above the chart's floor.
const FOOTING: u32 = 100;

struct ProgressScreen {
    app: Rc<App>,
    loading: Latest,
}

pub fn connect(app: &Rc<App>) {
    let screen = Rc::new(ProgressScreen { app: Rc::clone(app), loading: Latest::default() });
    screen.view().set_all_hands(CLASSIC_HANDS as i32);
    screen.view().on_practise(call!(screen.practise(index)));
    app.on_open(Screen::Progress, call!(screen.open()));
}

impl ProgressScreen {
    fn view(&self) -> ProgressView<'_> {
        self.app.view()
    }

    fn open(self: &Rc<Self>) {
        // What is there may be another player's.
        self.view().set_loaded(false);
        self.app.with_own(|own| own.progress(), self.loading.only(call!(self.show(career))));
    }

    fn practise(&self, index: i32) {
        self.app.technique.set(show::chosen(&Technique::ALL, index));
        self.app.open(Screen::Practice);
        self.app.lead_back_to(Screen::Progress);
    }

    fn show(&self, career: Option<Career>) {
        let Some(Career { played, solved, classic_hands, ratings, recent }) = career else { return };
        let (view, rules) = (self.view(), self.app.house().rules);
        view.set_loaded(true);
        view.set_played(played as i32);
        view.set_solved(solved as i32);
        view.set_classic_hands(classic_hands as i32);
        view.set_rating(ratings.pace().rating().map_or("–".into(), |rating| rating.to_shared_string()));
        view.set_trend(trend(&ratings).phrase());
        view.set_chart(model(bars(&ratings.chart(BARS))));
        view.set_techniques(model(recent.techniques().map(|(technique, form)| TechniqueRow {
            name: technique.message().title().phrase(),
            idea: technique.idea().phrase(),
            story: story(form).phrase(),
            share: form.strength() as f32,
            weak: recent.weak_spot() == Some(technique),
            allowed: technique.is_allowed_by(rules),
        })));
    }
}

fn trend(ratings: &Ratings) -> Message {
    match ratings.lately() {
        Some((points @ 1.., hands)) => msg!("progress-up", points, hands),
        _ => msg!("progress-how-it-rises"),
    }
}

fn bars(chart: &[RatingAt]) -> impl Iterator<Item = Bar> {
    let ratings = || chart.iter().map(|point| point.rating);
    let (floor, best) = (ratings().min().unwrap_or(0).saturating_sub(FOOTING), ratings().max().unwrap_or(0));
    chart.iter().enumerate().map(move |(index, &RatingAt { hands, rating })| {
        let is_last = index + 1 == chart.len();
        Bar {
            height: (rating - floor) as f32 / (best - floor).max(1) as f32,
            figure: if is_last || index == 0 || chart.len() <= 8 { rating.to_shared_string() } else { "".into() },
            story: msg!("progress-rating-after", rating, hands).phrase(),
            picked: is_last,
            ..Bar::default()
        }
    })
}

fn story(Form { played, solved }: Form) -> Message {
    if played == 0 { msg!("progress-not-met") } else { msg!("progress-solved-lately", solved, played) }
}
