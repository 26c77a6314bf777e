//! One quiet line beneath the buttons, where the game has something to say.

use yew::prelude::*;

use crate::{
    components::{StandingLabel, use_language},
    saves::{SavedGame, Standing},
    text::Message,
};

/// How to play is told until this move.
const INVITED_MOVES: usize = 3;

pub(crate) fn invitation(game: &SavedGame) -> Option<Message> {
    (game.position.moves() < INVITED_MOVES).then_some(Message::INVITATION)
}

#[derive(PartialEq, Properties)]
pub(crate) struct CaptionProps {
    /// What the game is played for, if anything.
    pub aim: Option<Message>,
    pub lines: Vec<Message>,
    pub standing: Standing,
    /// A slot for what the features add beneath the line.
    pub children: Html,
}

#[component]
pub(crate) fn Caption(
    &CaptionProps {
        ref aim,
        ref lines,
        standing,
        ref children,
    }: &CaptionProps,
) -> Html {
    let language = use_language();
    html! {
        <div class="caption">
            if let Some(aim) = aim {
                <b>{ language.text(aim) }</b>{ " " }
            }
            for line in lines {
                <span>{ language.text(line) }{ " " }</span>
            }
            <StandingLabel {standing} />
            { children.clone() }
        </div>
    }
}
