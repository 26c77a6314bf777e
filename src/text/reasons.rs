//! The review's facts, as messages.

use super::{Message, TileValue};
use crate::{
    review::{Fact, Habit, Judgement, Reason},
    rounding::rounded,
};

impl From<&Judgement> for Message {
    fn from(judgement: &Judgement) -> Self {
        let (played, best) = (judgement.played, judgement.best);
        match judgement.reason() {
            Reason::OnlyMove => Self::ReasonOnlyMove { played },
            Reason::BestMove => Self::ReasonBestMove { played },
            Reason::AsGood => Self::ReasonAsGood { played, best },
            Reason::LessSafe => Self::ReasonLessSafe { played, best },
            Reason::RatedLower(percent) => Self::ReasonRatedLower {
                played,
                best,
                percent,
            },
            Reason::FewerPointsExpected(loss) => Self::ReasonFewerPointsExpected {
                played,
                best,
                points: rounded(loss),
            },
            Reason::FewerPointsExactly(loss) => Self::ReasonFewerPointsExactly {
                played,
                best,
                points: rounded(loss).max(1),
            },
            Reason::Fact(fact) => Self::fact(fact, judgement),
        }
    }
}

impl Message {
    fn fact(fact: Fact, &Judgement { played, best, .. }: &Judgement) -> Self {
        match fact {
            Fact::Risk {
                played: risk,
                better,
            } => Self::ReasonRisk {
                played,
                best,
                risk,
                other: better,
            },
            Fact::Corner { tile, intruder, .. } => match (TileValue(tile), intruder.map(TileValue))
            {
                (tile, None) => Self::ReasonCorner { played, best, tile },
                (tile, Some(intruder)) => Self::ReasonCornerTaken {
                    played,
                    best,
                    tile,
                    intruder,
                },
            },
            Fact::Gap { tile, intruder, .. } => match (TileValue(tile), intruder.map(TileValue)) {
                (tile, None) => Self::ReasonGap { played, best, tile },
                (tile, Some(intruder)) => Self::ReasonGapTaken {
                    played,
                    best,
                    tile,
                    intruder,
                },
            },
            Fact::MissedMerge { tile } => Self::ReasonMissedMerge {
                played,
                best,
                tile: TileValue(tile),
            },
            Fact::Crowded {
                played: cells,
                better,
            } => Self::ReasonCrowded {
                played,
                best,
                cells: cells.into(),
                other: better,
            },
        }
    }
}

impl From<Habit> for Message {
    fn from(habit: Habit) -> Self {
        match habit {
            Habit::CheckDanger => Self::HabitCheckDanger,
            Habit::KeepCorner => Self::HabitKeepCorner,
            Habit::FillRow => Self::HabitFillRow,
            Habit::MergeBigTiles => Self::HabitMergeBigTiles,
            Habit::MakeRoom => Self::HabitMakeRoom,
        }
    }
}
