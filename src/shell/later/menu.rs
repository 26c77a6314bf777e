use yew::prelude::*;

use super::FEATURES;
use crate::{
    components::MenuItem,
    game::use_dispatch,
    services::{Dialog, MenuEntry, Scene},
    text::Message,
};

pub(super) const NAME: &str = "menu";

pub(super) struct Menu;

impl Dialog for Menu {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Message {
        Message::MENU
    }

    fn view(&self, scene: &Scene) -> Html {
        html! {
            <div class="menu main-menu">
                for entry in FEATURES.iter().filter_map(|feature| (feature.menu)(scene)) {
                    <Entry {entry} />
                }
            </div>
        }
    }
}

#[derive(Properties)]
struct EntryProps {
    entry: MenuEntry,
}

impl PartialEq for EntryProps {
    fn eq(&self, other: &Self) -> bool {
        self.entry.label == other.entry.label
    }
}

#[component]
fn Entry(EntryProps { entry }: &EntryProps) -> Html {
    let onclick = use_dispatch().sending(entry.action.clone());
    html! { <MenuItem icon={entry.icon} label={entry.label.clone()} {onclick} /> }
}
