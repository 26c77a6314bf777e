use yew::prelude::*;

use crate::{
    app::{
        navigation::Action,
        route::{DialogRoute, ScreenRoute, ViewerMode},
        screens::play::{self, Aid},
    },
    components::{Icon, MenuItem},
    saves::GameKey,
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct MenuProps {
    pub game: GameKey,
    pub can_autoplay: bool,
}

#[component]
pub(super) fn MenuView(&MenuProps { game, can_autoplay }: &MenuProps) -> Html {
    let dialog = |icon, route: DialogRoute| html! { <MenuItem {icon} label={route.title()} action={Action::Open(route)} /> };
    html! {
        <div class="menu">
            { dialog(Icon::GRID, DialogRoute::Setup) }
            { dialog(Icon::CALENDAR, DialogRoute::Daily) }
            { dialog(Icon::CLOCK, DialogRoute::History) }
            { dialog(Icon::BARS, DialogRoute::Statistics) }
            <MenuItem icon={Icon::PULSE} label={Message::ReplayThisGame} action={Action::Show(ScreenRoute::viewer(ViewerMode::Replay, game))} />
            <MenuItem icon={Icon::LENS} label={Message::AnalysisBoard} action={Action::Show(ScreenRoute::Analysis(None))} />
            if can_autoplay {
                <MenuItem icon={Icon::PLAY} label={Message::Autoplay} action={play::Action::Use(Aid::Autoplay)} />
            }
            { dialog(Icon::BOOK, DialogRoute::Learn) }
            { dialog(Icon::SHARE, DialogRoute::Share) }
            { dialog(Icon::FOLDER, DialogRoute::Files) }
            { dialog(Icon::SLIDERS, DialogRoute::Settings) }
            { dialog(Icon::HELP, DialogRoute::Help) }
        </div>
    }
}
