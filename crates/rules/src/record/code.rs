//! The replay code: a whole game as URL-safe text.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Error, Record, Start, envelope, packing};

const VERSION: envelope::Version = envelope::Version(1);

impl Record {
    /// The whole game as versioned, URL-safe text, at three moves to a character when seeded.
    pub fn to_code(&self) -> String {
        let mut bytes = envelope::to_bytes(self.start());
        packing::pack(self, 0..self.len(), &mut bytes);
        envelope::seal(VERSION, bytes)
    }

    /// Reads what [`to_code`](Self::to_code) wrote, in this or any earlier release.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        match envelope::open(VERSION, code) {
            Ok(bytes) => decode(&bytes),
            // Chat apps shorten long links, so it helps to say where this one stops.
            Err(Error::Damaged) => match decode(&envelope::salvage(VERSION, code)) {
                Err(cut @ Error::CutOff { .. }) => Err(cut),
                _ => Err(Error::Damaged),
            },
            Err(error) => Err(error),
        }
    }
}

/// Writes the replay code.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_code())
    }
}

/// Reads a replay code.
impl FromStr for Record {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self, Error> {
        Self::from_code(code)
    }
}

/// A record is serialised as its replay code, which every later release reads.
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_code())
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

/// Whether a code's checksum holds, which is far quicker to tell than its game.
pub(super) fn is_sealed(version: &str, body: &str) -> bool {
    envelope::open(VERSION, &format!("{version}.{body}")).is_ok()
}

fn decode(bytes: &[u8]) -> Result<Record, Error> {
    let (start, moves) = postcard::take_from_bytes::<Start>(bytes).or(Err(Error::Damaged))?;
    let mut record = Record::new(start);
    packing::unpack(moves, &mut record)?;
    Ok(record)
}
