use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::{
    engine::{Direction, tile_value},
    record::{Contents, Record, Start, link::GameLink},
};

fn shown(text: &str) -> Result<String, Error> {
    read(text, Size::CLASSIC).map(|pasted| format!("{:?}", pasted.board))
}

#[test]
fn positions_are_read_as_people_write_them() {
    let blanks = "2\t\t4\t8\n\t16\t2\t4\n32\t64\t\t2\n128\t256\t512\t";
    for separator in ["\t", ",", "|", ";"] {
        assert_eq!(
            shown(&blanks.replace('\t', separator)).unwrap(),
            "4x4 1023041256017890"
        );
    }
    let cases = [
        (
            "\t\t\t\n2\t\t\t\n\t4\t\t\n\t\t\t8\r\n",
            "4x4 0000100002000003",
        ),
        (
            "My board (move 12)\n,,,\n2,,,\n,4,,\n,,8,",
            "4x4 0000100002000030",
        ),
        (
            "Title\t\n\t\t\t\t\n2\t\t\t\t\n\t4\t\t\t\n\t\t8\t\t\n\t\t\t2\t\n\t\t\t\t\n\t\t\t\t",
            "4x4 1000020000300001",
        ),
        ("2,0,4,\n0,16,2,\n32,64,0,\n2,2,2,", "4x4 1020041056001110"),
        ("2\t\t\n\t4\t", "2x3 100020"),
        ("2... / .4.. / ..8. / ....", "4x4 1000020000300000"),
        ("1111 0000 0000 0b00", "4x4 1111000000000b00"),
        ("2000000000000400", "4x4 2000000000000400"),
        ("0x0000001200340b00", "4x4 0000001200340b00"),
        ("2k 1,024 __\nx 65k 64k", "2x3 ba00gg"),
        ("\u{feff}２ ４\n８ １６", "2x2 1234"),
        ("120/0b3", "2x3 1200b3"),
        ("[2 4 0; 0 2048 8]", "2x3 1200b3"),
        ("board=[[2,4,None],[0,2048,8]]", "2x3 1200b3"),
        (
            ">>> print(board)\narray([[2., 4., 0.],\n  [0., 2048., 8.]], dtype=float32)",
            "2x3 1200b3",
        ),
        (
            "2048\nScore: 512  Best: 1024\nRow 1: 2 4 0\nRow 2: 0 2048 8\nWhat now?",
            "2x3 1200b3",
        ),
        (
            "See https://example.org/#size=2x3&board=1200B3.",
            "2x3 1200b3",
        ),
    ];
    for (text, board) in cases {
        assert_eq!(shown(text), Ok(board.into()), "{text}");
    }
}

#[test]
fn what_is_not_one_position_is_refused_with_its_cause() {
    let cases = [
        ("test", Error::NotATile("test".into())),
        ("something", Error::NotATile("something".into())),
        ("2048", Error::NoShape(1)),
        ("2 4 8 16", Error::NoShape(4)),
        (
            "2 4 8 16\n2 4 eight 16\n2 2 2 2",
            Error::NotATile("eight".into()),
        ),
        ("2 4 B 16\n2 4 8 16\n2 2 2 2", Error::NotATile("B".into())),
        (
            "o o o 2 / 2 4 8 16 / 4 8 16 32 / 8 16 32 64",
            Error::NotATile("o".into()),
        ),
        ("2 2 2\nn/a 4 4\n2 2 2", Error::NotATile("n/a".into())),
        (
            "2 2 2\n4 4",
            Error::Ragged {
                row: 2,
                found: 2,
                first: 3,
            },
        ),
        (
            "2000/0400/0080/0000",
            Error::TwoReadings("2000 0400 0080 0000".into()),
        ),
        (
            "2     4  8\n   16 2  4\n32 64    2\n8  16 32",
            Error::TwoReadings("2     4  8".into()),
        ),
        (&"2 ".repeat(20_000), Error::TooLong),
    ];
    for (text, error) in cases {
        assert_eq!(shown(text), Err(error), "{text:.80}");
    }
}

#[test]
fn a_challenge_gives_its_last_position_as_a_replay_does() {
    let mut record = Record::new(Start::fresh(Size::CLASSIC, Odds::Rare, 1));
    for direction in Direction::ALL {
        _ = record.push(direction);
    }
    let address = format!("https://example.org/#help=no&challenge={record}");
    let last = Pasted {
        board: *record.board(),
        odds: Some(Odds::Rare),
    };
    assert_eq!(read(&address, Size::CLASSIC), Ok(last));
}

