//! Each folder of `src/` keeps its own words and style, which the site has in one piece.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub fn path(in_project: &str) -> PathBuf {
    Path::new(PROJECT).join(in_project)
}

/// Every file under `folder` with this extension, in order of name.
pub fn with_extension(folder: &str, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut files = files_in(&path(folder))?;
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files.sort();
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
