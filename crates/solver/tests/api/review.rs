use game2048_rules::{
    engine::{Odds, Size},
    record::{Record, Start},
};
use game2048_solver::{
    review::{Fact, Grade, Reason, Reviewer, Story},
    solver::{Budget, Solver},
};

use super::{
    random_game, size,
    solver::{solvers, survival},
};

fn review(record: &Record, solver: &mut Solver) -> Story {
    let (mut reviewer, mut story) = (Reviewer::new(record.clone()), Story::default());
    while let Some(verdict) = reviewer.next_verdict(solver) {
        assert!(
            (0.0..=1.0).contains(&verdict.cost()) && (0.0..=1.0).contains(&verdict.outlook()),
            "{verdict:?}"
        );
        story.add(&verdict);
    }
    story
}

#[test]
fn a_risk_that_is_given_as_a_reason_is_exact() {
    let (mut solver, mut risks) = (Solver::new(), 0);
    for seed in 0..16 {
        let record = random_game("4x4", seed, usize::MAX);
        let mut reviewer = Reviewer::new(record.clone());
        while let Some(verdict) = reviewer.next_verdict(&mut solver) {
            let Reason::Fact(Fact::Risk { played, .. }) = verdict.why() else {
                continue;
            };
            let (after, _) = record
                .game_at(verdict.number() - 1)
                .board()
                .after(verdict.played())
                .unwrap();
            assert!((f64::from(played) - 100.0 * (1.0 - survival(&after, 3))).abs() <= 1.0);
            assert!(verdict.reason().contains(&format!("{played}% chance")));
            risks += 1;
        }
    }
    assert!(risks >= 8, "{risks}");
}

#[test]
fn the_review_tells_good_play_from_random_play() {
    let [mut solver, _] = solvers();
    for shape in [Size::CLASSIC, size("2x3"), size("3")] {
        let mut good = Record::new(Start::fresh(shape, Odds::Classic, 5));
        while let Some(best) = solver
            .best_move(good.board(), Odds::Classic, Budget::nodes(20_000))
            .filter(|_| good.len() < 150)
        {
            good.push(best).unwrap();
        }
        let good = review(&good, &mut solver);
        assert!(
            good.accuracy() >= 92 && good.count(Grade::Blunder) == 0,
            "{shape}: {good:?}"
        );
        let random: Vec<Story> = (0..4)
            .map(|seed| {
                review(
                    &random_game(&shape.to_string(), seed, usize::MAX),
                    &mut solver,
                )
            })
            .collect();
        assert!(
            random
                .iter()
                .map(|story| u32::from(story.accuracy()))
                .sum::<u32>()
                < 4 * 80,
            "{shape}"
        );
        assert!(random.iter().all(|story| {
            story
                .costliest()
                .is_sorted_by(|first, second| first.cost() >= second.cost())
        }));
    }
}

#[test]
fn a_grade_reads_back_from_its_name() {
    for grade in Grade::ALL {
        assert_eq!(grade.to_string().parse().ok(), Some(grade));
    }
}
