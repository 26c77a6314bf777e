//! Questions for the solver, and how it is doing.

use std::rc::Rc;

use super::{Context, Effect, Event, Reply};
use crate::{
    engine::{Board, Direction},
    game::{self, Page, Play, Ticket},
    review::Advice,
    solver::{
        Piece,
        piece::{ENDGAME_TILE, POINTS_TILE},
    },
    text::{Message, TileValue},
    worker::protocol::{Answer, Batch, Question},
};

/// A player who has made this many moves, or ended a game, is given the solver for offline use.
const MOVES_BEFORE_PREFETCH: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Answered(Ticket, Answer),
    Downloading(Ticket, Downloading),
    Failed(Ticket, SolverFault),
    /// Asks the question that failed again.
    Retry,
}

/// The files that a question waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Downloading {
    /// The latest piece among them, if any.
    pub piece: Option<Piece>,
    pub percent: u8,
}

impl Downloading {
    pub fn label(self) -> Message {
        match self.piece {
            Some(Piece::Points) => Message::loading_solver_from(TileValue(POINTS_TILE)),
            Some(Piece::Endgame) => Message::loading_solver_from(TileValue(ENDGAME_TILE)),
            _ => Message::LOADING_SOLVER,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SolverFault {
    /// A piece did not come, or else the worker's own code.
    NotDownloaded(Option<Piece>),
    /// The device would not give the memory for a piece.
    TooBig,
    Crashed,
    Silent,
    OtherVersion,
}

impl SolverFault {
    pub fn message(self) -> Message {
        match self {
            Self::NotDownloaded(None) => Message::SOLVER_NOT_DOWNLOADED,
            Self::NotDownloaded(Some(piece)) => match piece {
                Piece::Early => Message::solver_size_not_downloaded(4, 4),
                Piece::ThreeByThree => Message::solver_size_not_downloaded(3, 3),
                Piece::ThreeByFour => Message::solver_size_not_downloaded(3, 4),
                Piece::Points => Message::solver_tiles_not_downloaded(TileValue(POINTS_TILE)),
                Piece::Endgame => Message::solver_tiles_not_downloaded(TileValue(ENDGAME_TILE)),
            },
            Self::TooBig => Message::SOLVER_TOO_BIG,
            Self::Crashed => Message::SOLVER_CRASHED,
            Self::Silent => Message::SOLVER_SILENT,
            Self::OtherVersion => Message::NEW_VERSION,
        }
    }

    /// A button's label and action.
    pub fn remedy(self) -> (Message, game::Action) {
        match self {
            Self::OtherVersion => (Message::RELOAD, game::Action::Reload),
            _ => (Message::RETRY, Action::Retry.into()),
        }
    }
}

/// Why the latest question has no answer yet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SolverStatus {
    pub download: Option<Downloading>,
    /// The percentage of an exact table that has been built, while one is.
    pub table: Option<u8>,
    pub fault: Option<SolverFault>,
}

/// The kind of answer that a question has.
pub(crate) trait Answered: Sized + 'static {
    fn of(answer: Answer) -> Option<Self>;
}

impl Answered for Answer {
    fn of(answer: Answer) -> Option<Self> {
        Some(answer)
    }
}

impl Answered for Rc<Advice> {
    fn of(answer: Answer) -> Option<Self> {
        match answer {
            Answer::Advice(advice) => Some(advice.into()),
            _ => None,
        }
    }
}

impl Answered for Vec<Direction> {
    fn of(answer: Answer) -> Option<Self> {
        match answer {
            Answer::Moves(moves) => Some(moves),
            _ => None,
        }
    }
}

impl Answered for Batch {
    fn of(answer: Answer) -> Option<Self> {
        match answer {
            Answer::Reviewed(batch) => Some(batch),
            _ => None,
        }
    }
}

/// Only the latest question is worth an answer.
struct Asked {
    ticket: Ticket,
    question: Question,
    reply: Box<dyn FnOnce(Answer) -> Option<game::Action>>,
}

#[derive(Default)]
pub(crate) struct Solver {
    pub status: SolverStatus,
    asked: Option<Asked>,
    /// Set from a failure until the next answer.
    last_fault: Option<SolverFault>,
    /// Whether the player has had a position in play rated during this visit.
    is_in_use: bool,
    /// What has been fetched ahead during this visit. `None` is the worker with no piece.
    prefetched: Vec<Option<Piece>>,
}

impl Solver {
    /// Asks something, for a [`Query`](super::Query) to wait for.
    pub fn ask<T: Answered, A: Into<game::Action> + 'static>(
        &mut self,
        question: Question,
        reply: fn(Reply<T>) -> A,
        page: &mut Page,
    ) -> Ticket {
        let ticket = page.ticket();
        let reply = Box::new(move |answer| {
            Some(
                reply(Reply {
                    ticket,
                    answer: T::of(answer)?,
                })
                .into(),
            )
        });
        self.put(
            Asked {
                ticket,
                question,
                reply,
            },
            page,
        );
        ticket
    }

