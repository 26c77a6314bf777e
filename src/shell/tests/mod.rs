//! The reducer, with real storage over memory, the real solver in place of its worker, a clock,
//! and a stand-in for the browser's history.

mod addresses;
mod analysing;
mod competing;
mod copies;
mod daily_game;
mod days;
mod deleting;
mod drilling;
mod earning;
mod first_download;
mod helping;
mod hosted;
mod importing;
mod keeping;
mod learning;
mod playing;
mod random;
mod results;
mod sharing;

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
    sync::{Arc, LazyLock},
};

use futures::executor::block_on;

use super::{
    later::{Loaded, Place, later},
    state::{self, State},
};
use crate::{
    browser::address::{Entry, HistoryStep},
    calendar::TimeZone,
    components::{ShownBoard, tiles::Role},
    engine::{
        Board,
        Direction::{self, *},
        Odds, Size,
    },
    features::{
        aids::{self, Aid, Aids, Assist},
        board as solve, daily,
        friends::{ResultScreen, Way},
        history,
        learn::{
            drill::{self, DrillAttempt},
            lesson::{self, LessonAttempt},
            puzzles::{self, Puzzles},
        },
        review::{self as viewer, Study, Viewer},
    },
    game::{
        Action, Effect, ForVisit, Page, Play, Report, Ticket, Wish,
        notices::{self, Kind},
    },
    saves::{
        Best, Category, GameKey, Notebook, Row, SavedGame, Saver, Settings, Statistics, Storage,
        Upload, Win, tests::Device,
    },
    services::{
        self, Route,
        archive::Job,
        confirm,
        sharing::Shared,
        solver::{self, SolverFault},
    },
    solver::{Network, Piece, Solver},
    text::{Language, Message},
    worker::{protocol::Question, responder::Responder},
};

const CHRISTMAS_2026: u64 = 1_798_156_800_000;
const DAY_MS: u64 = 86_400_000;
const UTC: TimeZone = TimeZone(|_| 0);
const NEW_GAME: Action = Action::NewGame(Size::CLASSIC, Odds::Classic);
const UNDO: Action = Action::Undo;
const HINT: Wish = Wish::Hint;
const AUTOPLAY: Wish = Wish::Autoplay;

thread_local! {
    /// What the query of the next page to load says.
    static VISIT: Cell<ForVisit> = Cell::default();
    static FIRST_WORDS: Language = Language::english(crate::text::words::ENGLISH.into());
    static ENGLISH: Language = Language::english(format!("{}{}", crate::text::words::ENGLISH, (later().english)()));
}

type Journalled = std::collections::BTreeMap<String, String>;

struct Tab {
    state: State,
    device: Device,
    saver: Rc<Saver>,
    storage: Rc<Storage>,
    waiting: Rc<RefCell<VecDeque<Action>>>,
    responder: Option<Box<Responder>>,
    /// The browser's entries, and the one that it is on.
    entries: Vec<Entry>,
    place: usize,
    entropy: u64,
    now: u64,
    timers: Vec<(u64, Action)>,
    question: Option<(Ticket, Question)>,
    reports: Vec<Report>,
    /// The last link or file that left the page.
    output: Vec<u8>,
    persistence_requests: usize,
    downloads: Vec<state::Download>,
    is_preloading: bool,
    prefetched: Vec<Option<Piece>>,
}

impl Tab {
    fn new(fragment: &str) -> Self {
        Self::open(&Device::default(), fragment, 100)
    }

    fn open(device: &Device, fragment: &str, entropy: u64) -> Self {
        Self::load(
            device,
            vec![Entry {
                fragment: fragment.into(),
                earlier: None,
            }],
            0,
            CHRISTMAS_2026,
            entropy,
        )
    }

    fn load(device: &Device, entries: Vec<Entry>, place: usize, now: u64, entropy: u64) -> Self {
        let mut tab = Self::load_game(device, entries, place, now, entropy);
        tab.load_features();
        tab
    }

