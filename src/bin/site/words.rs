//! The words that the page has before the game starts come from the catalogue, like all others.

use std::io;

use fluent_bundle::{FluentBundle, FluentResource};

const CATALOGUE: &str = include_str!("../../text/en.ftl");

/// Replaces each `{{ page-… }}` with its message.
pub fn fill_in(page: &str) -> io::Result<String> {
    let catalogue = FluentResource::try_new(CATALOGUE.into());
    let mut bundle = FluentBundle::default();
    bundle.add_resource_overriding(
        catalogue.map_err(|(_, errors)| io::Error::other(errors[0].clone()))?,
    );

    let mut parts = page.split("{{ page-");
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once(" }}").unwrap_or((part, ""));
        let message = bundle
            .get_message(&format!("page-{name}"))
            .and_then(|message| message.value());
        let pattern =
            message.ok_or_else(|| io::Error::other(format!("the catalogue has no page-{name}")))?;
        let text = bundle.format_pattern(pattern, None, &mut Vec::new());
        filled += &text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('"', "&quot;");
        filled += rest;
    }
    Ok(filled)
}
