use std::rc::{Rc, Weak};

use yew::prelude::*;

use super::{
    analysis,
    icons::Icon,
    panels::{self, Dialog},
    play, viewer,
    widgets::{Send, Tag, button, div, icon_button, tag, text},
};
use crate::{
    browser::Runtime,
    state::{Action, Input, Screen, State},
};

/// The state, and the runtime that has to hear of each change to it.
struct Current {
    state: Rc<State>,
    runtime: Weak<Runtime>,
}

impl Current {
    fn new(state: State, runtime: Weak<Runtime>) -> Self {
        let state = Rc::new(state);
        runtime.upgrade().inspect(|runtime| runtime.observe(&state));
        Self { state, runtime }
    }
}

impl Reducible for Current {
    type Action = Input;

    fn reduce(self: Rc<Self>, input: Input) -> Rc<Self> {
        Rc::new(Self::new(self.state.reduce(input), self.runtime.clone()))
    }
}

/// The whole game.
#[component]
pub fn App() -> Html {
    let wiring = use_memo((), |()| {
        let runtime = Rc::new(Runtime::new());
        (runtime.sender(), runtime.listen(), runtime)
    });
    let (send, _, runtime) = &*wiring;
    let current = use_reducer(|| Current::new(runtime.first_state(), Rc::downgrade(runtime)));
    let state = &current.state;

    let (dispatcher, drawn, performer) = (current.dispatcher(), state.clone(), runtime.clone());
    runtime.connect(Callback::from(move |input| dispatcher.dispatch(input)));
    use_effect(move || performer.perform(&drawn));

    let screen = match &state.screen {
        Screen::Play => play::screen(state, send),
        Screen::Viewer(viewer) => viewer::screen(state, viewer, send),
        Screen::Analysis(analysis) => analysis::screen(state, analysis, send),
    };
    // An open dialog makes all else inert, so the notice moves into it.
    let dialog = state.panel.as_ref().map(|panel| {
        let content: Html = panels::panel(state, panel, send, notice(state, send)).into();
        html! { <Dialog name={panels::title(panel)} send={send.clone()} {content} /> }
    });
    let picker = tag("input", "")
        .attr("type", "file")
        .attr("id", "picker")
        .attr("multiple", "")
        .attr("hidden", "");
    tag("main", "")
        .child(screen)
        .maybe(dialog.is_none().then(|| notice(state, send)))
        .child(
            text("p", "unseen", &state.speech)
                .attr("aria-live", "polite")
                .attr("aria-atomic", "true"),
        )
        .child(picker)
        .node(dialog.unwrap_or_default())
        .into()
}

fn notice(state: &State, send: &Send) -> Tag {
    let notice = state.notice.as_ref().map(|notice| {
        div(if notice.is_alert {
            "notice alert"
        } else {
            "notice"
        })
        .key(Rc::as_ptr(notice).addr())
        .child(text("p", "", &notice.text).flag("role", notice.is_alert, "alert"))
        .maybe(
            notice
                .offer
                .as_ref()
                .map(|offer| button(send, "", offer.0, Action::Accept)),
        )
        .child(icon_button(send, Icon::CLOSE, "Dismiss", Action::Dismiss))
    });
    div("notices").attr("aria-live", "polite").maybe(notice)
}
