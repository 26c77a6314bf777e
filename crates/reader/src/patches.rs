//! Areas of even colour. A cell is one, whatever its colour, and so is the board behind the cells.

use image::{GrayImage, Luma, Rgb, RgbImage};

/// An edge is a step in colour of at least one of these. The first finds the faintest empty cell,
/// and the last a tile with a texture or a glow.
const EDGE_STEPS: [u8; 4] = [3, 6, 14, 36];
/// No number can be read in a smaller cell.
const SHORTEST_SIDE: usize = 8;

/// Along one axis, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Span {
    pub middle: f32,
    pub len: f32,
}

impl Span {
    pub fn between(start: f32, end: f32) -> Self {
        Self {
            middle: (start + end) / 2.0,
            len: end - start,
        }
    }

    pub fn start(self) -> f32 {
        self.middle - self.len / 2.0
    }

    pub fn end(self) -> f32 {
        self.middle + self.len / 2.0
    }

    /// The shortest span that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self::between(self.start().min(other.start()), self.end().max(other.end()))
    }

    /// The part from one share of its length to another.
    pub fn part(self, from: f32, to: f32) -> Self {
        Self::between(self.start() + from * self.len, self.start() + to * self.len)
    }
}

/// Across, and then down.
pub type Area = [Span; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    pub area: Area,
    /// The share of its area that it covers.
    pub fill: f32,
}

/// For each pixel, how much the colour changes across it.
pub(super) fn edges(picture: &RgbImage) -> GrayImage {
    let (width, height) = picture.dimensions();
    GrayImage::from_fn(width, height, |x, y| {
        let at = |x: u32, y: u32| picture[(x.min(width - 1), y.min(height - 1))];
        let across = difference(at(x.saturating_sub(1), y), at(x + 1, y));
        let down = difference(at(x, y.saturating_sub(1)), at(x, y + 1));
        Luma([across.max(down)])
    })
}

fn difference(Rgb(one): Rgb<u8>, Rgb(other): Rgb<u8>) -> u8 {
    let [red, green, blue] = [0, 1, 2].map(|channel| one[channel].abs_diff(other[channel]));
    red.max(green).max(blue)
}

/// Finds the patches at each step of contrast, so one cell may be found several times.
pub(super) fn find(picture: &RgbImage) -> Vec<Patch> {
    let edges = edges(picture);
    let mut patches = Vec::new();
    for step in EDGE_STEPS {
        let mut regions = regions(&edges, |edge| edge < step);
        regions.retain(|patch| {
            patch
                .area
                .iter()
                .all(|span| span.len >= SHORTEST_SIDE as f32)
        });
        patches.append(&mut regions);
    }
    patches
}

/// The connected regions of the pixels that pass a test.
pub(super) fn regions(picture: &GrayImage, belongs: impl Fn(u8) -> bool) -> Vec<Patch> {
    let width = picture.width() as usize;
    let mut open: Vec<bool> = picture.iter().map(|&level| belongs(level)).collect();
    let (mut regions, mut seeds) = (Vec::new(), Vec::new());
    for first in 0..open.len() {
        if !open[first] {
            continue;
        }
        let (mut left, mut right, mut bottom, mut count) = (width, 0, 0, 0);
        seeds.push(first);
        // Each turn takes the whole run of pixels around a seed, and seeds the runs that it touches.
        while let Some(seed) = seeds.pop() {
            let (x, y) = (seed % width, seed / width);
            let row = &mut open[y * width..][..width];
            if !row[x] {
                continue;
            }
            let start = x - row[..x].iter().rev().take_while(|&&open| open).count();
            let end = x + row[x..].iter().take_while(|&&open| open).count();
            row[start..end].fill(false);
            (left, right, bottom) = (left.min(start), right.max(end), bottom.max(y + 1));
            count += end - start;
            for beside in y.checked_sub(1).into_iter().chain([y + 1]) {
                let from = beside * width + start;
                let mut was_open = false;
                for (x, &is_open) in open
                    .get(from..from + end - start)
                    .unwrap_or(&[])
                    .iter()
                    .enumerate()
                {
                    if is_open && !was_open {
                        seeds.push(from + x);
                    }
                    was_open = is_open;
                }
            }
        }
        let area = [(left, right), (first / width, bottom)]
            .map(|(start, end)| Span::between(start as f32, end as f32));
        regions.push(Patch {
            area,
            fill: count as f32 / (area[0].len * area[1].len),
        });
    }
    regions
}
