use game2048_rules::record::{Record, link::Link};

use crate::{features::daily, services::confirm, shell::testing::*};

impl Tab {
    pub fn shared_result(&mut self) -> String {
        self.act(Panel::Daily);
        let shared = self.share(daily::Msg::ShareResult);
        self.act(Navigate::ClosePanel);
        shared
    }
}

#[test]
fn text_picture_and_challenge_all_say_what_a_daily_game_was() {
    let mut tab = Tab::new("daily=2026-12-25");
    assert_eq!(tab.share_as(ShareKind::Challenge), "#daily=2026-12-25");
    tab.act(HINT);
    tab.act(confirm::Consent);
    tab.think();
    for said in ["First try, with help\n", "Not the first try\nNo help\n"] {
        tab.circle(usize::MAX);
        let ways = [
            tab.shared_result(),
            tab.share_as(ShareKind::Picture),
            tab.share_as(ShareKind::Challenge),
        ];
        assert!(
            ways.iter()
                .all(|shared| shared.replace('#', "\n").contains(said)),
            "{ways:?}"
        );
        tab.delete(tab.game().key());
        tab.play_daily();
    }
}

#[test]
fn a_picture_from_the_middle_of_a_replay_is_of_that_move() {
    let mut tab = Tab::new("");
    tab.circle(40);
    tab.watch(tab.game().key());
    tab.act(viewer::Msg::Seek(12));
    let moves = |shared: String| Record::read(shared.as_bytes()).unwrap().len();
    assert_eq!(
        [
            moves(tab.share_as(ShareKind::Picture)),
            moves(tab.share_as(ShareKind::Game))
        ],
        [12, 40]
    );
}

#[test]
fn a_game_from_a_position_says_so() {
    let mut tab = Tab::new("board=9800000000000001");
    tab.circle(3);
    assert!(
        tab.share_as(ShareKind::Picture)
            .contains("From a set position")
    );
}

#[test]
fn a_link_that_a_chat_would_cut_comes_with_the_offer_of_a_file() {
    let mut tab = Tab::new("size=8");
    let mut is_offered = |moves, way| {
        tab.circle(moves);
        tab.act(Panel::Share);
        tab.act(way);
        let is_offered = tab.notice().contains("A file opens");
        tab.act(Navigate::ClosePanel);
        is_offered
    };
    let offers = [
        (2_000, ShareKind::Picture),
        (3_000, ShareKind::Picture),
        (3_000, ShareKind::Game),
        (6_000, ShareKind::Game),
    ];
    assert_eq!(
        offers.map(|(moves, way)| is_offered(moves, way)),
        [false, true, false, true]
    );
}

#[test]
fn a_link_opens_without_the_dash_or_underscore_that_ended_it() {
    let (mut tab, mut cut) = (Tab::new("size=8"), 0);
    for moves in 1..=1_500 {
        tab.circle(moves);
        let record = tab.game().record.clone();
        let link = format!("replay={record}");
        let trimmed = link.trim_end_matches(['-', '_']);
        cut += usize::from(trimmed != link);
        assert_eq!(Link::find(trimmed), Some(Ok(Link::Replay(record))));
    }
    assert!(cut > 2);
}
