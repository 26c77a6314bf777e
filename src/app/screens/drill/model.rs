use std::{collections::VecDeque, rc::Rc};

use crate::{
    app::{Context, Ticket, route::DrillRoute, screens, speech},
    engine::{Board, Direction, Game, Odds},
    review::{Advice, Grade, Judge, Judgement},
    saves::{Card, Subject},
    tables::Exercise,
    text::{Fraction, Message, TileValue},
    worker::protocol::{Answer, Question},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Deal(Exercise),
    /// After the solver has failed.
    AskAgain,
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
    /// For the position on the board, and for the one before it with the move that was played.
    pub advice: Option<Rc<Advice>>,
    pub last: Option<(Rc<Advice>, Direction)>,
    pub tally: Tally,
    pub end: Option<End>,
    asked: Option<Ticket>,
    seed: u64,
    played: Vec<Direction>,
    /// The moves of the address that are still to be played again, each when the table has answered.
    to_replay: VecDeque<Direction>,
    /// Moves made while the table was still answering.
    early_moves: VecDeque<Direction>,
}

impl DrillAttempt {
    pub(in crate::app) fn open(route: DrillRoute, context: &mut Context) -> Self {
        Self {
            exercise: route.exercise,
            game: None,
            advice: None,
            last: None,
            tally: Tally::FRESH,
            end: None,
            asked: None,
            seed: route.seed.unwrap_or_else(|| context.random()),
            played: Vec::new(),
            to_replay: route.moves.into(),
            early_moves: VecDeque::new(),
        }
    }

    pub fn route(&self) -> DrillRoute {
        DrillRoute {
            exercise: self.exercise,
            seed: Some(self.seed),
            moves: self.played.iter().chain(&self.to_replay).copied().collect(),
        }
    }

    pub(in crate::app) fn enter(&mut self, context: &mut Context) {
        context
            .board
            .reset(&Board::empty(self.exercise.drill.size()));
        context.read_notebook();
        self.ask(context);
    }

    pub(in crate::app) fn handle(&mut self, action: screens::Action, context: &mut Context) {
        match action {
            screens::Action::Drill(Action::Deal(exercise)) => {
                *self = Self::open(DrillRoute::fresh(exercise), context);
                self.enter(context);
            }
            screens::Action::Drill(Action::AskAgain) if self.asked.is_some() => self.ask(context),
            screens::Action::Swipe(direction) => self.swipe(direction, context),
            screens::Action::Answered(ticket, answer) if self.asked == Some(ticket) => {
                self.take_answer(answer, context)
            }
            screens::Action::SolverFailed { fault, .. } if self.asked.is_some() => {
                self.early_moves.clear();
                context.offer_retry(fault, Action::AskAgain);
            }
            _ => {}
        }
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

    /// The grade of the last move, and what it cost if it was not the best.
    pub fn feedback(&self) -> Option<Vec<Message>> {
        let (advice, played) = self.last.as_ref()?;
        let judgement = advice.of(*played)?;
        let mut sentences = vec![Message::drill_last_move(*played, judgement.grade)];
        if !is_perfect(judgement) {
            sentences.push(judgement.into());
        }
        Some(sentences)
    }

    fn ask(&mut self, context: &mut Context) {
        let question = match &self.game {
            None => Question::Deal {
                exercise: self.exercise,
                seed: self.seed,
            },
            Some(game) => Question::exact(self.exercise, game.board()),
        };
        self.asked = Some(context.ask_without_network(question));
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        let advice = match answer {
            Answer::Puzzle(board, advice) => {
                // The deal has used the seed itself.
                self.game = Some(Game::from_board(*board, Odds::Classic, !self.seed));
                context.board.reset(&board);
                context.introduce_board(self.heading());
                advice
            }
            Answer::Advice(advice) => advice,
            _ => return,
        };
        self.asked = None;
        let is_alive = advice
            .best()
            .and_then(Judgement::exact_chance)
            .is_some_and(|chance| chance.before > 0.0);
        if !is_alive {
            return self.finish(End::Lost, context);
        }
        self.advice = Some(Rc::new(advice));
        // A blocked move leaves the advice standing, so the next can follow at once.
        while self.advice.is_some() {
            if let Some(direction) = self.to_replay.pop_front() {
                self.play(direction, context);
            } else if let Some(direction) = self.early_moves.pop_front() {
                self.swipe(direction, context);
            } else {
                break;
            }
        }
    }

    fn swipe(&mut self, direction: Direction, context: &mut Context) {
        let Some(game) = self.game.as_ref().filter(|_| self.end.is_none()) else {
            return;
        };
        let Some(advice) = &self.advice else {
            // A table that has to be built again, or a solver that has failed, is too long to wait for.
            let is_answer_near = context.solver.table.is_none() && context.solver.fault.is_none();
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
            let card = Card::new(board, Odds::Classic, judge, context.today().0);
            context.note([Subject::Puzzle(card.into())]);
        }
        self.play(direction, context);
    }

    fn play(&mut self, direction: Direction, context: &mut Context) {
        let (Some(game), Some(advice)) = (&mut self.game, self.advice.clone()) else {
            return;
        };
        let before = *game.board();
        let (Some(judgement), Some(turn)) = (advice.of(direction), game.play(direction)) else {
            return context.say(vec![Message::said_blocked(direction)]);
        };
        context.board.slide(&turn.slide, Some(turn.spawn));
        let mut sentences = speech::turn(direction, &turn.slide, Some(turn.spawn), game.score());
        sentences.push(judgement.into());
        context.say(sentences);
        self.tally.add(judgement);
        self.played.push(direction);
        let has_shifted = self.exercise.shifts_locked_tile(&before, direction);
        let (is_reached, is_over) = (self.exercise.is_reached(game.board()), game.is_over());
        (self.advice, self.last) = (None, Some((advice, direction)));
        if has_shifted {
            self.finish(End::ShiftedBigTile, context);
        } else if is_reached {
            self.finish(End::Reached, context);
        } else if is_over {
            self.finish(End::Lost, context);
        } else {
            self.ask(context);
        }
    }

    fn finish(&mut self, end: End, context: &mut Context) {
        self.end = Some(end);
        self.to_replay.clear();
        context.say_also(self.heading());
        context.say_also(Message::said_drill_score(Fraction(self.tally.kept)));
        context.restore_focus();
    }
}
