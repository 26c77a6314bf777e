//! The game: its state, the reducer over the engine, and the parts of the first screen. It knows no feature.
//!
//! Start at [`Play::update`].

mod attempts;
mod cheers;
mod earning;
mod goal;
mod moving;
mod msg;
mod overrides;
mod play;
mod reports;
mod saving;
pub(crate) mod speech;
mod starting;
mod stopwatch;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub(crate) mod view;

pub(crate) use cheers::Cheer;
pub(crate) use msg::{Event, Msg};
pub(crate) use overrides::Overrides;
pub(crate) use play::Play;
pub(crate) use reports::{Report, ReportReason};
pub(crate) use starting::new_game;
pub(crate) use stopwatch::Stopwatch;
