//! The Web Worker that reads pictures.

fn main() {
    #[cfg(target_arch = "wasm32")]
    game2048::reader::scope::start();
}
