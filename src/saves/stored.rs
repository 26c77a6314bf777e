//! The stored forms of the solver's types. A variant is stored as its position, so the order here is part of the format,
//! and the solver's own order is not. A new variant goes last.

use game2048_solver::{
    review::{Habit, Judge},
    tables::{Drill, Exercise},
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Judge")]
pub(super) enum StoredJudge {
    Solver,
    Learner,
    Table(#[serde(with = "StoredExercise")] Exercise),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Exercise")]
struct StoredExercise {
    #[serde(with = "StoredDrill")]
    drill: Drill,
    goal: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Drill")]
enum StoredDrill {
    TwoRows,
    NineCells,
    TwoByFour,
    CornerBlock,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Habit")]
pub(super) enum StoredHabit {
    CheckDanger,
    KeepCorner,
    FillRow,
    MergeBigTiles,
    MakeRoom,
    KeepOrder,
}
