//! The days on which the daily game was played.

use std::rc::Rc;

use super::{Effect, Page, Play};
use crate::{
    calendar::Day,
    engine::{Odds, Size},
    record::Start,
    saves::Request,
};

pub(crate) fn daily_start(day: Day) -> Start {
    Start::fresh(Size::CLASSIC, Odds::Classic, day.seed())
}

/// The days whose game is the real one. Today in UTC is among them, so that
/// a link from a friend elsewhere opens the real game.
pub(crate) fn open_days(page: &Page) -> [Day; 2] {
    [page.today(), Day::in_utc(page.now)]
}

impl Play {
    pub fn has_tried(&self, day: Day) -> bool {
        self.profile.days.contains(&day.0)
    }

    pub fn streak(&self, page: &Page) -> usize {
        let (today, days) = (page.today(), &self.profile.days);
        // West of Greenwich, tomorrow's game can have been played already.
        let streak = today.streak(days).max(Day(today.0 + 1).streak(days));
        streak.max(self.carried_day(page).map_or(0, |day| day.streak(days)))
    }

    /// Earlier releases went by UTC, which east of Greenwich can be a day behind. A streak that is
    /// alive by that reckoning is carried over the day between, once.
    fn carried_day(&self, page: &Page) -> Option<Day> {
        let day = Day::in_utc(page.now);
        let is_alive = day < page.today() && day.streak(&self.profile.days) > 0;
        (is_alive && !self.profile.has_local_days).then_some(day)
    }

    pub(super) fn use_first_try(&mut self, day: Day, page: &mut Page) {
        let days = self.carried_day(page).into_iter().chain([day]);
        let days: Vec<u32> = days.map(|day| day.0).collect();
        let profile = Rc::make_mut(&mut self.profile);
        profile.days.extend(&days);
        profile.has_local_days = true;
        page.emit(Effect::Store(Request::SaveDays(days)));
    }
}
