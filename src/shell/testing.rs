//! A tab for tests to play in: the reducer, with real storage over memory, the real solver in place of its worker,
//! a clock, and a stand-in for the browser's history.

pub(crate) use std::rc::Rc;
use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::VecDeque,
    sync::{Arc, LazyLock},
};

use futures::executor::block_on;
pub(crate) use game2048_rules::engine::{
    Board,
    Direction::{self, *},
    Odds, Size,
};
pub(crate) use game2048_solver::{solver::Piece, worker::protocol::Question};
use game2048_solver::{
    solver::{Network, Solver},
    worker::Responder,
};

use super::{
    first_screen,
    lazy::{Loaded, Screen, features_module},
    state::State,
};
pub(crate) use super::{lazy::OpenPanel, state::Input};
pub(crate) use crate::{
    browser::address::Entry,
    calendar::TimeZone,
    features::{
        aids::{self, Aid, Aids, Assist},
        friends::{ResultScreen, ShareMsg},
        history,
        learn::{
            drill::{self, DrillAttempt},
            lesson::{self, LessonAttempt},
            puzzles::{self, Puzzles},
        },
        review::{self as viewer, Study, Viewer},
        solve,
    },
    game::{self, Overrides},
    reducer::{Action, Command, notices},
    route::{Panel, Route},
    saves::{Best, Category, GameKey, Row, SavedGame, Settings, Standing, Win, tests::Device},
    services::{
        Navigate,
        solver::{self, SolverFault},
    },
    shell::{self, Download},
};
use crate::{
    browser::address::HistoryStep,
    components::{ShownBoard, tiles::Role},
    game::{Play, Report},
    reducer::{Effect, Env, Ticket, notices::Kind},
    route::Address,
    saves::{Notebook, Saver, Statistics, Storage, Upload},
    services::{
        FeatureEffect,
        archive::{self, Job},
        sharing::Shared,
    },
    text::{Language, Message},
};

pub const CHRISTMAS_2026: u64 = 1_798_156_800_000;
pub const DAY_MS: u64 = 86_400_000;
pub const UTC: TimeZone = TimeZone(|_| 0);
pub const NEW_GAME: game::Msg = game::Msg::NewGame(Size::CLASSIC, Odds::Classic);
pub const UNDO: game::Msg = game::Msg::Undo;
pub const HINT: Command = Command::Hint;
pub const AUTOPLAY: Command = Command::Autoplay;

/// The route that has this path.
pub fn route(path: &str) -> Route {
    path.parse::<Address>().unwrap().route
}

thread_local! {
    /// What the query of the next page to load says.
    pub static VISIT: Cell<Overrides> = Cell::default();
    static FIRST_WORDS: Language = Language::english(first_screen::english());
    static ENGLISH: Language = Language::english(first_screen::english() + &(features_module().english)());
}

pub type Journalled = std::collections::BTreeMap<String, String>;

pub struct Tab {
    pub state: State,
    pub device: Device,
    pub saver: Rc<Saver>,
    pub storage: Rc<Storage>,
    waiting: Rc<RefCell<VecDeque<Action>>>,
    pub responder: Option<Box<Responder>>,
    /// The browser's entries, and the one that it is on.
    pub entries: Vec<Entry>,
    pub place: usize,
    pub entropy: u64,
    pub now: u64,
    pub timers: Vec<(u64, Action)>,
    pub question: Option<(Ticket, Question)>,
    pub reports: Vec<Report>,
    /// The last link or file that left the page.
    pub output: Vec<u8>,
    pub persistence_requests: usize,
    pub downloads: Vec<Download>,
    pub is_preloading: bool,
    pub prefetched: Vec<Option<Piece>>,
    /// Takes what was read in the last picture.
    pub reader: Option<crate::services::screenshot::Deliver>,
}

/// Makes a method that gives the state of one kind of screen, if that is up.
macro_rules! screen {
    ($method:ident, $variant:ident, $state:ty) => {
        pub fn $method(&self) -> Option<&$state> {
            self.state.features()?;
            match &self.features().states.navigation.screen {
                Screen::$variant(screen) => Some(screen),
                _ => None,
            }
        }
    };
}

impl Tab {
    pub fn new(fragment: &str) -> Self {
        Self::open(&Device::default(), fragment, 100)
    }

