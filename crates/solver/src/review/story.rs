use game2048_rules::{english::counted, rounding::percent};

use super::{
    Grade, Habit, Verdict,
    incidents::{Incidents, severity},
};

/// A move of this cost scores half marks.
const HALF_MARKS: f32 = 0.065;
/// The worst possible move counts this many times more, so that easy moves cannot hide it.
const COST_WEIGHT: f32 = 10.0;
/// A best moment is a move that was better than any other by this much.
const LEAST_LEAD: f32 = 0.05;
/// Fewer incidents than this make no habit.
const HABIT_INCIDENTS: usize = 3;

/// The marks that make an accuracy.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Marks {
    earned: f64,
    possible: f64,
}

impl Marks {
    pub fn add(&mut self, shortfall: f32) {
        let weight = 1.0 + COST_WEIGHT * shortfall;
        self.earned += f64::from(weight * HALF_MARKS / (HALF_MARKS + shortfall));
        self.possible += f64::from(weight);
    }

    pub fn accuracy(&self) -> u8 {
        if self.possible == 0.0 {
            100
        } else {
            percent((self.earned / self.possible) as f32)
        }
    }
}

/// What a review adds up to. It is true of the moves added so far, so it can be shown as it grows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    counts: [usize; 6],
    marks: Marks,
    incidents: Incidents,
    /// The worst move of the last stage, for a game that has no turning point.
    next_worst: Option<Verdict>,
    best_moment: Option<Verdict>,
    cost: f64,
    luck: f64,
}

impl Story {
    /// Takes in the next move.
    pub fn add(&mut self, verdict: &Verdict) {
        let grade = verdict.grade();
        self.counts[grade as usize] += 1;
        self.cost += f64::from(verdict.cost());
        self.luck += f64::from(verdict.luck());
        if grade != Grade::Forced {
            self.marks.add(verdict.shortfall);
        }
        match grade {
            Grade::Forced | Grade::Good => {}
            Grade::Best => self.add_good_move(verdict),
            _ => self.add_bad_move(verdict),
        }
    }

    fn add_good_move(&mut self, verdict: &Verdict) {
        // Nobody needs praise for the merge that makes the goal.
        let is_obvious = verdict.chance().is_some_and(|chance| chance.after >= 1.0);
        let to_beat = self.best_moment.map_or(LEAST_LEAD, |best| best.runner_up);
        if verdict.runner_up > to_beat && !is_obvious {
            self.best_moment = Some(*verdict);
        }
    }

    fn add_bad_move(&mut self, verdict: &Verdict) {
        let is_worst = self
            .next_worst
            .is_none_or(|worst| severity(verdict) > severity(&worst));
        if verdict.is_in_last_stage && verdict.is_blameable() && is_worst {
            self.next_worst = Some(*verdict);
        }
        self.incidents.add(verdict);
    }

    /// How near the moves that were not forced came to the solver's, from 0 to 100, with costly ones weighted more. The
    /// scale is the same for every player.
    pub fn accuracy(&self) -> u8 {
        self.marks.accuracy()
    }

    /// How many moves got a grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    /// The turning points: the worst move of each of up to three separate incidents, the costliest
    /// first. They are from the game's last stage, so they are about the tile that was missed.
    pub fn costliest(&self) -> &[Verdict] {
        match self.incidents.turning_points() {
            [] => self.next_worst.as_slice(),
            points => points,
        }
    }

    /// The good move that was furthest ahead of every other.
    pub fn best_moment(&self) -> Option<&Verdict> {
        self.best_moment.as_ref()
    }

    /// The sum of the moves' costs.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// The sum of what the spawns gave and took, in the same units.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// The one habit that would have saved most, and in how many incidents: at least three.
    pub fn costliest_habit(&self) -> Option<(Habit, usize)> {
        let habits = self
            .incidents
            .by_habit()
            .into_iter()
            .filter(|&(_, (_, times))| times >= HABIT_INCIDENTS);
        let (habit, (_, times)) =
            habits.max_by(|(_, (one, _)), (_, (other, _))| one.total_cmp(other))?;
        Some((habit, times))
    }

    /// The one habit that would have saved most, in plain English.
    pub fn habit(&self) -> String {
        match self.costliest_habit() {
            Some((habit, times)) => {
                let times = counted(times as u64, "time");
                format!("{} This cost you {times} in this game.", habit.in_english())
            }
            _ if self.count(Grade::Mistake) + self.count(Grade::Blunder) > 0 => {
                "Your mistakes show no pattern yet. Review a few more games to find one.".into()
            }
            _ => "No habit cost you anything worth naming.".into(),
        }
    }
}
