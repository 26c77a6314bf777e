//! Answers the page's questions.

use game2048_rules::{
    engine::{Board, Direction, Game},
    record::{Record, Runs},
};

use super::protocol::{Answer, Batch, Question};
use crate::{
    review::{Advice, Ending, Judge, Reviewer, Story, puzzles},
    solver::{Budget, Piece, Solver},
    tables::{Exercise, Lookup, Tables},
};

/// A slice of work is short enough for first results to come at once, and long enough to spare the page's frames.
const SLICE_MS: f64 = 80.0;

pub struct Responder {
    pub solver: Solver,
    tables: Tables,
    review: Option<(Reviewer, Story)>,
}

impl Responder {
    pub fn new(solver: Solver) -> Self {
        Self {
            solver,
            tables: Tables::default(),
            review: None,
        }
    }

    /// `clock` gives milliseconds. It decides how many moves an answer holds, never which.
    pub fn answer(&mut self, question: Question, clock: &dyn Fn() -> f64) -> Answer {
        let started = clock();
        let has_time = &|| clock() - started < SLICE_MS;
        match question {
            Question::Rate { board, odds } => {
                Answer::Advice(Advice::of_hint(&board, odds, &mut self.solver))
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
                let has_time = &|| clock() - started < for_ms.into();
                Answer::Moves(self.play(Game::resume(*from), budget, has_time))
            }
            Question::Review { code, goal, .. } => {
                let record = Record::from_code(&code).ok();
                self.review = record.map(|record| {
                    (
                        Reviewer::new(record).with_goal(goal.unwrap_or(u8::MAX)),
                        Story::default(),
                    )
                });
                self.answer(Question::ReviewMore, clock)
            }
            Question::Read(file) => Answer::Read(Runs::read(&file)),
            Question::ReviewMore => Answer::Reviewed(self.review_more(has_time)),
            Question::Judge {
                ref board,
                judge: Judge::Table(exercise),
                ..
            } if exercise.applies_to(board) => {
                let lookup = self.look_up(has_time, |tables| tables.chances(exercise, board));
                answer_from_table(lookup, question, |chances| {
                    Answer::Advice(Advice::from_table(exercise.goal, chances))
                })
            }
            Question::Deal { exercise, seed } => {
                let lookup = self.look_up(has_time, |tables| tables.deal(exercise, seed));
                answer_from_table(lookup, question, |board| {
                    self.with_chances(exercise, board, clock)
                })
            }
            Question::Judge { board, odds, judge } => {
                Answer::Advice(judge.advise(&board, odds, &mut self.solver))
            }
            Question::Puzzle {
                best_score,
                habit,
                seed,
            } => {
                let (board, advice) = puzzles::generate(best_score, habit, seed, &mut self.solver);
                Answer::Puzzle(board.into(), advice)
            }
        }
    }

    /// Makes at least one move, unless the game is over. It stops at a position that needs another piece.
    fn play(
        &mut self,
        mut game: Game,
        budget: Budget,
        has_time: &dyn Fn() -> bool,
    ) -> Vec<Direction> {
        let (mut moves, pieces) = (Vec::new(), Piece::needed_for(game.board()));
        while let Some(direction) = self.solver.best_move(game.board(), game.odds(), budget) {
            game.play(direction);
            moves.push(direction);
            if !has_time() || Piece::needed_for(game.board()) != pieces {
                break;
            }
        }
        moves
    }

    /// A dealt position goes out as a puzzle, with the chances of its moves.
    fn with_chances(
        &mut self,
        exercise: Exercise,
        board: Board,
        clock: &dyn Fn() -> f64,
    ) -> Answer {
        match self.answer(Question::exact(exercise, &board), clock) {
            Answer::Advice(advice) => Answer::Puzzle(board.into(), advice),
            unfinished => unfinished,
        }
    }

    fn look_up<T>(
        &mut self,
        has_time: &dyn Fn() -> bool,
        ask: impl Fn(&mut Tables) -> Lookup<T>,
    ) -> Lookup<T> {
        loop {
            match ask(&mut self.tables) {
                Lookup::Building { .. } if has_time() => {}
                lookup => return lookup,
            }
        }
    }

    fn review_more(&mut self, has_time: &dyn Fn() -> bool) -> Batch {
        let Self {
            solver,
            review: Some((reviewer, story)),
            ..
        } = self
        else {
            return Batch {
                ending: Some(Ending::default()),
                ..Batch::default()
            };
        };
        let mut batch = Batch::default();
        while let Some(verdict) = reviewer.next_verdict(solver) {
            story.add(&verdict);
            batch.verdicts.push(verdict);
            if !has_time() {
                return batch;
            }
        }
        batch.ending = Some(reviewer.ending(story, solver));
        batch
    }
}

fn answer_from_table<T>(
    lookup: Lookup<T>,
    question: Question,
    answer: impl FnOnce(T) -> Answer,
) -> Answer {
    match lookup {
        Lookup::Found(found) => answer(found),
        Lookup::Building { percent } => Answer::Building(percent, question.into()),
        // The protocol has no word for this, so it is told as advice without a move.
        Lookup::NoTable => Answer::Advice(Advice::default()),
    }
}
