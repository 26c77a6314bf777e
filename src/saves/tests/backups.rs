use game2048_rules::record::Error;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;

const BACKUP_V2: &str = include_str!("../../../tests/fixtures/backup-v2.txt");
const BACKUP_V3: &str = include_str!("../../../tests/fixtures/backup-v3.txt");

fn fresh_tab() -> Tab {
    Tab::open(&Device::default())
}

#[test]
fn a_backup_of_each_version_opens_whole() {
    for backup in [BACKUP_V1, BACKUP_V2, BACKUP_V3] {
        let tab = fresh_tab();
        let settings = Some(frozen_profile().settings);
        assert_eq!(
            tab.import(backup.as_bytes()),
            FileOutcome::Merged {
                games: 2,
                added: 2,
                deleted: 0,
                settings
            }
        );
        assert_eq!(tab.games(false), frozen_games());
        assert_eq!(
            tab.profile(),
            Profile {
                settings: Settings::default(),
                has_local_days: true,
                ..upgraded_profile()
            }
        );
    }
}

#[test]
fn a_backup_may_be_wrapped_and_in_utf_16() {
    let text = format!("\u{feff}{}", BACKUP_V1.replace('A', "A\r\n "));
    let (tab, file) = (
        fresh_tab(),
        text.encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<u8>>(),
    );
    tab.import(&file);
    assert_eq!(tab.games(false), frozen_games());
}

#[test]
fn a_cut_off_backup_is_refused_and_changes_nothing() {
    let tab = fresh_tab();
    for end in "2048-backup".len()..BACKUP_V1.trim().len() {
        let outcome = tab.import(&BACKUP_V1.as_bytes()[..end]);
        assert!(
            matches!(
                outcome,
                FileOutcome::BadBackup(BackupError {
                    cause: Error::CutOff { .. },
                    ..
                })
            ),
            "{end}"
        );
    }
    assert_eq!(
        (tab.rows(false), tab.profile()),
        (vec![], Profile::default())
    );
}

#[test]
fn an_import_that_does_not_fit_says_how_far_it_got_and_displaces_nothing() {
    let (source, device) = (Device::default(), Device::default());
    (1..=200).for_each(|id| source.journal().put(&game(id, 4, 9)));
    let tab = Tab::open(&device);
    tab.save(&game(500, 4, 9));
    tab.sync();
    device.database.0.borrow_mut().commits_left = Some(1);
    let FileOutcome::Stopped {
        kept,
        games: 200,
        cause: None,
    } = tab.import(&Tab::open(&source).export())
    else {
        panic!()
    };
    assert!(kept > 0 && tab.games(false).contains(&game(500, 4, 9)));
    assert_eq!(tab.rows(false).len(), kept + 1);
}

#[test]
fn a_copy_from_version_1_is_an_earlier_version_only_behind_a_longer_line() {
    for (moves_on, is_earlier) in [(5, true), (0, false)] {
        let (tab, mut game) = (fresh_tab(), game(1, 4, 30));
        tab.save(&game);
        let backup = tab.export();
        diverge(&mut game, 3);
        play(&mut game, moves_on);
        tab.save(&game);
        assert_eq!((tab.games(false), tab.games(true)), (vec![game], vec![]));
        tab.import(&backup);
        assert_eq!(
            [tab.rows(false).len(), tab.rows(true).len()],
            if is_earlier { [1, 1] } else { [2, 0] }
        );
    }
}

#[test]
fn a_backup_that_has_gone_further_carries_the_game_in_play_on() {
    let (here, there) = (fresh_tab(), fresh_tab());
    here.save(&game(1, 4, 10));
    there.save(&game(1, 4, 30));
    here.import(&there.export());
    assert_eq!(here.in_play(), Some(game(1, 4, 30)));
}

/// The first release gave the daily game the same id on every device.
#[test]
fn two_devices_tries_at_one_daily_stay_two_games() {
    let tabs = [fresh_tab(), fresh_tab()];
    for (tab, first_move) in tabs.iter().zip([Direction::Up, Direction::Down]) {
        let mut daily = game(20_261_225, 4, 0);
        daily.info.source = Source::Daily(20_812);
        daily.advance(first_move).unwrap();
        daily.note_help();
        play(&mut daily, usize::MAX);
        tab.save(&daily);
    }
    for _ in 0..2 {
        tabs[0].import(&tabs[1].export());
        tabs[1].import(&tabs[0].export());
    }
    assert_eq!(tabs.each_ref().map(|tab| tab.rows(false).len()), [2, 2]);
}

#[test]
fn a_deleted_game_leaves_the_statistics_and_not_the_best_and_can_come_back() {
    let (tab, finished) = (fresh_tab(), game(1, 4, usize::MAX));
    tab.save(&finished);
    tab.saver.handle(JournalRequest::SaveBest(
        finished.category(),
        finished.summary().best(),
    ));
    tab.save(&game(2, 4, 0));
    let removed = tab.run(tab.storage.delete(finished.key())).unwrap();
    assert_eq!(tab.rows(false), []);
    assert_eq!(tab.statistics(finished.category()), Rc::default());
    assert_eq!(
        tab.profile().bests.get(finished.category()).score,
        finished.score()
    );
    tab.run(tab.storage.restore(&removed.keys, false)).unwrap();
    assert_eq!(
        tab.statistics(finished.category()).scores(),
        [finished.score()]
    );
}

