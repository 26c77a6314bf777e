use game2048_rules::record::link::{Claim, Link};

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
fn every_text_says_what_a_daily_game_was() {
    let mut tab = Tab::new("daily=2026-12-25");
    assert_eq!(tab.share_as(ShareMsg::WholeGame), "#daily=2026-12-25");
    tab.act(HINT);
    tab.act(confirm::Consent);
    tab.think();
    for said in ["\nFirst try, with help\n", "\nNot the first try\n"] {
        tab.circle(usize::MAX);
        let ways = [
            tab.shared_result(),
            tab.share_as(ShareMsg::Picture),
            tab.share_as(ShareMsg::Text),
        ];
        for shared in ways {
            assert!(
                shared.replace('#', "\n").contains(said) && !shared.contains("No help"),
                "{shared}"
            );
        }
        tab.delete(tab.game().key());
        tab.play_daily();
    }
}

#[test]
fn a_game_from_a_position_says_so() {
    let mut tab = Tab::new("board=9800000000000001");
    tab.circle(3);
    assert!(tab.share_as(ShareMsg::Picture).contains("Practice"));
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
        (2_000, ShareMsg::Picture),
        (3_000, ShareMsg::Picture),
        (3_000, ShareMsg::WholeGame),
        (6_000, ShareMsg::WholeGame),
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
        assert_eq!(
            Link::find(trimmed),
            Some(Ok(Link::Replay(record, Claim::default())))
        );
    }
    assert!(cut > 2);
}
