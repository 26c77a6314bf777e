use crate::{route::Address, shell::testing::*};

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
fn back_goes_from_analysis_to_the_same_move_of_the_same_review_and_on_to_the_game() {
    let (mut tab, key) = with_history();
    tab.act(Panel::Menu);
    tab.act(Panel::History);
    tab.act(history::Msg::Open(
        key,
        Route::Review {
            game: key,
            at: None,
        },
    ));
    tab.think_to_the_end();
    tab.act(viewer::Msg::Seek(7));
    let review = tab.viewer().review.clone();
    tab.act(viewer::Msg::Study(Study::Analyse));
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
    tab.act(Panel::History);
    tab.watch(key);
    tab.act(viewer::Msg::Seek(5));
    tab.reload();
    assert_eq!((tab.viewer().key, tab.moves()), (key, 5));
    tab.act(Navigate::Back);
    assert_eq!((tab.address(), tab.place), ("/history", 1));
}

#[test]
fn closing_what_was_opened_leaves_nothing_to_go_back_through() {
    let (mut tab, key) = with_history();
    for _ in 0..3 {
        tab.act(Panel::Menu);
        tab.act(Panel::Settings);
        tab.act(Navigate::ClosePanel);
        tab.act(Panel::Menu);
        tab.watch(key);
        tab.act(Navigate::Back);
    }
    assert_eq!((tab.address(), tab.place), ("", 0));
}

#[test]
fn a_link_is_replaced_by_the_address_of_what_it_opened() {
    let mut tab = Tab::new("seed=1");
    assert_eq!(tab.address(), "");
    tab.circle(4);
    let mut friend = Tab::new(&tab.share_as(ShareMsg::WholeGame));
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
    tab.act(viewer::Msg::Seek(4));
    tab.act(viewer::Msg::Study(Study::PlayFromHere));
    tab.go(-1);
    assert_eq!(tab.address(), format!("/review/{key}/4"));
}

#[test]
fn back_finds_the_history_as_it_was_and_forward_to_a_deleted_game_stays_there() {
    let (mut tab, key) = with_history();
    tab.act(Panel::History);
    tab.act(history::Msg::Open(
        key,
        Route::Replay {
            game: key,
            at: None,
        },
    ));
    tab.go(-1);
    assert!(tab.history_panel().unwrap().visited == Some(key));
    tab.act(history::Msg::Delete(key));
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
        assert!(tab.history_panel().is_some());
        assert_eq!(tab.address(), today);
    }
}

#[test]
fn a_panels_back_arrow_does_not_leave_the_panel_in_the_browsers_history() {
    let mut tab = Tab::new("");
    tab.act(Command::ShowKeys);
    tab.act(Panel::Menu);
    tab.go(-1);
    assert_eq!(tab.address(), "");
}

#[test]
fn an_address_of_no_screen_is_refused() {
    for fragment in [
        "/lesson/corner/0",
        "/lesson/corner/9",
        "/puzzles/none",
        "/review/1f",
        "/menu/menu",
        "/result",
    ] {
        assert_eq!(fragment.parse::<Address>(), Err(()), "{fragment}");
    }
}

#[test]
fn an_address_is_written_as_it_is_read() {
    let fragments = "/menu /replay/1f-2a /review/1f-2a/30/share /result/1f-2a /solve /solve/2x2/rare/1200/tile /analysis \
        /analysis/2x3/rare/1200b3/edit/help /picture /puzzles/row /lesson/corner /lesson/corner/2/help /drill/two-rows/64/7/ul";
    for fragment in fragments.split(' ').chain([""]) {
        assert_eq!(fragment.parse::<Address>().unwrap().to_string(), fragment);
    }
}
