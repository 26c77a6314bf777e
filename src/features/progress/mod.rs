//! What the first screen says of the player's progress: their level, the habit that they are working on, their tries
//! at a stage, and the puzzles that are waiting.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;
mod words;

pub(crate) use view::{next_step, puzzles};
pub(crate) use words::ENGLISH;

use game2048_solver::review::{Habit, Level};

use crate::{
    game::{self, Play},
    saves::{GameKey, NextStep, Notebook, SavedGame, Stage, Storage, Subject, Win},
    services::{Context, Event, Query, Reply, notes, progress},
};

/// A habit is set beside its mean over this many games before.
const GAMES_BEFORE: usize = 5;
/// A habit is learnt once it has held for this many games in a row.
const GAMES_TO_LEARN: usize = 3;
/// After this many tries at a stage, the path goes on to a whole game even without a success.
const TRIES_AT_STAGE: u32 = 3;

#[derive(Clone)]
pub(crate) enum Msg {
    AddedUp(Reply<Report>),
    DismissHabit,
}

/// What there is to say at the end of a game that counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Report {
    pub level: Option<Level>,
    pub habit: Option<HabitReport>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HabitReport {
    pub habit: Habit,
    /// The percentage of this game's moves that kept the habit, and the mean of the games before.
    pub held: u8,
    pub before: Option<u8>,
    pub is_learnt: bool,
}

#[derive(Default)]
pub(crate) struct Progress {
    /// The finished game that the report is about, with its length.
    reported: Option<(GameKey, usize)>,
    pub report: Query<Report>,
}

impl Progress {
    /// Asks for the report once the game in play is over, and drops it when that no longer holds.
    pub fn watch(&mut self, cx: &mut Context) {
        let game = cx.play.game().clone();
        let has_report =
            game.position.is_over() && game.standing().is_scored() && !cx.play.overrides.hides_menu;
        let reported = has_report.then(|| (game.key(), game.position.moves()));
        if std::mem::replace(&mut self.reported, reported) != reported {
            self.report.clear();
            if has_report {
                self.report.ask_archive(
                    async move |storage| report(&game, storage).await,
                    Msg::AddedUp,
                    cx.env,
                );
            }
        }
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        let has_ended = match msg {
            Msg::AddedUp(reply) => self
                .report
                .take(reply)
                .and_then(|report| report.habit)
                .is_some_and(|habit| habit.is_learnt),
            Msg::DismissHabit => {
                cx.env.restore_focus();
                true
            }
        };
        if has_ended {
            notes::add([Subject::HabitEnded], cx);
        }
    }

    /// The habit that the first screen names, with its share once the game is over.
    pub fn habit(&self, play: &Play, notebook: &Notebook) -> Option<(Habit, Option<u8>)> {
        if play.game().position.is_over() {
            let report = self.report.answer()?.habit?;
            return Some((report.habit, Some(report.held)));
        }
        let (habit, _) = notebook.habit().filter(|_| !play.overrides.hides_menu)?;
        Some((habit, None))
    }
}

pub(crate) fn on_event(event: &Event, cx: &mut Context) {
    match event {
        Event::Game(game::Event::Loaded) if !cx.play.overrides.hides_menu => notes::read(cx.env),
        Event::Game(game::Event::PositionChanged) | Event::NotebookRead => count_try(cx),
        _ => {}
    }
}

/// A try at the stage counts when it first ends, either way.
fn count_try(cx: &mut Context) {
    let game = cx.play.game();
    let (is_made, seed) = (
        game.info.win != Win::Ahead,
        Some(game.record.start().seed()),
    );
    let is_new = |stage: &&Stage| stage.is_tried_by(game) && stage.last_seed != seed;
    if let Some(&stage) = cx.notebook.stage().filter(is_new)
        && (is_made || game.position.is_over())
        && game.info.autoplay_from.is_none()
    {
        let (made, tries) = (
            stage.made.saturating_add(is_made.into()),
            stage.tries.saturating_add(1),
        );
        let stage = Stage {
            made,
            tries,
            last_seed: seed,
            ..stage
        };
        let step = is_stage_done(&stage, game).then_some(Subject::Step(NextStep::Game));
        notes::add([Subject::Stage(stage.into())].into_iter().chain(step), cx);
    }
}

fn is_stage_done(stage: &Stage, game: &SavedGame) -> bool {
    game.info.win != Win::Ahead || stage.tries >= TRIES_AT_STAGE
}

async fn report(game: &SavedGame, storage: &Storage) -> Report {
    let statistics = storage.statistics(game.category()).await;
    let level = progress::level(&statistics);
    let habit = storage.notebook().await.habit();
    let Some((habit, since)) = habit.filter(|&(_, since)| since <= game.info.played_at) else {
        return Report { level, habit: None };
    };
    let mut others = progress::held(habit, &statistics, GAMES_BEFORE + 1, storage).await;
    others.retain(|(row, _)| row.key != game.key());
    let total: usize = others.iter().map(|&(_, held)| usize::from(held)).sum();
    let before = (total + others.len() / 2)
        .checked_div(others.len())
        .map(|mean| mean as u8);
    let held = habit.held_in(&game.record);
    let run = others
        .iter()
        .rev()
        .take_while(|(row, held)| row.summary.info.played_at >= since && *held >= habit.enough());
    let is_learnt = held >= habit.enough() && run.count() + 1 >= GAMES_TO_LEARN;
    Report {
        level,
        habit: Some(HabitReport {
            habit,
            held,
            before,
            is_learnt,
        }),
    }
}
