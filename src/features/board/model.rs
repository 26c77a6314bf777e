use std::rc::Rc;

use yew::prelude::*;

use super::{
    NewTiles, Place, Step,
    picture::{Picture, Reading},
    typing::Typing,
    undo::UndoStack,
};
use crate::{
    components::ShownBoard,
    engine::{Board, Direction, Odds, Size, Spawn, Spawner},
    game::{self, Effect, Notice, Page, Play, new_game, speech},
    record::{
        Record, Start,
        link::{GameLink, check_start},
        position, text,
    },
    review::Advice,
    saves::{Profile, Request, Source, Upload, is_backup},
    services::{
        self, Context, Exact, Key, Query, Reply, Scene, Screen, Solver, confirm, screenshot,
        sharing::Shared,
    },
    tables::Exercise,
    text::Message,
    worker::protocol::Question,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// Sets the tile under the cursor, which then goes on to the next cell, or else the one in doubt.
    Enter(u8),
    /// Types the next digit of the tile under the cursor. A lone 0 clears it.
    Type(u8),
    Erase,
    /// Goes on to the next cell, and leaves this one as it is.
    Skip,
    PointAt(usize),
    Solve,
    /// Says whether the new tile is a 2 or a 4, by its exponent.
    ExpectTile(u8),
    Land(Spawn),
    SetNewTiles(NewTiles),
    StartOver,
    /// Only another size clears the board.
    Reshape(Size, Odds),
    /// Copies the position of the game in play, and asks first if that has much to lose.
    UseGame,
    UseGameWithConsent,
    PlayOn,
    Paste(String),
    PickPicture,
    Picture(screenshot::Source),
    Read(Reply<screenshot::Outcome>),
    /// Makes this the cell in doubt that the next tile goes to.
    AskAbout(usize),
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solve {
    /// All that a reload brings back.
    pub place: Place,
    pub tally: Tally,
    pub board: ShownBoard,
    pub advice: Query<Rc<Advice>>,
    pub exact: Exact,
    /// The exponent of the tile that a tap lands.
    pub new_tile: u8,
    pub(super) typing: Option<Typing>,
    pub reading: Option<Reading>,
    pub picture: Option<Picture>,
    earlier: UndoStack<(Place, Tally, Option<Picture>)>,
}

impl Screen for Solve {
    fn is_study(&self) -> bool {
        true
    }
    fn path(&self) -> String {
        self.place.path()
    }

    fn view(&self, scene: &Scene, notice: Html) -> Html {
        html! { <>{ self.draw(scene) }{ notice }</> }
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(
        &mut self,
        Context {
            play, solver, page, ..
        }: &mut Context,
    ) {
        self.board.reset(&self.place.board);
        // An answer that came while another screen was up is lost.
        self.reading.take_if(|reading| reading.outcome.is_waiting());
        self.follow_place(play, solver, page);
    }

    fn swipe(
        &mut self,
        direction: Direction,
        Context {
            play, solver, page, ..
        }: &mut Context,
    ) {
        match self.place.step {
            Step::Moving => self.make_move(direction, play, solver, page),
            Step::Entering(cell) => self.change(
                Action::PointAt(self.board.beside(cell, direction)),
                play,
                solver,
                page,
            ),
            Step::Landing => {}
        }
    }

    fn undo(
        &mut self,
        Context {
            play, solver, page, ..
        }: &mut Context,
    ) {
        self.take_back(play, solver, page);
    }

    fn key(&self, key: &Key) -> Option<game::Action> {
        let name: String = key.name.chars().map(text::with_ascii_digit).collect();
        let action = match (key.name, name.parse()) {
            _ if !matches!(self.place.step, Step::Entering(_)) => return None,
            (" ", _) if !key.is_on_button => Action::Skip,
            ("Enter", _) if self.typing.is_some() => Action::Skip,
            ("Backspace" | "Delete", _) => Action::Erase,
            (_, Ok(digit @ 0..=9)) => Action::Type(digit),
            _ => return None,
        };
        Some(action.into())
    }

    fn paste(&self, text: &str) -> Option<game::Action> {
        (!is_backup(text.as_bytes())).then(|| Action::Paste(text.into()).into())
    }

    fn picture(&self, file: &Upload) -> Option<game::Action> {
        Some(Action::Picture(screenshot::Source::File(file.clone())).into())
    }

    fn awaits_button(&self) -> bool {
        self.place.step == Step::Landing
    }

    fn is_worth_keeping(&self) -> bool {
        true
    }
}

impl Solve {
    pub(super) fn new(place: Place) -> Self {
        Self {
            board: ShownBoard::new(&place.board),
            place,
            tally: Tally::default(),
            advice: Query::default(),
            exact: Exact::default(),
            new_tile: 1,
            typing: None,
            reading: None,
            picture: None,
            earlier: UndoStack::new(),
        }
    }

    /// It goes on with the game that it last followed, even after the app was closed.
    pub(super) fn resumed(profile: &Profile) -> Self {
        let last = || profile.solving.as_deref()?.parse().ok();
        let blank = || Place::new(Board::empty(Size::CLASSIC), Odds::Classic, NewTiles::Tapped);
        Self::new(last().unwrap_or_else(blank))
    }

    /// A game with something to lose is left out until the player asks for it. Where a host bars
    /// this screen it is never shown, so it must not count as help.
    pub(super) fn of_game(play: &mut Play) -> Self {
        let game = play.game().clone();
        let is_barred = play.bars_study() || play.for_visit.hides_menu;
        Self::new(
            if is_barred || game.is_precious() || (game.is_live() && game.info.is_ranked()) {
                Place::new(
                    Board::empty(game.category().size),
                    game.category().odds,
                    NewTiles::Random,
                )
            } else {
                take_game(play)
            },
        )
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn update(
        &mut self,
        action: Action,
        Context {
            play, solver, page, ..
        }: &mut Context,
    ) {
        match action {
            Action::Rated(reply) => {
                if let Some(advice) = self.advice.take(reply) {
                    self.take_advice(&advice, solver, page);
                }
            }
            Action::Exact(reply) => _ = self.exact.chances.take(reply),
            Action::ExpectTile(exponent) => self.new_tile = exponent,
            Action::Paste(text) => self.read_position(&text, play, solver, page),
            Action::Share { has_goal } => self.share(has_goal, page),
            Action::PickPicture => page.emit(services::Effect::PickPicture),
            Action::Picture(source) => self.read_picture(source, page),
            Action::Read(reply) => {
                if self.take_reading(reply, page) {
                    self.follow_place(play, solver, page);
                }
            }
            Action::AskAbout(cell) => self.ask_about(cell),
            action => self.change(action, play, solver, page),
        }
    }

    fn change(&mut self, action: Action, play: &mut Play, solver: &mut Solver, page: &mut Page) {
        let Place {
            odds,
            new_tiles,
            step,
            ..
        } = self.place;
        let (board, typing) = (*self.place.board, self.typing.take());
        match (action, step) {
            (Action::Enter(exponent), Step::Entering(cell)) => {
                self.enter_tile(cell, exponent, page)
            }
            (Action::Enter(exponent), Step::Moving) if !self.doubts().is_empty() => {
                self.set_tile(self.doubts()[0], exponent, page);
                self.place = Place::new(*self.place.board, odds, new_tiles);
            }
            (Action::Type(digit), Step::Entering(cell)) => {
                self.type_digit(typing, digit, cell, page)
            }
            (Action::Erase, Step::Entering(cell)) => _ = self.set_tile(cell, 0, page),
            // The cursor stays on a cell whose number was refused.
            (Action::Skip, Step::Entering(_))
                if typing.is_some_and(|typing| typing.exponent().is_none()) => {}
            (Action::Skip, Step::Entering(cell)) => self.go_on_from(cell),
            (Action::PointAt(cell), _) if cell < board.cells().len() => {
                self.place.step = Step::Entering(cell);
                page.say(vec![speech::cell(&board, cell)]);
            }
            (Action::Solve, _) if board.top_exponent() > 0 => {
                self.place.step = Step::Moving;
                page.restore_focus();
            }
            (Action::Land(spawn), Step::Landing) => {
                let Some(board) = board.with_spawn(spawn) else {
                    return;
                };
                self.edit(board, page);
                self.place.step = Step::Moving;
            }
            (Action::SetNewTiles(new_tiles), Step::Moving) => {
                self.place.new_tiles = new_tiles;
                return self.keep_place(play, page);
            }
            (Action::StartOver, _) => self.replace(
                Place::new(Board::empty(board.size()), odds, new_tiles),
                page,
            ),
            (Action::Reshape(size, odds), _) if size == board.size() => self.place.odds = odds,
            (Action::Reshape(size, odds), _) => {
                self.replace(Place::new(Board::empty(size), odds, new_tiles), page)
            }
            (Action::UseGame, _) if play.game().is_precious() => {
                return confirm::ask(play.game(), Action::UseGameWithConsent, page);
            }
            (Action::UseGame | Action::UseGameWithConsent, _) => {
                self.replace(take_game(play), page)
            }
            (Action::PlayOn, Step::Moving) => return play_on(board, odds, play, page),
            _ => return,
        }
        self.follow_place(play, solver, page);
    }

    fn read_position(&mut self, text: &str, play: &mut Play, solver: &mut Solver, page: &mut Page) {
        if let Some(place) = Place::find(text) {
            self.replace(place, page);
            return self.follow_place(play, solver, page);
        }
        match position::read(text, self.place.board.size()) {
            Ok(position::Pasted { board, odds }) => {
                let odds = odds.unwrap_or(self.place.odds);
                self.replace(Place::new(board, odds, self.place.new_tiles), page);
                self.follow_place(play, solver, page);
            }
            Err(error) => page.tell(Notice::refusal(Message::POSITION_REFUSED, error)),
        }
    }

    fn make_move(
        &mut self,
        direction: Direction,
        play: &mut Play,
        solver: &mut Solver,
        page: &mut Page,
    ) {
        let slide = self.place.board.slide(direction);
        if !slide.moved() {
            return page.say(vec![Message::said_blocked(direction)]);
        }
        self.remember();
        self.picture = None;
        self.tally.score += slide.points();
        self.tally.moves += 1;
        match self.place.new_tiles {
            NewTiles::Tapped => {
                (self.place.step, self.new_tile) = (Step::Landing, 1);
                self.board.slide(&slide, None);
                page.say(vec![Message::said_move(direction), Message::SOLVE_LANDING]);
                page.restore_focus();
            }
            NewTiles::Random => {
                let spawn = Spawner::new(page.random(), self.place.odds).draw(slide.board());
                self.board.slide(&slide, spawn);
                page.say(speech::turn(direction, &slide, spawn, self.tally.score));
            }
        }
        *self.place.board = *self.board.position;
        self.follow_place(play, solver, page);
    }

    fn remember(&mut self) {
        self.earlier
            .push((self.place.clone(), self.tally, self.picture.clone()));
        self.forget_failed_picture();
    }

    fn take_back(&mut self, play: &mut Play, solver: &mut Solver, page: &mut Page) {
        if let Some(earlier) = self.earlier.pop() {
            ((self.place, self.tally, self.picture), self.typing) = (earlier, None);
            self.forget_failed_picture();
            self.board.jump(&self.place.board);
            self.follow_place(play, solver, page);
        }
    }

    /// Changes the tiles by hand, as a step that can be undone.
    pub(super) fn edit(&mut self, board: Board, page: &mut Page) {
        self.remember();
        *self.place.board = board;
        page.notices.clear();
        self.board.edit(&board);
    }

    pub(super) fn replace(&mut self, place: Place, page: &mut Page) {
        self.edit(*place.board, page);
        (self.place, self.tally, self.picture) = (place, Tally::default(), None);
    }

    fn keep_place(&self, play: &mut Play, page: &mut Page) {
        if self.place.new_tiles == NewTiles::Tapped {
            let solving = self.place.to_string();
            Rc::make_mut(&mut play.profile).solving = Some(solving.clone());
            page.emit(Effect::Store(Request::SaveSolving(solving)));
        }
    }

    /// Keeps the place, and brings the cursor and the advice into line with it.
    fn follow_place(&mut self, play: &mut Play, solver: &mut Solver, page: &mut Page) {
        self.keep_place(play, page);
        (self.advice, self.exact) = Default::default();
        self.board.cursor = None;
        match self.place.step {
            Step::Entering(cell) => self.board.cursor = Some(cell),
            Step::Moving => self.rate(solver, page),
            Step::Landing => {}
        }
    }

    fn rate(&mut self, solver: &mut Solver, page: &mut Page) {
        let Place { board, odds, .. } = self.place.clone();
        if !board.is_dead() {
            self.advice
                .wait_for(solver.ask(Question::Rate { board, odds }, Action::Rated, page));
        }
    }

    /// With a `goal`, it is a game to play. Otherwise it opens here.
    fn share(&self, has_goal: bool, page: &mut Page) {
        let (board, odds) = (*self.place.board, self.place.odds);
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
        Shared::link(link.fragment()).send(page);
    }

    fn take_advice(&mut self, advice: &Advice, solver: &mut Solver, page: &mut Page) {
        if let (NewTiles::Tapped, Some(best)) = (self.place.new_tiles, advice.best()) {
            page.say(vec![Message::said_hint(best.played)]);
            page.restore_focus();
        }

        self.exact = Exact::ask(
            &self.place.board,
            self.place.odds,
            Action::Exact,
            solver,
            page,
        );
    }
}

fn take_game(play: &mut Play) -> Place {
    let game = play.game().clone();
    play.note_help_in_play();
    // A game that is over has nothing to rate after its last move.
    let moves = game
        .position
        .moves()
        .saturating_sub(game.position.is_over().into());
    Place::new(
        *game.record.game_at(moves).board(),
        game.position.odds(),
        NewTiles::Random,
    )
}

fn play_on(board: Board, odds: Odds, play: &mut Play, page: &mut Page) {
    match check_start(&board) {
        Ok(()) => {
            let record = Record::new(Start::from_board(board, odds, page.random()));
            let game = new_game(Source::Board, false, record, page);
            play.start(game, page);
        }
        Err(error) => page.tell(Notice::refusal(Message::START_REFUSED, error)),
    }
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        services::Action::for_open(action, Solve::update)
    }
}
