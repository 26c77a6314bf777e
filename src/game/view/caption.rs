//! One quiet line beneath the buttons, where the game has something to say.

use yew::prelude::*;

use crate::{
    calendar::Day,
    components::use_language,
    game::play::Current,
    saves::Source,
    text::{Date, Message},
};

/// How to play is told until this move.
const INVITED_MOVES: usize = 3;

#[derive(PartialEq, Properties)]
pub(super) struct CaptionProps {
    /// What the game is played for, if anything.
    aim: Option<Message>,
    line: Option<Message>,
}

impl CaptionProps {
    /// They stay the same through most moves, so that those do not draw the caption again.
    pub fn of(
        Current {
            game, last_split, ..
        }: &Current,
    ) -> Self {
        let moves = game.position.moves();
        let line = match (&game.terms, last_split, game.info.source) {
            (Some(terms), ..) => terms
                .rival()
                .map(|rival| Message::rival_now(rival.game_at(moves).score())),
            (_, Some(split), _) => Some(split.clone()),
            (.., Source::Daily(day)) => Some(Message::daily_of(Date::Utc(Day(day).start()))),
            _ => (moves < INVITED_MOVES).then_some(Message::INVITATION),
        };
        Self {
            aim: game.terms.as_deref().map(Message::from),
            line,
        }
    }
}

#[component]
pub(super) fn Caption(CaptionProps { aim, line }: &CaptionProps) -> Html {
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
