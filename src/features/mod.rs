//! Each feature is a folder with its state, its `Msg`, its view, its words and its style. None imports another.
//! The shell names them, in `shell/lazy/` and, for what they add to the first screen, in `shell/first_screen.rs`.

pub(crate) mod aids;
pub(crate) mod coach;
pub(crate) mod daily;
pub(crate) mod files;
pub(crate) mod friends;
pub(crate) mod history;
pub(crate) mod learn;
pub(crate) mod milestones;
pub(crate) mod progress;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod solve;
