//! The fast path against the engine, which is the only definition of the rules.

use game2048_rules::engine::{Board, Odds, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Basis, Budget, Network, Piece, Solver,
    bitboard::{Bits, MoveTables, pack, symmetries},
    endgame::chance,
    endgame_features::{ROWS, features, walls},
    formation::steps_astray,
    heuristic::{Heuristic, PackedHeuristic, Weights},
    layer::Layer,
    rules::{Engine, Evaluation, Rules},
    sparse::SparseIndex,
    survival::{survival, survival_by},
    tuples::Patterns,
    unpacking::reserve,
};

fn boards(size: Size, exponents: &'static [u8]) -> impl Iterator<Item = Board> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..2000).map(move |_| {
        let cells: Vec<u8> = (0..size.cells())
            .map(|_| exponents[random.random_range(0..exponents.len())])
            .collect();
        Board::from_cells(size, &cells).unwrap()
    })
}

#[test]
fn packed_moves_spawns_and_values_are_the_engines() {
    for size in ["4x4", "3x3", "2x4", "4x3"].map(|text| text.parse().unwrap()) {
        let (tables, general) = (
            MoveTables::new(size),
            Heuristic::new(size, Weights::for_size(size)),
        );
        let packed = PackedHeuristic::new(size, &general);
        for board in boards(size, &[0, 0, 1, 1, 2, 3, 7, 12, 13]) {
            let bits = pack(&board).unwrap();
            let expected = Engine
                .slides(&board)
                .map(|slide| slide.map(|(after, points)| (pack(&after).unwrap(), points)));
            assert_eq!(Rules::slides(&tables, &bits), expected, "{board:?}");
            assert!(
                tables
                    .spawns(&bits, 2)
                    .eq(Engine.spawns(&board, 2).map(|board| pack(&board).unwrap()))
            );
            assert!((packed.value(&bits) / general.value(&board) - 1.0).abs() < 1e-4);
        }
    }
}

#[test]
fn lowering_huge_tiles_keeps_the_same_moves_and_merges() {
    let tables = MoveTables::new(Size::CLASSIC);
    for board in boards(Size::CLASSIC, &[1, 2, 9, 14, 15, 16, 17, 25]) {
        let empties = Rules::slides(&tables, &pack(&board).unwrap())
            .map(|slide| slide.map(|slide| tables.spawns(&slide.0, 1).count()));
        assert_eq!(
            empties,
            Engine
                .slides(&board)
                .map(|slide| slide.map(|slide| slide.0.empty_cells().count())),
            "{board:?}"
        );
    }
}

#[test]
fn the_network_reads_mirrored_and_turned_boards_alike() {
    let features = |board: &Board, cell: fn(usize) -> usize| {
        let cells: Vec<u8> = (0..16).map(|index| board.cells()[cell(index)]).collect();
        let mut features = Vec::new();
        Patterns::FourByFour.for_each_feature(
            pack(&Board::from_cells(Size::CLASSIC, &cells).unwrap()).unwrap(),
            |group, member| features.push((group, member)),
        );
        features.sort_unstable();
        features
    };
    for board in boards(Size::CLASSIC, &[0, 1, 2, 3, 5, 8, 11, 14]) {
        assert_eq!(
            features(&board, |cell| cell),
            features(&board, |cell| cell ^ 3)
        );
        assert_eq!(
            features(&board, |cell| cell),
            features(&board, |cell| cell % 4 * 4 + cell / 4)
        );
    }
}

fn packed(text: &str) -> u64 {
    pack(&Board::parse(Size::CLASSIC, text).unwrap()).unwrap()
}

#[test]
fn the_endgame_network_reads_mirrored_and_turned_boards_alike() {
    for board in boards(Size::CLASSIC, &[0, 1, 2, 3, 5, 9, 10, 11, 14]) {
        let bits = pack(&board).unwrap();
        for view in symmetries(bits) {
            assert_eq!(features(view), features(bits), "{board:?}");
        }
    }
}

#[test]
fn each_feature_has_rows_of_its_own() {
    let (lowest, highest) = (features(0), features(Bits::MAX));
    for feature in 1..lowest.len() {
        assert!(highest[feature - 1] < lowest[feature], "{feature}");
    }
    assert_eq!(highest.last(), Some(&(ROWS - 1)));
}

#[test]
fn a_32768_that_a_search_makes_is_read_as_on_the_next_move() {
    assert_eq!(
        features(0x1000_0002_0031_024f),
        features(packed("f420 1300 2000 0001"))
    );
}

#[test]
fn a_layer_leaves_out_the_inputs_below_zero() {
    let mut weights = (1..).map(|weight| weight as f32);
    let layer = Layer::<64, 2>::from_fn(|| weights.next().unwrap());
    let mut inputs = [-1.0; 64];
    (inputs[0], inputs[1], inputs[63]) = (2.0, 0.0, 0.5);
    assert_eq!(
        layer.outputs(&inputs),
        [2.0 + 63.5 + 129.0, 4.0 + 64.0 + 130.0]
    );
}

