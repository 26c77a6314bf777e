use super::report::Stage;
use crate::shell::testing::*;

#[test]
fn a_replay_plays_at_its_pace_to_the_end() {
    let mut tab = Tab::new("");
    tab.circle(10);
    tab.watch(tab.game().key());
    (0..3).for_each(|_| tab.act(viewer::Msg::TogglePlayback));
    tab.wait(1000);
    assert_eq!(tab.moves(), 5);
    tab.wait(5000);
    assert_eq!((tab.moves(), tab.viewer().is_playing()), (10, false));
}

#[test]
fn a_review_fills_in_and_can_be_cancelled() {
    let mut tab = Tab::new("size=3x5");
    tab.circle(40);
    tab.review_game(tab.game().key());
    assert!(tab.is_ranked());
    tab.think();
    let late = tab.answer();
    tab.act(viewer::Msg::CancelReview);
    tab.act(late);
    let stopped = tab.viewer().review.clone().unwrap();
    assert_eq!(
        (tab.is_ranked(), stopped.stage, stopped.progress()),
        (false, Stage::Stopped, 16)
    );

    tab.act(viewer::Msg::Study(Study::Review));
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
fn studying_a_ranked_game_from_the_history_is_help_with_it() {
    let mut tab = Tab::new("size=3");
    tab.circle(10);
    let key = tab.game().key();
    tab.act(NEW_GAME);
    tab.review_game(key);
    tab.think();
    assert!(tab.is_ranked());
    assert!(!tab.games()[0].summary.is_ranked());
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
