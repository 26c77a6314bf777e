//! The daily game: one start for everyone, a calendar and a streak.

mod calendar;
mod first_screen;
mod links;
mod model;
mod streak;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tries;
mod view;
mod words;

pub(crate) use first_screen::{
    DailyButton, ENGLISH as FIRST_ENGLISH, caption, is_on_offer, result_button, todays_game_button,
};
pub(crate) use links::{LinkMsg, open_link, update_link};
pub(crate) use model::{Daily, Msg};
pub(crate) use streak::{record_try, streak};
pub(crate) use words::ENGLISH;
