//! Questions for the solver, and how it is doing.

use std::rc::Rc;

use super::{Context, Effect, Event, Fault, Reply};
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SolverFault {
    NotDownloaded,
    Crashed,
    Silent,
    OtherVersion,
}

impl SolverFault {
    fn message(self) -> Message {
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
    held: Option<Question>,
    reply: Box<dyn FnOnce(Result<Answer, Fault>) -> game::Action>,
}

#[derive(Default)]
pub(crate) struct Solver {
    pub status: SolverStatus,
    asked: Option<Asked>,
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
        let reply = Box::new(move |answer: Result<Answer, Fault>| {
            let other_kind = Fault {
                cause: Message::SOLVER_OTHER_VERSION,
                is_news: true,
            };
            let outcome = answer.and_then(|answer| T::of(answer).ok_or(other_kind));
            reply(Reply { ticket, outcome }).into()
        });
        self.put(
            Asked {
                ticket,
                held: Some(question),
                reply,
            },
            network,
            page,
        );
        ticket
    }

    fn put(&mut self, asked: Asked, network: Network, page: &mut Page) {
        let wants_network = matches!(network, Network::Wanted(size) | Network::Awaited(size) if size == Size::CLASSIC);
        if wants_network && self.status.network == NetworkStatus::Unasked {
            self.load_network(false, page);
        }
        (self.asked, self.status.table) = (Some(asked), None);
        self.status.awaits_network = network == Network::Awaited(Size::CLASSIC);
        self.send_if_due(page);
    }

    fn send_if_due(&mut self, page: &mut Page) {
        self.status.awaits_network &= self.status.is_loading_network();
        if let Some(asked) = self.asked.as_mut().filter(|_| !self.status.awaits_network)
            && let Some(question) = asked.held.take()
        {
            page.emit(Effect::Ask(asked.ticket, question));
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
            Action::Failed(fault) => {
                let (cause, is_news) = (fault.message(), self.status.fault.is_none());
                self.status = SolverStatus {
                    fault: Some(fault),
                    ..SolverStatus::default()
                };
                if let Some(asked) = self.asked.take() {
                    page.then((asked.reply)(Err(Fault { cause, is_news })));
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
        if let Some(fault) = self.status.fault.take() {
            page.notices.withdraw(&fault.message());
        }
        if let Some(asked) = self.asked.take_if(|asked| asked.ticket == ticket) {
            page.then((asked.reply)(Ok(answer)));
        }
    }

    fn take_network(&mut self, network: NetworkStatus, page: &mut Page) {
        self.status.network = network;
        match network {
            NetworkStatus::Ready => page.then(Event::NetworkReady),
            NetworkStatus::NotDownloaded => {
                page.tell(
                    Notice::alert(Message::FULL_SOLVER_FAILED)
                        .offering(Message::RETRY, Action::GetNetwork),
                );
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
