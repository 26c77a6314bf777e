//! Finds a link's `key=value` pairs in the text around it, as chats and mail pass it on.

use percent_encoding::percent_decode_str;

use super::{Error, Record, text};

/// The keys that make a link. `view` only says how to show a `board`.
const KEYS: [&str; 6] = ["replay", "size", "odds", "seed", "board", "autoplay"];
/// These close whatever a link was put in, and no link of ours holds one.
const CLOSERS: &str = ")]}>\"'`”’»）」";
/// These may end a sentence or some emphasis, straight after a link.
const PUNCTUATION: &str = ".,;:!?*…。、，！？";
/// How many words after a replay code are tried as not being part of it.
const MOST_TRAILING_WORDS: usize = 60;

/// The pairs of the first link in `text`, which may also be a bare fragment.
pub(super) struct Pairs(String);

impl Pairs {
    pub fn find(text: &str) -> Option<Self> {
        let text = unescaped(text);
        let mut fragments = text.split('#').skip(usize::from(text.contains('#')));
        fragments.find_map(|fragment| {
            let fragment = fragment
                .trim_start()
                .split(|letter| CLOSERS.contains(letter))
                .next()?;
            let joined = without_trailing_words(fragment);
            // A code's checksum tells where it ends, so that keeps all its words for now.
            let pairs = Self(if Self(joined.clone()).get("replay").is_some() {
                with_wrapped_key(fragment)
            } else {
                joined
            });
            KEYS.iter()
                .any(|key| pairs.get(key).is_some())
                .then_some(pairs)
        })
    }

    /// The last value of `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        let mut pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        pairs
            .rfind(|(name, _)| *name == key)
            .map(|(_, value)| value.trim())
    }
}

/// Without percent escapes, HTML's escape of `&`, invisible marks, or the quoting of a reply.
fn unescaped(text: &str) -> String {
    let decoded = percent_decode_str(text)
        .decode_utf8_lossy()
        .replace("&amp;", "&");
    let lines = decoded
        .split(['\n', '\r'])
        .map(|line| line.trim_start_matches(['>', ' ', '\t']));
    let mut text = lines.collect::<Vec<_>>().join("\n");
    text.retain(|letter| letter.is_whitespace() || !text::is_space(letter));
    text
}

/// A link may be wrapped, or its board set out in rows. Any other word after it is not part of it.
fn without_trailing_words(fragment: &str) -> String {
    let mut link = String::new();
    'lines: for line in fragment.lines() {
        let is_alone = line.split_whitespace().count() == 1;
        for word in line.split_whitespace() {
            let bare = word.trim_end_matches(|letter| PUNCTUATION.contains(letter));
            let is_value = bare.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && bare.contains(|letter: char| letter.is_ascii_digit());
            let is_board_row = link
                .rsplit('&')
                .next()
                .is_some_and(|pair| pair.starts_with("board=") && pair.len() < "board=".len() + 16);
            let goes_on = link.is_empty()
                || link.ends_with(['&', '='])
                || word.contains(['&', '=']) && word.len() > 1
                || is_value && (is_alone || is_board_row);
            if !goes_on {
                break 'lines;
            }
            link += bare;
            if bare != word && !link.contains("replay=") {
                break 'lines;
            }
        }
    }
    link
}

/// Mends a break before the `=`, and leaves the rest as it is.
fn with_wrapped_key(fragment: &str) -> String {
    let (key, rest) = fragment.split_once('=').unwrap_or((fragment, ""));
    format!("{}={rest}", text::without_spaces(key))
}

/// Reads the replay code at the start of `text`. It may be wrapped, and anything may follow it.
pub(super) fn read_code(text: &str) -> Result<Record, Error> {
    let text = text.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let Some((version, rest)) = text.split_once('.') else {
        return Err(Error::Foreign);
    };
    let is_of_code = |letter: char| {
        letter.is_ascii_alphanumeric() || "-_".contains(letter) || text::is_space(letter)
    };
    let body = rest
        .split(|letter| !is_of_code(letter))
        .next()
        .unwrap_or_default();
    let words: Vec<&str> = body
        .split(text::is_space)
        .filter(|word| !word.is_empty())
        .collect();
    let read = |count: usize| {
        Record::from_code(&format!(
            "{}.{}",
            text::without_spaces(version),
            words[..count].concat()
        ))
    };
    let first_error = match read(words.len().min(1)) {
        Ok(record) => return Ok(record),
        Err(error) => error,
    };
    let mut counts = (2..=words.len()).rev().take(MOST_TRAILING_WORDS);
    let sound =
        counts.find(|&count| super::code::is_sealed(version.trim(), &words[..count].concat()));
    match sound {
        Some(count) => read(count),
        // Cut off, it says where. That is only true of all its words if they are all code.
        None if words.len() > 1 && !body.trim().contains(' ') => read(words.len()),
        None => Err(first_error),
    }
}
