use yew::prelude::*;

use crate::{
    components::{Icon, MenuItem},
    features::aids::Aid,
    game::Play,
    reducer::{Command, use_dispatch},
    route::{Panel, Route},
    text::Message,
};

pub(super) fn view(is_over_game: bool, play: &Play) -> Html {
    html! {
        <Menu
            allows_daily={play.overrides.allows_daily()}
            allows_any_board={play.overrides.board.is_none()}
            allows_study={!play.bars_study(play.game())}
            allows_autoplay={is_over_game && Aid::Autoplay.is_possible(play)}
        />
    }
}

#[derive(PartialEq, Properties)]
struct MenuProps {
    allows_daily: bool,
    allows_any_board: bool,
    allows_study: bool,
    allows_autoplay: bool,
}

#[component]
fn Menu(props: &MenuProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="menu main-menu">
            if props.allows_daily {
                <MenuItem icon={Icon::CALENDAR} label={Message::DAILY_GAME} onclick={dispatch.sending(Panel::Daily)} />
            }
            if props.allows_any_board {
                <MenuItem icon={Icon::GRID} label={Message::BOARD_SIZE} onclick={dispatch.sending(Panel::Setup)} />
            }
            <MenuItem icon={Icon::CLOCK} label={Message::HISTORY} onclick={dispatch.sending(Panel::History)} />
            if props.allows_study {
                <MenuItem icon={Icon::SHARE} label={Message::SHARE} onclick={dispatch.sending(Panel::Share)} />
            }
            <MenuItem icon={Icon::BOOK} label={Message::LEARN} onclick={dispatch.sending(Panel::Learn)} />
            if props.allows_study {
                <MenuItem icon={Icon::LENS} label={Message::SOLVE_MY_BOARD} onclick={dispatch.sending(Route::SolveLast)} />
            }
            <MenuItem icon={Icon::SLIDERS} label={Message::SETTINGS} onclick={dispatch.sending(Panel::Settings)} />
            if props.allows_autoplay {
                <MenuItem icon={Icon::PLAY} label={Message::AUTOPLAY} onclick={dispatch.sending(Command::Autoplay)} />
            }
        </div>
    }
}
