//! Which copy of a game counts.

use std::collections::{BTreeMap, BTreeSet};

use futures::executor::block_on;
use game2048_rules::record::Record;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};

use crate::shell::testing::*;

fn on_another_device(game: &mut Tab) -> Tab {
    let mut tab = Tab::open(&Device::default(), "", 9_000);
    tab.import(&[&game.export()]);
    tab.act(game::Msg::Resume(game.game().key()));
    tab
}

#[test]
fn a_line_that_was_played_apart_is_not_hidden_behind_a_later_and_shorter_one() {
    let mut here = Tab::new("size=6");
    here.circle(20);
    let mut there = on_another_device(&mut here);
    there.circle(223);
    here.now += DAY_MS;
    here.undo(1);
    here.diverge();
    here.circle(21);
    let backups = [here.export(), there.export()];
    for tab in [&mut here, &mut there] {
        tab.import(&[&backups[0], &backups[1]]);
        assert_eq!(tab.lengths(), [21, 223]);
    }
}

#[test]
fn a_copy_from_before_an_undo_adds_nothing_even_if_it_is_longer() {
    let mut tab = Tab::new("size=6");
    tab.circle(40);
    let backup = tab.export();
    tab.reload();
    tab.undo(9);
    tab.diverge();
    tab.import(&[&backup]);
    assert_eq!((tab.lengths(), tab.moves()), (vec![32], 32));
    assert!(!tab.history().listing.answer().unwrap().has_earlier_versions);
}

#[test]
fn a_crash_after_an_undo_leaves_no_earlier_version() {
    let mut tab = Tab::new("size=6");
    tab.circle(40);
    tab.sync();
    let on_disk = tab.journalled();
    tab.undo(5);
    tab.diverge();
    tab.circle(43);
    tab.crash_to(&on_disk);
    assert_eq!((tab.lengths(), tab.moves()), (vec![43], 43));
    assert!(!tab.history().listing.answer().unwrap().has_earlier_versions);
}

#[test]
fn tabs_that_play_one_game_at_once_leave_one_row_for_each_line() {
    let mut first = Tab::new("size=6");
    first.circle(5);
    first.sync();
    let mut tabs = [
        Tab::open(&first.device, "", 5_000),
        Tab::open(&first.device, "", 9_000),
        first,
    ];
    for moves in (10..=150).step_by(7) {
        for (tab, habit) in tabs.iter_mut().zip([Up, Down, Left]) {
            tab.circle(moves - 1);
            tab.swipe(habit);
            tab.circle(moves);
            tab.sync();
        }
    }
    assert_eq!(tabs[0].lengths(), [150; 3]);
}

#[test]
fn a_tab_keeps_its_own_game_however_many_another_plays() {
    let mut long = Tab::new("size=6");
    long.circle(300);
    long.sync();
    let mut busy = Tab::open(&long.device, "", 5_000);
    for _ in 0..7 {
        busy.now += DAY_MS;
        busy.act(NEW_GAME);
        busy.circle(3);
        busy.sync();
    }
    let reopened = |tab: &Tab| {
        tab.device
            .journal()
            .open_current(Some(tab.game().slot))
            .unwrap()
    };
    assert_eq!(reopened(&long), *busy.game());
    // A tab that the browser has put to sleep has had no chance to write.
    let mut woken = Tab::open(&long.device, "", 7_000);
    let before = long.journalled();
    block_on(
        woken
            .storage
            .recover(&woken.game(), Some(long.game().key())),
    );
    woken.settle();
    assert_eq!(woken.game(), long.game());

    long.device.store.0.borrow_mut().entries = before;
    long.act(game::Msg::Refresh);
    assert_eq!(reopened(&long), *long.game());
}

#[test]
fn ones_own_2048verse_file_is_not_listed_beside_its_game() {
    let mut tab = Tab::new("");
    tab.circle(30);
    let file = tab.share_as(ShareMsg::SaveForVerse);
    tab.circle(35);
    tab.import(&[file.as_bytes()]);
    tab.act(Input::Paste(file));
    assert_eq!(tab.lengths(), [35]);
}

/// A state of a game, known by the time of its last move, with all that it was played on from.
struct Stage {
    record: Record,
    after: BTreeSet<u64>,
}

/// What one device has played, imported and deleted, by the test's own reckoning.
#[derive(Clone, Default)]
struct Knowledge {
    stages: BTreeSet<u64>,
    deleted_here: BTreeSet<u64>,
    deleted_anywhere: BTreeSet<u64>,
}

