//! The game as a site embeds it.

use game2048_rules::record::Record;

use crate::game::ReportReason;
use crate::shell::testing::*;

fn five() -> Option<Category> {
    Some(Category {
        size: "5".parse().unwrap(),
        odds: Odds::Rare,
    })
}

fn visit(tab: &mut Tab, overrides: Overrides) {
    VISIT.set(overrides);
    tab.reload();
}

fn hosted(overrides: Overrides) -> Tab {
    VISIT.set(overrides);
    Tab::new("")
}

#[test]
fn every_game_is_on_a_fixed_board_and_the_players_own_waits() {
    let mut tab = Tab::new("");
    tab.circle(12);
    let (own, fixed) = (
        tab.game(),
        Overrides {
            board: five(),
            ..Overrides::default()
        },
    );
    visit(&mut tab, fixed);
    for link in [
        "size=3",
        "seed=1",
        "odds=classic",
        "size=8&seed=2",
        "seed=3",
    ] {
        tab.follow_link(link);
        tab.circle(5);
        tab.sync();
        assert_eq!(Some(tab.game().category()), five());
    }
    let on_host = tab.game();
    for link in [
        "board=1100000000000000",
        "daily=2026-12-25",
        &format!("challenge={}", own.record.to_code()),
    ] {
        tab.follow_link(link);
        assert!(tab.alert().contains("only its own games"), "{link}");
        assert_eq!(tab.game(), on_host);
    }
    tab.act(game::Msg::Resume(own.key()));
    assert!(tab.alert().contains("only its own games"));

    visit(&mut tab, Overrides::default());
    assert_eq!(tab.game(), own);
    visit(&mut tab, fixed);
    assert_eq!(tab.game(), on_host);
}

#[test]
fn with_the_aids_barred_nothing_helps_until_the_game_is_over() {
    let mut tab = hosted(Overrides {
        bars_aids: true,
        ..Overrides::default()
    });
    tab.follow_link("autoplay=max");
    tab.circle(10);
    tab.act(game::Msg::ChangeSettings(Settings {
        aids: true,
        coach: true,
        ..Settings::default()
    }));
    tab.act(UNDO);
    tab.act(HINT);
    tab.act(AUTOPLAY);
    let key = tab.game().key();
    for link in [
        "/solve",
        "/analysis",
        "board=1100000000000000&view=analysis",
        &format!("/review/{key}"),
        &format!("/replay/{key}"),
    ] {
        tab.follow_link(link);
        assert_eq!(
            (tab.address(), tab.alert().contains("once the game is over")),
            ("", true),
            "{link}"
        );
    }
    assert!(tab.moves() == 10 && tab.is_ranked() && tab.question.is_none());

    tab.circle(usize::MAX);
    tab.act(Command::Review);
    assert!(tab.review_screen().is_some());
    assert!(
        tab.state.play.profile.settings.aids,
        "the player's own setting is kept"
    );
}

#[test]
fn a_screen_that_is_refused_does_not_count_as_help() {
    for bars_aids in [true, false] {
        let mut tab = hosted(Overrides {
            bars_aids,
            hides_menu: !bars_aids,
            ..Overrides::default()
        });
        tab.follow_link("seed=1");
        tab.circle(10);
        for link in ["/analysis", &format!("/review/{}", tab.game().key())] {
            tab.follow_link(link);
            assert_eq!(tab.game().info.had_help, Some(false), "{link}");
        }
    }
}

#[test]
fn with_no_menu_there_is_only_the_game() {
    let mut tab = hosted(Overrides {
        hides_menu: true,
        ..Overrides::default()
    });
    tab.circle(10);
    for link in ["/history", "/solve", "/puzzles", "/lesson/corner/settings"] {
        tab.follow_link(link);
        assert_eq!(tab.address(), "", "{link}");
    }
    tab.act(Command::ShowKeys);
    tab.act(Input::Paste("#seed=1".into()));
    assert_eq!((tab.address(), tab.moves()), ("", 10));
    tab.act(NEW_GAME);
    assert_eq!(tab.notice(), "");

    tab.follow_link("daily=2026-12-25");
    tab.circle(usize::MAX);
    tab.act(NEW_GAME);
    tab.sync();
    tab.follow_link("daily=2026-12-25");
    assert_eq!((tab.address(), tab.moves()), ("", 0));
}

#[test]
fn a_game_that_has_help_or_is_given_up_reports_only_if_the_host_asks() {
    for reports_all in [false, true] {
        let mut tab = hosted(Overrides {
            reports_all,
            ..Overrides::default()
        });
        tab.follow_link("size=5");
        tab.circle(150);
        let unhelped = tab.reports.clone();
        tab.undo(60);
        tab.diverge();
        let game = tab.game();
        tab.act(NEW_GAME);
        tab.act(NEW_GAME);

        let later = &tab.reports[unhelped.len()..];
        assert_eq!(later.len(), usize::from(reports_all));
        for report in later {
            assert_eq!(
                (report.reason, report.id, report.has_had_help),
                (ReportReason::Left, unhelped[0].id, true)
            );
            let replay = Record::from_code(report.replay.as_ref().unwrap()).unwrap();
            assert_eq!(
                (replay.len(), replay.score(), report.score),
                (91, game.score(), game.score())
            );
        }
    }
}

