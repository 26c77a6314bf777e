use std::rc::Rc;

use game2048_rules::{
    engine::{Board, Direction, Odds, Size, Spawn, Spawner},
    record::{
        Record, Start,
        link::{GameLink, check_start},
        position, text,
    },
};
use game2048_solver::{review::Advice, tables::Exercise};
use yew::prelude::*;

use super::{
    NewTiles, Phase, SolveState,
    picture::{Picture, Reading},
    typing::Typing,
    undo::UndoStack,
};
use crate::{
    components::ShownBoard,
    game::{Play, new_game, speech},
    reducer::{Action, Env, Notice},
    route::Route,
    saves::{Profile, Source, is_backup},
    services::{
        self, Ask, Context, Exact, Key, Query, Reply, ScreenModel, ViewContext, confirm,
        screenshot, sharing::Shared,
    },
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    /// Sets the tile of the chosen cell, and goes on from it.
    Enter(u8),
    /// Types the next digit of the tile under the cursor. A lone 0 clears it.
    Type(u8),
    Erase,
    /// Goes on to the next cell, and leaves this one as it is.
    Skip,
    PointAt(usize),
    Solve,
    /// Says which the new tile is, by its exponent.
    ExpectTile(u8),
    Land(Spawn),
    SetNewTiles(NewTiles),
    StartOver,
    /// Changes the size and the odds. Only another size clears the board.
    Reshape(Size, Odds),
    /// Copies the position of the game in play, and asks first if that has much to lose.
    UseGame,
    UseGameWithConsent,
    PlayOn,
    Paste(String),
    PickPicture,
    Picture(screenshot::Source),
    Read(Reply<screenshot::Outcome>),
    /// Says that the board in the picture has the size that was read.
    ConfirmSize,
    /// Says that it has another size. The picture stays beside an empty board.
    EnterByHand,
    Share {
        has_goal: bool,
    },
    Rated(Reply<Rc<Advice>>),
    Exact(Reply<Rc<Advice>>),
}

/// The moves that have been made here, and their points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub score: u64,
    pub moves: usize,
}

/// What an undo brings back.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Step {
    pub state: SolveState,
    pub tally: Tally,
    pub picture: Picture,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solve {
    /// The part of the screen that is in its address.
    pub state: SolveState,
    pub tally: Tally,
    pub board: ShownBoard,
    pub advice: Query<Rc<Advice>>,
    pub exact: Exact,
    /// The exponent of the tile that a tap lands.
    pub new_tile: u8,
    pub(super) typing: Option<Typing>,
    pub reading: Option<Reading>,
    pub picture: Picture,
    pub(super) earlier: UndoStack<Step>,
}

impl ScreenModel for Solve {
    fn is_study(&self) -> bool {
        true
    }
    fn route(&self) -> Route {
        let mut state = self.state.clone();
        // With random tiles, the address does not say which cell is next.
        if let (NewTiles::Random, Phase::Entering(cell)) = (state.new_tiles, &mut state.phase) {
            *cell = 0;
        }
        Route::Solve(state)
    }

    fn view(&self, cx: &ViewContext) -> Html {
        self.draw(cx)
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.board.reset(&self.state.board);
        // An answer that came while another screen was up is lost.
        self.reading.take_if(|reading| reading.outcome.is_waiting());
        self.follow_state(cx);
    }

