use super::*;
use crate::features::review::report::Stage;

/// Down has a 90% chance of ending this game, and Up has none.
const TIGHT_SPOT: &str = "seed=1&board=1421156442432531";

fn coached(link: &str) -> Tab {
    let mut tab = Tab::new(link);
    tab.state.play.current.edit().info.is_first_try = true;
    tab.act(Action::ChangeSettings(Settings {
        coach: true,
        ..Settings::default()
    }));
    tab
}

#[test]
fn a_hint_goes_with_its_position_and_a_late_one_is_never_shown() {
    let mut tab = Tab::new("");
    tab.act(HINT);
    tab.think();
    assert!(tab.aids().hint().is_some() && tab.speech().starts_with("Hint: "));
    assert!(!tab.is_ranked());
    tab.act(HINT);
    let late = tab.answer();
    tab.circle(1);
    tab.act(HINT);
    tab.act(late);
    assert!(matches!(&tab.aids().assist, Assist::Hint(hint) if hint.answer().is_none()));
}

#[test]
fn help_that_never_comes_leaves_the_game_ranked_and_its_retry_goes_with_the_position() {
    for aid in [HINT, AUTOPLAY] {
        let mut tab = Tab::new("");
        tab.act(aid);
        tab.fail(SolverFault::Silent);
        assert_eq!(
            tab.features().solver.status.fault,
            Some(SolverFault::Silent)
        );
        tab.circle(2);
        tab.act(solver::Action::Retry);
        tab.think_to_the_end();
        assert!(tab.is_ranked() && tab.aids().assist == Assist::Idle);

        tab.act(aid);
        tab.fail(SolverFault::Silent);
        tab.act(solver::Action::Retry);
        tab.think();
        assert!(tab.had_help() && tab.features().solver.status.fault.is_none());
    }
}

#[test]
fn a_download_that_an_update_has_replaced_is_not_blamed_on_the_connection() {
    let mut tab = Tab::new("");
    tab.act(state::Action::Outdated);
    tab.act(HINT);
    tab.fail(SolverFault::NotDownloaded(None));
    assert_eq!(
        tab.features().solver.status.fault,
        Some(SolverFault::OtherVersion)
    );
    tab.act(state::Action::Failed(state::Download::Language));
    assert_eq!(tab.alert(), "There is a new version of the game.");
}

#[test]
fn autoplay_goes_past_2048_stops_at_once_and_can_be_undone() {
    let mut tab = Tab::new("autoplay=max&board=aa00000000000000");
    (0..10).for_each(|_| tab.think());
    let (moves, late) = (tab.moves(), tab.answer());
    assert!(moves >= 40 && tab.game().position.is_won() && tab.game().info.win == Win::Seen);
    tab.act(state::Action::Interrupt);
    tab.act(late);
    tab.act(UNDO);
    assert_eq!(tab.moves(), moves - 1);
    assert!(tab.question.is_none());
}

#[test]
fn autoplay_rests_between_moves_and_its_timer_does_nothing_on_another_screen() {
    let mut tab = Tab::new("size=3");
    tab.act(AUTOPLAY);
    tab.think();
    tab.wait(199);
    assert!(tab.question.is_none());
    tab.wait(1);
    tab.think();
    assert_eq!(tab.moves(), 2);
    tab.watch(tab.game().key());
    tab.wait(1000);
    assert!(matches!(tab.question, Some((_, Question::Review { .. }))));
}

#[test]
fn a_replay_plays_at_its_pace_to_the_end() {
    let mut tab = Tab::new("");
    tab.circle(10);
    tab.watch(tab.game().key());
    (0..3).for_each(|_| tab.act(viewer::Action::TogglePlayback));
    tab.wait(1000);
    assert_eq!(tab.moves(), 5);
    tab.wait(5000);
    assert_eq!((tab.moves(), tab.viewer().is_playing()), (10, false));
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
    tab.act(notices::Action::Dismiss);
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
fn a_review_fills_in_and_can_be_cancelled() {
    let mut tab = Tab::new("size=3x5");
    tab.circle(40);
    tab.review_game(tab.game().key());
    assert!(tab.is_ranked());
    tab.think();
    let late = tab.answer();
    tab.act(viewer::Action::CancelReview);
    tab.act(late);
    let stopped = tab.viewer().review.clone().unwrap();
    assert_eq!(
        (tab.is_ranked(), stopped.stage, stopped.progress()),
        (false, Stage::Stopped, 16)
    );

    tab.act(viewer::Action::Study(Study::Review));
    tab.think_to_the_end();
    let done = tab.viewer().review.clone().unwrap();
    assert_eq!(
        (done.stage, done.is_approximate(), done.chart.len()),
        (Stage::Done, true, 40)
    );
    assert!(
        done.verdicts_from(17)
            .map(|verdict| verdict.index)
            .eq(17..40)
    );
    assert!(
        done.verdicts_before(17)
            .map(|verdict| verdict.index)
            .eq((0..17).rev())
    );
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
    tab.act(solver::Action::Retry);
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
    VISIT.set(ForVisit {
        bars_aids: true,
        ..ForVisit::default()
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

#[test]
fn studying_a_ranked_game_from_the_history_is_help_with_it() {
    let mut tab = Tab::new("size=3");
    tab.circle(10);
    let key = tab.game().key();
    tab.act(NEW_GAME);
    tab.review_game(key);
    tab.think();
    assert!(tab.is_ranked());
    assert!(!tab.games()[0].summary.info.is_ranked());
}

#[test]
fn the_viewer_reviews_by_itself_unless_that_would_be_help() {
    let mut tab = Tab::new("size=3");
    tab.circle(10);
    let key = tab.game().key();
    tab.follow_link(&format!("/replay/{key}"));
    assert!(tab.viewer().review.is_none() && tab.question.is_none() && !tab.had_help());

    tab.follow_link("");
    tab.circle(usize::MAX);
    let end = tab.moves();
    tab.follow_link(&format!("/replay/{key}"));
    tab.think_to_the_end();
    assert_eq!(
        (
            tab.viewer().review.as_ref().unwrap().progress(),
            tab.moves()
        ),
        (end, end)
    );
    assert!(tab.is_ranked());
}
