use std::rc::Rc;

use crate::{
    app::{
        Context, Effect, Ticket,
        notices::Notice,
        route::SolveRoute,
        screens::{self, typing::Typing, undo::UndoStack},
        solver::NetworkStatus,
        speech,
    },
    engine::{Board, Direction, Odds, Size, Spawn},
    record::position,
    review::Advice,
    saves::Request,
    text::Message,
    worker::protocol::{Answer, Question},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Sets the tile under the cursor, which then goes on to the next cell.
    Enter(u8),
    /// Types the next digit of the tile under the cursor. A lone 0 clears it.
    Type(u8),
    /// Goes on to the next cell, and leaves this one as it is.
    Skip,
    PointAt(usize),
    Solve,
    Land(Spawn),
    StartOver(Size, Odds),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// With the cell that is next to be entered.
    Entering(usize),
    Moving,
    /// The tiles have slid, and the player is to say where the new one came.
    Landing,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solve {
    /// All that a reload or an undo brings back.
    pub place: SolveRoute,
    pub advice: Option<Rc<Advice>>,
    asked: Option<Ticket>,
    typing: Option<Typing>,
    earlier: UndoStack<SolveRoute>,
}

fn blank(size: Size, odds: Odds) -> SolveRoute {
    SolveRoute {
        board: Board::empty(size).into(),
        odds,
        step: Step::Entering(0),
    }
}

/// After the last cell comes the move, unless there is no tile yet.
fn step_after(cell: usize, board: &Board) -> Step {
    let next = (cell + 1) % board.cells().len();
    if next == 0 && board.top_exponent() > 0 {
        Step::Moving
    } else {
        Step::Entering(next)
    }
}

impl Solve {
    /// With no position it goes on from the last one, which outlasts the app being closed.
    pub(in crate::app) fn open(place: Option<SolveRoute>, context: &Context) -> Self {
        let last = || context.profile.solving.as_deref()?.parse().ok();
        let place = place
            .or_else(last)
            .unwrap_or_else(|| blank(Size::CLASSIC, Odds::Classic));
        Self {
            place,
            advice: None,
            asked: None,
            typing: None,
            earlier: UndoStack::new(),
        }
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(in crate::app) fn enter(&mut self, context: &mut Context) {
        context.board.reset(&self.place.board);
        self.follow_place(context);
    }

    pub(in crate::app) fn handle(&mut self, action: screens::Action, context: &mut Context) {
        match (action, self.place.step) {
            (screens::Action::Solve(action), _) => self.update(action, context),
            (screens::Action::Swipe(direction), Step::Moving) => self.make_move(direction, context),
            (screens::Action::Swipe(direction), Step::Entering(cell)) => self.update(
                Action::PointAt(context.board.beside(cell, direction)),
                context,
            ),
            (screens::Action::Undo, _) => {
                if let Some(place) = self.earlier.pop() {
                    context.board.jump(&place.board);
                    self.place = place;
                    self.follow_place(context);
                }
            }
            (screens::Action::Paste(text), _) => {
                match position::read(&text, self.place.board.size()) {
                    Ok(position::Pasted { board, odds }) => {
                        self.edit(board, Step::Moving, context);
                        self.place.odds = odds.unwrap_or(self.place.odds);
                        self.follow_place(context);
                    }
                    Err(error) => context.tell(Notice::refusal(Message::PositionRefused, error)),
                }
            }
            (screens::Action::Answered(ticket, Answer::Advice(advice)), _)
                if self.asked == Some(ticket) =>
            {
                if let Some(best) = advice.best() {
                    context.say(vec![Message::SaidHint {
                        direction: best.played,
                    }]);
                }
                self.advice = Some(Rc::new(advice));
                context.restore_focus();
            }
            (screens::Action::NetworkChanged, Step::Moving)
                if context.solver.network == NetworkStatus::Ready =>
            {
                self.rate(context)
            }
            (screens::Action::SolverFailed { fault, .. }, Step::Moving)
                if self.advice.is_none() =>
            {
                context.offer_retry(fault, Action::Solve)
            }
            _ => {}
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        let board = *self.place.board;
        let typing = self.typing.take();
        match (action, self.place.step) {
            (Action::Enter(exponent), Step::Entering(cell)) => {
                self.enter_tile(cell, exponent, context)
            }
            (Action::Skip, Step::Entering(cell)) => self.place.step = step_after(cell, &board),
            (Action::Type(digit), Step::Entering(cell)) => {
                self.typing = Typing::add_digit(typing, digit, cell, context.now);
                if let Some(typing) = self.typing {
                    self.enter_tile(cell, typing.exponent, context);
                    self.place.step = Step::Entering(cell);
                }
                // Or the space that follows would press whichever button had the focus.
                context.restore_focus();
            }
            (Action::PointAt(cell), _) if cell < board.cells().len() => {
                self.place.step = Step::Entering(cell);
                context.say(vec![speech::cell(&board, cell)]);
            }
            (Action::Solve, _) if board.top_exponent() > 0 => self.place.step = Step::Moving,
            (Action::Land(spawn), Step::Landing) => {
                let Some(board) = board.with_spawn(spawn) else {
                    return;
                };
                self.edit(board, Step::Moving, context);
            }
            (Action::StartOver(size, odds), _) => {
                self.edit(Board::empty(size), Step::Entering(0), context);
                self.place.odds = odds;
            }
            _ => return,
        }
        self.follow_place(context);
    }

    fn enter_tile(&mut self, cell: usize, exponent: u8, context: &mut Context) {
        match self.place.board.with_tile(cell, exponent) {
            Ok(board) => {
                self.edit(board, step_after(cell, &board), context);
                context.say(vec![speech::cell(&board, cell)]);
            }
            Err(error) => context.tell(Notice::alert(error.into())),
        }
    }

    fn make_move(&mut self, direction: Direction, context: &mut Context) {
        let slide = self.place.board.slide(direction);
        if !slide.moved() {
            return context.say(vec![Message::SaidBlocked { direction }]);
        }
        self.go_to(*slide.board(), Step::Landing);
        context.board.slide(&slide, None);
        context.say(vec![Message::SaidMove { direction }, Message::SolveLanding]);
        context.restore_focus();
        self.follow_place(context);
    }

    fn edit(&mut self, board: Board, step: Step, context: &mut Context) {
        self.go_to(board, step);
        context.notices.clear();
        context.board.edit(&board);
    }

    fn go_to(&mut self, board: Board, step: Step) {
        let place = SolveRoute {
            board: board.into(),
            step,
            ..self.place
        };
        self.earlier.push(std::mem::replace(&mut self.place, place));
    }

    /// Keeps the place, and brings the cursor and the advice into line with it.
    fn follow_place(&mut self, context: &mut Context) {
        let solving = self.place.to_string();
        Rc::make_mut(&mut context.profile).solving = Some(solving.clone());
        context.emit(Effect::Store(Request::SaveSolving(solving)));
        (self.advice, self.asked, context.board.cursor) = (None, None, None);
        match self.place.step {
            Step::Entering(cell) => context.board.cursor = Some(cell),
            Step::Moving if !self.place.board.is_dead() => self.rate(context),
            Step::Moving | Step::Landing => {}
        }
    }

    fn rate(&mut self, context: &mut Context) {
        let SolveRoute { board, odds, .. } = self.place.clone();
        self.asked = Some(context.ask(board.size(), Question::Rate { board, odds }));
    }
}
