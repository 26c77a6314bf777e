use std::{collections::VecDeque, rc::Rc};

const MAX_STEPS: usize = 500;

/// The positions that an undo can bring back, on a board that is set by hand.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct UndoStack<T>(VecDeque<Rc<T>>);

impl<T: Clone> UndoStack<T> {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// From the oldest.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.0.iter().map(Rc::as_ref)
    }

    pub fn push(&mut self, position: T) {
        if self.0.len() == MAX_STEPS {
            self.0.pop_front();
        }
        self.0.push_back(Rc::new(position));
    }

    pub fn pop(&mut self) -> Option<T> {
        self.0.pop_back().map(Rc::unwrap_or_clone)
    }
}
