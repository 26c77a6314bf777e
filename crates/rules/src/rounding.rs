//! Measures as a player is shown them, in any language.

/// An estimate, without digits that it cannot vouch for: `12345.6` as `12300`.
pub fn rounded(number: f32) -> u64 {
    let number = number.round() as u64;
    let unit = 10_u64.pow(number.max(1).ilog10().saturating_sub(2));
    number.saturating_add(unit / 2) / unit * unit
}

/// A share from 0 to 1 as a whole percentage.
pub fn percent(share: f32) -> u8 {
    (share * 100.0 + 0.5).min(100.0) as u8
}
