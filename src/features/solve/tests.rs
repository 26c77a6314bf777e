use crate::shell::testing::*;
use solve::{Msg::*, NewTiles};

fn editor(link: &str) -> Tab {
    let mut tab = Tab::new(link);
    tab.follow_link("/analysis");
    tab
}

#[test]
fn the_board_takes_typed_and_tapped_tiles_and_is_shared() {
    let mut tab = editor("size=2");
    for action in [
        Type(1),
        Type(2),
        Skip,
        Type(1),
        Type(2),
        Type(8),
        Skip,
        Type(4),
        Erase,
        PointAt(3),
        Enter(2),
    ] {
        tab.act(action);
    }
    assert!(tab.is_ranked() && tab.question.is_some());
    let link = tab.share(solve::Msg::Share { has_goal: false });
    assert_eq!(link, "#size=2x2&board=7702&view=analysis");
    assert_eq!(Tab::new(&link).address(), "/analysis/2x2/classic/7702");
}

#[test]
fn a_number_ends_at_a_pause_or_in_another_cell() {
    let mut tab = editor("size=2");
    tab.act(Type(1));
    tab.swipe(Right);
    tab.act(Type(2));
    assert_eq!(tab.board(), "4100");
    tab.act(Type(4));
    tab.wait(2000);
    [Type(1), Type(6)]
        .into_iter()
        .for_each(|action| tab.act(action));
    assert_eq!(tab.board(), "4400");
}

#[test]
fn picking_the_same_size_or_other_odds_keeps_the_tiles() {
    let mut tab = editor("");
    tab.act(Enter(1));
    tab.act(Reshape(Size::CLASSIC, Odds::Classic));
    tab.act(Reshape(Size::CLASSIC, Odds::Rare));
    assert_eq!(tab.address(), "/analysis/4x4/rare/1000000000000000/edit");
}

#[test]
fn a_position_outlasts_a_reload_and_a_paste_can_be_undone() {
    let mut tab = editor("");
    tab.act(Enter(1));
    tab.reload();
    tab.act(Input::Paste("#odds=rare&board=1421156442432531".into()));
    assert_eq!(tab.address(), "/analysis/4x4/rare/1421156442432531");
    tab.act(UNDO);
    assert_eq!(tab.address(), "/analysis/4x4/classic/1000000000000000/edit");
}

#[test]
fn a_paste_that_cannot_be_read_names_its_word_and_changes_nothing() {
    let mut tab = editor("");
    tab.act(Enter(1));
    tab.act(Input::Paste("2 3\n4 4".into()));
    assert!(tab.alert().contains("“3” is not a tile"));
    assert_eq!(tab.board(), "1000000000000000");
}

#[test]
fn a_game_that_is_over_opens_before_its_last_move() {
    let mut tab = Tab::new("");
    tab.circle(usize::MAX);
    tab.follow_link("/analysis");
    let before = tab.game().record.game_at(tab.moves() - 1);
    assert_eq!(tab.board(), before.board().to_string());
}

#[test]
fn a_board_to_solve_can_be_typed() {
    let mut tab = Tab::new("/solve");
    for action in [
        Type(1),
        Type(2),
        Type(8),
        Skip,
        Skip,
        Type(2),
        Skip,
        Type(1),
        Type(6),
    ] {
        tab.act(action);
    }
    assert_eq!(tab.board(), "7014000000000000");
    (3..16).for_each(|_| tab.act(Skip));
    assert!(tab.address().ends_with("/move"));
}

#[test]
fn new_tiles_are_random_or_placed_and_only_a_game_that_is_followed_is_kept() {
    let mut tab = Tab::new("/analysis/2x2/classic/3300");
    tab.swipe(Left);
    assert_eq!(tab.board().replace('0', "").len(), 2);
    tab.act(UNDO);
    tab.act(SetNewTiles(NewTiles::Tapped));
    tab.swipe(Left);
    assert_eq!(tab.address(), "/solve/2x2/classic/4000/tile");

    tab.follow_link("board=1421156442432531&view=analysis");
    let mut later = Tab::open(&tab.device, "/solve", 7);
    later.act(Land(game2048_rules::engine::Spawn {
        cell: 3,
        exponent: 2,
    }));
    assert_eq!(later.address(), "/solve/2x2/classic/4002/move");
}

#[test]
fn a_number_that_is_no_tile_is_refused_and_leaves_the_cell_as_it_was() {
    for digits in [[2, 6, 5], [1, 0, 0]] {
        let mut tab = Tab::new("/solve/2x2/classic/3000/0");
        digits
            .into_iter()
            .for_each(|digit| tab.act(solve::Msg::Type(digit)));
        tab.act(solve::Msg::Skip);
        assert!(tab.alert().contains("is not a tile"));
        assert_eq!(tab.address(), "/solve/2x2/classic/3000/0");
    }
}

#[test]
fn the_tools_own_addresses_and_digits_of_any_script_can_be_pasted() {
    let texts = [
        "Look: https://example.org/#/analysis/2x2/classic/1230.",
        "#/solve/2x2/classic/1230/move",
        "٢ ٤ / ٨ ٠",
        "२ ४ / ８ 𝟎",
    ];
    for text in texts {
        let mut tab = Tab::new("/solve");
        tab.act(Input::Paste(text.into()));
        assert_eq!(tab.board(), "1230", "{text}");
    }
}

