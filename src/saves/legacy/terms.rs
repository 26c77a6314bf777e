//! A game of version 1 had its rival or its goal in a note, and not in the game. Version 1 of the terms in a game
//! did not say whether the rival had played the tiles before.

use game2048_rules::record::{Error, Record, link::Claim};
use serde::{Deserialize, Serialize};

use crate::saves::{SavedGame, Terms, format::Format};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NotedTerms {
    /// The id of the game.
    pub(super) game: u64,
    terms: TermsInNote,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum TermsInNote {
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
            TermsInNote::Challenge {
                rival,
                rival_had_help,
                had_help,
            } => (challenge(rival, rival_had_help), Some(had_help)),
            TermsInNote::Goal(tile) => (Terms::Goal(tile), None),
        };
        let is_due = game.info.id == self.game && game.terms.is_none() && terms.is_sound();
        if is_due {
            game.info.had_help = game.info.had_help.or(had_help);
            game.terms = Some(terms.into());
        }
        is_due
    }
}

#[derive(Deserialize)]
enum TermsV1 {
    Challenge(Box<Record>, Option<bool>),
    Goal(u8),
}

pub fn read_terms(text: &str) -> Result<Terms, Error> {
    Ok(match Format::new(1).read(text)? {
        TermsV1::Challenge(rival, had_help) => challenge(rival, had_help),
        TermsV1::Goal(tile) => Terms::Goal(tile),
    })
}

fn challenge(rival: Box<Record>, had_help: Option<bool>) -> Terms {
    let claim = Claim {
        had_help,
        is_repeat: false,
    };
    Terms::Challenge { rival, claim }
}
