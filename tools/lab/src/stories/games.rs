//! Lost games of every kind that a player may ask to have reviewed.

use game2048_rules::{
    engine::{Board, Direction, Odds, Size},
    record::{Record, Start},
};
use game2048_solver::solver::{Budget, Solver, bitboard::pack};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::chances::{
    learners::{Learner, Random},
    styles::Style,
};

const OTHER_SIZES: [(usize, usize); 8] = [
    (2, 2),
    (2, 3),
    (2, 4),
    (3, 3),
    (3, 3),
    (3, 4),
    (3, 5),
    (4, 5),
];
/// The solver is slow to lose on 4x4, so most of its games are on these boards.
const SOLVERS_SIZES: [(usize, usize); 3] = [(2, 3), (2, 4), (3, 3)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Random,
    Learner,
    /// A learner who undoes out of the end a few times.
    Undo,
    /// A learner on a link's position, with a goal below its top tile.
    Goal,
    OtherSize,
    Solver,
    /// The solver on 4x4, with no search.
    SolverOn4x4,
}

impl Kind {
    pub fn of_game(index: u64) -> Self {
        match index % 10 {
            _ if index % 100 == 99 => Self::SolverOn4x4,
            0 | 1 => Self::Random,
            2..=5 => Self::Learner,
            6 => Self::Undo,
            7 => Self::Goal,
            8 => Self::OtherSize,
            _ => Self::Solver,
        }
    }

    /// A lost game, and the exponent of any goal that it was played for.
    pub fn play(self, seed: u64, solver: &mut Solver) -> (Record, Option<u8>) {
        let random = &mut Random::seed_from_u64(!seed);
        let styles = [Style::TRAINED.as_slice(), &[Style::EdgeKeeper]].concat();
        let learner = Learner::any(*styles.choose(random).expect("there are styles"), random);
        let mut as_learner =
            |board: &Board, random: &mut Random| Some(learner.choose(pack(board)?, random)?.0);
        let fresh = |size| Record::new(Start::fresh(size, Odds::Classic, seed));
        let record = match self {
            Self::Random => finish(fresh(Size::CLASSIC), random, any_move),
            Self::Learner => finish(fresh(Size::CLASSIC), random, as_learner),
            Self::Undo => (0..4).fold(fresh(Size::CLASSIC), |mut record, _| {
                record.truncate(record.len().saturating_sub(random.random_range(1..30)));
                finish(record, random, &mut as_learner)
            }),
            Self::Goal => {
                let positions = [
                    "9100 0000 0000 0000",
                    "a860 1200 0000 0000",
                    "0010 0b00 0070 0000",
                    "d921 0000 0000 0000",
                ];
                let position = positions.choose(random).expect("there are positions");
                let board = Board::parse(Size::CLASSIC, position).expect("the position is sound");
                let record = Record::new(Start::from_board(board, Odds::Classic, seed));
                return (finish(record, random, as_learner), Some(8));
            }
            Self::OtherSize => {
                let slips = random.random();
                finish(
                    fresh(any_size(&OTHER_SIZES, random)),
                    random,
                    |board, random| {
                        if random.random_bool(slips) {
                            any_move(board, random)
                        } else {
                            legal_moves(board).first().copied()
                        }
                    },
                )
            }
            Self::Solver => finish(
                fresh(any_size(&SOLVERS_SIZES, random)),
                random,
                |board, _| solver.best_move(board, Odds::Classic, Budget::nodes(1_000)),
            ),
            Self::SolverOn4x4 => finish(fresh(Size::CLASSIC), random, |board, _| {
                solver.best_move(board, Odds::Classic, Budget::nodes(0))
            }),
        };
        (record, None)
    }
}

fn finish(
    mut record: Record,
    random: &mut Random,
    mut choose: impl FnMut(&Board, &mut Random) -> Option<Direction>,
) -> Record {
    while let Some(direction) = choose(record.board(), random) {
        record.push(direction).expect("the move is legal");
    }
    record
}

/// The legal moves, in the order of a player who keeps the top left corner.
fn legal_moves(board: &Board) -> Vec<Direction> {
    let moves = [
        Direction::Left,
        Direction::Up,
        Direction::Right,
        Direction::Down,
    ];
    moves
        .into_iter()
        .filter(|&direction| board.after(direction).is_some())
        .collect()
}

fn any_move(board: &Board, random: &mut Random) -> Option<Direction> {
    legal_moves(board).choose(random).copied()
}

fn any_size(sizes: &[(usize, usize)], random: &mut Random) -> Size {
    let &(rows, cols) = sizes.choose(random).expect("there are sizes");
    Size::new(rows, cols).expect("the size is playable")
}
