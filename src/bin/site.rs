//! Trunk's last step. Gives the solver's files hashed names, and for a build that will be
//! deployed, adds the content security policy and fills in the service worker.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};

/// Only `trunk serve` puts this in the page. It rewrites that script as it serves it.
const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

fn main() -> io::Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").map(PathBuf::from);
    let site =
        site.ok_or_else(|| io::Error::other("Trunk runs this, and sets TRUNK_STAGING_DIR"))?;
    let mut page = fs::read_to_string(site.join("index.html"))?;

    let wasm = rename(&site, "worker_bg.wasm", "solver", "wasm")?;
    // Thrown from a timer, since only an uncaught error reaches the page.
    let start = format!(
        "\n__wbg_init({{ module_or_path: '{wasm}' }}).catch((error) => setTimeout(() => {{ throw error; }}));\n"
    );
    fs::write(
        site.join("worker.js"),
        fs::read_to_string(site.join("worker.js"))? + &start,
    )?;
    let script = rename(&site, "worker.js", "solver", "js")?;
    let network = rename(&site, "network.bin", "network", "bin")?;
    page = replace(
        &replace(&page, "solver.js", &script)?,
        "network.bin",
        &network,
    )?;

    if !page.contains(LIVE_RELOAD) {
        let solver = [script, wasm, network];
        let core = core_files(&site, &solver)?;
        for script in core.iter().filter(|file| file.ends_with(".js")) {
            fs::write(
                site.join(script),
                without_padding(&fs::read_to_string(site.join(script))?),
            )?;
        }
        let mut everything = (page.clone() + &fs::read_to_string(site.join("sw.js"))?).into_bytes();
        for file in &core[1..] {
            everything.extend(fs::read(site.join(file))?);
        }
        let id = short_hash(&everything);
        let policy = policy(&page);
        let tags = format!(
            r#"<meta http-equiv="Content-Security-Policy" content="{policy}"><meta name="build" content="{id}">"#
        );
        page = replace(&page, "<title>", &(tags + "<title>"))?;
        let build = format!("({{ id: {id:?}, core: {core:?}, solver: {solver:?} }});");
        fs::write(
            site.join("sw.js"),
            replace(&fs::read_to_string(site.join("sw.js"))?, "(null);", &build)?,
        )?;
    }
    fs::write(site.join("index.html"), page)
}

/// The page, and then every file that it needs to start.
fn core_files(site: &Path, solver: &[String]) -> io::Result<Vec<String>> {
    let mut files = vec!["./".to_owned()];
    for entry in fs::read_dir(site)? {
        files.push(entry?.file_name().to_string_lossy().into());
    }
    files.retain(|file| !solver.contains(file) && file != "index.html" && file != "sw.js");
    files.sort();
    Ok(files)
}

/// Trunk's minifier cannot parse wasm-bindgen's output, which is regular enough to trim by line.
fn without_padding(script: &str) -> String {
    let is_code = |line: &&str| {
        !line.is_empty()
            && !["//", "/*", "* ", "*/"]
                .iter()
                .any(|start| line.starts_with(start))
    };
    script
        .lines()
        .map(str::trim)
        .filter(is_code)
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn policy(page: &str) -> String {
    let (scripts, styles) = (inline_hashes(page, "script"), inline_hashes(page, "style"));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src{styles}; connect-src 'self'; \
         img-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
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
        .map(|body| {
            format!(
                " 'sha256-{}'",
                Base64::encode_string(&Sha256::digest(body.replace("\r\n", "\n")))
            )
        })
        .collect()
}

fn rename(site: &Path, from: &str, stem: &str, extension: &str) -> io::Result<String> {
    let name = format!(
        "{stem}-{}.{extension}",
        short_hash(&fs::read(site.join(from))?)
    );
    fs::rename(site.join(from), site.join(&name))?;
    Ok(name)
}

fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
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
