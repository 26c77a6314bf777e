//! Links and pictures that leave the page, and what the player is told of them.

use std::rc::Rc;

use game2048_rules::{engine::Board, record::link::Claim};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::FeatureEffect;
use crate::{
    components::use_language,
    reducer::{Env, Notice},
    saves::{Standing, Summary},
    text::{Message, TileValue},
};

/// Limits in characters: Telegram's beside a picture, Discord's for a message, and room for the words and the address.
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
pub(crate) fn describe(game: &Summary) -> Vec<Message> {
    let result = Message::result_shared(game.outcome.score, TileValue(game.outcome.top));
    [vec![result], circumstances(game)].concat()
}

/// A game's label, and whether it had help.
pub(crate) fn circumstances(game: &Summary) -> Vec<Message> {
    let standing = game.standing();
    let is_daily_try = standing == Standing::Counts && game.info.source.day().is_some();
    let help = match (game.is_unhelped(), is_daily_try) {
        (true, true) => Some(Message::DAILY_UNHELPED),
        (true, false) => Some(Message::NO_HELP),
        _ if game.info.had_help != Some(true) || standing == Standing::Autoplay => None,
        (false, true) => Some(Message::DAILY_HELPED),
        (false, false) => Some(Message::WITH_HELP),
    };
    Message::standing(standing)
        .into_iter()
        .chain(help)
        .collect()
}

/// What a link says of its game, in the words of the game's own labels.
pub(crate) fn claimed(claim: Claim) -> Vec<Message> {
    let repeat = Message::standing(Standing::Repeat).filter(|_| claim.is_repeat);
    let help = claim.had_help.map(|had_help| {
        if had_help {
            Message::WITH_HELP
        } else {
            Message::NO_HELP
        }
    });
    repeat.into_iter().chain(help).collect()
}

impl Shared {
    pub fn link(fragment: String) -> Self {
        Self {
            fragment,
            ..Self::default()
        }
    }

    /// Hands it to the browser, and offers a file in place of a link that a chat might cut.
    pub fn send(self, env: &mut Env) {
        let limit = if self.picture.is_some() {
            LONGEST_CAPTION
        } else {
            LONGEST_MESSAGE
        };
        env.notices.clear_news();
        if self.fragment.len() + AROUND_FRAGMENT > limit {
            let save = Msg::SaveLink(self.fragment.clone());
            env.notify(Notice::status(Message::LINK_IS_LONG).offering(Message::SAVE_AS_FILE, save));
        }
        env.emit(FeatureEffect::Share(self));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    /// Saves the link with this fragment as a file.
    SaveLink(String),
    Copied,
    PictureSaved,
    /// Neither the share sheet nor the clipboard would take this text.
    NotCopied(Rc<str>),
    NotDownloaded,
    /// A frame has asked to save a file, and cannot know whether its host allows that. This is the file's text, if it has one.
    SavedInFrame(Option<Rc<str>>),
    Copy(Rc<str>),
}

/// Returns any text that the player has to copy by hand.
pub(crate) fn update(msg: Msg, env: &mut Env) -> Option<Rc<str>> {
    match msg {
        Msg::SaveLink(fragment) => env.emit(FeatureEffect::SaveLink(fragment)),
        Msg::Copied => env.notices.add_news(Message::COPIED),
        Msg::PictureSaved => env.notices.add_news(Message::PICTURE_SAVED),
        Msg::SavedInFrame(text) => {
            let notice = Notice::status(Message::FRAME_MAY_BLOCK_FILES);
            env.notify(match text {
                Some(text) => notice.offering(Message::COPY_AS_TEXT, Msg::Copy(text)),
                None => notice,
            });
        }
        Msg::Copy(text) => env.emit(FeatureEffect::Copy(text)),
        Msg::NotCopied(text) => return Some(text),
        Msg::NotDownloaded => env.notify(Notice::alert(Message::DOWNLOAD_FAILED)),
    }
    None
}

#[derive(PartialEq, Properties)]
pub(crate) struct CopyProps {
    pub text: Rc<str>,
}

/// Text to copy by hand, where the clipboard is out of reach.
#[component]
pub(crate) fn CopyByHand(props: &CopyProps) -> Html {
    let language = use_language();
    let field = use_node_ref();
    use_effect_with(field.clone(), |field| {
        if let Some(field) = field.cast::<HtmlTextAreaElement>() {
            let _ = field.focus();
            field.select();
        }
    });
    html! {
        <label class="stack">
            <span>{ language.text(&Message::COPY_BY_HAND) }</span>
            <textarea class="first-stop" readonly=true rows="4" value={props.text.clone()} ref={field} />
        </label>
    }
}
