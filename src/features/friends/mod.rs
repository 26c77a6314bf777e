//! Sharing a game, challenges with their results, and carrying a game to another device.

mod carry;
mod challenge;
mod links;
mod panel;
mod result;
mod sharing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod words;

pub(crate) use carry::{Carried, open_carry, resume_carried};
pub(crate) use challenge::{offer_rematch, result, start_challenge};
pub(crate) use links::{LinkMsg, open_challenge, open_reply, update_link};
pub(crate) use panel::{Share, ShareMsg};
pub(crate) use result::{ResultMsg, ResultScreen};
pub(crate) use sharing::{picture, whole_game};
pub(crate) use words::ENGLISH;
