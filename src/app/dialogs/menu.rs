use yew::prelude::*;

use crate::{
    app::{
        current,
        navigation::Action,
        route::{DialogRoute, ScreenRoute, ViewerMode},
        screens::{
            self,
            play::{self, Aid},
        },
    },
    components::{Button, Icon, MenuItem, use_language},
    saves::{Category, GameKey},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(super) struct MenuProps {
    pub game: GameKey,
    /// The game is on screen, is not over, and has its aids on.
    pub can_have_help: bool,
    pub category: Category,
}

#[component]
pub(super) fn MenuView(
    &MenuProps {
        game,
        can_have_help,
        category,
    }: &MenuProps,
) -> Html {
    let dialog = |icon, route: DialogRoute| html! { <MenuItem {icon} label={route.title()} action={Action::Open(route)} /> };
    let screen = |icon, label: Message, route| html! { <MenuItem {icon} {label} action={Action::Show(route)} /> };
    html! {
        <div class="stack">
            // The first screen's buttons, which a remote's arrows cannot reach.
            <div class="buttons for-remotes">
                <Button label={Message::NewGame} action={current::Action::NewGame(category.size, category.odds)} />
                if can_have_help {
                    <Button label={Message::Undo} action={super::Action::Close(Box::new(screens::Action::Undo))} />
                    <Button label={Message::Hint} action={super::Action::Close(Box::new(screens::Action::Play(play::Action::Use(Aid::Hint))))} />
                }
            </div>
            <Group title={Message::MenuPlay}>
                { dialog(Icon::CALENDAR, DialogRoute::Daily) }
                { dialog(Icon::GRID, DialogRoute::Setup) }
                { dialog(Icon::SHARE, DialogRoute::Share) }
                if can_have_help {
                    <MenuItem icon={Icon::PLAY} label={Message::Autoplay} action={play::Action::Use(Aid::Autoplay)} />
                }
            </Group>
            <Group title={Message::MenuLearn}>
                { screen(Icon::PULSE, Message::ReviewThisGame, ScreenRoute::viewer(ViewerMode::Review, game)) }
                { dialog(Icon::BOOK, DialogRoute::Learn) }
                { screen(Icon::HINT, Message::SolveMyBoard, ScreenRoute::Solve(None)) }
            </Group>
            <Group title={Message::MenuMyGames}>
                { dialog(Icon::CLOCK, DialogRoute::History) }
            </Group>
            <div class="menu menu-foot">
                { dialog(Icon::SLIDERS, DialogRoute::Settings) }
                { dialog(Icon::HELP, DialogRoute::Help) }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GroupProps {
    title: Message,
    children: Html,
}

#[component]
fn Group(GroupProps { title, children }: &GroupProps) -> Html {
    let language = use_language();
    html! {
        <section>
            <h3>{ language.text(title) }</h3>
            <div class="menu">{ children.clone() }</div>
        </section>
    }
}
