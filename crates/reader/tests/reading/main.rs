mod pictures;

use game2048_reader::{Refusal, reading::read};
use image::{Rgb, RgbImage, imageops};

use pictures::*;

const EARLY: &str = "0010000002000000";

fn assert_read(picture: &RgbImage, cells: &str, case: impl std::fmt::Debug) {
    let reading = read(picture).map(|reading| (reading.board.to_string(), reading.doubts));
    assert_eq!(reading, Ok((cells.into(), vec![])), "{case:?}");
}

#[test]
fn a_screenshot_is_read_with_no_doubt_at_any_size_and_in_any_colours() {
    let (plain, mut inverted) = (screenshot(), screenshot());
    imageops::invert(&mut inverted);
    let large = imageops::resize(
        &plain,
        2 * plain.width(),
        2 * plain.height(),
        imageops::FilterType::Triangle,
    );
    for picture in [plain, inverted, large] {
        let reading = read(&picture).unwrap();
        assert_eq!(
            (reading.board.to_string().as_str(), reading.doubts),
            (BOARD, vec![])
        );
    }
}

#[test]
fn a_picture_that_ends_within_the_board_is_refused() {
    let picture = screenshot();
    let [_, down] = read(&picture).unwrap().frame;
    let cut = imageops::crop_imm(
        &picture,
        0,
        0,
        picture.width(),
        (down.start() + 0.85 * down.len) as u32,
    );
    assert_eq!(read(&cut.to_image()), Err(Refusal::CutOff));
}

#[test]
fn a_picture_with_no_board_is_refused() {
    let stripes = RgbImage::from_fn(300, 200, |x, _| Rgb([(x / 20 % 2 * 255) as u8; 3]));
    for picture in [RgbImage::new(1, 1), RgbImage::new(400, 300), stripes] {
        assert_eq!(read(&picture), Err(Refusal::NoBoard));
    }
}

#[test]
fn other_looks_are_read_even_after_a_chat() {
    for (look, cells) in [
        (USUAL, EARLY),
        (NO_GAPS, BOARD),
        (RULED, BOARD),
        (RULED, EARLY),
        (TERMINAL, "1234654321050021"),
        (DARK, BOARD),
        (DARK, EARLY),
    ] {
        let picture = drawn(cells, look);
        assert_read(&picture, cells, look);
        assert_read(&through_a_chat(&picture), cells, ("JPEG", look));
    }
}

#[test]
fn a_photo_is_straightened() {
    for (look, degrees, perspective) in [
        (USUAL, 4.0, 0.0),
        (USUAL, -15.0, 0.2),
        (DARK, 15.0, -0.25),
        (RULED, -9.0, 0.3),
    ] {
        assert_read(
            &photographed(&drawn(BOARD, look), degrees, perspective),
            BOARD,
            (look, degrees),
        );
    }
}

#[test]
fn a_tile_that_is_still_sliding_is_a_doubt() {
    for offset in [25, 45, 65, 85, 105] {
        let mut picture = drawn("3000870090000021", USUAL);
        let [left, top] = corner(0, USUAL);
        draw_tile(&mut picture, [left + offset, top], '3', USUAL);
        let reading = read(&picture).unwrap();
        let is_settled = ["3000870090000021", "3300870090000021"]
            .contains(&&*reading.board.to_string())
            && !(45..=85).contains(&offset);
        assert!(
            is_settled || !reading.doubts.is_empty(),
            "{offset}: {reading:?}"
        );
    }
}

#[test]
fn the_size_is_a_doubt_where_nothing_shows_the_edges() {
    let reading = read(&drawn("1230456043200000", TERMINAL)).unwrap();
    assert!(reading.is_size_doubted);
    let reading = read(&through_a_chat(&drawn(EARLY, NO_GAPS))).unwrap();
    assert!(reading.is_size_doubted || reading.board.to_string() == EARLY);
    assert!(
        !read(&drawn("1230456043200000", USUAL))
            .unwrap()
            .is_size_doubted
    );
}

#[test]
fn a_tiny_digit_is_not_taken_for_the_dot_of_an_empty_cell() {
    let reading = read(&drawn(BOARD, TINY_NUMBERS)).unwrap();
    for (cell, (read, drawn)) in reading
        .board
        .to_string()
        .chars()
        .zip(BOARD.chars())
        .enumerate()
    {
        assert!(
            read == drawn || reading.doubts.contains(&cell),
            "{reading:?}"
        );
    }
}
