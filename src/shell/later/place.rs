//! A place in the app, to and from the fragment of an address: a screen's path, and then perhaps
//! the name of a dialog over it.

use std::fmt;

use super::{FEATURES, menu};
use crate::services::{GameScreen, Opener, confirm, sharing};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub path: String,
    /// What is left of the path without all that changes while the player stays.
    pub screen: String,
    pub dialog: Option<&'static str>,
}

/// The screen with this path.
pub(super) fn opener(path: &str) -> Option<Opener> {
    let segments: Vec<&str> = path
        .split('/')
        .filter(|segment| !segment.is_empty())
        .collect();
    let of_feature = FEATURES
        .iter()
        .find_map(|feature| (feature.screen)(&segments));
    of_feature.or_else(|| segments.is_empty().then(|| Opener::new("", |_| GameScreen)))
}

impl Place {
    pub fn new(path: String, dialog: Option<&'static str>) -> Option<Self> {
        Some(Self {
            screen: opener(&path)?.place,
            path,
            dialog,
        })
    }

    pub fn read(fragment: &str) -> Option<Self> {
        let fragment = fragment.trim_end_matches('/');
        // A board of four or eight cells could spell a dialog's name, so that reading comes first.
        Self::new(fragment.into(), None).or_else(|| {
            let (path, name) = fragment.rsplit_once('/')?;
            let of_features = FEATURES.iter().flat_map(|feature| feature.dialogs);
            let mut names = of_features.chain(&[menu::NAME, confirm::NAME, sharing::COPY]);
            Self::new(path.into(), Some(names.find(|&&known| known == name)?))
        })
    }

    pub fn is_game(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        (&self.screen, self.dialog) == (&other.screen, other.dialog)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.path)?;
        self.dialog.map_or(Ok(()), |dialog| write!(f, "/{dialog}"))
    }
}
