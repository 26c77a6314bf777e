//! The reducer, with real storage over memory, the real solver in place of its worker, a clock,
//! and a stand-in for the browser's history.

mod addresses;
mod analysing;
mod competing;
mod daily_game;
mod days;
mod drilling;
mod earning;
mod helping;
mod importing;
mod keeping;
mod learning;
mod playing;
mod random;

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
    sync::{Arc, LazyLock},
};

use futures::executor::block_on;

use super::{
    Action, Effect, Input, Report, State, Ticket, current,
    dialogs::{self, Dialog, daily, history},
    navigation::{self, Entry, HistoryStep},
    notices::{self, Kind},
    route::{DialogRoute, ScreenRoute, ViewerMode},
    screens::{
        self, Screen,
        play::{self, Aid, Assist},
        solve,
        viewer::{self, Study, Viewer},
    },
    sharing,
    solver::{self, NetworkStatus, SolverFault},
};
use crate::{
    calendar::TimeZone,
    components::tiles::Role,
    engine::{
        Board,
        Direction::{self, *},
        Odds, Size,
    },
    saves::{
        Best, Category, GameKey, Job, Reply, Row, SavedGame, Settings, Statistics, Storage, Upload,
        Win,
        tests::{Device, MemoryDatabase},
    },
    solver::{Network, Solver},
    text::Language,
    worker::{protocol::Question, responder::Responder},
};

const CHRISTMAS_2026: u64 = 1_798_156_800_000;
const DAY_MS: u64 = 86_400_000;
const UTC: TimeZone = TimeZone(|_| 0);
const NEW_GAME: current::Action = current::Action::NewGame(Size::CLASSIC, Odds::Classic);
const UNDO: screens::Action = screens::Action::Undo;
const HINT: play::Action = play::Action::Use(Aid::Hint);
const AUTOPLAY: play::Action = play::Action::Use(Aid::Autoplay);

thread_local! {
    static ENGLISH: Language = Language::english();
}

