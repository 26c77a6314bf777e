//! Trains the network and measures the solver and the review.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    game2048::lab::main()
}

/// The lab runs natively only.
#[cfg(target_arch = "wasm32")]
fn main() {}
