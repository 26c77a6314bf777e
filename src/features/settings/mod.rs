//! The settings.

mod view;
mod words;

use view::SettingsView;
use yew::prelude::*;

use crate::{
    components::Icon,
    services::{Dialog, Feature, MenuEntry, Route, Scene},
    text::Message,
};

const NAME: &str = "settings";

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    dialogs: &[NAME],
    dialog: |_, _, _| Some(Box::new(Settings)),
    menu: |_| MenuEntry::new(Icon::SLIDERS, Message::SETTINGS, Route::Dialog(NAME)),
    ..Feature::NONE
};

struct Settings;

impl Dialog for Settings {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Message {
        Message::SETTINGS
    }

    fn view(&self, scene: &Scene) -> Html {
        html! { <SettingsView settings={scene.play.settings()} bars_aids={scene.play.for_visit.bars_aids} /> }
    }
}
