//! The days on which the daily game was played. This is in the first download, as any move may be a day's first.

use std::rc::Rc;

use crate::{
    calendar::Day,
    game::Play,
    reducer::{Effect, Env},
    saves::{JournalRequest, Profile},
};

pub(crate) fn streak(profile: &Profile, env: &Env) -> usize {
    let (today, days) = (env.today(), &profile.days);
    // A friend's link can have opened a later day's game already.
    let streaks = (today.0..=env.open_days().end().0).map(|day| Day(day).streak(days));
    let streak = streaks.max().unwrap_or(0);
    streak.max(carried_day(profile, env).map_or(0, |day| day.streak(days)))
}

/// Earlier releases went by UTC, which east of Greenwich can be a day behind. A streak that is
/// alive by that reckoning is carried over the day between, once.
fn carried_day(profile: &Profile, env: &Env) -> Option<Day> {
    let day = Day::in_utc(env.now);
    let is_alive = day < env.today() && day.streak(&profile.days) > 0;
    (is_alive && !profile.has_local_days).then_some(day)
}

/// A day joins the streak with the first move of its game, or the first help.
pub(crate) fn record_try(play: &mut Play, env: &mut Env) {
    let game = play.game();
    if let Some(day) = game.info.source.day()
        && !game.is_unused()
        && !play.profile.has_tried(day)
    {
        let days = carried_day(&play.profile, env).into_iter().chain([day]);
        let days: Vec<u32> = days.map(|day| day.0).collect();
        let profile = Rc::make_mut(&mut play.profile);
        profile.days.extend(&days);
        profile.has_local_days = true;
        env.emit(Effect::Store(JournalRequest::SaveDays(days)));
    }
}
