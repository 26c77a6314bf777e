//! Everything that knows what earlier releases stored. The rest of storage calls a reader from here when a value
//! has an old version, and gets today's type back.
//!
//! Version 1 kept every game in `localStorage`, in the journal's form. So its migration is the step that runs every second in
//! play: a game is copied to the archive, and leaves the journal only once that is committed and if it has not changed since.
//!
//! Version 1 of a game said only whether it was ranked. Its ranked best is taken as both bests. Its other best may be autoplay's,
//! so the games in the history raise the best instead. Autoplay left no mark on them, so `version_1` guesses it from their speed.
//! The guess can leave out a quick player's game, and take in a spell of autoplay in a slow one. A game stays in version 1 until
//! it changes. Its terms were a note, which joins the game on the first visit, or when the game is imported or restored.
//!
//! Version 2 of a game said whether it was a first try, and not which attempt. Only a later try at a daily game is read as a repeat.
//!
//! Days were once counted in UTC. East of Greenwich, a streak that is still alive by that count is carried over the day between.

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
