//! Makes wasm-bindgen's script, and the imports that name its functions, compress well.

use regex::bytes::{Captures, Regex};

use super::scripts::without_comments;

/// Each import has a long name with a hash in it, which has to be sent in both files. A serial number, padded
/// to the same length, moves nothing in the module and compresses to almost nothing.
pub fn shrunk(script: &str, module: Vec<u8>) -> (Vec<u8>, Vec<u8>) {
    let import = Regex::new(r"(?-u)__wbg_\w+?_[0-9a-f]{16}").expect("a valid pattern");
    let mut names = Vec::new();
    let mut numbered = |bytes: &[u8]| {
        let rename = |found: &Captures| {
            let known = names.iter().position(|name| *name == found[0]);
            let number = known.unwrap_or_else(|| {
                names.push(found[0].to_vec());
                names.len() - 1
            });
            format!("{number:_>length$}", length = found[0].len())
        };
        import.replace_all(bytes, rename).into_owned()
    };
    (
        numbered(without_comments(script).as_bytes()),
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
            b"_________________________0: a,\n_________________________1: b"
        );
        assert_eq!(module, b"\x1a_________________________1\0");
    }
}
