//! Answers the page's questions.

use super::protocol::{Answer, Question};
use crate::{
    engine::Game,
    record::Record,
    review::{Advice, Reviewer},
    solver::{Budget, Solver},
};

/// Short enough for first results to come at once, and long enough to spare the page's frames.
const REVIEW_SLICE_MS: f64 = 80.0;

#[derive(Default)]
pub(crate) struct Responder {
    pub solver: Solver,
    reviewer: Option<Reviewer>,
}

impl Responder {
    /// `clock` gives milliseconds. It decides how many moves an answer holds, never which.
    pub fn answer(&mut self, question: Question, clock: &dyn Fn() -> f64) -> Answer {
        let started = clock();
        match question {
            Question::Rate {
                board,
                odds,
                thorough,
            } => {
                let ratings = self.solver.rate(
                    &board,
                    odds,
                    if thorough { Budget::HINT } else { Budget::PLAY },
                );
                Answer::Advice(Advice::new(&board, odds, &ratings))
            }
            Question::Play {
                from,
                for_ms,
                is_unhurried,
            } => {
                let budget = if is_unhurried {
                    Budget::UNHURRIED
                } else {
                    Budget::PLAY
                };
                let (mut game, mut moves) = (Game::resume(*from), Vec::new());
                while let Some(direction) = self.solver.best_move(game.board(), game.odds(), budget)
                {
                    game.play(direction);
                    moves.push(direction);
                    if clock() - started >= for_ms.into() {
                        break;
                    }
                }
                Answer::Moves(moves)
            }
            Question::Review(code) => {
                self.reviewer = Record::from_code(&code).ok().map(Reviewer::new);
                self.answer(Question::ReviewMore, clock)
            }
            Question::ReviewMore => {
                let mut verdicts = Vec::new();
                while let Some(verdict) = self
                    .reviewer
                    .as_mut()
                    .and_then(|reviewer| reviewer.next_verdict(&mut self.solver))
                {
                    verdicts.push(verdict);
                    if clock() - started >= REVIEW_SLICE_MS {
                        break;
                    }
                }
                Answer::Verdicts(verdicts)
            }
        }
    }
}
