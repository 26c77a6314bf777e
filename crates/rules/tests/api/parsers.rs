//! No parser panics on arbitrary or damaged bytes, and what is written reads back the same.

use game2048_rules::{
    engine::{Board, Odds, Size},
    record::{
        Record,
        link::{self, Claim, Duel, GameLink, Link},
        position,
    },
};
use proptest::{collection::vec, option, prelude::*};

use super::{
    mutations::{mutation, seeded},
    random_game,
};

fn record() -> impl Strategy<Value = Record> {
    ("[2-6]x[2-6]", any::<u64>(), 0..120_usize)
        .prop_map(|(shape, seed, moves)| random_game(&shape, seed, moves))
}

fn board() -> impl Strategy<Value = Board> {
    (2..=8_usize, 2..=8_usize, vec(0..14_u8, 64)).prop_map(|(rows, cols, mut cells)| {
        cells[0] += 1;
        Board::from_cells(Size::new(rows, cols).unwrap(), &cells[..rows * cols]).unwrap()
    })
}

/// A link, and its fragment.
fn link() -> impl Strategy<Value = (Link, String)> {
    let game = (
        board(),
        any::<[bool; 3]>(),
        option::of(any::<u64>()),
        option::of(2..20_u8),
    )
        .prop_map(|(board, [has_board, is_rare, analysis], seed, goal)| {
            let link = GameLink {
                size: board.size(),
                odds: if is_rare { Odds::Rare } else { Odds::Classic },
                seed: seed.or((!has_board).then_some(1)),
                board: has_board.then_some(board),
                goal: goal.filter(|_| has_board),
                analysis,
                autoplay: false,
            };
            (Link::Game(link.clone()), link.fragment())
        });
    let claim = || {
        any::<(Option<bool>, bool)>().prop_map(|(had_help, is_repeat)| Claim {
            had_help,
            is_repeat,
        })
    };
    let replay = (record(), claim()).prop_map(|(record, claim)| {
        (
            Link::Replay(record.clone(), claim),
            link::replay(&record, claim),
        )
    });
    let challenge = record().prop_map(|record| {
        let claim = Claim {
            had_help: Some(true),
            is_repeat: false,
        };
        (
            Link::Challenge(record.clone(), claim),
            format!("help=yes&challenge={record}"),
        )
    });
    let reply =
        (record(), claim(), claim()).prop_map(|(challenge, challenge_claim, reply_claim)| {
            let mut reply = challenge.clone();
            reply.truncate(challenge.len() / 2);
            let duel = Duel {
                challenge,
                challenge_claim,
                reply,
                reply_claim,
            };
            (Link::Reply(duel.clone().into()), duel.fragment())
        });
    prop_oneof![game, replay, challenge, reply]
}

fn read_as_everything(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = (
        Link::find(&text),
        GameLink::of_address(&text),
        position::read(&text, Size::CLASSIC),
    );
    for record in [Record::read(bytes), Record::from_code(&text)]
        .into_iter()
        .flatten()
    {
        assert_eq!(Record::from_code(&record.to_code()), Ok(record));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn arbitrary_bytes(bytes in vec(any::<u8>(), 0..200), text in "[0-9a-z=&#.,;_ \n\\[\\]-]{0,80}") {
        read_as_everything(&bytes);
        read_as_everything(text.as_bytes());
    }

    #[test]
    fn links((link, fragment) in link(), mutation in mutation()) {
        prop_assert_eq!(Link::find(&fragment), Some(Ok(link)));
        read_as_everything(&mutation.of(fragment.as_bytes()));
    }

    #[test]
    fn replay_codes(record in record(), mutation in mutation()) {
        let code = record.to_code();
        prop_assert_eq!(Record::from_code(&code), Ok(record));
        read_as_everything(&mutation.of(code.as_bytes()));
        read_as_everything(mutation.inside(&code).as_bytes());
    }

    #[test]
    fn verse_replays(record in record(), mutation in mutation()) {
        let file = record.to_verse().unwrap();
        let read = Record::read(file.as_bytes()).unwrap();
        prop_assert_eq!((read.board(), read.score(), read.len()), (record.board(), record.score(), record.len()));
        read_as_everything(&mutation.of(file.as_bytes()));
        read_as_everything(&mutation.of(include_bytes!("../../../../tests/fixtures/verse-old.txt")));
    }

    #[test]
    fn positions(board in board(), gap in "[ ,;\t]", mutation in mutation()) {
        let tile = |&cell: &u8| game2048_rules::engine::tile_value(cell).to_string();
        let row = |row: &[u8]| row.iter().map(tile).collect::<Vec<_>>().join(&gap);
        let text = board.cells().chunks(board.size().cols()).map(row).collect::<Vec<_>>().join("\n");
        prop_assert_eq!(position::read(&text, Size::CLASSIC).map(|pasted| pasted.board), Ok(board));
        read_as_everything(&mutation.of(text.as_bytes()));
    }
}