#[derive(Clone, Debug)]
enum Event {
    Play(usize),
    Diverge(usize),
    Switch(u64),
    OpenOwnReplay,
    Export,
    /// Takes the latest backup of either device, and plays on from there.
    Import,
}

fn events() -> impl Strategy<Value = Vec<(usize, Event)>> {
    let event = prop_oneof![
        3 => (1..25_usize).prop_map(Event::Play),
        2 => (0..6_usize).prop_map(Event::Diverge),
        1 => (1..4_u64).prop_map(Event::Switch),
        1 => Just(Event::OpenOwnReplay),
        3 => Just(Event::Export),
        1 => Just(Event::Import),
    ];
    prop::collection::vec((0..2_usize, event), 10..40)
}

struct Exported {
    file: Vec<u8>,
    games: Vec<SavedGame>,
    profile: Profile,
}

/// Two devices play the same few 3x3 games, undo, and cross their backups.
fn backups_after(events: &[(usize, Event)]) -> Vec<Exported> {
    let (tabs, mut backups) = ([fresh_tab(), fresh_tab()], Vec::<Exported>::new());
    for ((device, event), time) in events.iter().zip(100_u32..) {
        let tab = &tabs[*device];
        let mut current = tab.in_play().unwrap_or(game(1, 3, 1));
        match *event {
            Event::Play(moves) => play(&mut current, moves),
            Event::Diverge(undone) => diverge(&mut current, undone),
            Event::Switch(id) => {
                current = game(id, 3, 1);
                let _ = tab.run(tab.storage.resume(current.key()));
                current = tab
                    .in_play()
                    .filter(|game| game.slot == id)
                    .unwrap_or(current);
            }
            Event::OpenOwnReplay => {
                let replay = SavedGame::new(
                    u64::from(time),
                    Source::Replay,
                    current.played(),
                    time.into(),
                );
                tabs[1 - device]
                    .saver
                    .handle(JournalRequest::Keep(replay.into()));
            }
            Event::Export => {
                let games = [tab.games(false), tab.games(true)].concat();
                backups.push(Exported {
                    file: tab.export(),
                    games,
                    profile: tab.profile(),
                });
                continue;
            }
            Event::Import => {
                backups.last().map(|backup| tab.import(&backup.file));
                continue;
            }
        }
        current.info.played_at = time.into();
        tab.save(&current);
        tab.saver.handle(JournalRequest::SaveBest(
            current.category(),
            current.summary().best(),
        ));
        tab.saver.handle(JournalRequest::SaveDays(vec![time]));
    }
    backups
}

fn imported<'a>(backups: impl Iterator<Item = &'a Exported>) -> Tab {
    let tab = fresh_tab();
    backups.for_each(|backup| _ = tab.import(&backup.file));
    tab
}

fn contents(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    let texts = |earlier| {
        tab.games(earlier)
            .iter()
            .map(format::write_game)
            .collect::<Vec<_>>()
    };
    let statistics = tab.statistics(game(0, 3, 0).category());
    let totals = (statistics.games(), statistics.mean());
    (texts(false), texts(true), totals, tab.profile())
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() })]

    #[test]
    fn importing_again_changes_nothing(events in events()) {
        let backups = backups_after(&events);
        let tab = imported(backups.iter());
        let once = contents(&tab);
        for backup in &backups {
            prop_assert!(matches!(tab.import(&backup.file), FileOutcome::Merged { added: 0, .. }), "something was added");
        }
        tab.import(&tab.export());
        prop_assert_eq!(contents(&tab), once);
    }

    #[test]
    fn the_order_of_imports_does_not_matter(events in events(), turn in 0..10_usize) {
        let mut backups = backups_after(&events);
        let in_order = contents(&imported(backups.iter()));
        let middle = turn.min(backups.len());
        backups.rotate_left(middle);
        prop_assert_eq!(contents(&imported(backups.iter().rev())), in_order);
    }

    #[test]
    fn no_move_best_or_day_is_lost(events in events()) {
        let backups = backups_after(&events);
        let tab = imported(backups.iter());
        let (kept, profile) = ([tab.games(false), tab.games(true)].concat(), tab.profile());
        for backup in &backups {
            for SavedGame { record, .. } in &backup.games {
                let has_it = |kept: &SavedGame| kept.record.start() == record.start() && kept.record.common_moves(record) == record.len();
                prop_assert!(kept.iter().any(has_it));
            }
            prop_assert!(backup.profile.bests.iter().all(|(category, best)| profile.bests.get(category).raised_by(best).is_none()));
            prop_assert!(backup.profile.days.is_subset(&profile.days));
        }
    }



    #[test]
    fn no_file_makes_the_reader_panic(at in 0..BACKUP_V1.len(), junk in prop::collection::vec(any::<u8>(), 1..8)) {
        let mut file = BACKUP_V1.as_bytes().to_vec();
        file.splice(at..=at, junk);
        let tab = fresh_tab();
        tab.import(&file);
        let games = tab.games(false);
        prop_assert!(games.is_empty() || games == frozen_games());
    }
}
