//! What counts as help, and what raises the best.

use crate::{features::daily, services::confirm, shell::testing::*};

impl Tab {
    pub fn autoplay(&mut self, moves: usize) {
        let goal = self.moves() + moves;
        self.act(aids::Msg::UseWithConsent(Aid::Autoplay));
        while self.moves() < goal {
            self.think();
            self.wait(200);
        }
        self.act(Input::Interrupt);
    }

    pub fn circle_to_tile(&mut self, exponent: u8) {
        for direction in [Left, Down, Right, Up].into_iter().cycle() {
            if self.game().outcome().top >= exponent {
                return;
            }
            self.swipe(direction);
        }
    }
}

#[test]
fn an_undo_is_help_only_once_another_move_follows_it() {
    let mut tab = Tab::new("daily=2026-12-25");
    tab.circle(80);
    let reports = tab.reports.clone();
    tab.undo(80);
    assert_eq!(
        (tab.moves(), tab.is_asking(), tab.notice()),
        (0, false, "".into())
    );
    (0..40).for_each(|_| tab.act(game::Msg::Redo));
    let steps = tab.game().record.clone();
    steps
        .steps()
        .skip(40)
        .for_each(|step| tab.swipe(step.direction));
    assert!(!tab.had_help() && !reports.is_empty() && tab.reports == reports);

    tab.undo(1);
    tab.reload();
    tab.diverge();
    tab.circle(usize::MAX);
    assert!(tab.had_help() && tab.reports.is_empty());
}

#[test]
fn after_an_undo_and_a_redo_the_game_goes_on_reporting() {
    let (mut steady, mut slipping) = (Tab::new(""), Tab::new(""));
    steady.circle(20);
    slipping.circle(20);
    slipping.act(UNDO);
    slipping.act(game::Msg::Redo);
    steady.circle(usize::MAX);
    slipping.circle(usize::MAX);
    assert_eq!(
        (&slipping.reports, slipping.best()),
        (&steady.reports, steady.best())
    );
}

#[test]
fn an_undone_win_comes_back_with_its_move() {
    let mut tab = Tab::new("board=aa00000000000000");
    tab.swipe(Left);
    tab.act(UNDO);
    assert_eq!(tab.game().info.win, Win::Ahead);
    tab.act(game::Msg::Redo);
    assert_eq!(tab.game().info.win, Win::Showing);
}

#[test]
fn undo_and_hints_raise_the_best_but_not_the_best_without_help() {
    let mut tab = Tab::new("");
    tab.circle(30);
    let without_help = tab.game().score();
    tab.act(HINT);
    tab.think();
    tab.undo(2);
    tab.diverge();
    tab.circle(usize::MAX);
    let score = tab.game().score();
    tab.act(NEW_GAME);
    tab.reload();
    assert!(score > without_help);
    assert_eq!(
        tab.best(),
        Best {
            score,
            without_help
        }
    );
    assert_eq!(tab.statistics().scores(), [score]);
}

#[test]
fn autoplay_never_raises_the_best_by_any_road() {
    let mut tab = Tab::new("size=3");
    tab.circle(5);
    let best = tab.best();
    tab.autoplay(20);
    tab.undo(3);
    tab.reload();
    tab.act(game::Msg::Redo);
    tab.circle(usize::MAX);
    assert_eq!(tab.statistics().games(), 0);

    tab.watch(tab.game().key());
    tab.act(viewer::Msg::Seek(6));
    tab.act(viewer::Msg::Study(Study::PlayFromHere));
    tab.circle(usize::MAX);
    assert_eq!(tab.best(), best);

    let mut elsewhere = Tab::new("size=3");
    elsewhere.import(&[tab.share(Command::Export).as_bytes()]);
    assert_eq!(elsewhere.best(), best);
}

#[test]
fn a_game_whose_autoplay_was_all_taken_back_is_the_players_again() {
    let mut tab = Tab::new("size=3x4");
    tab.circle(5);
    tab.autoplay(4);
    tab.undo(5);
    tab.diverge();
    tab.circle(usize::MAX);
    assert_eq!(tab.best().score, tab.game().score());
}

#[test]
fn a_set_position_a_goal_and_a_strangers_replay_raise_no_best() {
    let mut stranger = Tab::new("");
    stranger.circle(60);
    let replay = stranger.share_as(ShareMsg::WholeGame);
    for link in [
        "board=1100000000000000",
        "board=8800000000000000&goal=512",
        &replay,
    ] {
        let mut tab = Tab::new(link);
        tab.act(viewer::Msg::Study(Study::PlayFromHere));
        tab.circle(usize::MAX);
        assert!(tab.game().score() > 0 && tab.statistics().games() == 0);
        assert_eq!(tab.best(), Best::default(), "{link}");
    }
}

#[test]
fn a_hint_or_autoplay_asks_only_from_1024_in_a_game_with_no_help() {
    for aid in [HINT, AUTOPLAY] {
        let mut tab = Tab::new("size=6");
        tab.circle_to_tile(9);
        tab.act(aid);
        assert!(!tab.is_asking() && tab.question.take().is_some());
        tab.act(Input::Interrupt);
        tab.circle_to_tile(10);
        tab.question = None;
        tab.act(aid);
        assert!(tab.is_asking() && tab.question.is_none());
        tab.act(confirm::Consent);
        tab.think();
        tab.act(HINT);
        assert!(tab.had_help() && !tab.is_asking());
    }
    let mut tab = Tab::new("board=aa00000000000000");
    tab.act(HINT);
    assert!(!tab.is_asking());
}

#[test]
fn the_daily_game_keeps_its_result_through_a_long_undo() {
    let mut tab = Tab::new("daily=2026-12-25");
    tab.circle(70);
    tab.undo(56);
    tab.diverge();
    tab.circle(usize::MAX);
    tab.act(Panel::Daily);
    assert!(
        tab.share(daily::Msg::ShareResult)
            .contains("First try, with help")
    );
}
