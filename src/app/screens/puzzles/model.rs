use std::rc::Rc;

use crate::{
    app::{Context, Ticket, screens, solver::SolverStatus},
    engine::{Board, Direction, Odds, Size},
    review::{Advice, Judge, Judgement},
    saves::{Card, Category, Subject},
    text::{Message, TileValue},
    worker::protocol::{Answer, Question},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Next,
    TryAgain,
    /// After the solver has failed.
    AskAgain,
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

    /// Whether it is judged by a rule of thumb, where the network would have known better.
    pub fn is_rough(&self, solver: SolverStatus) -> bool {
        self.advice
            .best()
            .is_some_and(|best| solver.is_rough(self.card.board.size(), best))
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
        std::iter::once(praise)
            .chain(self.advice.contrast().map(Message::from))
            .collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Waiting {
    #[default]
    Notebook,
    /// For the answer to this card, or else for a new position.
    Solver(Ticket, Option<Box<Card>>),
    Nothing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Puzzles {
    /// From the review that led here. They come first, due or not.
    chosen: Vec<Card>,
    waiting: Waiting,
    pub puzzle: Option<Rc<Puzzle>>,
    /// Of first answers, since the screen was opened.
    pub right: usize,
    pub tried: usize,
}

impl Puzzles {
    pub fn of(chosen: Vec<Card>) -> Self {
        Self {
            chosen,
            ..Self::default()
        }
    }

    pub fn is_answered(&self) -> bool {
        self.puzzle
            .as_ref()
            .is_some_and(|puzzle| puzzle.answer.is_some())
    }

    pub(in crate::app) fn enter(&mut self, context: &mut Context) {
        context.board.reset(&Board::empty(Size::CLASSIC));
        context.read_notebook();
    }

    pub(in crate::app) fn handle(&mut self, action: screens::Action, context: &mut Context) {
        match (action, &self.waiting) {
            (screens::Action::NotebookRead, Waiting::Notebook)
            | (screens::Action::Puzzles(Action::Next), Waiting::Nothing) => {
                let card = self.next_card(context);
                self.ask(card, context);
            }
            (screens::Action::Puzzles(Action::AskAgain), Waiting::Solver(_, card)) => {
                self.ask(card.as_deref().copied(), context)
            }
            (screens::Action::Puzzles(Action::TryAgain) | screens::Action::Undo, _) => {
                self.try_again(context)
            }
            (screens::Action::Swipe(direction), _) => self.answer(direction, context),
            (screens::Action::Answered(ticket, answer), Waiting::Solver(asked, card))
                if ticket == *asked =>
            {
                self.show(card.as_deref().copied(), answer, context)
            }
            // A solver's puzzle is only fair with the network that set it.
            (screens::Action::NetworkChanged, Waiting::Solver(_, Some(card)))
                if !context.solver.is_loading_network() =>
            {
                self.ask(Some(**card), context)
            }
            (screens::Action::SolverFailed { fault, .. }, Waiting::Solver(..)) => {
                context.offer_retry(fault, Action::AskAgain)
            }
            _ => {}
        }
    }

    fn next_card(&mut self, context: &Context) -> Option<Card> {
        if self.chosen.is_empty() {
            context
                .notebook
                .due_cards(context.today().0)
                .min_by_key(|card| card.due)
        } else {
            let card = self.chosen.remove(0);
            Some(context.notebook.card(&card.board).unwrap_or(card))
        }
    }

    fn ask(&mut self, card: Option<Card>, context: &mut Context) {
        let ticket = match card {
            None => {
                let seed = context.random();
                context.ask_without_network(Question::Puzzle {
                    best_score: context.best(Category::CLASSIC),
                    seed,
                })
            }
            Some(Card {
                board, odds, judge, ..
            }) => {
                let needs_network = judge == Judge::Solver && board.size() == Size::CLASSIC;
                if needs_network {
                    context.want_network(board.size());
                }
                if needs_network && context.solver.is_loading_network() {
                    context.ticket()
                } else {
                    context.ask_without_network(Question::Judge {
                        board: board.into(),
                        odds,
                        judge,
                    })
                }
            }
        };
        self.puzzle = None;
        self.waiting = Waiting::Solver(ticket, card.map(Box::new));
    }

    fn show(&mut self, asked: Option<Card>, answer: Answer, context: &mut Context) {
        let (card, advice) = match (asked, answer) {
            (Some(card), Answer::Advice(advice)) => (card, advice),
            (None, Answer::Puzzle(board, advice)) => (
                Card::new(*board, Odds::Classic, Judge::Learner, context.today().0),
                advice,
            ),
            _ => return,
        };
        self.waiting = Waiting::Nothing;
        self.puzzle = Some(Rc::new(Puzzle {
            card,
            origin: match asked {
                None => Origin::MadeUp,
                Some(card) if context.notebook.card(&card.board).is_some() => Origin::Collection,
                Some(_) => Origin::Review,
            },
            advice,
            answer: None,
            was_answered: false,
        }));
        context.board.reset(&card.board);
        context.introduce_board(Message::PUZZLE_PROMPT);
    }

    fn answer(&mut self, direction: Direction, context: &mut Context) {
        let Some(puzzle) = self
            .puzzle
            .as_mut()
            .filter(|puzzle| puzzle.answer.is_none())
            .map(Rc::make_mut)
        else {
            return;
        };
        let Some(&answer) = puzzle.advice.of(direction) else {
            return context.say(vec![Message::said_blocked(direction)]);
        };
        let is_right = answer.grade.is_sound();
        puzzle.answer = Some(answer);
        context
            .board
            .slide(&puzzle.card.board.slide(direction), None);
        let verdict = if is_right {
            Message::PUZZLE_RIGHT
        } else {
            Message::PUZZLE_WRONG
        };
        context.say([vec![verdict], puzzle.feedback()].concat());
        context.restore_focus();
        if puzzle.was_answered {
            return;
        }
        puzzle.was_answered = true;
        self.tried += 1;
        self.right += usize::from(is_right);
        // A position that is not in the collection only joins it by being missed.
        if (!is_right || puzzle.origin == Origin::Collection) && !puzzle.is_rough(context.solver) {
            let card = puzzle.card.answered(is_right, context.today().0);
            context.note([Subject::Puzzle(card.into())]);
        }
    }

    fn try_again(&mut self, context: &mut Context) {
        if let Some(puzzle) = self.puzzle.as_mut().map(Rc::make_mut) {
            puzzle.answer = None;
            context.board.jump(&puzzle.card.board);
            context.introduce_board(Message::PUZZLE_PROMPT);
        }
    }
}
