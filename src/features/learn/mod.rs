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

use game2048_solver::{
    review::Habit,
    tables::{Drill, Exercise},
};

use crate::{
    game,
    route::Route,
    saves::{Category, NextStep, Subject},
    services::{Context, notes},
};

pub(crate) fn take_step(step: NextStep, cx: &mut Context) {
    let game = cx.play.game();
    let stage = cx.notebook.stage();
    let is_done_with =
        game.position.is_over() || stage.is_some_and(|stage| stage.is_tried_by(game));
    match (step, stage) {
        (NextStep::Lesson(habit), _) => cx.env.send(Route::Lesson { habit, task: 0 }),
        (NextStep::Puzzles(habit), _) => cx.env.send(Route::HabitPuzzles { habit, done: 0 }),
        (NextStep::Drill, _) => cx.env.send(Route::Drill(drill::Deal::fresh(Exercise::usual(
            Drill::TwoRows,
        )))),
        (NextStep::Stage(_), Some(stage)) => {
            cx.play
                .start_with_goal(stage.board, stage.odds, stage.goal(), cx.env)
        }
        _ if is_done_with => {
            let Category { size, odds } = game.category();
            cx.env.send(game::Msg::NewGame(size, odds));
        }
        _ => cx.env.send(Route::Game),
    }
}

/// Notes that the player is working on a habit, unless they were already.
fn take_up(habit: Habit, cx: &mut Context) {
    if cx
        .notebook
        .habit()
        .is_none_or(|(current, _)| current != habit)
    {
        notes::add([Subject::Trained(habit)], cx);
    }
}
