//! Cuts the number out of a cell, as ink on paper, whatever the colours of the two.

use image::{
    GrayImage, ImageBuffer, Luma, Rgb, RgbImage,
    imageops::{self, FilterType},
};

pub use super::patches::{Area, Span};
use super::patches::{Patch, edges, regions};

/// The number is stretched to fill this many dots.
const WIDTH: u32 = 40;
const HEIGHT: u32 = 14;
/// The dots, and two figures for the shape that they had.
pub const INPUTS: usize = (WIDTH * HEIGHT) as usize + 2;

/// A larger cell is scaled down to this height.
const CELL_HEIGHT: u32 = 128;
/// A cell with no step in colour as large as this is blank.
const FAINTEST_INK: u8 = 12;
/// A cell also counts as empty if its marks are no line of text and are fainter than this, as they are then its
/// texture.
const FAINTEST_SMUDGE: u8 = 32;
const FAINTEST_NUMBER: u8 = 20;
/// A mark that is lower than this share of its cell is seldom a digit.
const LOWEST_DIGIT: f32 = 0.1;
/// The outline of a digit has at least this share of the cell's largest step.
const OUTLINE_SHARE: f32 = 0.35;
/// Whatever stays outside this part of a cell is its border or its shadow.
const INNER: [(f32, f32); 2] = [(0.2, 0.8), (0.18, 0.8)];

pub enum Ink {
    Blank,
    /// Marks that are no line of text.
    Smudge,
    Line {
        inputs: Box<[f32; INPUTS]>,
        /// Where the line is in the picture.
        place: Area,
        /// The marks are faint or small enough to be a camera's noise or a dot, unless they read as a number.
        is_slight: bool,
    },
}

/// `None` if none of the area is in the picture.
pub(super) fn crop(picture: &RgbImage, area: Area) -> Option<RgbImage> {
    let [left, top] = area.map(|span| span.start().round() as u32);
    let [right, bottom] = area.map(|span| span.end().round() as u32);
    let (width, height) = (right.checked_sub(left)?, bottom.checked_sub(top)?);
    let part = imageops::crop_imm(picture, left, top, width, height).to_image();
    (!part.is_empty()).then_some(part)
}

pub fn find(picture: &RgbImage, area: Area) -> Ink {
    let area = area.map(|span| span.part(0.015, 0.985));
    let Some(mut cell) = crop(picture, area) else {
        return Ink::Smudge;
    };
    if cell.height() > CELL_HEIGHT {
        let width = (cell.width() * CELL_HEIGHT).div_ceil(cell.height());
        cell = imageops::resize(&cell, width, CELL_HEIGHT, FilterType::Triangle);
    }
    let whole = [cell.width(), cell.height()].map(|len| Span::between(0.0, len as f32));
    let inner = [0, 1].map(|axis| whole[axis].part(INNER[axis].0, INNER[axis].1));
    let edges = edges(&cell);
    let strongest = strongest(&edges, inner);
    if strongest < FAINTEST_INK {
        return Ink::Blank;
    }
    let marks = regions(&edges, |edge| {
        f32::from(edge) >= OUTLINE_SHARE * f32::from(strongest)
    });
    match line_of(&marks, whole, inner) {
        Some(line) => Ink::Line {
            inputs: inputs(&cell, line),
            place: [0, 1].map(|axis| {
                area[axis].part(
                    line[axis].start() / whole[axis].len,
                    line[axis].end() / whole[axis].len,
                )
            }),
            // Some boards put a dot or a dash in an empty cell.
            is_slight: strongest < FAINTEST_NUMBER
                || (line[1].len < LOWEST_DIGIT * whole[1].len && line[0].len < 0.25 * whole[0].len),
        },
        None if strongest < FAINTEST_SMUDGE => Ink::Blank,
        None => Ink::Smudge,
    }
}

fn strongest(edges: &GrayImage, area: Area) -> u8 {
    let [across, down] = area.map(|span| span.start() as u32..span.end() as u32);
    let places = down.flat_map(|y| across.clone().map(move |x| (x, y)));
    places.map(|place| edges[place].0[0]).max().unwrap_or(0)
}

fn overlap(one: Span, other: Span) -> f32 {
    one.end().min(other.end()) - one.start().max(other.start())
}

/// The heaviest mark in the inner part, with those of about its height that stand beside it.
fn line_of(marks: &[Patch], whole: Area, inner: Area) -> Option<Area> {
    // The corners of a round tile reach the top or the bottom.
    let may_be_digit = |down: Span| {
        down.len >= 0.05 * whole[1].len
            && down.start() > 0.0
            && down.end() < whole[1].len
            && down.len < 0.88 * whole[1].len
    };
    let digits = marks.iter().filter(|mark| may_be_digit(mark.area[1]));
    let weight = |mark: &Patch| mark.fill * mark.area[0].len * mark.area[1].len;
    let first = digits
        .clone()
        .filter(|mark| (0..2).all(|axis| overlap(mark.area[axis], inner[axis]) > 0.0))
        .max_by(|one, other| weight(one).total_cmp(&weight(other)))?;
    let height = first.area[1];
    let is_beside = |&[across, down]: &Area| {
        let is_rim = across.len < 0.06 * whole[0].len
            && (across.start() < 1.0 || across.end() > whole[0].len - 1.0);
        overlap(height, down) > 0.45 * height.len && down.len < 1.7 * height.len && !is_rim
    };
    let beside = digits.map(|mark| mark.area).filter(is_beside);
    Some(beside.fold(first.area, |line, mark| {
        [0, 1].map(|axis| line[axis].joined(mark[axis]))
    }))
}

pub(super) fn inputs(cell: &RgbImage, [across, down]: Area) -> Box<[f32; INPUTS]> {
    let (left, top) = (across.start() as u32, down.start() as u32);
    // The paper may have a gradient, so it is taken from just above and below each column.
    let paper_rows = [
        top.saturating_sub(1),
        (down.end() as u32).min(cell.height() - 1),
    ];
    let ink = ImageBuffer::from_fn(across.len as u32, down.len as u32, |x, y| {
        let [Rgb(above), Rgb(below), Rgb(here)] =
            [paper_rows[0], paper_rows[1], top + y].map(|row| cell[(left + x, row)]);
        let share = y as f32 / down.len;
        let difference = |channel: usize| {
            let paper =
                f32::from(above[channel]) * (1.0 - share) + f32::from(below[channel]) * share;
            (f32::from(here[channel]) - paper).abs() / 255.0
        };
        // The difference is weighted toward brightness, which a JPEG keeps sharper than hue.
        Luma([0.3 * difference(0) + 0.55 * difference(1) + 0.15 * difference(2)])
    });
    let dots = imageops::resize(&ink, WIDTH, HEIGHT, FilterType::Triangle);
    let darkest = dots.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let mut inputs = Box::new([0.0; INPUTS]);
    let [dotted @ .., width, narrowness] = &mut *inputs;
    for (input, dot) in dotted.iter_mut().zip(dots.iter()) {
        *input = dot / darkest - 0.4;
    }
    (*width, *narrowness) = (
        (across.len / down.len).min(8.0) - 2.0,
        3.0 * (down.len / across.len).min(3.0) - 2.0,
    );
    inputs
}
