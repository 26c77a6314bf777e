//! Where the viewer's review comes from, the archive or the solver, and what is kept of it.

use std::rc::Rc;

use super::{Review, Stage};
use crate::{
    app::{Context, Effect, Ticket, exact::Exact, screens::viewer::Viewer, solver::NetworkStatus},
    record::envelope,
    review::Sequel,
    saves::{Card, Digest, Job, Subject},
    text::Message,
    worker::protocol::{Answer, Batch, GREETING, Question},
};

/// A longer game's review is not kept, as it takes about 50 bytes a move.
const MOST_MOVES_KEPT: usize = 50_000;

impl Viewer {
    pub(in crate::app) fn start_review(&mut self, context: &mut Context) {
        let mut review = Review::default();
        if self.shown.record.is_empty() {
            review.stage = Stage::Done;
        } else {
            context.read_notebook();
            context.emit(Effect::Run(Job::FindReview {
                game: self.key(),
                checksum: self.review_checksum(),
            }));
        }
        self.review = Some(Rc::new(review));
    }

    /// Returns whether there was a review to stop.
    pub(in crate::app) fn stop_review(&mut self) -> bool {
        let Some(review) = self.review.as_mut().filter(|review| review.is_under_way()) else {
            return false;
        };
        Rc::make_mut(review).stage = Stage::Stopped;
        true
    }

    /// A kept review is only good for the same moves, and the same version of the solver.
    fn review_checksum(&self) -> u32 {
        envelope::checksum(format!("{GREETING} {}", self.shown.record).as_bytes())
    }

    pub(in crate::app) fn take_kept_review(
        &mut self,
        checksum: u32,
        kept: Option<&[u8]>,
        context: &mut Context,
    ) {
        let is_awaited = self
            .review
            .as_ref()
            .is_some_and(|review| review.stage == Stage::LookingUp);
        if !is_awaited || checksum != self.review_checksum() {
            return;
        }
        match kept.and_then(|bytes| postcard::from_bytes(bytes).ok()) {
            Some(batch) => {
                self.take_batch(batch, context);
                self.take_notes(context);
            }
            None => self.ask_for_review(context),
        }
    }

    fn ask_for_review(&mut self, context: &mut Context) {
        let size = self.shown.record.start().size();
        self.exact = Exact::NoTable;
        let mut review = Review::default();
        context.want_network(size);
        review.is_rough = context.solver.lacks_network(size);
        review.stage = if review.is_rough && context.solver.is_loading_network() {
            Stage::Waiting
        } else {
            Stage::Running(context.ask(size, Question::Review(self.shown.record.to_code())))
        };
        self.review = Some(Rc::new(review));
    }

    /// A review that waited can begin, and a rough one is made again.
    pub(in crate::app) fn network_changed(&mut self, context: &mut Context) {
        let Some(review) = &self.review else { return };
        let should_start = match context.solver.network {
            NetworkStatus::Loading(_) => false,
            NetworkStatus::Ready if review.is_rough => review.stage != Stage::Stopped,
            _ => review.stage == Stage::Waiting,
        };
        if should_start {
            self.ask_for_review(context);
        }
    }

    pub(in crate::app) fn take_answer(
        &mut self,
        ticket: Ticket,
        answer: Answer,
        context: &mut Context,
    ) {
        let is_awaited = self
            .review
            .as_ref()
            .is_some_and(|review| review.stage == Stage::Running(ticket));
        if let (true, Answer::Reviewed(batch)) = (is_awaited, answer) {
            self.take_batch(batch, context);
            self.keep_review(context);
            self.take_notes(context);
        }
    }

    fn take_batch(&mut self, batch: Batch, context: &mut Context) {
        self.give_help(context);
        let is_at_end = self.shown.next_move().is_none() && !self.is_playing();
        let Some(review) = self.review.as_mut().map(Rc::make_mut) else {
            return;
        };
        let record = &self.shown.record;
        review.add(batch, record.len());
        if review.stage != Stage::Done {
            review.stage = Stage::Running(context.ask(record.start().size(), Question::ReviewMore));
            return;
        }
        // A worker that was replaced on the way has forgotten the game.
        if review.progress() < record.len() {
            return self.ask_for_review(context);
        }
        let mut sentences = vec![Message::said_review_done(review.story.accuracy())];
        if let Some(moves) = review.opening_move().filter(|_| is_at_end && self.is_led) {
            self.seek(moves, context);
            sentences.extend(self.verdict_in_words());
        }
        context.say(sentences);
        self.look_up_exact(context);
    }

    /// Not while the review runs, as the solver takes one question at a time.
    pub(in crate::app) fn look_up_exact(&mut self, context: &mut Context) {
        if self
            .review
            .as_ref()
            .is_some_and(|review| review.stage == Stage::Done)
        {
            let position = &self.shown.position;
            self.exact = Exact::ask(position.board(), position.odds(), context);
        }
    }

    fn keep_review(&self, context: &mut Context) {
        let Some(review) = self
            .review
            .as_ref()
            .filter(|review| review.stage == Stage::Done)
        else {
            return;
        };
        let (game, moves) = (self.key(), self.shown.record.len());
        if !review.is_rough && moves <= MOST_MOVES_KEPT {
            let review = envelope::to_bytes(&review.to_batch()).into();
            context.emit(Effect::Run(Job::KeepReview {
                game,
                checksum: self.review_checksum(),
                review,
            }));
        }
    }

    /// A finished review of the player's own game leaves a digest, and its puzzles.
    fn take_notes(&self, context: &mut Context) {
        let is_done = |review: &&Rc<Review>| review.stage == Stage::Done;
        let Some(review) = self
            .review
            .as_ref()
            .filter(is_done)
            .filter(|_| self.saved.info.source.is_own())
        else {
            return;
        };
        let (game, moves) = (self.key(), self.shown.record.len());
        let new_cards = self
            .cards(context)
            .into_iter()
            .filter(|card| context.notebook.card(&card.board).is_none());
        let mut notes: Vec<_> = new_cards.map(|card| Subject::Puzzle(card.into())).collect();
        // A rough accuracy is on another scale, and would bend the chart of progress.
        if !review.is_rough {
            let incidents = review.story.incidents().into_iter();
            notes.push(Subject::Review(Digest {
                game,
                played_at: self.saved.info.played_at,
                moves,
                accuracy: review.story.accuracy(),
                incidents: incidents
                    .map(|(habit, (_, times))| (habit, times.try_into().unwrap_or(u16::MAX)))
                    .collect(),
            }));
        }
        context.note(notes);
    }

    /// The turning points that make puzzles, with the one on the board first.
    pub(in crate::app) fn cards(&self, context: &Context) -> Vec<Card> {
        let Some(review) = &self.review else {
            return Vec::new();
        };
        let mut sequels: Vec<_> = review.sequels.iter().collect();
        sequels.sort_by_key(|sequel| sequel.index != self.moves());
        let card = |sequel: &Sequel| {
            let game = self.shown.record.game_at(sequel.index);
            Some(Card::new(
                *game.board(),
                game.odds(),
                sequel.judge?,
                context.today().0,
            ))
        };
        sequels.into_iter().filter_map(card).collect()
    }
}