    pub fn open(device: &Device, fragment: &str, entropy: u64) -> Self {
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

    pub fn load(
        device: &Device,
        entries: Vec<Entry>,
        place: usize,
        now: u64,
        entropy: u64,
    ) -> Self {
        let mut tab = Self::load_game(device, entries, place, now, entropy);
        tab.load_features();
        tab
    }

    /// With only the first download.
    pub fn load_game(
        device: &Device,
        entries: Vec<Entry>,
        place: usize,
        now: u64,
        entropy: u64,
    ) -> Self {
        device.clock.set(now);
        let mut journal = device.journal();
        let overrides = VISIT.get();
        let saved = overrides.open_game(&mut journal, None);
        let state = State::new(
            Play::new(journal.profile(), saved, overrides, entropy, now),
            Env::new(UTC, now, entropy),
            None,
        );
        let waiting = Rc::new(RefCell::new(VecDeque::new()));
        let (replies, news) = (waiting.clone(), waiting.clone());
        let saver = Rc::new(Saver::new(
            journal,
            Box::new(move |reply| {
                replies
                    .borrow_mut()
                    .push_back(shell::Msg::Journal(reply).into())
            }),
        ));
        let storage = device.storage(saver.clone(), move |item| {
            news.borrow_mut()
                .push_back(archive::Msg::Storage(item).into())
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
            reader: None,
        };
        tab.saver.report_journal();
        tab.go(0);
        tab
    }

    pub fn load_features(&mut self) {
        self.state.add_features((features_module().features)());
        self.act(game::Msg::Refresh);
    }

    pub fn features(&self) -> &Loaded {
        (self.state.features().unwrap() as &dyn Any)
            .downcast_ref()
            .unwrap()
    }

    pub fn panel(&self) -> Option<&OpenPanel> {
        self.features().states.navigation.panel.as_ref()
    }

    pub fn history_panel(&self) -> Option<&history::History> {
        match self.panel()? {
            OpenPanel::History(history) => Some(history),
            _ => None,
        }
    }

    screen!(review_screen, Review, Viewer);
    screen!(result_screen, ChallengeResult, ResultScreen);
    screen!(solve_screen, Solve, solve::Solve);
    screen!(lesson_screen, Lesson, LessonAttempt);
    screen!(drill_screen, Drill, DrillAttempt);
    screen!(puzzles_screen, Puzzles, Puzzles);

    pub fn is_asking(&self) -> bool {
        matches!(self.panel(), Some(OpenPanel::Confirm(_)))
    }

    pub fn notebook(&self) -> &Rc<Notebook> {
        &self.features().notebook
    }

    pub fn sync(&mut self) {
        block_on(self.storage.run(self.storage.sync()));
        self.settle();
    }

    pub fn reload(&mut self) {
        let zone = self.state.env.zone;
        *self = Self::load(
            &self.device,
            self.entries.clone(),
            self.place,
            self.now,
            self.entropy + 1,
        );
        self.state.env.zone = zone;
    }

    /// Reduces an action and all that follows from it, and checks what must always hold.
    pub fn act(&mut self, action: impl Into<Action>) {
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
                self.features().states.navigation.address().to_string()
            );
        }
    }