    /// With only the first download.
    fn load_game(
        device: &Device,
        entries: Vec<Entry>,
        place: usize,
        now: u64,
        entropy: u64,
    ) -> Self {
        device.clock.set(now);
        let mut journal = device.journal();
        let for_visit = VISIT.get();
        let saved = match for_visit.board {
            Some(board) => journal.open_fixed(board),
            None => journal.open_current(None),
        };
        let state = State::new(
            Play::new(journal.profile(), saved, for_visit, entropy, now),
            Page::new(UTC, now, entropy),
            None,
        );
        let waiting = Rc::new(RefCell::new(VecDeque::new()));
        let (replies, news) = (waiting.clone(), waiting.clone());
        let saver = Rc::new(Saver::new(
            journal,
            Box::new(move |reply| replies.borrow_mut().push_back(Action::Storage(reply))),
        ));
        let storage = device.storage(saver.clone(), move |item| {
            news.borrow_mut().push_back(item.into())
        });
        let mut tab = Self {
            state,
            device: device.clone(),
            saver,
            storage: storage.into(),
            waiting,
            responder: None,
            entries,
            place,
            entropy,
            now,
            timers: Vec::new(),
            question: None,
            reports: Vec::new(),
            output: Vec::new(),
            persistence_requests: 0,
            downloads: Vec::new(),
            is_preloading: false,
            prefetched: Vec::new(),
        };
        tab.saver.report_journal();
        tab.go(0);
        tab
    }

    fn load_features(&mut self) {
        self.state.add_features((later().features)());
        self.act(Action::Woke);
    }

    fn features(&self) -> &Loaded {
        (self.state.features().unwrap() as &dyn Any)
            .downcast_ref()
            .unwrap()
    }

    fn screen<S: Any>(&self) -> Option<&S> {
        (self.state.features()?.screen() as &dyn Any).downcast_ref()
    }

    fn dialog<D: Any>(&self) -> Option<&D> {
        (self.features().navigation.dialog.as_deref()? as &dyn Any).downcast_ref()
    }

    fn is_asking(&self) -> bool {
        self.features().navigation.place().dialog == Some(confirm::NAME)
    }

    fn notebook(&self) -> &Rc<Notebook> {
        &self.features().notebook
    }

    fn sync(&mut self) {
        block_on(self.storage.run(self.storage.sync()));
        self.settle();
    }

    fn reload(&mut self) {
        let zone = self.state.page.zone;
        *self = Self::load(
            &self.device,
            self.entries.clone(),
            self.place,
            self.now,
            self.entropy + 1,
        );
        self.state.page.zone = zone;
    }

    /// Reduces an action and all that follows from it, and checks what must always hold.
    fn act(&mut self, action: impl Into<Action>) {
        self.waiting.borrow_mut().push_back(action.into());
        self.settle();
        let (board, position) = self.shown_board();
        let mut cells = vec![0; board.position.cells().len()];
        for tile in board
            .tiles
            .list
            .iter()
            .filter(|tile| tile.role != Role::Leaving)
        {
            cells[usize::from(tile.cell)] += tile.exponent;
        }
        assert_eq!(
            cells,
            board.position.cells(),
            "the tiles are not the board's"
        );
        assert!(board.tiles.list.is_sorted_by_key(|tile| tile.id));
        if let Some(position) = position {
            assert_eq!(position, *board.position, "the board is not the screen's");
        }
        if self.state.features().is_some() {
            assert_eq!(
                self.address(),
                self.features().navigation.place().to_string()
            );
        }
    }

    /// The board on the screen, and what the screen's own model holds, unless that waits for a position.
    fn shown_board(&self) -> (&ShownBoard, Option<Board>) {
        if let Some(viewer) = self.screen::<Viewer>() {
            (&viewer.board, Some(*viewer.position().board()))
        } else if let Some(result) = self.screen::<ResultScreen>() {
            (result.board.as_ref().unwrap(), None)
        } else if let Some(solve) = self.screen::<solve::Solve>() {
            (&solve.board, Some(*solve.place.board))
        } else if let Some(attempt) = self.screen::<LessonAttempt>() {
            (&attempt.board, Some(*attempt.game.board()))
        } else if let Some(attempt) = self.screen::<DrillAttempt>() {
            (
                &attempt.board,
                attempt.game.as_ref().map(|game| *game.board()),
            )
        } else if let Some(puzzles) = self.screen::<Puzzles>() {
            let position = puzzles.puzzle.as_ref().map(|puzzle| {
                let board = puzzle.card.board;
                puzzle
                    .answer
                    .map_or(board, |answer| *board.slide(answer.played).board())
            });
            (&puzzles.board, position)
        } else {
            (&self.state.play.board, Some(*self.game().position.board()))
        }
    }

    fn settle(&mut self) {
        self.device.clock.set(self.now);
        let mut jobs = VecDeque::<Job>::new();
        loop {
            let action = self.waiting.borrow_mut().pop_front();
            if let Some(action) = action {
                self.entropy += 1;
                for effect in self.state.reduce(action, self.now, self.entropy) {
                    self.perform(effect, &mut jobs);
                }
            } else if let Some(job) = jobs.pop_front() {
                let action = block_on(job(self.storage.clone()));
                self.waiting.borrow_mut().extend(action);
            } else {
                return;
            }
        }
    }

