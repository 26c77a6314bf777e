use crate::{
    features::friends,
    saves::{Filter, Order, Search, Source},
    shell::testing::*,
};

impl Tab {
    /// Plays the challenge out, and reads its result.
    pub fn head_to_head(&mut self) -> String {
        self.circle(usize::MAX);
        let (winner, details) = friends::result(&self.game()).unwrap();
        self.read(&[vec![winner], details].concat())
    }

    pub fn cheers(&mut self, moves: usize) -> Vec<String> {
        let mut cheers = Vec::new();
        for moves in 1..=moves {
            self.circle(moves);
            let play = &self.state.play;
            cheers.extend(
                play.cheer
                    .as_ref()
                    .map(|cheer| self.read(std::slice::from_ref(&cheer.text))),
            );
            self.wait(3_000);
        }
        cheers
    }
}

#[test]
fn a_challenge_has_the_same_tiles_and_outlasts_a_reload() {
    let mut sender = Tab::new("");
    sender.circle(20);
    let mut friend = Tab::new(&sender.challenge_link());
    friend.circle(20);
    assert_eq!(friend.game().position, sender.game().position);
    friend.reload();
    friend.circle(usize::MAX);
    assert!(friend.head_to_head().starts_with("You beat your rival!"));
}

#[test]
fn play_again_says_that_the_rival_is_gone_and_offers_a_rematch() {
    let mut sender = Tab::new("");
    sender.circle(20);
    let mut friend = Tab::new(&sender.challenge_link());
    let terms = friend.game().terms.clone();
    friend.circle(usize::MAX);
    assert!(friend.share(Command::SendItBack).contains("against your"));
    friend.act(game::Msg::PlayAgain);
    assert!(friend.is_ranked() && friend.notice().contains("no rival"));
    friend.act(notices::Msg::Accept);
    assert_eq!((&friend.game().terms, friend.moves()), (&terms, 0));
    assert_eq!(friend.notice(), "");
}

#[test]
fn a_deleted_game_takes_its_rival_and_its_star_with_it_and_brings_them_back() {
    let mut sender = Tab::new("");
    sender.circle(20);
    let mut friend = Tab::new(&sender.challenge_link());
    friend.circle(5);
    let game = friend.game();
    friend.act(Panel::History);
    friend.act(history::Msg::Star(game.info.id, true));
    let notes = friend.notebook().clone();
    assert_eq!(notes.notes().count(), 1);

    friend.act(history::Msg::Delete(game.key()));
    assert_eq!(friend.notebook().notes().count(), 0);
    friend.act(notices::Msg::Accept);
    friend.reload();
    assert_eq!((friend.notebook(), friend.game()), (&notes, game));
}

#[test]
fn the_result_says_who_had_help_and_who_knew_the_tiles() {
    let (mut sender, mut friend) = (Tab::new(""), Tab::open(&Device::default(), "", 9_000));
    sender.circle(20);
    friend.follow_link(&sender.challenge_link());
    friend.circle(5);
    friend.act(UNDO);
    friend.diverge();
    friend.reload();
    assert!(friend.head_to_head().ends_with(". You had help."));

    sender.follow_link(&format!("seed={}", sender.game().record.start().seed()));
    sender.circle(9);
    sender.act(HINT);
    sender.think();
    let mut stranger = Tab::new(&sender.challenge_link());
    assert!(
        stranger
            .head_to_head()
            .ends_with(". Your rival had help. Not their first try.")
    );
}

#[test]
fn looking_at_a_challenge_on_the_analysis_board_is_help() {
    let mut sender = Tab::new("");
    sender.circle(20);
    let mut friend = Tab::new(&sender.challenge_link());
    friend.act(route("/analysis"));
    friend.act(Route::Game);
    assert!(friend.head_to_head().ends_with("You had help."));
}

#[test]
fn a_damaged_challenge_changes_nothing() {
    let mut tab = Tab::new("");
    tab.circle(20);
    let link = tab.challenge_link();
    tab.follow_link(&link[..link.len() - 12]);
    assert!(tab.alert().starts_with("That link cannot be opened.") && tab.moves() == 20);
}

#[test]
fn a_first_tile_and_a_new_best_are_marked_once_and_only_when_true() {
    let mut tab = Tab::new("seed=20261225");
    assert_eq!(tab.cheers(130), ["Your first 128!"]);
    tab.follow_link("seed=20261225");
    assert_eq!(tab.cheers(160), ["New best!"]);
}

#[test]
fn a_split_is_set_against_the_fastest_which_only_improves() {
    let mut tab = Tab::new("");
    tab.act(game::Msg::ChangeSettings(Settings {
        clock: true,
        ..Settings::default()
    }));
    let mut race = |pause_ms| {
        tab.follow_link("seed=20261225");
        let info = &mut tab.state.play.current.edit().info;
        (info.source, info.attempt) = (Source::Fresh, 1);
        Rc::make_mut(&mut tab.state.play.profile).attempts.clear();
        while tab.game().outcome().top < 7 {
            tab.now += pause_ms;
            tab.circle(tab.moves() + 1);
        }
        let speech = tab.speech();
        tab.reload();
        speech
    };
    assert!(!race(1_000).contains("fastest"));
    assert!(race(3_000).contains("behind your fastest"));
    assert!(race(2_000).contains("behind your fastest"));
    assert!(race(500).contains("ahead of your fastest"));
}

