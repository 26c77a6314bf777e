use crate::shell::testing::*;

const VERSE: &[u8] = include_bytes!("../../../tests/fixtures/verse.vrs");

fn backup(tab: &mut Tab) -> Vec<u8> {
    tab.share(Command::Export).into()
}

#[test]
fn links_start_what_they_say() {
    let mut tab = Tab::new("board=1111000000000000&colour=red");
    tab.swipe(Left);
    assert_eq!(
        (tab.game().score(), &tab.board()[..2], tab.is_ranked()),
        (8, "22", false)
    );
    let category = Category {
        size: Size::new(3, 5).unwrap(),
        odds: Odds::Rare,
    };
    assert_eq!(Tab::new("odds=rare&size=3%785").game().category(), category);
    assert_eq!(Tab::new("size=2&board=Yy00").board(), "yy00");
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_game_alone() {
    let mut tab = Tab::new("");
    tab.circle(5);
    let before = tab.game();
    let faults = [
        ("size=9", "2 to 8"),
        ("size=big", "such as 4x4"),
        ("odds=even", "classic or rare"),
        ("seed=18446744073709551616", "whole number"),
        ("seed=+1", "whole number"),
        ("seed=", "whole number"),
        ("board=111", "16 cells, not 3"),
        ("size=2&board=11<b", "not “<”"),
        ("size=2&board=0000", "at least one tile"),
        ("size=2&board=z100", "2^35"),
        ("autoplay=1", "max"),
        ("replay=1.AAAA", "damaged"),
    ];
    for (link, cause) in faults {
        tab.follow_link(link);
        assert!(tab.alert().contains(cause), "{link}: {}", tab.alert());
        assert_eq!(tab.game(), before);
    }
}

#[test]
fn shared_links_open_as_what_was_on_screen() {
    let mut tab = Tab::new("size=3x4&odds=rare");
    tab.circle(30);
    tab.undo(5);
    let mut challenge = Tab::new("");
    challenge.act(Input::Paste(tab.challenge_link()));
    challenge.circle(25);
    assert_eq!(challenge.game().position, tab.game().position);

    let replay = Tab::new(&tab.share_as(ShareMsg::WholeGame));
    assert_eq!(replay.viewer().shown.record, tab.game().played());
    assert_eq!(replay.state.play.profile.bests.iter().count(), 0);

    let mut verse = Tab::new("");
    verse.import(&[tab.share_as(ShareMsg::SaveForVerse).as_bytes()]);
    assert_eq!(
        (verse.board(), verse.viewer().shown.record.len()),
        (tab.board(), 25)
    );
}

#[test]
fn a_file_for_2048verse_is_ascii_up_to_four_columns_and_latin_1_beyond() {
    for (link, is_ascii) in [("size=4", true), ("size=8", false)] {
        let mut tab = Tab::new(link);
        tab.circle(60);
        tab.share_as(ShareMsg::SaveForVerse);
        assert_eq!(
            (tab.output.is_ascii(), tab.output.len()),
            (is_ascii, "4x4-1_".len() + 62 * 3)
        );
        let mut other = Tab::new("");
        other.import(&[&tab.output]);
        assert_eq!(
            (other.board(), other.shown().info.playing_ms),
            (tab.board(), 0)
        );
    }
}

#[test]
fn your_own_replay_link_is_not_listed_again() {
    let mut tab = Tab::new("");
    tab.circle(20);
    let link = tab.share_as(ShareMsg::WholeGame);
    tab.follow_link(&link);
    assert_eq!(tab.games().len(), 1);
    assert_eq!(tab.viewer().key, tab.game().key());
}

#[test]
fn an_export_carries_games_standing_and_bests_to_another_device() {
    let (mut tab, mut other) = (Tab::new(""), Tab::new("size=5"));
    tab.circle(40);
    other.circle(3);
    other.import(&[&backup(&mut tab)]);
    assert_eq!(
        (other.moves(), other.notice().as_str()),
        (3, "Backup read: 1 game, 1 of them new here.")
    );
    other.act(game::Msg::Resume(tab.game().key()));
    assert_eq!(
        (other.game(), other.best().without_help),
        (tab.game(), tab.best().without_help)
    );
}

#[test]
fn a_game_counts_once_however_its_backups_cross() {
    let mut tab = Tab::new("");
    tab.circle(30);
    let before = backup(&mut tab);
    tab.undo(3);
    tab.diverge();
    tab.circle(usize::MAX);
    let after = backup(&mut tab);
    let mut other = Tab::open(&Device::default(), "", 9000);
    other.import(&[&after, &before, &after, &before]);
    assert_eq!(other.games().len(), 1);
    assert_eq!(other.statistics().scores(), [tab.game().score()]);
}

#[test]
fn a_backups_settings_are_taken_or_else_offered() {
    let (mut tab, settings) = (
        Tab::new(""),
        Settings {
            arrows: true,
            ..Settings::default()
        },
    );
    tab.act(game::Msg::ChangeSettings(settings));
    let file = backup(&mut tab);
    let (mut untouched, mut muted) = (Tab::new(""), Tab::new(""));
    untouched.import(&[&file]);
    assert_eq!(untouched.state.play.settings(), settings);
    muted.act(game::Msg::ChangeSettings(Settings {
        muted: true,
        ..Settings::default()
    }));
    muted.import(&[&file]);
    assert!(muted.state.play.settings().muted);
    muted.act(notices::Msg::Accept);
    assert_eq!(muted.state.play.settings(), settings);
}

#[test]
fn one_report_covers_every_file() {
    let mut tab = Tab::new("");
    tab.circle(5);
    let good = backup(&mut tab);
    tab.import(&[
        &good[..good.len() - 9],
        &good,
        VERSE,
        b"REPLAY_v1RPL_B64_AAAA",
    ]);
    let report = "“1.txt” cannot be opened. The backup is cut off after 0 games. \
        “4.txt” cannot be opened. It is a 2048next replay, a format that this game does not read. \
        “2.txt” was imported. Backup read: 1 game, 0 of them new here. “3.txt” is in History.";
    assert_eq!(tab.alert(), report);
}

#[test]
fn the_viewer_steps_and_branches_without_touching_the_game() {
    let mut tab = Tab::new("");
    tab.circle(3);
    let best = tab.best();
    (0..2).for_each(|_| tab.import(&[VERSE]));
    let replay = tab.shown().clone();
    assert!(
        tab.games().len() == 2 && tab.moves() == replay.record.len() && replay.info.playing_ms > 0
    );
    tab.act(viewer::Msg::Seek(50));
    [Right, Left, Left]
        .into_iter()
        .for_each(|direction| tab.swipe(direction));
    tab.act(viewer::Msg::Study(Study::PlayFromHere));
    assert_eq!(tab.game().position, replay.record.game_at(49));
    assert_eq!((tab.is_ranked(), tab.games().len()), (false, 3));
    tab.circle(60);
    assert_eq!(tab.best(), best);

    let mut elsewhere = Tab::new("");
    elsewhere.import(&[&backup(&mut tab)]);
    assert_eq!(elsewhere.games().len(), 3);
}

#[test]
fn a_game_from_open_fun_game_is_refused_by_name() {
    let mut tab = Tab::new("");
    tab.import(&[br#"{"id":3,"start":"2021-03-01","finalBoard":{"pieces":[2,0]},"bookmarks":[]}{"player":"u"}"#]);
    assert!(tab.alert().contains("Open Fun Game"));
}

#[test]
fn a_long_replay_opens_from_a_link_and_from_the_history() {
    use game2048_rules::record::{Record, Start};

    let mut record = Record::new(Start::fresh(Size::new(8, 8).unwrap(), Odds::Classic, 1));
    for direction in [Left, Down, Right, Up].into_iter().cycle().take(110_000) {
        let _ = record.push(direction);
    }
    let mut tab = Tab::new(&format!("replay={record}"));
    assert_eq!(tab.viewer().shown.record, record);
    tab.reload();
    assert_eq!(tab.viewer().shown.record, record);
}
