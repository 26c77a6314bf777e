//! The buttons that step and play, and the name of the move on the board.

use game2048_solver::review::Verdict;
use yew::prelude::*;

use super::{Msg, report::MoveHeading};
use crate::{
    components::{Icon, IconButton, use_language, use_stay_awake},
    reducer::use_dispatch,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct TransportProps {
    pub moves: usize,
    pub total: usize,
    pub is_playing: bool,
    pub verdict: Option<Verdict>,
    /// The name of the line that is being played out.
    pub line: Option<Message>,
}

#[component]
pub(super) fn Transport(
    &TransportProps {
        moves,
        total,
        is_playing,
        verdict,
        ref line,
    }: &TransportProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    use_stay_awake(is_playing);
    let (icon, label) = if is_playing {
        (Icon::PAUSE, Message::PAUSE)
    } else {
        (Icon::PLAY, Message::PLAY)
    };
    html! {
        <div class="transport">
            <IconButton icon={Icon::BACK} label={Message::STEP_BACK} onclick={dispatch.sending(Msg::Seek(moves.saturating_sub(1)))} enabled={moves > 0} />
            <IconButton {icon} {label} onclick={dispatch.sending(Msg::TogglePlayback)} />
            <IconButton icon={Icon::NEXT} label={Message::STEP_FORWARD} onclick={dispatch.sending(Msg::Seek(moves + 1))} enabled={moves < total} />
            <span data-moves={moves.to_string()}>
                if let Some(line) = line {
                    <b class="line-name">{ language.text(line) }</b>
                } else if let Some(verdict) = verdict {
                    <MoveHeading {verdict} />
                } else {
                    { language.text(&Message::moves_played(moves, total)) }
                }
            </span>
        </div>
    }
}
