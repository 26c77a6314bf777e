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
    // West of Greenwich, tomorrow's game can have been played already.
    let streak = today.streak(days).max(Day(today.0 + 1).streak(days));
    streak.max(carried_day(profile, env).map_or(0, |day| day.streak(days)))
}

/// Earlier releases went by UTC, which east of Greenwich can be a day behind. A streak that is
/// alive by that reckoning is carried over the day between, once.
fn carried_day(profile: &Profile, env: &Env) -> Option<Day> {
    let day = Day::in_utc(env.now);
    let is_alive = day < env.today() && day.streak(&profile.days) > 0;
    (is_alive && !profile.has_local_days).then_some(day)
}

/// A day's first try is used up by its first move, or by its first help.
pub(crate) fn record_try(play: &mut Play, env: &mut Env) {
    let game = play.game();
    if let Some(day) = game.info.source.day()
        && (!game.record.is_empty() || !game.info.is_ranked())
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

/// Another tab may have used the first try that this one was about to make.
pub(crate) fn give_up_used_try(play: &mut Play) {
    let game = play.game();
    let is_used = game
        .info
        .source
        .day()
        .is_some_and(|day| play.profile.has_tried(day));
    if is_used && game.record.is_empty() && game.info.is_ranked() {
        play.current.edit().info.is_first_try = false;
    }
}
