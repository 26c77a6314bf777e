//! Exact chances for whichever position is on screen, if a table applies to it.

use std::rc::Rc;

use game2048_rules::engine::{Board, Direction, Odds};
use game2048_solver::{
    review::{Advice, Judgement},
    tables::Exercise,
};

use super::{Ask, Context, Query, Reply};
use crate::reducer::Action;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Exact {
    pub exercise: Option<Exercise>,
    pub chances: Query<Rc<Advice>>,
    /// The moves that shift a big tile. The table counts them as lost, but a real game need not be.
    pub unrated: Vec<Direction>,
}

impl Exact {
    /// The table's answer, unless no move has any chance in it.
    pub fn useful_chances(&self) -> Option<&Rc<Advice>> {
        let has_chance = |advice: &&Rc<Advice>| {
            advice
                .best()
                .and_then(Judgement::exact_chance)
                .is_some_and(|chance| chance.before > 0.0)
        };
        self.chances.answer().filter(has_chance)
    }

    pub fn ask<A: Into<Action> + 'static>(
        board: &Board,
        odds: Odds,
        reply: fn(Reply<Rc<Advice>>) -> A,
        cx: &mut Context,
    ) -> Self {
        let exercise = Exercise::applying_to(board, odds).filter(|_| !board.is_dead());
        let mut chances = Query::default();
        if let Some(exercise) = exercise {
            chances.ask_solver(Ask::exact(exercise, board), reply, cx);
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
