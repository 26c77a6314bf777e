//! The page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    game2048::ui::start();
}
