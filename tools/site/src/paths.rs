//! A module names the source file of each place where it could panic. Trunk cannot pass the compiler
//! a flag to shorten those paths, so the part that tells of the builder's machine is written over.

use std::env;

pub fn blanked(module: Vec<u8>) -> Vec<u8> {
    // Cargo and rustup set these for the programs that they run.
    let homes = ["CARGO_HOME", "RUSTUP_HOME"]
        .into_iter()
        .filter_map(|name| env::var(name).ok());
    homes.fold(module, |module, home| without(module, home.as_bytes()))
}

/// Nothing may move, so the folder, and the three below it that name a registry, become slashes.
fn without(mut module: Vec<u8>, folder: &[u8]) -> Vec<u8> {
    for start in 0..module.len() {
        if module[start..].starts_with(folder) {
            let rest = module[start + folder.len()..].iter().take(200);
            let mut slashes = rest.enumerate().filter(|(_, byte)| b"/\\".contains(byte));
            let below = slashes.nth(3).map_or(0, |(index, _)| index);
            module[start..start + folder.len() + below].fill(b'/');
        }
    }
    module
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_crate_and_its_file_are_left() {
        let module = b"\0/home/a/registry/src/index/yew-0.23/src/lib.rs\0src/ui.rs";
        let left = b"\0///////////////////////////yew-0.23/src/lib.rs\0src/ui.rs";
        assert_eq!(super::without(module.into(), b"/home/a"), left);
    }
}
