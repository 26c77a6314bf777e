//! A module names the source file of each place where it could panic. Trunk cannot pass the compiler a flag to shorten
//! those paths. So the folders of the dependencies, which tell of the builder's machine, are written over.

use std::env;

use regex::bytes::{Captures, Regex};

/// Where the standard library's sources say that they are.
const STANDARD_LIBRARY: &str = "/rustc/";

pub fn blanked(module: Vec<u8>) -> Vec<u8> {
    // Cargo and rustup set these for the programs that they run.
    let homes = ["CARGO_HOME", "RUSTUP_HOME"]
        .into_iter()
        .filter_map(|name| env::var(name).ok());
    homes
        .chain([STANDARD_LIBRARY.into()])
        .fold(module, |module, home| without(&module, &home))
}

/// Nothing may move, so all of a path in `folder` becomes slashes, but for its file's name.
fn without(module: &[u8], folder: &str) -> Vec<u8> {
    let path = Regex::new(&format!(r"{}[ -~]*?([\w-]+\.rs)", regex::escape(folder)))
        .expect("a valid pattern");
    let blank =
        |found: &Captures| [&vec![b'/'; found[0].len() - found[1].len()], &found[1]].concat();
    path.replace_all(module, blank).into_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_name_of_a_dependencys_file_is_left() {
        let module = b"\0/home/a/registry/src/index/yew-0.23/src/lib.rs\0src/ui.rs";
        let left = b"\0////////////////////////////////////////lib.rs\0src/ui.rs";
        assert_eq!(super::without(module, "/home/a"), left);
    }
}
