use game2048_rules::{
    engine::{
        Board,
        Direction::{self, *},
        Odds, Size,
    },
    record::{Record, Start},
};

use super::board;
use crate::{
    review::{
        Reviewer, Story,
        chance::{LearnerChances, Manner, goal_after},
        puzzles,
    },
    solver::Solver,
};

fn circling(seed: u64) -> Record {
    let mut record = Record::new(Start::fresh(Size::CLASSIC, Odds::Classic, seed));
    for direction in [Left, Down, Right, Up].into_iter().cycle() {
        if record.push(direction).is_err() && record.board().is_dead() {
            break;
        }
    }
    record
}

#[test]
fn a_chance_is_the_same_however_the_board_is_turned() {
    let chance = |text, direction| {
        LearnerChances::new(
            &board(text),
            Odds::Classic,
            &Manner::CASUAL.at_home_on(&board(text)),
        )?
        .of(direction)
    };
    let upright = chance("8753 1240 0100 0000", Right);
    assert!(upright.is_some());
    assert_eq!(chance("3578 0421 0010 0000", Left), upright);
    assert_eq!(chance("8100 7210 5400 3000", Down), upright);
}

#[test]
fn a_chance_is_no_higher_than_that_of_surviving_until_the_goal_can_be_made() {
    let position = board("3120 2341 3652 2314");
    let (after, _) = position.after(Up).unwrap();
    let chances = LearnerChances::new(&position, Odds::Classic, &Manner::CAREFUL).unwrap();
    let survival = super::facts::survival(&after, 3) as f32;
    assert!(survival < 0.1);
    assert!((chances.of(Up).unwrap() - survival).abs() < 1e-6);
}

#[test]
fn a_goal_that_is_near_does_not_lift_a_chance_above_that_of_surviving() {
    let position = board("2321 3431 6543 7654");
    let chances = LearnerChances::new(&position, Odds::Classic, &Manner::CAREFUL).unwrap();
    assert!(chances.of(Down).unwrap() <= 0.101);
}

#[test]
fn there_is_no_chance_where_no_learner_has_played() {
    let small = Board::parse(Size::new(3, 3).unwrap(), "110000000").unwrap();
    for (board, odds) in [
        (small, Odds::Classic),
        (board("1100 0000 0000 0000"), Odds::Rare),
        (board("c100 0000 0000 0000"), Odds::Classic),
    ] {
        assert_eq!(LearnerChances::new(&board, odds, &Manner::CASUAL), None);
    }
}

/// Playing in circles is a style that the model never met.
#[test]
fn chances_above_a_half_come_true_far_more_often_than_those_below() {
    let mut outcomes = [Vec::new(), Vec::new()];
    for record in (0..40).map(circling) {
        let manner = Manner::of_game(&record);
        for (index, step) in record.steps().enumerate().step_by(5) {
            let chances =
                LearnerChances::new(record.game_at(index).board(), Odds::Classic, &manner).unwrap();
            let came_true = record.board().top_exponent() >= chances.goal;
            outcomes[usize::from(chances.of(step.direction) > Some(0.5))]
                .push(f32::from(came_true));
        }
    }
    let [below, above] =
        outcomes.map(|outcomes| outcomes.iter().sum::<f32>() / outcomes.len() as f32);
    assert!(below < 0.35 && above > 0.75, "{below} {above}");
}

#[test]
fn turning_points_are_separate_incidents_about_the_next_big_tile() {
    let (mut solver, mut points) = (Solver::new(), 0);
    for record in (0..6).map(circling) {
        let (mut reviewer, mut story) = (Reviewer::new(record.clone()), Story::default());
        std::iter::from_fn(|| reviewer.next_verdict(&mut solver))
            .for_each(|verdict| story.add(&verdict));
        for (place, turn) in story.costliest().iter().enumerate() {
            let chance = turn.chance().unwrap();
            assert_eq!(
                chance.goal,
                goal_after(record.game_at(turn.index).board().top_exponent())
            );
            assert_eq!(chance.before - chance.after, turn.cost());
            assert!(
                story.costliest()[..place]
                    .iter()
                    .all(|other| other.index.abs_diff(turn.index) > 8)
            );
            points += 1;
        }
    }
    assert!(points >= 6, "{points}");
}

#[test]
fn a_made_up_puzzle_has_one_right_move_and_a_reason_against_each_other() {
    for seed in 0..20 {
        let (board, advice) = puzzles::generate(seed % 2 * 50_000, None, seed, &mut Solver::new());
        assert!(
            seed % 2 == 1 || board.top_exponent() <= 8,
            "{board} is beyond a beginner"
        );
        let moves = Direction::ALL
            .into_iter()
            .filter_map(|direction| advice.of(direction));
        let (right, wrong): (Vec<_>, Vec<_>) = moves
            .copied()
            .partition(|judgement| judgement.grade.is_sound());
        assert!(right.len() == 1 && wrong.len() >= 2, "{board}");
        assert!(wrong.iter().all(|wrong| wrong.fact.is_some()), "{board}");
    }
}

#[test]
fn a_puzzle_on_a_habit_has_a_wrong_move_that_goes_against_it() {
    for (seed, habit) in (0..18).zip(crate::review::Habit::ALL.into_iter().cycle()) {
        let (board, advice) = puzzles::generate(0, Some(habit), seed, &mut Solver::new());
        let is_against = |wrong: &crate::review::Judgement| {
            !wrong.grade.is_sound() && wrong.fact.is_some_and(|fact| fact.habit() == habit)
        };
        assert!(advice.moves.iter().flatten().any(is_against), "{board}");
    }
}
