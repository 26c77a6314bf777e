//! A game of version 1 had its rival or its goal in a note, and not in the game.

use game2048_rules::record::Record;
use serde::{Deserialize, Serialize};

use crate::saves::{SavedGame, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NotedTerms {
    /// The id of the game.
    pub(super) game: u64,
    terms: TermsV1,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum TermsV1 {
    Challenge {
        rival: Box<Record>,
        rival_had_help: Option<bool>,
        had_help: bool,
    },
    Goal(u8),
}

impl NotedTerms {
    pub(super) const KEYS: &str = "terms/";

    pub fn key(&self) -> String {
        format!("{}{:x}", Self::KEYS, self.game)
    }

    /// Returns whether `game` has changed, which it does only if these are its terms and it has none.
    pub(super) fn give_to(&self, game: &mut SavedGame) -> bool {
        let (terms, had_help) = match self.terms.clone() {
            TermsV1::Challenge {
                rival,
                rival_had_help,
                had_help,
            } => (
                Terms::Challenge {
                    rival,
                    rival_had_help,
                },
                Some(had_help),
            ),
            TermsV1::Goal(tile) => (Terms::Goal(tile), None),
        };
        let is_due = game.info.id == self.game && game.terms.is_none() && terms.is_sound();
        if is_due {
            game.info.had_help = game.info.had_help.or(had_help);
            game.terms = Some(terms.into());
        }
        is_due
    }
}
