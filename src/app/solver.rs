//! How the solver is doing, for whichever screen asks it something.

use super::{Context, Effect, Ticket, notices::Notice, screens};
use crate::{
    engine::Size,
    review::Judgement,
    text::Message,
    worker::protocol::{Answer, Question},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Answered(Ticket, Answer),
    /// The percentage of the solver's own code that has arrived, or `None` once it runs.
    Downloading(Option<u8>),
    Network(NetworkStatus),
    Failed(SolverFault),
    /// The worker was idle, and has given its memory back.
    Rested,
    /// The player asks for the network, after a failure or in spite of saving data.
    GetNetwork,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SolverFault {
    NotDownloaded,
    Crashed,
    Silent,
    OtherVersion,
}

impl SolverFault {
    pub fn message(self) -> Message {
        match self {
            Self::NotDownloaded => Message::SOLVER_NOT_DOWNLOADED,
            Self::Crashed => Message::SOLVER_CRASHED,
            Self::Silent => Message::SOLVER_SILENT,
            Self::OtherVersion => Message::SOLVER_OTHER_VERSION,
        }
    }
}

/// The 4x4 network, which players know as the full solver.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum NetworkStatus {
    #[default]
    Unasked,
    /// The percentage that has arrived.
    Loading(u8),
    Ready,
    /// The browser asks to save data.
    Withheld,
    NotDownloaded,
    /// The device would not give the memory.
    TooBig,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SolverStatus {
    pub download: Option<u8>,
    pub network: NetworkStatus,
    /// The percentage of an exact table that has been built, while one is.
    pub table: Option<u8>,
    /// Set from a failure until the next answer.
    pub fault: Option<SolverFault>,
}

impl SolverStatus {
    pub fn lacks_network(self, size: Size) -> bool {
        size == Size::CLASSIC && self.network != NetworkStatus::Ready
    }

    pub fn is_loading_network(self) -> bool {
        matches!(self.network, NetworkStatus::Loading(_))
    }

    /// Whether a result would have been better with the network.
    pub fn is_rough(self, size: Size, judgement: &Judgement) -> bool {
        judgement.is_approximate() && self.lacks_network(size)
    }
}

impl Context {
    pub fn ask(&mut self, size: Size, question: Question) -> Ticket {
        self.want_network(size);
        self.ask_without_network(question)
    }

    pub fn ask_without_network(&mut self, question: Question) -> Ticket {
        let ticket = self.ticket();
        self.last_question = ticket;
        self.solver.table = None;
        self.emit(Effect::Ask(ticket, question));
        ticket
    }

    pub fn want_network(&mut self, size: Size) {
        if size == Size::CLASSIC && self.solver.network == NetworkStatus::Unasked {
            self.load_network(false);
        }
    }

    fn load_network(&mut self, insisted: bool) {
        self.solver.network = NetworkStatus::Loading(0);
        self.notices.withdraw(&Message::FULL_SOLVER_FAILED);
        self.emit(Effect::LoadNetwork { insisted });
    }

    /// Says that the solver has failed, and offers `retry`.
    pub fn offer_retry(&mut self, fault: SolverFault, retry: impl Into<super::Action>) {
        self.tell(Notice::alert(fault.message()).offering(Message::RETRY, retry));
    }
}

pub(super) fn update(action: Action, context: &mut Context) {
    match action {
        Action::Answered(ticket, Answer::Building(percent, question)) => {
            if ticket == context.last_question {
                context.solver.table = Some(percent);
                context.emit(Effect::Ask(ticket, *question));
            }
        }
        Action::Answered(ticket, answer) => {
            context.solver.table = None;
            if let Some(fault) = context.solver.fault.take() {
                context.notices.withdraw(&fault.message());
            }
            context.then(screens::Action::Answered(ticket, answer));
        }
        Action::Downloading(percent) => context.solver.download = percent,
        Action::Network(status) => {
            context.solver.network = status;
            match status {
                NetworkStatus::NotDownloaded => {
                    context.tell(
                        Notice::alert(Message::FULL_SOLVER_FAILED)
                            .offering(Message::RETRY, Action::GetNetwork),
                    );
                }
                NetworkStatus::TooBig => context.tell(Notice::alert(Message::FULL_SOLVER_TOO_BIG)),
                _ => {}
            }
            context.then(screens::Action::NetworkChanged);
        }
        Action::Failed(fault) => {
            let is_news = context.solver.fault.is_none();
            context.solver = SolverStatus {
                fault: Some(fault),
                ..SolverStatus::default()
            };
            context.then(screens::Action::SolverFailed { fault, is_news });
        }
        Action::Rested if context.solver.network == NetworkStatus::Ready => {
            context.solver.network = NetworkStatus::Unasked
        }
        Action::Rested => {}
        Action::GetNetwork => {
            if !matches!(
                context.solver.network,
                NetworkStatus::Loading(_) | NetworkStatus::Ready
            ) {
                context.load_network(true);
            }
        }
    }
}
