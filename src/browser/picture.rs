//! A board as a PNG, in the colours of the page.

use base64ct::{Base64, Encoding};
use game2048_rules::engine::{Board, tile_value};
use gloo::utils::{body, document, window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

use crate::components::colour_rank;

const WIDTH: f64 = 1080.0;
const MARGIN: f64 = 60.0;
/// The room above the board, for the name and the caption.
const HEAD: f64 = 270.0;
/// The gap between cells, as a share of the distance between two cells, as in the styles.
const GAP: f64 = 0.1;
const TILE_RADIUS: f64 = 0.13;

/// The first of the `lines` is the caption, and the rest share a smaller line beneath it.
pub(crate) fn draw(board: &Board, lines: &[String]) -> Option<Vec<u8>> {
    let (rows, cols) = (board.size().rows() as f64, board.size().cols() as f64);
    let pitch = (WIDTH - 2.0 * MARGIN) / (rows.max(cols) + GAP);
    let (board_width, board_height) = (pitch * (cols + GAP), pitch * (rows + GAP));
    let (left, height) = ((WIDTH - board_width) / 2.0, HEAD + board_height + MARGIN);

    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(height as u32);
    let pen = Pen {
        context: canvas.get_context("2d").ok()??.unchecked_into(),
        font: style(&body(), "font-family")?,
    };
    // A canvas that is not in the page has no direction of its own.
    Reflect::set(
        &pen.context,
        &"direction".into(),
        &style(&body(), "direction")?.into(),
    )
    .ok()?;
    let ink = style(&body(), "color")?;
    pen.block(
        [0.0, 0.0, WIDTH, height],
        0.0,
        &style(&body(), "background-color")?,
    );
    pen.words("2048", [WIDTH / 2.0, 88.0], 88.0, WIDTH, &ink);
    let (caption, details) = lines.split_first()?;
    for (text, y, size) in [(caption, 168.0, 44.0), (&details.join(" · "), 224.0, 32.0)] {
        pen.words(text, [WIDTH / 2.0, y], size, WIDTH - 2.0 * MARGIN, &ink);
    }
    pen.block(
        [left, HEAD, board_width, board_height],
        pitch * (TILE_RADIUS + GAP),
        &style(&body(), "--board")?,
    );

    let side = pitch * (1.0 - GAP);
    for (cell, &exponent) in board.cells().iter().enumerate() {
        let (row, col) = board.size().locate(cell);
        let (x, y) = (
            left + pitch * (col as f64 + GAP),
            HEAD + pitch * (row as f64 + GAP),
        );
        let [fill, ink] = tile_colours(exponent)?;
        pen.block([x, y, side, side], pitch * TILE_RADIUS, &fill);
        if exponent > 0 {
            let label = tile_value(exponent).to_string();
            let size = side * (1.25 / label.len() as f64).min(0.46);
            pen.words(&label, [x + side / 2.0, y + side * 0.52], size, side, &ink);
        }
    }
    // Unlike a blob, this comes at once, while the tap still permits a share sheet.
    Base64::decode_vec(canvas.to_data_url().ok()?.split_once(',')?.1).ok()
}

struct Pen {
    context: CanvasRenderingContext2d,
    font: String,
}

impl Pen {
    fn block(&self, [x, y, width, height]: [f64; 4], radius: f64, colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context.begin_path();
        let _ = self
            .context
            .round_rect_with_f64(x, y, width, height, radius);
        self.context.fill();
    }

    fn words(&self, text: &str, [x, y]: [f64; 2], size: f64, widest: f64, colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context
            .set_font(&format!("800 {}px {}", size as u32, self.font));
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        let _ = self.context.fill_text_with_max_width(text, x, y, widest);
    }
}

fn style(element: &Element, property: &str) -> Option<String> {
    window()
        .get_computed_style(element)
        .ok()??
        .get_property_value(property)
        .ok()
}

fn tile_colours(exponent: u8) -> Option<[String; 2]> {
    let sample = document().create_element("i").ok()?;
    sample
        .set_attribute("data-rank", &colour_rank(exponent))
        .ok()?;
    body().append_child(&sample).ok()?;
    let [fill, ink] = ["background-color", "color"].map(|property| style(&sample, property));
    sample.remove();
    Some([fill?, ink?])
}
