use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{entries::head_key, *};
use crate::{
    engine::{Direction, Odds, Size},
    record::{Record, Start, envelope},
};

const STORAGE_V1: &str = include_str!("../../tests/fixtures/storage-v1.tsv");
const BACKUP_V1: &str = include_str!("../../tests/fixtures/backup-v1.txt");

#[derive(Default)]
pub(crate) struct Contents {
    pub entries: BTreeMap<String, String>,
    pub quota: Option<usize>,
    pub is_denied: bool,
    pub characters_written: usize,
}

/// Storage that several tabs can share.
#[derive(Clone, Default)]
pub(crate) struct Memory(pub Rc<RefCell<Contents>>);

impl Memory {
    pub fn shelf(&self) -> Shelf {
        Shelf::new(Box::new(self.clone()))
    }

    pub fn size(&self) -> usize {
        self.0
            .borrow()
            .entries
            .iter()
            .map(|(key, value)| key.len() + value.len())
            .sum()
    }

    fn frozen() -> Self {
        let mut memory = Self::default();
        STORAGE_V1
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .for_each(|(key, value)| _ = memory.set(key, value));
        memory
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().entries.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = self
            .0
            .borrow()
            .quota
            .is_none_or(|quota| self.size() - freed + key.len() + value.len() <= quota);
        let mut contents = self.0.borrow_mut();
        if fits && !contents.is_denied {
            contents.entries.insert(key.into(), value.into());
            contents.characters_written += value.len();
        }
        fits && !contents.is_denied
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().entries.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().entries.keys().cloned().collect()
    }
}

fn play(run: &mut Run, moves: usize) {
    let goal = run.now.moves().saturating_add(moves);
    while run.now.moves() < goal && !run.now.is_over() {
        let turn = run.now.moves();
        let _ = (0..4)
            .find_map(|offset| run.advance(Direction::ALL[[2, 1, 3, 0][(turn + offset) % 4]]));
    }
}

fn run(id: u64, side: usize, moves: usize) -> Run {
    let start = Start::fresh(Size::new(side, side).unwrap(), Odds::Classic, id);
    let mut run = Run::new(id, Source::Fresh, true, Record::new(start), id);
    play(&mut run, moves);
    run
}

fn ids(memory: &Memory) -> Vec<u64> {
    memory
        .shelf()
        .summaries()
        .iter()
        .map(|game| game.notes.id)
        .collect()
}

/// What the frozen fixtures hold.
fn version_one() -> Backup {
    let (mut long, mut daily) = (run(3, 8, 1100), run(2, 4, usize::MAX));
    long.make_practice();
    long.retreat();
    (long.notes.win, long.notes.carried, long.notes.source) = (Win::Seen, 7, Source::Seed);
    (daily.notes.source, daily.notes.playing_ms) = (Source::Daily(20_812), 93_000);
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
        days: vec![20_811, 20_812],
        ..Profile::default()
    };
    profile.bests.raise(daily.category(), 20_480);
    Backup {
        profile,
        runs: vec![long, daily],
        unread: Vec::new(),
    }
}

#[test]
fn version_one_opens_whole() {
    let mut shelf = Memory::frozen().shelf();
    assert_eq!(shelf.current(None).as_ref(), Some(&version_one().runs[0]));
    assert_eq!((shelf.backup(), shelf.settle()), (version_one(), vec![]));
    assert_eq!(Backup::read(BACKUP_V1), Some(Ok(version_one())));
}

#[test]
fn a_move_in_a_long_game_writes_no_more_than_in_a_short_one() {
    let written = |moves| {
        let (memory, mut run) = (Memory::default(), run(1, 8, moves));
        let mut shelf = memory.shelf();
        shelf.save(&run, 0);
        memory.0.borrow_mut().characters_written = 0;
        for _ in 0..1024 {
            play(&mut run, 1);
            shelf.save(&run, 0);
        }
        assert_eq!(
            (run.record.len(), memory.shelf().current(None)),
            (moves + 1024, Some(run))
        );
        memory.0.borrow().characters_written
    };
    assert!(written(41_458) < written(10) * 11 / 10);
}

#[test]
fn another_line_after_a_long_undo_replaces_the_old_pages() {
    let (memory, mut run) = (Memory::default(), run(1, 8, 3100));
    let mut shelf = memory.shelf();
    shelf.save(&run, 0);
    run.now = run.record.game_at(1000);
    let other = Direction::ALL
        .into_iter()
        .find(|&direction| Some(direction) != run.next_move())
        .unwrap();
    run.advance(other).unwrap();
    play(&mut run, 100);
    shelf.save(&run, 0);
    assert_eq!(
        (memory.keys().len(), memory.shelf().current(None)),
        (3, Some(run))
    );
}

