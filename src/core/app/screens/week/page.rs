//! All that is said of one child's week. The window and the PDF both draw this.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Advice, RatingChart};
use crate::i18n::{Language, Message, Say, msg};
use crate::math::HouseRules;
use crate::play::Bar;
use crate::records::{Account, Diary, HandCounts, LONGEST_HAND, Mastery, Profile, Records, Totals, Track, Week};

/// The chart of minutes is at least so tall, or two minutes would look like a long day.
const FEWEST_MINUTES_CHARTED: u32 = 10;

/// What the page needs of one player's records.
#[derive(Clone, Debug)]
pub struct Child {
    pub profile: Profile,
    pub house: HouseRules,
    pub track: Track,
    pub diary: Diary,
    /// At the end of each day that changed it, oldest first.
    pub ratings: Vec<(NaiveDate, u32)>,
    /// `None` until the latest hands have been searched for their techniques.
    pub mastery: Option<Mastery>,
}

impl Child {
    pub fn new(profile: &Profile, account: &Account, records: &Records) -> Child {
        let (house, track) = (records.house_of(profile), records.track_of(profile, account));
        let (diary, ratings) = (account.diary().clone(), account.rating_by_day());
        Child { profile: profile.clone(), house, track, diary, ratings, mastery: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeekPage {
    /// That of the weekdays under the bars, and so the one to print it in.
    pub language: Language,
    pub name: Message,
    pub last_day: NaiveDate,
    pub dates: Message,
    pub summary: Message,
    /// How the week before went, or else when the child last played.
    pub before: Message,
    /// Empty for a week with no play, and so are the next two.
    pub figures: Vec<Figure>,
    /// What the figures count, for someone who has never seen the game.
    pub legend: Message,
    /// The minutes of each day.
    pub days: Vec<Bar>,
    pub days_legend: Message,
    pub lessons: Message,
    pub stars: Message,
    pub rating: Message,
    /// `None` before the first rating.
    pub chart: Option<RatingChart>,
    /// It is today's, whichever week is shown. `None` until the techniques are judged.
    pub advice: Option<Advice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub value: u32,
    pub meaning: Message,
}

impl WeekPage {
    pub fn of(child: &Child, week: Week, language: Language) -> WeekPage {
        let (diary, totals) = (&child.diary, child.diary.totals(week.days()));
        let earned = diary.stars_on(week.last, child.track);
        let stars = earned.total();
        let new_stars = stars.saturating_sub(diary.stars_on(week.earlier(1).last, child.track).total());
        let mut page = WeekPage {
            language,
            name: child.profile.label(),
            last_day: week.last,
            dates: msg!("week-dates", first = date(week.first()), last = date(week.last), year = week.last.year()),
            summary: msg!("week-summary", days = totals.days_played, minutes = totals.minutes),
            before: before(diary, week),
            figures: Vec::new(),
            legend: Message::default(),
            days: Vec::new(),
            days_legend: msg!("week-days-legend", most = LONGEST_HAND.as_secs() / 60),
            lessons: lessons(&totals),
            stars: msg!("week-stars", stars, all = earned.possible()),
            rating: rating(&child.ratings, week),
            chart: RatingChart::of(&child.ratings, week),
            advice: child
                .mastery
                .as_ref()
                .map(|it| Advice::of(it, diary.stars_on(NaiveDate::MAX, child.track), child.house)),
        };
        if totals.days_played > 0 {
            (page.figures, page.legend) = (figures(&totals, new_stars), msg!("week-legend"));
            page.days = day_bars(diary, week, language);
        }
        page
    }
}

/// `25 Dec`
pub(super) fn date(date: NaiveDate) -> Message {
    msg!("week-date", day = date.day(), month = date.month())
}

fn before(diary: &Diary, week: Week) -> Message {
    let Totals { days_played: days, minutes, hands, .. } = diary.totals(week.earlier(1).days());
    match diary.last_played_before(week.first()) {
        Some(_) if days > 0 => msg!("week-before", days, minutes, alone = hands.alone),
        Some(last) => msg!("week-last-played", date = date(last), year = last.year()),
        None => msg!("week-nothing-before"),
    }
}

fn figures(totals: &Totals, new_stars: u32) -> Vec<Figure> {
    let HandCounts { alone, helped, missed } = totals.hands;
    let figures = [
        (totals.days_played, msg!("week-days", count = totals.days_played)),
        (totals.minutes, msg!("week-minutes", count = totals.minutes)),
        (alone, msg!("week-alone", count = alone)),
        (helped, msg!("week-helped")),
        (missed, msg!("week-missed")),
        (new_stars, msg!("week-new-stars", count = new_stars)),
    ];
    figures.map(|(value, meaning)| Figure { value, meaning }).into()
}

fn day_bars(diary: &Diary, week: Week, language: Language) -> Vec<Bar> {
    let longest = week.days().map(|day| diary.totals([day]).minutes).fold(FEWEST_MINUTES_CHARTED, u32::max);
    let bar = |day: NaiveDate| {
        let Totals { minutes, hands: HandCounts { alone, helped, missed }, .. } = diary.totals([day]);
        Bar {
            height: minutes as f32 / longest as f32,
            axis: msg!("week-weekday", weekday = day.weekday().number_from_monday()).text(language),
            figure: if minutes == 0 { String::new() } else { minutes.to_string() },
            story: msg!("week-day-story", date = date(day), minutes, alone, helped, missed),
            is_picked: false,
        }
    };
    week.days().map(bar).collect()
}

fn lessons(totals: &Totals) -> Message {
    if totals.lessons.is_empty() {
        return msg!("week-no-lessons");
    }
    // More would push the page onto a second sheet.
    const MOST_NAMED: usize = 10;
    let names = totals.lessons.iter().map(|lesson| msg!("week-lesson-name", name = lesson.message()));
    let names = names.take(MOST_NAMED).chain((totals.lessons.len() > MOST_NAMED).then(|| Message::plain("…")));
    msg!("week-lessons-finished", count = totals.lessons.len(), names = Message::list(names))
}

fn rating(ratings: &[(NaiveDate, u32)], week: Week) -> Message {
    let after = |week: Week| ratings.iter().rfind(|&&(day, _)| day <= week.last).map(|&(_, rating)| rating);
    match (after(week.earlier(1)), after(week)) {
        (_, None) => msg!("week-no-rating"),
        (None, Some(rating)) => msg!("week-first-rating", rating),
        (Some(before), Some(rating)) if rating > before => msg!("week-rating-up", rating, points = rating - before),
        (Some(before), Some(rating)) if rating < before => msg!("week-rating-down", rating, points = before - rating),
        (_, Some(rating)) => msg!("week-rating-level", rating),
    }
}
