use game2048_rules::{
    engine::{Board, Odds, Size},
    record::{envelope, link::Claim, packing},
};
use game2048_solver::{
    review::{Habit, Judge},
    tables::{Drill, Exercise},
};

use super::*;
use crate::saves::{
    Card, Digest, GameKey, NextStep, Note, Notebook, Split, Subject, notebook::Incidents,
};

const STORAGE_V2: &str = include_str!("../../../tests/fixtures/storage-v2.tsv");
const STORAGE_V3: &str = include_str!("../../../tests/fixtures/storage-v3.tsv");
const WITH_AUTOPLAY: &str = include_str!("../../../tests/fixtures/storage-v2-autoplay.tsv");

fn archive_of(storage: &str) -> String {
    storage
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("2048."))
        .collect()
}

/// The frozen storage of the first release, and more games in the form that it wrote.
fn first_release(more_games: u64) -> (Device, Vec<SavedGame>) {
    let (device, mut games) = (Device::with(STORAGE_V1), frozen_games());
    games.extend((10..10 + more_games).map(|id| game(id, 8, if id % 8 == 0 { 6000 } else { 20 })));
    games[2..]
        .iter()
        .for_each(|game| device.journal().put(game));
    (device, games)
}

#[test]
fn the_first_release_opens_whole() {
    let tab = Tab::open(&Device::with(STORAGE_V1));
    assert_eq!(tab.in_play().as_ref(), frozen_games().last());
    assert_eq!(tab.profile(), frozen_profile());
    assert_eq!(
        tab.sync(),
        [JournalReply::Profile(upgraded_profile().into())]
    );
    assert_eq!(tab.games(false), frozen_games());
}

#[test]
fn each_later_format_opens_whole_and_so_does_its_archive_alone() {
    for entries in [
        STORAGE_V2,
        &archive_of(STORAGE_V2),
        STORAGE_V3,
        &archive_of(STORAGE_V3),
    ] {
        let tab = Tab::open(&Device::with(entries));
        tab.run(tab.storage.recover(&game(9, 4, 0), None));
        assert_eq!(tab.games(false), frozen_games());
        let has_local_days = !entries.contains("2048.days");
        assert_eq!(
            tab.profile(),
            Profile {
                has_local_days,
                ..upgraded_profile()
            }
        );
        assert_eq!(
            tab.statistics(frozen_games()[0].category()).scores(),
            [frozen_games()[0].score()]
        );
    }
}

#[test]
fn the_best_takes_in_old_games_with_help_and_none_of_autoplays() {
    for entries in [WITH_AUTOPLAY, &archive_of(WITH_AUTOPLAY)] {
        let tab = Tab::open(&Device::with(entries));
        tab.run(tab.storage.recover(&game(9, 4, 0), None));
        let scores: Vec<u64> = tab
            .rows(false)
            .iter()
            .map(|row| row.summary.outcome.score)
            .collect();
        assert_eq!(scores, [108_744, 2_220, 916]);
        assert_eq!(
            tab.profile().bests.get(Category::CLASSIC),
            Best {
                score: 916,
                without_help: 76
            }
        );
        assert_eq!(tab.rows(true), []);
    }
}

/// A game as version 1 wrote it, made practice after `banked` moves.
fn head_v1(game: &SavedGame, banked: usize, ms_a_move: u64) -> String {
    let banked = SavedGame {
        position: game.record.game_at(banked),
        ..game.clone()
    }
    .outcome();
    let Summary {
        info,
        start,
        board,
        outcome,
        length,
        ..
    } = game.summary();
    let info = (
        info.id,
        info.source,
        false,
        Some(banked),
        info.win,
        info.played_at,
        ms_a_move * length as u64,
        0_u64,
    );
    let mut bytes = envelope::to_bytes(&(info, start, board, outcome, length));
    packing::pack(&game.record, 0..length, &mut bytes);
    envelope::seal(envelope::Version(1), bytes)
}

