//! Tests each claim of a story against the replayed boards. It reads the review's answer, and uses none of its code.

use game2048_rules::{
    engine::{Board, Direction, Odds, Spawn},
    record::Record,
};
use game2048_solver::review::{
    Advice, Cause, Ending, Evidence, Fact, Fault, Grade, Role, Verdict, Worth,
};

/// A tile, as its row, its column and its exponent.
type Tile = (usize, usize, u8);

/// The names of the claims that are false. `hint` is for the position before the story's move.
pub fn false_claims(
    record: &Record,
    verdicts: &[Verdict],
    ending: &Ending,
    hint: &Advice,
) -> Vec<&'static str> {
    let Some(cause) = &ending.cause else {
        return vec!["there is a story"];
    };
    let verdict = &verdicts[cause.from - 1];
    let mut claims = vec![
        (
            "the board is the one before the move",
            cause.board == board_at(record, cause.from - 1),
        ),
        (
            "that move was played",
            record.step(cause.from - 1).map(|step| step.direction) == Some(cause.played),
        ),
        (
            "the marks are on tiles",
            cause
                .named
                .iter()
                .all(|&cell| cause.board.cells()[cell] > 0),
        ),
        (
            "only luck blames no move",
            cause.better.is_none() == matches!(cause.fault, Fault::Luck | Fault::Unclear),
        ),
    ];
    if let Some(better) = cause.better {
        let hinted = hint.moves[cause.played as usize].as_ref();
        claims.extend([
            ("the move is graded as a bad one", is_bad(verdict.grade())),
            (
                "the hint gives it that grade",
                hinted.map(|hinted| hinted.grade) == Some(verdict.grade()),
            ),
            (
                "the hint is the better move",
                better != cause.played && hinted.map(|hinted| hinted.best) == Some(better),
            ),
            (
                "it is the first turning point",
                ending.sequels.first().map(|turn| turn.index + 1) == Some(cause.from),
            ),
        ]);
    }
    claims.extend(of_evidence(record, verdicts, cause));
    claims
        .into_iter()
        .filter(|&(_, is_true)| !is_true)
        .map(|(claim, _)| claim)
        .collect()
}

fn of_evidence(record: &Record, verdicts: &[Verdict], cause: &Cause) -> Vec<(&'static str, bool)> {
    let (end, fault, before) = (record.len(), cause.fault, &cause.board);
    let after = |direction: Direction| *before.slide(direction).board();
    let count = |first: usize| {
        (first..=end)
            .filter(|&moves| shows(fault, &board_at(record, moves)))
            .count()
    };
    let is_example = || {
        let (played, better) = (after(cause.played), cause.better.map(after));
        let is_avoided = |better: Board| match fault {
            Fault::Crowded => tiles(&better).len() < tiles(&played).len(),
            _ => !shows(fault, &better),
        };
        shows(fault, &played) && better.is_some_and(is_avoided)
    };
    let is_mistake = |verdict: &Verdict| matches!(verdict.grade(), Grade::Mistake | Grade::Blunder);
    match cause.evidence {
        Evidence::Lasted { moves, of, role } => {
            let first = end + 1 - of;
            let is_new = !shows(fault, &board_at(record, first - 1))
                && shows(fault, &board_at(record, first));
            let has_role = match role {
                Role::Began => cause.from == first && is_new && is_example(),
                Role::Example => cause.from >= first && is_example(),
                Role::Preceded => {
                    is_new
                        && (first - 8.min(first)..first).contains(&cause.from)
                        && is_mistake(&verdicts[cause.from - 1])
                }
            };
            vec![
                (
                    "the fault lasted that many moves",
                    count(first) == moves && 2 * moves > of,
                ),
                ("the move has that part in it", has_role),
                ("the tiles that it names are marked", are_marked(cause)),
                (
                    "a small board is not called crowded",
                    fault != Fault::Crowded || before.cells().len() >= 16,
                ),
            ]
        }
        Evidence::Cornered { tenths } => {
            let share = 10.0 * (end - count(1)) as f64 / end as f64;
            vec![
                (
                    "the corner was kept that often",
                    (share - f64::from(tenths)).abs() <= 0.5 && share < 6.0,
                ),
                ("the move is an example", is_example()),
                ("the tiles that it names are marked", are_marked(cause)),
            ]
        }
        Evidence::Ended { moves_later } => vec![
            (
                "the game ended that much later",
                cause.from + moves_later == end,
            ),
            (
                "the move was a mistake",
                is_mistake(&verdicts[cause.from - 1]) && !is_doubtful(&verdicts[cause.from - 1]),
            ),
        ],
        Evidence::Odds { percent } => {
            let odds = 100.0
                * survival(
                    &after(cause.played),
                    record.start().odds(),
                    end + 1 - cause.from,
                );
            vec![
                (
                    "the odds were those",
                    (odds - f64::from(percent)).abs() <= 1.0 && odds > 50.0,
                ),
                (
                    "the moves from there were sound",
                    !verdicts[cause.from - 1..]
                        .iter()
                        .any(|verdict| is_bad(verdict.grade())),
                ),
            ]
        }
        Evidence::NoMistake { moves } => vec![(
            "no late move was a mistake",
            !verdicts[end - moves..]
                .iter()
                .any(|verdict| is_mistake(verdict) && !is_doubtful(verdict)),
        )],
    }
}

