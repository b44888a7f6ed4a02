//! Progress: the rating with its chart, and how each technique goes.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Brings, Context, Job, Page, Reply, Task};
use crate::i18n::{Message, Say, msg};
use crate::play::Bar;
use crate::records::{CLASSIC_HANDS, Career, Mode, Moment, RatingAt, Ratings, SolveRate};
use crate::solver::Technique;

/// More would crowd their figures in a narrow window.
const BARS: usize = 10;
/// The lowest bar stands so many points above the chart's floor.
const FOOTING: u32 = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Practise(Technique),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    pub rating: Option<u32>,
    pub trend: Message,
    pub chart: Vec<Bar>,
    pub played: u32,
    /// Without hints.
    pub solved: u32,
    pub classic_hands_solved: u32,
    pub classic_hands: u32,
    pub techniques: Vec<TechniqueRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TechniqueRow {
    pub technique: Technique,
    pub name: Message,
    pub idea: Message,
    pub story: Message,
    /// From 0 to 1.
    pub strength: f32,
    pub is_weak: bool,
    /// Whether the house rules have the steps that it takes.
    pub is_allowed: bool,
}

#[derive(Default)]
pub(super) struct Progress(View);

impl Screen for Progress {
    type Input = Input;
    type View = View;

    fn enter(&mut self, _: Brings, context: &mut Context) {
        self.refresh(context);
    }

    fn refresh(&mut self, context: &mut Context) {
        let Career { played, solved, classic_hands, ratings, recent } = context.records.account().career();
        context.ask("techniques", Task::Work(Job::JudgeTechniques(recent)));
        self.0 = View {
            rating: ratings.pace().rating(),
            trend: trend(&ratings),
            chart: bars(&ratings.chart(BARS)),
            played,
            solved,
            classic_hands_solved: classic_hands,
            classic_hands: CLASSIC_HANDS,
            techniques: std::mem::take(&mut self.0.techniques),
        };
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        let Reply::Mastery(mastery) = reply else { return };
        let row = |(technique, form): (Technique, SolveRate)| TechniqueRow {
            technique,
            name: technique.message().title(),
            idea: technique.idea(),
            story: story(form),
            strength: form.strength() as f32,
            is_weak: mastery.weak_spot() == Some(technique),
            is_allowed: technique.is_allowed_by(context.records.house().rules),
        };
        self.0.techniques = mastery.techniques().map(row).collect();
    }

    fn act(&mut self, Input::Practise(technique): Input, context: &mut Context) {
        context.visit(Page::Mode(Mode::Practice).with(Brings::Technique(technique)));
    }

    fn view(&self, _: &Context, _: Moment) -> View {
        self.0.clone()
    }
}

fn trend(ratings: &Ratings) -> Message {
    match ratings.gain_lately() {
        Some((points, hands)) => msg!("progress-up", points, hands),
        None => msg!("progress-how-it-rises"),
    }
}

fn bars(chart: &[RatingAt]) -> Vec<Bar> {
    let ratings = || chart.iter().map(|point| point.rating);
    let (floor, best) = (ratings().min().unwrap_or(0).saturating_sub(FOOTING), ratings().max().unwrap_or(0));
    let bar = |(index, &RatingAt { hands, rating }): (usize, &RatingAt)| {
        let is_last = index + 1 == chart.len();
        Bar {
            height: (rating - floor) as f32 / (best - floor).max(1) as f32,
            figure: if is_last || index == 0 || chart.len() <= 8 { rating.to_string() } else { String::new() },
            story: msg!("progress-rating-after", rating, hands),
            is_picked: is_last,
            axis: String::new(),
        }
    };
    chart.iter().enumerate().map(bar).collect()
}

fn story(SolveRate { played, solved }: SolveRate) -> Message {
    if played == 0 { msg!("progress-not-met") } else { msg!("progress-solved-lately", solved, played) }
}
