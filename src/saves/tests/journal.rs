use game2048_rules::record::envelope::{self, Version};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

#[test]
fn a_move_in_a_long_game_writes_no_more_than_in_a_short_one() {
    let written = |moves| {
        let (device, mut game) = (Device::default(), game(1, 8, moves));
        let tab = Tab::open(&device);
        tab.save(&game);
        device.store.0.borrow_mut().characters_written = 0;
        for _ in 0..1024 {
            play(&mut game, 1);
            tab.save(&game);
        }
        assert_eq!(Tab::open(&device).in_play(), Some(game));
        device.store.0.borrow().characters_written
    };
    assert!(written(41_458) < written(10) * 11 / 10);
}

#[test]
fn another_line_after_a_long_undo_replaces_the_old_pages() {
    let (device, mut game) = (Device::default(), game(1, 8, 3100));
    let tab = Tab::open(&device);
    tab.save(&game);
    diverge(&mut game, 2100);
    play(&mut game, 100);
    tab.save(&game);
    assert_eq!(
        device.store.keys(),
        ["2048.current", "2048.game.1.", "2048.game.1.0"]
    );
    assert_eq!(Tab::open(&device).in_play(), Some(game));
}

#[test]
fn any_one_damaged_or_newer_entry_is_kept_and_spares_the_others() {
    let spoilers: [fn(&str) -> String; 4] = [
        |text| text[..text.len() / 2].into(),
        |text| text.replacen("1.", "9.", 1),
        |_| "{\"tile\":3}".into(),
        |_| envelope::seal(Version(1), vec![255; 3]),
    ];
    for key in Device::with(STORAGE_V1).store.keys() {
        for spoil in spoilers {
            let mut device = Device::with(STORAGE_V1);
            let spoilt = spoil(&device.store.get(&key).unwrap());
            device.store.set(&key, &spoilt);
            let tab = Tab::open(&device);
            assert!(
                tab.sync()
                    .iter()
                    .any(|reply| matches!(reply, JournalReply::Troubled(_))),
                "{key}"
            );
            assert!(!tab.games(false).is_empty(), "{key}");
            tab.import(BACKUP_V1.as_bytes());
            (10..20).for_each(|id| tab.save(&game(id, 4, 5)));

            let elsewhere = Device::default();
            Tab::open(&elsewhere).import(&tab.export());
            for device in [device, elsewhere] {
                assert!(
                    device
                        .store
                        .0
                        .borrow()
                        .entries
                        .values()
                        .any(|value| *value == spoilt),
                    "{key}"
                );
            }
        }
    }
}

#[test]
fn a_lost_page_costs_only_the_moves_from_there_on() {
    let (mut device, game) = (Device::default(), game(1, 8, 3100));
    Tab::open(&device).save(&game);
    device.store.set("2048.game.1.2", "junk");
    let tab = Tab::open(&device);
    assert_eq!(tab.in_play().unwrap().position, game.record.game_at(2048));
    assert!(
        tab.sync()
            .contains(&JournalReply::Troubled(Trouble::Salvaged(2048)))
    );
}

#[test]
fn a_damaged_entry_survives_a_store_that_is_denied_or_full() {
    for is_denied in [true, false] {
        let mut device = Device::default();
        device.store.set("2048.game.1.", "junk");
        device.store.0.borrow_mut().quota = Some(20);
        device.store.0.borrow_mut().is_denied = is_denied;
        assert_eq!(Tab::open(&device).rows(false), []);
        assert_eq!(device.store.get("2048.game.1."), Some("junk".into()));
    }
}

#[test]
fn two_tabs_that_diverge_keep_both_games() {
    let (device, mut first) = (Device::default(), game(1, 4, 3));
    let one = Tab::open(&device);
    one.save(&first);
    let other = Tab::open(&device);
    let mut second = other.in_play().unwrap();
    play(&mut first, 20);
    diverge(&mut second, 1);
    one.save(&first);
    other.save(&second);
    assert_eq!(
        other.troubles(),
        [Trouble::Forked {
            from: 1,
            to: SPARE_SLOT
        }]
    );
    let records: Vec<Record> = one
        .games(false)
        .into_iter()
        .map(|game| game.record)
        .collect();
    assert_eq!(records, [first.record, second.record]);
}

