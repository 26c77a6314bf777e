//! Groups bad moves into incidents, each of which is told by its worst move.

use std::collections::BTreeMap;

use game2048_rules::rounding::percent;

use super::{Habit, Verdict};

/// A bad move is part of the incident before it if it comes this soon after that one's worst move,
/// or, with the same fault, this soon.
const INCIDENT_MOVES: usize = 8;
const SAME_FAULT_MOVES: usize = 20;
pub(super) const TURNING_POINTS: usize = 3;

/// The incidents of a game so far. The latest is still open, as a worse move may yet join it, so
/// what the earlier ones add up to is kept apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Incidents {
    /// The worst move of the latest incident.
    latest: Option<Verdict>,
    earlier: Tally,
    /// `earlier`, with the latest incident added.
    all: Tally,
}

impl Incidents {
    /// Takes in the next bad move.
    pub fn add(&mut self, verdict: &Verdict) {
        match self.latest {
            Some(worst) if is_same_incident(&worst, verdict) => {
                if severity(&worst) >= severity(verdict) {
                    return;
                }
                // This move takes the other's place, so the incident is counted afresh.
                self.all.clone_from(&self.earlier);
            }
            _ => self.earlier.clone_from(&self.all),
        }
        self.latest = Some(*verdict);
        self.all.add(verdict);
    }

    /// The costliest first.
    pub fn turning_points(&self) -> &[Verdict] {
        &self.all.turning_points
    }

    /// The cost and the number of the incidents that each habit would have saved.
    pub fn by_habit(&self) -> BTreeMap<Habit, (f32, usize)> {
        self.all.by_habit.clone()
    }
}

/// What some incidents add up to.
#[derive(Clone, Debug, Default, PartialEq)]
struct Tally {
    turning_points: Vec<Verdict>,
    by_habit: BTreeMap<Habit, (f32, usize)>,
}

impl Tally {
    /// Counts an incident, given its worst move.
    fn add(&mut self, worst: &Verdict) {
        if worst.is_in_last_stage && worst.is_blameable() && worst.grade().is_serious() {
            self.add_turning_point(worst);
        }
        if !worst.grade().is_sound()
            && let Some(habit) = habit_of(worst)
        {
            let (cost, times) = self.by_habit.entry(habit).or_default();
            *cost += worst.cost();
            *times += 1;
        }
    }

    /// An incident can flare up again after another has come between.
    fn add_turning_point(&mut self, verdict: &Verdict) {
        let is_outdone =
            |other: &Verdict| is_same_incident(other, verdict) && other.cost() >= verdict.cost();
        if self.turning_points.iter().any(is_outdone) {
            return;
        }
        self.turning_points
            .retain(|other| !is_same_incident(other, verdict));
        self.turning_points.push(*verdict);
        self.turning_points
            .sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        self.turning_points.truncate(TURNING_POINTS);
    }
}

/// Orders bad moves. Where a learner has no chance left to lose, the solver's cost decides.
pub(super) fn severity(verdict: &Verdict) -> (bool, bool, u8, u8) {
    let is_serious = verdict.is_blameable() && verdict.grade().is_serious();
    (
        verdict.is_in_last_stage,
        is_serious,
        percent(verdict.cost()),
        percent(verdict.shortfall),
    )
}

fn habit_of(verdict: &Verdict) -> Option<Habit> {
    verdict.judgement.fact.map(|fact| fact.habit())
}

pub(super) fn is_same_incident(worst: &Verdict, next: &Verdict) -> bool {
    let is_same_fault = habit_of(worst).is_some() && habit_of(worst) == habit_of(next);
    next.index.abs_diff(worst.index)
        <= if is_same_fault {
            SAME_FAULT_MOVES
        } else {
            INCIDENT_MOVES
        }
}
