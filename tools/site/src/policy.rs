//! The content security policy: the page's own inline script and styles, and nothing from elsewhere.

use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};

pub fn for_page(page: &str, later_styles: &str) -> String {
    let (scripts, styles) = (
        inline_hashes(page, "script"),
        inline_hashes(page, "style") + &source(later_styles),
    );
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src{styles}; \
         connect-src 'self'; img-src 'self' blob: data:; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'"
    )
}

fn inline_hashes(page: &str, element: &str) -> String {
    let (open, close) = (format!("<{element}"), format!("</{element}>"));
    let bodies = page
        .split(&open)
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0));
    // A browser hashes the text after it has made the line ends uniform.
    bodies
        .map(|body| source(&body.replace("\r\n", "\n")))
        .collect()
}

fn source(text: &str) -> String {
    format!(" 'sha256-{}'", Base64::encode_string(&Sha256::digest(text)))
}
