use std::rc::Rc;

use game2048_rules::engine::{Board, Direction, Odds, Size};
use game2048_solver::review::{Advice, Judge, Judgement};
use yew::prelude::*;

use super::Set;
use crate::{
    components::ShownBoard,
    features::learn::take_up,
    game::speech,
    reducer::Env,
    route::Route,
    saves::{Card, Category, Subject},
    services::{Ask, Context, Event, Posed, Query, Reply, ScreenModel, ViewContext, notes},
    text::{Message, TileValue},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Answered(Reply<Posed>),
    Next,
    TryAgain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    MadeUp,
    Collection,
    Review,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub card: Card,
    pub origin: Origin,
    advice: Advice,
    /// The move that is on the board.
    pub answer: Option<Judgement>,
    was_answered: bool,
}

impl Puzzle {
    pub fn is_right(&self) -> Option<bool> {
        self.answer.map(|answer| answer.grade.is_sound())
    }

    /// What a position from a drill is played for.
    pub fn conditions(&self) -> Vec<Message> {
        match self.card.judge {
            Judge::Table(exercise) => vec![
                Message::drill_goal(exercise),
                Message::assumption(exercise.drill),
            ],
            _ => Vec::new(),
        }
    }

    /// Tiles from this exponent up must stay where they are.
    pub fn locked_from(&self) -> Option<u8> {
        match self.card.judge {
            Judge::Table(exercise) if self.answer.is_none() => Some(exercise.goal),
            _ => None,
        }
    }

