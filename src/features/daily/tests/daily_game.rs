use crate::{calendar::Day, features::daily, services::confirm, shell::testing::*};

impl Tab {
    pub fn daily(&self) -> &daily::Daily {
        self.daily_panel()
            .unwrap_or_else(|| panic!("at {}", self.address()))
    }

    pub fn shared_daily(&mut self) -> String {
        self.output.clear();
        self.act(daily::Msg::ShareResult);
        String::from_utf8(self.output.clone()).unwrap()
    }
}

#[test]
fn it_is_ranked_once_and_can_be_resumed() {
    let (mut tab, mut friend) = (Tab::new(""), Tab::new("seed=20261225"));
    tab.play_daily();
    tab.circle(10);
    tab.act(NEW_GAME);
    tab.follow_link("daily=2026-12-25");
    friend.circle(10);
    assert!(tab.is_ranked() && !tab.state.has_panel());
    assert_eq!(tab.game().position, friend.game().position);
    tab.circle(usize::MAX);
    tab.follow_link("daily=2026-12-25");
    assert!(tab.daily().result().is_some());
    tab.act(daily::Msg::Play);
    assert_eq!((tab.is_ranked(), tab.moves()), (false, 0));
}

#[test]
fn its_result_is_squares_a_score_and_a_link_to_the_real_game() {
    let mut tab = Tab::new("daily=2026-12-25");
    tab.circle(usize::MAX);
    tab.act(Command::DailyResult(Day::in_utc(CHRISTMAS_2026)));
    let shared = tab.shared_daily();
    let lines: Vec<&str> = shared.lines().collect();
    assert_eq!(lines[0], "Daily 2048, 2026-12-25");
    assert!(lines[1..5].iter().all(|row| row.chars().count() == 4));
    assert_eq!(
        lines[5..],
        [
            "1,552 points, biggest tile 128",
            "First try, with no help",
            "🔥 1 day in a row#daily=2026-12-25"
        ]
    );

    let mut friend = Tab::new("");
    friend.act(Input::Paste(shared));
    friend.circle(1);
    assert!(friend.is_ranked() && friend.game().is_daily_try());
}

#[test]
fn another_days_link_is_an_ordinary_game_and_says_so() {
    for date in ["2026-12-23", "2026-12-26"] {
        let mut tab = Tab::new(&format!("daily={date}"));
        assert!(tab.notice().contains(date) && tab.notice().contains("not today"));
        tab.circle(1);
        assert!(!tab.is_ranked() && tab.state.play.profile.days.is_empty());
    }
}

#[test]
fn a_link_with_no_real_date_is_refused() {
    for date in ["2026-02-30", "tomorrow", "1969-12-31", "99999-01-01", ""] {
        let tab = Tab::new(&format!("daily={date}"));
        assert!(
            tab.alert().contains("named by a date") && !tab.game().is_daily_try(),
            "{date}"
        );
    }
}

#[test]
fn one_that_ends_after_midnight_keeps_its_day() {
    let mut tab = Tab::new("daily=2026-12-25");
    tab.circle(10);
    tab.wait(DAY_MS);
    tab.circle(usize::MAX);
    tab.act(Command::DailyResult(Day::in_utc(CHRISTMAS_2026)));
    assert!(
        tab.shared_daily()
            .ends_with("1 day in a row#daily=2026-12-25")
    );
    tab.act(Panel::Daily);
    assert_eq!(tab.daily().result(), None);
    tab.act(daily::Msg::Play);
    tab.circle(1);
    let streak = |later| Day(tab.state.env.today().0 + later).streak(&tab.state.play.profile.days);
    assert_eq!((tab.is_ranked(), [0, 1, 2].map(streak)), (true, [2, 2, 0]));
}

#[test]
fn a_panel_left_open_overnight_turns_to_the_new_day() {
    let mut tab = Tab::new("");
    tab.now += DAY_MS - 1_000;
    tab.act(Panel::Daily);
    tab.wait(20_000);
    assert_eq!(tab.daily().day.to_string(), "2026-12-26");
}

#[test]
fn help_asks_first_and_the_result_is_the_whole_game_with_help() {
    let mut tab = Tab::new("daily=2026-12-25");
    tab.circle(8);
    tab.act(HINT);
    assert!(tab.question.is_none());
    tab.act(confirm::Consent);
    tab.think();
    tab.act(Panel::Daily);
    assert_eq!(tab.shared_daily(), "");

    tab.act(Navigate::ClosePanel);
    tab.circle(usize::MAX);
    tab.act(Panel::Daily);
    let points = game2048_rules::english::grouped(tab.game().score());
    assert!(
        tab.shared_daily()
            .contains(&format!("{points} points, biggest tile"))
    );
    assert!(tab.shared_daily().contains("First try, with help"));
}

#[test]
fn the_coach_keeps_out_of_the_ranked_try() {
    let mut tab = Tab::new("daily=2026-12-25");
    tab.act(game::Msg::ChangeSettings(Settings {
        coach: true,
        ..Settings::default()
    }));
    assert!(tab.question.is_none());
}
