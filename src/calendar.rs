//! Dates, and the player's time zone, which says what date it is.

use std::{collections::BTreeSet, fmt, ops::Range, str::FromStr};

use game2048_rules::{
    engine::{Odds, Size},
    record::Start,
};
use time::{Date, Month};

const DAY_MS: u64 = 86_400_000;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// Gives the milliseconds by which local clocks are ahead of UTC at a time.
#[derive(Clone, Copy)]
pub(crate) struct TimeZone(pub fn(u64) -> i64);

impl TimeZone {
    pub fn day_at(self, time: u64) -> Day {
        Day::in_utc(time.saturating_add_signed(self.0(time)))
    }

    /// The second look finds the offset of that midnight, if the clocks change near it.
    pub fn start_of(self, day: Day) -> u64 {
        let by_offset_at = |time| day.start().saturating_add_signed(-self.0(time));
        let guess = by_offset_at(day.start());
        let start = by_offset_at(guess);
        // Where the clocks skip midnight, the day begins as they change.
        if self.day_at(start) == day {
            start
        } else {
            guess
        }
    }
}

/// A date, as days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub u32);

impl Day {
    /// The day of a time in milliseconds since 1970.
    pub fn in_utc(time: u64) -> Self {
        Self((time / DAY_MS) as u32)
    }

    /// The day's midnight in UTC.
    pub fn start(self) -> u64 {
        u64::from(self.0) * DAY_MS
    }

    /// The first day of its week, where weeks begin on `first_weekday`: 1 for Monday, up to 7 for Sunday.
    pub fn week_start(self, first_weekday: u32) -> Self {
        // Day 0 was a Thursday, which is weekday 4.
        Self(self.0.saturating_sub((self.0 % 7 + 11 - first_weekday) % 7))
    }

    /// The days of its month.
    pub fn month(self) -> Range<u32> {
        let date = self.date();
        let first = self.0 + 1 - u32::from(date.day());
        first..first + u32::from(date.month().length(date.year()))
    }

    /// The start that everyone has on this day. Its seed is the date's digits, such as 20261225.
    pub fn tiles(self) -> Start {
        let (year, month, day) = self.parts();
        let seed = year as u64 * 10_000 + u64::from(month) * 100 + u64::from(day);
        Start::fresh(Size::CLASSIC, Odds::Classic, seed)
    }

    /// Days in a row among `played`, up to this one. A day does not break the run until it is over.
    pub fn streak(self, played: &BTreeSet<u32>) -> usize {
        let last = if played.contains(&self.0) {
            self.0
        } else {
            self.0.saturating_sub(1)
        };
        (0..=last)
            .rev()
            .take_while(|day| played.contains(day))
            .count()
    }

    fn date(self) -> Date {
        Date::from_julian_day(JULIAN_DAY_OF_1970.saturating_add_unsigned(self.0))
            .unwrap_or(Date::MAX)
    }

    fn parts(self) -> (i32, u8, u8) {
        let date = self.date();
        (date.year(), date.month().into(), date.day())
    }
}

/// A day is written as `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date =
                Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
            (date.to_julian_day() - JULIAN_DAY_OF_1970).try_into().ok()
        };
        read().map(Self).ok_or(())
    }
}
