//! Draws tiles as other games might: in any typeface and colours, plain or adorned, sharp or shrunk.

use ab_glyph::{Font, FontVec, ScaleFont, point};
use game2048_reader::model::NO_TILE;
use image::{
    GrayImage, Rgb, RgbImage,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
};
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

type Colour = [f32; 3];

/// The least difference in brightness between a number and its tile, unless their hues are far apart.
const LEAST_CONTRAST: f32 = 28.0;
const WORDS: [&str; 16] = [
    "Game", "over!", "Try", "again", "You", "win!", "New", "Undo", "BEST", "SCORE", "Keep", "Menu",
    "OK", "+", "?", "AD",
];

/// How a game might write the tile with this exponent, or anything else for `NO_TILE`.
pub fn label(answer: usize, random: &mut Random) -> String {
    let value = 1_u32 << answer;
    match (answer, random.random_range(0..40)) {
        (0, _) => "0".into(),
        (NO_TILE, _) => no_tile(random),
        (10.., 0) => format!("{}k", value >> 10),
        (10.., 1) => format!("{}K", value >> 10),
        (10.., 2) => format!("{},{:03}", value / 1000, value % 1000),
        _ => value.to_string(),
    }
}

fn no_tile(random: &mut Random) -> String {
    let is_tile = |text: &str| {
        text.parse().is_ok_and(|value: u32| {
            value == 0 || (value.is_power_of_two() && (2..1 << NO_TILE).contains(&value))
        })
    };
    loop {
        let tile = (1_u32 << random.random_range(4..NO_TILE)).to_string();
        let text = match random.random_range(0..10) {
            0 => WORDS.choose(random).copied().unwrap_or_default().into(),
            1 => (0..random.random_range(1..6))
                .map(|_| random.random_range('a'..='z'))
                .collect(),
            2 => (1_u32 << random.random_range(NO_TILE..21)).to_string(),
            // Part of a tile that something covers.
            3 => tile[1..].into(),
            4 => tile[..tile.len() - 1].into(),
            _ => {
                let digits = random.random_range(1..7);
                random.random_range(1..10_u32.pow(digits)).to_string()
            }
        };
        if !is_tile(&text) {
            return text;
        }
    }
}

/// The picture is all tile.
pub fn tile(text: &str, font: &FontVec, random: &mut Random) -> RgbImage {
    let side = random.random_range(56..110);
    let mask = lettering(text, font, side, random);
    let (paper, ink) = colours(random);
    let tint = if random.random_bool(0.3) { 45.0 } else { 0.1 };
    let far_paper = paper.map(|level| level + random.random_range(-tint..tint));
    let slope: f32 = random.random();
    let shadow = random
        .random_bool(0.25)
        .then(|| Halo::shadow(&mask, random));
    let glow = random
        .random_bool(0.15)
        .then(|| Halo::glow(&mask, ink, random));
    let tile = RgbImage::from_fn(side, side, |x, y| {
        let cover = |mask: &GrayImage, x, y| f32::from(mask[(x, y)].0[0]) / 255.0;
        let mut colour = mix(
            paper,
            far_paper,
            (slope * x as f32 + (1.0 - slope) * y as f32) / side as f32,
        );
        for Halo {
            mask,
            colour: own,
            shift: [right, down],
            strength,
        } in glow.iter().chain(&shadow)
        {
            colour = mix(
                colour,
                *own,
                strength * cover(mask, x.saturating_sub(*right), y.saturating_sub(*down)),
            );
        }
        Rgb(mix(colour, ink, cover(&mask, x, y)).map(|level| level as u8))
    });
    worn(tile, random)
}

/// A copy of the number that lies behind it.
struct Halo {
    mask: GrayImage,
    colour: Colour,
    shift: [u32; 2],
    strength: f32,
}

impl Halo {
    fn shadow(mask: &GrayImage, random: &mut Random) -> Self {
        Self {
            mask: imageops::fast_blur(mask, random.random_range(0.3_f32..1.6).powi(2)),
            colour: [0.0; 3],
            shift: [0, 1].map(|_| random.random_range(0..4)),
            strength: random.random_range(0.2..1.0),
        }
    }

    fn glow(mask: &GrayImage, ink: Colour, random: &mut Random) -> Self {
        Self {
            mask: imageops::fast_blur(mask, random.random_range(1.0..5.0)),
            colour: if random.random_bool(0.7) {
                ink
            } else {
                [255.0; 3]
            },
            shift: [0, 0],
            strength: random.random_range(0.3..1.0),
        }
    }
}

fn mix(one: Colour, other: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| one[channel] + share * (other[channel] - one[channel]))
}

fn colours(random: &mut Random) -> (Colour, Colour) {
    let brightness = |[red, green, blue]: Colour| 0.3 * red + 0.59 * green + 0.11 * blue;
    loop {
        let [paper, any] = [(); 2]
            .map(|()| [(); 3].map(|()| random.random_range(-40.0_f32..295.0).clamp(0.0, 255.0)));
        let ink = *[any, [250.0; 3], [30.0; 3]].choose(random).unwrap_or(&any);
        let differs_in_hue = (0..3).any(|channel| (paper[channel] - ink[channel]).abs() > 200.0);
        if differs_in_hue || (brightness(paper) - brightness(ink)).abs() >= LEAST_CONTRAST {
            return (paper, ink);
        }
    }
}

/// How much of each pixel the text covers.
fn lettering(text: &str, font: &FontVec, side: u32, random: &mut Random) -> GrayImage {
    let spacing = random.random_range(0.88..1.12);
    let advance =
        |size: f32, letter| font.as_scaled(size).h_advance(font.glyph_id(letter)) * spacing;
    let width = |size| {
        text.chars()
            .map(|letter| advance(size, letter))
            .sum::<f32>()
    };
    let widest = side as f32 * random.random_range(0.6..0.95);
    let size = (side as f32 * random.random_range(0.26..0.8)).min(100.0 * widest / width(100.0));
    let mut x = (side as f32 - width(size)) / 2.0 + random.random_range(-1.0..1.0);
    let baseline = side as f32 * random.random_range(0.45..0.55) + 0.28 * size;
    // A browser thickens a typeface that has no bold of its own.
    let boldness = if random.random_bool(0.25) {
        random.random_range(0.0..0.04) * size
    } else {
        0.0
    };
    let mut mask = GrayImage::new(side, side);
    for letter in text.chars() {
        for shift in [0.0, boldness] {
            let glyph = font
                .glyph_id(letter)
                .with_scale_and_position(size, point(x + shift, baseline));
            let Some(outline) = font.outline_glyph(glyph) else {
                continue;
            };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let (x, y) = ((corner.x + x as f32) as u32, (corner.y + y as f32) as u32);
                if let Some(pixel) = mask.get_pixel_mut_checked(x, y) {
                    pixel.0[0] = pixel.0[0].max((255.0 * cover) as u8);
                }
            });
        }
        x += advance(size, letter);
    }
    mask
}

/// Wears a tile as a chat's JPEG might.
fn worn(mut tile: RgbImage, random: &mut Random) -> RgbImage {
    if random.random_bool(0.35) {
        let side = random.random_range(34..tile.width());
        tile = imageops::resize(&tile, side, side, FilterType::CatmullRom);
    }
    if random.random_bool(0.35) {
        let mut file = Vec::new();
        let encoded = JpegEncoder::new_with_quality(&mut file, random.random_range(35..90))
            .encode_image(&tile);
        tile = encoded
            .and_then(|()| image::load_from_memory(&file))
            .expect("a JPEG can be written and read")
            .into_rgb8();
    }
    tile
}
