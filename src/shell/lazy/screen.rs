//! The state of the screen that is up, and how a route opens one.

use crate::{
    features::{
        friends::ResultScreen,
        learn::{
            drill::DrillAttempt,
            lesson::{Lesson, LessonAttempt},
            puzzles::{Puzzles, Set},
        },
        review::{Opening, Request, Viewer},
        solve::{self, Solve},
    },
    game::Play,
    route::Route,
    services::{Context, ScreenModel, screenshot},
};

#[derive(Default)]
pub(crate) enum Screen {
    /// The first screen, whose state is in `Play`.
    #[default]
    Game,
    Opening(Opening),
    Review(Box<Viewer>),
    ChallengeResult(ResultScreen),
    Solve(Box<Solve>),
    Puzzles(Box<Puzzles>),
    Lesson(Box<LessonAttempt>),
    Drill(Box<DrillAttempt>),
}

impl Screen {
    pub fn open(route: Route, cx: &mut Context) -> Self {
        match route {
            Route::Game => Self::Game,
            Route::Replay { game, at } => Self::viewer(
                Request {
                    game,
                    at,
                    wants_review: false,
                },
                cx.play,
            ),
            Route::Review { game, at } => Self::viewer(
                Request {
                    game,
                    at,
                    wants_review: true,
                },
                cx.play,
            ),
            Route::ChallengeResult(game) => Self::ChallengeResult(ResultScreen::new(game)),
            Route::Solve(state) => Self::Solve(Solve::at(state, &cx.play.profile).into()),
            Route::SolveLast => Self::Solve(Solve::resumed(&cx.play.profile).into()),
            Route::SolveGame => Self::Solve(Solve::of_game(cx.play, cx.env).into()),
            Route::SolvePicture => {
                cx.env.send(solve::Msg::Picture(screenshot::Source::Shared));
                Self::open(Route::SolveLast, cx)
            }
            Route::Puzzles => Self::Puzzles(Puzzles::of(Set::Endless).into()),
            Route::HabitPuzzles { habit, done } => {
                Self::Puzzles(Puzzles::of(Set::OnHabit { habit, done }).into())
            }
            Route::TryAgain(point) => Self::Puzzles(Puzzles::of(Set::TurningPoint(point)).into()),
            Route::Lesson { habit, task } => {
                Self::Lesson(LessonAttempt::new(Lesson::of(habit), task).into())
            }
            Route::Drill(deal) => Self::Drill(DrillAttempt::open(deal, cx.env).into()),
        }
    }

    /// Any game but the one in play has to come from the archive first.
    fn viewer(request: Request, play: &Play) -> Self {
        if request.game == play.game().key() {
            Self::Review(Viewer::open(play.game().clone(), request, play).into())
        } else {
            Self::Opening(Opening::new(request))
        }
    }

    pub fn route(&self) -> Route {
        self.model().map_or(Route::Game, ScreenModel::route)
    }

    pub fn model(&self) -> Option<&dyn ScreenModel> {
        Some(match self {
            Self::Game => return None,
            Self::Opening(screen) => screen,
            Self::Review(screen) => &**screen,
            Self::ChallengeResult(screen) => screen,
            Self::Solve(screen) => &**screen,
            Self::Puzzles(screen) => &**screen,
            Self::Lesson(screen) => &**screen,
            Self::Drill(screen) => &**screen,
        })
    }

    pub fn model_mut(&mut self) -> Option<&mut dyn ScreenModel> {
        Some(match self {
            Self::Game => return None,
            Self::Opening(screen) => screen,
            Self::Review(screen) => &mut **screen,
            Self::ChallengeResult(screen) => screen,
            Self::Solve(screen) => &mut **screen,
            Self::Puzzles(screen) => &mut **screen,
            Self::Lesson(screen) => &mut **screen,
            Self::Drill(screen) => &mut **screen,
        })
    }
}
