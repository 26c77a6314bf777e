//! The replay code: a whole game as URL-safe text.

use super::{Error, Record, Start, envelope, packing};

impl Record {
    /// The whole game as versioned, URL-safe text, at three moves to a character when seeded.
    pub fn to_code(&self) -> String {
        let mut bytes = envelope::to_bytes(self.start());
        packing::pack(self, 0..self.len(), &mut bytes);
        envelope::seal(bytes)
    }

    /// Reads what [`to_code`](Self::to_code) wrote, in this or any earlier release.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        match envelope::open(code) {
            Ok(bytes) => decode(&bytes),
            // Chat apps shorten long links, so it helps to say where this one stops.
            Err(Error::Damaged) => match decode(&envelope::salvage(code)) {
                Err(cut @ Error::CutOff { .. }) => Err(cut),
                _ => Err(Error::Damaged),
            },
            Err(error) => Err(error),
        }
    }
}

fn decode(bytes: &[u8]) -> Result<Record, Error> {
    let (start, moves) = postcard::take_from_bytes::<Start>(bytes).or(Err(Error::Damaged))?;
    let mut record = Record::new(start);
    packing::unpack(moves, &mut record)?;
    Ok(record)
}
