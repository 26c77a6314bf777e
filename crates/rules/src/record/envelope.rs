//! The wrapping of everything stored or shared: `<version>.<base64url of payload and CRC-32>`.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::Serialize;

use super::Error;

/// A format's version. Each kind of value has its own, so that one can change while the others stay as they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Version(pub u8);

pub const CHECKSUM_BYTES: usize = 4;
/// The body of an empty payload: its checksum alone, at six bits to a letter.
const SHORTEST_BODY: usize = (8 * CHECKSUM_BYTES).div_ceil(6);
/// A larger number before a dot is taken for part of some other text, not for a later version.
const HIGHEST_VERSION: u8 = 99;

pub fn checksum(bytes: &[u8]) -> u32 {
    // A table would add a kilobyte to the first download.
    static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    // Only sequences of unknown length fail, and nothing here has one.
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn seal(version: Version, mut payload: Vec<u8>) -> String {
    payload.extend_from_slice(&checksum(&payload).to_le_bytes());
    format!(
        "{}.{}",
        version.0,
        Base64UrlUnpadded::encode_string(&payload)
    )
}

/// The payload, once its checksum holds.
pub fn open(version: Version, text: &str) -> Result<Vec<u8>, Error> {
    let mut bytes = Base64UrlUnpadded::decode_vec(body(version, text)?).or(Err(Error::Damaged))?;
    let (payload, sum) = bytes
        .split_last_chunk::<CHECKSUM_BYTES>()
        .ok_or(Error::Damaged)?;
    if checksum(payload) != u32::from_le_bytes(*sum) {
        return Err(Error::Damaged);
    }
    bytes.truncate(payload.len());
    Ok(bytes)
}

/// Decodes as much of a damaged text as it can, unchecked, to tell where the text was cut.
pub fn salvage(version: Version, text: &str) -> Vec<u8> {
    let body = body(version, text).unwrap_or_default();
    Base64UrlUnpadded::decode_vec(body.get(..body.len() / 4 * 4).unwrap_or_default())
        .unwrap_or_default()
}

fn body(known: Version, text: &str) -> Result<&str, Error> {
    let (version, body) = text.split_once('.').ok_or(Error::Foreign)?;
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    if version == known.0.to_string() {
        return Ok(body);
    }
    let is_later = version
        .parse()
        .is_ok_and(|version: u8| (known.0..=HIGHEST_VERSION).contains(&version));
    let looks_sealed = body.len() >= SHORTEST_BODY && body.bytes().all(is_letter);
    if is_later && looks_sealed {
        Err(Error::NewerVersion)
    } else {
        Err(Error::Foreign)
    }
}