#[test]
fn a_chance_follows_from_the_log_odds_of_losing() {
    for log_odds in [-40.0_f32, -5.0, -1.0, 0.0, 2.0, 40.0] {
        let expected = 1.0 / (1.0 + log_odds.exp());
        assert!((chance(log_odds) - expected).abs() < 3e-4, "{log_odds}");
    }
}

#[test]
fn walls_are_the_tiles_from_1024_up() {
    assert_eq!(walls(0x0123_4567_89ab_cdef), 0x0000_0000_00ab_cdef);
}

#[test]
fn walls_are_in_order_when_each_lies_beside_the_next_from_a_corner() {
    for (text, steps) in [
        ("edcb 000a 0000 0001", 0),
        ("1000 000a 00cb 00de", 0),
        ("edc1 0ab0 8000 0001", 0),
        ("0edc 0000 0000 0001", 1),
        ("e00d 0000 0000 0001", 2),
    ] {
        assert_eq!(steps_astray(packed(text)), steps, "{text}");
    }
}

#[test]
fn the_network_reads_3x4_alike_from_any_side() {
    let (mut solver, [wide, tall]) = (
        Solver::new(),
        ["3x4", "4x3"].map(|size| size.parse().unwrap()),
    );
    let views = [
        (wide, "9872 3100 1201"),
        (wide, "1021 0013 2789"),
        (wide, "2789 0013 1021"),
        (tall, "931 812 700 201"),
    ];
    let values = views.map(|(size, text)| {
        let ratings = solver.rate(
            &Board::parse(size, text).unwrap(),
            Odds::Classic,
            Budget::nodes(0),
        );
        assert_eq!(ratings.basis(), Basis::Network);
        ratings.best_value()
    });
    assert_eq!(values, [values[0]; 4]);
}

#[test]
fn packed_survival_is_the_engines() {
    let tables = MoveTables::new(Size::CLASSIC);
    let crowded = boards(Size::CLASSIC, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]).take(300);
    for after in crowded.filter(|board| board.empty_cells().count() > 0) {
        assert_eq!(
            survival_by(&tables, &pack(&after).unwrap(), Odds::Classic, 3),
            survival(&after, Odds::Classic, 3),
            "{after:?}"
        );
    }
}

#[test]
fn a_sparse_index_counts_the_entries_before() {
    let index = SparseIndex::new(&[0b101, 0, 0, 0x80, 0b10, 0, 0, 0]).unwrap();
    let stored: Vec<_> = (0..64)
        .filter_map(|entry| Some((entry, index.place(entry)?)))
        .collect();
    assert_eq!(stored, [(0, 0), (2, 1), (31, 2), (33, 3)]);
}

#[test]
fn memory_that_cannot_be_had_is_an_error() {
    assert!(reserve::<u8>(usize::MAX).unwrap_err().is_out_of_memory());
}

#[test]
fn a_position_gets_the_same_answer_from_its_own_pieces_as_from_all() {
    let mut whole = Solver::with_network(Network::bundled());
    for (size, text, pieces) in [
        ("4", "9872 3100 2000 1100", &[Piece::Early][..]),
        ("4", "c872 3100 2000 1100", &[Piece::Early]),
        ("4", "ca72 3100 2000 1100", &[Piece::Points]),
        ("4", "dba2 3100 2000 1100", &[Piece::Points, Piece::Endgame]),
        ("3", "654 210 100", &[Piece::ThreeByThree]),
        ("4x3", "931 812 700 201", &[Piece::ThreeByFour]),
        ("3x5", "65432 21000 10000", &[]),
    ] {
        let board = Board::parse(size.parse().unwrap(), text).unwrap();
        assert_eq!(Piece::needed_for(&board), pieces, "{text}");
        let mut partial = Solver::without_weights();
        for &piece in pieces {
            partial.add_piece(piece, piece.bundled_file()).unwrap();
        }
        let [ratings, expected] = [&mut partial, &mut whole]
            .map(|solver| solver.rate(&board, Odds::Classic, Budget::PLAY));
        assert_eq!(ratings, expected, "{text}");
        assert_eq!(
            ratings.basis() == Basis::Network,
            !pieces.is_empty(),
            "{text}"
        );
    }
}

#[test]
fn a_piece_that_is_cut_short_is_refused() {
    for piece in [
        Piece::Early,
        Piece::Endgame,
        Piece::ThreeByThree,
        Piece::ThreeByFour,
    ] {
        let file = piece.bundled_file();
        assert!(
            Solver::without_weights()
                .add_piece(piece, file[..file.len() / 2].into())
                .is_err()
        );
    }
}
