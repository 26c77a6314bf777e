//! The root component. It draws the reducer's state, and gives every component below it the
//! dispatcher and the language.

use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use crate::{
    app::{
        Dispatch,
        dialogs::DialogView,
        parts::{Announcer, NoticeBar},
        screens::ScreenView,
    },
    browser::{self, Runtime},
    components::nothing,
    text::Language,
};

/// Replaces the empty board that the HTML painted with the game, once that has its words.
pub fn start() {
    let root = gloo::utils::document()
        .get_element_by_id("app")
        .expect_throw("the page has no #app");
    std::panic::set_hook(Box::new(browser::show_panic));
    let runtime = Runtime::start();
    runtime.clone().when_ready(move || {
        let renderer = yew::Renderer::<Game>::with_root_and_props(root, GameProps { runtime });
        yew::set_custom_panic_hook(Box::new(browser::show_panic));
        renderer.render();
    });
}

/// The whole game, for a page that mounts it by itself.
#[component]
pub fn App() -> Html {
    let runtime = use_memo((), |()| Runtime::start());
    html! { <Game runtime={Rc::clone(&*runtime)} /> }
}

#[derive(Properties)]
struct GameProps {
    runtime: Rc<Runtime>,
}

impl PartialEq for GameProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.runtime, &other.runtime)
    }
}

/// The state lives in the [`Runtime`], not in `use_reducer`. Yew may put a render off until after
/// the tab has closed, and a move has to be saved before that.
#[component]
fn Game(GameProps { runtime }: &GameProps) -> Html {
    let (runtime, redraw) = (runtime.clone(), use_force_update());
    runtime.on_change(Callback::from(move |()| redraw.force_update()));
    let (state, dispatch, language) = (runtime.state(), runtime.dispatcher(), runtime.language());
    use_effect_with((), {
        let runtime = runtime.clone();
        move |()| move || runtime.stop_listening()
    });
    use_effect(move || runtime.after_render());
    let Some(language) = language else {
        return html! {};
    };

    let notices = &state.context.notices;
    let notice_bar =
        html! { <NoticeBar notice={notices.shown().cloned()} progress={notices.progress} /> };
    // An open dialog makes all else inert, so the notice moves into it.
    let (on_screen, in_dialog) = match state.dialog {
        None => (notice_bar, nothing()),
        Some(_) => (nothing(), notice_bar),
    };
    html! {
        <ContextProvider<Dispatch> context={Dispatch(dispatch)}>
            <ContextProvider<Language> context={language}>
                <main class={classes!((state.dialog.is_none() && !notices.is_empty()).then_some("with-notice"))}>
                    <ScreenView state={state.clone()}>{ on_screen }</ScreenView>
                    if state.dialog.is_some() {
                        <DialogView state={state.clone()}>{ in_dialog }</DialogView>
                    }
                    <Announcer speech={state.context.speech.clone()} />
                    <input type="file" id="picker" multiple=true hidden=true />
                </main>
            </ContextProvider<Language>>
        </ContextProvider<Dispatch>>
    }
}
