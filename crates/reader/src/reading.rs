//! From a picture to a position.

use image::RgbImage;

use super::{
    Reading, Refusal, cells,
    model::Model,
    patches::Span,
    straighten::{Projection, shrunk},
    text,
};

/// A picture is read again at these sizes of its longer side, where noise and blur matter less.
const SMALLER_SIDES: [f32; 3] = [1_150.0, 800.0, 560.0];

/// A screenshot is also read at these, where the dashes of a ruled table run together and thin digits grow smooth.
const SMALLEST_SIDES: [f32; 2] = [380.0, 260.0];

type Outcome = Result<Reading, Refusal>;

/// Reads the board in a picture, or the largest of several.
pub fn read(picture: &RgbImage) -> Outcome {
    let model = Model::bundled();
    let Some(projection) = Projection::of(picture) else {
        return read_screenshot(picture, &model);
    };
    let side = longer_side(picture);
    let large = shrunk(picture, SMALLER_SIDES[0] / side);
    let straight = projection.straighten(&large);
    let views = SMALLER_SIDES
        .iter()
        .map(|smaller| read_view(&straight, smaller / longer_side(&straight), side, &model));
    let outcome = agreed(views, 2).map(|reading| Reading {
        frame: projection.around(reading.frame),
        ..reading
    });
    if outcome
        .as_ref()
        .is_ok_and(|reading| !reading.is_size_doubted)
    {
        return outcome;
    }
    // The slanted lines may have been a backdrop's, or those of the digits on a board that has no others.
    let tiles = |reading: &Reading| {
        reading
            .board
            .cells()
            .iter()
            .filter(|&&cell| cell > 0)
            .count()
    };
    let is_better = |flat: &Reading| match &outcome {
        Ok(reading) => is_sure(flat) || tiles(flat) > tiles(reading),
        Err(Refusal::NoBoard) => flat.doubts.is_empty(),
        Err(_) => is_sure(flat),
    };
    read_screenshot(picture, &model)
        .ok()
        .filter(is_better)
        .map_or(outcome, Ok)
}

fn read_screenshot(picture: &RgbImage, model: &Model) -> Outcome {
    let side = longer_side(picture);
    let scales = SMALLER_SIDES
        .iter()
        .chain(&SMALLEST_SIDES)
        .map(|smaller| smaller / side)
        .filter(|&scale| scale < 0.8);
    agreed(
        std::iter::once(1.0)
            .chain(scales)
            .map(|scale| read_view(picture, scale, side, model)),
        1,
    )
}

/// Reads the picture at a scale. The frame is given for a picture whose longer side is `side`.
fn read_view(picture: &RgbImage, scale: f32, side: f32, model: &Model) -> Outcome {
    let smaller = (scale < 1.0).then(|| shrunk(picture, scale));
    let view = smaller.as_ref().unwrap_or(picture);
    let reading = match cells::read(view, model) {
        Err(Refusal::NoBoard) => text::read(view, model).ok_or(Refusal::NoBoard),
        outcome => outcome,
    }?;
    let scale = side / longer_side(view);
    let frame = reading.frame.map(|span| Span {
        middle: span.middle * scale,
        len: span.len * scale,
    });
    Ok(Reading { frame, ..reading })
}

/// Takes readings until `needed` of them are sure and alike. Failing that, it gives the surest, with a doubt wherever
/// another is sure of something else.
fn agreed(views: impl Iterator<Item = Outcome>, needed: usize) -> Outcome {
    let (mut readings, mut refusal) = (Vec::<Reading>::new(), Refusal::NoBoard);
    for view in views {
        match view {
            Ok(reading) => readings.push(reading),
            Err(Refusal::NoBoard) => {}
            Err(cause) => refusal = cause,
        }
        if readings.iter().filter(|reading| is_sure(reading)).count() >= needed {
            break;
        }
    }
    // A board that is cut off or too large can look whole in one view, but not square and sure.
    readings.retain(|reading| refusal == Refusal::NoBoard || !reading.is_size_doubted);
    let surest = readings
        .iter()
        .min_by_key(|reading| (reading.is_size_doubted, reading.doubts.len()));
    let mut best = surest.ok_or(refusal)?.clone();
    for other in readings.iter().filter(|other| !other.is_size_doubted) {
        if other.board.size() != best.board.size() {
            best.is_size_doubted = true;
            continue;
        }
        let differs = |&cell: &usize| {
            other.board.cells()[cell] != best.board.cells()[cell] && !other.doubts.contains(&cell)
        };
        best.doubts.extend(
            (0..other.board.cells().len())
                .filter(differs)
                .collect::<Vec<_>>(),
        );
    }
    best.doubts.sort_unstable();
    best.doubts.dedup();
    Ok(best)
}

fn is_sure(reading: &Reading) -> bool {
    reading.doubts.is_empty() && !reading.is_size_doubted
}

fn longer_side(picture: &RgbImage) -> f32 {
    picture.width().max(picture.height()) as f32
}
