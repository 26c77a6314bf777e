use std::{collections::VecDeque, rc::Rc};

use yew::prelude::*;

use super::Deal;
use crate::{
    components::ShownBoard,
    engine::{Board, Direction, Game, Odds},
    game::{self, Page, speech},
    review::{Advice, Grade, Judge, Judgement},
    saves::{Card, Notebook, Subject},
    services::{self, Context, Query, Reply, Scene, Screen, Solver, notes},
    tables::Exercise,
    text::{Fraction, Message, TileValue},
    worker::protocol::{Answer, Question},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Deal(Exercise),
    Answered(Reply<Answer>),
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
    pub board: ShownBoard,
    asked: Query<Answer>,
    seed: u64,
    played: Vec<Direction>,
    /// The moves of the address that are still to be played again, each when the table has answered.
    to_replay: VecDeque<Direction>,
    /// Moves made while the table was still answering.
    early_moves: VecDeque<Direction>,
}

impl Screen for DrillAttempt {
    fn path(&self) -> String {
        let moves = self.played.iter().chain(&self.to_replay).copied().collect();
        Deal {
            exercise: self.exercise,
            seed: Some(self.seed),
            moves,
        }
        .to_string()
    }

    fn view(&self, scene: &Scene, notice: Html) -> Html {
        html! { <>{ self.draw(scene) }{ notice }</> }
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(&mut self, Context { solver, page, .. }: &mut Context) {
        self.begin(solver, page);
    }

    fn swipe(
        &mut self,
        direction: Direction,
        Context {
            solver,
            notebook,
            page,
            ..
        }: &mut Context,
    ) {
        self.try_move(direction, solver, notebook, page);
    }

    fn awaits_button(&self) -> bool {
        self.end.is_some()
    }
}

impl DrillAttempt {
    pub fn open(deal: Deal, page: &mut Page) -> Self {
        Self {
            exercise: deal.exercise,
            game: None,
            advice: None,
            last: None,
            tally: Tally::FRESH,
            end: None,
            board: ShownBoard::new(&Board::empty(deal.exercise.drill.size())),
            asked: Query::default(),
            seed: deal.seed.unwrap_or_else(|| page.random()),
            played: Vec::new(),
            to_replay: deal.moves.into(),
            early_moves: VecDeque::new(),
        }
    }

    fn begin(&mut self, solver: &mut Solver, page: &mut Page) {
        self.board.reset(&Board::empty(self.exercise.drill.size()));
        notes::read(page);
        self.ask(solver, page);
    }

    fn update(
        &mut self,
        action: Action,
        Context {
            solver,
            notebook,
            page,
            ..
        }: &mut Context,
    ) {
        match action {
            Action::Deal(exercise) => {
                let board = self.board.clone();
                *self = Self {
                    board,
                    ..Self::open(Deal::fresh(exercise), page)
                };
                self.begin(solver, page);
            }
            Action::Answered(reply) => {
                if let Some(answer) = self.asked.take(reply) {
                    self.take_answer(answer, solver, notebook, page);
                }
            }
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

    /// Whether it was lost though every move was perfect.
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

    fn ask(&mut self, solver: &mut Solver, page: &mut Page) {
        let question = match &self.game {
            None => Question::Deal {
                exercise: self.exercise,
                seed: self.seed,
            },
            Some(game) => Question::exact(self.exercise, game.board()),
        };
        self.asked
            .wait_for(solver.ask(question, Action::Answered, page));
    }

    fn take_answer(
        &mut self,
        answer: Answer,
        solver: &mut Solver,
        notebook: &mut Rc<Notebook>,
        page: &mut Page,
    ) {
        let advice = match answer {
            Answer::Puzzle(board, advice) => {
                // The deal has used the seed itself.
                self.game = Some(Game::from_board(*board, Odds::Classic, !self.seed));
                self.board.reset(&board);
                page.introduce(self.heading(), &self.board.position);
                advice
            }
            Answer::Advice(advice) => advice,
            _ => return,
        };

        let is_alive = advice
            .best()
            .and_then(Judgement::exact_chance)
            .is_some_and(|chance| chance.before > 0.0);
        if !is_alive {
            return self.finish(End::Lost, page);
        }
        self.advice = Some(Rc::new(advice));
        // A blocked move leaves the advice standing, so the next can follow at once.
        while self.advice.is_some() {
            if let Some(direction) = self.to_replay.pop_front() {
                self.make_move(direction, solver, page);
            } else if let Some(direction) = self.early_moves.pop_front() {
                self.try_move(direction, solver, notebook, page);
            } else {
                break;
            }
        }
    }

    fn try_move(
        &mut self,
        direction: Direction,
        solver: &mut Solver,
        notebook: &mut Rc<Notebook>,
        page: &mut Page,
    ) {
        let Some(game) = self.game.as_ref().filter(|_| self.end.is_none()) else {
            return;
        };
        let Some(advice) = &self.advice else {
            // A table that has to be built again, or a solver that has failed, is too long to wait for.
            let is_answer_near = solver.status.table.is_none() && solver.status.fault.is_none();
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
            let card = Card::new(board, Odds::Classic, judge, page.today().0);
            notes::add([Subject::Puzzle(card.into())], notebook, page);
        }
        self.make_move(direction, solver, page);
    }

    fn make_move(&mut self, direction: Direction, solver: &mut Solver, page: &mut Page) {
        let (Some(game), Some(advice)) = (&mut self.game, self.advice.clone()) else {
            return;
        };
        let before = *game.board();
        let (Some(judgement), Some(turn)) = (advice.of(direction), game.play(direction)) else {
            return page.say(vec![Message::said_blocked(direction)]);
        };
        self.board.slide(&turn.slide, Some(turn.spawn));
        let mut sentences = speech::turn(direction, &turn.slide, Some(turn.spawn), game.score());
        sentences.push(judgement.into());
        page.say(sentences);
        self.tally.add(judgement);
        self.played.push(direction);
        let has_shifted = self.exercise.shifts_locked_tile(&before, direction);
        let (is_reached, is_over) = (self.exercise.is_reached(game.board()), game.is_over());
        (self.advice, self.last) = (None, Some((advice, direction)));
        if has_shifted {
            self.finish(End::ShiftedBigTile, page);
        } else if is_reached {
            self.finish(End::Reached, page);
        } else if is_over {
            self.finish(End::Lost, page);
        } else {
            self.ask(solver, page);
        }
    }

    fn finish(&mut self, end: End, page: &mut Page) {
        self.end = Some(end);
        self.to_replay.clear();
        page.say_also(self.heading());
        page.say_also(Message::said_drill_score(Fraction(self.tally.kept)));
        page.restore_focus();
    }
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        services::Action::for_open(action, DrillAttempt::update)
    }
}
