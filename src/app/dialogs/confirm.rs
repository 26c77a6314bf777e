//! Asks before the first help in a game that has much to lose.

use std::rc::Rc;

use yew::prelude::*;

use super::Dialog;
use crate::{
    app::{Action, Context, navigation, screens, use_dispatch},
    components::{Button, use_language},
    saves::SavedGame,
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Confirm {
    /// What is at stake.
    pub question: Message,
    on_consent: Rc<Action>,
}

impl Confirm {
    pub fn ask(game: &SavedGame, on_consent: impl Into<Action>, context: &mut Context) {
        let confirm = Self {
            question: if game.is_daily_try() {
                Message::CONFIRM_DAILY
            } else {
                Message::CONFIRM_HELP
            },
            on_consent: Rc::new(on_consent.into()),
        };
        context.then(screens::Action::Interrupt);
        context.then(navigation::Action::Present(Dialog::Confirm(confirm).into()));
    }

    pub(super) fn action(&self) -> Action {
        Action::clone(&self.on_consent)
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ConfirmProps {
    pub question: Message,
}

#[component]
pub(super) fn ConfirmView(ConfirmProps { question }: &ConfirmProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <div class="stack">
            <p>{ language.text(question) }</p>
            <div class="buttons">
                <Button label={Message::USE_HELP} onclick={dispatch.sending(super::Action::Consent)} />
                <Button class="primary first-stop" label={Message::CANCEL} onclick={dispatch.sending(navigation::Action::CloseDialog)} />
            </div>
        </div>
    }
}