    /// Fetches ahead whatever the game in play is likely to need.
    pub fn prepare_for(&mut self, play: &Play, page: &mut Page) {
        let position = &play.game().position;
        let is_real_game = position.moves() >= MOVES_BEFORE_PREFETCH
            || (position.moves() > 0 && position.is_over());
        if is_real_game && !play.for_visit.bars_aids {
            self.prefetch(Piece::first_for(position.board().size()), page);
        }
        if self.is_in_use {
            self.prefetch_next_piece(position.board(), page);
        }
    }

    fn prefetch_next_piece(&mut self, board: &Board, page: &mut Page) {
        if let Some(piece) = Piece::coming_for(board).filter(|_| !board.is_dead()) {
            self.prefetch(Some(piece), page);
        }
    }

    fn prefetch(&mut self, piece: Option<Piece>, page: &mut Page) {
        if !self.prefetched.contains(&piece) {
            self.prefetched.push(piece);
            page.emit(Effect::Prefetch(piece));
        }
    }

    fn put(&mut self, asked: Asked, page: &mut Page) {
        self.status = SolverStatus::default();
        page.emit(Effect::Ask(asked.ticket, asked.question.clone()));
        if let Some(board) = asked.question.position_in_play() {
            self.is_in_use = true;
            self.prefetch_next_piece(board, page);
        }
        self.asked = Some(asked);
    }

    fn update(&mut self, action: Action, page: &mut Page) {
        let latest = self.asked.as_ref().map(|asked| asked.ticket);
        match action {
            Action::Answered(ticket, _)
            | Action::Downloading(ticket, _)
            | Action::Failed(ticket, _)
                if Some(ticket) != latest => {}
            Action::Answered(ticket, answer) => self.take_answer(ticket, answer, page),
            Action::Downloading(_, download) => self.status.download = Some(download),
            Action::Failed(_, fault) => self.fail(fault, page),
            Action::Retry => {
                if let Some(asked) = self.asked.take_if(|_| self.status.fault.is_some()) {
                    self.put(asked, page);
                    page.restore_focus();
                }
            }
        }
    }

    fn fail(&mut self, mut fault: SolverFault, page: &mut Page) {
        if page.is_outdated {
            fault = SolverFault::OtherVersion;
            // The new version is about to be announced where the answer would be.
            page.notices.withdraw(&Message::NEW_VERSION);
        }
        self.status = SolverStatus {
            fault: Some(fault),
            ..SolverStatus::default()
        };
        if self.last_fault.replace(fault) != Some(fault) {
            page.then(Event::SolverFailed(fault));
        }
    }

    fn take_answer(&mut self, ticket: Ticket, answer: Answer, page: &mut Page) {
        self.status = SolverStatus::default();
        if let Answer::Building(percent, question) = answer {
            self.status.table = Some(percent);
            return page.emit(Effect::Ask(ticket, *question));
        }
        if let Some(fault) = self.last_fault.take() {
            page.notices.withdraw(&fault.message());
        }
        if let Some(action) = self.asked.take().and_then(|asked| (asked.reply)(answer)) {
            page.then(action);
        }
    }
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        super::Action::anywhere(action, |action, Context { solver, page, .. }| {
            solver.update(action, page)
        })
    }
}
