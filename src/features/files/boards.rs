//! Tells a board for Solve my board from anything else that is pasted or dropped, by its content alone.

use game2048_rules::{
    engine::Size,
    record::{Contents, position, text},
};

use crate::{saves::Upload, services::Navigate};

/// Whether a text that is no link or replay is the rows of a board.
pub(super) fn is_position(text: &str) -> bool {
    text.len() <= position::MAX_BYTES
        && Contents::read(text).is_err()
        && position::read(text, Size::CLASSIC).is_ok()
}

/// Where a file leads, if it is a picture or the rows of a board.
pub(super) async fn destination(file: &Upload) -> Option<Navigate> {
    let beginning = (file.read)(0..file.size.min(position::MAX_BYTES as u64)).await?;
    if imagesize::image_type(&beginning).is_ok() {
        return Some(Navigate::Picture(file.clone()));
    }
    let text = text::read(&beginning, |text| Ok(text.to_owned())).ok()?;
    (beginning.len() as u64 == file.size && is_position(&text)).then_some(Navigate::Position(text))
}
