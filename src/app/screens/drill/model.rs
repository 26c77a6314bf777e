use std::rc::Rc;

use crate::{
    app::{Context, Ticket, screens, speech},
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
    pub run: usize,
    pub longest_run: usize,
}

impl Tally {
    const FRESH: Self = Self {
        kept: 1.0,
        run: 0,
        longest_run: 0,
    };

    fn add(&mut self, judgement: &Judgement) {
        self.kept *= 1.0 - judgement.cost;
        self.run = if matches!(judgement.grade, Grade::Best | Grade::Forced) {
            self.run + 1
        } else {
            0
        };
        self.longest_run = self.longest_run.max(self.run);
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
    /// Moves made while the table was still answering.
    early_moves: Vec<Direction>,
}

impl DrillAttempt {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            exercise,
            game: None,
            advice: None,
            last: None,
            tally: Tally::FRESH,
            end: None,
            asked: None,
            early_moves: Vec::new(),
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
                *self = Self::new(exercise);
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
            None => Message::GoalMake { tile },
            Some(End::Reached) => Message::YouMade { tile },
            Some(End::ShiftedBigTile) => Message::DrillShifted,
            Some(End::Lost) => Message::DrillLost { tile },
        }
    }

    /// What the last move cost.
    pub fn feedback(&self) -> Option<Message> {
        let (advice, played) = self.last.as_ref()?;
        advice.of(*played).map(Message::from)
    }

    fn ask(&mut self, context: &mut Context) {
        let question = match &self.game {
            None => Question::Deal {
                exercise: self.exercise,
                seed: context.random(),
            },
            Some(game) => Question::exact(self.exercise, game.board()),
        };
        self.asked = Some(context.ask_without_network(question));
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        let advice = match answer {
            Answer::Puzzle(board, advice) => {
                self.game = Some(Game::from_board(*board, Odds::Classic, context.random()));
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
        for direction in std::mem::take(&mut self.early_moves) {
            self.swipe(direction, context);
        }
    }

    fn swipe(&mut self, direction: Direction, context: &mut Context) {
        let Some(game) = self.game.as_mut().filter(|_| self.end.is_none()) else {
            return;
        };
        let Some(advice) = self.advice.clone() else {
            // A table that has to be built again takes too long for a move to wait.
            return self
                .early_moves
                .extend(context.solver.table.is_none().then_some(direction));
        };
        let before = *game.board();
        let (Some(judgement), Some(turn)) = (advice.of(direction), game.play(direction)) else {
            return context.say(vec![Message::SaidBlocked { direction }]);
        };
        context.board.slide(&turn.slide, Some(turn.spawn));
        let mut sentences = speech::turn(direction, &turn.slide, Some(turn.spawn), game.score());
        sentences.push(judgement.into());
        context.say(sentences);
        self.tally.add(judgement);
        let has_shifted = self.exercise.shifts_locked_tile(&before, direction);
        // A big tile is shifted by a slip of the thumb, and not for want of an idea.
        if judgement.grade.is_serious() && !has_shifted {
            let card = Card::new(
                before,
                Odds::Classic,
                Judge::Table(self.exercise),
                context.today().0,
            );
            context.note([Subject::Puzzle(card.into())]);
        }
        let (is_reached, is_over) = (self.exercise.is_reached(game.board()), game.is_over());
        (self.advice, self.last) = (None, Some((advice, direction)));
        match (has_shifted, is_reached, is_over) {
            (true, ..) => self.finish(End::ShiftedBigTile, context),
            (_, true, _) => self.finish(End::Reached, context),
            (.., true) => self.finish(End::Lost, context),
            _ => self.ask(context),
        }
    }

    fn finish(&mut self, end: End, context: &mut Context) {
        self.end = Some(end);
        context.say_also(self.heading());
        context.say_also(Message::SaidDrillScore {
            share: Fraction(self.tally.kept),
        });
        context.focus_board();
    }
}
