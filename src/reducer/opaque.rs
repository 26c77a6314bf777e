use std::{any::Any, marker::PhantomData, rc::Rc};

/// A `T` that the first download can hold, clone and drop without having the code for it. This is how the
/// features' messages and effects pass through the first download, and it is the app's only erased type.
pub(crate) struct Opaque<T>(Rc<dyn Any>, PhantomData<T>);

impl<T: Any> Opaque<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(value), PhantomData)
    }

    pub fn open(self) -> Rc<T> {
        self.0.downcast().expect("`new` only takes a `T`")
    }
}

impl<T> Clone for Opaque<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}
