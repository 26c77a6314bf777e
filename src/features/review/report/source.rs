//! Where the viewer's review comes from, the archive or the solver, and what is kept of it.

use std::rc::Rc;

use super::{Review, Stage, told};
use crate::{
    features::review::{Action, Viewer},
    game::{Page, Play},
    record::envelope,
    review::{Habit, Judge, Sequel},
    saves::{Card, Digest, Notebook, Subject, Terms},
    services::{Exact, Reply, Solver, archive, notes},
    text::Message,
    worker::protocol::{Batch, GREETING, Question},
};

/// A longer game's review is not kept, as it takes about 50 bytes a move.
const MOST_MOVES_KEPT: usize = 50_000;

impl Viewer {
    pub(in crate::features::review) fn start_review(&mut self, page: &mut Page) {
        let mut review = Review::default();
        if self.shown.record.is_empty() {
            review.stage = Stage::Done;
        } else {
            notes::read(page);
            let (game, checksum) = (self.key, self.review_checksum());
            self.batch.clear();
            self.kept.wait_for(archive::ask(
                async move |storage| storage.review(game, checksum).await,
                Action::Found,
                page,
            ));
        }
        self.review = Some(Rc::new(review));
    }

    pub(in crate::features::review) fn stop_review(&mut self) {
        self.kept.clear();
        self.batch.clear();
        if let Some(review) = self.review.as_mut().filter(|review| review.is_under_way()) {
            Rc::make_mut(review).stage = Stage::Stopped;
        }
    }

    /// A kept review is only good for the same moves and goal, and the same version of the solver.
    fn review_checksum(&self) -> u32 {
        envelope::checksum(
            format!("{GREETING} {} {}", self.shown.goal(), self.shown.record).as_bytes(),
        )
    }

    pub(in crate::features::review) fn own_goal(&self) -> Option<u8> {
        matches!(self.shown.terms.as_deref(), Some(Terms::Goal(_))).then(|| self.shown.goal())
    }

    pub(in crate::features::review) fn take_kept_review(
        &mut self,
        reply: Reply<Option<Vec<u8>>>,
        play: &mut Play,
        solver: &mut Solver,
        notebook: &mut Rc<Notebook>,
        page: &mut Page,
    ) {
        let Some(kept) = self.kept.take(reply) else {
            return;
        };
        self.kept.clear();
        match kept.and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
            Some(batch) => {
                self.take_batch(batch, play, solver, page);
                self.take_notes(notebook, page);
            }
            None => self.ask_for_review(solver, page),
        }
    }

    fn ask_for_review(&mut self, solver: &mut Solver, page: &mut Page) {
        let question = Question::review(&self.shown.record, self.own_goal());
        (self.review, self.exact) = (Some(Rc::default()), Exact::default());
        self.batch
            .wait_for(solver.ask(question, Action::Reviewed, page));
    }

    pub(in crate::features::review) fn take_answer(
        &mut self,
        reply: Reply<Batch>,
        play: &mut Play,
        solver: &mut Solver,
        notebook: &mut Rc<Notebook>,
        page: &mut Page,
    ) {
        let Some(batch) = self.batch.take(reply) else {
            return;
        };
        self.batch.clear();
        self.take_batch(batch, play, solver, page);
        self.keep_review(page);
        self.take_notes(notebook, page);
    }

    fn take_batch(&mut self, batch: Batch, play: &mut Play, solver: &mut Solver, page: &mut Page) {
        self.give_help(play, page);
        let is_at_end = self.shown.next_move().is_none() && !self.is_playing();
        let Some(review) = self.review.as_mut().map(Rc::make_mut) else {
            return;
        };
        let record = &self.shown.record;
        review.add(batch, record.len());
        if review.stage != Stage::Done {
            self.batch
                .wait_for(solver.ask(Question::ReviewMore, Action::Reviewed, page));
            return;
        }
        // A worker that was replaced on the way has forgotten the game.
        if review.progress() < record.len() {
            return self.ask_for_review(solver, page);
        }
        let mut sentences = vec![Message::said_review_done(review.story.accuracy())];
        sentences.extend(told(review, &self.shown, play.best(self.shown.category())));
        if let Some(moves) = review.opening_move().filter(|_| is_at_end && self.is_led) {
            self.seek(moves);
            sentences.extend(self.verdict_in_words());
        }
        page.say(sentences);
        self.look_up_exact(solver, page);
    }

    /// Not while the review runs, as the solver takes one question at a time.
    pub(in crate::features::review) fn look_up_exact(
        &mut self,
        solver: &mut Solver,
        page: &mut Page,
    ) {
        if self
            .review
            .as_ref()
            .is_some_and(|review| review.stage == Stage::Done)
        {
            let position = &self.shown.position;
            self.exact = Exact::ask(
                position.board(),
                position.odds(),
                Action::Exact,
                solver,
                page,
            );
        }
    }

    fn keep_review(&self, page: &mut Page) {
        let Some(review) = self
            .review
            .as_ref()
            .filter(|review| review.stage == Stage::Done)
        else {
            return;
        };
        let (game, moves) = (self.key, self.shown.record.len());
        if moves <= MOST_MOVES_KEPT {
            let (review, checksum) = (
                envelope::to_bytes(&review.to_batch()),
                self.review_checksum(),
            );
            archive::run(
                async move |storage| {
                    storage.keep_review(game, checksum, review).await;
                    None
                },
                page,
            );
        }
    }

    /// A finished review of the player's own game leaves a digest, its puzzles and the next step.
    fn take_notes(&self, notebook: &mut Rc<Notebook>, page: &mut Page) {
        let is_done = |review: &&Rc<Review>| review.stage == Stage::Done;
        let Some(review) = self
            .review
            .as_ref()
            .filter(is_done)
            .filter(|_| self.saved.info.source.is_own())
        else {
            return;
        };
        let (game, moves) = (self.key, self.shown.record.len());
        let new_cards = self.cards(page).into_iter().filter(|(card, sequel)| {
            sequel.judge.is_some() && notebook.card(&card.board).is_none()
        });
        let mut notes: Vec<_> = new_cards
            .map(|(card, _)| Subject::Puzzle(card.into()))
            .collect();
        notes.push(Subject::Step(review.next_step(notebook)));
        let incidents =
            Habit::ALL.map(|habit| (habit, review.slips(habit).try_into().unwrap_or(u16::MAX)));
        notes.push(Subject::Review(Digest {
            game,
            played_at: self.saved.info.played_at,
            moves,
            accuracy: review.story.accuracy(),
            incidents: incidents
                .into_iter()
                .filter(|&(_, times)| times > 0)
                .collect(),
        }));
        notes::add(notes, notebook, page);
    }

    /// The turning points as puzzles, with the one on the board first.
    pub(in crate::features::review) fn cards(&self, page: &Page) -> Vec<(Card, Sequel)> {
        let mut sequels: Vec<_> = self
            .review
            .iter()
            .flat_map(|review| &review.ending.sequels)
            .collect();
        sequels.sort_by_key(|sequel| sequel.index != self.moves());
        let card = |sequel: &Sequel| {
            let (game, judge) = (
                self.shown.record.game_at(sequel.index),
                sequel.judge.unwrap_or(Judge::Solver),
            );
            (
                Card::new(*game.board(), game.odds(), judge, page.today().0),
                sequel.clone(),
            )
        };
        sequels.into_iter().map(card).collect()
    }
}
