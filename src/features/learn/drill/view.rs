use std::rc::Rc;

use game2048_solver::tables::Exercise;
use yew::prelude::*;

use super::{DrillAttempt, Msg, model::End};
use crate::{
    components::{
        Arrows, BoardView, Button, Choice, ExactChances, Feedback, Figures, Note, Pick, Tone,
        use_language,
    },
    game,
    reducer::use_dispatch,
    saves::Settings,
    services::{SolverProgress, SolverStatus, StudyHeader, ViewContext},
    text::{Fraction, Message, TileValue},
};

impl DrillAttempt {
    pub(super) fn draw(&self, &ViewContext { play, solver, .. }: &ViewContext) -> Html {
        html! { <DrillScreen attempt={Rc::new(self.clone())} settings={play.settings()} {solver} /> }
    }
}

#[derive(PartialEq, Properties)]
struct DrillProps {
    attempt: Rc<DrillAttempt>,
    settings: Settings,
    solver: SolverStatus,
}

#[component]
fn DrillScreen(
    &DrillProps {
        ref attempt,
        settings,
        solver,
    }: &DrillProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let DrillAttempt {
        exercise,
        tally,
        end,
        ..
    } = **attempt;
    let goal = |&goal: &u8| {
        Pick::new(
            Message::tile(TileValue(goal)),
            goal == exercise.goal,
            dispatch.sending(Msg::Deal(Exercise { goal, ..exercise })),
        )
    };
    let timing = |label, chances_first| {
        Pick::new(
            label,
            chances_first == settings.chances_first,
            dispatch.sending(game::Msg::ChangeSettings(Settings {
                chances_first,
                ..settings
            })),
        )
    };
    let tone = match end {
        None => Tone::Plain,
        Some(End::Reached) => Tone::Right,
        Some(_) if attempt.was_unlucky() => Tone::Plain,
        Some(_) => Tone::Wrong,
    };
    let chances = match (&attempt.advice, &attempt.last) {
        (Some(advice), _) if settings.chances_first => {
            html! { <ExactChances {advice} title={Message::CHANCES_NOW} /> }
        }
        (_, Some((advice, played))) => {
            html! { <ExactChances {advice} title={Message::CHANCES_BEFORE} played={*played} /> }
        }
        _ => html! {},
    };
    let entries = vec![
        (
            Message::DRILL_SCORE,
            language.text(&Message::exact_percent(Fraction(tally.kept))),
        ),
        (Message::DRILL_RUN, language.number(tally.streak as u64)),
        (
            Message::DRILL_LONGEST_RUN,
            language.number(tally.longest_streak as u64),
        ),
    ];
    html! {
        <div class="screen study exercise drill">
            <StudyHeader title={Message::from(exercise.drill)}>
                <Button class={classes!((end == Some(End::Reached)).then_some("primary first-stop"))} label={Message::NEW_POSITION} onclick={dispatch.sending(Msg::Deal(exercise))} />
            </StudyHeader>
            <div class="stage">
                <BoardView board={attempt.board.clone()} motion={settings.motion} locked_from={end.is_none().then_some(exercise.goal)} />
            </div>
            <div class="pane">
                if attempt.game.is_none() || solver.table.is_some() || (solver.fault.is_some() && end.is_none()) {
                    <SolverProgress {solver} />
                } else {
                    <Feedback {tone} title={attempt.heading()} sentences={attempt.feedback().unwrap_or(vec![Message::assumption(exercise.drill)])} />
                    if end.is_some_and(|end| end != End::Reached) {
                        <Button class="primary first-stop" label={Message::TRY_AGAIN} onclick={dispatch.sending(Msg::TryAgain)} />
                    }
                    { chances }
                    <Figures {entries} />
                    if settings.arrows {
                        <Arrows onmove={dispatch.reform(game::Msg::Swipe)} />
                    }
                }
                <Choice label={Message::DRILL_GOAL} options={exercise.drill.goals().iter().map(goal).collect::<Vec<_>>()} />
                <Choice label={Message::DRILL_SHOW} options={vec![timing(Message::DRILL_AFTER, false), timing(Message::DRILL_BEFORE, true)]} />
                if attempt.last.is_some() {
                    <Note text={Message::assumption(exercise.drill)} />
                }
                <Note text={Message::DRILL_SCORING} />
            </div>
        </div>
    }
}
