use game2048_rules::engine::Direction;
use yew::prelude::*;

/// Strokes on a 24 by 24 grid.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Icon(&'static str);

impl Icon {
    pub const UNDO: Self = Self("M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4");
    pub const REDO: Self = Self("m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4");
    pub const HINT: Self = Self("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4");
    pub const SOUND: Self = Self("M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12");
    pub const MUTED: Self = Self("M3 9v6h4l5 4V5L7 9zm13 .5 5 5m0-5-5 5");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const CLOSE: Self = Self("m6 6 12 12m0-12L6 18");
    pub const BACK: Self = Self("m14 5-7 7 7 7");
    pub const NEXT: Self = Self("m10 5 7 7-7 7");
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const PAUSE: Self = Self("M8 5v14m8-14v14");
    pub const GRID: Self = Self("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zm0 5h16M8 3v4m8-4v4");
    pub const CLOCK: Self = Self("M12 3a9 9 0 1 0 .01 0M12 7v5l3 2");
    pub const LENS: Self = Self("M10 4a6 6 0 1 0 .01 0m4.5 10.5L20 20");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const SAVE: Self = Self("M12 3v12m-4-4 4 4 4-4M5 16v4h14v-4");
    pub const FOLDER: Self = Self("M3 5h6l2 3h10v11H3z");
    pub const FLAG: Self = Self("M5 21V4h14l-3 4 3 5H5");
    pub const SLIDERS: Self = Self("M4 7h16M4 17h16M9 4v6m6 4v6");
    pub const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const BOOK: Self = Self("M12 7q-4-3-9-2v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13");
    pub const TICK: Self = Self("m4 13 5 5L20 7");
    pub const STAR: Self =
        Self("m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z");
    pub const PICTURE: Self = Self("M4 4h16v16H4zm0 13 5-6 4 5 2-2 5 5M15 9v.01");
    pub const PHONE: Self = Self("M7 3h10v18H7zm4 15h2");
    pub const CODE: Self = Self("m8 7-5 5 5 5m8-10 5 5-5 5");

    pub fn arrow(direction: Direction) -> Self {
        Self(match direction {
            Direction::Up => "M12 20V4m-6 6 6-6 6 6",
            Direction::Down => "M12 4v16m-6-6 6 6 6-6",
            Direction::Left => "M20 12H4m6-6-6 6 6 6",
            Direction::Right => "M4 12h16m-6-6 6 6-6 6",
        })
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct GlyphProps {
    pub icon: Icon,
}

#[component]
pub(crate) fn Glyph(props: &GlyphProps) -> Html {
    html! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={props.icon.0} /></svg> }
}
