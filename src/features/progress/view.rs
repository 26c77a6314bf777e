//! The parts of the first screen that show progress.

use game2048_solver::review::Habit;
use yew::prelude::*;

use super::{GAMES_TO_LEARN, HabitReport, Msg, Progress, is_stage_done};
use crate::{
    components::{Button, Glyph, Icon, IconButton, Marks, use_language},
    reducer::use_dispatch,
    route::Route,
    saves::{NextStep, Stage, Win},
    services::{LevelLine, NextStepButton, ViewContext},
    text::Message,
};

impl Progress {
    /// The lines under the board during play, and under the buttons at the end of a game.
    pub fn lines(&self, cx: &ViewContext) -> Option<Html> {
        let game = cx.play.game();
        let (report, stage) = (
            self.report.answer(),
            stage(cx).filter(|stage| stage.tries > 0),
        );
        let habit = self
            .habit(cx.play, cx.notebook)
            .filter(|_| !game.position.is_over() && game.info.win != Win::Showing);
        let (level, held) = (
            report.and_then(|report| report.level),
            report.and_then(|report| report.habit),
        );
        (level.is_some() || held.is_some() || stage.is_some() || habit.is_some()).then(|| html! {
            <div class="progress-lines">
                if let Some(level) = level {
                    <LevelLine {level} />
                }
                if let Some(text) = held.map(in_words).or(stage.map(|stage| Message::stage_tries(stage.made as usize, stage.tries as usize))) {
                    <Line {text} />
                }
                if let Some((habit, _)) = habit {
                    <HabitLine {habit} />
                }
            </div>
        })
    }

    pub fn marks(&self, cx: &ViewContext) -> Option<Html> {
        let (habit, held) = self.habit(cx.play, cx.notebook)?;
        let board = cx.play.game().position.board();
        held.is_none().then(|| html! { <Marks count={board.cells().len()} cells={habit.cells(board)} is_quiet=true /> })
    }
}

/// The bright button at the end of a try at a stage, once it is time for a whole game.
pub(crate) fn next_step(cx: &ViewContext) -> Option<Html> {
    stage(cx).filter(|stage| is_stage_done(stage, cx.play.game()))?;
    Some(html! { <NextStepButton class="primary" step={NextStep::Game} /> })
}

/// A button for the puzzles that have waited since an earlier day.
pub(crate) fn puzzles(cx: &ViewContext) -> Option<Html> {
    let game = cx.play.game();
    let has_purpose = game.terms.is_some() || game.info.source.day().is_some();
    let is_between_games =
        game.position.is_over() || (game.is_at_rest(cx.env.today(), cx.env.zone) && !has_purpose);
    let is_offered = is_between_games && !cx.play.overrides.hides_menu;
    let count = if is_offered {
        cx.notebook.puzzles_waiting(cx.env.today(), cx.env.zone)
    } else {
        0
    };
    (count > 0).then(|| html! { <PuzzlesButton {count} is_small={game.position.is_over()} /> })
}

fn stage<'a>(cx: &ViewContext<'a>) -> Option<&'a Stage> {
    cx.notebook
        .stage()
        .filter(|stage| stage.is_tried_by(cx.play.game()))
}

fn in_words(
    HabitReport {
        habit,
        held,
        before,
        is_learnt,
    }: HabitReport,
) -> Message {
    let lesson = Message::lesson(habit);
    let share = if habit.is_a_choice() {
        Message::held_key_moves(lesson.clone(), held)
    } else {
        Message::held_moves(lesson.clone(), held)
    };
    match before {
        _ if is_learnt => Message::habit_learnt(lesson, GAMES_TO_LEARN),
        Some(before) => Message::held_and_before(share, before),
        None => share,
    }
}

#[derive(PartialEq, Properties)]
struct LineProps {
    text: Message,
}

#[component]
fn Line(LineProps { text }: &LineProps) -> Html {
    let language = use_language();
    html! { <p>{ language.text(text) }</p> }
}

#[derive(PartialEq, Properties)]
struct HabitLineProps {
    habit: Habit,
}

#[component]
fn HabitLine(&HabitLineProps { habit }: &HabitLineProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <div class="habit-line">
            <p><b>{ language.text(&Message::lesson(habit)) }</b>{ " " }{ language.text(&habit.into()) }</p>
            <IconButton icon={Icon::CLOSE} label={Message::DISMISS} onclick={dispatch.sending(Msg::DismissHabit)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzlesButtonProps {
    count: usize,
    is_small: bool,
}

#[component]
fn PuzzlesButton(&PuzzlesButtonProps { count, is_small }: &PuzzlesButtonProps) -> Html {
    let (language, onclick) = (use_language(), use_dispatch().sending(Route::Puzzles));
    let label = Message::puzzles_waiting(count);
    html! {
        if is_small {
            <button class="daily" aria-label={language.text(&label)} title={language.text(&label)} {onclick}>
                <Glyph icon={Icon::HINT} /><b class="streak">{ language.number(count as u64) }</b>
            </button>
        } else {
            <Button class="offer" {label} {onclick} />
        }
    }
}
