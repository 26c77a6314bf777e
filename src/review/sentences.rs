//! Reasons and habits in English, for programs that use the library without a catalogue.

use super::{Fact, Habit, Judgement, Reason};
use crate::{
    engine::tile_value,
    english::{counted, roughly},
};

impl Judgement {
    /// The tense suits a move that was played or one that might be.
    pub(crate) fn in_english(&self) -> String {
        let (played, best) = (self.played.title(), self.best.title());
        let said = match self.reason() {
            Reason::OnlyMove => "is the only move.".into(),
            Reason::BestMove => "is the solver's choice.".into(),
            Reason::AsGood => format!("is as good as {best}, the solver's choice."),
            Reason::Fact(fact) => fact.in_english(best),
            Reason::LessSafe => {
                format!("is less likely than {best} to survive the next few moves.")
            }
            Reason::RatedLower(percent) => format!("rates about {percent}% below {best}."),
            Reason::FewerPointsExpected(loss) => {
                let points = roughly(loss);
                format!("is worth about {points} points less than {best}, if the solver plays on.")
            }
            Reason::FewerPointsExactly(..1.5) => {
                format!("averages a point or so less than {best}, with perfect play.")
            }
            Reason::FewerPointsExactly(loss) => {
                let points = roughly(loss);
                format!("averages {points} points less than {best}, with perfect play.")
            }
        };
        format!("{played} {said}")
    }
}

impl Fact {
    fn in_english(self, best: &str) -> String {
        let let_in = |intruder: Option<u8>| match intruder {
            Some(exponent) => format!(", and lets a {} in behind it", tile_value(exponent)),
            None => String::new(),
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
                    "has {article} {played}% chance of ending the game within three moves, \
                     even with the safest play. {best} has {better}."
                )
            }
            Self::Corner { tile, intruder, .. } => format!(
                "pulls the {} out of its corner{}. {best} keeps the corner.",
                tile_value(tile),
                let_in(intruder)
            ),
            Self::Gap { tile, intruder, .. } => format!(
                "shifts the {} from its place on the edge{}. {best} keeps that cell filled.",
                tile_value(tile),
                let_in(intruder)
            ),
            Self::MissedMerge { tile } => {
                format!(
                    "passes up merging two {}s, which {best} does.",
                    tile_value(tile)
                )
            }
            Self::Crowded { played, better } => format!(
                "leaves only {} for the new tile. {best} leaves {better}.",
                counted(played.into(), "empty cell")
            ),
        }
    }
}

impl Habit {
    pub(super) fn in_english(self) -> &'static str {
        match self {
            Self::CheckDanger => {
                "When the board is nearly full, stop and ask where the next tile can land, and \
                 whether you could still move."
            }
            Self::KeepCorner => {
                "Keep your biggest tile in its corner. Before each swipe, check that it cannot slide."
            }
            Self::FillRow => {
                "Fill the row that holds your big tiles before you swipe along it, so that nothing \
                 gets in behind them."
            }
            Self::MergeBigTiles => {
                "When two big tiles line up, merge them before a new tile comes between them."
            }
            Self::MakeRoom => "When space runs short, choose the swipe that merges the most tiles.",
        }
    }
}