    fn swipe(&mut self, direction: Direction, cx: &mut Context) {
        match self.state.phase {
            Phase::Moving => self.make_move(direction, cx),
            Phase::Entering(cell) => {
                self.change(Msg::PointAt(self.board.beside(cell, direction)), cx)
            }
            Phase::Landing => {}
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        self.take_back(cx);
    }

    fn key(&self, key: &Key) -> Option<Action> {
        let name: String = key.name.chars().map(text::with_ascii_digit).collect();
        let msg = match (key.name, name.parse()) {
            _ if self.chosen_cell().is_none() => return None,
            (" ", _) if !key.is_on_button => Msg::Skip,
            ("Enter", _) if self.typing.is_some() => Msg::Skip,
            ("Backspace" | "Delete", _) => Msg::Erase,
            (_, Ok(digit @ 0..=9)) => Msg::Type(digit),
            _ => return None,
        };
        Some(msg.into())
    }

    fn paste(&self, text: &str) -> Option<Action> {
        (!is_backup(text.as_bytes())).then(|| Msg::Paste(text.into()).into())
    }

    fn awaits_button(&self) -> bool {
        self.state.phase == Phase::Landing
    }

    fn is_worth_keeping(&self) -> bool {
        true
    }
}

impl Solve {
    pub(super) fn new(state: SolveState) -> Self {
        Self {
            board: ShownBoard::new(&state.board),
            state,
            tally: Tally::default(),
            advice: Query::default(),
            exact: Exact::default(),
            new_tile: 1,
            typing: None,
            reading: None,
            picture: Picture::default(),
            earlier: UndoStack::new(),
        }
    }

    /// Goes on with the game that the tool last followed, even after the app was closed.
    pub fn resumed(profile: &Profile) -> Self {
        let blank =
            || SolveState::new(Board::empty(Size::CLASSIC), Odds::Classic, NewTiles::Tapped);
        Self::kept(profile).unwrap_or_else(|| Self::new(blank()))
    }

    /// Opens an address. If it is where the tool was left, all that was kept comes back.
    pub fn at(state: SolveState, profile: &Profile) -> Self {
        Self::kept(profile)
            .filter(|kept| kept.state == state)
            .unwrap_or_else(|| Self::new(state))
    }

    /// A game with something to lose is left out until the player asks for it. Where a host bars
    /// this screen it is never shown, so it must not count as help.
    pub fn of_game(play: &mut Play, env: &mut Env) -> Self {
        let game = play.game().clone();
        let is_barred = play.bars_study(play.game()) || play.overrides.hides_menu;
        Self::new(
            if is_barred
                || game.confirms_before_help()
                || (game.is_unhelped_in_progress() && game.summary().is_ranked())
            {
                SolveState::new(
                    Board::empty(game.category().size),
                    game.category().odds,
                    NewTiles::Random,
                )
            } else {
                take_game(play, env)
            },
        )
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Rated(reply) => {
                if let Some(advice) = self.advice.take(reply) {
                    self.take_advice(&advice, cx);
                }
            }
            Msg::Exact(reply) => _ = self.exact.chances.take(reply),
            Msg::ExpectTile(exponent) => self.new_tile = exponent,
            Msg::Paste(text) => self.read_position(&text, cx),
            Msg::Share { has_goal } => self.share(has_goal, cx.env),
            Msg::PickPicture => cx.env.emit(services::FeatureEffect::PickPicture),
            Msg::Picture(source) => self.read_picture(source, cx.env),
            Msg::Read(reply) => {
                if self.take_reading(reply, cx.env) {
                    self.follow_state(cx);
                }
            }
            msg => self.change(msg, cx),
        }
    }

