//! The notebook as the features use it. It is read from the archive when one of them first needs it.

use std::rc::Rc;

use super::{Context, Event, archive};
use crate::{
    reducer::Env,
    saves::{Note, Notebook, Subject},
};

/// The notebook as the archive has it.
#[derive(Clone)]
pub(crate) struct Read(Rc<Notebook>);

pub(crate) fn read(env: &mut Env) {
    archive::request(async |storage| Read(storage.notebook().await.into()), env);
}

/// Notes made in this visit stay, even if the archive could not take them.
pub(crate) fn take(Read(mut stored): Read, cx: &mut Context) {
    for note in cx.notebook.notes() {
        Rc::make_mut(&mut stored).add(note.clone());
    }
    *cx.notebook = stored;
    cx.env.send(Event::NotebookRead);
}

pub(crate) fn add(subjects: impl IntoIterator<Item = Subject>, cx: &mut Context) {
    let notes: Vec<Note> = subjects
        .into_iter()
        .map(|subject| cx.notebook.next_note(subject, cx.env.now))
        .collect();
    for note in &notes {
        Rc::make_mut(cx.notebook).add(note.clone());
    }
    archive::run(
        async move |storage| storage.keep_notes(&notes).await,
        cx.env,
    );
}