#[test]
fn an_old_game_is_autoplays_if_it_was_too_quick_for_a_hand_and_was_not_lost_early() {
    let counts = |game: &SavedGame, banked, ms_a_move| {
        format::read_game(&head_v1(game, banked, ms_a_move))
            .unwrap()
            .standing()
            .is_scored()
    };
    let (long, lost) = (game(1, 6, 900), game(1, 4, usize::MAX));
    assert_eq!(
        [0, 205, 400].map(|ms| counts(&long, 10, ms)),
        [false, false, true]
    );
    let far = game(1, 8, 6_000);
    assert_eq!([604, 900].map(|ms| counts(&far, 10, ms)), [false, true]);
    assert!(counts(&long, 880, 0) && counts(&lost, 10, 0));
}

#[test]
fn an_old_finished_game_that_was_being_stepped_through_had_no_help() {
    let mut finished = game(1, 4, usize::MAX);
    finished.retreat();
    let read = format::read_game(&head_v1(&finished, finished.record.len(), 500)).unwrap();
    assert!(read.has_final_result());
}

#[test]
fn autoplays_old_games_leave_the_totals_once() {
    let (device, finished) = (Device::default(), game(1, 5, usize::MAX));
    let tab = Tab::open(&device);
    let mut helped = finished.clone();
    helped.info.had_help = Some(true);
    tab.saver.handle(JournalRequest::Keep(helped.into()));
    tab.saver
        .handle(JournalRequest::Keep(game(2, 5, usize::MAX).into()));
    assert_eq!(tab.statistics(finished.category()).games(), 2);

    // What version 1 would have left: the same results, of which autoplay played one.
    device.store.0.borrow_mut().entries.clear();
    let entries = std::mem::take(&mut device.database.0.borrow_mut().entries).into_iter();
    let old_key = |key: String| {
        key.replace("result/", "score/")
            .replace("total/", "totals/")
    };
    device.database.0.borrow_mut().entries =
        entries.map(|(key, value)| (old_key(key), value)).collect();
    let head = head_v1(&finished, 0, 1);
    let summary = envelope::open(envelope::Version(1), &head).unwrap();
    let row = envelope::seal(
        envelope::Version(1),
        [envelope::to_bytes(&finished.key()), summary].concat(),
    );
    for (key, value) in &mut device.database.0.borrow_mut().entries {
        match key
            .split_once('/')
            .filter(|_| key.ends_with(&finished.key().to_string()))
        {
            Some(("game", _)) => value.clone_from(&head),
            Some(("row", _)) => value.clone_from(&row),
            _ => {}
        }
    }
    let tab = Tab::open(&device);
    tab.run(tab.storage.recover(&game(9, 4, 0), None));
    assert_eq!(
        tab.statistics(finished.category()).scores(),
        [game(2, 5, usize::MAX).score()]
    );
    tab.run(tab.storage.delete(finished.key())).unwrap();
    assert_eq!(tab.statistics(finished.category()).games(), 1);
}

/// What `backup-v3-terms.txt` holds.
fn frozen_games_with_terms() -> Vec<SavedGame> {
    let challenge = Terms::Challenge {
        rival: game(1, 4, 12).record.into(),
        claim: Claim {
            had_help: Some(false),
            is_repeat: false,
        },
    };
    let mut games = vec![game(1, 4, 5), game(2, 4, 9)];
    (games[0].terms, games[1].terms) = (Some(challenge.into()), Some(Terms::Goal(9).into()));
    games[0].lineage.add_move(7);
    games[1].info.had_help = Some(true);
    games[1].info.autoplay_from = Some(4);
    games
}

#[test]
fn games_with_terms_and_autoplay_open_from_their_frozen_backup() {
    let tab = Tab::open(&Device::default());
    tab.import(include_bytes!(
        "../../../tests/fixtures/backup-v3-terms.txt"
    ));
    assert_eq!(tab.games(false), frozen_games_with_terms());
}