    fn change(&mut self, msg: Msg, cx: &mut Context) {
        let SolveState { odds, phase, .. } = self.state;
        let (board, typing) = (*self.state.board, self.typing.take());
        // An empty board is for the player's own game, whose new tiles they place.
        let blank = |size, odds| SolveState::new(Board::empty(size), odds, NewTiles::Tapped);
        match (msg, self.chosen_cell()) {
            (Msg::Enter(exponent), Some(cell)) => self.enter_tile(cell, exponent, cx.env),
            (Msg::Type(digit), Some(cell)) => self.type_digit(typing, digit, cell, cx.env),
            (Msg::Erase, Some(cell)) => _ = self.set_tile(cell, 0, cx.env),
            // The cursor stays on a cell whose number was refused.
            (Msg::Skip, _) if typing.is_some_and(|typing| typing.exponent().is_none()) => {}
            (Msg::Skip, Some(cell)) => self.go_on_from(cell),
            (Msg::PointAt(cell), _) if cell < board.cells().len() && phase != Phase::Landing => {
                cx.env.announce(vec![speech::cell(&board, cell)]);
                if phase == Phase::Moving {
                    self.board.cursor = Some(cell).filter(|_| self.board.cursor != Some(cell));
                    return cx.env.emit(services::FeatureEffect::RevealBoard);
                }
                self.state.phase = Phase::Entering(cell);
            }
            (Msg::ConfirmSize, _) if self.picture.is_size_doubted => {
                self.remember();
                self.picture.is_size_doubted = false;
            }
            (Msg::EnterByHand, _) => self.clear_beside_picture(blank(Size::CLASSIC, odds), cx.env),
            (Msg::Solve, _) if board.top_exponent() > 0 => {
                (self.state.phase, self.board.cursor) = (Phase::Moving, None);
                cx.env.restore_focus();
            }
            (Msg::Land(spawn), _) if phase == Phase::Landing => {
                let (cell, exponent) = (usize::from(spawn.cell), spawn.exponent);
                let is_new = board.cells().get(cell) == Some(&0) && exponent > 0;
                let Some(Ok(board)) = is_new.then(|| board.with_tile(cell, exponent)) else {
                    return;
                };
                self.edit(board, cx.env);
                self.state.phase = Phase::Moving;
            }
            (Msg::SetNewTiles(new_tiles), _)
                if phase == Phase::Moving && !self.picture.has_doubts() =>
            {
                self.state.new_tiles = new_tiles;
                return self.keep(cx.play, cx.env);
            }
            (Msg::StartOver, _) => self.replace(blank(board.size(), odds), cx.env),
            (Msg::Reshape(size, odds), _) if size == board.size() => self.state.odds = odds,
            (Msg::Reshape(size, odds), _) => self.clear_beside_picture(blank(size, odds), cx.env),
            (Msg::UseGame, _) if cx.play.game().confirms_before_help() => {
                return confirm::ask(cx.play.game(), Msg::UseGameWithConsent, cx.env);
            }
            (Msg::UseGame | Msg::UseGameWithConsent, _) => {
                self.replace(take_game(cx.play, cx.env), cx.env)
            }
            (Msg::PlayOn, _) if phase == Phase::Moving => {
                return play_on(board, odds, cx.play, cx.env);
            }
            _ => return,
        }
        self.follow_state(cx);
    }

    fn read_position(&mut self, text: &str, cx: &mut Context) {
        if let Some(state) = SolveState::find(text) {
            self.replace(state, cx.env);
            return self.follow_state(cx);
        }
        match position::read(text, self.state.board.size()) {
            Ok(position::Pasted { board, odds }) => {
                // Only a link has odds. Rows of numbers are the player's own game.
                let state = match odds {
                    Some(odds) => SolveState::new(board, odds, self.state.new_tiles),
                    None => SolveState::new(board, self.state.odds, NewTiles::Tapped),
                };
                self.replace(state, cx.env);
                self.follow_state(cx);
            }
            Err(error) => cx
                .env
                .notify(Notice::refusal(Message::POSITION_REFUSED, error)),
        }
    }

    fn make_move(&mut self, direction: Direction, cx: &mut Context) {
        if self.picture.has_doubts() {
            return cx.env.notify(Notice::status(Message::DOUBTS_FIRST));
        }
        let slide = self.state.board.slide(direction);
        if !slide.moved() {
            return cx.env.announce(vec![Message::said_blocked(direction)]);
        }
        self.remember();
        self.picture = Picture::default();
        self.tally.score += slide.points();
        self.tally.moves += 1;
        match self.state.new_tiles {
            NewTiles::Tapped => {
                (self.state.phase, self.new_tile) = (Phase::Landing, 1);
                self.board.slide(&slide, None);
                cx.env
                    .announce(vec![Message::said_move(direction), Message::SOLVE_LANDING]);
                cx.env.restore_focus();
            }
            NewTiles::Random => {
                let spawn = Spawner::new(cx.env.random(), self.state.odds).draw(slide.board());
                self.board.slide(&slide, spawn);
                cx.env
                    .announce(speech::turn(direction, &slide, spawn, self.tally.score));
            }
        }
        *self.state.board = *self.board.position;
        self.follow_state(cx);
    }

