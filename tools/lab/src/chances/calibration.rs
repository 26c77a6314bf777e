//! Whether a chance that is shown comes true as often as it says. Each learner plays one game.

use game2048_solver::review::chance::{self, LearnerChances, Manner};

use super::learners::Learner;
use crate::parallel;

pub fn check(learners: &[Learner], first_seed: u64, threads: usize) {
    let games = parallel::map(
        learners.len() as u64,
        threads,
        || (),
        |(), index| {
            let record = learners[index as usize].play(first_seed + index);
            let (mut game, mut forecasts) = (record.game_at(0), Vec::new());
            if !chance::is_modelled(record.board(), game.odds()) {
                return forecasts;
            }
            let manner = Manner::of_game(&record);
            for step in record.steps() {
                if let Some(chances) = LearnerChances::new(game.board(), game.odds(), &manner) {
                    let came_true = record.board().top_exponent() >= chances.goal;
                    forecasts.extend(chances.of(step.direction).map(|chance| (chance, came_true)));
                }
                game.play(step.direction);
            }
            forecasts
        },
    );
    let forecasts = games.concat();
    println!("shown  came true  positions");
    for tenth in 0..10 {
        let within = forecasts
            .iter()
            .filter(|(chance, _)| ((chance * 10.0) as usize).min(9) == tenth);
        let count = within.clone().count();
        let shown: f64 = within.clone().map(|&(chance, _)| f64::from(chance)).sum();
        let came_true = within.filter(|(_, came_true)| *came_true).count();
        let percent = |sum: f64| 100.0 * sum / count as f64;
        println!(
            "{:5.1}  {:9.1}  {count:9}",
            percent(shown),
            percent(came_true as f64)
        );
    }
}
