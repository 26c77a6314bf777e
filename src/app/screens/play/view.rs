use std::rc::Rc;

use yew::prelude::*;

use super::{
    Assist, Play, caption::Caption, clock::Clock, ending::Ending, strip::AdviceStrip,
    toolbar::Toolbar,
};
use crate::{
    app::{current::Current, screens, solver::SolverStatus, use_dispatch},
    calendar::Day,
    components::{Arrows, BoardView, Scores, ShownBoard, use_language},
    saves::{Settings, Source, Win},
};

#[derive(PartialEq, Properties)]
pub(crate) struct PlayProps {
    pub play: Play,
    pub current: Current,
    pub board: ShownBoard,
    pub best: u64,
    pub is_record: bool,
    pub streak: usize,
    pub settings: Settings,
    pub solver: SolverStatus,
    /// The notice bar.
    pub children: Html,
}

#[component]
pub(crate) fn PlayScreen(props: &PlayProps) -> Html {
    let &PlayProps {
        ref play,
        ref current,
        best,
        is_record,
        streak,
        settings,
        solver,
        ..
    } = props;
    let (language, dispatch) = (use_language(), use_dispatch());
    let (game, keeps_hinting) = (current.game(), current.keeps_hinting);
    let terms = game.terms.clone();
    let (category, had_help) = (game.category(), game.info.had_help == Some(true));
    let (moves, is_over) = (game.position.moves(), game.position.is_over());
    let is_win = game.info.win == Win::Showing;
    let arrow = match &play.assist {
        Assist::Hint { advice, .. } => advice.best().map(|best| best.played),
        _ => None,
    };
    let daily = match game.info.source {
        Source::Daily(day) => Some(Day(day).to_string()),
        _ => None,
    };
    let rival = game.rival().map(|rival| rival.score().to_string());
    // The goal of a game from version 1 comes from the archive, which may be late or lost.
    let board = game.position.board();
    let goal = if board.cells().contains(&game.goal()) {
        game.goal()
    } else {
        board.top_exponent()
    };
    let is_advising = !matches!(
        play.assist,
        Assist::Idle | Assist::CoachAsked(_) | Assist::CoachReady(_)
    );
    let star = is_win.then_some(goal);
    let is_strip_taken = is_win || is_over || is_advising;
    html! {
        <div class={classes!("screen", "play", settings.arrows.then_some("with-arrows"), is_strip_taken.then_some("strip-taken"))} data-help={if had_help { "yes" } else { "no" }} data-daily={daily} data-rival={rival}>
            <div class="header">
                <div class={classes!("name", settings.clock.then_some("with-clock"))}>
                    <h1 class="logo">{ "2048" }</h1>
                    if settings.clock {
                        <Clock playing_ms={game.info.playing_ms} running_since={(moves > 0 && !is_over && !is_win).then_some(game.info.played_at)} />
                    }
                    // Advice takes the place of the caption, which would have said this.
                    if let Some(terms) = terms.as_deref().filter(|_| is_advising) {
                        <p class="aim">{ language.text(&terms.into()) }</p>
                    }
                </div>
                <Scores score={game.score()} {best} gain={play.gain} />
            </div>
            <div class="stage">
                <BoardView board={props.board.clone()} motion={settings.motion} {arrow} {is_over} {star} />
                if let Some(cheer) = &play.cheer {
                    <p key={cheer.ticket.0} class="cheer" aria-hidden="true">{ language.text(&cheer.text) }</p>
                }
            </div>
            <Toolbar {category} {settings} {keeps_hinting} is_ranked={game.info.is_ranked()} can_hint={!is_over} can_undo={moves > 0} can_redo={game.next_move().is_some()} />
            <div class="strip" data-moves={moves.to_string()}>
                if is_win || is_over {
                    <Ending key={u8::from(is_win)} game={Rc::clone(game)} {goal} {is_record} {streak} />
                } else if !is_advising {
                    <Caption source={game.info.source} {moves} {terms} last_split={current.last_split.clone()} />
                } else {
                    <AdviceStrip assist={play.assist.clone()} is_explaining={play.is_explaining} {keeps_hinting} size={category.size} {solver} />
                }
            </div>
            if settings.arrows {
                <Arrows onmove={dispatch.reform(screens::Action::Swipe)} />
            }
            { props.children.clone() }
        </div>
    }
}
