use super::*;
use crate::saves::Win;

const LONG_GAME: usize = 200;

#[test]
fn a_ranked_game_banks_each_new_top_tile_from_64_and_its_end() {
    let mut tab = Tab::new("size=5");
    tab.circle(usize::MAX);
    let record = &tab.state.run.record;
    let report = |moves: usize, reason| {
        let game = record.game_at(moves);
        Report {
            score: game.score(),
            tile: 1 << game.board().top_exponent(),
            moves,
            size: game.board().size(),
            odds: Odds::Classic,
            reason,
        }
    };
    let tiles = record
        .milestones()
        .into_iter()
        .filter(|milestone| milestone.1 >= 6)
        .map(|milestone| report(milestone.0, "tile"));
    let expected: Vec<Report> = tiles.chain([report(record.len(), "over")]).collect();
    assert!(expected.len() > 3);
    assert_eq!((&tab.reports, tab.best(true)), (&expected, record.score()));
    tab.reload();
    tab.swipe(Left);
    assert_eq!(tab.reports, []);
}

#[test]
fn a_game_that_ends_on_nothing_reports_nothing() {
    let (mut tab, mut pointless) = (Tab::new(""), 0);
    for _ in 0..300 {
        tab.act(Action::Link("size=2".into()));
        tab.reports.clear();
        tab.circle(usize::MAX);
        assert_eq!(tab.reports.len(), usize::from(tab.state.run.score() > 0));
        pointless += usize::from(tab.reports.is_empty());
    }
    assert!(pointless > 0);
}

#[test]
fn a_last_move_that_makes_a_top_tile_reports_once_and_tells_both() {
    let mut tab = Tab::new("size=2&board=aa45");
    Rc::make_mut(&mut tab.state.run).notes.ranked = true;
    tab.swipe(Left);
    assert_eq!(
        tab.reports
            .iter()
            .map(|report| (report.tile, report.reason))
            .collect::<Vec<_>>(),
        [(2048, "over")]
    );
    assert!(
        tab.state
            .speech
            .ends_with("Game over, with 2,048 points. You win: you made 2048!")
    );
}

#[test]
fn practice_keeps_its_own_best_and_reports_nothing() {
    let mut tab = Tab::new("seed=1");
    tab.circle(usize::MAX);
    assert_eq!(
        (tab.reports.len(), tab.best(true), tab.best(false)),
        (0, 0, tab.state.run.score())
    );
}

#[test]
fn the_win_shows_once_and_holds_moves_until_it_is_answered() {
    let mut tab = Tab::new("board=aa00aa0000000000");
    tab.swipe(Up);
    tab.reload();
    tab.swipe(Down);
    assert_eq!(
        (tab.state.run.notes.win, tab.moves(), tab.best(false)),
        (Win::Showing, 1, 4096)
    );
    tab.act(Action::KeepGoing);
    tab.reload();
    tab.act(Action::Undo);
    tab.swipe(Left);
    assert_eq!(
        (tab.state.run.notes.win, tab.state.run.score()),
        (Win::Seen, 4096)
    );
    assert_eq!(
        Tab::new("board=baa0000000000000").state.run.notes.win,
        Win::Seen
    );
}

#[test]
fn tiles_keep_their_identity_forward_and_back() {
    let mut tab = Tab::new("seed=1&board=0111000000000000");
    let tiles = |tab: &Tab| {
        tab.state
            .tiles
            .list
            .iter()
            .map(|tile| (tile.cell, tile.role))
            .collect::<Vec<_>>()
    };
    let first_ids: Vec<usize> = tab.state.tiles.list.iter().map(|tile| tile.id).collect();
    tab.swipe(Right);
    assert_eq!(
        tiles(&tab)[..3],
        [(2, Role::Resting), (3, Role::Leaving), (3, Role::Merged)]
    );
    tab.act(Action::Undo);
    assert_eq!(
        tiles(&tab),
        [(1, Role::Resting), (3, Role::Resting), (2, Role::Split(3))]
    );
    assert_eq!(
        [0, 1].map(|index| tab.state.tiles.list[index].id),
        [first_ids[0], first_ids[2]]
    );
}

#[test]
fn undo_goes_all_the_way_and_never_rerolls() {
    let mut tab = Tab::new("");
    tab.circle(usize::MAX);
    let (finished, reports) = (tab.state.run.clone(), tab.reports.len());
    (0..finished.record.len() + 2).for_each(|_| tab.act(Action::Undo));
    assert_eq!(
        (tab.moves(), tab.is_ranked(), tab.reports.len()),
        (0, false, reports)
    );
    tab.reload();
    (0..10).for_each(|_| tab.act(Action::Redo));
    let other = Direction::ALL.into_iter().find(|&other| {
        Some(other) != tab.state.run.next_move() && tab.state.board().after(other).is_some()
    });
    tab.swipe(other.unwrap());
    tab.act(Action::Undo);
    finished
        .record
        .steps()
        .skip(10)
        .for_each(|step| tab.swipe(step.direction));
    assert_eq!(
        (&tab.state.run.now, tab.best(true), tab.reports.len()),
        (&finished.now, finished.score(), 0)
    );
    assert_eq!(
        Statistics::new(&tab.games(), finished.category()).scores,
        [finished.score()]
    );
}

#[test]
fn an_idle_move_or_undo_leaves_no_trace() {
    let mut tab = Tab::new("");
    tab.act(Action::Undo);
    assert!(tab.is_ranked());
    let mut tab = Tab::new("board=1200000000000000");
    let before = tab.state.run.clone();
    tab.swipe(Left);
    assert_eq!(
        (&tab.state.run, &*tab.state.speech),
        (&before, "Left is blocked.")
    );
}