#[test]
fn an_old_backup_adds_nothing_to_the_old_archive_that_it_came_from() {
    let tab = Tab::open(&Device::with(STORAGE_V2));
    assert!(matches!(
        tab.import(BACKUP_V1.as_bytes()),
        FileOutcome::Merged { added: 0, .. }
    ));
}

#[test]
fn only_the_latest_games_stay_in_the_journal() {
    let (device, games) = first_release(40);
    let tab = Tab::open(&device);
    tab.sync();
    assert_eq!(device.journal().slots(), [3, 47, 48, 49]);
    assert_eq!(tab.games(false), games);
}

#[test]
fn a_migration_can_be_cut_off_at_any_commit_and_any_removal() {
    let cuts = (0..4)
        .map(|commits| (Some(commits), None))
        .chain((0..70).step_by(3).map(|changes| (None, Some(changes))));
    for (commits_left, changes_left) in cuts {
        let (device, games) = first_release(24);
        device.database.0.borrow_mut().commits_left = commits_left;
        device.store.0.borrow_mut().changes_left = changes_left;
        Tab::open(&device).sync();
        device.database.0.borrow_mut().commits_left = None;
        device.store.0.borrow_mut().changes_left = None;
        let tab = Tab::open(&device);
        assert!(
            tab.games(false) == games,
            "{commits_left:?} {changes_left:?}"
        );
        assert_eq!(tab.rows(true), []);
    }
}

#[test]
fn with_a_denied_or_full_database_nothing_is_removed_and_all_is_listed_and_exported() {
    for is_denied in [true, false] {
        let (device, mut games) = first_release(10);
        if !is_denied {
            Tab::open(&device).sync();
        }
        device.database.0.borrow_mut().is_denied = is_denied;
        device.database.0.borrow_mut().commits_left = Some(0);
        let tab = Tab::open(&device);
        games.extend((50..60).map(|id| game(id, 4, 9)));
        games[12..].iter().for_each(|game| tab.save(game));
        assert!(
            tab.sync()
                .contains(&JournalReply::Troubled(Trouble::ArchiveFailing))
        );
        assert!(Tab::open(&device).games(false) == games);

        let elsewhere = Tab::open(&Device::default());
        elsewhere.import(&tab.export());
        assert!(elsewhere.games(false) == games);
    }
}

#[test]
fn lists_and_totals_read_as_little_from_a_long_history_as_from_a_short_one() {
    let entries_read = |games| {
        let device = Device::default();
        (1..=games).for_each(|id| device.journal().put(&game(id, 2, usize::MAX)));
        let tab = Tab::open(&device);
        assert_eq!(tab.statistics(game(0, 2, 0).category()).games(), games);
        device.database.0.borrow_mut().entries_read = 0;
        tab.run(tab.storage.list(20, Shelf::Games));
        tab.statistics(game(0, 2, 0).category());
        device.database.0.borrow().entries_read
    };
    assert_eq!(entries_read(1200), entries_read(300));
}

#[test]
fn every_kind_of_note_opens_from_its_frozen_backup_and_from_its_export() {
    let (tab, elsewhere) = (Tab::open(&Device::default()), Tab::open(&Device::default()));
    tab.import(include_bytes!("../../../tests/fixtures/notes-v1.txt"));
    let notebook = tab.run(tab.storage.notebook());
    let (legacy, notes): (Vec<&Note>, Vec<_>) = notebook
        .notes()
        .partition(|note| matches!(note.subject, Subject::Legacy(_)));
    assert_eq!((legacy.len(), notes), (2, frozen_notes().notes().collect()));
    elsewhere.import(&tab.export());
    assert_eq!(elsewhere.run(elsewhere.storage.notebook()), notebook);
}

