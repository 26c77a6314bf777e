use std::rc::Rc;

use game2048_solver::{
    review::{Cause, Ending, Habit, Sequel, Story, Verdict},
    worker::protocol::Batch,
};

use crate::saves::{NextStep, Notebook};

/// The most points in the chart, however long the game.
const CHART_POINTS: usize = 160;
const MOST_TURNS: usize = 3;
/// A turning point this near to the chart's steepest fall accounts for it.
const NEAR_MOVES: usize = 2;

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
    /// The costliest move, of those that can be blamed if there are any.
    pub costliest: Verdict,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    pub stage: Stage,
    pub story: Story,
    /// The ending, which is empty until the review is done.
    pub ending: Ending,
    /// How many of its grades are approximate.
    approximate: usize,
    /// The chart's points. For a learner they are chances of the tile that the latest move was trying for.
    pub chart: Vec<Stretch>,
    /// The verdicts in the batches in which they came, so that a copy of the review does not copy every verdict.
    batches: Vec<Rc<[Verdict]>>,
}

/// What the chart shows of a move.
fn level(verdict: &Verdict) -> f32 {
    verdict
        .chance()
        .map_or(verdict.outlook(), |chance| chance.after)
}

impl Review {
    pub fn is_under_way(&self) -> bool {
        !matches!(self.stage, Stage::Done | Stage::Stopped)
    }

    /// Whether over a tenth of its grades are approximate, so that none are to be counted.
    pub fn is_approximate(&self) -> bool {
        10 * self.approximate > self.progress()
    }

    /// How many moves have been reviewed.
    pub fn progress(&self) -> usize {
        self.batches
            .last()
            .and_then(|batch| batch.last())
            .map_or(0, Verdict::number)
    }

    /// The tile that a learner's latest move was trying for.
    pub fn goal(&self) -> Option<u8> {
        Some(self.batches.last()?.last()?.chance()?.goal)
    }

    /// The verdict on the move made after `moves` moves.
    pub fn verdict(&self, moves: usize) -> Option<&Verdict> {
        self.verdicts_from(moves).next()
    }

    pub fn sequel(&self, moves: usize) -> Option<&Sequel> {
        self.ending
            .sequels
            .iter()
            .find(|sequel| sequel.index == moves)
    }

    /// The number of moves before the story's move. A game that is not over opens on its worst move.
    pub fn opening_move(&self) -> Option<usize> {
        let worst = || {
            self.verdicts_from(0)
                .max_by(|one, other| one.cost().total_cmp(&other.cost()))
                .copied()
        };
        let turn = || {
            self.turns()
                .first()
                .copied()
                .or_else(worst)
                .map(|verdict| verdict.index)
        };
        self.ending
            .cause
            .as_deref()
            .map(|cause| cause.from - 1)
            .or_else(turn)
    }

    /// The story, if it is about the move that follows `moves` moves.
    pub fn cause_at(&self, moves: usize) -> Option<&Cause> {
        self.ending
            .cause
            .as_deref()
            .filter(|cause| cause.from == moves + 1)
    }

    /// The turning points: the story's move, the move at the chart's steepest fall, and then the costliest.
    /// Until the review is done, they are the costliest so far.
    pub fn turns(&self) -> Vec<Verdict> {
        if self.stage != Stage::Done {
            return self.story.costliest().to_vec();
        }
        let sequels = self.ending.sequels.iter();
        let mut turns: Vec<_> = sequels
            .filter_map(|sequel| self.verdict(sequel.index).copied())
            .collect();
        let is_new = |fall: &Verdict| {
            turns
                .iter()
                .all(|turn| turn.index.abs_diff(fall.index) > NEAR_MOVES)
        };
        if let Some(fall) = self
            .steepest_fall()
            .filter(Verdict::is_blameable)
            .filter(is_new)
        {
            turns.insert(turns.len().min(1), fall);
        }
        turns.truncate(MOST_TURNS);
        turns
    }

    /// The turning point that follows `moves` moves, once the review is done.
    pub fn turn_at(&self, moves: usize) -> Option<Verdict> {
        self.turns()
            .into_iter()
            .find(|turn| turn.index == moves && self.stage == Stage::Done)
    }

    /// The move that Try again is for: the turning point on the board, or else the story's move.
    pub fn turn_to_try(&self, moves: usize) -> Option<Verdict> {
        self.turn_at(moves)
            .or_else(|| self.turn_at(self.opening_move()?))
    }

    /// The point of the chart that a move is part of, in a game of `length` moves.
    pub fn stretch_at(&self, index: usize, length: usize) -> Option<&Stretch> {
        self.chart.get(index / length.div_ceil(CHART_POINTS))
    }

    /// The costliest move of the stretch in which the chart falls most.
    pub fn steepest_fall(&self) -> Option<Verdict> {
        let falls = self
            .chart
            .windows(2)
            .map(|pair| (pair[0].lowest - pair[1].lowest, pair[1].costliest));
        let steepest = falls.max_by(|(one, _), (other, _)| one.total_cmp(other));
        steepest
            .filter(|&(fall, _)| fall > 0.0)
            .map(|(_, verdict)| verdict)
    }

    /// The habit that would have kept the game going.
    pub fn habit(&self) -> Option<Habit> {
        let of_worst_move = || Some(self.story.costliest().first()?.judgement.fact?.habit());
        self.ending
            .cause
            .as_deref()
            .map_or_else(of_worst_move, Cause::habit)
    }

    pub fn next_step(&self, notebook: &Notebook) -> NextStep {
        match self.habit() {
            _ if self.ending.is_expert => NextStep::Drill,
            Some(habit) if notebook.has_finished(habit) => NextStep::Puzzles(habit),
            Some(habit) => NextStep::Lesson(habit),
            None => NextStep::Game,
        }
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
            verdicts: self.verdicts_from(0).copied().collect(),
            ending: Some(self.ending.clone()),
        }
    }

    pub(super) fn add(&mut self, batch: Batch, length: usize) {
        let mut goal = self.goal();
        for verdict in &batch.verdicts {
            // Every earlier position had to come through this one too, so making a tile is no fall.
            if let Some(chance) = verdict
                .chance()
                .filter(|chance| goal.replace(chance.goal) != Some(chance.goal))
            {
                self.chart
                    .iter_mut()
                    .for_each(|stretch| stretch.lowest *= chance.before);
            }
            self.story.add(verdict);
            self.approximate += usize::from(verdict.judgement.is_approximate());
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
                    let rank = |verdict: &Verdict| (verdict.is_blameable(), verdict.cost());
                    if rank(verdict) > rank(&stretch.costliest) {
                        stretch.costliest = *verdict;
                    }
                }
            }
        }
        if !batch.verdicts.is_empty() {
            self.batches.push(batch.verdicts.into());
        }
        if let Some(ending) = batch.ending {
            self.ending = ending;
            self.stage = Stage::Done;
        }
    }
}
