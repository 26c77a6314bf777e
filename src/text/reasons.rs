//! The review's facts, as messages.

use super::{Fraction, Message, TileValue};
use crate::{
    review::{Advice, Fact, Grade, Habit, Judgement, Reason},
    rounding::rounded,
};

impl From<&Judgement> for Message {
    fn from(judgement: &Judgement) -> Self {
        let (played, best) = (judgement.played, judgement.best);
        if let Some(chance) = judgement.exact_chance().filter(|_| played != best) {
            return Self::ReasonExact {
                played,
                best,
                share: Fraction(chance.after),
                rest: Fraction(chance.before),
            };
        }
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
            Reason::LowerChance(chance) => Self::ReasonLowerChance {
                played,
                best,
                goal: TileValue(chance.goal),
            },
            Reason::Fact(fact) => Self::fact(fact, judgement),
        }
    }
}

impl Message {
    /// What a faulty move did to a learner's chance, if that shows in whole percents.
    pub fn fall(judgement: &Judgement) -> Option<Self> {
        if judgement.grade.is_sound() {
            return None;
        }
        let chance = judgement.chance()?;
        let [before, after] = chance.percents();
        (after < before).then_some(Self::ChanceFell {
            goal: TileValue(chance.goal),
            before,
            after,
        })
    }

    pub fn explanation(judgement: &Judgement) -> Vec<Self> {
        Self::fall(judgement)
            .into_iter()
            .chain([judgement.into()])
            .collect()
    }

    /// The best move is told by what another does wrong, where the board shows that.
    pub fn why_best(advice: &Advice) -> Option<Self> {
        let best = advice.best()?;
        let is_close = advice
            .moves
            .iter()
            .flatten()
            .all(|other| other.grade.is_sound());
        Some(match advice.contrast() {
            Some(other) => other.into(),
            None if best.grade == Grade::Forced => best.into(),
            None if is_close => Self::WhyClose { best: best.played },
            None => Self::WhyDeep { best: best.played },
        })
    }

    /// The solver's points mean little to a player who needs the coach.
    pub fn warning(blunder: &Judgement) -> Self {
        match blunder.fact {
            Some(_) => blunder.into(),
            None => Self::CoachPlain {
                played: blunder.played,
                best: blunder.best,
            },
        }
    }

    pub fn lesson(habit: Habit) -> Self {
        match habit {
            Habit::KeepCorner => Self::LessonCorner,
            Habit::FillRow => Self::LessonRow,
            Habit::MergeBigTiles => Self::LessonChain,
            Habit::KeepOrder => Self::LessonOrder,
            Habit::MakeRoom => Self::LessonRoom,
            Habit::CheckDanger => Self::LessonTrouble,
        }
    }

    pub fn lesson_idea(habit: Habit) -> Self {
        match habit {
            Habit::KeepCorner => Self::IdeaCorner,
            Habit::FillRow => Self::IdeaRow,
            Habit::MergeBigTiles => Self::IdeaChain,
            Habit::KeepOrder => Self::IdeaOrder,
            Habit::MakeRoom => Self::IdeaRoom,
            Habit::CheckDanger => Self::IdeaTrouble,
        }
    }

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
            Fact::Stuck {
                tile,
                played: risk,
                better,
            } => Self::ReasonStuck {
                played,
                best,
                tile: TileValue(tile),
                risk,
                other: better,
            },
            Fact::OpenRow { tile, forced_after } => match (TileValue(tile), forced_after) {
                (tile, None) => Self::ReasonOpenRow { played, best, tile },
                (tile, Some(moves)) => Self::ReasonOpenRowForced {
                    played,
                    best,
                    tile,
                    moves: moves.into(),
                },
            },
            Fact::Chain { from, to } => Self::ReasonChain {
                played,
                best,
                smaller: TileValue(from),
                tile: TileValue(to),
            },
            Fact::Apart { larger, smaller } if larger == smaller => Self::ReasonPairApart {
                played,
                best,
                tile: TileValue(larger),
            },
            Fact::Apart { larger, smaller } => Self::ReasonOrder {
                played,
                best,
                tile: TileValue(larger),
                smaller: TileValue(smaller),
            },
            Fact::Trapped { tile, .. } => Self::ReasonTrapped {
                played,
                best,
                tile: TileValue(tile),
            },
            Fact::CornerMissed { tile } => Self::ReasonCornerMissed {
                played,
                best,
                tile: TileValue(tile),
            },
            Fact::Middle { tile } => Self::ReasonMiddle {
                played,
                best,
                tile: TileValue(tile),
            },
            Fact::FewerPairs {
                played: count,
                better,
            } => Self::ReasonFewerPairs {
                played,
                best,
                count: count.into(),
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
            Habit::KeepOrder => Self::HabitKeepOrder,
        }
    }
}
