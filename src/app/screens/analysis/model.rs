use std::rc::Rc;

use crate::{
    app::{
        Context, Ticket, board,
        dialogs::Confirm,
        exact::Exact,
        notices::Notice,
        route::AnalysisRoute,
        screens::{self, typing::Typing, undo::UndoStack},
        solver::NetworkStatus,
        speech,
    },
    engine::{Board, Direction, Odds, Size, Spawner},
    record::{Record, Start, link::check_start, position},
    review::Advice,
    saves::Source,
    text::Message,
    worker::protocol::{Answer, Question},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Makes a move, even while editing.
    Move(Direction),
    /// Puts the brush on a cell, or on the cursor's.
    Paint(Option<usize>),
    PickBrush(u8),
    /// Types the next digit of the tile under the cursor. A lone 0 clears it.
    Type(u8),
    Erase,
    SetEditing(bool),
    Reshape(Size, Odds),
    Clear,
    /// Copies the position of the game in play, and asks first if that is ranked.
    UseGame,
    UseGameWithConsent,
    /// Starts a practice game from here.
    PlayOn,
    RateAgain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mode {
    Editing,
    Moving,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rating {
    None,
    Asked(Ticket),
    Shown(Rc<Advice>),
}

/// All that an undo brings back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub board: Board,
    pub odds: Odds,
    pub score: u64,
    pub moves: usize,
}

impl Position {
    fn new(board: Board, odds: Odds) -> Self {
        Self {
            board,
            odds,
            score: 0,
            moves: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Analysis {
    pub position: Position,
    pub mode: Mode,
    /// The exponent that a tap places.
    pub brush: u8,
    pub rating: Rating,
    pub exact: Exact,
    typing: Option<Typing>,
    earlier: UndoStack<Position>,
}

impl Analysis {
    pub fn new(board: Board, odds: Odds) -> Self {
        Self {
            position: Position::new(board, odds),
            mode: if board.top_exponent() == 0 {
                Mode::Editing
            } else {
                Mode::Moving
            },
            brush: 1,
            rating: Rating::None,
            exact: Exact::NoTable,
            typing: None,
            earlier: UndoStack::new(),
        }
    }

    /// With no position it takes the game in play's, but a ranked game is left out until the player asks.
    pub(in crate::app) fn open(route: Option<AnalysisRoute>, context: &mut Context) -> Self {
        let saved = context.game().clone();
        let game = &saved.position;
        match route {
            Some(AnalysisRoute {
                board,
                odds,
                is_editing: true,
            }) => Self {
                mode: Mode::Editing,
                ..Self::new(*board, odds)
            },
            Some(AnalysisRoute { board, odds, .. }) => Self::new(*board, odds),
            None if saved.is_live() && saved.info.is_ranked() => {
                Self::new(Board::empty(game.board().size()), game.odds())
            }
            None => {
                context.note_help(&saved);
                // A game that is over has nothing to rate after its last move.
                let moves = game.moves().saturating_sub(game.is_over().into());
                Self::new(*saved.record.game_at(moves).board(), game.odds())
            }
        }
    }

    pub(in crate::app) fn enter(&mut self, context: &mut Context) {
        context.board.reset(&self.position.board);
        self.rate(context);
    }

    pub fn route(&self) -> AnalysisRoute {
        let Position { board, odds, .. } = self.position;
        AnalysisRoute {
            board: Box::new(board),
            odds,
            is_editing: self.is_editing(),
        }
    }

    pub fn is_editing(&self) -> bool {
        self.mode == Mode::Editing
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(in crate::app) fn handle(&mut self, action: screens::Action, context: &mut Context) {
        match action {
            screens::Action::Analysis(action) => self.update(action, context),
            screens::Action::Swipe(direction) if self.mode == Mode::Moving => {
                self.make_move(direction, context)
            }
            screens::Action::Swipe(direction) => context.then(board::Action::Look(direction)),
            screens::Action::Undo => self.undo(context),
            screens::Action::Paste(text) => self.paste(&text, context),
            screens::Action::Answered(ticket, Answer::Advice(advice))
                if self.rating == Rating::Asked(ticket) =>
            {
                self.rating = Rating::Shown(Rc::new(advice));
                self.exact = Exact::ask(&self.position.board, self.position.odds, context);
            }
            screens::Action::Answered(ticket, answer) if self.exact.awaits(ticket) => {
                self.exact.take_answer(answer)
            }
            screens::Action::NetworkChanged if context.solver.network == NetworkStatus::Ready => {
                self.rate(context)
            }
            screens::Action::SolverFailed { fault, .. }
                if matches!(self.rating, Rating::Asked(_))
                    || matches!(self.exact, Exact::Asked(..)) =>
            {
                (self.rating, self.exact) = (Rating::None, Exact::NoTable);
                context.offer_retry(fault, Action::RateAgain);
            }
            _ => {}
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        let Position { board, odds, .. } = self.position;
        let cursor = context.board.cursor.unwrap_or(0);
        let typing = self.typing.take();
        match action {
            Action::Move(direction) => {
                self.mode = Mode::Moving;
                self.make_move(direction, context);
            }
            Action::Paint(cell) => {
                let cell = cell.unwrap_or(cursor);
                let is_repeat =
                    self.mode == Mode::Editing && board.cells().get(cell) == Some(&self.brush);
                self.set_tile(cell, if is_repeat { 0 } else { self.brush }, context);
            }
            Action::Type(digit) => {
                self.typing = Typing::add_digit(typing, digit, cursor, context.now);
                if let Some(typing) = self.typing {
                    self.set_tile(cursor, typing.exponent, context);
                }
            }
            Action::Erase => self.set_tile(cursor, 0, context),
            Action::PickBrush(exponent) => self.brush = exponent,
            Action::SetEditing(is_editing) => {
                self.mode = if is_editing {
                    Mode::Editing
                } else {
                    Mode::Moving
                };
                context.board.cursor = None;
                self.rate(context);
            }
            Action::Reshape(size, odds) if size == board.size() => {
                self.replace(
                    Position {
                        odds,
                        ..self.position
                    },
                    context,
                );
            }
            Action::Reshape(size, odds) => {
                self.replace(Position::new(Board::empty(size), odds), context)
            }
            Action::Clear => self.replace(Position::new(Board::empty(board.size()), odds), context),
            Action::UseGame if context.game().is_precious() => {
                Confirm::ask(&context.game().clone(), Action::UseGameWithConsent, context);
            }
            Action::UseGame | Action::UseGameWithConsent => {
                let game = context.game().clone();
                context.note_help(&game);
                self.mode = Mode::Moving;
                self.replace(
                    Position::new(*game.position.board(), game.position.odds()),
                    context,
                );
            }
            Action::PlayOn => match check_start(&board) {
                Ok(()) => {
                    let record = Record::new(Start::from_board(board, odds, context.random()));
                    let game = context.prepare_game(Source::Board, false, record);
                    context.start_game(game);
                }
                Err(error) => context.tell(Notice::refusal(Message::StartRefused, error)),
            },
            Action::RateAgain => self.rate(context),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        match position::read(text, self.position.board.size()) {
            Ok(position::Pasted { board, odds }) => {
                let odds = odds.unwrap_or(self.position.odds);
                context.notices.clear();
                self.mode = Mode::Moving;
                self.replace(Position::new(board, odds), context);
            }
            Err(error) => context.tell(Notice::refusal(Message::PositionRefused, error)),
        }
    }

    fn rate(&mut self, context: &mut Context) {
        let Position { board, odds, .. } = self.position;
        self.exact = Exact::NoTable;
        self.rating = if board.is_dead() {
            Rating::None
        } else {
            Rating::Asked(context.ask(
                board.size(),
                Question::Rate {
                    board: Box::new(board),
                    odds,
                },
            ))
        };
    }

    /// Puts up another position, as a step that can be undone.
    fn replace(&mut self, position: Position, context: &mut Context) {
        if position != self.position {
            self.earlier.push(self.position.clone());
            self.position = position;
            context.board.edit(&self.position.board);
        }
        self.rate(context);
    }

    fn undo(&mut self, context: &mut Context) {
        let Some(position) = self.earlier.pop() else {
            return;
        };
        let cursor = context
            .board
            .cursor
            .filter(|_| position.board.size() == self.position.board.size());
        self.position = position;
        self.typing = None;
        context.board.jump(&self.position.board);
        context.board.cursor = cursor;
        self.rate(context);
    }

    fn make_move(&mut self, direction: Direction, context: &mut Context) {
        let slide = self.position.board.slide(direction);
        if !slide.moved() {
            return context.say(vec![Message::SaidBlocked { direction }]);
        }
        let spawn = Spawner::new(context.random(), self.position.odds).draw(slide.board());
        self.earlier.push(self.position.clone());
        context.board.slide(&slide, spawn);
        self.position.board = *context.board.position;
        self.position.score += slide.points();
        self.position.moves += 1;
        context.say(speech::turn(direction, &slide, spawn, self.position.score));
        self.rate(context);
    }

    fn set_tile(&mut self, cell: usize, exponent: u8, context: &mut Context) {
        let board = self.position.board;
        if self.mode == Mode::Moving || cell >= board.cells().len() {
            return;
        }
        let board = match board.with_tile(cell, exponent) {
            Ok(board) => board,
            Err(error) => return context.tell(Notice::alert(error.into())),
        };
        context.notices.clear();
        self.earlier.push(self.position.clone());
        context.board.edit(&board);
        context.board.cursor = Some(cell);
        self.position.board = board;
        context.say(vec![speech::cell(&board, cell)]);
        self.rate(context);
    }
}
