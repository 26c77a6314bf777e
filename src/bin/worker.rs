//! The solver's Web Worker.

fn main() {
    #[cfg(target_arch = "wasm32")]
    game2048::worker::start();
}
