//! The solver's files. Each is downloaded once, however many questions wait for it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures::{
    FutureExt,
    future::{LocalBoxFuture, Shared},
};
use game2048_solver::solver::Piece;
use js_sys::Uint8Array;
use wasm_bindgen_futures::spawn_local;

use crate::{browser::download::Asset, services::solver::SolverFault};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum File {
    Script,
    Code,
    Piece(Piece),
}

impl File {
    /// The worker's own two files, and then these pieces.
    pub fn with(pieces: &[Piece]) -> Vec<Self> {
        let pieces = pieces.iter().copied().map(Self::Piece);
        [Self::Script, Self::Code]
            .into_iter()
            .chain(pieces)
            .collect()
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) => Some(piece),
            Self::Script | Self::Code => None,
        }
    }

    pub fn asset(self) -> Result<Asset, SolverFault> {
        let name = match self {
            Self::Script => "script",
            Self::Code => "code",
            Self::Piece(piece) => piece.name(),
        };
        Asset::named("solver", name).ok_or(SolverFault::NotDownloaded(self.piece()))
    }
}

/// A download that is under way or has ended. It goes on when nothing waits for it.
#[derive(Clone)]
pub(super) struct Download {
    pub file: File,
    pub bytes: u32,
    pub received: Rc<Cell<u32>>,
    pub contents: Shared<LocalBoxFuture<'static, Result<Uint8Array, SolverFault>>>,
}

impl Download {
    fn has_failed(&self) -> bool {
        matches!(self.contents.peek(), Some(Err(_)))
    }
}

#[derive(Default)]
pub(super) struct Files {
    downloads: RefCell<Vec<Download>>,
    /// Files that have failed or were of no use. The browser's cache may hold a bad copy of them.
    suspect: RefCell<Vec<File>>,
}

impl Files {
    /// Starts the download, unless it is under way or has succeeded.
    pub fn get(&self, file: File) -> Download {
        let known = self
            .downloads
            .borrow()
            .iter()
            .find(|known| known.file == file)
            .cloned();
        match known {
            Some(download) if !download.has_failed() => return download,
            Some(_) => self.discard(&[file]),
            None => {}
        }
        let (asset, received) = (file.asset(), Rc::new(Cell::new(0)));
        let is_retry = self.suspect.borrow().contains(&file);
        let download = Download {
            file,
            bytes: asset.as_ref().map_or(0, |asset| asset.bytes),
            received: received.clone(),
            contents: async move {
                let contents = asset?
                    .download(is_retry, &|bytes| received.set(bytes))
                    .await;
                contents.ok_or(SolverFault::NotDownloaded(file.piece()))
            }
            .boxed_local()
            .shared(),
        };
        spawn_local(download.contents.clone().map(drop));
        self.downloads.borrow_mut().push(download.clone());
        download
    }

    /// Makes the next request for these files go to the host.
    pub fn discard(&self, files: &[File]) {
        self.downloads
            .borrow_mut()
            .retain(|download| !files.contains(&download.file));
        let mut suspect = self.suspect.borrow_mut();
        suspect.retain(|file| !files.contains(file));
        suspect.extend(files);
    }
}
