//! Asks before the first help in a game that has much to lose.

use yew::prelude::*;

use super::{Action, Context, Dialog, Event, Route, Scene};
use crate::{
    components::{Button, use_language},
    game::{self, Page, use_dispatch},
    saves::SavedGame,
    text::Message,
};

pub(crate) const NAME: &str = "confirm";

struct Confirm {
    /// What is at stake.
    question: Message,
    on_consent: game::Action,
}

pub(crate) fn ask(game: &SavedGame, on_consent: impl Into<game::Action>, page: &mut Page) {
    let question = if game.is_daily_try() {
        Message::CONFIRM_DAILY
    } else {
        Message::CONFIRM_HELP
    };
    page.then(Event::Interrupted);
    page.then(Action::present(Confirm {
        question,
        on_consent: on_consent.into(),
    }));
}

/// Yes to the question that is being asked.
pub(crate) fn consent() -> game::Action {
    Action::for_open((), |confirm: &mut Confirm, (), Context { page, .. }| {
        page.then(Route::CloseDialog);
        page.then(confirm.on_consent.clone());
    })
}

impl Dialog for Confirm {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Message {
        Message::CONFIRM_TITLE
    }

    fn view(&self, _: &Scene) -> Html {
        html! { <ConfirmView question={self.question.clone()} /> }
    }

    fn hear(&mut self, event: &Event, Context { page, .. }: &mut Context) {
        // Another tab has moved, so the question was about a position that is gone.
        if let Event::Game(game::Event::Loaded) = event {
            page.then(Route::CloseDialog);
        }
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
                <Button label={Message::USE_HELP} onclick={dispatch.sending(consent())} />
                <Button class="primary first-stop" label={Message::CANCEL} onclick={dispatch.sending(Route::CloseDialog)} />
            </div>
        </div>
    }
}
