use crate::shell::testing::*;

/// Down has a 90% chance of ending this game, and Up has none.
const TIGHT_SPOT: &str = "seed=1&board=1421156442432531";

fn coached(link: &str) -> Tab {
    let mut tab = Tab::new(link);
    tab.state.play.current.edit().info.source = crate::saves::Source::Fresh;
    tab.act(game::Msg::ChangeSettings(Settings {
        coach: true,
        ..Settings::default()
    }));
    tab
}

#[test]
fn the_coach_holds_a_blunder_once_and_delays_nothing_else() {
    let try_move = |has_answered: bool, direction| {
        let mut tab = coached(TIGHT_SPOT);
        if has_answered {
            tab.think();
        }
        tab.swipe(direction);
        tab
    };
    for tab in [try_move(true, Up), try_move(false, Down)] {
        assert_eq!((tab.moves(), tab.is_ranked()), (1, true));
    }
    let mut tab = try_move(true, Down);
    assert_eq!((tab.moves(), tab.is_ranked()), (0, false));
    assert!(tab.speech().contains("90% chance"));
    tab.swipe(Down);
    assert!(tab.moves() == 1 && tab.question.is_none());
}

#[test]
fn a_coach_with_no_solver_says_so_once_and_takes_it_back() {
    let mut tab = coached("size=3");
    tab.fail(SolverFault::NotDownloaded(None));
    assert!(tab.alert().contains("could not run"));
    tab.act(notices::Msg::Dismiss);
    tab.circle(1);
    tab.fail(SolverFault::NotDownloaded(None));
    assert_eq!(tab.alert(), "");

    let mut tab = coached("size=3");
    tab.fail(SolverFault::NotDownloaded(None));
    tab.circle(1);
    tab.think();
    assert_eq!(tab.alert(), "");
}

#[test]
fn a_blunder_is_held_back_after_a_hint_too() {
    for has_coach_answered in [false, true] {
        let mut tab = Tab::new("board=1000230145208763");
        tab.act(game::Msg::ChangeSettings(Settings {
            coach: true,
            ..Settings::default()
        }));
        if has_coach_answered {
            tab.think();
        }
        tab.act(HINT);
        tab.think_to_the_end();
        tab.swipe(Up);
        assert_eq!(tab.moves(), 0);
        tab.swipe(Up);
        assert_eq!(tab.moves(), 1);
    }
}

#[test]
fn the_coach_holds_back_just_the_moves_that_the_hint_calls_blunders() {
    for board in ["3002200061003514", "1000230145208763", "1421156442432531"] {
        let link = format!("seed=1&board={board}");
        let mut hinted = Tab::new(&link);
        hinted.act(HINT);
        hinted.think_to_the_end();
        for judgement in hinted.aids().hint().unwrap().moves.iter().flatten() {
            let mut tab = coached(&link);
            tab.think();
            tab.swipe(judgement.played);
            assert_eq!(
                tab.moves() == 0,
                judgement.grade.name() == "blunder",
                "{board}"
            );
        }
    }
}
