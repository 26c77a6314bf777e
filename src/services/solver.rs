//! Questions for the solver, and how it is doing.

use game2048_rules::engine::Board;
use game2048_solver::{
    solver::{
        Piece,
        piece::{ENDGAME_TILE, POINTS_TILE},
    },
    worker::protocol::{Answer, Question},
};

use super::{Event, FeatureEffect};
use crate::{
    game::{self, Play},
    reducer::{Action, Env, Ticket},
    text::{Message, TileValue},
};

/// A player who has made this many moves, or ended a game, is given the solver for offline use.
const MOVES_BEFORE_PREFETCH: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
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
    pub fn remedy(self) -> (Message, Action) {
        match self {
            Self::OtherVersion => (Message::RELOAD, game::Msg::Reload.into()),
            _ => (Message::RETRY, Msg::Retry.into()),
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

/// The latest question, which is the only one that is worth an answer.
pub(super) struct Asked {
    pub ticket: Ticket,
    pub question: Question,
    pub reply: Box<dyn FnOnce(Answer) -> Option<Action>>,
}

#[derive(Default)]
pub(crate) struct Solver {
    pub status: SolverStatus,
    asked: Option<Asked>,
    /// The last failure, until the next answer.
    last_fault: Option<SolverFault>,
    /// Whether the player has had a position in play rated during this visit.
    is_in_use: bool,
    /// What has been fetched ahead during this visit. `None` is the worker with no piece.
    prefetched: Vec<Option<Piece>>,
}

impl Solver {
    /// Fetches ahead whatever the game in play is likely to need.
    pub fn prepare_for(&mut self, play: &Play, env: &mut Env) {
        let position = &play.game().position;
        let is_real_game = position.moves() >= MOVES_BEFORE_PREFETCH
            || (position.moves() > 0 && position.is_over());
        if is_real_game && !play.overrides.bars_aids {
            self.prefetch(Piece::first_for(position.board().size()), env);
        }
        if self.is_in_use {
            self.prefetch_next_piece(position.board(), env);
        }
    }

    fn prefetch_next_piece(&mut self, board: &Board, env: &mut Env) {
        if let Some(piece) = Piece::coming_for(board).filter(|_| !board.is_dead()) {
            self.prefetch(Some(piece), env);
        }
    }

    fn prefetch(&mut self, piece: Option<Piece>, env: &mut Env) {
        if !self.prefetched.contains(&piece) {
            self.prefetched.push(piece);
            env.emit(FeatureEffect::Prefetch(piece));
        }
    }

    pub(super) fn put(&mut self, asked: Asked, env: &mut Env) {
        self.status = SolverStatus::default();
        env.emit(FeatureEffect::Ask(asked.ticket, asked.question.clone()));
        if let Some(board) = asked.question.position_in_play() {
            self.is_in_use = true;
            self.prefetch_next_piece(board, env);
        }
        self.asked = Some(asked);
    }

    pub fn update(&mut self, msg: Msg, env: &mut Env) {
        let latest = self.asked.as_ref().map(|asked| asked.ticket);
        match msg {
            Msg::Answered(ticket, _) | Msg::Downloading(ticket, _) | Msg::Failed(ticket, _)
                if Some(ticket) != latest => {}
            Msg::Answered(ticket, answer) => self.take_answer(ticket, answer, env),
            Msg::Downloading(_, download) => self.status.download = Some(download),
            Msg::Failed(_, fault) => self.fail(fault, env),
            Msg::Retry => {
                if let Some(asked) = self.asked.take_if(|_| self.status.fault.is_some()) {
                    self.put(asked, env);
                    env.restore_focus();
                }
            }
        }
    }

    fn fail(&mut self, mut fault: SolverFault, env: &mut Env) {
        if env.is_outdated {
            fault = SolverFault::OtherVersion;
            // The new version is about to be announced where the answer would be.
            env.notices.withdraw(&Message::NEW_VERSION);
        }
        self.status = SolverStatus {
            fault: Some(fault),
            ..SolverStatus::default()
        };
        if self.last_fault.replace(fault) != Some(fault) {
            env.send(Event::SolverFailed(fault));
        }
    }

    fn take_answer(&mut self, ticket: Ticket, answer: Answer, env: &mut Env) {
        self.status = SolverStatus::default();
        if let Answer::Building(percent, question) = answer {
            self.status.table = Some(percent);
            return env.emit(FeatureEffect::Ask(ticket, *question));
        }
        if let Some(fault) = self.last_fault.take() {
            env.notices.withdraw(&fault.message());
        }
        match self.asked.take().and_then(|asked| (asked.reply)(answer)) {
            Some(action) => env.send(action),
            None => self.fail(SolverFault::OtherVersion, env),
        }
    }
}
