//! The daily game: one start for everyone, a calendar and a streak.

mod calendar;
mod model;
mod view;

pub(crate) use model::{Action, Daily, open_link};
pub(super) use view::DailyView;
