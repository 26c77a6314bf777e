//! Reading the parts of a network file. Large allocations fail with an error rather than abort.

use miniz_oxide::inflate::decompress_slice_iter_to_slice;

use super::NetworkError;

/// An empty vector that holds `len` items without growing.
pub(super) fn reserve<T>(len: usize) -> Result<Vec<T>, NetworkError> {
    let mut items = Vec::new();
    items
        .try_reserve_exact(len)
        .or(Err(NetworkError::OUT_OF_MEMORY))?;
    Ok(items)
}

/// Unpacks and checks zlib. The buffer never grows, as wasm keeps all the memory that it ever used.
pub(crate) fn inflate(packed: &[u8], max_len: usize) -> Result<Vec<u8>, NetworkError> {
    let mut bytes = reserve(max_len)?;
    bytes.resize(max_len, 0);
    let (has_header, skips_checksum) = (true, false);
    let input = std::iter::once(packed);
    let len = decompress_slice_iter_to_slice(&mut bytes, input, has_header, skips_checksum)
        .or(Err(NetworkError::DAMAGED))?;
    bytes.truncate(len);
    Ok(bytes)
}

/// Reads a list of 16-bit numbers: all its high bytes and then all its low bytes, which compresses better.
pub(crate) fn numbers(list: &[u8]) -> impl Iterator<Item = u16> {
    let (high, low) = list.split_at(list.len() / 2);
    high.iter()
        .zip(low)
        .map(|(&high, &low)| u16::from_be_bytes([high, low]))
}

/// Decodes zigzag form, in which a number near 0 has a high byte of 0, whatever its sign.
pub(crate) fn signed(zigzag: u16) -> i16 {
    (zigzag >> 1) as i16 ^ -((zigzag & 1) as i16)
}
