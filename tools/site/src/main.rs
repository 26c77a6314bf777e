//! Trunk's last step. Gathers the features' words and styles, and gives files hashed names. For a
//! build that will be deployed, it splits the module, adds the content security policy and fills in
//! the service worker.

mod glue;
mod paths;
mod policy;
mod scripts;
mod sources;
mod split;
mod styles;
mod words;

use std::{
    collections::BTreeMap,
    env, fs, io,
    path::{Path, PathBuf},
};

use game2048_solver::solver::Piece;
use regex::Regex;
use sha2::{Digest, Sha256};
use strum::VariantArray;

/// Only `trunk serve` puts this marker in the page. It rewrites that script as it serves it.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";
/// The page is checked another way, and only other sites ask for the preview.
const NOT_CACHED: [&str; 3] = ["index.html", "sw.js", "preview.png"];
/// Hexadecimal digits of a hash in a name, and in the service worker.
const SHORT_HASH: usize = 16;

/// The page sends a worker its wasm, having shown the download's progress. An error is thrown
/// from a timer, since only an uncaught one reaches the page.
const WORKER_START: &str = "
onmessage = ({ data }) => __wbg_init({ module_or_path: data }).catch((error) => setTimeout(() => { throw error; }));
";

fn main() -> io::Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").map(PathBuf::from);
    let site =
        site.ok_or_else(|| io::Error::other("Trunk runs this, and sets TRUNK_STAGING_DIR"))?;
    let mut page = words::fill_in(
        &compact(&fs::read_to_string(site.join("index.html"))?),
        &site,
    )?;

    page = scripts::inline_boot(&styles::inline(&page)?)?.replace("{{ site }}", &site_address()?);

    for script in ["worker.js", "reader.js"].map(|name| site.join(name)) {
        fs::write(&script, fs::read_to_string(&script)? + WORKER_START)?;
    }
    let files = [
        ("worker.js", "solver", "js"),
        ("worker_bg.wasm", "solver", "wasm"),
        ("reader.js", "reader", "js"),
        ("reader_bg.wasm", "reader", "wasm"),
    ];
    for (file, stem, extension) in files {
        let mut bytes = fs::read(site.join(file))?;
        if extension == "wasm" {
            bytes = paths::blanked(bytes);
        }
        fs::remove_file(site.join(file))?;
        let name = add_hashed(&site, stem, extension, &bytes)?;
        page = replace(
            &page,
            &format!("{file} bytes"),
            &format!("{name} {}", bytes.len()),
        )?;
    }

    page = replace(&page, r#"data-pieces="{{ pieces }}""#, &add_pieces(&site)?)?;

    let styles = styles::of_features()?;
    let name = add_hashed(&site, "features", "css", styles.as_bytes())?;
    page = replace(&page, "{{ styles }}", &format!("{name} {}", styles.len()))?;
    page = match env::var("TRUNK_PROFILE").as_deref() {
        Ok("release") => split::split(&page, &site)?,
        _ => page.replace("{{ code }}", ""),
    };

    if !page.contains(LIVE_RELOAD) {
        page = prepare_for_hosting(&site, &page, &styles)?;
    }
    fs::write(site.join("index.html"), page)
}

/// The page without its comments and indentation. Trunk's own minifier fails on wasm-bindgen's scripts.
fn compact(page: &str) -> String {
    let spare = Regex::new(r"(?m)^\s+(<!--.*-->\n)?").expect("a valid pattern");
    spare.replace_all(page, "").into()
}

/// Writes each piece of the solver's data, and returns the attributes that name them.
fn add_pieces(site: &Path) -> io::Result<String> {
    let attribute = |piece: &Piece| {
        let (name, bytes) = (piece.name(), piece.bundled_file());
        let file = add_hashed(site, &format!("network-{name}"), "bin", &bytes)?;
        Ok(format!(r#"data-{name}="{file} {}""#, bytes.len()))
    };
    Ok(Piece::VARIANTS
        .iter()
        .map(attribute)
        .collect::<io::Result<Vec<_>>>()?
        .join(" "))
}

/// Chats only follow a whole address to a preview. Without the setting, the address is relative.
fn site_address() -> io::Result<String> {
    let address = env::var("SITE_URL").unwrap_or_default();
    let is_whole = ["https://", "http://"]
        .iter()
        .any(|scheme| address.starts_with(scheme));
    if address.is_empty() {
        Ok(address)
    } else if is_whole && !address.contains(['"', '<', '&', '?', '#', ' ']) {
        Ok(format!("{}/", address.trim_end_matches('/')))
    } else {
        Err(io::Error::other(
            "SITE_URL must be the address of the site's folder, such as https://example.org/2048/",
        ))
    }
}

/// Returns the page.
fn prepare_for_hosting(site: &Path, page: &str, later_styles: &str) -> io::Result<String> {
    let mut hashes = BTreeMap::new();
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !NOT_CACHED.contains(&name.as_str()) {
            hashes.insert(name, hash(&fs::read(entry.path())?));
        }
    }
    let worker = scripts::without_comments(&fs::read_to_string(site.join("sw.js"))?);
    let id = hash(format!("{page}{worker}{hashes:?}").as_bytes());
    let build = format!("({{ id: {id:?}, hashes: {hashes:?} }});");
    fs::write(site.join("sw.js"), replace(&worker, "(null);", &build)?)?;

    let policy = policy::for_page(page, later_styles);
    let tags = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{policy}"><meta name="build" content="{id}">"#
    );
    // Some hosts add to a page, so it has no fixed hash. Its id at both ends shows that it is whole.
    Ok(replace(page, "<title>", &(tags + "<title>"))? + &format!("<!--{id}-->"))
}

/// Writes a file whose name changes with its contents, and returns that name.
fn add_hashed(site: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    let name = format!("{stem}-{}.{extension}", hash(bytes));
    fs::write(site.join(&name), bytes).map(|()| name)
}

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))[..SHORT_HASH].into()
}

fn replace(text: &str, from: &str, to: &str) -> io::Result<String> {
    if text.contains(from) {
        Ok(text.replacen(from, to, 1))
    } else {
        Err(io::Error::other(format!(
            "“{from}” is missing from the build"
        )))
    }
}
