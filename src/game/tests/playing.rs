use crate::{
    calendar::Day,
    components::tiles::Role,
    game::{Report, ReportReason},
    shell::testing::*,
};

#[test]
fn a_ranked_game_banks_each_new_top_tile_from_64_and_its_end() {
    let mut tab = Tab::new("size=5");
    tab.circle(usize::MAX);
    let record = tab.game().record.clone();
    let report = |moves: usize, reason| {
        let game = record.game_at(moves);
        let tile = 1 << game.board().top_exponent();
        Report {
            score: game.score(),
            tile,
            moves,
            category: Category::of(record.start()),
            reason,
            id: record.start().seed(),
            has_had_help: false,
            seed: None,
            attempt: 1,
            day: None,
            replay: (reason == ReportReason::Over).then(|| record.to_code()),
        }
    };
    let tiles = record
        .milestones()
        .into_iter()
        .filter(|&(_, exponent)| exponent >= 6);
    let tiles = tiles.map(|(moves, _)| report(moves, ReportReason::Tile));
    let expected: Vec<Report> = tiles
        .chain([report(record.len(), ReportReason::Over)])
        .collect();
    assert!(expected.len() > 3);
    assert_eq!(tab.reports, expected);
    assert_eq!(tab.best().without_help, record.score());
    tab.reload();
    tab.swipe(Left);
    assert_eq!(tab.reports, []);
}

#[test]
fn a_game_that_ends_on_nothing_reports_nothing() {
    let mut tab = Tab::new("size=2&board=3405");
    tab.state.play.current.edit().info.source = crate::saves::Source::Fresh;
    tab.swipe(Left);
    assert!(tab.game().position.is_over());
    assert_eq!(tab.reports, []);
}

#[test]
fn a_last_move_that_makes_a_top_tile_reports_once_and_tells_both() {
    let mut tab = Tab::new("size=2&board=aa45");
    tab.state.play.current.edit().info.source = crate::saves::Source::Fresh;
    tab.swipe(Left);
    let reports: Vec<_> = tab
        .reports
        .iter()
        .map(|report| (report.tile, report.reason))
        .collect();
    assert_eq!(reports, [(2048, ReportReason::Over)]);
    assert!(
        tab.speech()
            .contains("Game over, with 2,048 points. You win: you made 2048!")
    );
}

#[test]
fn a_seeded_game_raises_the_best_and_reports_nothing() {
    let mut tab = Tab::new("seed=1");
    tab.circle(usize::MAX);
    assert_eq!(tab.reports, []);
    assert_eq!(tab.best(), Best::unhelped(tab.game().score()));
}

#[test]
fn only_a_real_record_is_called_one() {
    let mut tab = Tab::new("seed=1");
    tab.circle(usize::MAX);
    assert!(tab.state.play.is_record());
    let higher = tab.game().score() + 1;
    Rc::make_mut(&mut tab.state.play.profile)
        .bests
        .raise(Category::CLASSIC, Best::unhelped(higher));
    assert!(!tab.state.play.is_record());

    let mut friend = Tab::new(&tab.share_as(ShareMsg::WholeGame));
    friend.act(viewer::Msg::Seek(50));
    friend.act(viewer::Msg::Study(Study::PlayFromHere));
    friend.circle(usize::MAX);
    assert!(!friend.state.play.is_record());
}

#[test]
fn the_win_shows_once_and_holds_moves_until_it_is_answered() {
    let mut tab = Tab::new("board=aa00aa0000000000");
    tab.swipe(Up);
    tab.reload();
    tab.swipe(Down);
    assert_eq!(
        (tab.game().info.win, tab.moves(), tab.game().score()),
        (Win::Showing, 1, 4096)
    );
    tab.act(game::Msg::KeepGoing);
    tab.reload();
    tab.act(UNDO);
    tab.swipe(Left);
    assert_eq!((tab.game().info.win, tab.game().score()), (Win::Seen, 4096));
    assert_eq!(
        Tab::new("board=baa0000000000000").game().info.win,
        Win::Seen
    );
}

#[test]
fn tiles_keep_their_identity_forward_and_back() {
    let mut tab = Tab::new("seed=1&board=0111000000000000");
    let tiles = |tab: &Tab| tab.shown_board().0.tiles.list.clone();
    let places = |tab: &Tab| {
        tiles(tab)
            .iter()
            .map(|tile| (tile.cell, tile.role))
            .collect::<Vec<_>>()
    };
    let first = tiles(&tab);
    tab.swipe(Right);
    assert_eq!(
        places(&tab)[..3],
        [(2, Role::Resting), (3, Role::Leaving), (3, Role::Merged)]
    );
    tab.act(UNDO);
    assert_eq!(
        places(&tab),
        [(1, Role::Resting), (3, Role::Resting), (2, Role::Split(3))]
    );
    assert_eq!(
        [tiles(&tab)[0].id, tiles(&tab)[1].id],
        [first[0].id, first[2].id]
    );
}

#[test]
fn undo_goes_all_the_way_and_never_rerolls() {
    let mut tab = Tab::new("");
    tab.circle(usize::MAX);
    let finished = tab.game();
    tab.undo(finished.record.len() + 2);
    assert_eq!((tab.moves(), tab.is_ranked()), (0, true));
    tab.reload();
    (0..10).for_each(|_| tab.act(game::Msg::Redo));
    tab.diverge();
    tab.act(UNDO);
    finished
        .record
        .steps()
        .skip(10)
        .for_each(|step| tab.swipe(step.direction));
    assert_eq!(tab.game().position, finished.position);
    assert_eq!(tab.reports, []);
    assert!(
        tab.games()
            .iter()
            .any(|row| row.summary == finished.summary())
    );
}

#[test]
fn an_idle_move_or_undo_leaves_no_trace() {
    let mut tab = Tab::new("");
    tab.act(UNDO);
    assert!(tab.is_ranked());
    let mut tab = Tab::new("board=1200000000000000");
    let before = tab.game();
    tab.swipe(Left);
    assert_eq!(tab.game(), before);
    assert_eq!(tab.speech(), "Left is blocked.");
}

#[test]
fn purists_can_switch_every_aid_off() {
    let mut tab = Tab::new("");
    tab.act(game::Msg::ChangeSettings(Settings {
        aids: false,
        coach: true,
        ..Settings::default()
    }));
    tab.reload();
    tab.circle(5);
    [Action::from(UNDO), HINT.into(), AUTOPLAY.into()]
        .into_iter()
        .for_each(|aid| tab.act(aid));
    assert!(tab.is_ranked() && tab.moves() == 5 && tab.question.is_none());
}

#[test]
fn the_reading_cursor_goes_with_the_next_move() {
    let mut tab = Tab::new("");
    tab.act(game::Msg::Look(Down));
    assert_eq!(tab.shown_board().0.cursor, Some(0));
    tab.circle(1);
    assert_eq!(tab.shown_board().0.cursor, None);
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
    assert_eq!(days.map(|day| Day(day).to_string()), dates);
}

#[test]
fn a_goal_is_no_longer_shown_once_it_is_made() {
    let mut tab = Tab::new("board=8800000000000000&goal=512");
    assert!(tab.game().aim().is_some());
    tab.swipe(Left);
    tab.act(game::Msg::KeepGoing);
    assert_eq!(tab.game().aim(), None);
}
