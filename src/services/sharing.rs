//! Links and pictures that leave the page, and what the player is told of them.

use std::rc::Rc;

use yew::prelude::*;

use super::{Action, Context, Dialog, Effect, Scene};
use crate::{
    components::use_language,
    engine::Board,
    game::{self, Notice, Page},
    saves::{Notebook, Source, Summary},
    text::{Message, TileValue},
};

/// The dialog with a link to copy by hand, where the clipboard is out of reach.
pub(crate) const COPY: &str = "copy";

/// In characters: Telegram's limit beside a picture, Discord's for a message, and room for the words and the address.
const LONGEST_CAPTION: usize = 1_024;
const LONGEST_MESSAGE: usize = 2_000;
const AROUND_FRAGMENT: usize = 200;

/// Some lines, and a link to this page with `fragment`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shared {
    pub lines: Vec<Message>,
    pub fragment: String,
    /// A board, whose caption is the same lines.
    pub picture: Option<Box<Board>>,
}

/// The one description of a game that every way of sharing gives: its result, and then how it came about.
pub(crate) fn describe(game: &Summary, notebook: &Notebook) -> Vec<Message> {
    let result = Message::result_shared(game.outcome.score, TileValue(game.outcome.top));
    [vec![result], circumstances(game, notebook)].concat()
}

pub(crate) fn circumstances(game: &Summary, notebook: &Notebook) -> Vec<Message> {
    let (info, had_help) = (game.info, notebook.had_help(&game.info));
    let is_daily = matches!(info.source, Source::Daily(_));
    let help = match had_help {
        _ if info.has_autoplayed() => Some(Message::WITH_AUTOPLAY),
        Some(true) if is_daily && info.is_first_try => Some(Message::DAILY_HELPED),
        Some(false) if is_daily && info.is_first_try => Some(Message::DAILY_UNHELPED),
        Some(true) => Some(Message::WITH_HELP),
        _ => notebook.is_unhelped(game).then_some(Message::NO_HELP),
    };
    let retry = (is_daily && !info.is_first_try).then_some(Message::NOT_FIRST_TRY);
    let position = game.start.board().map(|_| Message::FROM_POSITION);
    [position, retry, help].into_iter().flatten().collect()
}

impl Shared {
    pub fn link(fragment: String) -> Self {
        Self {
            fragment,
            ..Self::default()
        }
    }

    /// Hands it to the browser, and offers a file in place of a link that a chat might cut.
    pub fn send(self, page: &mut Page) {
        let limit = if self.picture.is_some() {
            LONGEST_CAPTION
        } else {
            LONGEST_MESSAGE
        };
        page.notices.clear_news();
        if self.fragment.len() + AROUND_FRAGMENT > limit {
            let save = Action::anywhere(self.fragment.clone(), |fragment, context| {
                context.page.emit(Effect::SaveLink(fragment))
            });
            page.tell(Notice::status(Message::LINK_IS_LONG).offering(Message::SAVE_AS_FILE, save));
        }
        page.emit(Effect::Share(self));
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
            Outcome::Copied => page.notices.add_news(Message::COPIED),
            Outcome::PictureSaved => page.notices.add_news(Message::PICTURE_SAVED),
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
