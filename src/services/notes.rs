//! The notebook as the features use it. It is read from the archive when one of them first needs it.

use std::rc::Rc;

use super::{Action, Context, Event, archive};
use crate::{
    game::Page,
    saves::{Note, Notebook, Subject},
};

pub(crate) fn read(page: &mut Page) {
    archive::run(
        async |storage| Some(Action::anywhere(Rc::new(storage.notebook().await), take)),
        page,
    );
}

/// Notes made in this visit stay, even if the archive could not take them.
fn take(mut stored: Rc<Notebook>, Context { notebook, page, .. }: &mut Context) {
    for note in notebook.notes() {
        Rc::make_mut(&mut stored).add(note.clone());
    }
    **notebook = stored;
    page.then(Event::NotebookRead);
}

pub(crate) fn add(
    subjects: impl IntoIterator<Item = Subject>,
    notebook: &mut Rc<Notebook>,
    page: &mut Page,
) {
    let changed_at = page.now;
    let notes: Vec<Note> = subjects
        .into_iter()
        .map(|subject| Note {
            changed_at,
            subject,
        })
        .collect();
    for note in &notes {
        Rc::make_mut(notebook).add(note.clone());
    }
    archive::run(
        async move |storage| {
            storage.keep_notes(&notes).await;
            None
        },
        page,
    );
}
