//! Everything that knows what earlier releases stored. The rest of storage calls a reader from here when a value
//! has an old version, and gets today's type back.

mod terms;
mod upgrade;
mod version_1;
mod version_2;

pub(super) use terms::{NotedTerms, read_terms};
pub(super) use version_1::{
    BESTS_KEY, Banked, SETTINGS_KEY, read_best, read_note, read_profile, read_settings,
    read_solving,
};
pub(super) use version_2::{read_head, read_row};
