//! The board, the score and the overlays, and the small parts that the screens share.
//! Each takes values and callbacks, and knows nothing of the reducer.

mod advice;
mod board;
mod buttons;
mod cells;
mod chart;
mod choices;
mod exact;
mod exercise;
mod failure;
mod figures;
mod hooks;
mod icon;
mod marks;
mod modal;
mod overlay;
mod paste;
mod picture;
mod score;
mod shown_board;
mod side_by_side;
mod stay_awake;
mod tile;
pub(crate) mod tiles;

pub(crate) use advice::Comparison;
pub(crate) use board::{BoardView, Tag};
pub(crate) use buttons::{Button, IconButton, MenuItem, TileButton};
pub(crate) use chart::{Axes, Chart, Dots, Point, Rule, percentage};
pub(crate) use choices::{Choice, Pick, Select, ShapePicker, Switch};
pub(crate) use exact::ExactChances;
pub(crate) use exercise::{Arrows, Feedback, Tone};
pub(crate) use failure::Failure;
pub(crate) use figures::{Bar, Figures, Note, PercentBar, ProgressBar, StandingLabel};
pub(crate) use hooks::use_language;
pub(crate) use icon::{Glyph, Icon};
pub(crate) use marks::Marks;
pub(crate) use modal::Modal;
pub(crate) use overlay::{Overlay, use_guard};
pub(crate) use paste::PasteField;
pub(crate) use picture::{Picture, colour_rank, short_value};
pub(crate) use score::{Gain, Scores};
pub(crate) use shown_board::ShownBoard;
pub(crate) use side_by_side::SideBySide;
pub(crate) use stay_awake::use_stay_awake;

/// What a component draws when it has nothing to show. With no node at all, Yew panics if in one
/// render a sibling appears before the component and the one after it is replaced.
pub(crate) fn nothing() -> yew::Html {
    yew::virtual_dom::VText::new("").into()
}
