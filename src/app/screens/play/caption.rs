//! One quiet line beneath the buttons, where the game has something to say.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    calendar::Day,
    components::use_language,
    saves::{Source, Terms},
    text::{Date, Message},
};

/// How to play is told until this move.
const INVITED_MOVES: usize = 3;

#[derive(PartialEq, Properties)]
pub(super) struct CaptionProps {
    pub source: Source,
    pub moves: usize,
    pub terms: Option<Rc<Terms>>,
    pub last_split: Option<Message>,
}

#[component]
pub(super) fn Caption(
    &CaptionProps {
        source,
        moves,
        ref terms,
        ref last_split,
    }: &CaptionProps,
) -> Html {
    let language = use_language();
    let line = match (last_split, source) {
        (Some(split), _) => Some(split.clone()),
        (None, Source::Daily(day)) => Some(Message::daily_of(Date::Utc(Day(day).start()))),
        (None, _) => (moves < INVITED_MOVES).then_some(Message::INVITATION),
    };
    html! {
        <p class="caption">
            if let Some(terms) = terms.as_deref() {
                <span class="race">
                    <b>{ language.text(&terms.into()) }</b>{ " " }
                    if let Some(rival) = terms.rival() {
                        <span>{ language.text(&Message::rival_now(rival.game_at(moves).score())) }</span>
                    }
                </span>
            } else if let Some(line) = line {
                { language.text(&line) }
            }
        </p>
    }
}
