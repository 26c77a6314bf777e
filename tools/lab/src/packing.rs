//! The writing side of `solver::unpacking`.

pub fn zigzag(number: i16) -> u16 {
    ((number << 1) ^ (number >> 15)) as u16
}

pub fn list(numbers: &[u16]) -> impl Iterator<Item = u8> {
    let high = numbers.iter().map(|number| (number >> 8) as u8);
    high.chain(numbers.iter().map(|&number| number as u8))
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 10)
}
