//! Readers of the games and rows before version 3. Version 2 had a flag, for a first try, where the number of the
//! attempt now is. The flag has the bytes of the number 1 or 0, so the rest reads as it does today.

use game2048_rules::record::{Error, envelope::Version};

use super::version_1;
use crate::saves::{
    Row, Source, Summary,
    format::{self, Format, Head},
};

/// Only a daily game is known to be a repeat. No other game on a chosen seed was a first try either.
pub(super) fn attempt(is_first_try: bool, source: Source) -> u32 {
    1 + u32::from(!is_first_try && source.day().is_some())
}

fn number_attempt(Summary { info, .. }: &mut Summary) {
    info.attempt = attempt(info.attempt == 1, info.source);
}

pub fn read_head(text: &str) -> Result<Head, Error> {
    if text.starts_with("1.") {
        return version_1::read_head(text);
    }
    let mut head = format::open_paged_head(Version(2), text)?;
    number_attempt(&mut head.summary);
    Ok(head)
}

pub fn read_row(text: &str) -> Result<Row, Error> {
    if text.starts_with("1.") {
        return version_1::read_row(text);
    }
    let mut row: Row = Format::new(2).read(text)?;
    number_attempt(&mut row.summary);
    Ok(row)
}
