use std::{collections::VecDeque, rc::Rc};

use game2048_rules::engine::{Board, Direction, Game, Odds};
use game2048_solver::{
    review::{Advice, Grade, Judge, Judgement},
    tables::Exercise,
};
use yew::prelude::*;

use super::Deal;
use crate::{
    components::ShownBoard,
    game::speech,
    reducer::Env,
    route::Route,
    saves::{Card, Subject},
    services::{Ask, Context, Posed, Query, Reply, ScreenModel, ViewContext, notes},
    text::{Fraction, Message, TileValue},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Deal(Exercise),
    /// Goes back to the position that was dealt.
    TryAgain,
    Answered(Reply<Posed>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    Reached,
    ShiftedBigTile,
    /// No play can make the goal any more.
    Lost,
}

/// How the moves so far compare with perfect play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tally {
    /// The product of each move's chance over the best move's.
    pub kept: f32,
    pub streak: usize,
    pub longest_streak: usize,
}

fn is_perfect(judgement: &Judgement) -> bool {
    matches!(judgement.grade, Grade::Best | Grade::Forced)
}

impl Tally {
    const FRESH: Self = Self {
        kept: 1.0,
        streak: 0,
        longest_streak: 0,
    };

    fn add(&mut self, judgement: &Judgement) {
        self.kept *= 1.0 - judgement.cost;
        self.streak = if is_perfect(judgement) {
            self.streak + 1
        } else {
            0
        };
        self.longest_streak = self.longest_streak.max(self.streak);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DrillAttempt {
    pub exercise: Exercise,
    /// `None` until a position has been dealt.
    pub game: Option<Game>,
    /// The advice for the position on the board. `last` has that for the one before, with the move that was played.
    pub advice: Option<Rc<Advice>>,
    pub last: Option<(Rc<Advice>, Direction)>,
    pub tally: Tally,
    pub end: Option<End>,
    pub board: ShownBoard,
    asked: Query<Posed>,
    seed: u64,
    retries: u16,
    played: Vec<Direction>,
    /// The moves of the address that are still to be played again, each when the table has answered.
    to_replay: VecDeque<Direction>,
    /// Moves made while the table was still answering.
    early_moves: VecDeque<Direction>,
}

impl ScreenModel for DrillAttempt {
    fn route(&self) -> Route {
        let moves = self.played.iter().chain(&self.to_replay).copied().collect();
        Route::Drill(Deal {
            exercise: self.exercise,
            seed: Some(self.seed),
            retries: self.retries,
            moves,
        })
    }

    fn view(&self, cx: &ViewContext) -> Html {
        self.draw(cx)
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.begin(cx);
    }

    fn swipe(&mut self, direction: Direction, cx: &mut Context) {
        self.try_move(direction, cx);
    }

    fn awaits_button(&self) -> bool {
        self.end.is_some()
    }
}

impl DrillAttempt {
    pub fn open(deal: Deal, env: &mut Env) -> Self {
        Self {
            exercise: deal.exercise,
            game: None,
            advice: None,
            last: None,
            tally: Tally::FRESH,
            end: None,
            board: ShownBoard::new(&Board::empty(deal.exercise.drill.size())),
            asked: Query::default(),
            seed: deal.seed.unwrap_or_else(|| env.random()),
            retries: deal.retries,
            played: Vec::new(),
            to_replay: deal.moves.into(),
            early_moves: VecDeque::new(),
        }
    }

    fn begin(&mut self, cx: &mut Context) {
        self.board.reset(&Board::empty(self.exercise.drill.size()));
        notes::read(cx.env);
        self.ask(cx);
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Deal(exercise) => self.start_over(Deal::fresh(exercise), cx),
            Msg::TryAgain => {
                let (seed, retries) = (Some(self.seed), self.retries.wrapping_add(1));
                self.start_over(
                    Deal {
                        seed,
                        retries,
                        ..Deal::fresh(self.exercise)
                    },
                    cx,
                );
            }
            Msg::Answered(reply) => {
                if let Some(answer) = self.asked.take(reply) {
                    self.take_answer(answer, cx);
                }
            }
        }
    }

    fn start_over(&mut self, deal: Deal, cx: &mut Context) {
        *self = Self {
            board: self.board.clone(),
            ..Self::open(deal, cx.env)
        };
        self.begin(cx);
    }

    /// How it ended, or else what it asks for.
    pub fn heading(&self) -> Message {
        let tile = TileValue(self.exercise.goal);
        match self.end {
            None => Message::drill_goal(self.exercise),
            Some(End::Reached) => Message::you_made(tile),
            Some(End::ShiftedBigTile) => Message::DRILL_SHIFTED,
            Some(End::Lost) => Message::drill_lost(tile),
        }
    }

    /// Whether the drill was lost though every move was perfect.
    pub fn was_unlucky(&self) -> bool {
        self.end == Some(End::Lost) && self.tally.kept >= 1.0
    }

    /// The grade of the last move, and what it cost if it was not the best.
    pub fn feedback(&self) -> Option<Vec<Message>> {
        if self.was_unlucky() {
            return Some(vec![Message::DRILL_UNLUCKY]);
        }
        let (advice, played) = self.last.as_ref()?;
        let judgement = advice.of(*played)?;
        let mut sentences = vec![Message::drill_last_move(*played, judgement.grade)];
        if !is_perfect(judgement) {
            sentences.push(judgement.into());
        }
        Some(sentences)
    }

    fn ask(&mut self, cx: &mut Context) {
        let question = Ask::drill(
            self.exercise,
            self.seed,
            self.game.as_ref().map(Game::board),
        );
        self.asked.ask_solver(question, Msg::Answered, cx);
    }

    fn take_answer(&mut self, (dealt, advice): Posed, cx: &mut Context) {
        if let Some(board) = dealt {
            // The deal has used the seed itself.
            self.game = Some(Game::from_board(
                *board,
                Odds::Classic,
                !self.seed ^ u64::from(self.retries),
            ));
            self.board.reset(&board);
            speech::introduce(self.heading(), &self.board.position, cx.env);
        }
        let is_alive = advice
            .best()
            .and_then(Judgement::exact_chance)
            .is_some_and(|chance| chance.before > 0.0);
        if !is_alive {
            return self.finish(End::Lost, cx.env);
        }
        self.advice = Some(Rc::new(advice));
        // A blocked move leaves the advice standing, so the next can follow at once.
        while self.advice.is_some() {
            if let Some(direction) = self.to_replay.pop_front() {
                self.make_move(direction, cx);
            } else if let Some(direction) = self.early_moves.pop_front() {
                self.try_move(direction, cx);
            } else {
                break;
            }
        }
    }

    fn try_move(&mut self, direction: Direction, cx: &mut Context) {
        let Some(game) = self.game.as_ref().filter(|_| self.end.is_none()) else {
            return;
        };
        let Some(advice) = &self.advice else {
            // A table that has to be built again, or a solver that has failed, is too long to wait for.
            let is_answer_near =
                cx.solver.status.table.is_none() && cx.solver.status.fault.is_none();
            if is_answer_near && self.to_replay.is_empty() {
                self.early_moves.push_back(direction);
            }
            return;
        };
        let board = *game.board();
        let is_error = advice
            .of(direction)
            .is_some_and(|judgement| judgement.grade.is_serious());
        // A big tile is shifted by a slip of the thumb, and not for want of an idea.
        if is_error && !self.exercise.shifts_locked_tile(&board, direction) {
            let judge = Judge::Table(self.exercise);
            let card = Card::new(board, Odds::Classic, judge, cx.env.today().0);
            notes::add([Subject::Puzzle(card.into())], cx);
        }
        self.make_move(direction, cx);
    }

    fn make_move(&mut self, direction: Direction, cx: &mut Context) {
        let (Some(game), Some(advice)) = (&mut self.game, self.advice.clone()) else {
            return;
        };
        let before = *game.board();
        let (Some(judgement), Some(turn)) = (advice.of(direction), game.play(direction)) else {
            return cx.env.announce(vec![Message::said_blocked(direction)]);
        };
        self.board.slide(&turn.slide, Some(turn.spawn));
        let mut sentences = speech::turn(direction, &turn.slide, Some(turn.spawn), game.score());
        sentences.push(judgement.into());
        cx.env.announce(sentences);
        self.tally.add(judgement);
        self.played.push(direction);
        let has_shifted = self.exercise.shifts_locked_tile(&before, direction);
        let (is_reached, is_over) = (self.exercise.is_reached(game.board()), game.is_over());
        (self.advice, self.last) = (None, Some((advice, direction)));
        if has_shifted {
            self.finish(End::ShiftedBigTile, cx.env);
        } else if is_reached {
            self.finish(End::Reached, cx.env);
        } else if is_over {
            self.finish(End::Lost, cx.env);
        } else {
            self.ask(cx);
        }
    }

    fn finish(&mut self, end: End, env: &mut Env) {
        self.end = Some(end);
        self.to_replay.clear();
        env.announce_also(self.heading());
        env.announce_also(Message::said_drill_score(Fraction(self.tally.kept)));
        env.restore_focus();
    }
}