    pub(super) fn step(&self) -> Step {
        Step {
            state: self.state.clone(),
            tally: self.tally,
            picture: self.picture.clone(),
        }
    }

    fn remember(&mut self) {
        self.earlier.push(self.step());
        self.forget_failed_picture();
    }

    fn take_back(&mut self, cx: &mut Context) {
        if let Some(Step {
            state,
            tally,
            picture,
        }) = self.earlier.pop()
        {
            (self.state, self.tally, self.picture) = (state, tally, picture);
            self.typing = None;
            self.forget_failed_picture();
            self.board.jump(&self.state.board);
            self.follow_state(cx);
        }
    }

    /// Changes the tiles by hand, as a step that can be undone.
    pub(super) fn edit(&mut self, board: Board, env: &mut Env) {
        self.remember();
        *self.state.board = board;
        env.notices.clear();
        self.board.edit(&board);
    }

    pub(super) fn replace(&mut self, state: SolveState, env: &mut Env) {
        self.edit(*state.board, env);
        (self.state, self.tally, self.picture) = (state, Tally::default(), Picture::default());
    }

    /// The picture stays, to copy the tiles from.
    fn clear_beside_picture(&mut self, blank: SolveState, env: &mut Env) {
        let cutting = self.picture.cutting.clone();
        self.replace(blank, env);
        self.picture.cutting = cutting;
    }

    /// Keeps the place, and brings the cursor and the advice into line with it.
    fn follow_state(&mut self, cx: &mut Context) {
        self.keep(cx.play, cx.env);
        (self.advice, self.exact) = Default::default();
        match self.state.phase {
            Phase::Entering(cell) => self.board.cursor = Some(cell),
            Phase::Moving => self.rate(cx),
            Phase::Landing => {}
        }
    }

    fn rate(&mut self, cx: &mut Context) {
        let SolveState { board, odds, .. } = self.state.clone();
        if !board.is_dead() {
            self.advice
                .ask_solver(Ask::rate(*board, odds), Msg::Rated, cx);
        }
    }

    /// Shares the position: as a game to play if it `has_goal`, and otherwise to open in this tool.
    fn share(&self, has_goal: bool, env: &mut Env) {
        let (board, odds) = (*self.state.board, self.state.odds);
        let by_table = Exercise::applying_to(&board, odds).map(|exercise| exercise.goal);
        let goal = has_goal.then(|| by_table.unwrap_or(board.top_exponent() + 1));
        let link = GameLink {
            size: board.size(),
            odds,
            board: Some(board),
            goal,
            analysis: !has_goal,
            ..GameLink::default()
        };
        Shared::link(link.fragment()).send(env);
    }

    fn take_advice(&mut self, advice: &Advice, cx: &mut Context) {
        if let (NewTiles::Tapped, Some(best), None) =
            (self.state.new_tiles, advice.best(), self.chosen_cell())
        {
            let doubt = self
                .picture
                .has_doubts()
                .then_some(Message::ADVICE_IN_DOUBT);
            cx.env.announce(
                [Message::said_hint(best.played)]
                    .into_iter()
                    .chain(doubt)
                    .collect(),
            );
            cx.env.restore_focus();
        }

        self.exact = Exact::ask(&self.state.board, self.state.odds, Msg::Exact, cx);
    }
}

fn take_game(play: &mut Play, env: &mut Env) -> SolveState {
    let game = play.game().clone();
    play.note_help_in_play(env);
    // A game that is over has nothing to rate after its last move.
    let moves = game
        .position
        .moves()
        .saturating_sub(game.position.is_over().into());
    SolveState::new(
        *game.record.game_at(moves).board(),
        game.position.odds(),
        NewTiles::Random,
    )
}

fn play_on(board: Board, odds: Odds, play: &mut Play, env: &mut Env) {
    match check_start(&board) {
        Ok(()) => {
            let record = Record::new(Start::from_board(board, odds, env.random()));
            let game = new_game(Source::Board, record, env);
            play.start(game, env);
        }
        Err(error) => env.notify(Notice::refusal(Message::START_REFUSED, error)),
    }
}
