use super::*;

/// A finished game in the history, and its key.
fn with_history() -> (Tab, GameKey) {
    let mut tab = Tab::new("size=3");
    tab.circle(usize::MAX);
    let key = tab.game().key();
    tab.act(NEW_GAME);
    tab.circle(3);
    (tab, key)
}

#[test]
fn every_kind_of_address_reads_back() {
    let addresses = [
        "",
        "/history",
        "/replay/1a-2b",
        "/review/1a-2b/7/share",
        "/analysis",
        "/analysis/2x3/rare/1200b3/edit/help",
    ];
    for address in addresses {
        assert_eq!(Place::read(address).unwrap().to_string(), address);
    }
}

#[test]
fn back_goes_from_analysis_to_the_same_move_of_the_same_review_and_on_to_the_game() {
    let (mut tab, key) = with_history();
    tab.open_dialog("menu");
    tab.open_dialog("history");
    tab.act(history::Action::Review(key));
    tab.think_to_the_end();
    tab.act(viewer::Action::Seek(7));
    let review = tab.viewer().review.clone();
    tab.act(viewer::Action::Study(Study::Analyse));
    tab.go(-1);
    assert_eq!((tab.moves(), &tab.viewer().review), (7, &review));
    for address in ["/history", "/menu", ""] {
        tab.go(-1);
        assert_eq!(tab.address(), address);
    }
    assert_eq!((tab.place, tab.moves()), (0, 3));
    tab.go(3);
    assert_eq!(tab.address(), format!("/review/{key}/7"));
}

#[test]
fn a_reload_keeps_the_screen_the_move_and_the_way_back() {
    let (mut tab, key) = with_history();
    tab.open_dialog("history");
    tab.watch(key);
    tab.act(viewer::Action::Seek(5));
    tab.reload();
    assert_eq!((tab.viewer().key, tab.moves()), (key, 5));
    tab.act(Route::Back);
    assert_eq!((tab.address(), tab.place), ("/history", 1));
}

#[test]
fn closing_what_was_opened_leaves_nothing_to_go_back_through() {
    let (mut tab, key) = with_history();
    for _ in 0..3 {
        tab.open_dialog("menu");
        tab.open_dialog("settings");
        tab.act(Route::CloseDialog);
        tab.open_dialog("menu");
        tab.watch(key);
        tab.act(Route::Back);
    }
    assert_eq!((tab.address(), tab.place), ("", 0));
}

#[test]
fn a_link_is_replaced_by_the_address_of_what_it_opened() {
    let mut tab = Tab::new("seed=1");
    assert_eq!(tab.address(), "");
    tab.circle(4);
    let mut friend = Tab::new(&tab.share_as(Way::Game));
    assert!(friend.address().starts_with("/replay/") && friend.entries.len() == 1);
    friend.reload();
    assert_eq!(friend.shown().record, tab.game().record);
}

#[test]
fn an_address_that_names_nothing_here_says_so() {
    let faults = [
        ("/review/1-2/3", "That game is not on this device."),
        ("/nowhere", "That address is not a screen of this game."),
    ];
    for (address, alert) in faults {
        let tab = Tab::new(address);
        assert_eq!((tab.address(), tab.alert().as_str()), ("", alert));
    }
}

#[test]
fn the_address_of_a_review_does_not_get_round_the_question() {
    let mut tab = Tab::new("daily=2026-12-25");
    tab.circle(3);
    tab.follow_link(&format!("/review/{}", tab.game().key()));
    assert!(tab.is_asking());
    tab.reload();
    assert!(tab.is_ranked() && tab.viewer().review.is_none());
}

#[test]
fn back_from_a_game_begun_in_a_replay_returns_to_the_replay() {
    let (mut tab, key) = with_history();
    tab.watch(key);
    tab.act(viewer::Action::Seek(4));
    tab.act(viewer::Action::Study(Study::PlayFromHere));
    tab.go(-1);
    assert_eq!(tab.address(), format!("/review/{key}/4"));
}

#[test]
fn back_finds_the_history_as_it_was_and_forward_to_a_deleted_game_stays_there() {
    let (mut tab, key) = with_history();
    tab.open_dialog("history");
    tab.act(history::Action::Watch(key));
    tab.go(-1);
    assert!(tab.dialog::<history::History>().unwrap().visited == Some(key));
    tab.act(history::Action::Delete(key));
    tab.go(1);
    assert_eq!(
        (tab.address(), tab.alert().as_str()),
        ("/history", "That game is not on this device.")
    );
}

#[test]
fn the_address_of_a_panel_that_was_merged_opens_its_successor() {
    for (released, today) in [
        ("/statistics", "/history"),
        ("/progress", "/history"),
        ("/puzzles/progress", "/puzzles/history"),
        ("/files", "/files"),
    ] {
        let tab = Tab::new(released);
        assert!(tab.dialog::<history::History>().is_some());
        assert_eq!(tab.address(), today);
    }
}

#[test]
fn a_panels_back_arrow_does_not_leave_the_panel_in_the_browsers_history() {
    let mut tab = Tab::new("");
    tab.act(Wish::Keys);
    tab.open_dialog("menu");
    tab.go(-1);
    assert_eq!(tab.address(), "");
}
