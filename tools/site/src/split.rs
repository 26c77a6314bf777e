//! Splits the page's module into the game and the features. That has to come before wasm-bindgen, so
//! it starts again from what Cargo built, and replaces the two files that Trunk made of that.

use std::{env, fs, io, path::Path, process::Command};

use directories::ProjectDirs;
use wasm_split_cli_support::Options;

use super::{add_hashed, glue, paths, replace};

const LINK: &str = "./link.js";
/// The version that Trunk 0.21 downloads.
const WASM_OPT: &str = "version_123";
/// Merging similar functions, and inlining long ones, save raw bytes and cost compressed ones.
const SMALL: &str = "--flatten --rereloop -Oz -Oz --strip-debug --strip-producers --low-memory-unused --skip-pass=merge-similar-functions --reorder-functions-by-name \
    --one-caller-inline-max-function-size=20 --always-inline-max-function-size=4";

/// Returns the page, with the new files' names.
pub fn split(page: &str, site: &Path) -> io::Result<String> {
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).unwrap_or(&program);
    let built = fs::read(target.join("wasm32-unknown-unknown/release/app.wasm"))?;
    let work = target.join("split");
    let (main, features) = (work.join("app.wasm"), work.join("features.wasm"));
    let mut options = Options::new(&built);
    (options.output_dir, options.main_out_path, options.link_name) = (&work, &main, LINK);
    let parts = wasm_split_cli_support::transform(options).map_err(io::Error::other)?;
    let [part] = &parts.split_modules[..] else {
        return Err(io::Error::other("the page must have one split point"));
    };

    let bindings = "--target web --no-typescript --keep-lld-exports --no-demangle --out-dir";
    run(tool("wasm-bindgen")
        .args(bindings.split(' '))
        .args([&work, &main]))?;
    let game = work.join("game.wasm");
    for (from, to) in [(&work.join("app_bg.wasm"), &game), (part, &features)] {
        run(tool("wasm-opt")
            .args(SMALL.split(' '))
            .arg(from)
            .arg("-o")
            .arg(to))?;
    }
    let name = part.file_name().unwrap_or_default().to_string_lossy();
    let script = linked(
        &fs::read_to_string(work.join("app.js"))?,
        &fs::read_to_string(work.join(LINK))?,
        &name,
    )?;

    let (script, game) = glue::shrunk(&script, fs::read(game)?);

    let mut page = page.to_owned();
    for (ending, extension, bytes) in [
        ("_bg.wasm", "wasm", paths::blanked(game)),
        (".js", "js", script),
    ] {
        let unsplit = take_out(site, ending)?;
        page = page.replace(&unsplit, &add_hashed(site, "app", extension, &bytes)?);
    }
    let code = paths::blanked(fs::read(features)?);
    let name = add_hashed(site, "features", "wasm", &code)?;
    replace(&page, "{{ code }}", &format!("{name} {}", code.len()))
}

/// Puts the script that links the modules into the bindings, since two files that name each other
/// cannot be named by their hashes. It takes the features' code from the page, which knows how to
/// tell a slow download from a dead one.
fn linked(bindings: &str, link: &str, part: &str) -> io::Result<String> {
    let link = replace(link, r#"import { initSync } from "./main.js";"#, "")?;
    let link = replace(&link, "export const", "const")?;
    let link = replace(
        &link,
        &format!(r#"fetch(new URL("./{part}", import.meta.url))"#),
        r#"Promise.resolve(new Response(featuresCode, { headers: { "content-type": "application/wasm" } }))"#,
    )?;
    let import = bindings
        .lines()
        .find(|line| line.starts_with("import") && line.contains(LINK));
    let import = import.ok_or_else(|| io::Error::other("the bindings do not import the link"))?;
    let name = import.split(' ').nth(3).unwrap_or_default();
    replace(
        bindings,
        import,
        &format!("{link}const {name} = {{ __wasm_split_load_features }};"),
    )
}

/// Deletes Trunk's file of the page's program with this ending, and returns its name.
fn take_out(site: &Path, ending: &str) -> io::Result<String> {
    for entry in fs::read_dir(site)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with("app") && name.ends_with(ending) {
            return fs::remove_file(site.join(&name)).map(|()| name);
        }
    }
    Err(io::Error::other(format!("Trunk has made no app{ending}")))
}

/// The copy that Trunk has downloaded, which it does if the `PATH` has none that suits it.
fn tool(name: &str) -> Command {
    let folder = match name {
        "wasm-bindgen" => format!(
            "{name}-{}",
            wasm_bindgen_shared::version()
                .split(' ')
                .next()
                .unwrap_or_default()
        ),
        _ => format!("{name}-{WASM_OPT}/bin"),
    };
    let cache = ProjectDirs::from("dev", "trunkrs", "trunk");
    let downloaded = cache.map(|cache| {
        cache
            .cache_dir()
            .join(folder)
            .join(name)
            .with_extension(env::consts::EXE_EXTENSION)
    });
    Command::new(
        downloaded
            .filter(|program| program.exists())
            .unwrap_or(name.into()),
    )
}

/// What the command prints is shown only if it fails.
fn run(command: &mut Command) -> io::Result<()> {
    let output = command
        .output()
        .map_err(|error| io::Error::other(format!("{command:?} could not run: {error}")))?;
    if output.status.success() {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    )))
}
