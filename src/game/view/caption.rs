//! One quiet line beneath the buttons, where the game has something to say.

use yew::prelude::*;

use crate::{components::use_language, saves::SavedGame, text::Message};

/// How to play is told until this move.
const INVITED_MOVES: usize = 3;

pub(crate) fn invitation(game: &SavedGame) -> Option<Message> {
    (game.position.moves() < INVITED_MOVES).then_some(Message::INVITATION)
}

#[derive(PartialEq, Properties)]
pub(crate) struct CaptionProps {
    /// What the game is played for, if anything.
    pub aim: Option<Message>,
    pub line: Option<Message>,
}

#[component]
pub(crate) fn Caption(CaptionProps { aim, line }: &CaptionProps) -> Html {
    let language = use_language();
    let line = line.as_ref().map(|line| language.text(line));
    html! {
        <p class="caption">
            if let Some(aim) = aim {
                <span class="race">
                    <b>{ language.text(aim) }</b>{ " " }
                    if let Some(line) = line {
                        <span>{ line }</span>
                    }
                </span>
            } else {
                { line }
            }
        </p>
    }
}
