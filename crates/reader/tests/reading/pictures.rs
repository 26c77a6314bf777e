//! Draws boards in other games' looks, with the numbers of this game's screenshot, and wears them as a camera would.

use std::{io::Cursor, sync::LazyLock};

use game2048_reader::reading::read;
use image::{GrayImage, Luma, Rgb, RgbImage, codecs::jpeg::JpegEncoder, imageops};

pub const BOARD: &str = "123487659ab00021";
const PITCH: u32 = 130;
const MARGIN: u32 = 150;

pub fn screenshot() -> RgbImage {
    image::load_from_memory(include_bytes!("../../../../tests/fixtures/screenshot.jpg"))
        .unwrap()
        .into()
}

/// How much ink is at each pixel of each of the screenshot's cells.
static NUMBERS: LazyLock<Vec<GrayImage>> = LazyLock::new(|| {
    let picture = screenshot();
    let [across, down] = read(&picture).unwrap().frame;
    let pitch = across.len / 3.9;
    let number = |cell: usize| {
        let [x, y] = [(across, cell % 4), (down, cell / 4)]
            .map(|(span, index)| span.middle + (index as f32 - 1.5) * pitch);
        let part = imageops::crop_imm(
            &picture,
            (x - 0.41 * pitch) as u32,
            (y - 0.25 * pitch) as u32,
            (0.82 * pitch) as u32,
            (0.5 * pitch) as u32,
        );
        let grey = imageops::grayscale(&imageops::resize(
            &*part,
            PITCH * 3 / 4,
            PITCH * 11 / 24,
            imageops::FilterType::Triangle,
        ));
        let paper = grey[(grey.width() / 2, 0)][0];
        let darkest = grey
            .pixels()
            .map(|pixel| pixel[0].abs_diff(paper))
            .max()
            .unwrap()
            .max(40);
        GrayImage::from_fn(grey.width(), grey.height(), |x, y| {
            let share = f32::from(grey[(x, y)][0].abs_diff(paper)) / f32::from(darkest);
            Luma([(400.0 * (share - 0.25)) as u8])
        })
    };
    (0..16).map(number).collect()
});

#[derive(Clone, Copy, Debug)]
pub struct Look {
    page: [u8; 3],
    /// What shows between the cells.
    lines: [u8; 3],
    gap: u32,
    empty: [u8; 3],
    /// The colour of a 2. Each larger tile is a little different, unless this is the colour of an empty cell.
    tile: [u8; 3],
    ink: [u8; 3],
    /// The numbers are this many times smaller than usual.
    smallness: u32,
}

pub const USUAL: Look = Look {
    page: [250, 248, 239],
    lines: [170, 160, 150],
    gap: 14,
    empty: [200, 190, 180],
    tile: [238, 228, 218],
    ink: [60, 50, 45],
    smallness: 1,
};
pub const NO_GAPS: Look = Look { gap: 0, ..USUAL };
pub const TINY_NUMBERS: Look = Look {
    smallness: 3,
    ..USUAL
};
pub const RULED: Look = Look {
    page: [255; 3],
    lines: [0; 3],
    gap: 2,
    empty: [255; 3],
    tile: [255; 3],
    ink: [0; 3],
    smallness: 1,
};
pub const TERMINAL: Look = Look {
    page: [0; 3],
    lines: [0; 3],
    gap: 0,
    empty: [0; 3],
    tile: [0; 3],
    ink: [90, 230, 90],
    smallness: 1,
};
pub const DARK: Look = Look {
    page: [16, 18, 22],
    lines: [26, 29, 35],
    gap: 12,
    empty: [36, 40, 48],
    tile: [62, 110, 130],
    ink: [240; 3],
    smallness: 1,
};

/// A 4x4 board. `cells` has its exponents, up to `b`.
pub fn drawn(cells: &str, look: Look) -> RgbImage {
    let side = 4 * PITCH + look.gap;
    let mut picture = RgbImage::from_pixel(side + 2 * MARGIN, side + 2 * MARGIN, Rgb(look.page));
    fill(&mut picture, [MARGIN; 2], side, look.lines);
    for (cell, letter) in (0..).zip(cells.chars()) {
        fill(
            &mut picture,
            corner(cell, look),
            PITCH - look.gap,
            look.empty,
        );
        if letter != '0' {
            draw_tile(&mut picture, corner(cell, look), letter, look);
        }
    }
    picture
}

pub fn corner(cell: u32, look: Look) -> [u32; 2] {
    [cell % 4, cell / 4].map(|index| MARGIN + look.gap + index * PITCH)
}

pub fn draw_tile(picture: &mut RgbImage, [left, top]: [u32; 2], letter: char, look: Look) {
    let (side, [red, green, blue]) = (PITCH - look.gap, look.tile);
    let shade = if look.tile == look.empty {
        0
    } else {
        letter.to_digit(16).unwrap() as u8 - 1
    };
    fill(
        picture,
        [left, top],
        side,
        [red, green - 6 * shade, blue - 12 * shade],
    );
    let number = &NUMBERS[BOARD.find(letter).unwrap()];
    let number = imageops::thumbnail(
        number,
        number.width() / look.smallness,
        number.height() / look.smallness,
    );
    for (x, y, &Luma([ink])) in number.enumerate_pixels() {
        let pixel = &mut picture[(
            left + (side - number.width()) / 2 + x,
            top + (side - number.height()) / 2 + y,
        )];
        *pixel = imageops::interpolate_bilinear(
            &RgbImage::from_fn(2, 1, |x, _| [*pixel, Rgb(look.ink)][x as usize]),
            f32::from(ink) / 255.0,
            0.0,
        )
        .unwrap();
    }
}

fn fill(picture: &mut RgbImage, [left, top]: [u32; 2], side: u32, colour: [u8; 3]) {
    imageops::replace(
        picture,
        &RgbImage::from_pixel(side, side, Rgb(colour)),
        left.into(),
        top.into(),
    );
}

/// The picture on a screen, as a phone sees it: turned, in perspective, blurred, and lit from one side.
pub fn photographed(picture: &RgbImage, degrees: f32, perspective: f32) -> RgbImage {
    const SIZE: [f32; 2] = [1200.0, 900.0];
    let (sin, cos) = degrees.to_radians().sin_cos();
    let sharp = RgbImage::from_fn(SIZE[0] as u32, SIZE[1] as u32, |x, y| {
        let [x, y] = [x as f32 - SIZE[0] / 2.0, y as f32 - SIZE[1] / 2.0];
        let depth = 1.0 + perspective * (x + 0.5 * y) / SIZE[0];
        let [from_x, from_y] = [x * cos + y * sin, y * cos - x * sin]
            .map(|place| place / depth + picture.width() as f32 / 2.0);
        let colour =
            imageops::interpolate_bilinear(picture, from_x, from_y).unwrap_or(Rgb([70, 60, 55]));
        Rgb(colour
            .0
            .map(|level| (f32::from(level) * (0.8 + 0.3 * x / SIZE[0])) as u8))
    });
    through_a_chat(&imageops::fast_blur(&sharp, 1.2))
}

pub fn through_a_chat(picture: &RgbImage) -> RgbImage {
    let mut file = Cursor::new(Vec::new());
    picture
        .write_with_encoder(JpegEncoder::new_with_quality(&mut file, 45))
        .unwrap();
    image::load_from_memory(file.get_ref()).unwrap().into()
}
