//! The parts of the first screen. `shell/first_screen.rs` puts them together, and fills their slots.

mod caption;
mod ending;
mod header;
mod toolbar;

pub(crate) use caption::{Caption, invitation};
pub(crate) use ending::Ending;
pub(crate) use header::Header;
pub(crate) use toolbar::Toolbar;