fn check(tab: &mut Tab, known: &Knowledge, stages: &BTreeMap<u64, Stage>) {
    let is_before = |one: u64, other: u64| stages[&other].after.contains(&one);
    let has_moves_of = |one: u64, other: u64| {
        let (whole, part) = (&stages[&one].record, &stages[&other].record);
        whole.start() == part.start() && whole.steps().take(part.len()).eq(part.steps())
    };
    let listed: Vec<u64> = tab
        .games()
        .iter()
        .map(|row| row.summary.info.played_at)
        .collect();
    for &stage in &known.stages {
        let goes_on = known.stages.iter().any(|&other| {
            other != stage && (is_before(stage, other) || has_moves_of(other, stage))
        });
        let is_deleted = known
            .deleted_anywhere
            .iter()
            .any(|&gone| gone == stage || is_before(stage, gone));
        assert!(
            listed.contains(&stage) || goes_on || is_deleted,
            "{stage} is hidden"
        );
    }
    for (index, &one) in listed.iter().enumerate() {
        let is_doubled = |(place, &other): (usize, &u64)| {
            place != index && (is_before(one, other) || has_moves_of(other, one))
        };
        assert!(
            !listed.iter().enumerate().any(is_doubled),
            "{one} counts twice"
        );
        assert!(
            !known
                .deleted_here
                .iter()
                .any(|&gone| gone == one || is_before(one, gone)),
            "{one} is back"
        );
    }
}

#[test]
fn among_three_devices_no_move_is_hidden_no_game_counts_twice_and_the_deleted_stay_so() {
    for seed in 0..40 {
        let mut random = Random::seed_from_u64(seed);
        let mut tabs =
            [1, 2, 3].map(|device| Tab::open(&Device::default(), "size=8", device << 32));
        let (mut known, mut on_disk) = (
            [(); 3].map(|()| Knowledge::default()),
            tabs.each_ref().map(Tab::journalled),
        );
        let (mut stages, mut backups) = (
            BTreeMap::<u64, Stage>::new(),
            Vec::<(Vec<u8>, Knowledge)>::new(),
        );
        for step in 1..=80 {
            let device = random.random_range(0..3);
            let (tab, known) = (&mut tabs[device], &mut known[device]);
            tab.now = CHRISTMAS_2026 + 1_000 * step;
            let row = tab.games().choose(&mut random).cloned();
            match (random.random_range(0..14), row) {
                (0..5, _) => {
                    let from = (!tab.game().record.is_empty()).then(|| tab.game().info.played_at);
                    if from.is_some() && random.random_bool(0.5) {
                        tab.undo(random.random_range(1..6));
                        tab.diverge();
                    }
                    let goal = tab.game().record.len() + random.random_range(1..12);
                    while tab.moves() < goal {
                        tab.swipe(*Direction::ALL.choose(&mut random).unwrap());
                    }
                    let after = from
                        .iter()
                        .flat_map(|from| stages[from].after.iter().chain([from]))
                        .copied()
                        .collect();
                    stages.insert(
                        tab.game().info.played_at,
                        Stage {
                            record: tab.game().record.clone(),
                            after,
                        },
                    );
                    known.stages.insert(tab.game().info.played_at);
                }
                (5, _) => tab.follow_link("size=8"),
                (6 | 7, Some(row)) => tab.act(game::Msg::Resume(row.key)),
                (8, Some(row)) => {
                    tab.delete(row.key);
                    tab.act(Navigate::ClosePanel);
                    known.deleted_here.insert(row.summary.info.played_at);
                    known.deleted_anywhere.insert(row.summary.info.played_at);
                }
                (9, _) => tab.crash_to(&on_disk[device]),
                (10 | 11, _) => {
                    let stages = tab
                        .games()
                        .iter()
                        .map(|row| row.summary.info.played_at)
                        .collect();
                    backups.push((
                        tab.export(),
                        Knowledge {
                            stages,
                            ..known.clone()
                        },
                    ));
                }
                _ => {
                    if let Some((file, theirs)) = backups.choose(&mut random) {
                        tab.import(&[file]);
                        known.stages.extend(&theirs.stages);
                        known.deleted_anywhere.extend(&theirs.deleted_anywhere);
                    }
                }
            }
            check(tab, known, &stages);
            if random.random_bool(0.4) {
                on_disk[device] = tab.journalled();
            }
        }
    }
}
