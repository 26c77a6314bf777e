//! The settings.

mod view;
mod words;

pub(crate) use view::SettingsView;
pub(crate) use words::ENGLISH;
