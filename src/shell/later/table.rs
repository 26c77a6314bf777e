//! The one place that names every feature.

use crate::{features, services::Feature};

/// In the order of the menu.
pub(super) const FEATURES: &[Feature] = &[
    features::daily::FEATURE,
    features::setup::FEATURE,
    features::history::FEATURE,
    features::friends::FEATURE,
    features::learn::FEATURE,
    features::board::FEATURE,
    features::settings::FEATURE,
    features::aids::FEATURE,
    features::review::FEATURE,
    features::files::FEATURE,
    features::milestones::FEATURE,
];
