//! The part of the shell that loads with the features. It names every feature, and hands each message to its owner.

mod menu;
mod msg;
mod navigation;
mod panel;
mod screen;
mod services;
mod trail;

use std::rc::Rc;

use navigation::Navigation;
use yew::prelude::*;

use super::{
    FeaturesModule,
    first_screen::{self, Slots},
    state::{Features, ForFeatures},
    waiting::Visit,
};
use crate::{
    components::nothing,
    features::{aids::Aids, coach::Coach, milestones::Milestones, progress::Progress, *},
    game::{self, Play, speech},
    reducer::Env,
    saves::Notebook,
    services::{Context, Event, ScreenModel, Solver, ViewContext, archive},
    text::shared,
};

pub(crate) use msg::FeatureMsg;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) use {panel::OpenPanel, screen::Screen};

/// The root of all that a release build leaves out of the first download.
pub fn features_module() -> FeaturesModule {
    FeaturesModule {
        watch_gamepads: super::input::watch_gamepads,
        features: || Box::new(Loaded::default()),
        services: services::start,
        english: || {
            let catalogues = [
                shared::ENGLISH,
                aids::ENGLISH,
                solve::ENGLISH,
                coach::ENGLISH,
                daily::ENGLISH,
                files::ENGLISH,
                friends::ENGLISH,
                history::ENGLISH,
                learn::ENGLISH,
                milestones::ENGLISH,
                progress::ENGLISH,
                review::ENGLISH,
                settings::ENGLISH,
                setup::ENGLISH,
            ];
            catalogues.concat()
        },
    }
}

#[derive(Default)]
pub(crate) struct Loaded {
    pub states: FeatureStates,
    pub solver: Solver,
    pub notebook: Rc<Notebook>,
}

/// Each feature's own state. That of a screen or a panel is in `navigation`.
#[derive(Default)]
pub(crate) struct FeatureStates {
    pub navigation: Navigation,
    pub aids: Aids,
    pub coach: Coach,
    pub milestones: Milestones,
    pub progress: Progress,
}

impl Loaded {
    fn split<'a>(
        &'a mut self,
        play: &'a mut Play,
        env: &'a mut Env,
    ) -> (&'a mut FeatureStates, Context<'a>) {
        let Self {
            states,
            solver,
            notebook,
        } = self;
        (
            states,
            Context {
                play,
                solver,
                notebook,
                env,
            },
        )
    }
}

impl Features for Loaded {
    fn start(&mut self, visit: Visit, play: &mut Play, env: &mut Env) {
        let Visit {
            first,
            of_tab,
            entry,
        } = visit;
        archive::run(
            async move |storage| storage.recover(&first, of_tab).await,
            env,
        );
        env.send(game::Event::Loaded);
        env.send(game::Event::PositionChanged);
        let (states, cx) = &mut self.split(play, env);
        states.navigation.start(&entry, cx);
    }

    fn intercept(&mut self, msg: &game::Msg, play: &mut Play, env: &mut Env) -> bool {
        let (states, cx) = &mut self.split(play, env);
        match (msg, states.navigation.screen.model_mut()) {
            (&game::Msg::Swipe(direction), None) => {
                states.aids.stop_autoplay(cx);
                return states.coach.holds_back(direction, cx);
            }
            (game::Msg::PlayAgain, _) => {
                friends::offer_rematch(cx.play.game(), cx.env);
                return false;
            }
            // The archive knows of deletions, and of copies that went further, as the journal does not.
            (&game::Msg::Resume(key), _) if key != cx.play.game().key() => {
                archive::resume(key, cx.env)
            }
            (&game::Msg::Swipe(direction), Some(screen)) => screen.swipe(direction, cx),
            (game::Msg::Undo, Some(screen)) => screen.undo(cx),
            (game::Msg::Redo | game::Msg::KeepGoing, Some(_)) => {}
            (game::Msg::Look(_) | game::Msg::ReadBoard, Some(screen)) => {
                let Some(board) = screen.board() else {
                    return false;
                };
                cx.env.announce(match *msg {
                    game::Msg::Look(direction) => speech::look(board, direction),
                    _ => speech::rows(&board.position),
                });
            }
            _ => return false,
        }
        true
    }

    fn update(&mut self, action: ForFeatures, play: &mut Play, env: &mut Env) {
        let (states, cx) = &mut self.split(play, env);
        match action {
            ForFeatures::Msg(msg) => states.update(Rc::unwrap_or_clone(msg.open()), cx),
            ForFeatures::Command(command) => states.run(command, cx),
            ForFeatures::Input(input) => states.take_input(input, cx),
            ForFeatures::Arrived(entry) => states.navigation.arrive_at(&entry, cx),
            ForFeatures::Resume(game) => archive::resume(game, cx.env),
            ForFeatures::GameEvent(event) => states.broadcast(&Event::Game(event), cx),
        }
    }

    fn settle(&mut self, play: &mut Play, env: &mut Env) {
        let (states, cx) = &mut self.split(play, env);
        states.coach.watch(
            states.navigation.is_game_shown(),
            !states.aids.needs_solver(),
            cx,
        );
        states.progress.watch(cx);
        archive::check_attempt(cx);
        states.navigation.write_address(cx.env);
    }

    fn screen(&self) -> Option<&dyn ScreenModel> {
        self.states.navigation.screen.model()
    }

    fn has_panel(&self) -> bool {
        self.states.navigation.panel.is_some()
    }

    fn needs_fresh_press(&self) -> bool {
        self.states.coach.is_warning()
    }

    fn view(&self, play: &Play, env: &Env, notice: Html) -> (Html, Option<Html>) {
        let FeatureStates {
            navigation,
            aids,
            coach,
            milestones,
            progress,
        } = &self.states;
        let cx = &ViewContext {
            play,
            solver: self.solver.status,
            notebook: &self.notebook,
            env,
        };
        // An open panel makes all else inert, so the notice moves into it.
        let (notice, panel) = match &navigation.panel {
            Some(panel) => (
                nothing(),
                Some(panel.view(navigation.is_game_shown(), notice, cx)),
            ),
            None => (notice, None),
        };
        let screen = match self.screen() {
            Some(screen) => html! { <>{ screen.view(cx) }{ notice }</> },
            None => {
                let slots = Slots {
                    advice: coach.view().or_else(|| aids.view(cx.solver)),
                    arrow: aids.arrow(),
                    always_hints: aids.always_hints,
                    split: milestones.split.clone(),
                    result: friends::result(play.game()),
                    habit: progress
                        .habit(play, &self.notebook)
                        .map(|(habit, held)| (habit.name(), held)),
                    marks: progress.marks(cx),
                    progress: progress.lines(cx),
                    puzzles: progress::puzzles(cx),
                    next_step: progress::next_step(cx),
                };
                first_screen::view(play, env, slots, notice)
            }
        };
        (screen, panel)
    }
}