#[test]
fn a_move_that_another_tab_wrote_over_unseen_is_kept() {
    let (mut device, mut ours) = (Device::default(), game(1, 4, 4));
    let mut theirs = ours.clone();
    diverge(&mut theirs, 1);
    ours.lineage.add_move(1);
    theirs.lineage.add_move(2);
    let tab = Tab::open(&device);
    tab.save(&ours);
    device
        .store
        .set("2048.game.1.", &format::write_game(&theirs));
    tab.saver.handle(JournalRequest::CheckOverwrite {
        now: ours.info.played_at,
        spare_slot: SPARE_SLOT,
    });
    let records: Vec<Record> = tab
        .games(false)
        .into_iter()
        .map(|game| game.record)
        .collect();
    assert!(
        records.len() == 2 && records.contains(&theirs.record) && records.contains(&ours.record)
    );
}

#[test]
fn a_tab_that_plays_on_from_ours_is_no_conflict() {
    let mut device = Device::default();
    let tab = Tab::open(&device);
    tab.save(&game(1, 4, 4));
    device
        .store
        .set("2048.game.1.", &format::write_game(&game(1, 4, 5)));
    tab.saver.handle(JournalRequest::CheckOverwrite {
        now: 1,
        spare_slot: SPARE_SLOT,
    });
    assert_eq!(tab.troubles(), []);
}

#[test]
fn a_denied_store_is_told_of_once_and_catches_up_when_it_can() {
    let device = Device::default();
    let tab = Tab::open(&device);
    device.store.0.borrow_mut().is_denied = true;
    (8..10).for_each(|moves| tab.save(&game(5, 4, moves)));
    assert_eq!(tab.troubles(), [Trouble::JournalFailing]);
    device.store.0.borrow_mut().is_denied = false;
    assert_eq!(
        tab.sync().pop(),
        Some(JournalReply::Mended(Trouble::JournalFailing))
    );
    assert_eq!(Tab::open(&device).in_play(), Some(game(5, 4, 9)));
}

#[test]
fn a_journal_that_a_crash_cut_short_gets_everything_back() {
    for saves_on_disk in 0..3 {
        let device = Device::default();
        let (tab, mut on_disk) = (Tab::open(&device), Default::default());
        for (index, game) in [game(1, 4, 30), game(2, 4, 10), game(2, 4, 90)]
            .iter()
            .enumerate()
        {
            if index == saves_on_disk {
                on_disk = device.store.0.borrow().entries.clone();
            }
            tab.save(game);
            tab.saver.handle(JournalRequest::SaveBest(
                game.category(),
                game.summary().best(),
            ));
            tab.saver.handle(JournalRequest::SaveSettings(Settings {
                muted: index == 2,
                ..Settings::default()
            }));
            tab.sync();
        }
        let profile = tab.profile();
        device.store.0.borrow_mut().entries = on_disk;

        let reopened = Tab::open(&device);
        let first = reopened.in_play().unwrap_or(game(9, 4, 0));
        reopened.save(&first);
        reopened.run(reopened.storage.recover(&first, None));
        assert_eq!(reopened.in_play(), Some(game(2, 4, 90)), "{saves_on_disk}");
        assert_eq!(reopened.profile(), profile);
    }
}

#[test]
fn a_setting_from_a_later_release_is_passed_over_and_kept() {
    let mut device = Device::default();
    let later = [("theme", "sepia"), ("confetti", "true"), ("muted", "true")]
        .map(|(name, value)| (name.into(), value.into()));
    device
        .store
        .set("2048.settings.2", &format::SETTINGS.write(&later.to_vec()));
    let tab = Tab::open(&device);
    let settings = tab.profile().settings;
    assert_eq!(
        settings,
        Settings {
            muted: true,
            ..Settings::default()
        }
    );
    tab.saver.handle(JournalRequest::SaveSettings(Settings {
        coach: true,
        ..settings
    }));
    let stored = format::SETTINGS
        .read(&device.store.get("2048.settings.2").unwrap())
        .unwrap();
    assert_eq!(stored[..3], later);
}

