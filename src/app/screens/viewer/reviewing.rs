//! The viewer's conversation with the solver, which fills its review in.

use std::rc::Rc;

use super::{Review, Stage, Viewer};
use crate::{
    app::{Context, Ticket, solver::NetworkStatus},
    text::Message,
    worker::protocol::{Answer, Question},
};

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
