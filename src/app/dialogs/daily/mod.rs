//! The daily game: one start for everyone, a calendar and a streak.

mod calendar;
mod model;
mod view;

pub(crate) use model::{Action, Daily, open_link, start_of};
pub(super) use view::DailyView;