/// The checksum is made to hold, so that the readers behind it are what is tested.
#[test]
fn mangled_entries_never_give_an_illegal_game() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..600 {
        let mut device = Device::with(STORAGE_V1);
        let mut keys = device.store.keys();
        let key = keys.swap_remove(random.random_range(0..keys.len()));
        let mut bytes = envelope::open(Version(1), &device.store.get(&key).unwrap()).unwrap();
        let at = random.random_range(0..bytes.len().min(60));
        bytes[at] = random.random();
        device.store.set(&key, &envelope::seal(Version(1), bytes));
        for game in Tab::open(&device).games(false) {
            let replayed = Record::from_code(&game.record.to_code()).unwrap();
            assert_eq!(replayed.game_at(game.position.moves()), game.position);
        }
    }
}

#[test]
fn the_original_games_save_is_adopted_once_and_left_in_place() {
    let mut device = Device::default();
    device.store.set("bestScore", "5000");
    device.store.set("gameState", "its JSON");
    device.journal().adopt(|_| None, 1, 0);
    assert_eq!(
        device.journal().profile(),
        Profile::default(),
        "the keys are another app's"
    );

    let parse = |_: &str| {
        Some(Original {
            columns: vec![vec![2, 0], vec![64, 4]],
            score: 320,
        })
    };
    device.journal().adopt(parse, 1, 0);
    device.journal().adopt(parse, 2, 0);
    let tab = Tab::open(&device);
    let [adopted] = &tab.games(false)[..] else {
        panic!()
    };
    assert_eq!(
        (adopted.position.board().to_string(), adopted.score()),
        ("1602".into(), 320)
    );
    assert_eq!(
        tab.profile().bests.get(Category::CLASSIC),
        Best::unhelped(5000)
    );
    assert_eq!(device.store.get("gameState").unwrap(), "its JSON");
}

#[test]
fn a_journal_that_filled_up_does_not_take_the_archive_back() {
    let device = Device::default();
    let (tab, mut later) = (Tab::open(&device), game(1, 6, 300));
    tab.save(&game(1, 6, 100));
    tab.sync();
    let size = device.store.size();
    device.store.0.borrow_mut().quota = Some(size + 4);
    later.info.played_at += 1;
    tab.save(&later);
    tab.sync();
    let reloaded = Tab::open(&device);
    reloaded.sync();
    assert_eq!(reloaded.in_play(), Some(later));
}

#[test]
fn help_with_a_game_that_another_tab_has_played_on_loses_no_move() {
    let device = Device::default();
    let viewer = Tab::open(&device);
    Tab::open(&device).save(&game(1, 6, 300));
    viewer
        .saver
        .handle(JournalRequest::NoteHelp(game(1, 6, 100).into()));
    let [kept] = &viewer.games(false)[..] else {
        panic!()
    };
    assert_eq!(
        (kept.record.len(), kept.summary().is_ranked()),
        (300, false)
    );
}

#[test]
fn a_game_resumed_without_a_database_stays_in_the_history() {
    let device = Device::default();
    device.database.0.borrow_mut().is_denied = true;
    let (tab, first) = (Tab::open(&device), game(1, 4, 9));
    tab.save(&first);
    tab.save(&game(2, 4, 0));
    tab.run(tab.storage.resume(first.key())).unwrap();
    tab.save(&game(3, 4, 0));
    assert_eq!(tab.games(false), [first]);
}

#[test]
fn filing_the_next_moves_reads_and_writes_no_more_in_a_long_game_than_in_a_short_one() {
    let traffic = |moves| {
        let (device, mut game) = (Device::default(), game(1, 8, moves));
        let tab = Tab::open(&device);
        tab.save(&game);
        tab.sync();
        let count = || {
            let database = device.database.0.borrow();
            [database.entries_read, database.characters_written]
        };
        let before = count();
        for _ in 0..128 {
            play(&mut game, 8);
            tab.save(&game);
            tab.sync();
        }
        let after = count();
        diverge(&mut game, 1_100);
        tab.save(&game);
        assert_eq!(tab.games(false), [game]);
        [0, 1].map(|kind| after[kind] - before[kind])
    };
    let (short, long) = (traffic(1_024), traffic(50 * 1_024));
    assert!(
        long[0] == short[0] && long[1] < short[1] * 11 / 10,
        "{long:?} {short:?}"
    );
}
