//! Keys, swipes, remotes and gamepads, as actions.

mod gamepad;
mod keys;
mod listeners;
mod remote;

pub(super) use gamepad::watch_gamepads;
pub(super) use listeners::attach;
pub(super) use remote::Remote;
