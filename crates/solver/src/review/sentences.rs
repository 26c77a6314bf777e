//! Reasons and habits in English, for programs that use the library without a catalogue.

use game2048_rules::{
    engine::tile_value,
    english::{counted, roughly},
};

use super::{Fact, Habit, Judgement, Reason};

impl Judgement {
    /// The tense suits a move that was played or one that might be.
    pub fn in_english(&self) -> String {
        let (played, best) = (self.played.title(), self.best.title());
        let said = match self.reason() {
            Reason::OnlyMove => "is the only move.".into(),
            Reason::BestMove => "is the best move.".into(),
            Reason::AsGood => format!("is as good as {best}, the best move."),
            Reason::Fact(fact) => fact.in_english(best),
            Reason::LessSafe => {
                format!("is less likely than {best} to survive the next few moves.")
            }
            Reason::RatedLower(percent) => format!("rates about {percent}% below {best}."),
            Reason::FewerPointsExpected(loss) => {
                let points = roughly(loss);
                format!("is worth about {points} points less than {best}, if the solver plays on.")
            }
            Reason::LowerChance(chance) => {
                format!(
                    "makes {} harder to reach than {best} does.",
                    tile_value(chance.goal)
                )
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
            Self::Risk { played, better } => format!(
                "could end the game within three moves: {played}% chance, even with the safest \
                 play. With {best} it is {better}%."
            ),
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
            Self::Stuck {
                tile,
                played,
                better,
            } => format!(
                "can leave you with no move that keeps the {} in its corner. That happens \
                 {played}% of the time, and {better}% after {best}.",
                tile_value(tile)
            ),
            Self::OpenRow {
                tile,
                forced_after: None,
            } => format!(
                "leaves a gap in the line that holds your {}. After {best} that line is full.",
                tile_value(tile)
            ),
            Self::OpenRow {
                tile,
                forced_after: Some(moves),
            } => format!(
                "leaves a gap in the line that holds your {}, and {} later you had to pull it out \
                 of its corner. After {best} that line is full.",
                tile_value(tile),
                counted(moves.into(), "move")
            ),
            Self::Chain { from, to } => format!(
                "passes up a chain. After {best}, the tiles are lined up to merge from two {}s all \
                 the way to {}.",
                tile_value(from),
                tile_value(to)
            ),
            Self::Apart { larger, smaller } if larger == smaller => format!(
                "leaves your two {}s apart. {best} has them side by side, ready to merge.",
                tile_value(larger)
            ),
            Self::Apart { larger, smaller } => format!(
                "breaks the order: the {} is cut off from the {}. {best} has them side by side.",
                tile_value(smaller),
                tile_value(larger)
            ),
            Self::Trapped { tile, .. } => format!(
                "leaves a small tile, the {}, boxed in by bigger ones. {best} does not.",
                tile_value(tile)
            ),
            Self::CornerMissed { tile } => format!(
                "misses the chance to put the {} in a corner. {best} puts it there.",
                tile_value(tile)
            ),
            Self::Middle { tile } => format!(
                "leaves the {} in the middle, in the way of everything. {best} has it on an edge.",
                tile_value(tile)
            ),
            Self::FewerPairs { played: 0, better } => {
                format!("leaves no pair to merge next. {best} leaves {better}.")
            }
            Self::FewerPairs { played, better } => format!(
                "leaves only {} to merge next. {best} leaves {better}.",
                counted(played.into(), "pair")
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
            Self::KeepOrder => {
                "Keep each big tile beside the next size down, and keep small tiles out from \
                 between them."
            }
        }
    }
}
