use crate::saves::{Category, Summary};

/// At least this many tiles are listed, even if every game reached them.
const TILES_LISTED: u8 = 6;

/// The games of one category, added up.
#[derive(Debug, PartialEq)]
pub(crate) struct Statistics {
    /// Oldest first.
    pub scores: Vec<u64>,
    /// For the highest tiles, from the top down: the exponent, and the games that reached it.
    pub reached: Vec<(u8, usize)>,
}

impl Statistics {
    /// `games` come latest first.
    pub fn new(games: &[Summary], category: Category) -> Self {
        let outcomes: Vec<_> = games
            .iter()
            .rev()
            .filter_map(|game| game.outcome_in(category))
            .collect();
        let top = outcomes
            .iter()
            .map(|outcome| outcome.top)
            .max()
            .unwrap_or(0);
        let lowest = outcomes
            .iter()
            .map(|outcome| outcome.top)
            .min()
            .unwrap_or(0);
        let reached = |exponent| {
            (
                exponent,
                outcomes
                    .iter()
                    .filter(|outcome| outcome.top >= exponent)
                    .count(),
            )
        };
        let first = lowest.min((top + 1).saturating_sub(TILES_LISTED).max(3));
        Self {
            scores: outcomes.iter().map(|outcome| outcome.score).collect(),
            reached: (first.max(1)..=top).rev().map(reached).collect(),
        }
    }

    pub fn mean(&self) -> u64 {
        self.scores
            .iter()
            .fold(0_u64, |sum, &score| sum.saturating_add(score))
            / self.scores.len().max(1) as u64
    }
}