struct Tab {
    state: State,
    device: Device,
    storage: Storage<MemoryDatabase>,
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
        let mut journal = device.journal();
        let saved = journal.open_current(None);
        let state = State::new(journal.profile(), saved, UTC, now, entropy);
        let waiting = Rc::new(RefCell::new(VecDeque::new()));
        let replies = waiting.clone();
        let reply = Box::new(move |reply: Reply| replies.borrow_mut().push_back(reply.into()));
        let start = navigation::Visit {
            entry: entries[place].clone(),
            is_newly_installed: false,
        };
        let mut tab = Self {
            state,
            device: device.clone(),
            storage: Storage::new(journal, device.database.clone(), reply),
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
        };
        tab.act(Action::Started(start));
        tab
    }

    fn reload(&mut self) {
        let zone = self.state.context.zone;
        *self = Self::load(
            &self.device,
            self.entries.clone(),
            self.place,
            self.now,
            self.entropy + 1,
        );
        self.state.context.zone = zone;
    }

    /// Reduces an action and all that follows from it, and checks what must always hold.
    fn act(&mut self, action: impl Into<Action>) {
        self.waiting.borrow_mut().push_back(action.into());
        self.settle(VecDeque::new());
        let board = &self.state.context.board;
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
        if let Some(position) = self.position() {
            assert_eq!(position, *board.position, "the board is not the screen's");
        }
        assert_eq!(self.address(), self.state.route().to_string());
    }

    /// What the screen's own model holds. `None` while it waits for a position.
    fn position(&self) -> Option<Board> {
        match &self.state.screen {
            Screen::Play(_) => Some(*self.game().position.board()),
            Screen::Opening(_) => None,
            Screen::Viewer(viewer) => Some(*viewer.position().board()),
            Screen::Solve(solve) => Some(*solve.place.board),
            Screen::Lesson(attempt) => Some(*attempt.game.board()),
            Screen::Drill(attempt) => Some(*attempt.game.as_ref()?.board()),
            Screen::Puzzles(puzzles) => {
                let puzzle = puzzles.puzzle.as_ref()?;
                let board = puzzle.card.board;
                Some(
                    puzzle
                        .answer
                        .map_or(board, |answer| *board.slide(answer.played).board()),
                )
            }
        }
    }

    fn load_network(&mut self) {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| Network::bundled().into());
        self.responder.get_or_insert_default().solver = Solver::with_network(NETWORK.clone());
        self.act(solver::Action::Network(NetworkStatus::Ready));
    }

    fn settle(&mut self, mut jobs: VecDeque<Job>) {
        loop {
            let action = self.waiting.borrow_mut().pop_front();
            if let Some(action) = action {
                self.entropy += 1;
                for effect in self.state.reduce(Input {
                    action,
                    now: self.now,
                    entropy: self.entropy,
                }) {
                    self.perform(effect, &mut jobs);
                }
            } else if let Some(job) = jobs.pop_front() {
                block_on(self.storage.run(job));
            } else {
                return;
            }
        }
    }

    fn perform(&mut self, effect: Effect, jobs: &mut VecDeque<Job>) {
        match effect {
            Effect::Store(request) => self.storage.handle(request),
            Effect::Run(job) => jobs.push_back(job),
            Effect::PersistStorage => self.persistence_requests += 1,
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
            Effect::After(milliseconds, action) => self
                .timers
                .push((self.now + u64::from(milliseconds), action)),
            Effect::Ask(ticket, question) => self.question = Some((ticket, question)),
            Effect::Report(report) => self.reports.push(report),
            Effect::Share(sharing::Shared {
                lines, fragment, ..
            }) => {
                let lines: Vec<String> =
                    ENGLISH.with(|english| lines.iter().map(|line| english.text(line)).collect());
                self.output = format!("{}#{fragment}", lines.join("\n")).into();
            }
            Effect::Download { parts, .. } => self.output = parts.concat(),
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
        let (responder, ticks) = (self.responder.get_or_insert_default(), Cell::new(0.0));
        solver::Action::Answered(
            ticket,
            responder.answer(question, &|| ticks.replace(ticks.get() + 5.0)),
        )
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
        self.act(navigation::Action::Arrived(
            self.entries[self.place].clone(),
        ));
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

    fn open_dialog(&mut self, dialog: DialogRoute) {
        self.act(navigation::Action::Open(dialog));
    }

    fn view(&mut self, mode: ViewerMode, game: GameKey) {
        self.act(navigation::Action::Show(ScreenRoute::viewer(mode, game)));
    }

    fn swipe(&mut self, direction: Direction) {
        self.now += 1;
        self.act(screens::Action::Swipe(direction));
    }

    /// Plays in circles until the game has this many moves, or is over.
    fn circle(&mut self, moves: usize) {
        for direction in [Left, Down, Right, Up].into_iter().cycle() {
            if self.moves() >= moves || self.game().position.is_over() {
                return;
            }
            if self.game().info.win == Win::Showing {
                self.act(play::Action::KeepGoing);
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
        self.act(super::importing::Action::Files(uploads.collect()));
    }

    fn share(&mut self, action: impl Into<Action>) -> String {
        self.act(action);
        self.output.iter().map(|&byte| char::from(byte)).collect()
    }

    fn game(&self) -> Rc<SavedGame> {
        self.state.context.game().clone()
    }

    fn shown(&self) -> &SavedGame {
        match &self.state.screen {
            Screen::Viewer(viewer) => &viewer.shown,
            _ => self.state.context.game(),
        }
    }

    fn viewer(&self) -> &Viewer {
        let Screen::Viewer(viewer) = &self.state.screen else {
            panic!("{}", self.address())
        };
        viewer
    }

    fn assist(&self) -> &Assist {
        let Screen::Play(play) = &self.state.screen else {
            panic!("{}", self.address())
        };
        &play.assist
    }

    fn board(&self) -> String {
        self.state.context.board.position.to_string()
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
        self.state.context.profile.bests.get(self.game().category())
    }

    fn speech(&self) -> String {
        ENGLISH.with(|english| english.sentences(&self.state.context.speech.sentences))
    }

    fn notice(&self) -> String {
        let notice = self.state.context.notices.shown();
        notice.map_or(String::new(), |notice| {
            ENGLISH.with(|english| english.sentences(&notice.sentences))
        })
    }

    fn alert(&self) -> String {
        let is_alert = self
            .state
            .context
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
        self.open_dialog(DialogRoute::History);
        let Some(Dialog::History(history)) = self.state.dialog.clone() else {
            panic!()
        };
        self.act(navigation::Action::CloseDialog);
        history
    }

    fn games(&mut self) -> Vec<Row> {
        self.history().listing.unwrap().rows.clone()
    }

    fn statistics(&mut self) -> Rc<Statistics> {
        self.trend().statistics
    }

    fn trend(&mut self) -> history::Trend {
        self.history().trend.unwrap()
    }

    fn play_daily(&mut self) {
        self.open_dialog(DialogRoute::Daily);
        self.act(daily::Action::Play);
    }
}