#[test]
fn any_one_damaged_or_newer_entry_is_kept_and_spares_the_others() {
    let spoilers: [fn(&str) -> String; 4] = [
        |text| text[..text.len() / 2].into(),
        |text| text.replacen("1.", "2.", 1),
        |_| "{\"tile\":3}".into(),
        |_| envelope::seal(envelope::Version(1), vec![255; 3]),
    ];
    for (key, spoil) in Memory::frozen()
        .keys()
        .iter()
        .flat_map(|key| spoilers.map(|spoil| (key, spoil)))
    {
        let mut memory = Memory::frozen();
        let spoilt = spoil(&memory.get(key).unwrap());
        memory.set(key, &spoilt);
        let mut shelf = memory.shelf();
        shelf.current(None);
        let backup = shelf.backup();
        assert!(
            !backup.runs.is_empty() && !shelf.settle().is_empty(),
            "{key}"
        );
        shelf.merge(&version_one());
        shelf.save(&run(9, 4, 5), 0);
        assert!(
            memory
                .0
                .borrow()
                .entries
                .values()
                .any(|value| *value == spoilt),
            "{key}"
        );
        assert!(backup.unread.iter().any(|entry| entry.1 == spoilt), "{key}");
    }
}

#[test]
fn a_lost_page_costs_only_the_moves_from_there_on() {
    let (mut memory, run) = (Memory::default(), run(1, 8, 3100));
    memory.shelf().save(&run, 0);
    memory.set("2048.game.1.2", "junk");
    let mut shelf = memory.shelf();
    assert_eq!(shelf.current(None).unwrap().now, run.record.game_at(2048));
    assert_eq!(shelf.settle(), [Trouble::Salvaged(2048)]);
}

#[test]
fn two_tabs_that_diverge_keep_both_games_and_the_higher_best() {
    let (memory, mut first) = (Memory::default(), run(1, 4, 3));
    let (mut one, mut other) = (memory.shelf(), memory.shelf());
    one.save(&first, 0);
    let mut second = other.current(None).unwrap();
    play(&mut first, 20);
    play(&mut second, 1);
    one.save(&first, 0);
    one.save_best(first.category(), 100);
    other.save(&second, 7);
    other.save_best(first.category(), 8);
    assert_eq!(other.settle(), [Trouble::Forked(7)]);
    let moves = [1, 7].map(|id| memory.shelf().current(Some(id)).unwrap().now.moves());
    assert_eq!(
        (moves, one.profile().bests.get(first.category())),
        ([23, 4], 100)
    );
}

#[test]
fn a_write_that_crossed_ours_is_noticed() {
    let (mut memory, key) = (Memory::default(), head_key(1));
    let mut shelf = memory.shelf();
    let [common, theirs] = [3, 5].map(|moves| Some(entries::write_head(&run(1, 4, moves), 0)));
    shelf.save(&run(1, 4, 3), 0);
    shelf.save(&run(1, 4, 4), 0);
    let ours = memory.get(&key);
    memory.set(&key, theirs.as_ref().unwrap());
    assert!(shelf.other_tab_wrote(&key, common, theirs.clone()));
    assert!(!shelf.other_tab_wrote(&key, ours, theirs));
}

#[test]
fn a_full_store_drops_old_short_abandoned_games_and_never_the_precious_ones() {
    let memory = Memory::default();
    let (best, long, finished) = (run(1, 5, 30), run(2, 8, 300), run(3, 3, usize::MAX));
    let mut shelf = memory.shelf();
    shelf.save_best(best.category(), best.score());
    [3, 4, 8]
        .into_iter()
        .for_each(|side| shelf.save_best(run(0, side, 0).category(), 1 << 30));
    [best, long, finished]
        .into_iter()
        .chain((10..60).map(|id| run(id, 4, 9)))
        .for_each(|run| _ = shelf.add(&run));
    let size = memory.size();
    memory.0.borrow_mut().quota = Some(size);

    let mut current = run(99, 8, 10);
    shelf.save(&current, 0);
    let [Trouble::Dropped(dropped)] = shelf.settle()[..] else {
        panic!()
    };
    assert_eq!(
        ids(&memory),
        [99].into_iter()
            .chain((10 + dropped as u64..60).rev())
            .chain([3, 2, 1])
            .collect::<Vec<_>>()
    );

    let mut troubles = Vec::new();
    while !troubles.contains(&Trouble::NotSaving) {
        play(&mut current, 300);
        shelf.save(&current, 0);
        troubles = shelf.settle();
    }
    assert!(ids(&memory).ends_with(&[2, 1]) && shelf.backup().runs.contains(&current));
    // What did get stored is still whole.
    let mut reloaded = memory.shelf();
    assert!(reloaded.current(None).unwrap().record.len() > 5000 && reloaded.settle().is_empty());
}

