use std::rc::Rc;

use yew::prelude::*;

use super::{
    caption::{Caption, CaptionProps},
    clock::Clock,
    ending::Ending,
    toolbar::Toolbar,
    use_dispatch,
};
use crate::{
    calendar::Day,
    components::{Arrows, BoardView, Gain, Scores, ShownBoard, use_language},
    engine::Direction,
    game::{Action, ForVisit, Page, Play, cheers::Cheer, play::Current},
    saves::{Settings, Source, Win},
};

/// What takes the caption's place while the player is being helped.
#[derive(Clone, PartialEq)]
pub(crate) struct Advising {
    pub strip: Html,
    /// A move to point out on the board.
    pub arrow: Option<Direction>,
}

impl Play {
    pub fn view(&self, page: &Page, advising: Option<Advising>, notice: Html) -> Html {
        html! {
            <PlayScreen
                current={self.current.clone()}
                board={self.board.clone()}
                best={self.best(self.game().category())}
                is_record={self.is_record()}
                streak={self.streak(page)}
                settings={self.settings()}
                for_visit={self.for_visit}
                gain={self.gain}
                cheer={self.cheer.clone()}
                {advising}
                {notice}
            />
        }
    }
}

#[derive(PartialEq, Properties)]
struct PlayProps {
    current: Current,
    board: ShownBoard,
    best: u64,
    is_record: bool,
    streak: usize,
    settings: Settings,
    for_visit: ForVisit,
    gain: Option<Gain>,
    cheer: Option<Cheer>,
    advising: Option<Advising>,
    notice: Html,
}

#[component]
fn PlayScreen(props: &PlayProps) -> Html {
    let &PlayProps {
        ref current,
        best,
        is_record,
        streak,
        settings,
        for_visit,
        gain,
        ref advising,
        ..
    } = props;
    let (language, dispatch) = (use_language(), use_dispatch());
    let (game, keeps_hinting) = (&current.game, current.keeps_hinting);
    let onmove = use_memo((), |()| dispatch.reform(Action::Swipe));
    let (category, had_help) = (game.category(), game.info.had_help == Some(true));
    let (moves, is_over) = (game.position.moves(), game.position.is_over());
    let is_win = game.info.win == Win::Showing;
    let arrow = advising.as_ref().and_then(|advising| advising.arrow);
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
    let is_advising = advising.is_some();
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
                    if let Some(terms) = game.terms.as_deref().filter(|_| is_advising) {
                        <p class="aim">{ language.text(&terms.into()) }</p>
                    }
                </div>
                <Scores score={game.score()} {best} {gain} />
            </div>
            <div class="stage">
                <BoardView board={props.board.clone()} motion={settings.motion} {arrow} {is_over} {star} />
                if let Some(cheer) = &props.cheer {
                    <p key={cheer.ticket.0} class="cheer" aria-hidden="true">{ language.text(&cheer.text) }</p>
                }
            </div>
            <Toolbar {category} {settings} {keeps_hinting} is_ranked={game.info.is_ranked()} can_hint={!is_over} can_undo={moves > 0} can_redo={game.next_move().is_some()} has_menu={!for_visit.hides_menu} />
            <div class="strip" data-moves={moves.to_string()}>
                if is_win || is_over {
                    <Ending key={u8::from(is_win)} game={Rc::clone(game)} {goal} {is_record} {streak} {for_visit} />
                } else if let Some(advising) = advising {
                    { advising.strip.clone() }
                } else {
                    <Caption ..CaptionProps::of(current) />
                }
            </div>
            if settings.arrows {
                <Arrows onmove={&*onmove} />
            }
            { props.notice.clone() }
        </div>
    }
}
