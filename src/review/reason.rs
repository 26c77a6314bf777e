//! A judgement in plain words. Nothing is said that a fact or a value does not back.

use super::{
    facts::Fact,
    grade::{Grade, Judgement},
};
use crate::{
    engine::tile_value,
    solver::Basis,
    words::{counted, percent, roughly},
};

impl Judgement {
    /// Why the move got its grade. The tense suits a move that was played or one that might be.
    pub(crate) fn reason(&self) -> String {
        let (played, best) = (self.played.title(), self.best.title());
        let said = match (self.grade, self.fact) {
            (Grade::Forced, _) => "is the only move.".into(),
            _ if self.played == self.best => "is the solver's choice.".into(),
            (Grade::Best, _) => format!("is as good as {best}, the solver's choice."),
            (_, Some(fact)) => fact.told(best),
            (_, None) => self.in_numbers(best),
        };
        format!("{played} {said}")
    }

    fn in_numbers(&self, best: &str) -> String {
        let loss = self.best_value - self.played_value;
        match self.basis {
            _ if loss < 0.0 => format!("is less likely than {best} to survive the next few moves."),
            Basis::Heuristic => {
                format!(
                    "rates about {}% below {best}.",
                    percent(loss / self.best_value).max(1)
                )
            }
            Basis::Network => {
                format!(
                    "is worth about {} points less than {best}, if the solver plays on.",
                    roughly(loss)
                )
            }
            Basis::Exact if loss < 1.5 => {
                format!("averages a point or so less than {best}, with perfect play.")
            }
            Basis::Exact => format!(
                "averages {} points less than {best}, with perfect play.",
                roughly(loss)
            ),
        }
    }
}

impl Fact {
    fn told(self, best: &str) -> String {
        let let_in = |intruder: Option<u8>| {
            intruder.map_or(String::new(), |exponent| {
                format!(", and lets a {} in behind it", tile_value(exponent))
            })
        };
        match self {
            Self::Risk { played, better } => {
                let better = if better == 0 {
                    "none".into()
                } else {
                    format!("{better}%")
                };
                let article = if matches!(played, 8 | 11 | 18 | 80..90) {
                    "an"
                } else {
                    "a"
                };
                format!(
                    "has {article} {played}% chance of ending the game within three moves, even with the safest play. \
                     {best} has {better}."
                )
            }
            Self::Corner { tile, intruder, .. } => {
                format!(
                    "pulls the {} out of its corner{}. {best} keeps the corner.",
                    tile_value(tile),
                    let_in(intruder)
                )
            }
            Self::Gap { tile, intruder, .. } => {
                format!(
                    "shifts the {} from its place on the edge{}. {best} keeps that cell filled.",
                    tile_value(tile),
                    let_in(intruder)
                )
            }
            Self::MissedMerge { tile } => {
                format!(
                    "passes up merging two {}s, which {best} does.",
                    tile_value(tile)
                )
            }
            Self::Crowded { played, better } => {
                format!(
                    "leaves only {} for the new tile. {best} leaves {better}.",
                    counted(played.into(), "empty cell")
                )
            }
        }
    }
}

/// One habit for each kind of fact.
pub(super) const HABITS: [&str; Fact::KINDS] = [
    "When the board is nearly full, stop and ask where the next tile can land, and whether you could still move.",
    "Keep your biggest tile in its corner. Before each swipe, check that it cannot slide.",
    "Fill the row that holds your big tiles before you swipe along it, so that nothing gets in behind them.",
    "When two big tiles line up, merge them before a new tile comes between them.",
    "When space runs short, choose the swipe that merges the most tiles.",
];
