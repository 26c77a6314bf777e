//! The names of the game's own types.

use game2048_rules::engine::{Direction, Odds, Size};
use game2048_solver::{review::Grade, tables::Drill};

use super::{Message, TileValue};
use crate::saves::{Pace, Standing, Terms};

impl Message {
    pub fn shape(size: Size, odds: Odds) -> Self {
        let (rows, cols) = (size.rows(), size.cols());
        match odds {
            Odds::Classic => Self::shape_classic(rows, cols),
            Odds::Rare => Self::shape_rare(rows, cols),
        }
    }

    /// A game's label, which is the same wherever it is shown. An ordinary game has none.
    pub fn standing(standing: Standing) -> Option<Self> {
        match standing {
            Standing::Counts => None,
            Standing::Repeat => Some(Self::NOT_FIRST_TRY),
            Standing::Practice => Some(Self::STANDING_PRACTICE),
            Standing::Autoplay => Some(Self::STANDING_AUTOPLAY),
            Standing::Replay => Some(Self::STANDING_REPLAY),
        }
    }

    pub fn assumption(drill: Drill) -> Self {
        match drill {
            Drill::TwoRows | Drill::NineCells | Drill::CornerBlock => Self::ASSUMES_LOCKED,
            Drill::TwoByFour => Self::ASSUMES_PERFECT,
        }
    }

    /// A time as on a stopwatch: 4:07, or 1:04:07.
    pub fn clock(milliseconds: u64) -> Self {
        let seconds = milliseconds / 1000;
        let digits = match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        };
        Self::stopwatch(digits)
    }

    pub fn duration(milliseconds: u64) -> Self {
        match milliseconds / 1000 {
            seconds @ ..60 => Self::seconds(seconds),
            seconds @ ..3600 => Self::minutes(seconds / 60),
            seconds => Self::hours_and_minutes(seconds / 3600, seconds / 60 % 60),
        }
    }
}

impl From<Direction> for Message {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::UP,
            Direction::Down => Self::DOWN,
            Direction::Left => Self::LEFT,
            Direction::Right => Self::RIGHT,
        }
    }
}

impl From<Grade> for Message {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Best => Self::GRADE_BEST,
            Grade::Good => Self::GRADE_GOOD,
            Grade::Inaccuracy => Self::GRADE_INACCURACY,
            Grade::Mistake => Self::GRADE_MISTAKE,
            Grade::Blunder => Self::GRADE_BLUNDER,
            Grade::Forced => Self::GRADE_FORCED,
        }
    }
}

impl From<Odds> for Message {
    fn from(odds: Odds) -> Self {
        match odds {
            Odds::Classic => Self::ODDS_CLASSIC,
            Odds::Rare => Self::ODDS_RARE,
        }
    }
}

impl From<Pace> for Message {
    fn from(pace: Pace) -> Self {
        match pace {
            Pace::Slow => Self::PACE_SLOW,
            Pace::Brisk => Self::PACE_BRISK,
            Pace::Fast => Self::PACE_FAST,
            Pace::Max => Self::PACE_MAX,
        }
    }
}

impl From<&Terms> for Message {
    fn from(terms: &Terms) -> Self {
        match terms {
            Terms::Challenge { rival, .. } => Self::beat(rival.score()),
            &Terms::Goal(goal) => Self::goal_make(TileValue(goal)),
        }
    }
}