    /// Why the answer is right or wrong. A right one is told by what it avoids.
    pub fn feedback(&self) -> Vec<Message> {
        let Some(answer) = &self.answer else {
            return Vec::new();
        };
        if !answer.grade.is_sound() {
            let fall = answer.chance().map(|chance| {
                let [before, after] = chance.percents();
                Message::puzzle_fall(TileValue(chance.goal), before, after)
            });
            return [answer.into()].into_iter().chain(fall).collect();
        }
        if answer.exact_chance().is_some() {
            return vec![answer.into()];
        }
        let (played, best) = (answer.played, answer.best);
        let praise = if played == best {
            answer.into()
        } else {
            Message::puzzle_also_good(played, best)
        };
        // The review has told what was wrong with the move that was played.
        let contrast = self
            .advice
            .contrast()
            .filter(|_| self.origin != Origin::Review);
        std::iter::once(praise)
            .chain(contrast.map(Message::from))
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzles {
    pub set: Set,
    /// The positions that have been posed since the screen opened. None is posed twice.
    seen: Vec<Board>,
    has_notebook: bool,
    /// What the solver is asked about. With none, it makes a position up.
    card: Option<Card>,
    asked: Query<Posed>,
    pub board: ShownBoard,
    pub puzzle: Option<Rc<Puzzle>>,
    /// How many first answers were right, and how many were given, since the screen opened.
    pub right: usize,
    pub tried: usize,
}

impl ScreenModel for Puzzles {
    fn route(&self) -> Route {
        match self.set.clone() {
            Set::Endless => Route::Puzzles,
            Set::OnHabit { habit, done } => Route::HabitPuzzles { habit, done },
            Set::TurningPoint(point) => Route::TryAgain(point),
        }
    }

    fn is_study(&self) -> bool {
        matches!(self.set, Set::TurningPoint(_))
    }

    fn view(&self, cx: &ViewContext) -> Html {
        self.draw(cx)
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(&mut self, cx: &mut Context) {
        notes::read(cx.env);
    }

    fn swipe(&mut self, direction: Direction, cx: &mut Context) {
        self.answer(direction, cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        self.try_again(cx.env);
    }

    fn on_event(&mut self, event: &Event, cx: &mut Context) {
        if matches!(event, Event::NotebookRead) && !std::mem::replace(&mut self.has_notebook, true)
        {
            self.go_on(cx);
        }
    }

    fn awaits_button(&self) -> bool {
        self.is_answered()
    }
}

impl Puzzles {
    pub fn of(set: Set) -> Self {
        Self {
            set,
            seen: Vec::new(),
            card: None,
            asked: Query::default(),
            has_notebook: false,
            puzzle: None,
            board: ShownBoard::new(&Board::empty(Size::CLASSIC)),
            right: 0,
            tried: 0,
        }
    }

    pub fn is_answered(&self) -> bool {
        self.puzzle
            .as_ref()
            .is_some_and(|puzzle| puzzle.answer.is_some())
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Next if self.puzzle.is_some() && self.set.step_after(cx.notebook).is_none() => {
                if let Set::OnHabit { done, .. } = &mut self.set {
                    *done += 1;
                }
                self.go_on(cx)
            }
            Msg::Next => {}
            Msg::TryAgain => self.try_again(cx.env),
            Msg::Answered(reply) => {
                if let Some(answer) = self.asked.take(reply) {
                    self.show(answer, cx.env);
                }
            }
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        self.card = match &self.set {
            Set::TurningPoint(point) => {
                let new = Card::new(*point.board, point.odds, Judge::Solver, cx.env.today().0);
                Some(Card {
                    judge: Judge::Solver,
                    ..cx.notebook.card(&point.board).unwrap_or(new)
                })
            }
            Set::OnHabit { .. } => None,
            Set::Endless => {
                let due = cx.notebook.due_cards(cx.env.today().0);
                due.filter(|card| !self.seen.contains(&card.board))
                    .min_by_key(|card| card.due)
            }
        };
        self.seen.extend(self.card.map(|card| card.board));
        self.ask(cx);
    }

    fn ask(&mut self, cx: &mut Context) {
        let question = match &self.card {
            None => Ask::puzzle(
                cx.play.best(Category::CLASSIC),
                self.set.habit(),
                cx.env.random(),
            ),
            Some(card) => Ask::judge(card),
        };
        self.puzzle = None;
        self.asked.ask_solver(question, Msg::Answered, cx);
    }

    fn show(&mut self, (made_up, advice): Posed, env: &mut Env) {
        if let Some(board) = made_up {
            let card = Card::new(*board, Odds::Classic, Judge::Learner, env.today().0);
            self.pose(card, Origin::MadeUp, advice, env);
        } else if let Some(card) = self.card {
            let origin = if matches!(self.set, Set::TurningPoint(_)) {
                Origin::Review
            } else {
                Origin::Collection
            };
            self.pose(card, origin, advice, env);
        }
    }

    fn pose(&mut self, card: Card, origin: Origin, advice: Advice, env: &mut Env) {
        self.puzzle = Some(Rc::new(Puzzle {
            card,
            origin,
            advice,
            answer: None,
            was_answered: false,
        }));
        self.board.reset(&card.board);
        speech::introduce(Message::PUZZLE_PROMPT, &self.board.position, env);
    }

    fn answer(&mut self, direction: Direction, cx: &mut Context) {
        let Some(puzzle) = self
            .puzzle
            .as_mut()
            .filter(|puzzle| puzzle.answer.is_none())
            .map(Rc::make_mut)
        else {
            return;
        };
        let Some(&answer) = puzzle.advice.of(direction) else {
            return cx.env.announce(vec![Message::said_blocked(direction)]);
        };
        let is_right = answer.grade.is_sound();
        puzzle.answer = Some(answer);
        self.board.slide(&puzzle.card.board.slide(direction), None);
        let verdict = if is_right {
            Message::PUZZLE_RIGHT
        } else {
            Message::PUZZLE_WRONG
        };
        cx.env.announce([vec![verdict], puzzle.feedback()].concat());
        cx.env.restore_focus();
        if puzzle.was_answered {
            return;
        }
        puzzle.was_answered = true;
        self.tried += 1;
        self.right += usize::from(is_right);
        // A position that is not in the collection only joins it by being missed.
        if !is_right || cx.notebook.card(&puzzle.card.board).is_some() {
            let card = puzzle.card.answered(is_right, cx.env.today().0);
            notes::add([Subject::Puzzle(card.into())], cx);
        }
        if let Some((habit, step)) = self.set.habit().zip(self.set.step_after(cx.notebook)) {
            take_up(habit, cx);
            notes::add([Subject::Step(step)], cx);
        }
    }

    fn try_again(&mut self, env: &mut Env) {
        if let Some(puzzle) = self.puzzle.as_mut().map(Rc::make_mut) {
            puzzle.answer = None;
            self.board.jump(&puzzle.card.board);
            speech::introduce(Message::PUZZLE_PROMPT, &self.board.position, env);
        }
    }
}