#[test]
fn terms_that_were_a_note_join_their_games_in_the_archive_and_in_a_backup() {
    const WITH_TERMS: &str = include_str!("../../../tests/fixtures/storage-v2-terms.tsv");
    let archive = archive_of(WITH_TERMS);
    let entries = archive.lines().filter_map(|line| {
        let (key, value) = line.split_once('\t')?;
        let kind = key.split_once('/')?.0;
        ["game", "note"]
            .contains(&kind)
            .then(|| format!("{kind}:{value};"))
    });
    let importer = Tab::open(&Device::default());
    importer.import(format!("2048-backup;{}end;", entries.collect::<String>()).as_bytes());
    for tab in [
        Tab::open(&Device::with(WITH_TERMS)),
        Tab::open(&Device::with(&archive)),
        importer,
    ] {
        let mut terms: Vec<_> = tab
            .games(false)
            .iter()
            .filter(|game| game.terms.is_some())
            .map(|game| (game.goal(), game.rival().map(Record::score)))
            .collect();
        terms.sort_unstable();
        assert_eq!(terms, [(10, None), (11, Some(920))]);
        assert!(
            tab.rows(false)
                .iter()
                .any(|row| row.summary.is_challenge && row.summary.info.had_help == Some(true))
        );
        assert!(
            tab.run(tab.storage.notebook())
                .notes()
                .all(|note| !matches!(note.subject, Subject::Legacy(_)))
        );
    }
}

const PLAYED: &str = include_str!("../../../tests/fixtures/storage-v3-played.tsv");

#[test]
fn all_that_the_third_release_stored_opens_whole_and_so_does_its_backup() {
    let importer = Tab::open(&Device::default());
    importer.import(include_bytes!(
        "../../../tests/fixtures/backup-v3-played.txt"
    ));
    for tab in [Tab::open(&Device::with(PLAYED)), importer] {
        let games: Vec<_> = tab
            .rows(false)
            .iter()
            .map(|Row { summary, .. }| {
                (
                    summary.outcome.score,
                    summary.info.had_help,
                    summary.is_challenge,
                )
            })
            .collect();
        assert_eq!(
            games,
            [
                (36, Some(false), true),
                (1552, Some(false), false),
                (5284, Some(true), false),
                (2920, Some(false), false)
            ]
        );
        let statistics = tab.statistics(Category::CLASSIC);
        assert_eq!(
            (statistics.scores(), statistics.mean()),
            (vec![2920, 5284, 1552], Some(3252))
        );
        assert_eq!(
            tab.profile().bests.get(Category::CLASSIC),
            Best {
                score: 5284,
                without_help: 2920
            }
        );
        assert_eq!(tab.profile().days, [20_812].into());
        assert_eq!(
            tab.run(tab.storage.list(9, Shelf::Deleted)).rows[0]
                .summary
                .outcome
                .moves,
            7
        );
        let notebook = tab.run(tab.storage.notebook());
        assert_eq!(
            (notebook.notes().count(), notebook.step()),
            (6, Some(NextStep::Lesson(Habit::KeepCorner)))
        );
    }
}

#[test]
fn the_ranked_and_practice_totals_are_joined_once_however_often_that_is_cut_off() {
    for commits_left in 0..3 {
        let device = Device::with(PLAYED);
        device.database.0.borrow_mut().commits_left = Some(commits_left);
        Tab::open(&device).sync();
        device.database.0.borrow_mut().commits_left = None;
        for _ in 0..2 {
            assert_eq!(Tab::open(&device).statistics(Category::CLASSIC).games(), 3);
        }
        assert!(
            !device
                .database
                .0
                .borrow()
                .entries
                .keys()
                .any(|key| key.contains("ranked"))
        );
    }
}

