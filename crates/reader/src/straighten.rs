//! Undoes a camera's tilt and perspective.
//!
//! The edges that run across a board meet in one vanishing point, and those that run down it in another. Each is found
//! as the point from which the edges line up most sharply. The two give the projection that makes the board square again.

use image::{
    Rgb, RgbImage,
    imageops::{self, interpolate_bilinear},
};

use super::patches::{Area, Span};

/// The edges are looked for in a copy whose longer side has this many pixels.
const SEARCH_SIDE: f32 = 640.0;
/// The least step in colour at an edge, and the step from which all edges count alike.
const FAINTEST_EDGE: f32 = 5.0;
const CLEAR_EDGE: f32 = 20.0;
/// The most edge points that are used for each direction.
const MOST_POINTS: usize = 5_000;
/// The limits of the search. The slope is that of 23 degrees.
const MOST_SLOPE: f32 = 0.42;
const MOST_TAPER: f32 = 0.36;
/// A picture whose lines stray by less than this share of half its size is straight already.
const STRAIGHT: f32 = 0.006;

/// A family of lines. Places are measured from the picture's middle, in halves of its longer side.
#[derive(Clone, Copy, Debug, Default)]
struct Lines {
    slope: f32,
    /// How quickly the lines draw apart.
    taper: f32,
}

/// A point on an edge: its place along the lines and across them, and how much it counts.
type Point = [f32; 3];

/// From the straightened picture to the photo.
pub(super) struct Projection {
    across: Lines,
    down: Lines,
    size: [f32; 2],
}

impl Projection {
    /// `None` if the picture is straight.
    pub fn of(picture: &RgbImage) -> Option<Self> {
        let size = [picture.width(), picture.height()].map(|len| len as f32);
        let small = shrunk(picture, SEARCH_SIDE / size[0].max(size[1]));
        let [across, down] = [0, 1].map(|axis| sharpest_lines(&edge_points(&small, axis)));
        let strays = |lines: Lines| lines.slope.abs() + lines.taper.abs() / 2.0 > STRAIGHT;
        (strays(across) || strays(down)).then_some(Self { across, down, size })
    }

    /// The photo, straightened about its middle. It keeps its size.
    pub fn straighten(&self, photo: &RgbImage) -> RgbImage {
        let scale = photo.width() as f32 / self.size[0];
        RgbImage::from_fn(photo.width(), photo.height(), |x, y| {
            let [x, y] = self
                .place([x, y].map(|place| place as f32 / scale))
                .map(|place| place * scale);
            interpolate_bilinear(photo, x, y).unwrap_or(Rgb([0; 3]))
        })
    }

    /// The part of the photo that holds an area of the straightened picture.
    pub fn around(&self, [across, down]: Area) -> Area {
        let corners = [across.start(), across.end()]
            .map(|x| [down.start(), down.end()].map(|y| self.place([x, y])));
        [0, 1].map(|axis| {
            let places = corners.as_flattened().iter().map(|corner| corner[axis]);
            Span::between(
                places.clone().fold(f32::MAX, f32::min),
                places.fold(f32::MIN, f32::max),
            )
        })
    }

    fn place(&self, place: [f32; 2]) -> [f32; 2] {
        let half = self.size[0].max(self.size[1]) / 2.0;
        let [x, y] = [0, 1].map(|axis| (place[axis] - self.size[axis] / 2.0) / half);
        let depth = 1.0 - self.across.taper * x - self.down.taper * y;
        let moved = [x + self.down.slope * y, y + self.across.slope * x];
        [0, 1].map(|axis| moved[axis] / depth * half + self.size[axis] / 2.0)
    }
}

/// Each pixel is the mean of those that it replaces, which takes out a camera's noise.
pub(super) fn shrunk(picture: &RgbImage, scale: f32) -> RgbImage {
    let [width, height] =
        [picture.width(), picture.height()].map(|len| (len as f32 * scale.min(1.0)).ceil() as u32);
    imageops::resize(picture, width, height, imageops::FilterType::Triangle)
}

/// The points of the edges that run roughly along an axis. Those near the middle count most, as the board is there.
fn edge_points(picture: &RgbImage, axis: usize) -> Vec<Point> {
    let size = [picture.width(), picture.height()];
    let half = size[0].max(size[1]) as f32 / 2.0;
    let at = |along: u32, across: u32| {
        picture[if axis == 0 {
            (along, across)
        } else {
            (across, along)
        }]
        .0
    };
    let step = |one: [u8; 3], other: [u8; 3]| {
        f32::from(
            (0..3)
                .map(|channel| one[channel].abs_diff(other[channel]))
                .fold(0, u8::max),
        )
    };
    let mut points = Vec::new();
    for along in 1..size[axis].saturating_sub(1) {
        for across in 2..size[1 - axis].saturating_sub(2) {
            let [before, here, after] = [across - 1, across, across + 1]
                .map(|across| step(at(along, across - 1), at(along, across + 1)));
            let is_crest = here >= FAINTEST_EDGE && here >= before && here > after;
            if is_crest && step(at(along - 1, across), at(along + 1, across)) < 0.7 * here {
                // The crest of a parabola through the three steps.
                let crest =
                    across as f32 + (after - before) / (2.0 * (2.0 * here - before - after));
                let [x, y] = [
                    (along as f32 - size[axis] as f32 / 2.0) / half,
                    (crest - size[1 - axis] as f32 / 2.0) / half,
                ];
                points.push([x, y, here.min(CLEAR_EDGE) / (1.0 + 4.0 * (x * x + y * y))]);
            }
        }
    }
    let stride = points.len().div_ceil(MOST_POINTS).max(1);
    points.into_iter().step_by(stride).collect()
}

/// Searches the whole range coarsely, and then ever more finely around the best.
fn sharpest_lines(points: &[Point]) -> Lines {
    let (mut best, mut reach) = (Lines::default(), [MOST_SLOPE, MOST_TAPER]);
    for (steps, bands) in [([28, 8], 100.0), ([4, 4], 220.0), ([4, 4], 320.0)] {
        let (middle, mut sharpest) = (best, sharpness(points, best, bands));
        let [slope_step, taper_step] = [0, 1].map(|index| reach[index] / steps[index] as f32);
        for slope in (-steps[0]..=steps[0]).map(|step| middle.slope + step as f32 * slope_step) {
            for taper in (-steps[1]..=steps[1]).map(|step| middle.taper + step as f32 * taper_step)
            {
                let sharpness = sharpness(points, Lines { slope, taper }, bands);
                if sharpness > sharpest {
                    (best, sharpest) = (Lines { slope, taper }, sharpness);
                }
            }
        }
        reach = [slope_step, taper_step].map(|step| 1.3 * step);
    }
    best
}

/// How much the points crowd onto a few of the lines. `bands` lines lie in half the picture's longer side.
fn sharpness(points: &[Point], Lines { slope, taper }: Lines, bands: f32) -> f32 {
    let mut weights = vec![0.0; 4 * bands as usize + 2];
    for &[along, across, weight] in points {
        let place =
            (((across - slope * along) / (1.0 + taper * along)).clamp(-2.0, 2.0) + 2.0) * bands;
        weights[place as usize] += weight * (1.0 - place.fract());
        weights[place as usize + 1] += weight * place.fract();
    }
    weights
        .windows(3)
        .map(|three| (three[2] - three[0]).powi(2))
        .sum()
}