/// The page does not call such a move a mistake.
fn is_doubtful(verdict: &Verdict) -> bool {
    let is_risky = matches!(verdict.judgement.fact, Some(Fact::Risk { .. }));
    matches!(
        verdict.judgement.worth,
        Worth::ToSolver { is_sure: false, .. }
    ) && !is_risky
}

fn is_bad(grade: Grade) -> bool {
    matches!(grade, Grade::Inaccuracy | Grade::Mistake | Grade::Blunder)
}

fn board_at(record: &Record, moves: usize) -> Board {
    *record.game_at(moves).board()
}

/// The largest first.
fn tiles(board: &Board) -> Vec<Tile> {
    let cols = board.size().cols();
    let cells = board
        .cells()
        .iter()
        .enumerate()
        .filter(|&(_, &tile)| tile > 0);
    let mut tiles: Vec<Tile> = cells
        .map(|(cell, &tile)| (cell / cols, cell % cols, tile))
        .collect();
    tiles.sort_by_key(|tile| std::cmp::Reverse(tile.2));
    tiles
}

fn touch(one: &Tile, other: &Tile) -> bool {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1) == 1
}

/// Whether a player who has read the story's sentence would see its fault on this board.
fn shows(fault: Fault, board: &Board) -> bool {
    let (all, rows, cols) = (tiles(board), board.size().rows(), board.size().cols());
    let of_size = |size: u8| all.iter().filter(move |tile| tile.2 == size);
    let borders = |&(row, col, _): &Tile| {
        usize::from(row % (rows - 1) == 0) + usize::from(col % (cols - 1) == 0)
    };
    match fault {
        Fault::CornerLeft { .. } | Fault::NoCorner { .. } => {
            of_size(all[0].2).all(|top| borders(top) < 2)
        }
        Fault::RowBroken { .. } => all.get(1).is_some_and(|second| {
            of_size(all[0].2).all(|top| {
                of_size(second.2).all(|next| next == top || (next.0 != top.0 && next.1 != top.1))
            })
        }),
        Fault::Apart { tile, .. } => {
            of_size(tile).count() >= 2
                && of_size(tile).all(|one| of_size(tile).all(|other| !touch(one, other)))
        }
        Fault::Buried { .. } => all.iter().any(|small| {
            let walls = all
                .iter()
                .filter(|wall| touch(small, wall) && wall.2 >= 5 && wall.2 >= small.2 + 3);
            walls.count() == 4 - borders(small)
        }),
        Fault::Crowded => 8 * (rows * cols - all.len()) <= rows * cols,
        _ => false,
    }
}

/// A tile that the move makes is marked as the two halves that it is made of.
fn are_marked(cause: &Cause) -> bool {
    let marked: Vec<u8> = cause
        .named
        .iter()
        .map(|&cell| cause.board.cells()[cell])
        .collect();
    let has = |tile: u8| {
        marked.contains(&tile) || marked.iter().filter(|&&half| half + 1 == tile).count() >= 2
    };
    match cause.fault {
        Fault::CornerLeft { .. } | Fault::NoCorner { .. } => {
            marked.contains(&tiles(&cause.board)[0].2)
        }
        Fault::RowBroken { tile, top, .. } => has(tile) && has(top),
        Fault::Apart { tile, .. } => marked.contains(&tile) && marked.len() >= 2,
        Fault::Buried { tile, .. } => has(tile),
        _ => true,
    }
}

/// The chance that the safest play still has a move after `turns` new tiles.
fn survival(after: &Board, odds: Odds, turns: usize) -> f64 {
    let empty: Vec<usize> = after.empty_cells().collect();
    if turns == 0 || empty.len() > turns {
        return 1.0;
    }
    let safest = |board: Board| {
        let moves = Direction::ALL
            .into_iter()
            .filter_map(|direction| board.after(direction));
        moves
            .map(|(next, _)| survival(&next, odds, turns - 1))
            .fold(0.0, f64::max)
    };
    let spawns = empty.iter().flat_map(|&cell| {
        odds.chances().map(move |(exponent, chance)| {
            (
                Spawn {
                    cell: cell as u8,
                    exponent,
                },
                chance,
            )
        })
    });
    spawns
        .map(|(spawn, chance)| chance * after.with_spawn(spawn).map_or(0.0, safest))
        .sum::<f64>()
        / empty.len() as f64
}
