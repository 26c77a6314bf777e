//! The names of the game's own types.

use super::{Message, TileValue};
use crate::{
    engine::{Direction, Odds, Size},
    review::Grade,
    saves::{Filter, Motion, Order, Pace, Terms, Theme},
    tables::{Drill, Exercise},
};

impl Message {
    pub fn shape(size: Size, odds: Odds) -> Self {
        let (rows, cols) = (size.rows(), size.cols());
        match odds {
            Odds::Classic => Self::ShapeClassic { rows, cols },
            Odds::Rare => Self::ShapeRare { rows, cols },
        }
    }

    /// Where tiles are locked, one of them may be the goal's size already.
    pub fn drill_goal(exercise: Exercise) -> Self {
        let tile = TileValue(exercise.goal);
        match exercise.drill {
            Drill::TwoRows | Drill::NineCells => Self::DrillMake { tile },
            Drill::TwoByFour => Self::GoalMake { tile },
        }
    }

    pub fn assumption(drill: Drill) -> Self {
        match drill {
            Drill::TwoRows | Drill::NineCells => Self::AssumesLocked,
            Drill::TwoByFour => Self::AssumesPerfect,
        }
    }

    /// As on a stopwatch: 4:07, or 1:04:07.
    pub fn clock(milliseconds: u64) -> Self {
        let seconds = milliseconds / 1000;
        let digits = match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        };
        Self::Stopwatch { digits }
    }

    pub fn duration(milliseconds: u64) -> Self {
        match milliseconds / 1000 {
            seconds @ ..60 => Self::Seconds { seconds },
            seconds @ ..3600 => Self::Minutes {
                minutes: seconds / 60,
            },
            seconds => Self::HoursAndMinutes {
                hours: seconds / 3600,
                minutes: seconds / 60 % 60,
            },
        }
    }
}

impl From<Direction> for Message {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

impl From<Grade> for Message {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Best => Self::GradeBest,
            Grade::Good => Self::GradeGood,
            Grade::Inaccuracy => Self::GradeInaccuracy,
            Grade::Mistake => Self::GradeMistake,
            Grade::Blunder => Self::GradeBlunder,
            Grade::Forced => Self::GradeForced,
        }
    }
}

impl From<Odds> for Message {
    fn from(odds: Odds) -> Self {
        match odds {
            Odds::Classic => Self::OddsClassic,
            Odds::Rare => Self::OddsRare,
        }
    }
}

impl From<Pace> for Message {
    fn from(pace: Pace) -> Self {
        match pace {
            Pace::Slow => Self::PaceSlow,
            Pace::Brisk => Self::PaceBrisk,
            Pace::Fast => Self::PaceFast,
            Pace::Max => Self::PaceMax,
        }
    }
}

impl From<Theme> for Message {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::System => Self::ThemeSystem,
            Theme::Light => Self::ThemeLight,
            Theme::Dark => Self::ThemeDark,
            Theme::Contrast => Self::ThemeContrast,
            Theme::Classic => Self::ThemeClassic,
        }
    }
}

impl From<Motion> for Message {
    fn from(motion: Motion) -> Self {
        match motion {
            Motion::Off => Self::MotionOff,
            Motion::Fast => Self::MotionFast,
            Motion::Normal => Self::MotionNormal,
            Motion::Slow => Self::MotionSlow,
        }
    }
}

impl From<Filter> for Message {
    fn from(filter: Filter) -> Self {
        match filter {
            Filter::All => Self::FilterAll,
            Filter::Starred => Self::FilterStarred,
            Filter::Unhelped => Self::NoHelp,
            Filter::Daily => Self::Daily,
            Filter::Unfinished => Self::FilterUnfinished,
        }
    }
}

impl From<Order> for Message {
    fn from(order: Order) -> Self {
        match order {
            Order::Latest => Self::OrderLatest,
            Order::Score => Self::Score,
            Order::Accuracy => Self::Accuracy,
        }
    }
}

impl From<&Terms> for Message {
    fn from(terms: &Terms) -> Self {
        match terms {
            Terms::Challenge { rival, .. } => Self::Beat {
                points: rival.score(),
            },
            &Terms::Goal(goal) => Self::GoalMake {
                tile: TileValue(goal),
            },
        }
    }
}

impl From<Drill> for Message {
    fn from(drill: Drill) -> Self {
        match drill {
            Drill::TwoRows => Self::DrillTwoRows,
            Drill::NineCells => Self::DrillNineCells,
            Drill::TwoByFour => Self::DrillTwoByFour,
        }
    }
}
