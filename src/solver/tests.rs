//! The fast path against the engine, which is the only definition of the rules.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    bitboard::{MoveTables, pack},
    heuristic::{Heuristic, PackedHeuristic, Weights},
    rules::{Engine, Evaluation, Rules},
    tuples::for_each_feature,
};
use crate::engine::{Board, Size};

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
        for_each_feature(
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
