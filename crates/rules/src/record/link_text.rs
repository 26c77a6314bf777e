//! Finds a link's `key=value` pairs in the text around it, as chats and mail pass it on.

use percent_encoding::percent_decode_str;

use super::{Error, Record, text};

/// The keys that make a link. The others only qualify one of these.
const KEYS: [&str; 8] = [
    "replay",
    "challenge",
    "daily",
    "size",
    "odds",
    "seed",
    "board",
    "autoplay",
];
/// The keys that come before the game in a challenge, a reply or a carried game.
const LEADING_KEYS: [&str; 6] = [
    "answers",
    "answers-help",
    "answers-repeat",
    "help",
    "repeat",
    "carry",
];
/// The characters that close whatever a link was put in. No link of ours holds one.
const CLOSERS: &str = ")]}>\"'`”’»）」";
/// The characters that may end a sentence or some emphasis, straight after a link.
const PUNCTUATION: &str = ".,;:!?*。、，！？";
/// How many words after a replay code are tried as not being part of it.
const MOST_TRAILING_WORDS: usize = 60;
/// How many `#` signs are tried as the start of a link.
const MOST_FRAGMENTS: usize = 20;

/// The length of a 4x4 board's value.
const CLASSIC_CELLS: usize = 16;
/// A chat puts this on the line under a link, as the start of its preview.
const PAGE_TITLE: &str = "2048";

/// One reading of a text as a link.
pub(super) struct Pairs(Vec<(String, String)>);

impl Pairs {
    /// Every reading of `text` that has a known key, the most literal first. `text` may be a bare fragment.
    pub fn readings(text: &str) -> Vec<Self> {
        let mut readings = Vec::from_iter(Self::of_address(text.trim()));
        let text = unescaped(text);
        let after_first_sign = text.split_once('#').map_or(&*text, |(_, rest)| rest);
        let fragments = after_first_sign.split('#');
        readings.extend(fragments.take(MOST_FRAGMENTS).map(Self::among_words));
        readings.retain(|pairs| pairs.is_link() || pairs.is_cut());
        readings
    }

    /// An address with nothing around it, in which an unknown key may have any value.
    pub fn of_address(address: &str) -> Option<Self> {
        let fragment = address
            .split_once('#')
            .map_or(address, |(_, fragment)| fragment);
        let fragment = fragment.trim_end_matches(|letter| CLOSERS.contains(letter));
        let mut pairs = Self::split(&without_punctuation(fragment).replace("&amp;", "&"));
        for (_, value) in &mut pairs.0 {
            *value = percent_decode_str(value).decode_utf8_lossy().into();
        }
        (!address.contains(text::is_space) && !fragment.contains('#')).then_some(pairs)
    }

    fn among_words(fragment: &str) -> Self {
        let fragment = fragment
            .trim_start()
            .split(|letter| CLOSERS.contains(letter))
            .next()
            .unwrap_or_default();
        let pairs = Self::split(&without_trailing_words(fragment));
        // A code's checksum tells where it ends, so that keeps all its words for now.
        if pairs.get("replay").or(pairs.get("challenge")).is_some() {
            Self::split(fragment)
        } else {
            pairs
        }
    }

    fn split(fragment: &str) -> Self {
        let pairs = fragment.split('&').filter_map(|pair| pair.split_once('='));
        Self(
            pairs
                .map(|(key, value)| (text::without_spaces(key), value.into()))
                .collect(),
        )
    }

    pub fn is_link(&self) -> bool {
        KEYS.iter().any(|key| self.get(key).is_some())
    }

    /// Whether the link stops before the game that its first keys lead to.
    pub fn is_cut(&self) -> bool {
        let has_begun = LEADING_KEYS.iter().any(|key| self.get(key).is_some());
        let code = self.get("replay").or(self.get("challenge"));
        has_begun && code.map_or(!self.is_link(), |code| !code.contains('.'))
    }

    /// The last value of `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .rfind(|(name, _)| name == key)
            .map(|(_, value)| value.trim())
    }
}

/// An ellipsis stays, since it may mean that the link was shortened.
fn without_punctuation(word: &str) -> &str {
    if word.ends_with("...") {
        word
    } else {
        word.trim_end_matches(|letter| PUNCTUATION.contains(letter))
    }
}

/// The text without percent escapes, HTML's escape of `&`, invisible marks, or the quoting of a reply.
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
    for line in fragment.lines() {
        for word in line.split_whitespace() {
            let bare = without_punctuation(word);
            if !continues(&link, bare, line.trim() == word) {
                return link;
            }
            link += bare;
            if bare != word {
                return link;
            }
        }
    }
    link
}

fn continues(link: &str, word: &str, fills_its_line: bool) -> bool {
    let awaits_more = link.is_empty() || link.ends_with(['&', '=']);
    let has_a_pair = word.len() > 1 && word.contains(['&', '=']);
    let is_value = word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && word.bytes().any(|byte| byte.is_ascii_digit());
    let board = link
        .rsplit('&')
        .next()
        .and_then(|pair| pair.strip_prefix("board="));
    let is_board_row = board.is_some_and(|cells| cells.len() < CLASSIC_CELLS);
    let is_wrapped = fills_its_line && word != PAGE_TITLE;
    awaits_more || has_a_pair || (is_value && (is_wrapped || is_board_row))
}

/// Reads the replay code at the start of `text`. It may be wrapped, and anything may follow it.
pub(super) fn read_code(text: &str) -> Result<Record, Error> {
    let text = text.trim_start_matches(|letter: char| !letter.is_ascii_alphanumeric());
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
    if let [word] = words[..]
        && let Some(whole) = with_cut_ending(version.trim(), word)
    {
        return Record::from_code(&whole);
    }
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

/// A chat takes a closing `_` or `-` for punctuation, and leaves it out of the link. The checksum tells which it was.
fn with_cut_ending(version: &str, body: &str) -> Option<String> {
    let missing = body.len().next_multiple_of(4) - body.len();
    let ending = |choice: usize| (0..missing).map(move |place| ['-', '_'][choice >> place & 1]);
    let mut bodies =
        (0..1 << missing).map(|choice| body.chars().chain(ending(choice)).collect::<String>());
    let body = bodies.find(|body| super::code::is_sealed(version, body))?;
    Some(format!("{version}.{body}"))
}
