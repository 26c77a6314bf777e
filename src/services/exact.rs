//! Exact chances for whichever position is on screen, if a table applies to it.

use std::rc::Rc;

use super::{Query, Reply, Solver};
use crate::{
    engine::{Board, Direction, Odds},
    game::{self, Page},
    review::Advice,
    tables::Exercise,
    worker::protocol::Question,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Exact {
    pub exercise: Option<Exercise>,
    pub chances: Query<Rc<Advice>>,
    /// The moves that shift a big tile. The table counts them as lost, but a real game need not be.
    pub unrated: Vec<Direction>,
}

impl Exact {
    pub fn ask<A: Into<game::Action> + 'static>(
        board: &Board,
        odds: Odds,
        reply: fn(Reply<Rc<Advice>>) -> A,
        solver: &mut Solver,
        page: &mut Page,
    ) -> Self {
        let exercise = Exercise::applying_to(board, odds).filter(|_| !board.is_dead());
        let mut chances = Query::default();
        if let Some(exercise) = exercise {
            let question = Question::exact(exercise, board);
            chances.wait_for(solver.ask(question, reply, page));
        }
        let shifts = |&direction: &Direction| {
            exercise.is_some_and(|exercise| exercise.shifts_locked_tile(board, direction))
        };
        Self {
            exercise,
            chances,
            unrated: Direction::ALL.into_iter().filter(shifts).collect(),
        }
    }
}
