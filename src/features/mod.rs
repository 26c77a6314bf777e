//! Each feature is a folder with its model, view, words and style, and a [`Feature`] that offers
//! them to the shell. None imports another.
//!
//! [`Feature`]: crate::services::Feature

pub(crate) mod aids;
pub(crate) mod board;
pub(crate) mod daily;
pub(crate) mod files;
pub(crate) mod friends;
pub(crate) mod history;
pub(crate) mod learn;
pub(crate) mod milestones;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod setup;
