use super::*;
use crate::saves::Win;

/// Down has a 90% chance of ending this game, and Up has none.
const TIGHT_SPOT: &str = "seed=1&board=1421156442432531";

#[test]
fn a_hint_goes_with_its_position_and_a_late_one_is_never_shown() {
    let (mut tab, mut thinker) = (Tab::new(""), Thinker::default());
    tab.act(Action::Hint);
    tab.think(&mut thinker);
    assert!(
        matches!(tab.state.help, Help::Shown(_))
            && tab.state.speech.starts_with("Hint: ")
            && !tab.is_ranked()
    );
    tab.act(Action::Hint);
    let late = tab.answer(&mut thinker);
    tab.circle(1);
    tab.act(Action::Hint);
    tab.act(late);
    assert!(matches!(tab.state.help, Help::Asked));
}

#[test]
fn autoplay_goes_past_2048_stops_at_once_and_can_be_undone() {
    let (mut tab, mut thinker) = (
        Tab::new("autoplay=max&board=aa00000000000000"),
        Thinker::default(),
    );
    (0..10).for_each(|_| tab.think(&mut thinker));
    let (moves, late) = (tab.moves(), tab.answer(&mut thinker));
    assert!(moves >= 40 && tab.state.run.now.is_won() && tab.state.run.notes.win == Win::Seen);
    [Action::Interrupt, late, Action::Undo]
        .into_iter()
        .for_each(|action| tab.act(action));
    assert_eq!((tab.moves(), tab.question.is_none()), (moves - 1, true));
}

#[test]
fn a_failed_solver_offers_a_retry_and_play_goes_on() {
    let mut tab = Tab::new("");
    tab.act(Action::Hint);
    tab.act(Action::SolverFailed(SolverFault::Silent));
    tab.circle(2);
    assert_eq!(
        (tab.alert(), tab.moves()),
        ("The solver stopped answering.", 2)
    );
    tab.act(Action::Accept);
    tab.think(&mut Thinker::default());
    assert!(matches!(tab.state.help, Help::Shown(_)) && tab.alert().is_empty());
}

#[test]
fn the_coach_holds_a_blunder_once_and_delays_nothing_else() {
    let coached = |has_answered: bool, direction| {
        let mut tab = Tab::new(TIGHT_SPOT);
        Rc::make_mut(&mut tab.state.run).notes.ranked = true;
        tab.act(Action::Set(Settings {
            coach: true,
            ..Settings::default()
        }));
        if has_answered {
            tab.think(&mut Thinker::default());
        }
        tab.swipe(direction);
        tab
    };
    assert!(
        [coached(true, Up), coached(false, Down)]
            .iter()
            .all(|tab| tab.moves() == 1 && tab.is_ranked())
    );
    let mut tab = coached(true, Down);
    assert!(tab.moves() == 0 && !tab.is_ranked() && tab.state.speech.contains("90% chance"));
    tab.swipe(Down);
    assert!(tab.moves() == 1 && tab.question.is_none());
}

#[test]
fn a_review_asks_first_fills_in_and_can_be_cancelled() {
    let (mut tab, mut thinker) = (Tab::new("size=3x4"), Thinker::default());
    let review = |tab: &Tab| {
        if let Screen::Viewer(viewer) = &tab.state.screen {
            viewer.review.clone()
        } else {
            None
        }
    };
    tab.circle(40);
    tab.act(Action::View(Purpose::Review));
    assert!(tab.is_ranked() && review(&tab).is_none());
    tab.act(Action::Confirm);
    tab.think(&mut thinker);
    let late = tab.answer(&mut thinker);
    tab.act(Action::CancelReview);
    tab.act(late);
    let stopped = review(&tab).unwrap();
    assert!(!tab.is_ranked() && stopped.stage == ReviewStage::Stopped && stopped.progress() == 16);

    tab.act(Action::View(Purpose::Review));
    while tab.question.is_some() {
        tab.think(&mut thinker);
    }
    let done = review(&tab).unwrap();
    assert!(done.stage == ReviewStage::Done && done.is_approximate && done.chart.len() == 40);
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
fn studying_a_ranked_game_from_the_history_makes_it_practice_too() {
    let mut tab = Tab::new("");
    tab.circle(10);
    let id = tab.state.run.notes.id;
    [
        Action::NewGame(Size::CLASSIC, Odds::Classic),
        Errand::Load(id, Purpose::Review).into(),
        Action::Confirm,
    ]
    .into_iter()
    .for_each(|action| tab.act(action));
    assert!(tab.question.is_some() && tab.is_ranked() && !tab.shelf.load(id).unwrap().notes.ranked);
}

#[test]
fn the_analysis_board_takes_typed_tiles_and_spawns_by_hand() {
    let mut tab = Tab::new("size=2");
    tab.act(Action::OpenAnalysis);
    let typed = [
        Edit::Digit(1),
        Edit::Digit(2),
        Edit::Swipe(Right),
        Edit::Digit(1),
        Edit::Digit(2),
        Edit::Digit(8),
    ];
    let played = [
        Edit::Editing(false),
        Edit::ByHand(true),
        Edit::Swipe(Left),
        Edit::Paint(Some(0)),
        Edit::Brush(2),
        Edit::Paint(Some(3)),
    ];
    typed
        .into_iter()
        .chain(played)
        .for_each(|edit| tab.act(Action::Edit(edit)));
    tab.think(&mut Thinker::default());
    tab.act(Action::Share(Share::Position));
    assert!(matches!(tab.state.help, Help::Shown(_)) && tab.is_ranked());
    assert_eq!(tab.output, "#size=2x2&board=8002&view=analysis");
    assert!(matches!(
        Tab::new(&tab.output).state.screen,
        Screen::Analysis(_)
    ));
}
