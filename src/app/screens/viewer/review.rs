//! The review, as it fills in beside the replay.

use std::rc::Rc;

use crate::{
    app::Ticket,
    review::{Story, Verdict},
    solver::Basis,
};

/// The most points in the chart, however long the game.
const CHART_POINTS: usize = 160;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Stage {
    /// For the network, whose grades are worth the wait.
    #[default]
    Waiting,
    Running(Ticket),
    Done,
    Stopped,
}

/// A stretch of moves that is one point of the chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stretch {
    pub lowest_outlook: f32,
    pub costliest: Verdict,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    pub stage: Stage,
    pub story: Story,
    /// Some of its grades rest on a rule of thumb.
    pub is_approximate: bool,
    /// It is of a 4x4 game, and was made without the network.
    pub is_rough: bool,
    pub chart: Vec<Stretch>,
    /// As they came, so that a copy of the review does not copy every verdict.
    batches: Vec<Rc<[Verdict]>>,
}

impl Review {
    pub fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Waiting | Stage::Running(_))
    }

    /// How many moves have been reviewed.
    pub fn progress(&self) -> usize {
        self.batches
            .last()
            .and_then(|batch| batch.last())
            .map_or(0, Verdict::number)
    }

    /// The verdict on the move made after `moves` moves.
    pub fn verdict(&self, moves: usize) -> Option<&Verdict> {
        self.verdicts_from(moves).next()
    }

    pub fn verdicts_from(&self, moves: usize) -> impl Iterator<Item = &Verdict> {
        let first = self
            .batches
            .partition_point(|batch| batch[batch.len() - 1].index < moves);
        let verdicts = self.batches[first..].iter().flat_map(|batch| batch.iter());
        verdicts.skip_while(move |verdict| verdict.index < moves)
    }

    /// The verdicts on the first `moves` moves, the latest first.
    pub fn verdicts_before(&self, moves: usize) -> impl Iterator<Item = &Verdict> {
        let end = self.batches.partition_point(|batch| batch[0].index < moves);
        let verdicts = self.batches[..end]
            .iter()
            .rev()
            .flat_map(|batch| batch.iter().rev());
        verdicts.skip_while(move |verdict| verdict.index >= moves)
    }

    pub(super) fn add(&mut self, verdicts: Vec<Verdict>, length: usize) {
        for verdict in &verdicts {
            self.story.add(verdict);
            self.is_approximate |= verdict.basis() == Basis::Heuristic;
            match self
                .chart
                .get_mut(verdict.index / length.div_ceil(CHART_POINTS))
            {
                None => self.chart.push(Stretch {
                    lowest_outlook: verdict.outlook(),
                    costliest: *verdict,
                }),
                Some(stretch) => {
                    stretch.lowest_outlook = stretch.lowest_outlook.min(verdict.outlook());
                    if verdict.cost() > stretch.costliest.cost() {
                        stretch.costliest = *verdict;
                    }
                }
            }
        }
        self.batches.push(verdicts.into());
    }
}