#[test]
fn a_link_gives_its_own_seed_or_none() {
    let seed = |text| match Link::find(text).unwrap() {
        Ok(Link::Game(link)) => link.seed,
        _ => None,
    };
    let texts = [
        "#size=5&title=my%20big%20game&seed=42",
        "#size=5&ref=(blog)&seed=42",
        "#seed=42&from=a%26seed%3D5",
        "https://example.org/#seed=42\n2048\nIt works offline",
        "[example.org/#seed=4…](https://example.org/#seed=42)",
    ];
    assert_eq!(texts.map(seed), [Some(42); 5]);
    assert_eq!(["#seed=4…", "see #seed=4..."].map(seed), [None; 2]);
}

/// Rows between `before` and `after`, with `gap` between their cells.
fn written(board: &Board, empty: &str, [before, gap, after]: [&str; 3]) -> Vec<String> {
    let cell = |&exponent: &u8| {
        if exponent == 0 {
            empty.into()
        } else {
            tile_value(exponent).to_string()
        }
    };
    let row = |cells: &[u8]| {
        format!(
            "{before}{}{after}",
            cells.iter().map(cell).collect::<Vec<_>>().join(gap)
        )
    };
    board.cells().chunks(board.size().cols()).map(row).collect()
}

/// With a mark for each empty cell, so that the shape is in the text whatever is on screen.
fn marked_forms(board: &Board) -> Vec<String> {
    let lines = |empty, parts| written(board, empty, parts).join("\n");
    let cols = board.size().cols();
    let (rule, piped) = (
        format!("+{}\n", "------+".repeat(cols)),
        written(board, " ", ["| ", " | ", " |\n"]),
    );
    let dashes = format!("|{}\n", ":---:|".repeat(cols));
    vec![
        lines("0", ["", " ", ""]),
        lines(".", ["    ", "  ", " "]),
        lines("-", ["> ", " ", ""]),
        lines("__", ["", " ", "\r"]),
        lines("0", ["\"", "\",\"", "\""]),
        written(board, "x", ["", " ", ""]).join(" / "),
        format!(
            "My board:\n```text\n{}\n```\nWhat should I play?",
            lines("0", ["", " ", ""])
        ),
        format!("board = [\n{}\n]", lines("None", ["    [", ", ", "],"])),
        format!("({})", written(board, "0", ["(", ", ", ")"]).join(", ")),
        format!(
            "int b[4][4] = {{{}}};",
            written(board, "0", ["{", ",", "}"]).join(",")
        ),
        format!("{rule}{}{rule}", piped.join(&rule)),
        lines("0", ["| ", " | ", " |"]).replacen('\n', &format!("\n{dashes}"), 1),
        format!("|{}\n{dashes}{}", " col |".repeat(cols), piped.concat()),
    ]
}

fn boards() -> impl Strategy<Value = Board> {
    let cells = |(rows, cols)| {
        let size = Size::new(rows, cols).unwrap();
        let cells = prop::collection::vec(prop_oneof![Just(0), 1..18_u8], size.cells());
        cells.prop_map(move |cells| Board::from_cells(size, &cells).unwrap())
    };
    (2..=8_usize, 2..=8_usize)
        .prop_flat_map(cells)
        .prop_filter("it has no tile", |board| board.top_exponent() > 0)
}

