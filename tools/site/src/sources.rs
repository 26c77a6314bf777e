//! Each folder of `src/` keeps its own words and style, which the site has in one piece.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src");

/// Every file with this extension, the shallowest first, so that a feature's style overrides a shared one.
pub fn with_extension(extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut files = files_in(Path::new(SOURCES))?;
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files.sort_by_key(|file| (file.components().count(), file.clone()));
    Ok(files)
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() {
            files_in(&path)?
        } else {
            vec![path]
        });
    }
    Ok(files)
}
