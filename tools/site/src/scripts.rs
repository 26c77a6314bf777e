//! The scripts, without comments or indentation, and otherwise as they were written.

use std::{fs, io};

use regex::Regex;

use super::sources;

/// Puts the boot script in the place of the tag that names it.
pub fn inline_boot(page: &str) -> io::Result<String> {
    let tag = Regex::new(r"<meta [^>]*\{\{ boot \}\}[^>]*>").expect("a valid pattern");
    let script = without_comments(&fs::read_to_string(sources::path("assets/boot.js"))?);
    Ok(tag
        .replace(page, regex::NoExpand(&format!("<script>{script}</script>")))
        .into())
}

/// Removes documentation comments, and lines that hold only a comment.
pub fn without_comments(script: &str) -> String {
    let documentation = Regex::new(r"(?s)/\*\*.*?\*/ ?").expect("a valid pattern");
    let script = documentation.replace_all(script, "");
    let lines = script.lines().map(str::trim);
    let code: Vec<&str> = lines
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .collect();
    code.join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_go_and_addresses_stay() {
        let script = "  // A line.\n/** Two\n * lines. */\nconst f = (/** @type {string} */ a) =>\n  `http://${a}`;\n";
        assert_eq!(
            super::without_comments(script),
            "const f = (a) =>\n`http://${a}`;"
        );
    }
}
