//! The game by itself, and what becomes of a visit when the features arrive.

use crate::shell::testing::*;
use Download::{Features, Language};

fn alone(device: &Device, fragment: &str) -> Tab {
    let entry = Entry {
        fragment: fragment.into(),
        earlier: None,
    };
    Tab::load_game(device, vec![entry], 0, CHRISTMAS_2026, 100)
}

#[test]
fn the_game_plays_undoes_wins_ends_and_saves_without_the_features_or_the_archive() {
    let device = Device::default();
    let mut tab = alone(&device, "seed=1&board=aa00000000000000");
    assert_eq!(tab.address(), "");
    tab.swipe(Left);
    assert_eq!(tab.game().info.win, Win::Showing);
    tab.act(UNDO);
    assert_eq!(tab.moves(), 0);
    tab.act(NEW_GAME);
    tab.circle(usize::MAX);
    assert!(tab.game().position.is_over() && tab.best().score == tab.game().score());
    assert_eq!(alone(&device, "").game(), tab.game());
    assert_eq!(
        (
            tab.downloads.len(),
            device.database.0.borrow().entries.len()
        ),
        (0, 0)
    );

    let key = tab.game().key();
    tab.load_features();
    assert!(tab.games().iter().any(|row| row.key == key));
}

#[test]
fn a_tap_waits_for_the_features_unless_the_player_plays_on() {
    for (plays_on, address) in [(false, "/menu"), (true, "")] {
        let mut tab = alone(&Device::default(), "");
        tab.act(Command::Menu);
        assert_eq!(
            (tab.notice().as_str(), tab.downloads.len()),
            ("Loading…", 1)
        );
        if plays_on {
            tab.circle(1);
        }
        tab.load_features();
        assert_eq!((tab.address(), tab.notice().as_str()), (address, ""));
    }
}

#[test]
fn a_link_outlasts_a_failure_and_opens_on_retry() {
    let mut tab = alone(&Device::default(), "/puzzles");
    assert!(tab.state.awaits_features());
    tab.act(shell::Msg::Failed(Features));
    tab.circle(3);
    assert!(tab.alert().contains("could not be loaded") && tab.moves() == 3);
    tab.act(notices::Msg::Accept);
    assert_eq!(tab.downloads, [Features, Language, Features]);
    tab.load_features();
    assert!(tab.puzzles_screen().is_some() && tab.notice().is_empty());
}

#[test]
fn the_features_take_the_game_over_as_it_stands() {
    let mut tab = alone(&Device::default(), "");
    tab.circle(5);
    tab.act(NEW_GAME);
    let (board, notice) = (tab.state.play.board.clone(), tab.notice());
    assert_ne!(notice, "");
    tab.load_features();
    assert_eq!((&tab.state.play.board, tab.notice()), (&board, notice));
    tab.act(notices::Msg::Accept);
    assert_eq!(tab.moves(), 5);
}

#[test]
fn the_features_are_preloaded_with_the_first_move_and_in_a_bare_frame_when_a_game_ends_or_is_left()
{
    let mut tab = alone(&Device::default(), "");
    tab.act(NEW_GAME);
    assert!(!tab.is_preloading);
    tab.circle(1);
    assert!(tab.is_preloading);

    VISIT.set(Overrides {
        bars_aids: true,
        hides_menu: true,
        ..Overrides::default()
    });
    for is_left in [false, true] {
        let mut tab = alone(&Device::default(), "");
        tab.circle(30);
        assert!(!tab.is_preloading);
        if is_left {
            tab.act(NEW_GAME);
        } else {
            tab.circle(usize::MAX);
        }
        assert!(tab.is_preloading);
    }
}

#[test]
fn a_request_does_not_outlive_its_position() {
    for change in [NEW_GAME, UNDO] {
        let mut tab = alone(&Device::default(), "");
        tab.circle(3);
        tab.act(HINT);
        tab.act(change);
        assert_ne!(tab.notice(), "Loading…");
        tab.load_features();
        assert!(tab.question.is_none() && !tab.had_help() && !tab.is_asking());
    }
}

#[test]
fn go_back_works_without_the_features_unless_the_game_has_been_archived() {
    let mut tab = alone(&Device::default(), "");
    tab.circle(5);
    let game = tab.game();
    tab.act(NEW_GAME);
    tab.act(notices::Msg::Accept);
    assert_eq!(
        (tab.game().key(), tab.moves(), tab.downloads.len()),
        (game.key(), 5, 0)
    );
    tab.circle(6);
    assert_eq!((tab.game().key(), tab.notice().as_str()), (game.key(), ""));

    tab.act(NEW_GAME);
    tab.act(game::Msg::Resume(GameKey {
        slot: 7,
        ..game.key()
    }));
    assert_eq!(
        (tab.notice().as_str(), &tab.downloads[..]),
        ("Loading…", &[Features][..])
    );
}

#[test]
fn a_failure_is_told_only_to_someone_who_waits_and_one_retry_covers_the_language_too() {
    let mut tab = alone(&Device::default(), "");
    tab.circle(1);
    tab.act(shell::Msg::Failed(Features));
    assert_eq!(tab.notice(), "");

    tab.act(shell::Msg::Failed(Language));
    tab.act(Command::Menu);
    tab.act(shell::Msg::Failed(Features));
    assert!(tab.alert().contains("could not be loaded"));
    tab.downloads.clear();
    tab.act(notices::Msg::Accept);
    assert_eq!(tab.downloads, [Language, Features]);

    tab.act(shell::Msg::Failed(Language));
    tab.act(shell::Msg::LanguageLoaded);
    assert_eq!(tab.notice(), "");
}

#[test]
fn going_back_from_an_address_that_is_loading_takes_its_notice_away() {
    let mut tab = alone(&Device::default(), "");
    tab.follow_link("/settings");
    assert_eq!(tab.notice(), "Loading…");
    tab.go(-1);
    assert_eq!(tab.notice(), "");
}
