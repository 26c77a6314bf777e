use std::rc::Rc;

use game2048_solver::{
    review::{Cause, Ending, Habit, Sequel, Story, Verdict},
    worker::protocol::Batch,
};

use crate::saves::{NextStep, Notebook};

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
pub(super) fn level(verdict: &Verdict) -> f32 {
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

    /// Where the game was lost: before that move if there was a better one, and else after it, where the fault shows.
    /// A game that is not over opens on its worst move.
    pub fn opening_move(&self) -> Option<usize> {
        let worst = || {
            self.verdicts_from(0)
                .max_by(|one, other| one.cost().total_cmp(&other.cost()))
        };
        let turn = || {
            self.story
                .costliest()
                .first()
                .or_else(worst)
                .map(|verdict| verdict.index)
        };
        let lost = |cause: &Cause| {
            self.sequel(cause.from - 1)
                .map_or(cause.began, |turn| turn.index)
        };
        self.ending.cause.as_ref().map(lost).or_else(turn)
    }

    /// Whether the board after `moves` is there to show the story's fault, and not the move that follows.
    pub fn is_story_board(&self, moves: usize) -> bool {
        let cause = self.ending.cause.as_ref();
        cause.is_some_and(|cause| cause.began == moves) && self.sequel(moves).is_none()
    }

    /// The moves that can be tried again, in the order of the game. Until it is done, the turning points so far.
    pub fn turns(&self) -> Vec<Verdict> {
        let mut turns = match self.stage {
            Stage::Done => self
                .ending
                .sequels
                .iter()
                .filter_map(|sequel| self.verdict(sequel.index).copied())
                .collect(),
            _ => self.story.costliest().to_vec(),
        };
        turns.sort_by_key(|verdict| verdict.index);
        turns
    }

    /// The habit that would have kept the game going.
    pub fn habit(&self) -> Option<Habit> {
        let of_worst_move = || Some(self.story.costliest().first()?.judgement.fact?.habit());
        self.ending
            .cause
            .as_ref()
            .map_or_else(of_worst_move, Cause::habit)
    }

    /// How often the player went against a habit. What ended the game counts, however little each move cost.
    pub fn slips(&self, habit: Habit) -> usize {
        let times = self
            .story
            .incidents()
            .get(&habit)
            .map_or(0, |&(_, times)| times);
        times.max((self.habit() == Some(habit)).into())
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
            usual_tile: self.usual_tile,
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
        if let Some(ending) = batch.ending {
            self.ending = ending;
            self.stage = Stage::Done;
        }
    }
}
