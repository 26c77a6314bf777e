use std::collections::BTreeMap;

use super::{Grade, Habit, Verdict};
use crate::{english::counted, rounding::percent};

/// A move of this cost scores half marks.
const HALF_MARKS: f32 = 0.065;
/// The worst possible move counts this many times more, so that easy moves cannot hide it.
const GRAVITY: f32 = 10.0;

/// What a review adds up to. It is true of the moves added so far, so it can be shown as it grows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    counts: [usize; 6],
    marks: f64,
    full_marks: f64,
    costliest: Vec<Verdict>,
    /// The cost and the number of the moves that each habit would have saved.
    habits: BTreeMap<Habit, (f32, usize)>,
    cost: f64,
    luck: f64,
}

impl Story {
    /// Takes in the next move.
    pub fn add(&mut self, verdict: &Verdict) {
        let (grade, cost) = (verdict.grade(), verdict.cost());
        self.counts[grade as usize] += 1;
        self.cost += f64::from(cost);
        self.luck += f64::from(verdict.luck());
        if grade == Grade::Forced {
            return;
        }
        let lost = if grade == Grade::Best { 0.0 } else { cost };
        let weight = 1.0 + GRAVITY * lost;
        self.marks += f64::from(weight * HALF_MARKS / (HALF_MARKS + lost));
        self.full_marks += f64::from(weight);
        if grade == Grade::Best {
            return;
        }
        let place = self
            .costliest
            .iter()
            .take_while(|costlier| costlier.cost() >= cost)
            .count();
        self.costliest.insert(place, *verdict);
        self.costliest.truncate(3);
        if let Some(fact) = verdict.judgement.fact.filter(|_| grade != Grade::Good) {
            let (total, times) = self.habits.entry(fact.habit()).or_default();
            *total += cost;
            *times += 1;
        }
    }

    /// From 0 to 100: the mean mark of the moves that were not forced, with costly ones weighted more.
    pub fn accuracy(&self) -> u8 {
        if self.full_marks == 0.0 {
            100
        } else {
            percent((self.marks / self.full_marks) as f32)
        }
    }

    /// How many moves got a grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    /// Up to three moves, the costliest first.
    pub fn costliest(&self) -> &[Verdict] {
        &self.costliest
    }

    /// The sum of the moves' costs.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// The sum of what the spawns gave and took, in the same units.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// The one habit that would have saved most, and on how many moves.
    pub fn costliest_habit(&self) -> Option<(Habit, usize)> {
        let habits = self.habits.iter();
        let (&habit, &(_, times)) =
            habits.max_by(|(_, (one, _)), (_, (other, _))| one.total_cmp(other))?;
        Some((habit, times))
    }

    /// The one habit that would have saved most, in plain English.
    pub fn habit(&self) -> String {
        match self.costliest_habit() {
            Some((habit, times)) => {
                let moves = counted(times as u64, "move");
                format!("{} This cost you on {moves}.", habit.in_english())
            }
            _ if self.count(Grade::Mistake) + self.count(Grade::Blunder) > 0 => {
                "Your mistakes share no one pattern. Try the costliest again, and compare the two moves."
                    .into()
            }
            _ => "No habit cost you anything worth naming. Keep playing this way.".into(),
        }
    }
}
