//! The one line of news or warning on the page.

use std::rc::Rc;

use super::{Action, Env};
use crate::text::Message;

#[derive(Clone)]
pub(crate) enum Msg {
    Show(Rc<Notice>),
    Dismiss,
    /// Take up what the notice offers.
    Accept,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// News, which goes with the next move.
    Status,
    /// A refusal or a fault. It stays through moves.
    Alert,
    /// A warning about the player's data. Other notices only cover it for a while.
    Lasting,
}

#[derive(Clone)]
pub(crate) struct Notice {
    pub kind: Kind,
    pub sentences: Vec<Message>,
    /// A button's label and action.
    pub offer: Option<(Message, Action)>,
}

/// Two that look the same are drawn the same.
impl PartialEq for Notice {
    fn eq(&self, other: &Self) -> bool {
        let label = |notice: &Self| notice.offer.as_ref().map(|(label, _)| label.clone());
        (self.kind, &self.sentences, label(self)) == (other.kind, &other.sentences, label(other))
    }
}

impl From<Notice> for Action {
    fn from(notice: Notice) -> Self {
        Self::Notice(Msg::Show(notice.into()))
    }
}

impl Notice {
    pub fn new(kind: Kind, sentences: Vec<Message>) -> Self {
        Self {
            kind,
            sentences,
            offer: None,
        }
    }

    pub fn status(sentence: Message) -> Self {
        Self::new(Kind::Status, vec![sentence])
    }

    pub fn alert(sentence: Message) -> Self {
        Self::new(Kind::Alert, vec![sentence])
    }

    /// What was refused, and why.
    pub fn refusal(what: Message, cause: impl Into<Message>) -> Self {
        Self::new(Kind::Alert, vec![what, cause.into()])
    }

    pub fn offering(self, label: Message, action: impl Into<Action>) -> Self {
        Self {
            offer: Some((label, action.into())),
            ..self
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Notices {
    /// The one on show is last. All beneath it are lasting.
    stack: Vec<Rc<Notice>>,
    /// The name of a long job and its percentage, shown in place of any notice.
    pub progress: Option<(Message, u8)>,
}

impl Notices {
    pub fn shown(&self) -> Option<&Rc<Notice>> {
        self.stack.last()
    }

    pub fn is_empty(&self) -> bool {
        self.stack.is_empty() && self.progress.is_none()
    }

    pub(super) fn show(&mut self, notice: Notice) {
        self.stack
            .retain(|other| other.kind == Kind::Lasting && other.sentences != notice.sentences);
        self.stack.push(Rc::new(notice));
    }

    /// Puts a sentence before the news that is on show, which keeps its offer.
    pub fn add_news(&mut self, sentence: Message) {
        match self.stack.last_mut() {
            Some(news) if news.kind == Kind::Status => {
                Rc::make_mut(news).sentences.insert(0, sentence)
            }
            _ => self.show(Notice::status(sentence)),
        }
    }

    /// Clears all but the lasting ones.
    pub fn clear(&mut self) {
        self.stack.retain(|notice| notice.kind == Kind::Lasting);
    }

    pub fn clear_news(&mut self) {
        self.stack.retain(|notice| notice.kind != Kind::Status);
    }

    pub fn clear_alerts(&mut self) {
        self.stack.retain(|notice| notice.kind != Kind::Alert);
    }

    /// Takes back a notice that is no longer true.
    pub fn withdraw(&mut self, sentence: &Message) {
        self.stack
            .retain(|notice| !notice.sentences.contains(sentence));
    }
}

pub(crate) fn update(action: Msg, env: &mut Env) {
    if let Msg::Show(notice) = action {
        return env.notify(Rc::unwrap_or_clone(notice));
    }
    let offer = env
        .notices
        .stack
        .pop()
        .and_then(|notice| notice.offer.clone());
    // The button that had the focus is gone.
    env.restore_focus();
    if let (Msg::Accept, Some((_, offered))) = (action, offer) {
        env.send(offered);
    }
}
