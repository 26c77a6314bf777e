//! Asks before the first help in a game that has much to lose.

use yew::prelude::*;

use super::{Event, Navigate};
use crate::{
    components::{Button, use_language},
    reducer::{Action, Env, use_dispatch},
    saves::SavedGame,
    text::Message,
};

/// The player has agreed to the question in the open panel.
#[derive(Clone)]
pub(crate) struct Consent;

/// A question for the player. As a message, it opens its panel.
#[derive(Clone)]
pub(crate) struct Confirm {
    /// What is at stake.
    question: Message,
    pub on_consent: Action,
}

pub(crate) fn ask(game: &SavedGame, on_consent: impl Into<Action>, env: &mut Env) {
    let question = if game.is_daily_try() {
        Message::CONFIRM_DAILY
    } else {
        Message::CONFIRM_HELP
    };
    env.send(Event::Interrupted);
    env.send(Confirm {
        question,
        on_consent: on_consent.into(),
    });
}

impl Confirm {
    pub fn view(&self) -> Html {
        html! { <ConfirmView question={self.question.clone()} /> }
    }
}

#[derive(PartialEq, Properties)]
struct ConfirmProps {
    question: Message,
}

#[component]
fn ConfirmView(ConfirmProps { question }: &ConfirmProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <div class="stack">
            <p>{ language.text(question) }</p>
            <div class="buttons">
                <Button label={Message::USE_HELP} onclick={dispatch.sending(Consent)} />
                <Button class="primary first-stop" label={Message::CANCEL} onclick={dispatch.sending(Navigate::ClosePanel)} />
            </div>
        </div>
    }
}
