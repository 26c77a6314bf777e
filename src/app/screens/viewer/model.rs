use std::rc::Rc;

use super::{lines::Line, review::Review};
use crate::{
    app::{
        Context, Effect, Ticket,
        dialogs::Confirm,
        exact::Exact,
        navigation,
        route::{ScreenRoute, ViewerMode, ViewerRoute},
        screens::{self, Screen, puzzles::Puzzles},
    },
    engine::{Direction, Game},
    saves::{GameInfo, GameKey, Job, SavedGame, Source},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Seek(usize),
    TogglePlayback,
    NextFrame(Ticket),
    /// Asks first if the game has much to lose.
    Study(Study),
    StudyWithConsent(Study),
    CancelReview,
    /// Starts a game against this one.
    TakeOn,
    /// Plays both lines of the turning point on the board, or stops them.
    ToggleLines,
    NextInLine(Ticket),
    /// Sets the turning points as puzzles.
    Practise,
    /// The replay is of a game that the history has already.
    KeptAs {
        replay: GameKey,
        game: GameKey,
    },
}

/// Ways of looking into a game that would help with the rest of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Study {
    Review,
    Analyse,
    PlayFromHere,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Viewer {
    /// The game as it is kept.
    pub(super) saved: Rc<SavedGame>,
    key: GameKey,
    /// Its moves without any that were undone, and the place among them that is on screen.
    pub shown: Rc<SavedGame>,
    /// Each new highest tile: its move and its exponent.
    pub milestones: Rc<[(usize, u8)]>,
    /// While it plays, the timer of its next frame.
    pub(super) playback: Option<Ticket>,
    pub review: Option<Rc<Review>>,
    /// The review was asked for, so once it is done it leads to where the game turned.
    pub(super) is_led: bool,
    pub exact: Exact,
    /// While it plays, the board is its.
    pub line: Option<Box<Line>>,
}

impl Viewer {
    /// Stands at the end of the game.
    pub fn replay(saved: Rc<SavedGame>) -> Self {
        let mut shown = SavedGame::clone(&saved).settled();
        shown.record = shown.played();
        Self {
            key: saved.key(),
            saved,
            milestones: shown.record.milestones().into(),
            shown: Rc::new(shown),
            playback: None,
            review: None,
            is_led: false,
            exact: Exact::NoTable,
            line: None,
        }
    }

    pub(in crate::app) fn open(
        game: Rc<SavedGame>,
        route: ViewerRoute,
        context: &mut Context,
    ) -> Self {
        let mut viewer = Self::replay(game);
        if let Some(moves) = route.moves {
            let shown = Rc::make_mut(&mut viewer.shown);
            shown.position = shown.record.game_at(moves);
        }
        viewer.is_led = route.mode == ViewerMode::Review;
        let game = viewer.latest(context);
        if viewer.is_led && game.is_precious() {
            context.then(Action::Study(Study::Review));
        } else if viewer.is_led || (game.info.source.is_own() && !game.is_live()) {
            viewer.review = Some(Rc::default());
        }
        viewer
    }

    pub(in crate::app) fn enter(&mut self, context: &mut Context) {
        self.playback = None;
        self.line = None;
        context.board.reset(self.shown.position.board());
        if self
            .review
            .as_ref()
            .is_some_and(|review| review.is_under_way())
        {
            self.start_review(context);
        }
        self.look_up_exact(context);
    }

    pub fn route(&self) -> ViewerRoute {
        let mode = if self.review.is_some() {
            ViewerMode::Review
        } else {
            ViewerMode::Replay
        };
        ViewerRoute {
            mode,
            game: self.key,
            moves: Some(self.moves()),
        }
    }

    pub fn moves(&self) -> usize {
        self.shown.position.moves()
    }

    pub fn key(&self) -> GameKey {
        self.key
    }

