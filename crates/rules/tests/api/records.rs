use game2048_rules::{
    engine::{Direction, Odds, Spawn},
    record::{Error, Record, Start},
};

use super::{grid, random_game};

#[test]
fn every_position_is_the_one_that_play_reached() {
    let record = random_game("6", 3, 700);
    let (mut game, mut milestones) = (record.start().game(), Vec::new());
    for (moves, step) in record.steps().enumerate() {
        assert_eq!(record.game_at(moves), game);
        let top = game.board().top_exponent();
        assert_eq!(game.play(step.direction).unwrap().spawn, step.spawn);
        milestones.extend(
            Some((moves + 1, game.board().top_exponent())).filter(|milestone| milestone.1 > top),
        );
    }
    assert_eq!(
        (
            record.len(),
            record.game_at(usize::MAX),
            record.milestones()
        ),
        (700, game, milestones)
    );
}

#[test]
fn a_truncated_record_grows_back_the_same_and_leaves_its_clones_alone() {
    let whole = random_game("6", 4, 400);
    for keep in [0, 1, 127, 128, 129, 256, 399] {
        let mut record = whole.clone();
        record.truncate(keep);
        assert_eq!(
            (record.len(), record.board()),
            (keep, whole.game_at(keep).board())
        );
        whole
            .steps()
            .skip(keep)
            .for_each(|step| assert_eq!(record.push(step.direction), Ok(step)));
        assert_eq!((&record, record.to_code()), (&whole, whole.to_code()));
    }
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let mut record = Record::new(Start::from_board(grid(&["2 4", ". ."]), Odds::Classic, 1));
    let before = record.game_at(0);
    assert_eq!(
        record.push(Direction::Up),
        Err(Error::IdleMove { number: 1 })
    );
    for spawn in [
        Spawn {
            cell: 2,
            exponent: 1,
        },
        Spawn {
            cell: 0,
            exponent: 3,
        },
        Spawn {
            cell: 4,
            exponent: 1,
        },
    ] {
        assert_eq!(
            record.push_with(Direction::Down, spawn),
            Err(Error::IllegalSpawn { number: 1 })
        );
    }
    assert_eq!(record.game_at(1), before);
}