#[test]
fn a_denied_store_loses_no_game_and_catches_up_when_it_can() {
    let memory = Memory::default();
    let mut shelf = memory.shelf();
    shelf.save_best(run(0, 4, 0).category(), 1 << 30);
    (1..40).for_each(|id| _ = shelf.add(&run(id, 4, 9)));
    memory.0.borrow_mut().is_denied = true;
    shelf.save(&run(50, 4, 9), 0);
    assert_eq!(
        (shelf.settle(), shelf.settle(), ids(&memory).len()),
        (vec![Trouble::NotSaving], vec![], 39)
    );
    memory.0.borrow_mut().is_denied = false;
    assert_eq!(
        (shelf.settle(), memory.shelf().current(None)),
        (vec![], Some(run(50, 4, 9)))
    );
}

#[test]
fn a_thousand_ordinary_games_take_a_fraction_of_the_store() {
    let memory = Memory::default();
    memory.shelf().add(&run(u64::MAX, 6, 1500));
    assert!(memory.size() * 1000 < 1_000_000, "{}", memory.size());
}

#[test]
fn merging_only_adds_and_can_be_repeated() {
    let (memory, mut diverged) = (Memory::default(), run(2, 4, 0));
    diverged
        .advance(Direction::Up)
        .or_else(|| diverged.advance(Direction::Right))
        .unwrap();
    let mut shelf = memory.shelf();
    [diverged.clone(), run(3, 8, 50)]
        .iter()
        .for_each(|run| _ = shelf.add(run));
    shelf.save_best(diverged.category(), 99_999);
    assert_eq!(
        [shelf.merge(&version_one()), shelf.merge(&version_one())],
        [2, 0]
    );
    let merged = shelf.backup();
    assert!(
        merged.runs.len() == 3
            && merged.runs.contains(&diverged)
            && merged.runs.contains(&version_one().runs[0])
    );
    assert_eq!(merged.profile.bests.get(diverged.category()), 99_999);
}

#[test]
fn a_cut_off_backup_is_refused() {
    for end in "2048-backup;".len()..BACKUP_V1.trim().len() {
        assert!(Backup::read(&BACKUP_V1[..end]).unwrap().is_err());
    }
    let cut = Backup::read(&BACKUP_V1[..BACKUP_V1.len() - 20])
        .unwrap()
        .unwrap_err();
    assert_eq!(cut.to_string(), "the backup is cut off after 1 game");
}

/// The checksum is made to hold, so that the readers behind it are what is tested.
#[test]
fn mangled_entries_never_give_an_illegal_game() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..3000 {
        let mut memory = Memory::frozen();
        let key = memory
            .keys()
            .swap_remove(random.random_range(0..memory.keys().len()));
        let mut bytes = envelope::open(envelope::Version(1), &memory.get(&key).unwrap()).unwrap();
        let at = random.random_range(0..bytes.len().min(60));
        bytes[at] = random.random();
        memory.set(&key, &envelope::seal(envelope::Version(1), bytes));
        for run in memory.shelf().backup().runs {
            assert_eq!(
                Record::from_code(&run.record.to_code())
                    .map(|record| record.game_at(run.now.moves())),
                Ok(run.now)
            );
        }
    }
}

#[test]
fn the_original_games_save_is_adopted_once_and_left_in_place() {
    let mut memory = Memory::default();
    memory.set("bestScore", "5000");
    memory.set("gameState", "its JSON");
    let parse = |_: &str| {
        Some(Original {
            columns: vec![vec![2, 0], vec![64, 4]],
            score: 320,
        })
    };
    memory.shelf().adopt(parse, 1, 0);
    memory.shelf().adopt(parse, 2, 0);
    let adopted = memory.shelf().current(None).unwrap();
    assert_eq!(
        (
            adopted.now.board().to_string(),
            adopted.score(),
            ids(&memory)
        ),
        ("1602".into(), 320, vec![1])
    );
    assert_eq!(
        memory.shelf().profile().bests.get(run(0, 4, 0).category()),
        5000
    );
    assert_eq!(memory.get("gameState").unwrap(), "its JSON");
}

#[test]
fn an_import_that_does_not_fit_displaces_nothing_and_leaves_no_part_behind() {
    let memory = Memory::default();
    let mut shelf = memory.shelf();
    shelf.save_best(run(0, 4, 0).category(), 1 << 30);
    (1..40).for_each(|id| _ = shelf.add(&run(id, 4, 9)));
    let (keys, size) = (memory.keys(), memory.size());
    memory.0.borrow_mut().quota = Some(size + 800);
    shelf.add(&run(50, 8, 5000));
    assert_eq!(
        (shelf.settle(), memory.keys(), shelf.load(50)),
        (vec![Trouble::NotSaving], keys, Some(run(50, 8, 5000)))
    );
}

#[test]
fn a_damaged_entry_survives_a_store_that_is_denied_or_full() {
    for is_denied in [true, false] {
        let mut memory = Memory::default();
        memory.set("2048.game.1.", "junk");
        let quota = Some(memory.size());
        memory.0.replace_with(|contents| Contents {
            is_denied,
            quota,
            ..std::mem::take(contents)
        });
        assert_eq!(
            (ids(&memory), memory.get("2048.game.1.")),
            (vec![], Some("junk".into()))
        );
    }
}
