use std::rc::Rc;

use yew::prelude::*;

use super::{
    Action, Assist, Play,
    strip::{Advising, Caption},
    toolbar::Toolbar,
};
use crate::{
    app::{
        self,
        board::ShownBoard,
        current, navigation,
        route::{ScreenRoute, ViewerMode},
        screens,
        solver::SolverStatus,
    },
    components::{BoardView, Ending, Icon, IconButton, Overlay, Scores, use_language},
    engine::Direction,
    saves::{Category, SavedGame, Settings, Source, Win},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct PlayProps {
    pub play: Play,
    pub game: Rc<SavedGame>,
    pub board: ShownBoard,
    pub best: u64,
    pub is_record: bool,
    pub settings: Settings,
    pub solver: SolverStatus,
}

#[component]
pub(crate) fn PlayScreen(props: &PlayProps) -> Html {
    let PlayProps {
        play,
        game,
        settings,
        ..
    } = props;
    let category @ Category { size, odds, ranked } = game.category();
    let (moves, is_over) = (game.position.moves(), game.position.is_over());
    let is_win = game.info.win == Win::Showing;
    let arrow = match &play.assist {
        Assist::Hint { advice, .. } => advice.best().map(|best| best.played),
        _ => None,
    };
    let overlay = |ending| {
        let review = navigation::Action::Show(ScreenRoute::viewer(ViewerMode::Review, game.key()));
        html! { <Overlay {ending} keep_going={Action::KeepGoing} play_again={current::Action::NewGame(size, odds)} {review} /> }
    };
    html! {
        <div class={classes!("screen", "play", settings.arrows.then_some("with-arrows"))}>
            <div class="header">
                <h1 class="logo">{ "2048" }</h1>
                <Scores score={game.score()} best={props.best} is_ranked={ranked} gain={play.gain} />
            </div>
            <Toolbar {category} settings={*settings} can_hint={!is_over} can_undo={moves > 0} can_redo={game.next_move().is_some()} />
            <div class="stage">
                <BoardView board={props.board.clone()} motion={settings.motion} {arrow} {is_over} />
                if is_win {
                    { overlay(if is_over { Ending::WonOnLastMove } else { Ending::Won }) }
                }
            </div>
            <div class="strip" data-moves={moves.to_string()}>
                if is_win {
                } else if is_over {
                    { overlay(Ending::Over { points: game.score(), is_record: props.is_record }) }
                } else if matches!(play.assist, Assist::Idle | Assist::CoachAsked(_) | Assist::CoachReady(_)) {
                    <Caption {category} is_daily={matches!(game.info.source, Source::Daily(_))} {moves} />
                } else {
                    <Advising assist={play.assist.clone()} {size} solver={props.solver} />
                }
            </div>
            if settings.arrows {
                <Arrows />
            }
        </div>
    }
}

#[component]
fn Arrows() -> Html {
    let language = use_language();
    html! {
        <div class="arrows" role="group" aria-label={language.text(&Message::MoveTheTiles)}>
            for direction in Direction::AS_KEYS {
                <IconButton
                    icon={Icon::arrow(direction)}
                    label={Message::from(direction)}
                    action={app::Action::from(screens::Action::Swipe(direction))}
                />
            }
        </div>
    }
}
