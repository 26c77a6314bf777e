//! The root component. It draws the reducer's state, and gives every component below it the
//! dispatcher and the language.

use std::{cell::Cell, rc::Rc};

use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use crate::{browser::appearance::show_panic, reducer::Dispatch, shell::Runtime, text::Language};

pub use crate::shell::{FeaturesModule, Link, features_module};

/// The link for a build that is all one module.
const UNSPLIT: Link = || Box::pin(async { Some(features_module()) });

/// Replaces the empty board that the HTML painted with the game, once that is ready.
pub fn start() {
    start_with(UNSPLIT);
}

/// Does what [`start`] does, for a build whose features are in a module of their own.
pub fn start_with(link: Link) {
    let root = gloo::utils::document()
        .get_element_by_id("app")
        .expect_throw("the page has no #app");
    std::panic::set_hook(Box::new(show_panic));
    let runtime = Runtime::start(link);
    let unmounted = Cell::new(Some(root));
    runtime.on_change(Callback::from({
        let runtime = runtime.clone();
        move |()| {
            if let Some(root) = runtime.is_ready().then(|| unmounted.take()).flatten() {
                let props = GameProps {
                    runtime: runtime.clone(),
                };
                yew::set_custom_panic_hook(Box::new(show_panic));
                yew::Renderer::<Game>::with_root_and_props(root, props).render();
            }
        }
    }));
    runtime.redraw();
}

/// The whole game, for a page that mounts it by itself.
#[component]
pub fn App() -> Html {
    let runtime = use_memo((), |()| Runtime::start(UNSPLIT));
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
    let redraw = use_force_update();
    runtime.on_change(Callback::from(move |()| redraw.force_update()));
    let language = runtime.language().filter(|_| runtime.is_ready());
    use_effect_with((), {
        let runtime = runtime.clone();
        move |()| move || runtime.stop_listening()
    });
    use_effect({
        let shown = language.as_ref().map(|_| runtime.clone());
        move || _ = shown.map(|runtime| runtime.after_render())
    });
    html! {
        if let Some(language) = language {
            <ContextProvider<Dispatch> context={Dispatch(runtime.dispatcher())}>
                <ContextProvider<Language> context={language}>{ runtime.view() }</ContextProvider<Language>>
            </ContextProvider<Dispatch>>
        }
    }
}
