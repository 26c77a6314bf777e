use std::rc::Rc;

use game2048_rules::{
    engine::{Direction, Game},
    record::link::Link,
};
use game2048_solver::{review::Advice, worker::protocol::Batch};
use yew::prelude::*;

use super::{lines::Line, report::Review};
use crate::{
    components::ShownBoard,
    game::{Play, new_game},
    reducer::{Action, Env, Ticket},
    route::{Route, TurningPoint},
    saves::{GameInfo, GameKey, SavedGame, Source, Terms},
    services::{
        Context, Event, Exact, FeatureEffect, Key, Navigate, Query, Reply, ScreenModel,
        ViewContext, archive, confirm,
    },
};

/// What a route asks the viewer to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Request {
    pub game: GameKey,
    /// How many moves have been made. `None` is the end of the game.
    pub at: Option<usize>,
    pub wants_review: bool,
}

impl From<Request> for Route {
    fn from(
        Request {
            game,
            at,
            wants_review,
        }: Request,
    ) -> Self {
        if wants_review {
            Self::Review { game, at }
        } else {
            Self::Replay { game, at }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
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
    /// Sets the turning point that follows this many moves as a puzzle.
    TryAgain(usize),
    Found(Reply<Option<Vec<u8>>>),
    Reviewed(Reply<Batch>),
    Exact(Reply<Rc<Advice>>),
    /// The game that the history has, of which this is a replay.
    KeptAs(Rc<SavedGame>),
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
    pub key: GameKey,
    /// The game without any moves that were undone, at the move that is on screen.
    pub shown: Rc<SavedGame>,
    /// Each new highest tile: its move and its exponent.
    pub milestones: Rc<[(usize, u8)]>,
    /// The timer of the next frame, while the game is being played back.
    pub(super) playback: Option<Ticket>,
    pub review: Option<Rc<Review>>,
    /// The review was asked for, so once it is done it leads to where the game turned.
    pub(super) opens_on_cause: bool,
    /// A review that the archive may have, and then the next part of one from the solver.
    pub(super) kept: Query<Option<Vec<u8>>>,
    pub(super) batch: Query<Batch>,
    pub exact: Exact,
    pub board: ShownBoard,
    /// A line of a turning point that is being played. While it plays, the board shows it.
    pub line: Option<Box<Line>>,
    /// The turning points whose better move the player has asked for, or tried to find.
    answered: Vec<usize>,
}

impl ScreenModel for Viewer {
    fn is_study(&self) -> bool {
        true
    }

    fn route(&self) -> Route {
        Request {
            game: self.key,
            at: Some(self.moves()),
            wants_review: self.review.is_some(),
        }
        .into()
    }

    fn view(&self, cx: &ViewContext) -> Html {
        self.draw(cx)
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(&mut self, cx: &mut Context) {
        (self.playback, self.line) = (None, None);
        self.board.reset(self.shown.position.board());
        match &self.review {
            Some(review) if review.is_under_way() => self.start_review(cx.env),
            None if self.opens_on_cause => cx.env.send(Msg::Study(Study::Review)),
            _ => self.look_up_exact(cx),
        }
    }

    fn swipe(&mut self, direction: Direction, cx: &mut Context) {
        match direction {
            Direction::Left => self.seek_by_hand(self.moves().saturating_sub(1), cx),
            Direction::Right => self.seek_by_hand(self.moves() + 1, cx),
            Direction::Up | Direction::Down => {}
        }
    }

    fn on_event(&mut self, event: &Event, cx: &mut Context) {
        match *event {
            Event::ReplayOf { replay, game } if replay == self.key => {
                self.key = game;
                archive::request_optional(
                    async move |storage| Some(Msg::KeptAs(storage.game(game).await.ok()?).into()),
                    cx.env,
                );
            }
            _ => {}
        }
    }

    fn game(&self) -> Option<Rc<SavedGame>> {
        Some(self.saved.clone())
    }

    fn key(&self, key: &Key) -> Option<Action> {
        match key.name {
            "Home" => Some(Msg::Seek(0).into()),
            "End" => Some(Msg::Seek(usize::MAX).into()),
            " " if !key.is_on_button => Some(Msg::TogglePlayback.into()),
            _ => None,
        }
    }

    fn scrolls(&self) -> bool {
        true
    }

    fn is_worth_keeping(&self) -> bool {
        self.review.is_some()
    }
}

impl Viewer {
    /// Stands at the end of the game.
    pub fn replay(saved: Rc<SavedGame>) -> Self {
        let mut shown = SavedGame::clone(&saved).settled();
        shown.record = shown.played();
        Self {
            key: saved.key(),
            saved,
            board: ShownBoard::new(shown.position.board()),
            kept: Query::default(),
            batch: Query::default(),
            milestones: shown.record.milestones().into(),
            shown: Rc::new(shown),
            playback: None,
            review: None,
            opens_on_cause: false,
            exact: Exact::default(),
            line: None,
            answered: Vec::new(),
        }
    }

    pub fn open(game: Rc<SavedGame>, request: Request, play: &Play) -> Self {
        let mut viewer = Self::replay(game);
        if let Some(moves) = request.at {
            let shown = Rc::make_mut(&mut viewer.shown);
            shown.position = shown.record.game_at(moves);
        }
        viewer.opens_on_cause = request.wants_review;
        let game = viewer.latest(play);
        // A game with much to lose is asked about first, once the viewer is up.
        let is_wanted = if viewer.opens_on_cause {
            !game.confirms_before_help()
        } else {
            game.info.source.is_own() && !game.is_unhelped_in_progress()
        };
        if is_wanted {
            viewer.review = Some(Rc::default());
        }
        viewer
    }

    pub fn moves(&self) -> usize {
        self.shown.position.moves()
    }

    /// The position on the board.
    pub fn position(&self) -> &Game {
        self.line
            .as_ref()
            .map_or(&self.shown.position, |line| &line.game)
    }

    /// Whether the board is at a turning point whose better move is still for the player to find.
    pub fn is_asking(&self) -> bool {
        let is_turning_point = self
            .review
            .as_ref()
            .is_some_and(|review| review.sequel(self.moves()).is_some());
        is_turning_point && !self.answered.contains(&self.moves())
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Seek(moves) => self.seek_by_hand(moves, cx),
            Msg::TogglePlayback => self.toggle_playback(cx.env),
            Msg::NextFrame(ticket) if self.playback == Some(ticket) => {
                self.play_frame(cx.play, cx.env)
            }
            Msg::Study(Study::PlayFromHere) if self.shown.position.is_over() => {}
            Msg::Study(study) if self.latest(cx.play).confirms_before_help() => {
                confirm::ask(&self.saved, Msg::StudyWithConsent(study), cx.env);
            }
            Msg::Study(study) | Msg::StudyWithConsent(study) => self.study(study, cx.play, cx.env),
            Msg::TakeOn => {
                let challenge =
                    Link::Challenge(self.shown.record.clone(), self.shown.summary().claim());
                cx.env.send(Navigate::Link(challenge.into()));
            }
            Msg::CancelReview => self.stop_review(),
            Msg::ToggleLines if self.line.is_some() => self.stop_line(),
            Msg::ToggleLines => {
                self.playback = None;
                self.answered.push(self.moves());
                self.start_line(false, cx.env);
                cx.env.emit(FeatureEffect::RevealBoard);
            }
            Msg::NextInLine(timer) => self.continue_line(timer, cx.env),
            Msg::TryAgain(moves) => {
                if let Some(review) = self
                    .review
                    .as_ref()
                    .filter(|review| review.turn_at(moves).is_some())
                {
                    let position = self.shown.record.game_at(moves);
                    self.answered.push(moves);
                    cx.env.send(Route::TryAgain(TurningPoint {
                        board: Box::new(*position.board()),
                        odds: position.odds(),
                        step: review.next_step(cx.notebook),
                    }));
                }
            }
            Msg::Found(reply) => self.take_kept_review(reply, cx),
            Msg::Reviewed(reply) => self.take_answer(reply, cx),
            Msg::Exact(reply) => _ = self.exact.chances.take(reply),
            // Help with a replay of the player's own game is help with that game.
            Msg::KeptAs(game) if game.key() == self.key => self.saved = game,
            Msg::NextFrame(_) | Msg::KeptAs(_) => {}
        }
    }

    /// The game in play may have had help since the viewer opened on it.
    fn latest<'a>(&'a self, play: &'a Play) -> &'a SavedGame {
        if self.saved.slot == play.game().slot {
            play.game()
        } else {
            &self.saved
        }
    }

    pub(super) fn give_help(&mut self, play: &mut Play, env: &mut Env) {
        play.note_help(&self.saved, env);
        if self.saved.is_unhelped_in_progress() {
            Rc::make_mut(&mut self.saved).note_help();
            Rc::make_mut(&mut self.shown).info.had_help = Some(true);
        }
    }

    fn study(&mut self, study: Study, play: &mut Play, env: &mut Env) {
        match study {
            Study::Review => {
                env.notices.clear();
                self.opens_on_cause = true;
                self.start_review(env);
            }
            Study::Analyse => {
                self.give_help(play, env);
                let position = &self.shown.position;
                env.send(Route::analysis(*position.board(), position.odds()));
            }
            // Before its first move, that is another attempt at the game's tiles.
            Study::PlayFromHere
                if self.moves() == 0 && self.shown.record.start().board().is_none() =>
            {
                play.start(play.game_on(self.shown.record.start().clone(), env), env);
            }
            Study::PlayFromHere => {
                self.give_help(play, env);
                let source = if self.shown.info.source.is_own() {
                    Source::Board
                } else {
                    Source::Borrowed
                };
                let mut game = new_game(source, self.shown.played(), env);
                let from = self.saved.info;
                game.info = GameInfo {
                    carried: from.carried,
                    had_help: Some(true),
                    autoplay_from: from.autoplay_from.filter(|&moves| moves < self.moves()),
                    is_autoplay_guessed: from.is_autoplay_guessed,
                    ..game.info
                };
                game.terms = self.own_goal().map(|goal| Terms::Goal(goal).into());
                play.start(game, env);
            }
        }
    }
}
