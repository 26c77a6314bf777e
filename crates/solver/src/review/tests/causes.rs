use game2048_rules::engine::Board;

use super::chances::circling;
use crate::{
    review::{Fault, Reviewer, Story},
    solver::Solver,
};

fn cells_with(board: &Board, tile: u8) -> Vec<usize> {
    (0..16)
        .filter(|&cell| board.cells()[cell] == tile)
        .collect()
}

fn touch(one: usize, other: usize) -> bool {
    (one / 4).abs_diff(other / 4) + (one % 4).abs_diff(other % 4) == 1
}

/// As a player would read the sentence, with none of the review's helpers.
fn shows(fault: Fault, board: &Board) -> bool {
    let tops = cells_with(board, board.top_exponent());
    match fault {
        Fault::CornerLeft { .. } | Fault::NoCorner { .. } => {
            tops.iter().all(|cell| ![0, 3, 12, 15].contains(cell))
        }
        Fault::RowBroken { tile, .. } => cells_with(board, tile).iter().any(|cell| {
            tops.iter()
                .any(|top| cell / 4 != top / 4 && cell % 4 != top % 4)
        }),
        Fault::Buried { tile } => cells_with(board, tile)
            .iter()
            .any(|&cell| (0..16).all(|other| !touch(cell, other) || board.cells()[other] >= 5)),
        Fault::Apart { tile } => {
            matches!(cells_with(board, tile)[..], [one, other] if !touch(one, other))
        }
        Fault::Crowded => board.empty_cells().count() <= 2,
        Fault::Blunder { .. } | Fault::Luck => unreachable!("{fault:?} is not about the board"),
    }
}

#[test]
fn a_cause_shows_on_the_board_from_its_move_on_and_turning_points_are_about_the_missed_tile() {
    let (mut solver, mut lasting) = (Solver::new(), 0);
    for record in (0..12).map(circling) {
        let (mut reviewer, mut story) = (Reviewer::new(record.clone()), Story::default());
        assert_eq!(reviewer.cause(), None);
        let verdicts: Vec<_> = std::iter::from_fn(|| reviewer.next_verdict(&mut solver)).collect();
        verdicts.iter().for_each(|verdict| story.add(verdict));
        let cause = reviewer.cause().unwrap();
        match cause.fault {
            Fault::Blunder { .. } => assert_ne!(
                verdicts[cause.from - 1].played(),
                verdicts[cause.from - 1].best()
            ),
            Fault::Luck => assert!(story.luck() < 0.0),
            fault => {
                let boards =
                    (cause.began..=record.len()).map(|moves| *record.game_at(moves).board());
                let seen: Vec<_> = boards.map(|board| shows(fault, &board)).collect();
                assert!(
                    seen[0] && 2 * seen.iter().filter(|&&shows| shows).count() > seen.len(),
                    "{cause:?}"
                );
            }
        }
        lasting += usize::from(!cause.cells.is_empty());
        let top = record.board().top_exponent();
        assert!(
            story
                .costliest()
                .iter()
                .all(|turn| turn.chance().unwrap().goal > top)
        );
    }
    assert!(lasting >= 6, "{lasting}");
}
