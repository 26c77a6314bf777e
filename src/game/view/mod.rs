//! The first screen, drawn from the game's state.

mod caption;
mod clock;
mod dispatch;
mod ending;
mod notice;
mod screen;
mod toolbar;

pub(crate) use dispatch::{Dispatch, use_dispatch};
pub(crate) use notice::{Announcer, NoticeBar};
pub(crate) use screen::Advising;
