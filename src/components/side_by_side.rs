use game2048_rules::engine::Board;
use game2048_solver::review::{Grade, Judgement};
use yew::prelude::*;

use super::{Picture, nothing, use_language};
use crate::text::Message;

#[derive(PartialEq, Properties)]
pub(crate) struct SideBySideProps {
    pub judgement: Judgement,
    /// The board before the move.
    pub board: Board,
}

/// The board after the move that was played, and after the better one.
#[component]
pub(crate) fn SideBySide(&SideBySideProps { judgement, board }: &SideBySideProps) -> Html {
    let language = use_language();
    let Judgement {
        played,
        best,
        grade,
        ..
    } = judgement;
    if played == best || grade == Grade::Best {
        return nothing();
    }
    let outcome = |direction, caption: Message| {
        html! {
            <figure>
                <Picture board={*board.slide(direction).board()} label={Message::board_after(direction)} />
                <figcaption>{ language.text(&caption) }</figcaption>
            </figure>
        }
    };
    html! {
        <div class="side-by-side">
            { outcome(played, Message::played_move(played)) }
            { outcome(best, Message::better_move(best)) }
        </div>
    }
}
