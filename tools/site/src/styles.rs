//! The styles, without comments or layout, and otherwise as they were written.

use std::{fs, io, path::PathBuf};

use regex::Regex;

use super::sources;

/// Puts the sheets that the page names in the place of the tag that names them.
pub fn inline(page: &str) -> io::Result<String> {
    let tag = pattern(r"<meta [^>]*\{\{ sheets ([a-z ]+) \}\}[^>]*>");
    let Some(found) = tag.captures(page) else {
        return Ok(page.into());
    };
    let sheets = found[1]
        .split(' ')
        .map(|name| sources::path(&format!("styles/{name}.css")));
    Ok(page.replace(
        &found[0],
        &format!("<style>{}</style>", joined(sheets.collect())?),
    ))
}

/// The shared sheets come first, so that a feature's own override them.
pub fn of_features() -> io::Result<String> {
    joined(
        [
            sources::with_extension("styles/later", "css")?,
            sources::with_extension("src", "css")?,
        ]
        .concat(),
    )
}

fn joined(sheets: Vec<PathBuf>) -> io::Result<String> {
    let text: String = sheets
        .into_iter()
        .map(fs::read_to_string)
        .collect::<io::Result<_>>()?;
    let text = pattern(r"(?s)/\*.*?\*/").replace_all(&text, "");
    let text = pattern(r"\s+").replace_all(&text, " ");
    Ok(pattern(r" ?([{};]) ?|([:,]) ")
        .replace_all(&text, "$1$2")
        .replace(";}", "}"))
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}
