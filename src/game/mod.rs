//! The game: a reducer over the engine, and the first screen. It is all that the first download
//! needs, and it knows no feature.
//!
//! Start at [`Play::update`]. It touches nothing outside: the time and fresh randomness arrive in
//! the [`Page`], and whatever must happen in the browser leaves through it as an [`Effect`].

mod action;
mod cheers;
mod days;
mod earning;
mod effect;
mod moving;
pub(crate) mod notices;
mod page;
mod play;
mod reports;
mod saving;
pub(crate) mod speech;
mod starting;
pub(crate) mod terms;
mod view;
mod visit;

pub(crate) use action::{Action, Event, Wish};
pub(crate) use days::{daily_start, open_days};
pub(crate) use effect::{Cue, Effect};
pub(crate) use notices::Notice;
pub(crate) use page::{Page, Ticket};
pub(crate) use play::Play;
pub(crate) use reports::{Report, ReportReason};
pub(crate) use saving::warning;
pub(crate) use starting::new_game;
pub(crate) use view::{Advising, Announcer, Dispatch, NoticeBar, use_dispatch};
pub(crate) use visit::ForVisit;
