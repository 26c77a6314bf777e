use std::{fmt, rc::Rc};

use yew::prelude::*;

use super::{lines::Line, report::Review};
use crate::{
    components::ShownBoard,
    engine::{Direction, Game},
    game::{self, Page, Play, Ticket, new_game},
    review::Advice,
    saves::{GameInfo, GameKey, SavedGame, Source, Terms},
    services::{
        self, Context, Effect, Event, Exact, Key, Query, Reply, Route, Scene, Screen, archive,
        confirm,
    },
    worker::protocol::Batch,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub mode: Mode,
    pub game: GameKey,
    /// `None` is the end.
    pub moves: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mode {
    /// The review fills in only if that is no help, and the game is the player's own.
    Replay,
    /// The review is asked for.
    Review,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "/{}/{}", self.mode, self.game)?;
        self.moves.map_or(Ok(()), |moves| write!(f, "/{moves}"))
    }
}

#[derive(Clone, Debug, PartialEq)]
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
    /// Its moves without any that were undone, and the place among them that is on screen.
    pub shown: Rc<SavedGame>,
    /// Each new highest tile: its move and its exponent.
    pub milestones: Rc<[(usize, u8)]>,
    /// While it plays, the timer of its next frame.
    pub(super) playback: Option<Ticket>,
    pub review: Option<Rc<Review>>,
    /// The review was asked for, so once it is done it leads to where the game turned.
    pub(super) is_led: bool,
    /// A review that the archive may have, and then the next part of one from the solver.
    pub(super) kept: Query<Option<Vec<u8>>>,
    pub(super) batch: Query<Batch>,
    pub exact: Exact,
    pub board: ShownBoard,
    /// While it plays, the board is its.
    pub line: Option<Box<Line>>,
    /// The turning points whose better move the player has asked for, or tried to find.
    answered: Vec<usize>,
}

impl Screen for Viewer {
    fn is_study(&self) -> bool {
        true
    }
    fn path(&self) -> String {
        let mode = if self.review.is_some() {
            Mode::Review
        } else {
            Mode::Replay
        };
        Place {
            mode,
            game: self.key,
            moves: Some(self.moves()),
        }
        .to_string()
    }

