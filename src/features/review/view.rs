use std::rc::Rc;

use game2048_rules::{engine::tile_value, record::link::Claim};
use game2048_solver::review::Verdict;
use strum::VariantArray;
use yew::prelude::*;

use super::{
    Msg, Study, Viewer,
    report::{ReviewPane, named_cells},
    scrubber::Scrubber,
    transport::Transport,
};
use crate::{
    components::{BoardView, Button, Choice, Feedback, Marks, Note, Pick, Scores, Tag, TileButton},
    game,
    reducer::use_dispatch,
    route::Panel,
    saves::{Notebook, Pace, Settings, Source},
    services::{SolverStatus, StudyHeader, ViewContext, sharing::claimed},
    text::{Message, TileValue},
};

/// The highest tiles have a button that jumps to them.
const MILESTONES_SHOWN: usize = 6;
/// The most that the tiles of a fresh game add up to.
const TWO_NEW_TILES: u64 = 8;

impl Viewer {
    pub(super) fn draw(
        &self,
        &ViewContext {
            play,
            notebook,
            solver,
            ..
        }: &ViewContext,
    ) -> Html {
        html! { <ViewerScreen viewer={Rc::new(self.clone())} best={play.best(self.shown.category())} settings={play.settings()} {notebook} {solver} /> }
    }
}

#[derive(PartialEq, Properties)]
struct ViewerProps {
    viewer: Rc<Viewer>,
    best: u64,
    notebook: Rc<Notebook>,
    settings: Settings,
    solver: SolverStatus,
}

#[component]
fn ViewerScreen(props: &ViewerProps) -> Html {
    let dispatch = use_dispatch();
    let &ViewerProps {
        ref viewer,
        settings,
        solver,
        ..
    } = props;
    let (game, moves) = (&viewer.shown, viewer.moves());
    let (total, is_playing) = (game.record.len(), viewer.is_playing());
    let verdict = viewer
        .review
        .as_ref()
        .and_then(|review| review.verdict(moves))
        .copied();
    let (line, is_asking) = (viewer.line.as_deref(), viewer.is_asking());
    let tags = match (line, verdict) {
        (Some(line), _) => Vec::from_iter(line.next_move().map(|direction| Tag {
            direction,
            is_advised: line.is_better,
            label: direction.into(),
        })),
        (None, Some(verdict)) if !is_playing => tags(&verdict, is_asking),
        _ => Vec::new(),
    };
    let score = game.info.carried.saturating_add(viewer.position().score());
    let paces = Pick::each(
        Pace::VARIANTS,
        settings.pace,
        dispatch.reform(move |pace| game::Msg::ChangeSettings(Settings { pace, ..settings })),
    );
    let playback = html! {
        <>
            <Milestones milestones={viewer.milestones.clone()} />
            <Choice label={Message::SPEED} options={paces} />
        </>
    };
    html! {
        <div class={classes!("screen", "study", "reviewing", (!game.info.source.is_own()).then_some("borrowed"))}>
            <StudyHeader title={Message::REVIEW}>
                <Scores {score} best={props.best}  />
            </StudyHeader>
            <div class="stage">
                <BoardView board={viewer.board.clone()} motion={settings.motion} {tags}>
                    if let Some(review) = viewer.review.as_ref().filter(|_| line.is_none() && !is_playing) {
                        <Marks count={game.position.board().cells().len()} cells={named_cells(review, game.position.board(), moves, !is_asking)} />
                    }
                </BoardView>
            </div>
            <Transport {moves} {total} {is_playing} {verdict} line={line.map(|line| line.title())} />
            <div class="pane">
                if game.info.source == Source::Replay && viewer.review.is_none() {
                    <Introduction points={game.final_score()} tile={game.record.board().top_exponent()} moves={total} is_from_position={game.record.game_at(0).board().tile_sum() > TWO_NEW_TILES} can_take_on={game.record.listed() == 0} is_at_end={moves == total} claim={game.summary().claim()} />
                }
                // The review's chart takes its place.
                if viewer.review.as_ref().is_none_or(|review| review.progress() == 0) {
                    <Scrubber {moves} {total} milestones={viewer.milestones.clone()} />
                }
                if let Some(review) = &viewer.review {
                    <ReviewPane {review} {game} milestones={viewer.milestones.clone()} is_showing_lines={line.is_some()} {is_asking} best={props.best} exact={viewer.exact.clone()} notebook={props.notebook.clone()} {settings} {solver}>
                        { playback }
                    </ReviewPane>
                } else {
                    <section>
                        <Button class={classes!(game.info.source.is_own().then_some("primary"))} label={Message::REVIEW} onclick={dispatch.sending(Msg::Study(Study::Review))} />
                        if game.is_unhelped_in_progress() {
                            <Note text={Message::REVIEW_IS_HELP} />
                        }
                    </section>
                    { playback }
                }
                <div class="buttons">
                    <Button label={Message::PLAY_FROM_HERE} onclick={dispatch.sending(Msg::Study(Study::PlayFromHere))} enabled={!game.position.is_over()} />
                    <Button label={Message::ANALYSE_POSITION} onclick={dispatch.sending(Msg::Study(Study::Analyse))} />
                    <Button label={Message::SHARE} onclick={dispatch.sending(Panel::Share)} />
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct IntroductionProps {
    points: u64,
    tile: u8,
    moves: usize,
    is_from_position: bool,
    /// Whether its seed gives its tiles, so that another game can have the same ones.
    can_take_on: bool,
    is_at_end: bool,
    claim: Claim,
}

/// An introduction for someone who has followed a link, and may never have seen the game.
#[component]
fn Introduction(
    &IntroductionProps {
        points,
        tile,
        moves,
        is_from_position,
        can_take_on,
        is_at_end,
        claim,
    }: &IntroductionProps,
) -> Html {
    let dispatch = use_dispatch();
    let mut sentences = vec![Message::shared_game_about(moves, TileValue(tile))];
    sentences.extend(is_from_position.then_some(Message::SHARED_FROM_POSITION));
    html! {
        <section>
            <Feedback title={Message::shared_game(points)} {sentences} />
            for text in claimed(claim) {
                <Note {text} />
            }
            <div class="buttons">
                if is_at_end {
                    <Button class="primary" label={Message::WATCH_FROM_START} onclick={dispatch.sending(Msg::TogglePlayback)} />
                }
                if can_take_on {
                    <Button label={Message::TRY_TO_BEAT} onclick={dispatch.sending(Msg::TakeOn)} />
                }
            </div>
        </section>
    }
}

fn tags(verdict: &Verdict, is_asking: bool) -> Vec<Tag> {
    let is_sound = verdict.grade().is_sound();
    let played = Tag {
        direction: verdict.played(),
        is_advised: is_sound,
        label: Message::TAG_PLAYED,
    };
    let better = Tag {
        direction: verdict.best(),
        is_advised: true,
        label: Message::TAG_BETTER,
    };
    if is_sound || is_asking {
        vec![played]
    } else {
        vec![played, better]
    }
}

#[derive(PartialEq, Properties)]
struct MilestonesProps {
    milestones: Rc<[(usize, u8)]>,
}

#[component]
fn Milestones(MilestonesProps { milestones }: &MilestonesProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="chips">
            for &(number, exponent) in &milestones[milestones.len().saturating_sub(MILESTONES_SHOWN)..] {
                <TileButton
                    {exponent}
                    text={tile_value(exponent).to_string()}
                    spoken={Message::first_tile_at(TileValue(exponent), number)}
                    onclick={dispatch.sending(Msg::Seek(number))}
                />
            }
        </div>
    }
}
