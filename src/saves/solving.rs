//! What Solve my board keeps, so that a reload or a visit to another app loses nothing.

use serde::{Deserialize, Serialize};

use super::{Profile, format::Format, legacy};

const SOLVING: Format<Solving> =
    Format::new(super::format::SOLVING_VERSION).or_earlier(legacy::read_solving);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solving {
    /// What Undo goes back through, and then the position on screen.
    pub steps: Vec<SolvingStep>,
    /// The board in the last picture, as an address for an `img`. It is empty if there was none.
    pub cutting: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SolvingStep {
    /// The position, as in its address.
    pub place: String,
    pub shows_cutting: bool,
    pub doubts: Vec<u8>,
    pub is_size_doubted: bool,
}

impl Solving {
    pub fn of(profile: &Profile) -> Option<Self> {
        SOLVING.read(profile.solving.as_deref()?).ok()
    }

    pub fn sealed(&self) -> String {
        SOLVING.write(self)
    }
}