    fn view(&self, scene: &Scene, notice: Html) -> Html {
        html! { <>{ self.draw(scene) }{ notice }</> }
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(&mut self, Context { solver, page, .. }: &mut Context) {
        (self.playback, self.line) = (None, None);
        self.board.reset(self.shown.position.board());
        match &self.review {
            Some(review) if review.is_under_way() => self.start_review(page),
            None if self.is_led => page.then(Action::Study(Study::Review)),
            _ => self.look_up_exact(solver, page),
        }
    }

    fn swipe(&mut self, direction: Direction, Context { solver, page, .. }: &mut Context) {
        match direction {
            Direction::Left => self.seek_by_hand(self.moves().saturating_sub(1), solver, page),
            Direction::Right => self.seek_by_hand(self.moves() + 1, solver, page),
            Direction::Up | Direction::Down => {}
        }
    }

    fn hear(&mut self, event: &Event, Context { page, .. }: &mut Context) {
        match *event {
            Event::ReplayOf { replay, game } if replay == self.key => {
                self.key = game;
                archive::run(
                    async move |storage| {
                        Some(Action::KeptAs(storage.game(game).await.ok()?).into())
                    },
                    page,
                );
            }
            _ => {}
        }
    }

    fn game(&self) -> Option<Rc<SavedGame>> {
        Some(self.shown.clone())
    }

    fn key(&self, key: &Key) -> Option<game::Action> {
        match key.name {
            "Home" => Some(Action::Seek(0).into()),
            "End" => Some(Action::Seek(usize::MAX).into()),
            " " if !key.is_on_button => Some(Action::TogglePlayback.into()),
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
            is_led: false,
            exact: Exact::default(),
            line: None,
            answered: Vec::new(),
        }
    }

    pub(super) fn open(game: Rc<SavedGame>, place: Place, play: &Play) -> Self {
        let mut viewer = Self::replay(game);
        if let Some(moves) = place.moves {
            let shown = Rc::make_mut(&mut viewer.shown);
            shown.position = shown.record.game_at(moves);
        }
        viewer.is_led = place.mode == Mode::Review;
        let game = viewer.latest(play);
        // A game with much to lose is asked about first, once the viewer is up.
        let is_wanted = if viewer.is_led {
            !game.is_precious()
        } else {
            game.info.source.is_own() && !game.is_live()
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

    fn update(
        &mut self,
        action: Action,
        Context {
            play,
            solver,
            notebook,
            page,
        }: &mut Context,
    ) {
        match action {
            Action::Seek(moves) => self.seek_by_hand(moves, solver, page),
            Action::TogglePlayback => self.toggle_playback(page),
            Action::NextFrame(ticket) if self.playback == Some(ticket) => {
                self.play_frame(play, page)
            }
            Action::Study(Study::PlayFromHere) if self.shown.position.is_over() => {}
            Action::Study(study) if self.latest(play).is_precious() => {
                confirm::ask(&self.saved, Action::StudyWithConsent(study), page);
            }
            Action::Study(study) | Action::StudyWithConsent(study) => self.study(study, play, page),
            Action::TakeOn => play.start_challenge(self.shown.record.clone(), None, page),
            Action::CancelReview => self.stop_review(),
            Action::ToggleLines if self.line.is_some() => self.stop_line(),
            Action::ToggleLines => {
                self.playback = None;
                self.answered.push(self.moves());
                self.start_line(false, page);
                page.emit(Effect::RevealBoard);
            }
            Action::NextInLine(timer) => self.continue_line(timer, page),
            Action::Practise => {
                let cards = self.cards(page);
                self.answered
                    .extend(cards.first().map(|(_, sequel)| sequel.index));
                if let Some(review) = &self.review {
                    page.then(Route::TurningPoints(cards, review.next_step(notebook)));
                }
            }
            Action::Found(reply) => self.take_kept_review(reply, play, solver, notebook, page),
            Action::Reviewed(reply) => self.take_answer(reply, play, solver, notebook, page),
            Action::Exact(reply) => _ = self.exact.chances.take(reply),
            // Help with a replay of the player's own game is help with that game.
            Action::KeptAs(game) if game.key() == self.key => self.saved = game,
            Action::NextFrame(_) | Action::KeptAs(_) => {}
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

    pub(super) fn give_help(&mut self, play: &mut Play, page: &mut Page) {
        play.note_help(&self.saved, page);
        if self.saved.is_live() {
            Rc::make_mut(&mut self.saved).note_help();
            Rc::make_mut(&mut self.shown).info.had_help = Some(true);
        }
    }

    fn study(&mut self, study: Study, play: &mut Play, page: &mut Page) {
        match study {
            Study::Review => {
                page.notices.clear();
                self.is_led = true;
                self.start_review(page);
            }
            Study::Analyse => {
                self.give_help(play, page);
                let position = &self.shown.position;
                page.then(Route::analysis_of(position.board(), position.odds()));
            }
            Study::PlayFromHere => {
                self.give_help(play, page);
                let source = if self.shown.info.source.is_own() {
                    Source::Board
                } else {
                    Source::Borrowed
                };
                let mut game = new_game(source, false, self.shown.played(), page);
                let from = self.saved.info;
                game.info = GameInfo {
                    carried: from.carried,
                    had_help: Some(true),
                    autoplay_from: from.autoplay_from.filter(|&moves| moves < self.moves()),
                    is_autoplay_guessed: from.is_autoplay_guessed,
                    ..game.info
                };
                game.terms = self.own_goal().map(|goal| Terms::Goal(goal).into());
                play.start(game, page);
            }
        }
    }
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        services::Action::for_open(action, Viewer::update)
    }
}
