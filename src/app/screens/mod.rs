//! The screens. Each is a folder with a `model`, which has its state and its actions, and a `view`.

pub(crate) mod drill;
pub(crate) mod lesson;
pub(crate) mod play;
pub(crate) mod puzzles;
pub(crate) mod solve;
mod view;
pub(crate) mod viewer;

use std::rc::Rc;

use drill::DrillAttempt;
use lesson::{Lesson, LessonAttempt};
use play::Play;
use puzzles::Puzzles;
use solve::Solve;
pub(crate) use view::ScreenView;
use viewer::Viewer;

use super::{
    Context, Effect, Ticket, importing, navigation, notices,
    route::{ScreenRoute, ViewerRoute},
    solver::SolverFault,
    storage,
};
use crate::{
    engine::Direction,
    saves::{GameKey, Job, SavedGame, Trouble, is_backup},
    worker::protocol::Answer,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Screen {
    Play(Play),
    /// The viewer's game is on its way from the archive.
    Opening(ViewerRoute),
    Viewer(Rc<Viewer>),
    Solve(Rc<Solve>),
    Puzzles(Rc<Puzzles>),
    Lesson(Rc<LessonAttempt>),
    Drill(Rc<DrillAttempt>),
}

/// An action for one screen does nothing while another is up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Play(play::Action),
    Viewer(viewer::Action),
    Solve(solve::Action),
    Puzzles(puzzles::Action),
    Lesson(lesson::Action),
    Drill(drill::Action),

    // These go to whichever screen is up.
    Swipe(Direction),
    Undo,
    Paste(String),
    /// Any key or touch, or a dialog.
    Interrupt,
    /// Something other than the screen has changed the game in play.
    GameChanged,
    Loaded(GameKey, Result<Rc<SavedGame>, Trouble>),
    FoundReview {
        checksum: u32,
        review: Option<Rc<[u8]>>,
    },
    NotebookRead,
    Answered(Ticket, Answer),
    NetworkChanged,
    /// It is not news if the solver had failed already, and has not answered since.
    SolverFailed {
        fault: SolverFault,
        is_news: bool,
    },
}

impl Default for Screen {
    fn default() -> Self {
        Self::Play(Play::default())
    }
}

impl Screen {
    pub(super) fn open(route: ScreenRoute, context: &mut Context) -> Self {
        match route {
            ScreenRoute::Play => Self::default(),
            ScreenRoute::SolveGame => Self::Solve(Solve::open_game(context).into()),
            ScreenRoute::Solve(place) => Self::Solve(Solve::open(place, context).into()),
            ScreenRoute::Drill(route) => Self::Drill(DrillAttempt::open(route, context).into()),
            ScreenRoute::Puzzles => Self::Puzzles(Rc::default()),
            ScreenRoute::Lesson(habit, task) => {
                Self::Lesson(LessonAttempt::new(Lesson::of(habit), task).into())
            }
            ScreenRoute::Viewer(route) if route.game == context.game().key() => {
                Self::Viewer(Viewer::open(context.game().clone(), route, context).into())
            }
            ScreenRoute::Viewer(route) => {
                context.emit(Effect::Run(Job::View(route.game)));
                Self::Opening(route)
            }
        }
    }

    /// Puts the screen's position on the board, and starts whatever it does by itself.
    pub(super) fn enter(&mut self, context: &mut Context) {
        match self {
            Self::Play(play) => play.enter(context),
            Self::Opening(_) => {}
            Self::Viewer(viewer) => Rc::make_mut(viewer).enter(context),
            Self::Solve(solve) => Rc::make_mut(solve).enter(context),
            Self::Drill(attempt) => Rc::make_mut(attempt).enter(context),
            Self::Puzzles(puzzles) => Rc::make_mut(puzzles).enter(context),
            Self::Lesson(attempt) => Rc::make_mut(attempt).enter(context),
        }
        context.restore_focus();
    }

    pub fn route(&self) -> ScreenRoute {
        match self {
            Self::Play(_) => ScreenRoute::Play,
            Self::Opening(route) => ScreenRoute::Viewer(*route),
            Self::Viewer(viewer) => ScreenRoute::Viewer(viewer.route()),
            Self::Solve(solve) => ScreenRoute::Solve(Some(solve.place.clone())),
            Self::Drill(attempt) => ScreenRoute::Drill(attempt.route()),
            Self::Puzzles(_) => ScreenRoute::Puzzles,
            Self::Lesson(attempt) => ScreenRoute::Lesson(attempt.lesson.habit, attempt.task_index),
        }
    }

    /// Whether it waits for one of its buttons, and has no use for a move. Arrows then move the focus.
    pub fn awaits_button(&self) -> bool {
        match self {
            Self::Solve(solve) => solve.place.step == solve::Step::Landing,
            Self::Puzzles(puzzles) => puzzles.is_answered(),
            Self::Lesson(attempt) => attempt.has_ended(),
            Self::Drill(attempt) => attempt.end.is_some(),
            Self::Play(_) | Self::Opening(_) | Self::Viewer(_) => false,
        }
    }

    /// Whether it holds work that its address cannot bring back.
    pub(super) fn is_worth_keeping(&self) -> bool {
        match self {
            Self::Viewer(viewer) => viewer.review.is_some(),
            Self::Solve(_) => true,
            Self::Play(_)
            | Self::Opening(_)
            | Self::Puzzles(_)
            | Self::Lesson(_)
            | Self::Drill(_) => false,
        }
    }

    /// The game on screen. In the viewer it stands at its end, wherever the player has stepped to.
    pub fn game(&self, context: &Context) -> Rc<SavedGame> {
        match self {
            Self::Viewer(viewer) => {
                let position = viewer.shown.record.game_at(viewer.shown.record.len());
                Rc::new(SavedGame {
                    position,
                    ..SavedGame::clone(&viewer.shown)
                })
            }
            _ => context.game().clone(),
        }
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) {
        match (self, action) {
            // The board tool reads a paste as a position. All else imports it.
            (_, Action::Paste(text)) if is_backup(text.as_bytes()) => {
                context.then(importing::Action::Text(text))
            }
            (Self::Solve(solve), action) => Rc::make_mut(solve).handle(action, context),
            (_, Action::Paste(text)) => context.then(importing::Action::Text(text)),
            (Self::Play(play), action) => play.handle(action, context),
            (Self::Viewer(viewer), action) => Rc::make_mut(viewer).handle(action, context),
            (Self::Puzzles(puzzles), action) => Rc::make_mut(puzzles).handle(action, context),
            (Self::Lesson(attempt), action) => Rc::make_mut(attempt).handle(action, context),
            (Self::Drill(attempt), action) => Rc::make_mut(attempt).handle(action, context),
            (screen @ &mut Self::Opening(route), Action::Loaded(key, game))
                if key == route.game =>
            {
                match game {
                    Ok(game) => {
                        *screen = Self::Viewer(Viewer::open(game, route, context).into());
                        screen.enter(context);
                    }
                    Err(trouble) => {
                        context.then(navigation::Action::Back);
                        context.then(notices::Action::Show(storage::refusal(trouble).into()));
                    }
                }
            }
            (Self::Opening(_), _) => {}
        }
    }
}
