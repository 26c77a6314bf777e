use std::rc::Rc;

use yew::prelude::*;

use super::{
    Action, Assist, Play,
    strip::{Advising, Caption},
    toolbar::Toolbar,
};
use crate::{
    app::{
        board::ShownBoard,
        current, navigation,
        route::{ScreenRoute, ViewerMode},
        solver::SolverStatus,
    },
    components::{Arrows, BoardView, Ending, Overlay, Scores},
    saves::{Category, SavedGame, Settings, Source, Win},
};

#[derive(PartialEq, Properties)]
pub(crate) struct PlayProps {
    pub play: Play,
    pub game: Rc<SavedGame>,
    pub board: ShownBoard,
    pub best: u64,
    pub is_record: bool,
    pub keeps_hinting: bool,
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
            <Toolbar {category} settings={*settings} keeps_hinting={props.keeps_hinting} can_hint={!is_over} can_undo={moves > 0} can_redo={game.next_move().is_some()} />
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
                    <Advising assist={play.assist.clone()} is_explaining={play.is_explaining} keeps_hinting={props.keeps_hinting} {size} solver={props.solver} />
                }
            </div>
            if settings.arrows {
                <Arrows />
            }
        </div>
    }
}