#[test]
fn a_slip_does_not_cost_a_long_run_its_standing() {
    let mut tab = Tab::new("size=6");
    tab.circle(LONG_GAME);
    for slip in [Action::Undo, Action::Hint, Action::Autoplay] {
        tab.act(slip);
        assert!(matches!(tab.state.panel, Some(Panel::Confirm(..))) && tab.question.is_none());
        tab.act(Action::Close);
        assert!(tab.is_ranked() && tab.moves() == LONG_GAME);
    }
    tab.act(Action::Undo);
    tab.act(Action::Confirm);
    assert!(!tab.is_ranked() && tab.moves() == LONG_GAME - 1);
}

#[test]
fn purists_can_switch_every_aid_off() {
    let mut tab = Tab::new("");
    tab.act(Action::Set(Settings {
        aids: false,
        coach: true,
        ..Settings::default()
    }));
    tab.reload();
    tab.circle(5);
    [Action::Undo, Action::Hint, Action::Autoplay]
        .into_iter()
        .for_each(|aid| tab.act(aid));
    assert!(tab.is_ranked() && tab.moves() == 5 && tab.question.is_none());
}

#[test]
fn a_new_game_puts_the_last_aside_and_an_untouched_one_is_not_kept() {
    let mut tab = Tab::new("");
    tab.circle(30);
    let first = tab.state.run.clone();
    (0..3).for_each(|_| tab.act(Action::NewGame(Size::CLASSIC, Odds::Rare)));
    assert_eq!(tab.games().len(), 2);
    tab.act(Errand::Load(first.notes.id, Purpose::Resume).into());
    tab.reload();
    assert_eq!((tab.games().len(), &tab.state.run), (1, &first));
}

#[test]
fn an_idle_tab_follows_the_busy_one() {
    let mut busy = Tab::new("");
    let mut idle = Tab::open(&busy.memory, 5000);
    busy.circle(20);
    idle.act(Errand::CatchUp.into());
    idle.circle(21);
    assert_eq!(
        (
            idle.alert().to_owned(),
            idle.games().len(),
            idle.best(true) >= busy.best(true)
        ),
        (String::new(), 1, true)
    );
    busy.circle(21);
    assert!(busy.alert().starts_with("Another tab") && busy.games().len() == 2);
}

#[test]
fn the_daily_game_is_ranked_once_and_builds_a_streak() {
    let (mut tab, mut friend) = (Tab::new(""), Tab::new("seed=20261225"));
    let open_daily = |tab: &mut Tab| {
        [Action::Open(Panel::Daily), Action::Daily]
            .into_iter()
            .for_each(|action| tab.act(action))
    };
    open_daily(&mut tab);
    open_daily(&mut tab);
    tab.circle(10);
    tab.act(Action::NewGame(Size::CLASSIC, Odds::Classic));
    open_daily(&mut tab);
    friend.circle(10);
    assert!(tab.is_ranked() && tab.state.run.now == friend.state.run.now && tab.alert().is_empty());
    tab.circle(usize::MAX);
    open_daily(&mut tab);
    assert!(!tab.is_ranked() && tab.moves() == 0);

    tab.now += 86_400_000;
    open_daily(&mut tab);
    tab.circle(1);
    tab.games();
    tab.act(Action::Share(Share::DailyResult));
    assert!(
        tab.is_ranked()
            && tab
                .output
                .ends_with("1 move. Streak: 2 days.#seed=20261226"),
        "{}",
        tab.output
    );
    assert_eq!(
        [1, 2].map(|later| streak(&tab.state.profile.days, tab.state.today() + later)),
        [2, 0]
    );
}

#[test]
fn dates_are_right_around_leap_days() {
    let days = [0, 11_016, 11_017, 19_782, 20_818, 47_540, 47_541];
    let dates = [
        "1970-01-01",
        "2000-02-29",
        "2000-03-01",
        "2024-02-29",
        "2026-12-31",
        "2100-02-28",
        "2100-03-01",
    ];
    assert_eq!(days.map(|day: u64| date(day * 86_400_000)), dates);
}

#[test]
fn playing_on_after_undo_keeps_the_finished_ranked_game() {
    let mut tab = Tab::new("");
    tab.circle(usize::MAX);
    let finished = tab.state.run.clone();
    (0..5).for_each(|_| tab.act(Action::Undo));
    tab.act(Action::Autoplay);
    let kept = tab
        .games()
        .iter()
        .find(|game| game.notes.ranked)
        .unwrap()
        .notes
        .id;
    assert_eq!(tab.shelf.load(kept).unwrap().record, finished.record);
    assert_eq!(
        Statistics::new(&tab.games(), finished.category()).scores,
        [finished.score()]
    );
}

#[test]
fn a_daily_game_helped_from_the_start_has_no_result() {
    let mut tab = Tab::new("");
    [Action::Daily, Action::Hint]
        .into_iter()
        .for_each(|action| tab.act(action));
    tab.circle(20);
    tab.games();
    assert_eq!(
        (tab.state.daily_outcome(), tab.state.can_resume_daily()),
        (None, true)
    );
}

#[test]
fn a_warning_about_storage_outlasts_other_news() {
    let mut tab = Tab::new("");
    tab.memory.0.borrow_mut().is_denied = true;
    tab.circle(2);
    [
        Action::Paste("junk".into()),
        Action::Dismiss,
        Action::Link("size=5".into()),
    ]
    .into_iter()
    .for_each(|action| tab.act(action));
    tab.circle(2);
    assert!(tab.alert().contains("not being saved"));
}
