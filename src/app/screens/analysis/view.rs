use std::rc::Rc;

use yew::prelude::*;

use super::{Action, Analysis, Mode, Rating};
use crate::{
    app::{board::ShownBoard, screens, sharing, solver::SolverStatus},
    components::{
        BoardView, Button, Choice, Comparison, Note, PasteField, Pick, RoughNote, Scores,
        ShapePicker, SolverProgress, StudyHeader, Switch, TileButton, short_value, use_dispatch,
        use_language,
    },
    engine::{Size, tile_value},
    review::{Advice, Worth},
    rounding::rounded,
    saves::Motion,
    solver::Basis,
    text::Message,
};

/// The exponent of 131072, the highest tile that 4x4 can hold.
const HIGHEST_BRUSH: u8 = 17;
/// From 16384, a tile's number is too long for its button.
const FIRST_SHORTENED: u8 = 14;

#[derive(PartialEq, Properties)]
pub(crate) struct AnalysisProps {
    pub analysis: Rc<Analysis>,
    pub board: ShownBoard,
    pub best: u64,
    pub is_game_live: bool,
    pub motion: Motion,
    pub solver: SolverStatus,
}

#[component]
pub(crate) fn AnalysisScreen(props: &AnalysisProps) -> Html {
    let &AnalysisProps {
        ref analysis,
        motion,
        solver,
        ..
    } = props;
    let dispatch = use_dispatch();
    let &Analysis {
        ref position,
        mode,
        brush,
        places_by_hand,
        ..
    } = &**analysis;
    let (size, is_editing) = (position.board.size(), mode == Mode::Editing);
    let onpick =
        (mode != Mode::Moving).then(|| dispatch.reform(|cell| Action::Paint(Some(cell)).into()));
    let arrow = match &analysis.rating {
        Rating::Shown(advice) if !is_editing => advice.best().map(|best| best.played),
        _ => None,
    };
    let modes = vec![
        Pick::new(Message::ModeEdit, is_editing, Action::SetEditing(true)),
        Pick::new(Message::ModeMove, !is_editing, Action::SetEditing(false)),
    ];
    let rating = match &analysis.rating {
        Rating::Shown(advice) => html! { <Ratings {advice} {size} {solver} /> },
        Rating::Asked(_) => {
            html! { <div class="ratings"><Note text={Message::Thinking} /><SolverProgress {solver} /></div> }
        }
        Rating::None if mode == Mode::Placing => html! { <Note text={Message::TapForNewTile} /> },
        Rating::None if position.board.top_exponent() == 0 => {
            html! { <Note text={Message::HowToEdit} /> }
        }
        Rating::None if position.board.is_dead() => html! { <Note text={Message::NoMoveLeft} /> },
        Rating::None => html! {},
    };
    html! {
        <div class="screen study analysis">
            <StudyHeader title={Message::Analysis}>
                <Scores score={position.score} best={props.best} is_ranked=false />
            </StudyHeader>
            <div class="stage">
                <BoardView board={props.board.clone()} {motion} {arrow} {onpick} />
            </div>
            <div class="transport" data-moves={position.moves.to_string()}>
                <Choice label={Message::Mode} options={modes} />
                <Button label={Message::Undo} action={screens::Action::Undo} enabled={analysis.can_undo()} />
            </div>
            <div class="pane">
                if mode != Mode::Moving {
                    <Palette {brush} is_for_new_tile={mode == Mode::Placing} />
                }
                { rating }
                if is_editing {
                    <section>
                        <div class="buttons">
                            <Button label={Message::Clear} action={Action::Clear} />
                            <Button
                                label={if props.is_game_live { Message::UseMyRankedGame } else { Message::UseMyGame }}
                                action={Action::UseGame}
                            />
                        </div>
                        <PasteField label={Message::PastePosition} action={|text| screens::Action::Paste(text).into()} />
                        <ShapePicker {size} odds={position.odds} action={|(size, odds)| Action::Reshape(size, odds).into()} />
                    </section>
                } else {
                    <Switch
                        label={Message::PlaceByHand}
                        about={Message::PlaceByHandAbout}
                        is_on={places_by_hand}
                        action={Action::SetPlacingByHand(!places_by_hand)}
                    />
                }
                if !position.board.is_dead() {
                    <div class="buttons">
                        <Button label={Message::PlayFromHere} action={Action::PlayOn} />
                        <Button label={Message::SharePosition} action={sharing::Action::Position} />
                    </div>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PaletteProps {
    brush: u8,
    is_for_new_tile: bool,
}

#[component]
fn Palette(
    &PaletteProps {
        brush,
        is_for_new_tile,
    }: &PaletteProps,
) -> Html {
    let language = use_language();
    let exponents = if is_for_new_tile {
        1..=2
    } else {
        0..=HIGHEST_BRUSH
    };
    let text = |exponent| match exponent {
        0 => language.text(&Message::EmptyBrush),
        FIRST_SHORTENED.. => short_value(exponent),
        _ => tile_value(exponent).to_string(),
    };
    html! {
        <div class="chips" role="group" aria-label={language.text(&Message::TileToPlace)}>
            for exponent in exponents {
                <TileButton {exponent} text={text(exponent)} action={Action::PickBrush(exponent)} pressed={exponent == brush} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RatingsProps {
    advice: Rc<Advice>,
    size: Size,
    solver: SolverStatus,
}

#[component]
fn Ratings(
    &RatingsProps {
        ref advice,
        size,
        solver,
    }: &RatingsProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let Some(best) = advice.best() else {
        return html! {};
    };
    let others = advice
        .moves
        .iter()
        .flatten()
        .filter(|judgement| judgement.played != best.played);
    let basis = match best.worth {
        Worth::ToSolver {
            best,
            basis: Basis::Exact,
            ..
        } => Message::RatingsExact {
            points: rounded(best),
        },
        Worth::ToSolver {
            best,
            basis: Basis::Network,
            ..
        } => Message::RatingsExpected {
            points: rounded(best),
        },
        _ => Message::RatingsApproximate,
    };
    html! {
        <div class="ratings">
            <Comparison {advice} onmove={dispatch.reform(|direction| Action::Move(direction).into())} />
            <ul class="reasons">
                for judgement in std::iter::once(best).chain(others) {
                    <li>{ language.text(&judgement.into()) }</li>
                }
            </ul>
            if solver.is_rough(size, best) {
                <RoughNote text={Message::RoughAdvice} network={solver.network} />
            } else {
                <Note text={basis} />
            }
        </div>
    }
}
