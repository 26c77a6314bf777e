//! The daily game: one seed for everyone on a UTC date.

mod model;
mod view;

pub(crate) use model::{Action, Daily};
pub(super) use view::DailyView;
