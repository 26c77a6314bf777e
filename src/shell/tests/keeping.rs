use crate::shell::testing::*;

fn finished_game() -> Tab {
    let mut tab = Tab::new("");
    tab.circle(usize::MAX);
    tab
}

#[test]
fn a_new_game_puts_the_last_aside_and_an_untouched_one_is_not_kept() {
    let mut tab = Tab::new("");
    tab.circle(30);
    let first = tab.game();
    (0..3).for_each(|_| tab.act(NEW_GAME));
    tab.act(notices::Msg::Accept);
    tab.reload();
    assert_eq!(tab.game(), first);
    assert_eq!(tab.games().len(), 1);
}

#[test]
fn a_finished_ranked_game_stays_ranked_through_undo_and_redo() {
    let mut tab = finished_game();
    let (finished, reports) = (tab.game(), tab.reports.len());
    tab.act(UNDO);
    assert_eq!(tab.games()[0].summary, finished.summary());
    tab.act(game::Msg::Redo);
    assert_eq!(tab.game(), finished);
    assert_eq!(tab.reports.len(), reports);
    assert_eq!(tab.statistics().scores(), [finished.score()]);
}

#[test]
fn playing_on_after_undo_keeps_the_finished_ranked_game_even_at_the_quota() {
    let mut tab = finished_game();
    let finished = tab.game();
    tab.games();
    let size = tab.device.store.size();
    tab.device.store.0.borrow_mut().quota = Some(size);
    tab.undo(6);
    tab.act(AUTOPLAY);
    tab.think();
    tab.games();
    tab.reload();
    let games = tab.games();
    assert_eq!(games.len(), 2);
    assert!(games.iter().any(|row| row.summary == finished.summary()));
}

#[test]
fn averages_are_of_finished_games_played_from_scratch_and_are_rounded() {
    let (mut tab, mut total) = (Tab::new(""), 0.0);
    for _ in 0..3 {
        tab.circle(usize::MAX);
        total += tab.game().score() as f64;
        tab.act(NEW_GAME);
    }
    tab.circle(1);
    assert_eq!(tab.statistics().mean(), Some((total / 3.0).round() as u64));
    tab.follow_link("board=ba98000000000001");
    tab.circle(usize::MAX);
    assert_eq!(tab.statistics().games(), 3);
}

#[test]
fn an_idle_tab_follows_the_busy_one_and_a_stale_one_forks() {
    let mut busy = Tab::new("");
    let mut idle = Tab::open(&busy.device, "", 5000);
    busy.circle(20);
    idle.act(game::Msg::OtherTabPaused);
    idle.circle(21);
    assert_eq!((idle.alert(), idle.games().len()), (String::new(), 1));
    assert!(idle.best().without_help >= busy.best().without_help);
    busy.undo(1);
    busy.diverge();
    assert!(busy.alert().starts_with("Another tab"));
    assert_eq!(busy.games().len(), 2);
}

#[test]
fn a_warning_about_storage_outlasts_other_news_and_goes_when_it_is_mended() {
    let mut tab = Tab::new("");
    tab.device.store.0.borrow_mut().is_denied = true;
    tab.circle(2);
    tab.act(Input::Paste("junk".into()));
    tab.act(notices::Msg::Dismiss);
    tab.follow_link("size=5");
    tab.circle(2);
    assert!(tab.alert().contains("not being saved"));
    tab.device.store.0.borrow_mut().is_denied = false;
    tab.circle(3);
    assert_eq!(tab.alert(), "");
}

#[test]
fn the_game_in_play_can_be_deleted_and_brought_back() {
    let mut tab = finished_game();
    let finished = tab.game();
    tab.act(Panel::History);
    tab.act(history::Msg::Delete(finished.key()));
    let undo = tab
        .state
        .env
        .notices
        .shown()
        .unwrap()
        .offer
        .clone()
        .unwrap()
        .1;
    tab.reload();
    assert_eq!(
        (tab.games().len(), tab.moves(), tab.best().without_help),
        (0, 0, finished.score())
    );
    tab.act(undo);
    assert_eq!(tab.games()[0].summary, finished.summary());
}

#[test]
fn persistence_is_asked_for_once_and_a_backup_is_offered_ever_more_rarely() {
    let (mut tab, mut offered_at) = (Tab::new("size=2"), Vec::new());
    assert_eq!(tab.persistence_requests, 0);
    for games in 1..=40 {
        tab.circle(usize::MAX);
        if tab.notice().contains("A backup keeps them safe") {
            offered_at.push(games);
        }
        tab.follow_link("size=2");
    }
    assert_eq!(offered_at, [10, 30]);
    assert_eq!(tab.persistence_requests, 1);
}
