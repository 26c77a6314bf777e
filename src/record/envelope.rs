//! The wrapping of everything stored or shared: `<version>.<base64url of payload and CRC-32>`.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::Serialize;

use super::Error;

const VERSION: &str = "1";
pub(crate) const CHECKSUM_BYTES: usize = 4;

pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    // Only sequences of unknown length fail, and nothing here has one.
    postcard::to_allocvec(value).unwrap_or_default()
}

pub(crate) fn seal(mut payload: Vec<u8>) -> String {
    payload.extend_from_slice(&checksum(&payload).to_le_bytes());
    [VERSION, ".", &Base64UrlUnpadded::encode_string(&payload)].concat()
}

/// The payload, once its checksum holds.
pub(crate) fn open(text: &str) -> Result<Vec<u8>, Error> {
    let mut bytes = Base64UrlUnpadded::decode_vec(body(text)?).or(Err(Error::Damaged))?;
    let (payload, sum) = bytes
        .split_last_chunk::<CHECKSUM_BYTES>()
        .ok_or(Error::Damaged)?;
    if checksum(payload) != u32::from_le_bytes(*sum) {
        return Err(Error::Damaged);
    }
    bytes.truncate(payload.len());
    Ok(bytes)
}

/// As much as can be decoded, unchecked, to tell where a damaged text was cut.
pub(crate) fn salvage(text: &str) -> Vec<u8> {
    let body = body(text).unwrap_or_default();
    Base64UrlUnpadded::decode_vec(body.get(..body.len() / 4 * 4).unwrap_or_default())
        .unwrap_or_default()
}

fn body(text: &str) -> Result<&str, Error> {
    let (version, body) = text.split_once('.').ok_or(Error::Foreign)?;
    let is_letter = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    match version.parse::<u64>() {
        _ if version == VERSION => Ok(body),
        Ok(2..100) if body.len() >= 6 && body.bytes().all(is_letter) => Err(Error::NewerVersion),
        _ => Err(Error::Foreign),
    }
}