#[test]
fn the_history_can_be_sorted_and_filtered() {
    let mut tab = Tab::new("");
    for moves in [30, 60, 10] {
        tab.circle(moves);
        tab.act(NEW_GAME);
    }
    let starred = tab.games()[2].summary.info.id;
    tab.act(Panel::History);
    tab.act(history::Msg::Star(starred, true));
    tab.reload();
    let mut found = |filter, order| {
        tab.act(history::Msg::Search(Search { filter, order }));
        let history = tab.history_panel().unwrap();
        history
            .listing
            .answer()
            .unwrap()
            .rows
            .iter()
            .map(|row| row.summary.outcome.moves)
            .collect::<Vec<_>>()
    };
    assert_eq!(found(Filter::All, Order::Score), [60, 30, 10]);
    assert_eq!(found(Filter::Starred, Order::Latest), [30]);
    assert_eq!(found(Filter::Daily, Order::Latest), [0; 0]);
}

#[test]
fn reviewing_a_challenge_that_has_been_put_aside_is_help() {
    let mut sender = Tab::new("");
    sender.circle(20);
    let mut friend = Tab::new(&sender.challenge_link());
    friend.circle(5);
    let game = friend.game().key();
    friend.act(NEW_GAME);
    friend.watch(game);
    friend.act(viewer::Msg::Study(Study::Analyse));
    friend.act(game::Msg::Resume(game));
    assert!(friend.head_to_head().ends_with("You had help."));
}

#[test]
fn a_challenge_on_todays_tiles_is_the_daily_game() {
    let mut sender = Tab::new("daily=2026-12-25");
    sender.circle(20);
    let friend = Tab::new(&sender.challenge_link());
    assert!(friend.is_ranked() && friend.game().is_daily_try());
    assert!(
        sender
            .share(Command::SharePicture)
            .ends_with("#daily=2026-12-25")
    );
}

#[test]
fn an_undo_is_no_new_best() {
    let mut tab = Tab::new("");
    tab.circle(usize::MAX);
    tab.act(NEW_GAME);
    tab.circle(10);
    tab.act(UNDO);
    assert_eq!(tab.cheers(30), [""; 0]);
}

#[test]
fn studying_a_link_to_ones_own_daily_game_asks_first() {
    let mut tab = Tab::new("daily=2026-12-25");
    tab.circle(20);
    let link = tab.share_as(ShareMsg::WholeGame);
    tab.act(Input::Paste(link));
    tab.sync();
    tab.act(viewer::Msg::Study(Study::Analyse));
    assert!(tab.is_asking());
}

#[test]
fn a_challenge_that_was_finished_with_no_help_outlasts_an_undo() {
    let mut sender = Tab::new("");
    sender.circle(20);
    let mut friend = Tab::new(&sender.challenge_link());
    friend.circle(usize::MAX);
    let finished = friend.game().summary();
    friend.undo(8);
    friend.diverge();
    assert!(finished.is_unhelped() && friend.games().iter().any(|row| row.summary == finished));
}

#[test]
fn a_rival_and_a_goal_are_there_at_once_with_no_database_and_travel_in_backups() {
    let mut sender = Tab::new("");
    sender.circle(20);
    for link in [&sender.challenge_link(), "board=8800000000000000&goal=1024"] {
        let device = Device::default();
        device.database.0.borrow_mut().is_denied = true;
        let mut tab = Tab::open(&device, link, 5);
        tab.circle(4);
        let game = tab.game();
        assert!(game.terms.is_some());
        assert_eq!(device.journal().open_current(None).as_ref(), Some(&*game));

        let mut elsewhere = Tab::new("");
        elsewhere.import(&[tab.share(Command::Export).as_bytes()]);
        elsewhere.act(game::Msg::Resume(game.key()));
        assert_eq!(elsewhere.game(), game);
    }
}

#[test]
fn terms_that_were_a_note_join_their_game() {
    let device = Device::with(include_str!(
        "../../../../tests/fixtures/storage-v2-terms.tsv"
    ));
    let mut tab = Tab::open(&device, "", 5);
    assert!(tab.had_help() && tab.game().rival().is_some());
    tab.circle(tab.moves() + 1);
    assert_eq!(
        device
            .journal()
            .open_current(None)
            .unwrap()
            .rival()
            .unwrap()
            .score(),
        920
    );

    let with_goal = tab
        .games()
        .into_iter()
        .find(|row| row.summary.start.board().is_some());
    tab.act(game::Msg::Resume(with_goal.unwrap().key));
    assert_eq!(tab.game().goal(), 10);
}
