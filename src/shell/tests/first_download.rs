//! The game by itself, and what becomes of a visit when the features arrive.

use super::*;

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
            tab.downloads_asked,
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
        tab.act(Wish::Menu);
        assert_eq!(
            (tab.notice().as_str(), tab.downloads_asked),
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
    tab.act(state::Action::Failed(state::Download::Features));
    tab.circle(3);
    assert!(tab.alert().contains("could not be loaded") && tab.moves() == 3);
    tab.act(notices::Action::Accept);
    assert_eq!(tab.downloads_asked, 2);
    tab.load_features();
    assert!(tab.screen::<Puzzles>().is_some() && tab.notice().is_empty());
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
    tab.act(notices::Action::Accept);
    assert_eq!(tab.moves(), 5);
}
