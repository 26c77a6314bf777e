use crate::{calendar::Day, features::daily, shell::testing::*};

const HOUR_MS: i64 = 3_600_000;
const LOS_ANGELES: TimeZone = TimeZone(|_| -8 * HOUR_MS);
const TOKYO: TimeZone = TimeZone(|_| 9 * HOUR_MS);
const CHRISTMAS: u32 = 20_812;

impl Tab {
    pub fn living_in(zone: TimeZone) -> Self {
        let mut tab = Self::new("");
        tab.state.env.zone = zone;
        tab
    }

    /// To that hour of a day of December 2026, by the local clock.
    pub fn set_clock(&mut self, day: u32, hour: i64) {
        let midnight = self.state.env.zone.start_of(Day(CHRISTMAS + day - 25));
        self.now = midnight.saturating_add_signed(hour * HOUR_MS);
        self.act(game::Msg::Refresh);
    }

    pub fn streak_after_daily(&mut self, day: u32, hour: i64) -> usize {
        self.set_clock(day, hour);
        self.play_daily();
        self.circle(1);
        self.reload();
        daily::streak(&self.state.play.profile, &self.state.env)
    }

    /// As an earlier release left it, with these days of December played by UTC.
    pub fn upgraded_in(zone: TimeZone, days: &[u32]) -> Self {
        let mut tab = Self::living_in(zone);
        let days: Vec<u32> = days.iter().map(|day| CHRISTMAS + day - 25).collect();
        tab.device.save_utc_days(&days);
        tab.reload();
        tab
    }
}

#[test]
fn three_days_running_are_a_streak_of_three_at_any_hour() {
    for zone in [LOS_ANGELES, TOKYO] {
        for hours in [[10, 20, 9], [23, 0, 23], [1, 23, 1]] {
            let mut tab = Tab::living_in(zone);
            let streaks = [0, 1, 2].map(|day| tab.streak_after_daily(25 + day as u32, hours[day]));
            assert_eq!(streaks, [1, 2, 3], "{hours:?}");
            assert_eq!(tab.game().record.start().seed(), 20_261_227);
            assert_eq!(tab.streak_after_daily(29, 1), 1);
        }
    }
}

#[test]
fn a_link_opens_the_real_game_if_its_date_is_today_anywhere() {
    for (zone, hour, real) in [
        (LOS_ANGELES, 20, 25..=26),
        (TOKYO, 8, 24..=25),
        (UTC, 11, 24..=26),
        (UTC, 12, 25..=26),
    ] {
        for day in 23..=27 {
            let mut tab = Tab::living_in(zone);
            tab.set_clock(25, hour);
            tab.follow_link(&format!("daily=2026-12-{day}"));
            tab.circle(1);
            let is_real = real.contains(&day);
            assert_eq!(
                (
                    tab.game().is_daily_try(),
                    daily::streak(&tab.state.play.profile, &tab.state.env)
                ),
                (is_real, is_real.into())
            );
        }
    }
}

#[test]
fn a_streak_that_was_earned_by_utc_is_kept() {
    let mut evenings = Tab::upgraded_in(LOS_ANGELES, &[24, 25, 26]);
    evenings.set_clock(25, 21);
    assert_eq!(
        daily::streak(&evenings.state.play.profile, &evenings.state.env),
        3
    );
    assert_eq!(evenings.streak_after_daily(27, 20), 4);

    let mut mornings = Tab::upgraded_in(TOKYO, &[23, 24, 25]);
    mornings.set_clock(27, 8);
    assert_eq!(
        daily::streak(&mornings.state.play.profile, &mornings.state.env),
        3
    );
    assert_eq!(mornings.streak_after_daily(27, 8), 5);
    assert_eq!(mornings.streak_after_daily(29, 8), 1);
}

#[test]
fn a_day_begins_at_its_own_midnight_when_the_clocks_change() {
    // Clocks go forward an hour at 02:00 on the 25th, ten hours east, and at midnight, four hours west.
    let sydney = TimeZone(|time| {
        if time < CHRISTMAS_2026 - 8 * HOUR_MS as u64 {
            10 * HOUR_MS
        } else {
            11 * HOUR_MS
        }
    });
    let santiago = TimeZone(|time| {
        if time < CHRISTMAS_2026 + 4 * HOUR_MS as u64 {
            -4 * HOUR_MS
        } else {
            -3 * HOUR_MS
        }
    });
    for zone in [sydney, santiago] {
        for day in CHRISTMAS - 1..=CHRISTMAS + 1 {
            let start = zone.start_of(Day(day));
            assert_eq!(
                [start - 1, start].map(|time| zone.day_at(time).0),
                [day - 1, day]
            );
        }
    }
}

#[test]
fn a_backup_brings_the_same_streak_east_of_greenwich() {
    let mut tab = Tab::living_in(TOKYO);
    tab.streak_after_daily(25, 12);
    let mut elsewhere = Tab::living_in(TOKYO);
    elsewhere.import(&[&tab.export()]);
    assert_eq!(elsewhere.streak_after_daily(27, 8), 1);
}

#[test]
fn a_week_begins_on_the_day_that_the_locale_says() {
    // Christmas 2026 is a Friday.
    assert_eq!(
        [1, 5, 6, 7].map(|weekday| CHRISTMAS - Day(CHRISTMAS).week_start(weekday).0),
        [4, 0, 6, 5]
    );
}
