//! The archive's notebook, and the reviews that it keeps so that they open at once.

use game2048_rules::record::Error;

use super::{Archive, NOTES};
use crate::saves::{GameKey, Note, Notebook, database::with_prefix, format::Format};

const REVIEWS: &str = "review/";

/// A checksum of what was reviewed and by which reviewer, and the review in that reviewer's form.
const REVIEW: Format<(u32, Vec<u8>)> = Format::new(1);

impl Archive {
    /// The stored text of every note. One that cannot be read here may be from a later release.
    pub async fn note_texts(&self) -> Vec<(String, String)> {
        self.0.scan(with_prefix(NOTES), usize::MAX).await
    }

    pub async fn notebook(&self) -> Notebook {
        let mut notebook = Notebook::default();
        for (_, text) in self.note_texts().await {
            if let Ok(note) = Note::read(&text) {
                notebook.add(note);
            }
        }
        notebook
    }

    pub async fn add_notes(&mut self, notes: &[Note]) {
        for note in notes {
            let key = format!("{NOTES}{}", note.key());
            let is_better = match self.0.get(&key).await.map(|text| Note::read(&text)) {
                Some(Ok(kept)) => note.replaces(&kept),
                Some(Err(error)) => error != Error::NewerVersion,
                None => true,
            };
            if is_better {
                self.0.set(key, Some(note.write()));
            }
        }
    }

    /// Takes out the notes under these keys. One that cannot be read stays.
    pub async fn remove_notes(&mut self, keys: Vec<String>) -> Vec<Note> {
        let mut removed = Vec::new();
        for key in keys.iter().map(|key| format!("{NOTES}{key}")) {
            if let Some(Ok(note)) = self.0.get(&key).await.map(|text| Note::read(&text)) {
                self.0.set(key, None);
                removed.push(note);
            }
        }
        removed
    }

    pub async fn review(&self, game: GameKey, checksum: u32) -> Option<Vec<u8>> {
        let (of, review) = REVIEW
            .read(&self.0.get(&format!("{REVIEWS}{game}")).await?)
            .ok()?;
        (of == checksum).then_some(review)
    }

    pub fn set_review(&mut self, game: GameKey, review: Option<(u32, Vec<u8>)>) {
        self.0.set(
            format!("{REVIEWS}{game}"),
            review.map(|review| REVIEW.write(&review)),
        );
    }
}
