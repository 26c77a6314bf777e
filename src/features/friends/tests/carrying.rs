//! Continue on another device.

use game2048_rules::record::link::Link;

use crate::{features::daily, saves::Carry, shell::testing::*};

/// A device with a streak of three days, and today's game under way.
fn phone() -> Tab {
    let mut phone = Tab::new("size=3");
    phone.circle(usize::MAX);
    for _ in 0..3 {
        phone.now += DAY_MS;
        phone.play_daily();
        phone.circle(40);
    }
    phone.undo(3);
    phone
}

fn laptop(phone: &Tab) -> Tab {
    let mut laptop = Tab::open(&Device::default(), "size=5", 9_000);
    laptop.now = phone.now;
    laptop
}

#[test]
fn the_game_the_bests_and_the_streak_come_over_and_nothing_is_lost() {
    let mut phone = phone();
    let mut laptop = laptop(&phone);
    laptop.circle(30);
    let own = laptop.game();
    laptop.follow_link(&phone.link(ShareMsg::Carry));
    laptop.reload();
    assert_eq!(laptop.game(), phone.game());
    let profile = &laptop.state.play.profile;
    assert_eq!(daily::streak(profile, &laptop.state.env), 3);
    assert!(
        phone
            .state
            .play
            .profile
            .bests
            .iter()
            .all(|(category, best)| profile.bests.get(category) == best)
    );
    assert_eq!(laptop.state.play.best(own.category()), own.score());
    assert_eq!(laptop.lengths(), [30, 40]);

    (0..3).for_each(|_| laptop.act(game::Msg::Redo));
    laptop.circle(usize::MAX);
    assert!(laptop.game().is_daily_try() && laptop.is_ranked());
}

#[test]
fn a_game_that_goes_back_and_forth_stays_one_game_and_an_old_link_takes_nothing_back() {
    let mut phone = phone();
    let mut laptop = laptop(&phone);
    let first_link = phone.link(ShareMsg::Carry);
    laptop.follow_link(&first_link);
    laptop.circle(60);
    laptop.follow_link(&first_link);
    assert_eq!((laptop.moves(), laptop.lengths()), (60, vec![60]));

    let games = phone.games().len();
    phone.follow_link(&laptop.link(ShareMsg::Carry));
    assert_eq!(phone.notice(), "Your game, bests and streak are here.");
    assert_eq!((phone.moves(), phone.games().len()), (60, games));
}

#[test]
fn it_opens_as_a_file_after_a_deletion_and_with_no_database() {
    let mut phone = phone();
    let link = format!("https://games.example/#{}\r\n", phone.link(ShareMsg::Carry));
    let mut laptop = laptop(&phone);
    for _ in 0..2 {
        laptop.import(&[link.as_bytes()]);
        assert_eq!(laptop.game(), phone.game());
        laptop.delete(laptop.game().key());
    }
    let device = Device::default();
    device.database.0.borrow_mut().is_denied = true;
    assert_eq!(
        Tab::open(&device, &phone.link(ShareMsg::Carry), 5).game(),
        phone.game()
    );
}

#[test]
fn a_link_that_is_cut_or_damaged_changes_nothing() {
    let mut phone = phone();
    let link = phone.link(ShareMsg::Carry);
    let mut laptop = laptop(&phone);
    let cuts = ("carry=".len()..link.len() - 3).map(|length| link[..length].to_owned());
    for broken in cuts.chain([link.replacen("=1.", "=1.A", 1)]) {
        laptop.act(notices::Msg::Dismiss);
        laptop.follow_link(&broken);
        assert!(
            laptop.alert().contains("cut off"),
            "{broken}: {}",
            laptop.alert()
        );
    }
    assert!(laptop.games().is_empty() && laptop.state.play.profile.days.is_empty());
}

#[test]
fn the_frozen_link_opens() {
    let frozen = include_str!("../../../../tests/fixtures/carry-v1.txt");
    let Some(Ok(Link::Carry(record, sealed))) = Link::find(frozen) else {
        panic!()
    };
    let (game, played) = (Carry::read(record, &sealed).unwrap().game, phone().game());
    assert_eq!(game.record, played.record);
    assert_eq!(
        (game.info.source, game.summary().standing()),
        (played.info.source, played.summary().standing())
    );
}
