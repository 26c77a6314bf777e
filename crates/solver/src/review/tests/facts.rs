use game2048_rules::engine::{
    Board,
    Direction::{self, *},
    Game, Odds, Size, Spawn,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{board, judged};
use crate::review::{Fact, Habit};

/// Read with rows and columns, and none of the review's own helpers.
struct Grid([[u8; 4]; 4]);

impl Grid {
    fn after(board: &Board, direction: Direction) -> Self {
        Self::of(&board.after(direction).unwrap().0)
    }

    fn of(board: &Board) -> Self {
        Self(std::array::from_fn(|row| {
            std::array::from_fn(|col| board.cells()[4 * row + col])
        }))
    }

    fn places(&self, tile: u8) -> Vec<(usize, usize)> {
        let all = (0..4).flat_map(|row| (0..4).map(move |col| (row, col)));
        all.filter(|&(row, col)| self.0[row][col] == tile).collect()
    }

    fn around(&self, (row, col): (usize, usize)) -> Vec<u8> {
        let beside = [
            (row + 1, col),
            (row.wrapping_sub(1), col),
            (row, col + 1),
            (row, col.wrapping_sub(1)),
        ];
        beside
            .iter()
            .filter_map(|&(row, col)| self.0.get(row)?.get(col).copied())
            .collect()
    }

    fn touch(&self, one: u8, other: u8) -> bool {
        self.places(one)
            .into_iter()
            .any(|place| self.around(place).contains(&other))
    }

    fn has_at_most_neighbours(&self, tile: u8, most: usize) -> bool {
        self.places(tile)
            .into_iter()
            .any(|place| self.around(place).len() <= most)
    }

    /// The merges that a move across and a move down would make between them.
    fn pairs(&self) -> u8 {
        let columns = (0..4).map(|col| self.0.map(|row| row[col]));
        let in_line = |line: [u8; 4]| {
            let tiles: Vec<u8> = line.into_iter().filter(|&tile| tile > 0).collect();
            tiles
                .chunk_by(u8::eq)
                .map(|run| run.len() as u8 / 2)
                .sum::<u8>()
        };
        self.0.into_iter().chain(columns).map(in_line).sum()
    }

    /// Whether an edge that starts at this tile's corner is full here, and has a gap in `other`.
    fn has_fuller_edge(&self, tile: u8, other: &Self) -> bool {
        let is_full = |grid: &Self, (row, col): (usize, usize)| {
            [
                !grid.0[row].contains(&0),
                grid.0.iter().all(|row| row[col] > 0),
            ]
        };
        let mut corners = self
            .places(tile)
            .into_iter()
            .filter(|&place| self.around(place).len() == 2);
        corners.any(|corner| {
            is_full(self, corner)
                .into_iter()
                .zip(is_full(other, corner))
                .any(|edge| edge == (true, false))
        })
    }

    /// Whether a move this way merges two of this tile.
    fn merges(&self, tile: u8, direction: Direction) -> bool {
        let line = |index: usize| {
            if matches!(direction, Left | Right) {
                self.0[index]
            } else {
                self.0.map(|row| row[index])
            }
        };
        (0..4).any(|index| {
            let tiles: Vec<u8> = line(index).into_iter().filter(|&tile| tile > 0).collect();
            tiles.windows(2).any(|pair| pair == [tile, tile])
        })
    }
}

/// The mean of `value` over every new tile.
fn chance_of(after: &Board, value: &dyn Fn(&Board) -> f64) -> f64 {
    let with = |cell: usize, exponent| value(&after.with_tile(cell, exponent).unwrap());
    let total: f64 = after
        .empty_cells()
        .map(|cell| 0.9 * with(cell, 1) + 0.1 * with(cell, 2))
        .sum();
    total / after.empty_cells().count() as f64
}

fn slides(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL
        .into_iter()
        .filter_map(|direction| Some(board.after(direction)?.0))
}

/// Whether some run of this many slides adds a `tile` to the board.
fn can_make(board: &Board, tile: u8, moves: u8) -> bool {
    let count = |board: &Board| Grid::of(board).places(tile).len();
    moves > 0
        && slides(board)
            .any(|after| count(&after) > count(board) || can_make(&after, tile, moves - 1))
}

pub(super) fn survival(after: &Board, turns: usize) -> f64 {
    if turns == 0 {
        return 1.0;
    }
    chance_of(after, &|board| {
        slides(board)
            .map(|after| survival(&after, turns - 1))
            .fold(0.0, f64::max)
    })
}

/// 1 if there is a move, and each one empties a corner of its top tile.
fn is_stuck(board: &Board) -> f64 {
    let top = board.top_exponent();
    let is_left = |corner: usize| {
        board.cells()[corner] == top && slides(board).all(|after| after.cells()[corner] < top)
    };
    f64::from(!board.is_dead() && [0, 3, 12, 15].into_iter().any(is_left))
}

fn is_percent_of(shown: [u8; 2], chances: [f64; 2]) -> bool {
    let is_near = |(shown, chance): (u8, f64)| (f64::from(shown) - 100.0 * chance).abs() <= 1.0;
    shown[0] > shown[1] && shown.into_iter().zip(chances).all(is_near)
}

#[test]
fn every_fact_in_random_games_is_true_of_its_boards() {
    let (mut random, mut habits) = (Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    for seed in 0..60 {
        let mut game = Game::new(Size::CLASSIC, Odds::Classic, seed);
        while !game.is_over() {
            let board = *game.board();
            let [played, better] = [(); 2].map(|()| *Direction::ALL.choose(&mut random).unwrap());
            game.play(*[Left, Down, played].choose(&mut random).unwrap());
            let Some(fact) = Fact::find(&board, Odds::Classic, played, better) else {
                continue;
            };
            let grids = [played, better].map(|direction| Grid::after(&board, direction));
            let slid = [played, better].map(|direction| board.after(direction).unwrap().0);
            let only_better =
                |holds: &dyn Fn(&Grid) -> bool| grids.each_ref().map(holds) == [false, true];
            let [after, instead] = &grids;
            let is_true = match fact {
                Fact::Corner { tile, .. } => {
                    !after.has_at_most_neighbours(tile, 2) || after.places(tile + 1).len() == 1
                }
                Fact::CornerMissed { tile } => {
                    only_better(&|grid| grid.has_at_most_neighbours(tile, 2))
                }
                Fact::Middle { tile } => only_better(&|grid| grid.has_at_most_neighbours(tile, 3)),
                Fact::Apart { larger, smaller } => {
                    let before = Grid::of(&board);
                    let mut named = [before.places(larger), before.places(smaller)].concat();
                    named.sort_unstable();
                    named.dedup();
                    named.len() == 2
                        && (larger == smaller || before.touch(larger, smaller))
                        && only_better(&|grid| grid.touch(larger, smaller))
                }
                Fact::Gap { tile, cell, .. } => {
                    board.cells()[usize::from(cell)] == tile
                        && after.0.as_flattened()[usize::from(cell)] == 0
                }
                Fact::Chain { from, to } => can_make(&slid[1], to, to - from),
                Fact::OpenRow { tile, .. } => instead.has_fuller_edge(tile, after),
                Fact::Trapped { tile, cell } => {
                    let place = (usize::from(cell / 4), usize::from(cell % 4));
                    after.places(tile).contains(&place)
                        && after.around(place).iter().all(|&other| other > tile + 1)
                        && instead
                            .places(tile)
                            .iter()
                            .all(|&place| instead.around(place).iter().any(|&other| other <= tile))
                }
                Fact::Crowded { played, better } => {
                    [after, instead].map(|grid| grid.places(0).len() as u8) == [played, better]
                }
                Fact::MissedMerge { tile } => {
                    [played, better].map(|direction| Grid::of(&board).merges(tile, direction))
                        == [false, true]
                }
                Fact::Risk { played, better } => is_percent_of(
                    [played, better],
                    slid.map(|after| 1.0 - survival(&after, 3)),
                ),
                Fact::Stuck { played, better, .. } => is_percent_of(
                    [played, better],
                    slid.map(|after| chance_of(&after, &is_stuck)),
                ),
                Fact::FewerPairs { played, better } => {
                    played < better
                        && after.places(0).len() <= instead.places(0).len()
                        && [after, instead].map(Grid::pairs) == [played, better]
                }
            };
            assert!(is_true, "{board}: {played} against {better}: {fact:?}");
            habits.push(fact.habit());
        }
    }
    assert!(Habit::ALL.iter().all(|habit| habits.contains(habit)));
}

const REASONS: [(&str, Direction, Direction, &str); 9] = [
    (
        "9720 1000 0100 0000",
        Right,
        Up,
        "Right pulls the 512 out of its corner. Up keeps the corner.",
    ),
    (
        "9872 3100 2000 1100",
        Down,
        Left,
        "Down shifts the 256 from its place on the edge. Left keeps that cell filled.",
    ),
    (
        "8723 4721 3300 1200",
        Left,
        Up,
        "Left passes up merging two 128s, which Up does.",
    ),
    (
        "1000 0200 0000 0000",
        Down,
        Up,
        "Down is worth about 1,230 points less than Up, if the solver plays on.",
    ),
    (
        "1421 1564 4243 2531",
        Down,
        Up,
        "Down could end the game within three moves: 90% chance, even with the safest play. With Up it is 0%.",
    ),
    (
        "8765 0050 0100 0000",
        Left,
        Right,
        "Left passes up a chain. After Right, the tiles are lined up to merge from two 32s all the way to 512.",
    ),
    (
        "0810 0200 0000 0000",
        Right,
        Left,
        "Right misses the chance to put the 256 in a corner. Left puts it there.",
    ),
    (
        "8320 0001 0000 0000",
        Left,
        Up,
        "Left leaves a gap in the line that holds your 256. After Up that line is full.",
    ),
    (
        "8143 0430 0000 0000",
        Left,
        Right,
        "Left leaves a small tile, the 2, boxed in by bigger ones. Right does not.",
    ),
];

#[test]
fn each_reason_says_what_is_on_the_board() {
    for (position, played, best, reason) in REASONS {
        assert_eq!(judged(position, played, best, 1234.0).in_english(), reason);
    }
}

#[test]
fn a_fact_that_holds_for_both_moves_is_no_reason() {
    assert_eq!(
        Fact::find(&board("9720 1000 0100 0000"), Odds::Classic, Right, Down),
        None
    );
}

#[test]
fn a_chain_that_cannot_be_played_three_equal_tiles_and_pairs_just_merged_are_no_reasons() {
    let facts = |position| {
        let pairs = Direction::ALL
            .into_iter()
            .flat_map(|played| Direction::ALL.map(|better| (played, better)));
        pairs.filter_map(move |(played, better)| {
            Some((
                played,
                Fact::find(&board(position), Odds::Classic, played, better)?,
            ))
        })
    };
    assert!(
        !facts("2000 2101 1310 6542")
            .any(|(played, fact)| played == Right && matches!(fact, Fact::Chain { to: 7, .. }))
    );
    assert!(!facts("0001 2200 4623 6264").any(|(_, fact)| matches!(
        fact,
        Fact::Apart {
            larger: 6,
            smaller: 6
        }
    )));
    assert!(
        !facts("0031 0054 2142 2161")
            .any(|(played, fact)| played == Up && matches!(fact, Fact::FewerPairs { .. }))
    );
}

#[test]
fn a_tile_is_only_said_to_get_in_if_it_did() {
    let fact = judged("9720 1000 0100 0000", Right, Up, 1234.0)
        .fact
        .unwrap();
    assert_eq!(
        fact.followed_by(Spawn {
            cell: 9,
            exponent: 1
        }),
        fact
    );
    assert_eq!(
        fact.followed_by(Spawn {
            cell: 0,
            exponent: 1
        }),
        Fact::Corner {
            tile: 9,
            cell: 0,
            intruder: Some(1)
        }
    );
}
