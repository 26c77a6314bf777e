//! Sharing a game, and challenges with their results.

mod challenge;
mod links;
mod result;
mod sharing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;
mod words;

pub(crate) use challenge::{offer_rematch, result, rival_now, start_challenge};
pub(crate) use links::{LinkMsg, open_challenge, open_reply, update_link};
pub(crate) use result::{ResultMsg, ResultScreen};
pub(crate) use sharing::{ShareKind, share};
pub(crate) use view::ShareView;
pub(crate) use words::ENGLISH;
