use std::rc::Rc;

use super::{typing::Typing, undo::UndoStack};
use crate::{
    app::{
        Context, Effect, Ticket, dialogs::Confirm, exact::Exact, notices::Notice,
        route::SolveRoute, screens, solver::NetworkStatus, speech,
    },
    engine::{Board, Direction, Odds, Size, Spawn, Spawner},
    record::{Record, Start, link::check_start, position},
    review::Advice,
    saves::{Request, Source},
    text::Message,
    worker::protocol::{Answer, Question},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Sets the tile under the cursor, which then goes on to the next cell.
    Enter(u8),
    /// Types the next digit of the tile under the cursor. A lone 0 clears it.
    Type(u8),
    Erase,
    /// Goes on to the next cell, and leaves this one as it is.
    Skip,
    PointAt(usize),
    Solve,
    Land(Spawn),
    SetNewTiles(NewTiles),
    StartOver,
    /// Only another size clears the board.
    Reshape(Size, Odds),
    /// Copies the position of the game in play, and asks first if that has much to lose.
    UseGame,
    UseGameWithConsent,
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// With the cell that is next to be entered.
    Entering(usize),
    Moving,
    /// The tiles have slid, and the player is to say where the new one came.
    Landing,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub(crate) enum NewTiles {
    /// To follow a game that is being played somewhere else.
    Tapped,
    Random,
}

/// The moves that have been made here, and their points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub score: u64,
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solve {
    /// All that a reload brings back.
    pub place: SolveRoute,
    pub tally: Tally,
    pub advice: Option<Rc<Advice>>,
    pub exact: Exact,
    asked: Option<Ticket>,
    pub(super) typing: Option<Typing>,
    earlier: UndoStack<(SolveRoute, Tally)>,
}

impl SolveRoute {
    /// Ready for a move, or for its first tile if it has none.
    pub fn new(board: Board, odds: Odds, new_tiles: NewTiles) -> Self {
        let step = if board.top_exponent() > 0 {
            Step::Moving
        } else {
            Step::Entering(0)
        };
        Self {
            board: board.into(),
            odds,
            step,
            new_tiles,
        }
    }
}

impl Solve {
    fn new(place: SolveRoute) -> Self {
        Self {
            place,
            tally: Tally::default(),
            advice: None,
            exact: Exact::NoTable,
            asked: None,
            typing: None,
            earlier: UndoStack::new(),
        }
    }

    /// With no position it goes on with the game that it last followed, even after the app was closed.
    pub(in crate::app) fn open(place: Option<SolveRoute>, context: &Context) -> Self {
        let last = || context.profile.solving.as_deref()?.parse().ok();
        let blank =
            || SolveRoute::new(Board::empty(Size::CLASSIC), Odds::Classic, NewTiles::Tapped);
        Self::new(place.or_else(last).unwrap_or_else(blank))
    }

    /// A game with something to lose is left out until the player asks for it.
    pub(in crate::app) fn open_game(context: &mut Context) -> Self {
        let game = context.game().clone();
        Self::new(
            if game.is_precious() || (game.is_live() && game.info.is_ranked()) {
                SolveRoute::new(
                    Board::empty(game.category().size),
                    game.category().odds,
                    NewTiles::Random,
                )
            } else {
                take_game(context)
            },
        )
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
            (screens::Action::Undo, _) => self.undo(context),
            (screens::Action::Paste(text), _) => self.paste(&text, context),
            (screens::Action::Answered(ticket, Answer::Advice(advice)), _)
                if self.asked == Some(ticket) =>
            {
                self.take_advice(advice, context)
            }
            (screens::Action::Answered(ticket, answer), _) if self.exact.awaits(ticket) => {
                self.exact.take_answer(answer)
            }
            (screens::Action::NetworkChanged, Step::Moving)
                if context.solver.network == NetworkStatus::Ready =>
            {
                self.rate(context)
            }
            (screens::Action::SolverFailed { fault, .. }, _)
                if self.asked.is_some() || matches!(self.exact, Exact::Asked(..)) =>
            {
                self.exact = Exact::NoTable;
                context.offer_retry(fault, Action::Solve);
            }
            _ => {}
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        let SolveRoute {
            odds,
            new_tiles,
            step,
            ..
        } = self.place;
        let (board, typing) = (*self.place.board, self.typing.take());
        match (action, step) {
            (Action::Enter(exponent), Step::Entering(cell)) => {
                self.enter_tile(cell, exponent, context)
            }
            (Action::Type(digit), Step::Entering(cell)) => {
                self.type_digit(typing, digit, cell, context)
            }
            (Action::Erase, Step::Entering(cell)) => _ = self.set_tile(cell, 0, context),
            (Action::Skip, Step::Entering(cell)) => self.go_on_from(cell),
            (Action::PointAt(cell), _) if cell < board.cells().len() => {
                self.place.step = Step::Entering(cell);
                context.say(vec![speech::cell(&board, cell)]);
            }
            (Action::Solve, _) if board.top_exponent() > 0 => {
                self.place.step = Step::Moving;
                context.restore_focus();
            }
            (Action::Land(spawn), Step::Landing) => {
                let Some(board) = board.with_spawn(spawn) else {
                    return;
                };
                self.edit(board, context);
                self.place.step = Step::Moving;
            }
            (Action::SetNewTiles(new_tiles), Step::Moving) => {
                self.place.new_tiles = new_tiles;
                return self.keep_place(context);
            }
            (Action::StartOver, _) => self.replace(
                SolveRoute::new(Board::empty(board.size()), odds, new_tiles),
                context,
            ),
            (Action::Reshape(size, odds), _) if size == board.size() => self.place.odds = odds,
            (Action::Reshape(size, odds), _) => self.replace(
                SolveRoute::new(Board::empty(size), odds, new_tiles),
                context,
            ),
            (Action::UseGame, _) if context.game().is_precious() => {
                return Confirm::ask(&context.game().clone(), Action::UseGameWithConsent, context);
            }
            (Action::UseGame | Action::UseGameWithConsent, _) => {
                self.replace(take_game(context), context)
            }
            (Action::PlayOn, Step::Moving) => return play_on(board, odds, context),
            _ => return,
        }
        self.follow_place(context);
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        match position::read(text, self.place.board.size()) {
            Ok(position::Pasted { board, odds }) => {
                let odds = odds.unwrap_or(self.place.odds);
                self.replace(SolveRoute::new(board, odds, self.place.new_tiles), context);
                self.follow_place(context);
            }
            Err(error) => context.tell(Notice::refusal(Message::POSITION_REFUSED, error)),
        }
    }

    fn make_move(&mut self, direction: Direction, context: &mut Context) {
        let slide = self.place.board.slide(direction);
        if !slide.moved() {
            return context.say(vec![Message::said_blocked(direction)]);
        }
        self.remember();
        self.tally.score += slide.points();
        self.tally.moves += 1;
        match self.place.new_tiles {
            NewTiles::Tapped => {
                self.place.step = Step::Landing;
                context.board.slide(&slide, None);
                context.say(vec![Message::said_move(direction), Message::SOLVE_LANDING]);
                context.restore_focus();
            }
            NewTiles::Random => {
                let spawn = Spawner::new(context.random(), self.place.odds).draw(slide.board());
                context.board.slide(&slide, spawn);
                context.say(speech::turn(direction, &slide, spawn, self.tally.score));
            }
        }
        *self.place.board = *context.board.position;
        self.follow_place(context);
    }

    fn remember(&mut self) {
        self.earlier.push((self.place.clone(), self.tally));
    }

    fn undo(&mut self, context: &mut Context) {
        if let Some(earlier) = self.earlier.pop() {
            ((self.place, self.tally), self.typing) = (earlier, None);
            context.board.jump(&self.place.board);
            self.follow_place(context);
        }
    }

    /// Changes the tiles by hand, as a step that can be undone.
    pub(super) fn edit(&mut self, board: Board, context: &mut Context) {
        self.remember();
        *self.place.board = board;
        context.notices.clear();
        context.board.edit(&board);
    }

    fn replace(&mut self, place: SolveRoute, context: &mut Context) {
        self.edit(*place.board, context);
        (self.place, self.tally) = (place, Tally::default());
    }

    fn keep_place(&self, context: &mut Context) {
        if self.place.new_tiles == NewTiles::Tapped {
            let solving = self.place.to_string();
            Rc::make_mut(&mut context.profile).solving = Some(solving.clone());
            context.emit(Effect::Store(Request::SaveSolving(solving)));
        }
    }

    /// Keeps the place, and brings the cursor and the advice into line with it.
    fn follow_place(&mut self, context: &mut Context) {
        self.keep_place(context);
        (self.advice, self.exact, self.asked) = (None, Exact::NoTable, None);
        context.board.cursor = None;
        match self.place.step {
            Step::Entering(cell) => context.board.cursor = Some(cell),
            Step::Moving => self.rate(context),
            Step::Landing => {}
        }
    }

    fn rate(&mut self, context: &mut Context) {
        let SolveRoute { board, odds, .. } = self.place.clone();
        self.asked =
            (!board.is_dead()).then(|| context.ask(board.size(), Question::Rate { board, odds }));
    }

    fn take_advice(&mut self, advice: Advice, context: &mut Context) {
        if let (NewTiles::Tapped, Some(best)) = (self.place.new_tiles, advice.best()) {
            context.say(vec![Message::said_hint(best.played)]);
            context.restore_focus();
        }
        (self.advice, self.asked) = (Some(Rc::new(advice)), None);
        self.exact = Exact::ask(&self.place.board, self.place.odds, context);
    }
}

fn take_game(context: &mut Context) -> SolveRoute {
    let game = context.game().clone();
    context.note_help(&game);
    // A game that is over has nothing to rate after its last move.
    let moves = game
        .position
        .moves()
        .saturating_sub(game.position.is_over().into());
    SolveRoute::new(
        *game.record.game_at(moves).board(),
        game.position.odds(),
        NewTiles::Random,
    )
}

fn play_on(board: Board, odds: Odds, context: &mut Context) {
    match check_start(&board) {
        Ok(()) => {
            let record = Record::new(Start::from_board(board, odds, context.random()));
            let game = context.prepare_game(Source::Board, false, record);
            context.start_game(game);
        }
        Err(error) => context.tell(Notice::refusal(Message::START_REFUSED, error)),
    }
}
