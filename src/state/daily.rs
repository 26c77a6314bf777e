//! The daily game: one seed for everyone on a UTC date.

use std::rc::Rc;

use super::{Action, Effect, Errand, Notice, Panel, Purpose, State};
use crate::{
    engine::{Odds, Size},
    record::{Record, Start},
    saves::{Category, Outcome, Run, Source},
};

const DAY_MS: u64 = 86_400_000;

/// The Gregorian date, counted from March so that a leap day comes last in its year.
fn civil(day: u64) -> (u64, u64, u64) {
    let days = day + 719_468;
    let (century, in_century) = ((4 * days + 3) / 146_097, (4 * days + 3) % 146_097 / 4);
    let (year, in_year) = ((4 * in_century + 3) / 1461, (4 * in_century + 3) % 1461 / 4);
    let (month, day) = ((5 * in_year + 2) / 153, (5 * in_year + 2) % 153 / 5 + 1);
    (100 * century + year + month / 10, (month + 2) % 12 + 1, day)
}

/// The UTC date of a time, as `2026-12-25`.
pub(crate) fn date(milliseconds: u64) -> String {
    let (year, month, day) = civil(milliseconds / DAY_MS);
    format!("{year}-{month:02}-{day:02}")
}

/// The date's digits, such as 20261225.
pub(super) fn seed(day: u32) -> u64 {
    let (year, month, day) = civil(day.into());
    year * 10_000 + month * 100 + day
}

/// Days in a row with a daily game. Today does not break it until it is over.
pub(crate) fn streak(days: &[u32], today: u32) -> u32 {
    let last = if days.contains(&today) {
        today
    } else {
        today.saturating_sub(1)
    };
    (0..=last)
        .rev()
        .take_while(|day| days.contains(day))
        .count() as u32
}

impl State {
    pub fn today(&self) -> u32 {
        (self.now / DAY_MS) as u32
    }

    /// What the first try at today's game earned while it was ranked.
    pub fn daily_outcome(&self) -> Option<Outcome> {
        let category = Category {
            size: Size::CLASSIC,
            odds: Odds::Classic,
            ranked: true,
        };
        self.games
            .iter()
            .filter(|game| game.notes.source == Source::Daily(self.today()))
            .find_map(|game| game.outcome_in(category))
    }

    /// The first try's id is the day's seed, so every tab finds the same one.
    pub fn can_resume_daily(&self) -> bool {
        self.games
            .iter()
            .any(|game| game.notes.id == seed(self.today()) && !game.board.is_dead())
    }

    pub(super) fn offer_daily_result(&mut self) {
        if self.run.notes.source == Source::Daily(self.today())
            && self.run.notes.ranked
            && self.run.now.is_over()
        {
            self.tell(
                Notice::status("That was today's game.")
                    .offering("See result", Action::Open(Panel::Daily)),
            );
        }
    }

    pub(super) fn open_daily(&mut self) {
        let (today, seed) = (self.today(), seed(self.today()));
        let is_first = !self.profile.days.contains(&today);
        if self.can_resume_daily() {
            return self.emit(Effect::Shelf(Errand::Load(seed, Purpose::Resume)));
        }
        let record = Record::new(Start::fresh(Size::CLASSIC, Odds::Classic, seed));
        self.begin(Run::new(
            if is_first { seed } else { self.entropy },
            Source::Daily(today),
            is_first,
            record,
            self.now,
        ));
    }

    /// The day's first try is used up by its first move, or by its first aid.
    pub(super) fn mark_daily(&mut self) {
        if let Source::Daily(day) = self.run.notes.source
            && !(self.run.record.is_empty() && self.run.notes.ranked)
            && !self.profile.days.contains(&day)
        {
            Rc::make_mut(&mut self.profile).days.push(day);
            self.emit(Effect::Shelf(Errand::SaveDay(day)));
        }
    }
}
