use std::rc::Rc;

use crate::{
    review::{Sequel, Story, Verdict},
    solver::Basis,
    worker::protocol::Batch,
};

/// The most points in the chart, however long the game.
const CHART_POINTS: usize = 160;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Stage {
    #[default]
    Running,
    Done,
    Stopped,
}

/// A stretch of moves that is one point of the chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stretch {
    pub lowest: f32,
    pub costliest: Verdict,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    pub stage: Stage,
    /// The usual top tile of the learner whose play is assumed. `None` for the solver's.
    pub usual_tile: Option<u8>,
    pub story: Story,
    /// One for each turning point, once it is done.
    pub sequels: Vec<Sequel>,
    /// Some of the solver's values rest on a rule of thumb.
    pub is_approximate: bool,
    /// It is of a 4x4 game, and was made without the network.
    pub is_rough: bool,
    pub chart: Vec<Stretch>,
    /// As they came, so that a copy of the review does not copy every verdict.
    batches: Vec<Rc<[Verdict]>>,
}

/// What the chart shows of a move.
pub(super) fn level(verdict: &Verdict) -> f32 {
    verdict
        .chance()
        .map_or(verdict.outlook(), |chance| chance.after)
}

impl Review {
    pub fn is_under_way(&self) -> bool {
        !matches!(self.stage, Stage::Done | Stage::Stopped)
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

    pub fn sequel(&self, moves: usize) -> Option<&Sequel> {
        self.sequels.iter().find(|sequel| sequel.index == moves)
    }

    /// The costliest turning point on the way to the highest tile, or else the worst move.
    pub fn opening_move(&self) -> Option<usize> {
        let worst = || {
            self.verdicts_from(0)
                .max_by(|one, other| one.cost().total_cmp(&other.cost()))
        };
        let turn = self
            .story
            .costliest()
            .iter()
            .rev()
            .max_by_key(|turn| turn.goal());
        turn.or_else(worst).map(|verdict| verdict.index)
    }

    /// Whether a turning point is about the tile that the last move was still trying for.
    pub fn explains_the_end(&self) -> bool {
        let last = self.verdicts_before(self.progress()).next();
        self.story
            .costliest()
            .iter()
            .any(|turn| Some(turn.goal()) == last.map(Verdict::goal))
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

    /// All of a finished review, in the form in which it came.
    pub(super) fn to_batch(&self) -> Batch {
        Batch {
            usual_tile: self.usual_tile,
            verdicts: self.verdicts_from(0).copied().collect(),
            sequels: Some(self.sequels.clone()),
        }
    }

    pub(super) fn add(&mut self, batch: Batch, length: usize) {
        for verdict in &batch.verdicts {
            self.story.add(verdict);
            self.is_approximate |= verdict.basis() == Basis::Heuristic;
            match self
                .chart
                .get_mut(verdict.index / length.div_ceil(CHART_POINTS))
            {
                None => self.chart.push(Stretch {
                    lowest: level(verdict),
                    costliest: *verdict,
                }),
                Some(stretch) => {
                    stretch.lowest = stretch.lowest.min(level(verdict));
                    if verdict.cost() > stretch.costliest.cost() {
                        stretch.costliest = *verdict;
                    }
                }
            }
        }
        self.usual_tile = batch.usual_tile;
        if !batch.verdicts.is_empty() {
            self.batches.push(batch.verdicts.into());
        }
        if let Some(sequels) = batch.sequels {
            self.sequels = sequels;
            self.stage = Stage::Done;
        }
    }
}
