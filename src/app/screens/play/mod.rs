//! The first screen: the game in play, with hints, the coach and autoplay.

mod assist;
mod caption;
mod cheers;
mod clock;
mod ending;
mod model;
mod strip;
mod toolbar;
mod view;

pub(crate) use assist::Assist;
pub(crate) use model::{Action, Aid, Play};
pub(crate) use view::PlayScreen;
