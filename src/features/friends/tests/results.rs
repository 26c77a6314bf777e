//! Two friends, each on their own device.

use crate::shell::testing::*;

fn fragment(shared: String) -> String {
    shared.split_once('#').unwrap().1.into()
}

impl Tab {
    pub fn result(&self) -> (String, [u64; 2]) {
        let outcome = self.result_screen().unwrap().outcome().unwrap();
        (
            self.read(std::slice::from_ref(&outcome.title)),
            outcome.scores.each_ref().map(|(_, points)| *points),
        )
    }
}

/// A challenge that is sent in mid-game, and a friend who has finished it.
fn duel() -> (Tab, String, Tab, String) {
    let mut sender = Tab::new("");
    sender.circle(20);
    let challenge = fragment(sender.share_as(ShareKind::Challenge));
    let mut friend = Tab::open(&Device::default(), &challenge, 9_000);
    friend.circle(usize::MAX);
    let reply = fragment(friend.share(Command::SendItBack));
    (sender, challenge, friend, reply)
}

#[test]
fn both_friends_see_one_result_whatever_the_sender_has_played_since() {
    let (mut sender, challenge, mut friend, reply) = duel();
    let (sent, answered) = (sender.game().score(), friend.game().score());
    sender.circle(60);
    let in_play = sender.game();
    sender.follow_link(&reply);
    assert_eq!(
        sender.result(),
        ("Your rival wins".into(), [sent, answered])
    );
    assert_eq!(sender.game(), in_play);

    for link in [&reply, &challenge] {
        friend.follow_link(link);
        assert_eq!(
            friend.result(),
            ("You beat your rival!".into(), [answered, sent])
        );
    }
    assert_eq!(friend.games().len(), 1);
    assert_eq!(
        Tab::open(&Device::default(), &reply, 5).result(),
        ("The reply wins".into(), [sent, answered])
    );
}

#[test]
fn a_result_is_kept_once_and_opens_from_the_history_after_a_reload() {
    let (mut sender, _, _, reply) = duel();
    sender.circle(usize::MAX);
    (0..2).for_each(|_| sender.follow_link(&reply));
    let result = sender.result();
    sender.reload();
    assert_eq!(sender.result(), result);
    let games = sender.games();
    let [row] = &games
        .iter()
        .filter(|row| row.summary.is_challenge)
        .collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    sender.act(Route::Game);
    sender.act(Panel::History);
    sender.act(history::Msg::Open(row.key, Route::ChallengeResult(row.key)));
    assert_eq!((sender.result(), games.len()), (result, 2));
}

#[test]
fn ones_own_challenge_says_so() {
    let (mut sender, challenge, ..) = duel();
    sender.follow_link(&challenge);
    assert!(
        sender
            .notice()
            .starts_with("This challenge is your own game.")
    );
}

#[test]
fn a_link_that_is_tapped_again_goes_on_with_its_game() {
    let (_, challenge, ..) = duel();
    for link in [&challenge, "daily=2026-12-25"] {
        let mut tab = Tab::open(&Device::default(), link, 7_000);
        tab.circle(50);
        tab.act(NEW_GAME);
        tab.now += DAY_MS + 120_000;
        tab.follow_link(link);
        assert_eq!((tab.moves(), tab.lengths()), (50, vec![50]));
    }
}

#[test]
fn a_reply_from_an_earlier_release_still_gives_the_scores() {
    let (mut sender, _, friend, _) = duel();
    sender.swipe(Up);
    sender.circle(usize::MAX);
    let [own, rival] =
        [&sender, &friend].map(|tab| game2048_rules::english::grouped(tab.game().score()));
    sender.follow_link(&format!("help=no&challenge={}", friend.game().record));
    assert!(
        sender
            .notice()
            .starts_with(&format!("{own} to {rival}. Neither of you had help."))
    );
}
