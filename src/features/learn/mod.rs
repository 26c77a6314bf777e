//! The rules and the keys, and the way to lessons, puzzles and drills.

mod controls;
pub(crate) mod drill;
pub(crate) mod lesson;
pub(crate) mod puzzles;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;
mod words;

pub(crate) use view::LearnView;
pub(crate) use words::ENGLISH;

use game2048_solver::tables::{Drill, Exercise};

use crate::{
    game,
    route::Route,
    saves::{Category, NextStep},
    services::Context,
};

pub(crate) fn take_step(step: NextStep, cx: &mut Context) {
    cx.env.send(match step {
        NextStep::Lesson(habit) => Route::Lesson { habit, task: 0 },
        NextStep::Puzzles(habit) => Route::HabitPuzzles { habit, done: 0 },
        NextStep::Drill => Route::Drill(drill::Deal::fresh(Exercise::usual(Drill::TwoRows))),
        NextStep::Game => Route::Game,
    });
    if step == NextStep::Game && cx.play.game().position.is_over() {
        let Category { size, odds } = cx.play.game().category();
        cx.env.send(game::Msg::NewGame(size, odds));
    }
}
