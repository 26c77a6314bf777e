use std::rc::Rc;

use yew::prelude::*;

use super::Set;
use crate::{
    components::ShownBoard,
    engine::{Board, Direction, Odds, Size},
    game::{self, Page, Play},
    review::{Advice, Judge, Judgement},
    saves::{Card, Category, Notebook, Subject},
    services::{self, Context, Event, Query, Reply, Scene, Screen, Solver, notes},
    text::{Message, TileValue},
    worker::protocol::{Answer, Question},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Answered(Reply<Answer>),
    Next,
    TryAgain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    MadeUp,
    Collection,
    /// Its answer can be found again without knowing the player.
    Review {
        can_be_kept: bool,
    },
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
                match self.origin {
                    Origin::Review { .. } => {
                        Message::chance_fell(TileValue(chance.goal), before, after)
                    }
                    _ => Message::puzzle_fall(TileValue(chance.goal), before, after),
                }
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
        std::iter::once(praise)
            .chain(self.advice.contrast().map(Message::from))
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
    asked: Query<Answer>,
    pub board: ShownBoard,
    pub puzzle: Option<Rc<Puzzle>>,
    /// Of first answers, since the screen was opened.
    pub right: usize,
    pub tried: usize,
}

impl Screen for Puzzles {
    fn path(&self) -> String {
        self.set.path()
    }

    fn view(&self, scene: &Scene, notice: Html) -> Html {
        html! { <>{ self.draw(scene) }{ notice }</> }
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(&mut self, Context { page, .. }: &mut Context) {
        notes::read(page);
    }

    fn swipe(&mut self, direction: Direction, Context { notebook, page, .. }: &mut Context) {
        self.answer(direction, notebook, page);
    }

    fn undo(&mut self, Context { page, .. }: &mut Context) {
        self.try_again(page);
    }

    fn hear(
        &mut self,
        event: &Event,
        Context {
            play,
            solver,
            notebook,
            page,
        }: &mut Context,
    ) {
        if matches!(event, Event::NotebookRead) && !std::mem::replace(&mut self.has_notebook, true)
        {
            self.go_on(play, solver, notebook, page);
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

    fn update(
        &mut self,
        action: Action,
        Context {
            play,
            solver,
            notebook,
            page,
        }: &mut Context,
    ) {
        match action {
            Action::Next if self.puzzle.is_some() && self.set.step_after(self.tried).is_none() => {
                self.go_on(play, solver, notebook, page)
            }
            Action::Next => {}
            Action::TryAgain => self.try_again(page),
            Action::Answered(reply) => {
                if let Some(answer) = self.asked.take(reply) {
                    self.show(answer, page);
                }
            }
        }
    }

    fn go_on(&mut self, play: &Play, solver: &mut Solver, notebook: &Notebook, page: &mut Page) {
        self.card = match &self.set {
            Set::FromReview(cards, _) => {
                if let Some((card, sequel)) = cards.get(self.tried) {
                    let origin = Origin::Review {
                        can_be_kept: sequel.judge.is_some(),
                    };
                    self.pose(
                        notebook.card(&card.board).unwrap_or(*card),
                        origin,
                        sequel.advice.clone(),
                        page,
                    );
                }
                return;
            }
            Set::OnHabit(_) => None,
            Set::Endless => {
                let due = notebook.due_cards(page.today().0);
                due.filter(|card| !self.seen.contains(&card.board))
                    .min_by_key(|card| card.due)
            }
        };
        self.seen.extend(self.card.map(|card| card.board));
        self.ask(play, solver, page);
    }

    fn ask(&mut self, play: &Play, solver: &mut Solver, page: &mut Page) {
        let question = match self.card {
            None => Question::Puzzle {
                best_score: play.best(Category::CLASSIC),
                habit: self.set.habit(),
                seed: page.random(),
            },
            Some(Card {
                board, odds, judge, ..
            }) => Question::Judge {
                board: board.into(),
                odds,
                judge,
            },
        };
        self.puzzle = None;
        self.asked
            .wait_for(solver.ask(question, Action::Answered, page));
    }

    fn show(&mut self, answer: Answer, page: &mut Page) {
        match (self.card, answer) {
            (Some(card), Answer::Advice(advice)) => {
                self.pose(card, Origin::Collection, advice, page)
            }
            (None, Answer::Puzzle(board, advice)) => {
                let card = Card::new(*board, Odds::Classic, Judge::Learner, page.today().0);
                self.pose(card, Origin::MadeUp, advice, page);
            }
            _ => {}
        }
    }

    fn pose(&mut self, card: Card, origin: Origin, advice: Advice, page: &mut Page) {
        self.puzzle = Some(Rc::new(Puzzle {
            card,
            origin,
            advice,
            answer: None,
            was_answered: false,
        }));
        self.board.reset(&card.board);
        page.introduce(Message::PUZZLE_PROMPT, &self.board.position);
    }

    fn answer(&mut self, direction: Direction, notebook: &mut Rc<Notebook>, page: &mut Page) {
        let Some(puzzle) = self
            .puzzle
            .as_mut()
            .filter(|puzzle| puzzle.answer.is_none())
            .map(Rc::make_mut)
        else {
            return;
        };
        let Some(&answer) = puzzle.advice.of(direction) else {
            return page.say(vec![Message::said_blocked(direction)]);
        };
        let is_right = answer.grade.is_sound();
        puzzle.answer = Some(answer);
        self.board.slide(&puzzle.card.board.slide(direction), None);
        let verdict = if is_right {
            Message::PUZZLE_RIGHT
        } else {
            Message::PUZZLE_WRONG
        };
        page.say([vec![verdict], puzzle.feedback()].concat());
        page.restore_focus();
        if puzzle.was_answered {
            return;
        }
        puzzle.was_answered = true;
        self.tried += 1;
        self.right += usize::from(is_right);
        // A position that is not in the collection only joins it by being missed.
        let joins = !is_right && puzzle.origin != Origin::Review { can_be_kept: false };
        if joins || notebook.card(&puzzle.card.board).is_some() {
            let card = puzzle.card.answered(is_right, page.today().0);
            notes::add([Subject::Puzzle(card.into())], notebook, page);
        }
        if let Some((habit, step)) = self.set.habit().zip(self.set.step_after(self.tried)) {
            notes::add(
                [Subject::Trained(habit), Subject::Step(step)],
                notebook,
                page,
            );
        }
    }

    fn try_again(&mut self, page: &mut Page) {
        if let Some(puzzle) = self.puzzle.as_mut().map(Rc::make_mut) {
            puzzle.answer = None;
            self.board.jump(&puzzle.card.board);
            page.introduce(Message::PUZZLE_PROMPT, &self.board.position);
        }
    }
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        services::Action::for_open(action, Puzzles::update)
    }
}
