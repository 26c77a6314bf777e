//! Everything that knows what earlier releases stored. The rest of storage calls a reader from here when a value
//! has an old version, and gets today's type back.

mod terms;
mod upgrade;
mod version_1;

pub(super) use terms::NotedTerms;
pub(super) use version_1::{
    BESTS_KEY, Banked, SETTINGS_KEY, read_best, read_head, read_note, read_profile, read_row,
    read_settings,
};
