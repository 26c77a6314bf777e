use futures::executor::block_on;

use crate::{saves::Shelf, shell::testing::*};

impl Tab {
    pub fn deleted(&mut self) -> Vec<Row> {
        block_on(self.storage.list(100, Shelf::Deleted)).rows
    }
}

fn with_deleted_game() -> (Tab, Vec<u8>) {
    let mut tab = Tab::new("");
    tab.circle(30);
    let backup = tab.export();
    tab.circle(40);
    tab.delete(tab.game().key());
    (tab, backup)
}

#[test]
fn a_deleted_game_waits_30_days_and_can_be_restored() {
    let (mut tab, _) = with_deleted_game();
    tab.now += 30 * DAY_MS;
    tab.reload();
    let [row] = &tab.deleted()[..] else { panic!() };
    tab.act(Panel::History);
    tab.act(history::Msg::Restore(row.key));
    assert_eq!((tab.lengths(), tab.deleted()), (vec![40], vec![]));

    let (mut tab, _) = with_deleted_game();
    let size = |tab: &Tab| {
        tab.device
            .database
            .0
            .borrow()
            .entries
            .values()
            .map(String::len)
            .sum::<usize>()
    };
    let before = size(&tab);
    tab.now += 30 * DAY_MS + 1;
    tab.reload();
    assert!(tab.deleted().is_empty());
    tab.now += 7 * DAY_MS;
    tab.reload();
    assert!(size(&tab) < before);
}

#[test]
fn a_backup_leaves_it_deleted_says_so_and_lets_it_be_restored_even_after_30_days() {
    let (mut tab, backup) = with_deleted_game();
    tab.now += 40 * DAY_MS;
    tab.reload();
    tab.import(&[&backup]);
    assert!(tab.notice().contains("Recently deleted") && tab.games().is_empty());
    assert_eq!(tab.deleted()[0].summary.length, 30);
}

#[test]
fn a_deletion_travels_in_a_backup_and_takes_nothing_from_a_device_that_has_the_game() {
    let (mut tab, before) = with_deleted_game();
    let after = tab.export();
    let (mut fresh, mut keeper) = (Tab::new(""), Tab::new(""));
    fresh.import(&[&after, &before]);
    keeper.import(&[&before, &after]);
    assert_eq!((fresh.lengths(), fresh.deleted().len()), (vec![], 1));
    assert_eq!((keeper.lengths(), keeper.deleted().len()), (vec![30], 0));
}

#[test]
fn a_crash_does_not_bring_it_back() {
    let mut tab = Tab::new("");
    tab.circle(30);
    let on_disk = tab.journalled();
    tab.delete(tab.game().key());
    tab.crash_to(&on_disk);
    assert_eq!((tab.moves(), tab.lengths()), (0, vec![]));
}

#[test]
fn deleting_twice_is_one_deletion_and_undo_puts_the_game_back_on_the_board() {
    let mut tab = Tab::new("");
    tab.circle(30);
    let game = tab.game();
    tab.delete(game.key());
    tab.act(history::Msg::Delete(game.key()));
    assert_eq!(tab.deleted().len(), 1);
    let mut other = Tab::open(&tab.device, "", 5_000);
    let others = other.game();
    tab.act(notices::Msg::Accept);
    other.act(game::Msg::OtherTabPaused);
    tab.reload();
    assert_eq!((tab.game(), other.game()), (game, others));
}

#[test]
fn a_full_database_refuses_a_deletion_that_it_could_not_take_back() {
    let mut tab = Tab::new("");
    tab.circle(30);
    tab.sync();
    tab.device.database.0.borrow_mut().commits_left = Some(0);
    tab.delete(tab.game().key());
    assert!(tab.alert().starts_with("That could not be done"));
    assert_eq!(tab.lengths(), [30]);
}

#[test]
fn a_database_that_fails_is_not_taken_for_an_empty_history_and_a_lost_star_is_told() {
    let device = Device::default();
    device.database.0.borrow_mut().is_denied = true;
    let mut tab = Tab::open(&device, "", 1);
    assert!(tab.history().listing.answer().unwrap().is_partial);
    tab.act(Panel::History);
    tab.act(history::Msg::Star(1, true));
    assert!(tab.alert().contains("stars last only for this visit"));
}

const YEAR_MS: u64 = 365 * DAY_MS;

#[test]
fn a_clock_that_is_wrong_for_days_erases_no_deleted_game_and_a_right_one_does() {
    let mut tab = Tab::new("");
    tab.circle(10);
    tab.delete(tab.game().key());
    let mut is_kept_after_visits = |visits: &[u64]| {
        for later in visits.iter().chain(&[DAY_MS]) {
            tab.now = CHRISTMAS_2026 + later;
            tab.reload();
        }
        tab.deleted().len() == 1
    };
    assert!(is_kept_after_visits(&[
        YEAR_MS,
        YEAR_MS + DAY_MS,
        YEAR_MS + 6 * DAY_MS
    ]));
    assert!(is_kept_after_visits(&[YEAR_MS]));
    assert!(!is_kept_after_visits(&[31 * DAY_MS, 38 * DAY_MS]));
}

#[test]
fn games_and_stars_from_a_clock_that_was_ahead_do_not_hide_todays() {
    let mut tab = Tab::new("");
    tab.now += YEAR_MS;
    for _ in 0..25 {
        tab.circle(2);
        tab.act(NEW_GAME);
    }
    tab.act(Panel::History);
    tab.act(history::Msg::Star(7, true));
    tab.now -= YEAR_MS;
    tab.act(history::Msg::Star(7, false));
    tab.act(Navigate::ClosePanel);
    tab.circle(9);
    tab.reload();
    let games = tab.games();
    assert_eq!((games[0].key, games.len()), (tab.game().key(), 20));
    assert!(!tab.notebook().is_starred(7));
}

#[test]
fn a_link_that_is_left_unplayed_leaves_no_row_and_a_replay_is_in_one_list() {
    let mut stranger = Tab::open(&Device::default(), "", 9_000);
    stranger.circle(9);
    let (mut tab, replay) = (Tab::new("seed=5"), stranger.link(ShareMsg::WholeGame));
    for link in [
        "board=1100000000000000",
        "daily=2026-12-25",
        &stranger.challenge_link(),
        "size=3",
    ] {
        tab.sync();
        tab.follow_link(link);
    }
    assert_eq!(tab.games(), []);

    tab.follow_link(&replay);
    let key = tab.games()[0].key;
    tab.delete(key);
    assert_eq!((tab.games().len(), tab.deleted().len()), (0, 1));
    tab.now += 1;
    tab.follow_link(&replay);
    assert_eq!((tab.games().len(), tab.deleted().len()), (1, 0));
}

#[test]
fn restoring_twice_is_no_failure() {
    let mut tab = Tab::new("");
    tab.circle(10);
    tab.delete(tab.game().key());
    let key = tab.deleted()[0].key;
    tab.act(Panel::History);
    (0..2).for_each(|_| tab.act(history::Msg::Restore(key)));
    assert_eq!((tab.alert(), tab.lengths()), (String::new(), vec![10]));
}