    fn perform(&mut self, effect: Effect, jobs: &mut VecDeque<Job>) {
        match effect {
            Effect::Store(request) => self.saver.handle(request),
            Effect::After(milliseconds, action) => self
                .timers
                .push((self.now + u64::from(milliseconds), action)),
            Effect::Report(report) => self.reports.push(report),
            Effect::Other(effect) => match effect.downcast() {
                Ok(effect) => self.perform_for_shell(*effect),
                Err(effect) => self.perform_for_features(*effect.downcast().unwrap(), jobs),
            },
            _ => {}
        }
    }

    fn perform_for_shell(&mut self, effect: state::Effect) {
        match effect {
            state::Effect::Navigate(HistoryStep::Push(entry)) => {
                self.place += 1;
                self.entries.splice(self.place.., [entry]);
            }
            state::Effect::Navigate(HistoryStep::Replace(entry)) => {
                self.entries[self.place] = entry
            }
            state::Effect::Navigate(HistoryStep::Return(steps, entry)) => {
                self.place = self
                    .place
                    .checked_sub(steps)
                    .expect("it went back out of the site");
                self.entries[self.place] = entry;
            }
            state::Effect::Load(download) => self.downloads.push(download),
            state::Effect::PreloadFeatures => self.is_preloading = true,
        }
    }

    fn perform_for_features(&mut self, effect: services::Effect, jobs: &mut VecDeque<Job>) {
        match effect {
            services::Effect::Archive(job) => jobs.push_back(job),
            services::Effect::PersistStorage => self.persistence_requests += 1,
            services::Effect::Ask(ticket, question) => self.question = Some((ticket, question)),
            services::Effect::Prefetch(piece) => self.prefetched.push(piece),
            services::Effect::Share(Shared {
                lines, fragment, ..
            }) => {
                let lines: Vec<String> =
                    ENGLISH.with(|english| lines.iter().map(|line| english.text(line)).collect());
                self.output = format!("{}#{fragment}", lines.join("\n")).into();
            }
            services::Effect::Download { parts, .. } => self.output = parts.concat(),
            _ => {}
        }
    }

    fn wait(&mut self, milliseconds: u64) {
        let until = self.now + milliseconds;
        while let Some(index) = self.timers.iter().position(|(due, _)| *due <= until) {
            let (due, action) = self.timers.remove(index);
            self.now = self.now.max(due);
            self.act(action);
        }
        self.now = until;
    }