#[test]
fn the_notes_of_a_players_training_open_from_their_frozen_backup() {
    let tab = Tab::open(&Device::default());
    tab.import(include_bytes!("../../../tests/fixtures/notes-v2.txt"));
    let notebook = tab.run(tab.storage.notebook());
    assert_eq!(
        [0, 1].map(|task| notebook.has_done(Habit::FillRow, task)),
        [false, true]
    );
    assert_eq!(notebook.step(), Some(NextStep::Puzzles(Habit::KeepOrder)));
    assert_eq!(notebook.habit(), Some((Habit::KeepCorner, 1_000)));

    tab.import(include_bytes!("../../../tests/fixtures/notes-v3.txt"));
    let notebook = tab.run(tab.storage.notebook());
    let stage = notebook.stage().unwrap();
    assert_eq!(
        (
            stage.board.to_string().as_str(),
            stage.made,
            stage.tries,
            stage.last_seed
        ),
        ("9210100000000000", 2, 5, Some(7))
    );
    assert_eq!(
        (notebook.habit(), notebook.step()),
        (None, Some(NextStep::Stage(10)))
    );
}

fn frozen_notes() -> Notebook {
    let (size, odds) = (Size::CLASSIC, Odds::Classic);
    let card = |text, judge| {
        Subject::Puzzle(
            Card {
                solved_in_a_row: 2,
                ..Card::new(Board::parse(size, text).unwrap(), odds, judge, 20_812)
            }
            .into(),
        )
    };
    let digest = Digest {
        game: GameKey { start: 1, slot: 2 },
        played_at: 3,
        moves: 400,
        accuracy: 61,
        incidents: Habit::ALL
            .into_iter()
            .zip(1..)
            .map(|(habit, times)| Incidents(habit, times))
            .collect(),
    };
    let subjects = [
        card("1421156442432531", Judge::Learner),
        card("9720100001000000", Judge::Solver),
        card(
            "dcba678955100000",
            Judge::Table(Exercise {
                drill: Drill::TwoRows,
                goal: 6,
            }),
        ),
        Subject::Review(digest),
        Subject::Lesson("corner".into()),
        Subject::Star(2, true),
        Subject::Split(Split {
            size,
            odds,
            tile: 9,
            ms: 184_000,
        }),
    ];
    let mut notebook = Notebook::default();
    for subject in subjects {
        notebook.add(Note {
            changed_at: 1_798_156_800_000,
            subject,
        });
    }
    notebook
}

#[test]
fn a_line_that_the_second_release_set_aside_behind_a_shorter_one_is_listed_again() {
    let (device, long, mut short) = (Device::default(), game(1, 6, 223), game(1, 6, 20));
    diverge(&mut short, 1);
    let (tab, other) = (Tab::open(&device), Tab::open(&Device::default()));
    tab.saver.handle(JournalRequest::Keep(short.into()));
    other.save(&long);
    tab.import(&other.export());
    let place = tab
        .rows(false)
        .into_iter()
        .find(|row| row.summary.length == 223)
        .unwrap()
        .key
        .to_string();
    {
        let entries = &mut device.database.0.borrow_mut().entries;
        let key = entries
            .keys()
            .find(|key| key.starts_with("row/") && key.ends_with(&place))
            .unwrap()
            .clone();
        let row = entries.remove(&key).unwrap();
        entries.insert(key.replace("row/", "earlier/"), row);
        entries.remove("recounted");
    }
    assert_eq!([tab.rows(false).len(), tab.rows(true).len()], [1, 1]);
    let tab = Tab::open(&device);
    assert_eq!([tab.rows(false).len(), tab.rows(true).len()], [2, 0]);
}

#[test]
fn a_deletion_opens_from_its_frozen_backup() {
    let tab = Tab::open(&Device::default());
    tab.import(include_bytes!(
        "../../../tests/fixtures/backup-v3-deleted.txt"
    ));
    let row = tab.run(tab.storage.list(9, Shelf::Deleted)).rows.remove(0);
    tab.run(tab.storage.restore(&[row.key], false)).unwrap();
    assert_eq!(tab.games(false), frozen_games_with_terms()[..1]);
    assert!(tab.run(tab.storage.notebook()).is_starred(1));
}