    /// The board on the screen, and what the screen's own model holds, unless that waits for a position.
    pub fn shown_board(&self) -> (&ShownBoard, Option<Board>) {
        if let Some(viewer) = self.review_screen() {
            (&viewer.board, Some(*viewer.position().board()))
        } else if let Some(result) = self.result_screen() {
            (result.board.as_ref().unwrap(), None)
        } else if let Some(solve) = self.solve_screen() {
            (&solve.board, Some(*solve.state.board))
        } else if let Some(attempt) = self.lesson_screen() {
            (&attempt.board, Some(*attempt.game.board()))
        } else if let Some(attempt) = self.drill_screen() {
            (
                &attempt.board,
                attempt.game.as_ref().map(|game| *game.board()),
            )
        } else if let Some(puzzles) = self.puzzles_screen() {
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

    pub fn settle(&mut self) {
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

    pub fn perform(&mut self, effect: Effect, jobs: &mut VecDeque<Job>) {
        match effect {
            Effect::Store(request) => self.saver.handle(request),
            Effect::After(milliseconds, action) => self
                .timers
                .push((self.now + u64::from(milliseconds), action)),
            Effect::Report(report) => self.reports.push(report),
            Effect::Navigate(HistoryStep::Push(entry)) => {
                self.place += 1;
                self.entries.splice(self.place.., [entry]);
            }
            Effect::Navigate(HistoryStep::Replace(entry)) => self.entries[self.place] = entry,
            Effect::Navigate(HistoryStep::Return(steps, entry)) => {
                self.place = self
                    .place
                    .checked_sub(steps)
                    .expect("it went back out of the site");
                self.entries[self.place] = entry;
            }
            Effect::Load(download) => self.downloads.push(download),
            Effect::PreloadFeatures => self.is_preloading = true,
            Effect::Feature(effect) => {
                self.perform_for_features(Rc::into_inner(effect.open()).unwrap(), jobs)
            }
            _ => {}
        }
    }

    pub fn perform_for_features(&mut self, effect: FeatureEffect, jobs: &mut VecDeque<Job>) {
        match effect {
            FeatureEffect::Archive(job) => jobs.push_back(job),
            FeatureEffect::PersistStorage => self.persistence_requests += 1,
            FeatureEffect::Ask(ticket, question) => self.question = Some((ticket, question)),
            FeatureEffect::Prefetch(piece) => self.prefetched.push(piece),
            FeatureEffect::Share(Shared {
                lines, fragment, ..
            }) => {
                let lines: Vec<String> =
                    ENGLISH.with(|english| lines.iter().map(|line| english.text(line)).collect());
                self.output = format!("{}#{fragment}", lines.join("\n")).into();
            }
            FeatureEffect::MakeLink(fragment, show) => {
                self.output = format!("#{fragment}").into();
                self.waiting
                    .borrow_mut()
                    .push_back(show(format!("#{fragment}")));
            }
            FeatureEffect::ReadScreenshot(_, deliver) => self.reader = Some(deliver),
            FeatureEffect::Download { parts, .. } => self.output = parts.concat(),
            _ => {}
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let until = self.now + milliseconds;
        while let Some(index) = self.timers.iter().position(|(due, _)| *due <= until) {
            let (due, action) = self.timers.remove(index);
            self.now = self.now.max(due);
            self.act(action);
        }
        self.now = until;
    }

    /// The worker's answer to the last question. Its clock ticks once for each look at it.
    pub fn answer(&mut self) -> solver::Msg {
        let (ticket, question) = self.question.take().unwrap();
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| Network::bundled().into());
        let start = || Responder::new(Solver::with_network(NETWORK.clone())).into();
        let (responder, ticks) = (self.responder.get_or_insert_with(start), Cell::new(0.0));
        solver::Msg::Answered(
            ticket,
            responder.answer(question, &|| ticks.replace(ticks.get() + 5.0)),
        )
    }

    pub fn fail(&mut self, fault: SolverFault) {
        let (ticket, _) = self.question.take().unwrap();
        self.act(solver::Msg::Failed(ticket, fault));
    }

    pub fn think(&mut self) {
        let answer = self.answer();
        self.act(answer);
    }

    pub fn think_to_the_end(&mut self) {
        while self.question.is_some() {
            self.think();
        }
    }

    /// The browser's own Back and Forward.
    pub fn go(&mut self, steps: isize) {
        self.place = self
            .place
            .checked_add_signed(steps)
            .expect("it went back out of the site");
        self.act(shell::Msg::Arrived(self.entries[self.place].clone()));
    }

    pub fn follow_link(&mut self, fragment: &str) {
        self.entries.splice(
            self.place + 1..,
            [Entry {
                fragment: fragment.into(),
                earlier: None,
            }],
        );
        self.go(1);
    }

    pub fn address(&self) -> &str {
        &self.entries[self.place].fragment
    }

    pub fn watch(&mut self, game: GameKey) {
        self.act(Route::Replay { game, at: None });
    }

    pub fn review_game(&mut self, game: GameKey) {
        self.act(Route::Review { game, at: None });
    }

    /// By way of the dialog, which is then closed.
    pub fn share_as(&mut self, way: ShareMsg) -> String {
        self.act(Panel::Share);
        let shared = self.share(way);
        self.act(Navigate::ClosePanel);
        shared
    }

    /// The fragment of the link that the Share panel gives.
    pub fn link(&mut self, way: ShareMsg) -> String {
        self.share_as(way).split_once('#').unwrap().1.into()
    }

    /// A challenge link, as earlier releases made them, and as Try to beat it opens one.
    pub fn challenge_link(&mut self) -> String {
        self.link(ShareMsg::WholeGame)
            .replacen("replay=", "challenge=", 1)
    }

    pub fn standing(&self) -> Standing {
        self.game().standing()
    }

    pub fn swipe(&mut self, direction: Direction) {
        self.now += 1;
        self.act(game::Msg::Swipe(direction));
    }

    /// Plays in circles until the game has this many moves, or is over.
    pub fn circle(&mut self, moves: usize) {
        let first = self.moves();
        for (swipes, direction) in [Left, Down, Right, Up].into_iter().cycle().enumerate() {
            if self.moves() >= moves || self.game().position.is_over() {
                return;
            }
            assert!(
                swipes <= 8 * (self.moves() + 1 - first),
                "no tile moves at {}",
                self.address()
            );
            if self.game().info.win == Win::Showing {
                self.act(game::Msg::KeepGoing);
            }
            self.swipe(direction);
        }
    }

    pub fn undo(&mut self, moves: usize) {
        (0..moves).for_each(|_| self.act(UNDO));
    }

    /// Makes a move that is not the one which was undone.
    pub fn diverge(&mut self) {
        let game = self.game();
        let is_other = |&other: &Direction| {
            Some(other) != game.next_move() && game.position.prediction(other).moved()
        };
        self.swipe(Direction::ALL.into_iter().find(is_other).unwrap());
    }

    pub fn import(&mut self, files: &[&[u8]]) {
        let uploads = files
            .iter()
            .zip(1..)
            .map(|(file, number)| Upload::from_bytes(&format!("{number}.txt"), file));
        self.act(Input::Files(uploads.collect()));
    }

    pub fn share(&mut self, action: impl Into<Action>) -> String {
        self.act(action);
        self.output.iter().map(|&byte| char::from(byte)).collect()
    }

    pub fn game(&self) -> Rc<SavedGame> {
        self.state.play.game().clone()
    }

    pub fn shown(&self) -> &SavedGame {
        self.review_screen()
            .map_or(self.state.play.game(), |viewer| &viewer.shown)
    }

    pub fn viewer(&self) -> &Viewer {
        self.review_screen()
            .unwrap_or_else(|| panic!("at {}", self.address()))
    }

    pub fn aids(&self) -> &Aids {
        assert!(self.state.other_screen().is_none(), "at {}", self.address());
        &self.features().states.aids
    }

    pub fn board(&self) -> String {
        self.shown_board().0.position.to_string()
    }

    pub fn moves(&self) -> usize {
        self.shown().position.moves()
    }

    pub fn is_ranked(&self) -> bool {
        self.game().summary().is_ranked()
    }

    pub fn had_help(&self) -> bool {
        self.game().info.had_help == Some(true)
    }

    pub fn best(&self) -> Best {
        self.state.play.profile.bests.get(self.game().category())
    }

    /// In the words that have been downloaded.
    pub fn read(&self, sentences: &[Message]) -> String {
        let words = if self.state.features().is_some() {
            &ENGLISH
        } else {
            &FIRST_WORDS
        };
        words.with(|words| words.sentences(sentences))
    }

    pub fn speech(&self) -> String {
        self.read(&self.state.env.speech.sentences)
    }

    pub fn notice(&self) -> String {
        let notice = self.state.env.notices.shown();
        notice.map_or(String::new(), |notice| self.read(&notice.sentences))
    }

    pub fn alert(&self) -> String {
        let is_alert = self
            .state
            .env
            .notices
            .shown()
            .is_some_and(|notice| notice.kind != Kind::Status);
        if is_alert {
            self.notice()
        } else {
            String::new()
        }
    }

    pub fn history(&mut self) -> history::History {
        self.act(Panel::History);
        let history = self.history_panel().unwrap().clone();
        self.act(Navigate::ClosePanel);
        history
    }

    pub fn lengths(&mut self) -> Vec<usize> {
        let mut lengths: Vec<usize> = self.games().iter().map(|row| row.summary.length).collect();
        lengths.sort();
        lengths
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.share(Command::Export).into()
    }

    pub fn delete(&mut self, game: GameKey) {
        self.act(Panel::History);
        self.act(history::Msg::Delete(game));
    }

    /// The browser is killed, and its journal comes back as it was written to disk.
    pub fn crash_to(&mut self, journal: &Journalled) {
        self.sync();
        self.device.store.0.borrow_mut().entries.clone_from(journal);
        self.reload();
    }

    pub fn journalled(&self) -> Journalled {
        self.device.store.0.borrow().entries.clone()
    }

    pub fn games(&mut self) -> Vec<Row> {
        self.history().listing.answer().unwrap().rows.clone()
    }

    pub fn statistics(&mut self) -> Rc<Statistics> {
        self.trend().statistics
    }

    pub fn trend(&mut self) -> history::Trend {
        self.history().trend.answer().unwrap().clone()
    }
}
