use game2048_rules::engine::{Board, Direction::*, Odds, Size, Spawn};

use super::{board, judged};
use crate::{
    review::Grade,
    solver::{Basis, Luck, Solver},
};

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
            let Luck { came, expected } = solver.luck(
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
