//! Makes wasm-bindgen's script, and the imports that name its functions, compress well.

use regex::bytes::{Captures, Regex};

/// Each import's name ends in a hash, which takes eight bytes to send in each of the two files.
/// A serial number of the same length moves nothing, and is nearly free.
pub fn shrunk(script: &str, module: Vec<u8>) -> (Vec<u8>, Vec<u8>) {
    let import = Regex::new(r"(?-u)(__wbg_\w+?_)([0-9a-f]{16})").expect("a valid pattern");
    let mut hashes = Vec::new();
    let mut numbered = |bytes: &[u8]| {
        let rename = |found: &Captures| {
            let known = hashes.iter().position(|hash| *hash == found[2]);
            let number = known.unwrap_or_else(|| {
                hashes.push(found[2].to_vec());
                hashes.len() - 1
            });
            [&found[1], format!("{number:016}").as_bytes()].concat()
        };
        import.replace_all(bytes, rename).into_owned()
    };
    let unindented: Vec<&str> = script.lines().map(str::trim_start).collect();
    (
        numbered(unindented.join("\n").as_bytes()),
        numbered(&module),
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_import_keeps_its_length_and_has_one_name_in_both_files() {
        let script = "  __wbg_get_0123456789abcdef: a,\n  __wbg_get_fedcba9876543210: b";
        let (script, module) = super::shrunk(script, b"\x1a__wbg_get_fedcba9876543210\0".into());
        assert_eq!(
            script,
            b"__wbg_get_0000000000000000: a,\n__wbg_get_0000000000000001: b"
        );
        assert_eq!(module, b"\x1a__wbg_get_0000000000000001\0");
    }
}
