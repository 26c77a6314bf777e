//! What the overlay says and offers, when a game is won or over.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    components::{Button, Overlay, StandingLabel, use_guard},
    game::Msg,
    reducer::{Dispatch, use_dispatch},
    saves::{SavedGame, Win},
    text::{Message, TileValue},
};

#[derive(PartialEq, Properties)]
pub(crate) struct EndingProps {
    pub game: Rc<SavedGame>,
    pub is_record: bool,
    /// A title and details that take the place of the game's own.
    pub result: Option<(Message, Vec<Message>)>,
    /// A slot for small buttons beside the title.
    pub extras: Html,
    /// A slot for buttons before Play again, once the game is over.
    pub children: Html,
    /// A bright button that takes the lead from Play again or Keep going.
    pub next_step: Option<Html>,
    /// A slot for lines beneath the buttons.
    pub footer: Html,
}

#[component]
pub(crate) fn Ending(props @ EndingProps { game, .. }: &EndingProps) -> Html {
    let (is_guarded, dispatch) = (use_guard(), use_dispatch());
    let dispatch = if is_guarded {
        Dispatch::default()
    } else {
        dispatch
    };
    let (is_win, is_over) = (game.info.win == Win::Showing, game.position.is_over());
    let (points, won) = (game.score(), Message::you_made(TileValue(game.goal())));
    let (title, details) = match props.result.clone() {
        Some(result) => result,
        None if is_win && is_over => (won, vec![Message::WIN_ON_LAST_MOVE]),
        // From a set position, a time and a count of moves would say nothing.
        None if is_win && game.record.start().board().is_some() => {
            (won, vec![Message::points(points)])
        }
        None if is_win => {
            let time = Message::clock(game.info.playing_ms);
            (won, vec![Message::win_took(game.position.moves(), time)])
        }
        None if props.is_record => (Message::GAME_OVER, vec![Message::record_score(points)]),
        None => (Message::GAME_OVER, vec![Message::points(points)]),
    };
    let label = html! { <StandingLabel standing={game.standing()} is_unhelped={game.summary().is_unhelped()} /> };
    html! {
        // The buttons in the slots do nothing either while the overlay is guarded.
        <ContextProvider<Dispatch> context={dispatch.clone()}>
            <Overlay {is_win} {is_guarded} {title} {details} {label} extras={props.extras.clone()} footer={props.footer.clone()}>
                if is_over {
                    { props.children.clone() }
                } else if props.next_step.is_none() {
                    <Button class="primary" label={Message::KEEP_GOING} onclick={dispatch.sending(Msg::KeepGoing)} />
                }
                <Button class={if is_over && props.next_step.is_none() { "primary" } else { "quiet" }} label={Message::PLAY_AGAIN} onclick={dispatch.sending(Msg::PlayAgain)} />
                { props.next_step.clone() }
            </Overlay>
        </ContextProvider<Dispatch>>
    }
}
