//! Makes the model that `reader::model` reads.

mod drawing;
pub mod train;