    /// The position on the board.
    pub fn position(&self) -> &Game {
        self.line
            .as_ref()
            .map_or(&self.shown.position, |line| &line.game)
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    pub(in crate::app) fn handle(&mut self, action: screens::Action, context: &mut Context) {
        match action {
            screens::Action::Viewer(action) => self.update(action, context),
            screens::Action::Swipe(Direction::Left) => {
                self.seek_by_hand(self.moves().saturating_sub(1), context)
            }
            screens::Action::Swipe(Direction::Right) => {
                self.seek_by_hand(self.moves() + 1, context)
            }
            screens::Action::Answered(ticket, answer) if self.exact.awaits(ticket) => {
                self.exact.take_answer(answer)
            }
            screens::Action::SolverFailed { fault, .. }
                if matches!(self.exact, Exact::Asked(..)) =>
            {
                self.exact = Exact::NoTable;
                context.offer_retry(fault, Action::Seek(self.moves()));
            }
            screens::Action::Answered(ticket, answer) => self.take_answer(ticket, answer, context),
            screens::Action::FoundReview { checksum, review } => {
                self.take_kept_review(checksum, review.as_deref(), context)
            }
            // Help with a replay of the player's own game is help with that game.
            screens::Action::Loaded(key, Ok(game)) if key == self.key => self.saved = game,
            screens::Action::NetworkChanged => self.network_changed(context),
            screens::Action::SolverFailed { fault, .. } if self.stop_review() => {
                context.offer_retry(fault, Action::StudyWithConsent(Study::Review));
            }
            _ => {}
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Seek(moves) => self.seek_by_hand(moves, context),
            Action::TogglePlayback => self.toggle_playback(context),
            Action::NextFrame(ticket) if self.playback == Some(ticket) => self.play_frame(context),
            Action::Study(Study::PlayFromHere) if self.shown.position.is_over() => {}
            Action::Study(study) if self.latest(context).is_precious() => {
                Confirm::ask(&self.saved, Action::StudyWithConsent(study), context);
            }
            Action::Study(study) | Action::StudyWithConsent(study) => self.study(study, context),
            Action::TakeOn => context.start_challenge(self.shown.record.clone(), None),
            Action::CancelReview => _ = self.stop_review(),
            Action::ToggleLines if self.line.is_some() => self.stop_line(context),
            Action::ToggleLines => {
                self.playback = None;
                self.start_line(false, context);
                context.emit(Effect::RevealBoard);
            }
            Action::NextInLine(timer) => self.continue_line(timer, context),
            Action::Practise => {
                let puzzles = Puzzles::of(self.cards(context));
                context.then(navigation::Action::Enter(Screen::Puzzles(puzzles.into())));
            }
            Action::KeptAs { replay, game } if replay == self.key => {
                self.key = game;
                context.emit(Effect::Run(Job::View(game)));
            }
            Action::NextFrame(_) | Action::KeptAs { .. } => {}
        }
    }

    /// The game in play may have had help since the viewer opened on it.
    fn latest<'a>(&'a self, context: &'a Context) -> &'a SavedGame {
        if self.saved.slot == context.game().slot {
            context.game()
        } else {
            &self.saved
        }
    }

    pub(super) fn give_help(&mut self, context: &mut Context) {
        context.note_help(&self.saved);
        if self.saved.is_live() {
            Rc::make_mut(&mut self.saved).note_help();
            Rc::make_mut(&mut self.shown).info.had_help = Some(true);
        }
    }

    fn study(&mut self, study: Study, context: &mut Context) {
        match study {
            Study::Review => {
                context.notices.clear();
                self.is_led = true;
                self.start_review(context);
            }
            Study::Analyse => {
                self.give_help(context);
                let position = &self.shown.position;
                let route = ScreenRoute::analysis(*position.board(), position.odds());
                context.then(navigation::Action::Show(route));
            }
            Study::PlayFromHere => {
                self.give_help(context);
                let source = if self.shown.info.source.is_own() {
                    Source::Board
                } else {
                    Source::Borrowed
                };
                let mut game = context.prepare_game(source, false, self.shown.played());
                let from = self.saved.info;
                game.info = GameInfo {
                    carried: from.carried,
                    had_help: Some(true),
                    autoplay_from: from.autoplay_from.filter(|&moves| moves < self.moves()),
                    is_autoplay_guessed: from.is_autoplay_guessed,
                    ..game.info
                };
                context.start_game(game);
            }
        }
    }
}
