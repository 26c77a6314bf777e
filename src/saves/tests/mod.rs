//! Storage over stand-ins for the browser's two stores, which several tabs can share.

mod backups;
mod journal;
mod migration;
#[path = "../../../crates/rules/tests/api/mutations.rs"]
mod mutations;
mod parsers;
mod stand_ins;

use std::{cell::RefCell, rc::Rc};

use futures::executor::block_on;
use game2048_rules::{
    engine::{Direction, Odds, Size},
    record::{Record, Start},
};

use super::*;

pub(crate) use stand_ins::Device;

const STORAGE_V1: &str = include_str!("../../../tests/fixtures/storage-v1.tsv");
const BACKUP_V1: &str = include_str!("../../../tests/fixtures/backup-v1.txt");

struct Tab {
    saver: Rc<Saver>,
    storage: Storage,
    replies: Rc<RefCell<Vec<JournalReply>>>,
}

impl Tab {
    fn open(device: &Device) -> Self {
        let replies = Rc::new(RefCell::new(Vec::new()));
        let heard = replies.clone();
        let mut journal = device.journal();
        journal.open_current(None);
        let saver = Rc::new(Saver::new(
            journal,
            Box::new(move |reply| heard.borrow_mut().push(reply)),
        ));
        let storage = device.storage(saver.clone(), drop);
        Self {
            saver,
            storage,
            replies,
        }
    }

    fn run<T>(&self, job: impl Future<Output = T>) -> T {
        self.replies.take();
        block_on(self.storage.run(job))
    }

    /// Returns all that the game has been told since the last job.
    fn sync(&self) -> Vec<JournalReply> {
        block_on(self.storage.run(self.storage.sync()));
        self.replies.take()
    }

    fn save(&self, game: &SavedGame) {
        self.saver.handle(JournalRequest::Save {
            game: game.clone().into(),
            spare_slot: SPARE_SLOT,
        });
    }

    fn in_play(&self) -> Option<SavedGame> {
        self.saver.journal().in_play().cloned()
    }

    fn profile(&self) -> Profile {
        self.saver.journal().profile()
    }

    fn troubles(&self) -> Vec<Trouble> {
        let trouble = |reply| {
            if let JournalReply::Troubled(trouble) = reply {
                Some(trouble)
            } else {
                None
            }
        };
        self.replies
            .take()
            .into_iter()
            .filter_map(trouble)
            .collect()
    }

    fn rows(&self, earlier_versions: bool) -> Vec<Row> {
        let shelf = if earlier_versions {
            Shelf::EarlierVersions
        } else {
            Shelf::Games
        };
        self.run(self.storage.list(100_000, shelf)).rows
    }

    /// Every version of every game, without the slots that they happen to have here.
    fn games(&self, earlier_versions: bool) -> Vec<SavedGame> {
        let load = |row: Row| {
            let game = self.run(self.storage.game(row.key)).unwrap();
            SavedGame {
                slot: game.info.id,
                ..SavedGame::clone(&game)
            }
        };
        let mut games: Vec<SavedGame> = self.rows(earlier_versions).into_iter().map(load).collect();
        games.sort_by_cached_key(|game| (game.info.id, format::write_game(game)));
        games
    }

    fn statistics(&self, category: Category) -> Rc<Statistics> {
        self.run(self.storage.statistics(category))
    }

    fn export(&self) -> Vec<u8> {
        self.run(self.storage.export()).parts.concat()
    }

    fn import(&self, file: &[u8]) -> FileOutcome {
        self.run(
            self.storage
                .import(vec![Upload::from_bytes("backup.txt", file)]),
        )
        .remove(0)
        .outcome
    }
}

impl Statistics {
    pub(crate) fn scores(&self) -> Vec<u64> {
        self.latest
            .iter()
            .map(|row| row.summary.outcome.score)
            .collect()
    }
}

const SPARE_SLOT: u64 = 777;

fn play(game: &mut SavedGame, moves: usize) {
    let goal = game.position.moves().saturating_add(moves);
    while game.position.moves() < goal && !game.position.is_over() {
        let turn = game.position.moves();
        let _ = (0..4)
            .find_map(|offset| game.advance(Direction::ALL[[2, 1, 3, 0][(turn + offset) % 4]]));
    }
}

/// Undoes some moves, and makes another in place of the first of them if there is one.
fn diverge(game: &mut SavedGame, undone: usize) {
    game.info.had_help = Some(true);
    game.position = game
        .record
        .game_at(game.position.moves().saturating_sub(undone));
    let redo = game.next_move();
    let _ = Direction::ALL
        .into_iter()
        .filter(|&other| Some(other) != redo)
        .find_map(|other| game.advance(other));
    game.info.played_at += 1;
}

fn game(id: u64, side: usize, moves: usize) -> SavedGame {
    let start = Start::fresh(Size::new(side, side).unwrap(), Odds::Classic, id);
    let mut game = SavedGame::new(id, Source::Fresh, Record::new(start), id);
    play(&mut game, moves);
    game
}

/// What the frozen fixtures hold.
fn frozen_games() -> Vec<SavedGame> {
    let (mut daily, mut long) = (game(2, 4, usize::MAX), game(3, 8, 1100));
    daily.info.source = Source::Daily(20_812);
    daily.info.playing_ms = 93_000;
    long.note_help();
    long.retreat();
    long.info = GameInfo {
        win: Win::Seen,
        carried: 7,
        source: Source::Seed,
        ..long.info
    };
    vec![daily, long]
}

/// The same, once the game with help has been found among them.
fn upgraded_profile() -> Profile {
    let (mut profile, long) = (frozen_profile(), &frozen_games()[1]);
    profile.bests.raise(
        long.category(),
        Best {
            score: long.score(),
            without_help: 0,
        },
    );
    profile
}

fn frozen_profile() -> Profile {
    let settings = Settings {
        theme: Theme::Dark,
        motion: Motion::Fast,
        pace: Pace::Slow,
        muted: true,
        coach: true,
        ..Settings::default()
    };
    let mut profile = Profile {
        settings,
        days: [20_811, 20_812].into(),
        ..Profile::default()
    };
    profile
        .bests
        .raise(Category::CLASSIC, Best::unhelped(20_480));
    profile
}
