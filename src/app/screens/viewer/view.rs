use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::{
    Action, Study, Viewer,
    review_view::{MoveHeading, ReviewPane},
    scrubber::Scrubber,
};
use crate::{
    app::{self, board::ShownBoard, navigation, route::DialogRoute, solver::SolverStatus},
    components::{
        BoardView, Button, Choice, Icon, IconButton, Pick, Scores, StudyHeader, TileButton,
        use_language,
    },
    engine::tile_value,
    review::Verdict,
    saves::{Pace, Settings},
    text::{Message, TileValue},
};

/// The highest tiles have a button that jumps to them.
const MILESTONES_SHOWN: usize = 6;

#[derive(PartialEq, Properties)]
pub(crate) struct ViewerProps {
    pub viewer: Rc<Viewer>,
    pub board: ShownBoard,
    pub best: u64,
    pub settings: Settings,
    pub solver: SolverStatus,
}

#[component]
pub(crate) fn ViewerScreen(props: &ViewerProps) -> Html {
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
    let arrow = verdict
        .filter(|verdict| !is_playing && verdict.cost() > 0.0)
        .map(|verdict| verdict.best());
    let paces = Pick::each(Pace::VARIANTS, settings.pace, |pace| {
        app::Action::ChangeSettings(Settings { pace, ..settings })
    });
    html! {
        <div class={classes!("screen", "study", viewer.review.is_some().then_some("reviewing"))}>
            <StudyHeader title={viewer.route().mode.title()}>
                <Scores score={game.score()} best={props.best} is_ranked={game.info.ranked} />
            </StudyHeader>
            <div class="stage">
                <BoardView board={props.board.clone()} motion={settings.motion} {arrow} />
            </div>
            <Transport {moves} {total} {is_playing} {verdict} />
            <div class="pane">
                if let Some(review) = &viewer.review {
                    <ReviewPane {review} {game} milestones={viewer.milestones.clone()} {solver} />
                } else {
                    <Scrubber {moves} {total} milestones={viewer.milestones.clone()} />
                    <div class="buttons">
                        <Button class="primary" label={Message::Review} action={Action::Study(Study::Review)} />
                        <Button label={Message::PlayFromHere} action={Action::Study(Study::PlayFromHere)} enabled={!game.position.is_over()} />
                    </div>
                    <Milestones milestones={viewer.milestones.clone()} />
                }
                <Choice label={Message::Speed} options={paces} />
                <div class="buttons">
                    <Button label={Message::AnalysePosition} action={Action::Study(Study::Analyse)} />
                    <Button label={Message::Share} action={navigation::Action::Open(DialogRoute::Share)} />
                </div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TransportProps {
    moves: usize,
    total: usize,
    is_playing: bool,
    verdict: Option<Verdict>,
}

#[component]
fn Transport(
    &TransportProps {
        moves,
        total,
        is_playing,
        verdict,
    }: &TransportProps,
) -> Html {
    let language = use_language();
    let (icon, label) = if is_playing {
        (Icon::PAUSE, Message::Pause)
    } else {
        (Icon::PLAY, Message::Play)
    };
    html! {
        <div class="transport">
            <IconButton icon={Icon::BACK} label={Message::StepBack} action={Action::Seek(moves.saturating_sub(1))} enabled={moves > 0} />
            <IconButton {icon} {label} action={Action::TogglePlayback} />
            <IconButton icon={Icon::NEXT} label={Message::StepForward} action={Action::Seek(moves + 1)} enabled={moves < total} />
            <span data-moves={moves.to_string()}>
                if let Some(verdict) = verdict {
                    <MoveHeading {verdict} />
                } else {
                    { language.text(&Message::MovesPlayed { moves, total }) }
                }
            </span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MilestonesProps {
    milestones: Rc<[(usize, u8)]>,
}

#[component]
fn Milestones(MilestonesProps { milestones }: &MilestonesProps) -> Html {
    html! {
        <div class="chips">
            for &(number, exponent) in &milestones[milestones.len().saturating_sub(MILESTONES_SHOWN)..] {
                <TileButton
                    {exponent}
                    text={tile_value(exponent).to_string()}
                    spoken={Message::FirstTileAt { tile: TileValue(exponent), number }}
                    action={Action::Seek(number)}
                />
            }
        </div>
    }
}
