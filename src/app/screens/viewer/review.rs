//! The review, as it fills in beside the replay.

use std::rc::Rc;

use super::Viewer;
use crate::{
    app::{Context, Ticket, solver::NetworkStatus},
    review::{Story, Verdict},
    solver::Basis,
    text::Message,
    worker::protocol::{Answer, Question},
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

    fn add(&mut self, verdicts: Vec<Verdict>, length: usize) {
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

impl Viewer {
    pub(super) fn start_review(&mut self, context: &mut Context) {
        let record = &self.shown.record;
        let size = record.start().size();
        let mut review = Review::default();
        if record.is_empty() {
            review.stage = Stage::Done;
        } else {
            context.want_network(size);
            let is_rough = context.solver.lacks_network(size);
            if !is_rough || !matches!(context.solver.network, NetworkStatus::Loading(_)) {
                review.is_rough = is_rough;
                review.stage =
                    Stage::Running(context.ask(size, Question::Review(record.to_code())));
            }
        }
        self.review = Some(Rc::new(review));
    }

    /// A review that waited can begin, and a rough one is made again.
    pub(super) fn network_changed(&mut self, context: &mut Context) {
        let Some(review) = &self.review else { return };
        let should_start = match context.solver.network {
            NetworkStatus::Loading(_) => false,
            NetworkStatus::Ready if review.is_rough => review.stage != Stage::Stopped,
            _ => review.stage == Stage::Waiting,
        };
        if should_start {
            self.start_review(context);
        }
    }

    pub(super) fn take_answer(&mut self, ticket: Ticket, answer: Answer, context: &mut Context) {
        let (Some(review), Answer::Verdicts(verdicts)) = (&mut self.review, answer) else {
            return;
        };
        if review.stage != Stage::Running(ticket) {
            return;
        }
        let (review, record) = (Rc::make_mut(review), &self.shown.record);
        let is_last = verdicts
            .last()
            .is_none_or(|verdict| verdict.number() >= record.len());
        if !verdicts.is_empty() {
            review.add(verdicts, record.len());
        }
        if is_last {
            review.stage = Stage::Done;
            context.say(vec![Message::SaidReviewDone {
                accuracy: review.story.accuracy(),
            }]);
        } else {
            review.stage = Stage::Running(context.ask(record.start().size(), Question::ReviewMore));
        }
        self.give_help(context);
    }
}
