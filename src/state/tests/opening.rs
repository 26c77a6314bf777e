use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

#[test]
fn links_start_what_they_say() {
    let mut tab = Tab::new("board=1111000000000000&colour=red");
    tab.swipe(Left);
    assert_eq!(
        (
            tab.state.run.score(),
            &tab.state.board().cells()[..2],
            tab.is_ranked()
        ),
        (8, &[2, 2][..], false)
    );
    let tab = Tab::new("odds=rare&size=3%785");
    assert_eq!(
        tab.state.run.category(),
        Category {
            size: Size::new(3, 5).unwrap(),
            odds: Odds::Rare,
            ranked: true
        }
    );
    assert_eq!(
        Tab::new("size=2&board=Yy00").state.board().tile_sum(),
        1 << 35
    );
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_game_alone() {
    let mut tab = Tab::new("");
    tab.circle(5);
    let before = tab.state.run.clone();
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
        tab.act(Action::Link(link.into()));
        assert!(
            tab.alert().contains(cause) && tab.state.run == before,
            "{link}: {}",
            tab.alert()
        );
    }
}

#[test]
fn shared_links_open_as_what_was_shared() {
    let mut tab = Tab::new("size=3x4&odds=rare");
    tab.circle(25);
    let mut opened = |share| {
        tab.act(Action::Share(share));
        Tab::new(&tab.output)
    };
    let (position, mut challenge, replay) = (
        opened(Share::Position),
        opened(Share::Challenge),
        opened(Share::Game),
    );
    challenge.circle(25);
    assert_eq!(
        (position.state.board(), position.state.run.score()),
        (tab.state.board(), 0)
    );
    assert_eq!(
        (&challenge.state.run.now, &replay.state.shown_run().now),
        (&tab.state.run.now, &tab.state.run.now)
    );
    assert!(
        matches!(replay.state.screen, Screen::Viewer(_))
            && replay.is_ranked()
            && replay.state.profile.bests.all().is_empty()
    );
}

#[test]
fn an_export_carries_games_standing_and_bests_to_another_device() {
    let (mut tab, mut other) = (Tab::new(""), Tab::new("size=5"));
    tab.circle(40);
    other.circle(3);
    tab.act(Errand::Export(0).into());
    let file: Vec<u8> = tab
        .output
        .replace('A', "A\r\n ")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    other.act(Action::File(file.into()));
    assert_eq!(other.moves(), 3);
    other.act(Errand::Load(tab.state.run.notes.id, Purpose::Resume).into());
    assert_eq!(
        (&other.state.run, other.best(true)),
        (&tab.state.run, tab.best(true))
    );
}

#[test]
fn the_viewer_steps_and_branches_without_touching_the_game() {
    let mut tab = Tab::new("");
    tab.circle(3);
    for _ in 0..2 {
        tab.act(Action::File(
            include_bytes!("../../../tests/fixtures/verse.vrs")[..].into(),
        ));
    }
    let replay = tab.state.shown_run().clone();
    assert!(
        tab.games().len() == 2 && tab.moves() == replay.record.len() && replay.notes.playing_ms > 0
    );
    [
        Action::Seek(50),
        Action::Swipe(Right),
        Action::Swipe(Left),
        Action::Swipe(Left),
        Action::PlayFromHere,
    ]
    .into_iter()
    .for_each(|action| tab.act(action));
    assert_eq!(
        (
            tab.state.run.now.clone(),
            tab.is_ranked(),
            tab.games().len()
        ),
        (replay.record.game_at(49), false, 3)
    );
    tab.circle(60);
    assert_eq!(tab.best(false), 0);
}

#[test]
fn positions_are_read_as_people_write_them() {
    let mut tab = Tab::new("");
    tab.act(Action::OpenAnalysis);
    for text in [
        "2 4 .\n0 2048 8",
        "[[2,4,0],[0,2048,8]]",
        "120/0b3",
        "https://example.org/#size=2x3&board=1200B3",
    ] {
        tab.act(Action::Edit(Edit::Shape(Size::CLASSIC, Odds::Classic)));
        tab.act(Action::Paste(text.into()));
        assert_eq!(format!("{:?}", tab.state.board()), "2x3 1200b3", "{text}");
    }
    for (text, cause) in [
        ("2 3\n4 4", "a tile is"),
        ("2 2 2\n4 4", "same length"),
        ("123", "not 3"),
    ] {
        tab.act(Action::Paste(text.into()));
        assert!(tab.alert().contains(cause), "{}", tab.alert());
    }
}

/// `Tab::act` checks after each action that the tiles are the board's.
#[test]
fn no_run_of_actions_and_junk_breaks_the_state_or_lowers_a_best() {
    let (mut random, mut tab) = (Xoshiro256PlusPlus::seed_from_u64(1), Tab::new(""));
    let words = [
        "size=",
        "board=",
        "seed=",
        "replay=1.",
        "&",
        "&view=analysis",
        "2",
        "3",
        "x",
        "%",
        "1b",
        "z",
        "é",
        " ",
        "\n",
        ".",
        "/",
        "1100",
    ];
    for _ in 0..20_000 {
        let junk: String = (0..random.random_range(0..7))
            .map(|_| words[random.random_range(0..words.len())])
            .collect();
        let (direction, number) = (
            Direction::ALL[random.random_range(0..4)],
            random.random_range(0..20),
        );
        let size = Size::new(2 + number % 3, 2 + number % 4).unwrap();
        let edits = [
            Edit::Paint(Some(number)),
            Edit::Digit(number as u8 % 10),
            Edit::Undo,
            Edit::Editing(number < 9),
            Edit::ByHand(number < 9),
            Edit::Shape(size, Odds::Rare),
            Edit::PlayOn,
        ];
        let mut actions = vec![
            Action::Undo,
            Action::Redo,
            Action::Back,
            Action::Close,
            Action::Confirm,
            Action::KeepGoing,
            Action::Accept,
        ];
        actions.extend([
            Action::OpenAnalysis,
            Action::AnalyseGame,
            Action::View(Purpose::Watch),
            Action::Seek(number),
            Action::PlayFromHere,
        ]);
        actions.extend([
            Action::NewGame(size, Odds::Classic),
            Action::Look(direction),
            Action::Link(junk.clone()),
            Action::Paste(junk),
        ]);
        actions.extend(
            edits
                .map(Action::Edit)
                .into_iter()
                .chain(vec![Action::Swipe(direction); 20]),
        );
        let bests = tab.state.profile.bests.clone();
        tab.act(actions.swap_remove(random.random_range(0..actions.len())));
        assert!(
            bests
                .all()
                .iter()
                .all(|&(category, score)| tab.state.profile.bests.get(category) >= score)
        );
        assert!(!tab.alert().starts_with("Another tab"));
    }
    assert_eq!(
        tab.memory.shelf().current(None).as_ref(),
        Some(&*tab.state.run)
    );
}
