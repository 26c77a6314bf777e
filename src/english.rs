//! Numbers as they stand in the English of the library. The app has a catalogue instead.

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, `2 moves`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(number),
        if number == 1 { "" } else { "s" }
    )
}

/// An estimate, without digits that it cannot vouch for: `12345.6` as `12300`.
pub(crate) fn rounded(number: f32) -> u64 {
    let number = number.round() as u64;
    let unit = 10_u64.pow(number.max(1).ilog10().saturating_sub(2));
    number.saturating_add(unit / 2) / unit * unit
}

/// `12345.6` as `12,300`.
pub(crate) fn roughly(number: f32) -> String {
    grouped(rounded(number))
}

/// A share from 0 to 1 as a whole percentage.
pub(crate) fn percent(share: f32) -> u8 {
    (share * 100.0 + 0.5).min(100.0) as u8
}
