use super::{Grade, Judgement, facts::Fact};
use crate::{
    engine::{Board, Direction, Direction::*, Odds, Size, Spawn},
    solver::{Basis, Ratings, Solver},
};

fn board(text: &str) -> Board {
    Board::parse(Size::CLASSIC, text).unwrap()
}

fn judged(position: &str, played: Direction, best: Direction, loss: f32) -> Judgement {
    let board = board(position);
    let value = |direction| {
        board.after(direction).map(|_| {
            if direction == best {
                200_000.0
            } else {
                200_000.0 - loss
            }
        })
    };
    let ratings = Ratings {
        values: Direction::ALL.map(value),
        best: Some(best),
        basis: Basis::Network,
    };
    Judgement::new(&board, Odds::Classic, &ratings, played).unwrap()
}

#[test]
fn each_reason_says_what_is_on_the_board() {
    let cases = [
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
    ];
    for (position, played, best, reason) in cases {
        assert_eq!(judged(position, played, best, 1234.0).in_english(), reason);
    }
    let risky = judged("1421 1564 4243 2531", Down, Up, 50_000.0).in_english();
    assert_eq!(
        risky,
        "Down has a 90% chance of ending the game within three moves, even with the safest play. Up has none."
    );
}

#[test]
fn a_fact_that_holds_for_both_moves_is_no_reason() {
    assert_eq!(
        Fact::find(&board("9720 1000 0100 0000"), Odds::Classic, Right, Down),
        None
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

#[test]
fn the_same_loss_grades_worse_when_a_person_could_not_mend_it() {
    let grade = |played| judged("9721 0100 0000 0100", played, Up, 2500.0).grade;
    assert_eq!(
        [grade(Up), grade(Left), grade(Down)],
        [Grade::Best, Grade::Inaccuracy, Grade::Mistake]
    );
}

#[test]
fn luck_averages_to_zero_over_the_spawns() {
    let mut solver = Solver::new();
    for after in [
        board("5321 4210 1200 3100"),
        Board::parse(Size::new(2, 3).unwrap(), "320 100").unwrap(),
    ] {
        let (mut sum, mut spread) = (0.0, 0.0);
        for (cell, (exponent, chance)) in after
            .empty_cells()
            .flat_map(|cell| Odds::Classic.chances().map(|odds| (cell as u8, odds)))
        {
            let (came, expected) = solver.luck(
                &after,
                Spawn { cell, exponent },
                Odds::Classic,
                Basis::Heuristic,
            );
            sum += chance * f64::from(came - expected);
            spread += chance * f64::from(came - expected).abs();
        }
        assert!(sum.abs() < spread * 1e-3, "{sum} of {spread}");
    }
}
