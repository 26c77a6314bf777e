//! Exact chances for whichever position is on screen, if a table applies to it.

use std::rc::Rc;

use super::{Context, Ticket};
use crate::{
    engine::{Board, Odds},
    review::Advice,
    tables::Exercise,
    worker::protocol::{Answer, Question},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Exact {
    #[default]
    NoTable,
    Asked(Exercise, Ticket),
    Found(Exercise, Rc<Advice>),
}

impl Exact {
    pub fn ask(board: &Board, odds: Odds, context: &mut Context) -> Self {
        match Exercise::applying_to(board, odds).filter(|_| !board.is_dead()) {
            Some(exercise) => Self::Asked(
                exercise,
                context.ask_without_network(Question::exact(exercise, board)),
            ),
            None => Self::NoTable,
        }
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self, Self::Asked(_, asked) if *asked == ticket)
    }

    pub fn take_answer(&mut self, answer: Answer) {
        if let (&Self::Asked(exercise, _), Answer::Advice(advice)) = (&*self, answer) {
            *self = Self::Found(exercise, Rc::new(advice));
        }
    }
}
