//! Questions for the solver, and how it is doing.

use std::rc::Rc;

use super::{Context, Effect, Event, Reply};
use crate::{
    engine::{Direction, Size},
    game::{self, Notice, Page, Ticket},
    review::{Advice, Judgement},
    text::Message,
    worker::protocol::{Answer, Batch, Question},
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
    /// Asks the question that failed again.
    Retry,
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
    /// Set from a failure until the next question.
    pub fault: Option<SolverFault>,
    /// A question is being held back until the network has come.
    pub awaits_network: bool,
}

impl SolverStatus {
    pub fn lacks_network(self, size: Size) -> bool {
        size == Size::CLASSIC && self.network != NetworkStatus::Ready
    }

    fn is_loading_network(self) -> bool {
        matches!(self.network, NetworkStatus::Loading(_))
    }

    /// Whether a result would have been better with the network.
    pub fn is_rough(self, size: Size, judgement: &Judgement) -> bool {
        judgement.is_approximate() && self.lacks_network(size)
    }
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

/// What a question does about the network, which only the 4x4 board has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Network {
    Unneeded,
    /// It is sent for, and a rough answer will do meanwhile.
    Wanted(Size),
    /// Its answer is worth the wait.
    Awaited(Size),
}

/// Only the latest question is worth an answer.
struct Asked {
    ticket: Ticket,
    question: Question,
    network: Network,
    is_sent: bool,
    reply: Box<dyn FnOnce(Answer) -> Option<game::Action>>,
}

#[derive(Default)]
pub(crate) struct Solver {
    pub status: SolverStatus,
    asked: Option<Asked>,
    /// Set from a failure until the next answer.
    last_fault: Option<SolverFault>,
}

impl Solver {
    /// Asks something, for a [`Query`](super::Query) to wait for.
    pub fn ask<T: Answered, A: Into<game::Action> + 'static>(
        &mut self,
        question: Question,
        network: Network,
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
                network,
                is_sent: false,
                reply,
            },
            page,
        );
        ticket
    }

    fn put(&mut self, asked: Asked, page: &mut Page) {
        let network = asked.network;
        let wants_network = matches!(network, Network::Wanted(size) | Network::Awaited(size) if size == Size::CLASSIC);
        if wants_network && self.status.network == NetworkStatus::Unasked {
            self.load_network(false, page);
        }
        self.asked = Some(Asked {
            is_sent: false,
            ..asked
        });
        (self.status.table, self.status.fault) = (None, None);
        self.status.awaits_network = network == Network::Awaited(Size::CLASSIC);
        self.send_if_due(page);
    }

    fn send_if_due(&mut self, page: &mut Page) {
        self.status.awaits_network &= self.status.is_loading_network();
        if let Some(asked) = self.asked.as_mut().filter(|_| !self.status.awaits_network)
            && self.status.fault.is_none()
            && !std::mem::replace(&mut asked.is_sent, true)
        {
            page.emit(Effect::Ask(asked.ticket, asked.question.clone()));
        }
    }

    fn load_network(&mut self, insisted: bool, page: &mut Page) {
        self.status.network = NetworkStatus::Loading(0);
        page.notices.withdraw(&Message::FULL_SOLVER_FAILED);
        page.emit(Effect::LoadNetwork { insisted });
    }

    fn update(&mut self, action: Action, page: &mut Page) {
        match action {
            Action::Answered(ticket, answer) => self.take_answer(ticket, answer, page),
            Action::Downloading(percent) => self.status.download = percent,
            Action::Network(network) => self.take_network(network, page),
            Action::Failed(fault) => self.fail(fault, page),
            Action::Retry => {
                if let Some(asked) = self.asked.take_if(|_| self.status.fault.is_some()) {
                    self.put(asked, page);
                    page.restore_focus();
                }
            }
            Action::Rested if self.status.network == NetworkStatus::Ready => {
                self.status.network = NetworkStatus::Unasked;
            }
            Action::GetNetwork
                if !matches!(
                    self.status.network,
                    NetworkStatus::Loading(_) | NetworkStatus::Ready
                ) =>
            {
                self.load_network(true, page);
            }
            Action::Rested | Action::GetNetwork => {}
        }
    }

    fn fail(&mut self, mut fault: SolverFault, page: &mut Page) {
        if page.is_outdated {
            fault = SolverFault::OtherVersion;
            // It is about to be said where the answer would be.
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
        if let Answer::Building(percent, question) = answer {
            if self
                .asked
                .as_ref()
                .is_some_and(|asked| asked.ticket == ticket)
            {
                self.status.table = Some(percent);
                page.emit(Effect::Ask(ticket, *question));
            }
            return;
        }
        self.status.table = None;
        if let Some(fault) = self.last_fault.take() {
            page.notices.withdraw(&fault.message());
        }
        let asked = self.asked.take_if(|asked| asked.ticket == ticket);
        if let Some(action) = asked.and_then(|asked| (asked.reply)(answer)) {
            page.then(action);
        }
    }

    fn take_network(&mut self, network: NetworkStatus, page: &mut Page) {
        self.status.network = network;
        match network {
            NetworkStatus::Ready => page.then(Event::NetworkReady),
            NetworkStatus::NotDownloaded => {
                page.tell_not_downloaded(Message::FULL_SOLVER_FAILED, Action::GetNetwork)
            }
            NetworkStatus::TooBig => page.tell(Notice::alert(Message::FULL_SOLVER_TOO_BIG)),
            _ => {}
        }
        self.send_if_due(page);
    }
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        super::Action::anywhere(action, |action, Context { solver, page, .. }| {
            solver.update(action, page)
        })
    }
}