#[test]
fn no_reason_is_given_twice_and_none_is_in_points() {
    for board in [
        "1000000000000001",
        "3002200061003514",
        "8765000000100000",
        "1000230145208763",
    ] {
        let mut tab = Tab::new(&format!("board={board}"));
        tab.act(HINT);
        tab.think_to_the_end();
        let advice = tab.aids().hint().unwrap();
        let without_move = |reason| tab.read(&[reason]).split_once(' ').unwrap().1.to_owned();
        let reasons: Vec<_> = crate::text::Message::reasons(advice)
            .into_iter()
            .map(without_move)
            .collect();
        let different: std::collections::BTreeSet<_> = reasons.iter().collect();
        assert!(
            !reasons.is_empty()
                && different.len() == reasons.len()
                && !reasons.concat().contains("point"),
            "{reasons:?}"
        );
    }
}

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

/// Drops a picture, which is read as this 2x4 board.
fn give_picture(tab: &mut Tab, doubts: &[usize], is_size_doubted: bool) {
    tab.import(&[PNG]);
    let reading = game2048_reader::Reading {
        board: game2048_rules::engine::Board::parse("2x4".parse().unwrap(), "12300010")
            .unwrap()
            .into(),
        doubts: doubts.into(),
        is_size_doubted,
        frame: [game2048_reader::ink::Span::between(0.0, 1.0); 2],
    };
    let screenshot = crate::services::screenshot::Screenshot {
        reading,
        cutting: "data:,picture".into(),
    };
    let deliver = tab.reader.take().unwrap();
    tab.act(deliver(Ok(screenshot)));
}

fn doubts(tab: &Tab) -> (Vec<usize>, bool) {
    let picture = &tab.solve_screen().unwrap().picture;
    (picture.doubts.clone(), picture.is_size_doubted)
}

#[test]
fn doubts_stay_until_they_are_answered() {
    let mut tab = Tab::new("");
    give_picture(&mut tab, &[1, 5], true);
    tab.swipe(Right);
    tab.act(SetNewTiles(NewTiles::Random));
    tab.reload();
    assert_eq!(
        (tab.board().as_str(), doubts(&tab)),
        ("12300010", (vec![1, 5], true))
    );

    let mut tab = Tab::open(&tab.device, "/solve", 7);
    assert_eq!(
        tab.solve_screen().unwrap().picture.cutting.as_deref(),
        Some("data:,picture")
    );
    for action in [Type(5), Type(1), Type(2), Skip, Enter(4)] {
        tab.act(action);
    }
    tab.swipe(Right);
    assert_eq!(
        (tab.board().as_str(), doubts(&tab)),
        ("19300410", (vec![], true))
    );
    tab.act(ConfirmSize);
    tab.swipe(Right);
    assert_eq!(tab.address(), "/solve/2x4/classic/01930041/tile");

    tab.reload();
    (0..3).for_each(|_| tab.act(UNDO));
    assert_eq!(
        (tab.board().as_str(), doubts(&tab)),
        ("19300010", (vec![5], true))
    );
}

#[test]
fn a_board_of_the_wrong_size_is_entered_beside_its_picture() {
    let mut tab = Tab::new("");
    give_picture(&mut tab, &[1], true);
    tab.act(EnterByHand);
    tab.act(Reshape("3x3".parse().unwrap(), Odds::Classic));
    assert_eq!(
        (tab.address(), doubts(&tab)),
        ("/solve/3x3/classic/000000000/0", (vec![], false))
    );
    assert!(tab.solve_screen().unwrap().picture.cutting.is_some());
}

#[test]
fn a_tap_and_a_tile_correct_one_cell_and_any_tile_can_be_the_new_one() {
    let mut tab = Tab::new("/solve/2x2/classic/3300/move");
    for action in [Enter(9), PointAt(1), Enter(5), Enter(9)] {
        tab.act(action);
    }
    assert_eq!(tab.address(), "/solve/2x2/classic/3500/move");
    tab.swipe(Down);
    tab.act(Land(game2048_rules::engine::Spawn {
        cell: 0,
        exponent: 3,
    }));
    assert_eq!(tab.address(), "/solve/2x2/classic/3035/move");
}

#[test]
fn a_board_of_the_players_own_is_kept_even_after_a_shared_position() {
    for own in [
        vec![StartOver, Enter(1), Solve],
        vec![Paste("2 0\n0 0".into())],
    ] {
        let mut tab = Tab::new("size=2&board=3300&view=analysis");
        own.into_iter().for_each(|action| tab.act(action));
        assert_eq!(
            Tab::open(&tab.device, "/solve", 7).address(),
            "/solve/2x2/classic/1000/move"
        );
    }
}

#[test]
fn rows_of_numbers_open_the_tool_from_any_screen_as_text_or_as_a_file() {
    let mut tab = Tab::new("seed=1");
    let game = tab.game();
    tab.act(Input::Paste("2 4\n8 0".into()));
    assert_eq!(tab.address(), "/solve/2x2/classic/1230/move");
    tab.follow_link("/puzzles");
    tab.import(&["\u{feff}16;4\r\n;2\r\n".as_bytes()]);
    assert_eq!(tab.address(), "/solve/2x2/classic/4201/move");
    assert_eq!(tab.game(), game);
}

#[test]
fn what_each_version_kept_opens() {
    let opened = include_str!("../../../tests/fixtures/solving.txt")
        .lines()
        .map(|value| {
            let mut tab = Tab::new("");
            std::rc::Rc::make_mut(&mut tab.state.play.profile).solving = Some(value.into());
            tab.follow_link("/solve");
            let solve = tab.solve_screen().unwrap();
            (
                tab.board(),
                doubts(&tab),
                solve.can_undo(),
                solve.picture.cutting.is_some(),
            )
        });
    let expected = [
        ("4000".into(), (vec![], false), false, false),
        ("12300010".into(), (vec![1, 5], true), true, true),
    ];
    assert_eq!(opened.collect::<Vec<_>>(), expected);
}
