use game2048_reader::{Refusal, reading::read};
use image::{Rgb, RgbImage, imageops};

const BOARD: &str = "123487659ab00021";

fn screenshot() -> RgbImage {
    image::load_from_memory(include_bytes!("../../../tests/fixtures/screenshot.jpg"))
        .unwrap()
        .into()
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
    let [_, top, _, height] = read(&picture).unwrap().frame;
    let cut = imageops::crop_imm(
        &picture,
        0,
        0,
        picture.width(),
        (top + 0.85 * height) as u32,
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