/// A link, as chats, mail and documents pass it on.
fn passed_on(fragment: &str) -> Vec<String> {
    let link = format!("https://example.org/2048/#{fragment}");
    let wrapped: Vec<String> = link
        .as_bytes()
        .chunks(31)
        .map(|line| String::from_utf8_lossy(line).into())
        .collect();
    vec![
        format!("{link}."),
        format!("{link}, I think"),
        format!("Look ({link})"),
        format!("{link} took me 20 minutes"),
        format!("{link}\n\nBest wishes"),
        format!("<{link}>"),
        format!("“{link}”"),
        format!("[my #2048 game]({link})"),
        format!("**{link}**"),
        format!("#2048 {link} #puzzle"),
        format!("> {}", wrapped.join("\r\n> ")),
        link.replace('=', "%3D").replace('&', "%26"),
        link.replace('&', "&amp;"),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_board_reads_back_from_each_way_of_writing_it(board in boards()) {
        for text in marked_forms(&board) {
            prop_assert_eq!(shown(&text), Ok(format!("{board:?}")), "{}", text);
        }
    }

    #[test]
    fn blank_cells_read_back_on_a_board_of_their_own_size(board in boards()) {
        let header = format!("|{0}\n|{1}\n", " |".repeat(board.size().cols()), "---|".repeat(board.size().cols()));
        let forms = [
            written(&board, "", ["", ",", ""]).join("\n"),
            written(&board, "", ["", "\t", ""]).join("\n"),
            written(&board, "", ["", ";", ""]).join("\r\n"),
            written(&board, "", ["", ", ", ","]).join("\n"),
            written(&board, "", ["", "\t", ""]).join("\t"),
            header + &written(&board, "", ["|", "|", "|"]).join("\n"),
        ];
        for text in forms {
            prop_assert_eq!(read(&text, board.size()).map(|pasted| pasted.board), Ok(board), "{}", text);
        }
    }

    #[test]
    fn a_game_link_reads_back_however_it_is_passed_on(board in boards(), seed in any::<u64>()) {
        let link = GameLink { size: board.size(), odds: Odds::Rare, seed: Some(seed), board: Some(board), ..GameLink::default() };
        for text in passed_on(&link.fragment()) {
            prop_assert_eq!(Contents::read(&text), Ok(Contents::Link(Link::Game(link.clone()))), "{}", text);
        }
    }

    #[test]
    fn a_replay_link_reads_back_however_it_is_passed_on(seed in any::<u64>(), moves in 0..300_usize) {
        let mut record = Record::new(Start::fresh(Size::CLASSIC, Odds::Classic, seed));
        Direction::ALL.into_iter().cycle().take(moves).for_each(|direction| _ = record.push(direction));
        for text in passed_on(&format!("replay={record}")).into_iter().chain([format!("\"{record}\".")]) {
            prop_assert_eq!(Record::read(text.as_bytes()), Ok(record.clone()), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 30_000, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_makes_a_reader_panic(text in "(replay|board|size|seed|4x4-1_|0x|None|---|&amp;|%3|[0-9kxé２─\u{301}]|[-=&#|+,;:. \t\n/\\[\\]>]){0,30}") {
        let board = read(&text, Size::CLASSIC).map(|pasted| pasted.board);
        prop_assert!(board.is_err() || board.is_ok_and(|board| check_start(&board).is_ok()));
        let _ = Record::read(text.as_bytes());
    }
}

#[test]
fn several_f_are_locked_tiles_except_in_a_link() {
    let cells = |text| super::read(text, Size::CLASSIC).unwrap().board.to_string();
    for (text, expected) in [
        ("fff1fff3f7432110", "edc19ab387432110"),
        ("fff1 fff3 8743 2110", "edc19ab387432110"),
        ("0x011234783fff1fff", "011234783ba91cde"),
        ("ffff/1fff/0000/0001", "edcb189a00000001"),
        ("fff1/fff2/0000/0001", "dcb189a200000001"),
        ("ff00/ff00/ff00/1201", "d800c900ba001201"),
        ("f120000000000001", "f120000000000001"),
        ("gff0000000000001", "gff0000000000001"),
        ("#board=fff1fff3f7432110", "fff1fff3f7432110"),
    ] {
        assert_eq!(cells(text), expected, "{text}");
    }
}

#[test]
fn grouped_digits_and_lists_with_a_cell_to_a_line_are_read() {
    let printed =
        "[\n  [\n    2048,\n    1024,\n    512\n  ],\n  [\n    1048576,\n    null,\n    2\n  ]\n]";
    for text in [
        printed,
        &format!("{{\n  \"board\": {printed}\n}}"),
        &printed.replace('\n', "\r\n"),
        "\"2,048\",\"1,024\",512\n\"1,048,576\",0,2",
        "2 048;1\u{202f}024;512\n1 048 576;;2",
        "2 048 1 024 512\n1.048.576 0 2",
    ] {
        let board = read(text, Size::CLASSIC).map(|pasted| pasted.board.to_string());
        assert_eq!(board, Ok("ba9k01".into()), "{text}");
    }
    assert_eq!(
        read("131 072 000", Size::CLASSIC)
            .unwrap()
            .board
            .to_string(),
        "131072000"
    );
}
