use crate::{features::review::report::Stage, shell::testing::*};

#[test]
fn a_download_that_an_update_has_replaced_is_not_blamed_on_the_connection() {
    let mut tab = Tab::new("");
    tab.act(shell::Msg::Outdated);
    tab.act(HINT);
    tab.fail(SolverFault::NotDownloaded(None));
    assert_eq!(
        tab.features().solver.status.fault,
        Some(SolverFault::OtherVersion)
    );
    tab.act(shell::Msg::Failed(Download::Language));
    assert_eq!(tab.alert(), "There is a new version of the game.");
}

#[test]
fn a_piece_that_cannot_be_had_is_named_and_retry_gives_the_review() {
    let mut tab = Tab::new("seed=1&board=d000000000000001");
    tab.circle(5);
    tab.review_game(tab.game().key());
    assert_eq!(
        tab.question.as_ref().unwrap().1.pieces(),
        [Piece::Points, Piece::Endgame]
    );
    tab.fail(SolverFault::NotDownloaded(Some(Piece::Endgame)));
    let fault = tab.features().solver.status.fault.unwrap();
    assert!(
        tab.read(&[fault.message()])
            .starts_with("The solver for tiles from 8192 did not download.")
    );
    assert_eq!(tab.alert(), "");
    tab.act(solver::Msg::Retry);
    tab.think_to_the_end();
    assert_eq!(tab.viewer().review.as_ref().unwrap().stage, Stage::Done);
}

#[test]
fn the_first_piece_is_fetched_after_a_real_game_unless_the_host_bars_aids() {
    for (link, piece) in [
        ("", Some(Piece::Early)),
        ("size=4x3", Some(Piece::ThreeByFour)),
        ("size=5", None),
    ] {
        let mut tab = Tab::new(link);
        tab.circle(20);
        assert_eq!(tab.prefetched, []);
        tab.circle(70);
        assert_eq!(tab.prefetched, [piece]);
    }
    VISIT.set(Overrides {
        bars_aids: true,
        ..Overrides::default()
    });
    let mut tab = Tab::new("");
    tab.circle(usize::MAX);
    assert_eq!(tab.prefetched, []);
}

#[test]
fn a_later_piece_is_fetched_ahead_only_for_someone_who_uses_the_solver() {
    for (takes_hint, expected) in [(false, vec![]), (true, vec![Some(Piece::Points)])] {
        let mut tab = Tab::new("seed=1&board=bb00000000000001");
        if takes_hint {
            tab.act(HINT);
            tab.think();
        }
        assert_eq!(tab.prefetched, []);
        tab.swipe(Left);
        assert_eq!(tab.prefetched, expected);
    }
    let mut tab = Tab::new("seed=1&board=cba9000000000001");
    tab.act(HINT);
    assert_eq!(tab.prefetched, [Some(Piece::Endgame)]);
}
