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
            outcome.scores(),
        )
    }
}

/// A challenge that is sent in mid-game, and a friend who has finished it.
fn duel() -> (Tab, String, Tab, String) {
    let mut sender = Tab::new("");
    sender.circle(20);
    let challenge = sender.challenge_link();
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
    assert!(sender.notice().starts_with(&format!("{own} to {rival}. ")));
}

#[test]
fn a_reply_is_the_same_link_wherever_it_is_shared_and_whatever_is_undone() {
    let (_, _, mut friend, reply) = duel();
    let game = friend.game().key();
    friend.undo(5);
    for way in [ShareMsg::WholeGame, ShareMsg::Text, ShareMsg::Picture] {
        assert_eq!(friend.link(way), reply);
    }
    friend.diverge();
    friend.circle(usize::MAX);
    assert_eq!(
        (friend.game().rival(), friend.standing()),
        (None, Standing::Repeat)
    );
    friend.watch(game);
    assert_eq!(friend.link(ShareMsg::WholeGame), reply);
}

#[test]
fn a_reply_that_is_not_over_names_no_winner() {
    let (mut sender, challenge, ..) = duel();
    let mut friend = Tab::open(&Device::default(), &challenge, 5_000);
    friend.circle(5);
    sender.follow_link(&friend.link(ShareMsg::WholeGame));
    assert_eq!(sender.result().0, "The reply is not over yet");
}

#[test]
fn both_friends_see_a_rematch_and_that_it_is_one() {
    let (mut sender, _, mut friend, _) = duel();
    friend.act(game::Msg::PlayAgain);
    friend.act(notices::Msg::Accept);
    friend.swipe(Up);
    friend.swipe(Right);
    friend.circle(usize::MAX);
    let (points, reply) = (friend.game().score(), friend.link(ShareMsg::WholeGame));
    for (tab, side) in [(&mut friend, 0), (&mut sender, 1)] {
        tab.follow_link(&reply);
        let sides = &tab.result_screen().unwrap().outcome().unwrap().sides;
        assert_eq!(sides[side].record.score(), points);
        assert!(sides[side].claim.is_repeat && !sides[1 - side].claim.is_repeat);
    }
}

#[test]
fn a_reply_that_a_chat_has_cut_anywhere_says_so() {
    let (mut sender, _, _, reply) = duel();
    for length in "answers-help=".len()..reply.len() - 3 {
        sender.act(notices::Msg::Dismiss);
        sender.follow_link(&reply[..length]);
        assert!(
            sender.alert().contains("cut off"),
            "{length}: {}",
            sender.alert()
        );
    }
}

#[test]
fn a_whole_game_can_be_watched_or_played_against() {
    let mut sender = Tab::new("");
    sender.circle(20);
    let mut friend = Tab::open(&Device::default(), &sender.link(ShareMsg::WholeGame), 5_000);
    assert_eq!(
        (friend.moves(), friend.shown().standing()),
        (20, Standing::Replay)
    );
    friend.act(viewer::Msg::TakeOn);
    assert_eq!(
        (friend.game().rival(), friend.standing()),
        (Some(&sender.game().record), Standing::Counts)
    );
    friend.circle(usize::MAX);
    assert!(
        friend
            .link(ShareMsg::WholeGame)
            .starts_with("answers-help=no&")
    );
}
