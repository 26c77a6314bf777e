//! Yew components, and plain functions for the parts that keep no state. They draw a
//! [`State`](crate::state::State) and send actions, and know nothing else.

mod advice;
mod analysis;
mod app;
mod board;
mod cells;
mod chart;
mod icons;
mod overlay;
mod panels;
mod play;
mod review;
mod score;
mod tile;
mod toolbar;
mod viewer;
mod widgets;

pub use app::App;

/// Replaces the empty board that the HTML painted with the game.
pub fn start() {
    use wasm_bindgen::UnwrapThrowExt;

    let root = gloo::utils::document()
        .get_element_by_id("app")
        .expect_throw("the page has no #app");
    let renderer = yew::Renderer::<App>::with_root(root);
    yew::set_custom_panic_hook(Box::new(crate::browser::show_panic));
    renderer.render();
}
