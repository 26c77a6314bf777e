//! Trains the network and measures the solver and the review.

fn main() -> std::process::ExitCode {
    game2048::lab::main()
}
