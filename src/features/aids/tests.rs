use crate::shell::testing::*;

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
        tab.act(solver::Msg::Retry);
        tab.think_to_the_end();
        assert!(tab.is_ranked() && tab.aids().assist == Assist::Idle);

        tab.act(aid);
        tab.fail(SolverFault::Silent);
        tab.act(solver::Msg::Retry);
        tab.think();
        assert!(tab.had_help() && tab.features().solver.status.fault.is_none());
    }
}

#[test]
fn autoplay_goes_past_2048_stops_at_once_and_can_be_undone() {
    let mut tab = Tab::new("autoplay=max&board=aa00000000000000");
    (0..10).for_each(|_| tab.think());
    let (moves, late) = (tab.moves(), tab.answer());
    assert!(moves >= 40 && tab.game().position.is_won() && tab.game().info.win == Win::Seen);
    tab.act(Input::Interrupt);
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
fn autoplay_never_starts_at_full_speed_in_the_players_game() {
    let mut tab = Tab::new("");
    tab.act(super::Msg::ChangePace(crate::saves::Pace::Max));
    tab.act(super::Msg::Use(super::Aid::Autoplay));
    tab.think_to_the_end();
    assert_eq!(tab.moves(), 1);
}