#[test]
fn a_daily_game_reports_its_date_and_a_finished_game_is_not_left() {
    let mut tab = hosted(Overrides {
        reports_all: true,
        ..Overrides::default()
    });
    tab.play_daily();
    tab.circle(usize::MAX);
    tab.undo(3);
    tab.act(NEW_GAME);
    let last = tab.reports.last().unwrap();
    assert_eq!(
        (last.reason, last.day.unwrap().to_string()),
        (ReportReason::Over, "2026-12-25".into())
    );
}

fn contest() -> Overrides {
    Overrides {
        board: Some(Category::CLASSIC),
        seed: Some(7),
        ..Overrides::default()
    }
}

fn without_aids() -> Overrides {
    Overrides {
        bars_aids: true,
        ..Overrides::default()
    }
}

#[test]
fn every_attempt_at_a_hosts_seed_has_its_tiles_and_reports() {
    let mut tab = hosted(contest());
    let mut ids = std::collections::BTreeSet::new();
    for attempt in 1..=4 {
        tab.circle(20);
        tab.sync();
        tab.reload();
        assert_eq!(tab.moves(), 20);
        tab.circle(usize::MAX);
        let report = tab.reports.last().unwrap();
        assert_eq!(
            (
                report.reason,
                report.seed,
                report.attempt,
                report.has_had_help
            ),
            (ReportReason::Over, Some(7), attempt, false)
        );
        assert_eq!(
            Record::from_code(report.replay.as_ref().unwrap())
                .unwrap()
                .start()
                .seed(),
            7
        );
        assert!(ids.insert(report.id));
        match attempt {
            1 => tab.act(NEW_GAME),
            2 => tab.act(game::Msg::PlayAgain),
            _ => tab.follow_link("seed=9&size=5"),
        }
    }
    for link in ["board=1100000000000000", "daily=2026-12-25"] {
        tab.follow_link(link);
        assert!(tab.alert().contains("only its own games"), "{link}");
    }
    tab.act(HINT);
    tab.think();
    let reports = tab.reports.len();
    tab.circle(usize::MAX);
    assert_eq!(tab.reports.len(), reports);
}

#[test]
fn a_contest_takes_over_no_game_and_keeps_its_own_however_many_are_played_elsewhere() {
    for overrides in [contest(), without_aids()] {
        let mut tab = hosted(Overrides::default());
        tab.follow_link("seed=7");
        tab.circle(12);
        tab.sync();
        let own = tab.game();
        visit(&mut tab, overrides);
        assert_eq!(tab.moves(), 0);
        tab.act(game::Msg::Resume(own.key()));
        assert!(tab.alert().contains("only its own games") && tab.moves() == 0);
        tab.circle(5);

        visit(&mut tab, Overrides::default());
        assert_eq!(tab.game().key(), own.key());
        for _ in 0..12 {
            tab.act(NEW_GAME);
            tab.circle(2);
            tab.sync();
        }
        visit(&mut tab, overrides);
        assert_eq!(tab.moves(), 5);
    }
}

#[test]
fn with_no_aids_a_game_that_is_put_aside_cannot_be_studied_shared_or_taken_up() {
    let mut tab = hosted(without_aids());
    tab.circle(10);
    let key = tab.game().key();
    tab.act(Panel::Share);
    assert!(tab.panel().is_none());
    tab.act(NEW_GAME);
    tab.circle(usize::MAX);
    for link in [format!("/review/{key}"), format!("/replay/{key}/3")] {
        tab.follow_link(&link);
        assert!(
            tab.address().is_empty()
                && tab.question.is_none()
                && tab.alert().contains("once the game is over")
        );
    }
    tab.act(game::Msg::Resume(key));
    assert_ne!(tab.game().key(), key);
}

#[test]
fn a_page_with_no_aids_lets_go_of_a_game_that_has_had_help_elsewhere() {
    let mut tab = hosted(without_aids());
    tab.circle(10);
    let key = tab.game().key();
    visit(&mut tab, Overrides::default());
    tab.act(game::Msg::Resume(key));
    tab.act(HINT);
    tab.think();
    visit(&mut tab, without_aids());
    assert_eq!((tab.moves(), tab.lengths()), (0, vec![10]));
}

#[test]
fn a_frames_link_resumes_its_unfinished_game_when_the_host_reloads() {
    VISIT.set(Overrides {
        is_framed: true,
        ..Overrides::default()
    });
    for link in ["seed=7", "size=5", "board=8700000000000000&goal=512"] {
        let mut tab = Tab::new(link);
        tab.circle(20);
        assert_eq!(Tab::open(&tab.device, link, 500).moves(), 20, "{link}");
        assert_eq!(Tab::open(&tab.device, "seed=8", 600).moves(), 0, "{link}");
    }
}
