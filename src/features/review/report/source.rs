//! Where the viewer's review comes from, the archive or the solver, and what is kept of it.

use std::rc::Rc;

use game2048_rules::record::envelope;
use game2048_solver::{
    review::{Judge, Verdict},
    worker::protocol::{Batch, GREETING},
};

use super::{Review, Stage, told};
use crate::{
    features::review::{Msg, Viewer},
    reducer::Env,
    saves::{Card, Digest, Stage as GameStage, Subject, Terms},
    services::{Ask, Context, Exact, FeatureEffect, Reply, archive, notes},
    text::Message,
};

/// A longer game's review is not kept, as it takes about 50 bytes a move.
const MOST_MOVES_KEPT: usize = 50_000;
/// The exponent of 64. Below it, a whole game is as short as a stage.
const FIRST_STAGE: u8 = 6;

impl Viewer {
    pub fn start_review(&mut self, env: &mut Env) {
        let mut review = Review::default();
        if self.shown.record.is_empty() {
            review.stage = Stage::Done;
        } else {
            notes::read(env);
            let (game, checksum) = (self.key, self.review_checksum());
            self.batch.clear();
            self.kept.ask_archive(
                async move |storage| storage.review(game, checksum).await,
                Msg::Found,
                env,
            );
        }
        self.review = Some(Rc::new(review));
    }

    pub fn stop_review(&mut self) {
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

    pub fn own_goal(&self) -> Option<u8> {
        matches!(self.shown.terms.as_deref(), Some(Terms::Goal(_))).then(|| self.shown.goal())
    }

    pub fn take_kept_review(&mut self, reply: Reply<Option<Vec<u8>>>, cx: &mut Context) {
        let Some(kept) = self.kept.take(reply) else {
            return;
        };
        self.kept.clear();
        match kept.and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
            Some(batch) => {
                self.take_batch(batch, cx);
                self.take_notes(cx);
            }
            None => self.ask_for_review(cx),
        }
    }

    fn ask_for_review(&mut self, cx: &mut Context) {
        let question = Ask::review(&self.shown.record, self.own_goal());
        (self.review, self.exact) = (Some(Rc::default()), Exact::default());
        self.batch.ask_solver(question, Msg::Reviewed, cx);
    }

    pub fn take_answer(&mut self, reply: Reply<Batch>, cx: &mut Context) {
        let Some(batch) = self.batch.take(reply) else {
            return;
        };
        self.batch.clear();
        self.take_batch(batch, cx);
        self.keep_review(cx.env);
        self.take_notes(cx);
    }

    fn take_batch(&mut self, batch: Batch, cx: &mut Context) {
        self.give_help(cx.play, cx.env);
        let is_at_end = self.shown.next_move().is_none() && !self.is_playing();
        let Some(review) = self.review.as_mut().map(Rc::make_mut) else {
            return;
        };
        let record = &self.shown.record;
        review.add(batch, record.len());
        if review.stage != Stage::Done {
            self.batch.ask_solver(Ask::review_more(), Msg::Reviewed, cx);
            return;
        }
        // A worker that was replaced on the way has forgotten the game.
        if review.progress() < record.len() {
            return self.ask_for_review(cx);
        }
        let mut sentences = vec![Message::said_review_done(review.story.accuracy())];
        sentences.extend(told(
            review,
            &self.shown,
            cx.play.best(self.shown.category()),
        ));
        if let Some(moves) = review
            .opening_move()
            .filter(|_| is_at_end && self.opens_on_cause)
        {
            self.seek(moves);
            cx.env.emit(FeatureEffect::RevealBoard);
            sentences.extend(self.verdict_in_words());
        }
        cx.env.announce(sentences);
        self.look_up_exact(cx);
    }

    fn finished_review(&self) -> Option<&Review> {
        self.review
            .as_deref()
            .filter(|review| review.stage == Stage::Done)
    }

    /// Asks for the exact chances of the position, once the review is done. The solver takes one question at a time.
    pub fn look_up_exact(&mut self, cx: &mut Context) {
        if self.finished_review().is_some() {
            let position = &self.shown.position;
            self.exact = Exact::ask(position.board(), position.odds(), Msg::Exact, cx);
        }
    }

    fn keep_review(&self, env: &mut Env) {
        if let Some(review) = self.finished_review()
            && self.shown.record.len() <= MOST_MOVES_KEPT
        {
            let (game, checksum) = (self.key, self.review_checksum());
            let review = envelope::to_bytes(&review.to_batch());
            archive::run(
                async move |storage| storage.keep_review(game, checksum, review).await,
                env,
            );
        }
    }

    /// The stage in which the game was lost, if it was a whole game that got far enough to have one.
    fn stage(&self) -> Option<GameStage> {
        let &(moves, tile) = self.milestones.last()?;
        let position = self.shown.record.game_at(moves);
        let is_lost = self.shown.record.board().is_dead() && self.saved.standing().is_scored();
        (is_lost && tile >= FIRST_STAGE && !position.is_over()).then(|| GameStage {
            board: *position.board(),
            odds: position.odds(),
            made: 0,
            tries: 0,
            last_seed: None,
        })
    }

    /// A finished review of the player's own game leaves a digest, its puzzles, its last stage and the next step.
    fn take_notes(&self, cx: &mut Context) {
        let is_own = self.saved.info.source.is_own();
        let Some(review) = self.finished_review().filter(|_| is_own) else {
            return;
        };
        let (game, moves) = (self.key, self.shown.record.len());
        let card = |turn: Verdict| {
            let position = self.shown.record.game_at(turn.index);
            Card::new(
                *position.board(),
                position.odds(),
                Judge::Solver,
                cx.env.today().0,
            )
        };
        let cards = review.turns().into_iter().map(card);
        let mut notes: Vec<_> = cards
            .filter(|card| cx.notebook.card(&card.board).is_none())
            .map(|card| Subject::Puzzle(card.into()))
            .collect();
        notes.push(Subject::Step(review.next_step(cx.notebook)));
        notes.extend(
            self.stage()
                .filter(|stage| {
                    cx.notebook
                        .stage()
                        .is_none_or(|kept| kept.board != stage.board)
                })
                .map(|stage| Subject::Stage(stage.into())),
        );
        notes.push(Subject::Review(Digest {
            game,
            played_at: self.saved.info.played_at,
            moves,
            accuracy: review.story.accuracy(),
            incidents: Vec::new(),
        }));
        notes::add(notes, cx);
    }
}
