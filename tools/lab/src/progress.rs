use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, drawn only if that is a terminal.
pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left");
    ProgressBar::new(steps).with_style(style.expect("the template is well formed"))
}