    /// The worker's answer to the last question. Its clock ticks once for each look at it.
    fn answer(&mut self) -> solver::Action {
        let (ticket, question) = self.question.take().unwrap();
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| Network::bundled().into());
        let start = || Responder::new(Solver::with_network(NETWORK.clone())).into();
        let (responder, ticks) = (self.responder.get_or_insert_with(start), Cell::new(0.0));
        solver::Action::Answered(
            ticket,
            responder.answer(question, &|| ticks.replace(ticks.get() + 5.0)),
        )
    }

    fn fail(&mut self, fault: SolverFault) {
        let (ticket, _) = self.question.take().unwrap();
        self.act(solver::Action::Failed(ticket, fault));
    }

    fn think(&mut self) {
        let answer = self.answer();
        self.act(answer);
    }

    fn think_to_the_end(&mut self) {
        while self.question.is_some() {
            self.think();
        }
    }

    /// The browser's own Back and Forward.
    fn go(&mut self, steps: isize) {
        self.place = self
            .place
            .checked_add_signed(steps)
            .expect("it went back out of the site");
        self.act(state::Action::Arrived(self.entries[self.place].clone()));
    }

    fn follow_link(&mut self, fragment: &str) {
        self.entries.splice(
            self.place + 1..,
            [Entry {
                fragment: fragment.into(),
                earlier: None,
            }],
        );
        self.go(1);
    }

    fn address(&self) -> &str {
        &self.entries[self.place].fragment
    }

    fn open_dialog(&mut self, name: &'static str) {
        self.act(Route::Dialog(name));
    }

    fn watch(&mut self, game: GameKey) {
        self.act(Route::replay_of(game));
    }

    fn review_game(&mut self, game: GameKey) {
        self.act(Route::review_of(game));
    }

    /// By way of the dialog, which is then closed.
    fn share_as(&mut self, way: Way) -> String {
        self.open_dialog("share");
        let shared = self.share(way);
        self.act(Route::CloseDialog);
        shared
    }

    fn swipe(&mut self, direction: Direction) {
        self.now += 1;
        self.act(Action::Swipe(direction));
    }

    /// Plays in circles until the game has this many moves, or is over.
    fn circle(&mut self, moves: usize) {
        for direction in [Left, Down, Right, Up].into_iter().cycle() {
            if self.moves() >= moves || self.game().position.is_over() {
                return;
            }
            if self.game().info.win == Win::Showing {
                self.act(Action::KeepGoing);
            }
            self.swipe(direction);
        }
    }

    fn undo(&mut self, moves: usize) {
        (0..moves).for_each(|_| self.act(UNDO));
    }

    /// Makes a move that is not the one which was undone.
    fn diverge(&mut self) {
        let game = self.game();
        let is_other = |&other: &Direction| {
            Some(other) != game.next_move() && game.position.prediction(other).moved()
        };
        self.swipe(Direction::ALL.into_iter().find(is_other).unwrap());
    }

    fn import(&mut self, files: &[&[u8]]) {
        let uploads = files
            .iter()
            .zip(1..)
            .map(|(file, number)| Upload::from_bytes(&format!("{number}.txt"), file));
        self.act(state::Action::Files(uploads.collect()));
    }

    fn share(&mut self, action: impl Into<Action>) -> String {
        self.act(action);
        self.output.iter().map(|&byte| char::from(byte)).collect()
    }

    fn game(&self) -> Rc<SavedGame> {
        self.state.play.game().clone()
    }

    fn shown(&self) -> &SavedGame {
        self.screen::<Viewer>()
            .map_or(self.state.play.game(), |viewer| &viewer.shown)
    }

    fn viewer(&self) -> &Viewer {
        self.screen()
            .unwrap_or_else(|| panic!("at {}", self.address()))
    }

    fn aids(&self) -> &Aids {
        self.screen()
            .unwrap_or_else(|| panic!("at {}", self.address()))
    }

    fn board(&self) -> String {
        self.shown_board().0.position.to_string()
    }

    fn moves(&self) -> usize {
        self.shown().position.moves()
    }

    fn is_ranked(&self) -> bool {
        self.game().info.is_ranked()
    }

    fn had_help(&self) -> bool {
        self.game().info.had_help == Some(true)
    }

    fn best(&self) -> Best {
        self.state.play.profile.bests.get(self.game().category())
    }

    /// In the words that have been downloaded.
    fn read(&self, sentences: &[Message]) -> String {
        let words = if self.state.features().is_some() {
            &ENGLISH
        } else {
            &FIRST_WORDS
        };
        words.with(|words| words.sentences(sentences))
    }

    fn speech(&self) -> String {
        self.read(&self.state.page.speech.sentences)
    }

    fn notice(&self) -> String {
        let notice = self.state.page.notices.shown();
        notice.map_or(String::new(), |notice| self.read(&notice.sentences))
    }

    fn alert(&self) -> String {
        let is_alert = self
            .state
            .page
            .notices
            .shown()
            .is_some_and(|notice| notice.kind != Kind::Status);
        if is_alert {
            self.notice()
        } else {
            String::new()
        }
    }

    fn history(&mut self) -> history::History {
        self.open_dialog("history");
        let history = self.dialog::<history::History>().unwrap().clone();
        self.act(Route::CloseDialog);
        history
    }

    fn lengths(&mut self) -> Vec<usize> {
        let mut lengths: Vec<usize> = self.games().iter().map(|row| row.summary.length).collect();
        lengths.sort();
        lengths
    }

    fn export(&mut self) -> Vec<u8> {
        self.share(Wish::Export).into()
    }

    fn delete(&mut self, game: GameKey) {
        self.open_dialog("history");
        self.act(history::Action::Delete(game));
    }

    /// The browser is killed, and its journal comes back as it was written to disk.
    fn crash_to(&mut self, journal: &Journalled) {
        self.sync();
        self.device.store.0.borrow_mut().entries.clone_from(journal);
        self.reload();
    }

    fn journalled(&self) -> Journalled {
        self.device.store.0.borrow().entries.clone()
    }

    fn games(&mut self) -> Vec<Row> {
        self.history().listing.answer().unwrap().rows.clone()
    }

    fn statistics(&mut self) -> Rc<Statistics> {
        self.trend().statistics
    }

    fn trend(&mut self) -> history::Trend {
        self.history().trend.answer().unwrap().clone()
    }

    fn play_daily(&mut self) {
        self.open_dialog("daily");
        self.act(daily::Action::Play);
    }
}
