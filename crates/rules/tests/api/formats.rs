//! Replay codes and 2048verse files.

use game2048_rules::record::{Error, MAX_FILE_BYTES, Record};

use super::random_game;

const VERSE: &str = include_str!("../../../../tests/fixtures/verse.vrs");
const OLD_VERSE: &str = include_str!("../../../../tests/fixtures/verse-old.txt");
const CODES: &str = include_str!("../../../../tests/fixtures/replay-v1.txt");

fn ending(record: &Record) -> String {
    format!("{}\t{}\t{}", record.len(), record.score(), record.board())
}

#[test]
fn frozen_files_of_every_form_give_the_same_game() {
    let seeded = include_str!("../../../../tests/fixtures/seeded-games.tsv")
        .lines()
        .nth(2)
        .unwrap();
    let files: Vec<&str> = CODES.lines().chain([VERSE, OLD_VERSE]).collect();
    assert_eq!(files.len(), 4);
    for file in files {
        assert!(
            seeded.ends_with(&ending(&Record::read(file.as_bytes()).unwrap())),
            "{file}"
        );
    }
}

#[test]
fn games_survive_both_formats() {
    for (seed, shape) in (0..).zip(["2x2", "2x8", "4x4", "7x3", "8x8"].repeat(8)) {
        let record = random_game(shape, seed, 37 * seed as usize);
        assert_eq!(Record::from_code(&record.to_code()).as_ref(), Ok(&record));
        let mut listed = Record::read(record.to_verse().unwrap().as_bytes()).unwrap();
        assert!(listed.steps().eq(record.steps()) && ending(&listed) == ending(&record));
        // Seeded moves after listed ones.
        game2048_rules::engine::Direction::ALL
            .into_iter()
            .for_each(|direction| _ = listed.push(direction));
        assert_eq!(Record::from_code(&listed.to_code()), Ok(listed));
    }
    assert_eq!(random_game("9", 1, 5).to_verse(), Err(Error::NotForVerse));
}

#[test]
fn a_thousand_moves_fit_a_short_link() {
    let record = random_game("8", u64::MAX, 1000);
    assert!(record.len() == 1000 && record.to_code().len() <= 370);
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn wrapped(text: &str, gap: &str) -> String {
    text.chars()
        .collect::<Vec<_>>()
        .chunks(31)
        .map(|line| line.iter().collect::<String>() + gap)
        .collect()
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let link = format!(
        "https://example.org/2048/#replay={}",
        CODES.lines().next().unwrap()
    );
    for clean in [VERSE, OLD_VERSE, &link] {
        let decomposed = clean
            .replace('é', "e\u{301}")
            .replace('Ç', "C\u{327}")
            .replace('Å', "A\u{30a}")
            .replace('ü', "u\u{308}");
        let texts = [
            format!("\u{feff}{clean}\r\n"),
            format!("\n  {clean}  \n\n"),
            wrapped(clean, "\r"),
            wrapped(clean, "\t\r\n"),
            wrapped(&decomposed, "\n"),
        ];
        let latin1 = |text: &str| {
            text.chars()
                .map(|letter| if letter == 'ƒ' { 0x83 } else { letter as u8 })
                .collect()
        };
        let mut files = vec![
            latin1(clean),
            latin1(&wrapped(clean, "\r\n")),
            utf16(clean, u16::to_le_bytes),
        ];
        for text in texts {
            files.extend([
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                text.into_bytes(),
            ]);
        }
        let expected = Record::read(clean.as_bytes()).unwrap();
        for (index, file) in files.iter().enumerate() {
            assert_eq!(
                Record::read(file).map(|record| ending(&record)),
                Ok(ending(&expected)),
                "variant {index} of {clean}"
            );
        }
    }
    assert_eq!(
        Record::read(wrapped(VERSE, " \u{a0}").as_bytes()),
        Record::read(VERSE.as_bytes())
    );
}

#[test]
fn a_bad_file_names_its_cause_and_its_move() {
    let letters: Vec<char> = VERSE.chars().collect();
    let move_starts = |number: usize| "4x4-fixture_".len() + 3 * (number + 1);
    let until = |end: usize| letters[..end].iter().collect::<String>();
    let code = CODES.lines().next().unwrap();
    let cases = [
        (until(move_starts(40) + 2), "it is cut off in move 40"),
        (until(move_starts(7)) + "0!0", "move 7 holds a stray “!”"),
        (
            "4x4-1_00000g000".into(),
            "move 1 is illegal, as it moves no tile",
        ),
        (
            "4x4-1_00000g002".into(),
            "move 1 is illegal, as its new tile is not a 2 or 4 on an empty cell",
        ),
        (
            "4x4-1_000000".into(),
            "a starting tile is not a 2 or 4 on an empty cell",
        ),
        (
            "9x9-1_000".into(),
            "the size must be 2 to 8 rows and columns",
        ),
        (code[..26].into(), "it is cut off in move 45"),
        (
            code.replacen("1.", "2.", 1),
            "it was made by a newer version of the game",
        ),
        (
            code[..code.len() - 3].to_owned() + "AAA",
            "it is damaged or cut off, as its checksum does not match",
        ),
        (
            "<html>4x4</html>".into(),
            "it is not a 2048 replay, link or backup",
        ),
        (" \n".into(), "it is empty"),
        (
            "4x4-1_".to_owned() + &"000".repeat(2_000_003),
            "it is past the limit of 2,000,000 moves",
        ),
        (
            " ".repeat(MAX_FILE_BYTES + 1),
            "it is past the limit of 16 MB",
        ),
    ];
    for (file, message) in cases {
        assert_eq!(
            Record::read(file.as_bytes()).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn a_cut_off_code_is_never_taken_for_a_shorter_game() {
    for code in CODES.lines() {
        assert!((0..code.len()).all(|end| Record::from_code(&code[..end]).is_err()));
    }
}
