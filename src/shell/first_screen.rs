//! The first screen: the game's own parts, with what the features add to them. All of it is in the first download.

use std::rc::Rc;

use game2048_rules::engine::Direction;
use yew::prelude::*;

use crate::{
    components::{Arrows, BoardView, Gain, Icon, ShownBoard, use_language},
    features::{aids, daily, milestones},
    game::{
        self, Cheer, Overrides, Play, Stopwatch,
        view::{Caption, Ending, Header, Toolbar, invitation},
    },
    reducer::{Command, CommandButton, Env, use_dispatch},
    saves::{SavedGame, Settings, Win},
    text::{Message, TileValue, words},
};

/// What the features show on the first screen once they have loaded.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Slots {
    /// A hint, a warning or the controls of autoplay, in place of the caption.
    pub advice: Option<Html>,
    /// A move to point out on the board.
    pub arrow: Option<Direction>,
    pub always_hints: bool,
    pub split: Option<Message>,
    /// Who has won a challenge that is over, with the details.
    pub result: Option<(Message, Vec<Message>)>,
    /// The lesson's name for the habit that the player is working on, and at the end the share of moves that kept it.
    pub habit: Option<(&'static str, Option<u8>)>,
    /// Marks on the board.
    pub marks: Option<Html>,
    /// Lines that follow the caption, or the buttons at the end of a game.
    pub progress: Option<Html>,
    /// A button for the puzzles that are due.
    pub puzzles: Option<Html>,
    /// A bright button that takes the lead from Play again or Keep going.
    pub next_step: Option<Html>,
}

/// The English words of the first download.
pub(super) fn english() -> String {
    [words::ENGLISH, daily::FIRST_ENGLISH].concat()
}

pub(super) fn view(play: &Play, env: &Env, slots: Slots, notice: Html) -> Html {
    html! {
        <FirstScreen
            game={play.game()}
            board={play.board.clone()}
            best={play.best(play.game().category())}
            is_record={play.is_record()}
            streak={daily::streak(&play.profile, env)}
            offers_daily={daily::is_on_offer(play, env)}
            settings={play.settings()}
            overrides={play.overrides}
            stopwatch={play.current.stopwatch}
            gain={play.gain}
            cheer={play.cheer.clone()}
            {slots}
            {notice}
        />
    }
}

#[derive(PartialEq, Properties)]
struct FirstScreenProps {
    game: Rc<SavedGame>,
    board: ShownBoard,
    best: u64,
    is_record: bool,
    streak: usize,
    offers_daily: bool,
    settings: Settings,
    overrides: Overrides,
    stopwatch: Stopwatch,
    gain: Option<Gain>,
    cheer: Option<Cheer>,
    slots: Slots,
    notice: Html,
}

#[component]
fn FirstScreen(props: &FirstScreenProps) -> Html {
    let &FirstScreenProps {
        ref game,
        ref slots,
        best,
        settings,
        gain,
        ..
    } = props;
    let (language, dispatch) = (use_language(), use_dispatch());
    let onmove = use_memo((), |()| dispatch.reform(game::Msg::Swipe));
    let (moves, is_over) = (game.position.moves(), game.position.is_over());
    let is_win = game.info.win == Win::Showing;
    let is_strip_taken = is_win || is_over || slots.advice.is_some();
    let aim = game.aim().map(Message::from);
    let rival_tile = game
        .rival()
        .map(|rival| Message::with_top_tile(TileValue(rival.board().top_exponent())));
    let offer = props
        .offers_daily
        .then(|| daily::todays_game_button("offer", props.streak))
        .or_else(|| slots.puzzles.clone());
    let line = slots
        .split
        .clone()
        .or_else(|| daily::caption(game))
        .or_else(|| {
            invitation(game)
                .filter(|_| aim.is_none() && offer.is_none() && slots.progress.is_none())
        });
    let lines: Vec<Message> = rival_tile.into_iter().chain(line).collect();
    let standing = game.standing();
    html! {
        <div
            class={classes!("screen", "play", settings.arrows.then_some("with-arrows"), is_strip_taken.then_some("strip-taken"))}
            data-standing={standing.name()}
            data-habit={slots.habit.map(|(name, _)| name)}
            data-held={slots.habit.and_then(|(_, held)| held).map(|held| held.to_string())}
            data-help={if game.info.had_help == Some(true) { "yes" } else { "no" }}
            data-daily={game.info.source.day().map(|day| day.to_string())}
            data-rival={game.rival().map(|rival| rival.score().to_string())}
        >
            <Header score={game.score()} {best} {gain} aim={aim.clone().filter(|_| slots.advice.is_some())} subtitle={settings.clock.then(|| milestones::clock(game, props.stopwatch))} />
            <div class="stage">
                <BoardView board={props.board.clone()} motion={settings.motion} arrow={slots.arrow} {is_over} star={is_win.then(|| game.goal())}>
                    { slots.marks.clone() }
                </BoardView>
                if let Some(cheer) = &props.cheer {
                    <p key={cheer.ticket.0} class="cheer" aria-hidden="true">{ language.text(&cheer.text) }</p>
                }
            </div>
            <Toolbar
                category={game.category()}
                {settings}
                is_ranked={game.summary().is_ranked()}
                can_undo={moves > 0}
                can_redo={game.next_move().is_some()}
                aid={aids::hint_button(slots.always_hints, !is_over)}
                last={(!props.overrides.hides_menu).then(|| html! { <CommandButton command={Command::Menu} icon={Icon::MENU} label={Message::MENU} /> })}
            />
            <div class="strip" data-moves={moves.to_string()}>
                if is_win || is_over {
                    { ending(props) }
                } else if let Some(advice) = &slots.advice {
                    { advice.clone() }
                } else {
                    <Caption {aim} {lines} {standing}>{ offer }{ slots.progress.clone() }</Caption>
                }
            </div>
            if settings.arrows {
                <Arrows onmove={&*onmove} />
            }
            { props.notice.clone() }
        </div>
    }
}

fn ending(
    &FirstScreenProps {
        offers_daily,
        ref game,
        is_record,
        streak,
        overrides,
        ref slots,
        ..
    }: &FirstScreenProps,
) -> Html {
    let result = slots.result.clone();
    let is_win = game.info.win == Win::Showing;
    let (has_menu, is_challenge) = (
        !overrides.hides_menu,
        game.rival().is_some() && game.position.is_over(),
    );
    // The calendar's button shows the streak.
    let next_step = (offers_daily && game.position.is_over())
        .then(|| daily::todays_game_button("primary", 0))
        .or_else(|| slots.next_step.clone());
    let has_next_step = next_step.is_some();
    let extras = html! {
        if has_menu && is_challenge {
            { daily::result_button(game, true) }
        } else if has_menu {
            if !is_win && !has_next_step {
                { slots.puzzles.clone() }
            }
            if !is_win && overrides.allows_daily() {
                <daily::DailyButton {streak} />
            }
            if game.position.is_over() || !overrides.bars_aids {
                <CommandButton command={Command::SharePicture} icon={Icon::SHARE} label={Message::SHARE_PICTURE} />
            }
        }
    };
    html! {
        <Ending key={u8::from(is_win)} {game} {is_record} {result} {extras} {next_step} footer={slots.progress.clone().unwrap_or_default()}>
            if has_menu {
                <CommandButton label={Message::REVIEW} command={Command::Review} />
                if is_challenge && !has_next_step {
                    <CommandButton label={Message::SEND_IT_BACK} command={Command::SendItBack} />
                } else if !has_next_step {
                    { daily::result_button(game, false) }
                }
            }
        </Ending>
    }
}
