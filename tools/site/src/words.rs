//! The words that the page has before the game starts come from the catalogues, like all others.

use std::{collections::BTreeMap, fs, io, path::Path};

use fluent_bundle::{FluentBundle, FluentResource};
use serde_json::json;

use super::{add_hashed, sources};

const ENGLISH: &str = "en";

type Words = BTreeMap<String, String>;

/// Replaces each `{{ page-… }}` with its English message. Writes each other catalogue into the site,
/// and lists it in the page with its own words for those messages.
pub fn fill_in(page: &str, site: &Path) -> io::Result<String> {
    let (mut page, mut list) = (page.to_owned(), BTreeMap::new());
    for (tag, catalogue) in catalogues()? {
        let words =
            page_words(&catalogue).map_err(|error| io::Error::other(format!("{tag}: {error}")))?;
        let mut file = None;
        if tag == ENGLISH {
            for (id, text) in &words {
                page = page.replace(&format!("{{{{ {id} }}}}"), &escaped(text));
            }
        } else {
            // Hosts know `.txt`, and so compress it.
            let name = add_hashed(site, &format!("words-{tag}"), "txt", catalogue.as_bytes())?;
            file = Some(format!("{name} {}", catalogue.len()));
        }
        list.insert(tag, json!({ "file": file, "words": words }));
    }
    if let Some((_, rest)) = page.split_once("{{ page-") {
        let id = rest.split(' ').next().unwrap_or_default();
        return Err(io::Error::other(format!("{ENGLISH}.ftl lacks page-{id}")));
    }
    Ok(page.replace("{{ catalogues }}", &escaped(&json!(list).to_string())))
}

/// Each language's files in one, by its tag.
fn catalogues() -> io::Result<BTreeMap<String, String>> {
    let mut catalogues = BTreeMap::<_, String>::new();
    for path in sources::with_extension("src", "ftl")? {
        let tag = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        *catalogues.entry(tag).or_default() += &fs::read_to_string(&path)?;
    }
    Ok(catalogues)
}

fn page_words(catalogue: &str) -> io::Result<Words> {
    let resource = FluentResource::try_new(catalogue.into())
        .map_err(|(_, errors)| io::Error::other(errors[0].clone()))?;
    let mut bundle = FluentBundle::default();
    bundle.add_resource_overriding(resource);
    let ids = catalogue
        .lines()
        .filter_map(|line| line.split_once(" ="))
        .map(|(id, _)| id);
    let message = |id: &str| {
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, None, &mut Vec::new());
        Some((id.to_owned(), text.into_owned()))
    };
    Ok(ids
        .filter(|id| id.starts_with("page-"))
        .filter_map(message)
        .collect())
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}
