//! Links and pictures that leave the page, and what the player is told of them.

use std::rc::Rc;

use yew::prelude::*;

use super::{Action, Context, Dialog, Scene};
use crate::{
    components::use_language,
    engine::Board,
    game::{self, Notice},
    text::Message,
};

/// The dialog with a link to copy by hand, where the clipboard is out of reach.
pub(crate) const COPY: &str = "copy";

/// Some lines, and a link to this page with `fragment`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shared {
    pub lines: Vec<Message>,
    pub fragment: String,
    /// A board, and its caption.
    pub picture: Option<(Box<Board>, Message)>,
}

impl Shared {
    pub fn link(fragment: String) -> Self {
        Self {
            fragment,
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome {
    Copied,
    PictureSaved,
    /// Neither the share sheet nor the clipboard would take this text.
    NotCopied(Rc<str>),
    NotDownloaded,
}

impl From<Outcome> for game::Action {
    fn from(outcome: Outcome) -> Self {
        Action::anywhere(outcome, |outcome, Context { page, .. }| match outcome {
            Outcome::Copied => page.tell(Notice::status(Message::COPIED)),
            Outcome::PictureSaved => page.tell(Notice::status(Message::PICTURE_SAVED)),
            Outcome::NotCopied(text) => page.then(Action::present(CopyByHand(text))),
            Outcome::NotDownloaded => page.tell(Notice::alert(Message::DOWNLOAD_FAILED)),
        })
    }
}

struct CopyByHand(Rc<str>);

impl Dialog for CopyByHand {
    fn name(&self) -> &'static str {
        COPY
    }

    fn title(&self) -> Message {
        Message::SHARE
    }

    fn view(&self, _: &Scene) -> Html {
        html! { <CopyView text={self.0.clone()} /> }
    }
}

#[derive(PartialEq, Properties)]
struct CopyProps {
    text: Rc<str>,
}

#[component]
fn CopyView(props: &CopyProps) -> Html {
    let language = use_language();
    html! {
        <label class="stack">
            <span>{ language.text(&Message::COPY_BY_HAND) }</span>
            <textarea class="first-stop" readonly=true rows="4" value={props.text.clone()} />
        </label>
    }
}
