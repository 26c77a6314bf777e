use yew::prelude::*;

use crate::{
    app::{
        navigation::Action,
        route::{DialogRoute, ScreenRoute},
        screens::play::{self, Aid},
        use_dispatch,
    },
    components::{Icon, MenuItem},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct MenuProps {
    /// The game is on screen, is not over, and has its aids on.
    pub can_autoplay: bool,
}

#[component]
pub(super) fn MenuView(props: &MenuProps) -> Html {
    let dispatch = use_dispatch();
    let dialog = |icon, route: DialogRoute| html! { <MenuItem {icon} label={route.title()} onclick={dispatch.sending(Action::Open(route))} /> };
    html! {
        <div class="menu main-menu">
            { dialog(Icon::CALENDAR, DialogRoute::Daily) }
            { dialog(Icon::GRID, DialogRoute::Setup) }
            { dialog(Icon::CLOCK, DialogRoute::History) }
            { dialog(Icon::SHARE, DialogRoute::Share) }
            { dialog(Icon::BOOK, DialogRoute::Learn) }
            <MenuItem icon={Icon::LENS} label={Message::SOLVE_MY_BOARD} onclick={dispatch.sending(Action::Show(ScreenRoute::Solve(None)))} />
            { dialog(Icon::SLIDERS, DialogRoute::Settings) }
            if props.can_autoplay {
                <MenuItem icon={Icon::PLAY} label={Message::AUTOPLAY} onclick={dispatch.sending(play::Action::Use(Aid::Autoplay))} />
            }
        </div>
    }
}
