//! The notebook as the screens use it. It is read from the archive when one of them first needs it.

use std::rc::Rc;

use super::{Context, Effect, screens};
use crate::saves::{Job, Note, Notebook, Subject};

impl Context {
    pub fn read_notebook(&mut self) {
        self.emit(Effect::Run(Job::ReadNotebook));
    }

    pub fn note(&mut self, subjects: impl IntoIterator<Item = Subject>) {
        let changed_at = self.now;
        let notes: Rc<[Note]> = subjects
            .into_iter()
            .map(|subject| Note {
                changed_at,
                subject,
            })
            .collect();
        for note in notes.iter() {
            Rc::make_mut(&mut self.notebook).add(note.clone());
        }
        self.emit(Effect::Run(Job::AddNotes(notes)));
    }

    /// For notes that the archive has deleted.
    pub(super) fn forget(&mut self, notes: &[Note]) {
        for note in notes {
            Rc::make_mut(&mut self.notebook).remove(note);
        }
    }

    /// Notes made in this visit stay, even if the archive could not take them.
    pub(super) fn take_notebook(&mut self, mut stored: Rc<Notebook>) {
        for note in self.notebook.notes() {
            Rc::make_mut(&mut stored).add(note.clone());
        }
        self.notebook = stored;
        self.then(screens::Action::NotebookRead);
    }
}
