//! The replay viewer, and the review that fills in beside it.

use std::rc::Rc;

use super::{Action, Effect, Purpose, Screen, State, speech};
use crate::{
    engine::Direction,
    review::{Story, Verdict},
    saves::{Pace, Run, Source},
    solver::Basis,
    worker::protocol::Question,
};

/// The most points in the chart, however long the game.
const CHART_POINTS: usize = 160;
/// At full speed, playback skips along at about a thousand moves a second.
const LEAP: (usize, u32) = (25, 25);

#[derive(Clone)]
pub(crate) struct Viewer {
    pub run: Rc<Run>,
    pub milestones: Rc<[(usize, u8)]>,
    pub is_playing: bool,
    pub review: Option<Rc<Review>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ReviewStage {
    #[default]
    Running,
    Done,
    Stopped,
}

#[derive(Clone, Default)]
pub(crate) struct Review {
    pub stage: ReviewStage,
    pub story: Story,
    pub is_approximate: bool,
    /// For each stretch of moves, the lowest outlook and the costliest verdict.
    pub chart: Vec<(f32, Verdict)>,
    batches: Vec<Rc<[Verdict]>>,
}

impl Review {
    /// How many moves have been reviewed.
    pub fn progress(&self) -> usize {
        self.batches
            .last()
            .and_then(|batch| batch.last())
            .map_or(0, Verdict::number)
    }

    /// The verdicts from the move made after `moves` moves.
    pub fn verdicts_from(&self, moves: usize) -> impl Iterator<Item = &Verdict> {
        let batch = self
            .batches
            .partition_point(|batch| batch[batch.len() - 1].index < moves);
        self.batches[batch..]
            .iter()
            .flat_map(|batch| batch.iter())
            .skip_while(move |verdict| verdict.index < moves)
    }

    /// The verdicts on the first `moves` moves, the latest first.
    pub fn verdicts_before(&self, moves: usize) -> impl Iterator<Item = &Verdict> {
        let batches = &self.batches[..self.batches.partition_point(|batch| batch[0].index < moves)];
        batches
            .iter()
            .rev()
            .flat_map(|batch| batch.iter().rev())
            .skip_while(move |verdict| verdict.index >= moves)
    }

    fn add(&mut self, verdicts: Vec<Verdict>, length: usize) {
        for verdict in &verdicts {
            self.story.add(verdict);
            self.is_approximate |= verdict.basis() == Basis::Heuristic;
            match self
                .chart
                .get_mut(verdict.index / length.div_ceil(CHART_POINTS))
            {
                None => self.chart.push((verdict.outlook(), *verdict)),
                Some((lowest, costliest)) => {
                    *lowest = lowest.min(verdict.outlook());
                    *costliest = if verdict.cost() > costliest.cost() {
                        *verdict
                    } else {
                        *costliest
                    };
                }
            }
        }
        self.batches.push(verdicts.into());
    }
}

impl State {
    fn viewer(&mut self) -> Option<&mut Viewer> {
        if let Screen::Viewer(viewer) = &mut self.screen {
            Some(Rc::make_mut(viewer))
        } else {
            None
        }
    }

    pub(super) fn view(&mut self, run: Rc<Run>, purpose: Purpose) {
        match purpose {
            Purpose::Resume => return self.resume(run),
            Purpose::Follow => return self.follow(run),
            Purpose::Review if !self.may_study(&run, Action::Loaded(run.clone(), purpose)) => {
                return;
            }
            Purpose::Review | Purpose::Watch => {}
        }
        let (milestones, code) = (run.record.milestones().into(), run.record.to_code());
        let review = (purpose == Purpose::Review).then(Rc::default);
        self.clear_news();
        self.show(Screen::Viewer(Rc::new(Viewer {
            run,
            milestones,
            is_playing: false,
            review,
        })));
        if purpose == Purpose::Review {
            self.ask(Question::Review(code));
        }
    }

    pub(super) fn take_verdicts(&mut self, verdicts: Vec<Verdict>) {
        let Some(Viewer {
            run,
            review: Some(review),
            ..
        }) = self.viewer()
        else {
            return;
        };
        let (review, length) = (Rc::make_mut(review), run.record.len());
        let is_last = verdicts
            .last()
            .is_none_or(|verdict| verdict.number() >= length);
        if !verdicts.is_empty() {
            review.add(verdicts, length);
        }
        if is_last {
            review.stage = ReviewStage::Done;
            let words = format!(
                "Review done. Accuracy {} out of 100.",
                review.story.accuracy()
            );
            self.say(words);
        } else {
            self.ask(Question::ReviewMore);
        }
    }

    pub(super) fn cancel_review(&mut self) {
        if let Some(Viewer {
            review: Some(review),
            ..
        }) = self.viewer()
            && review.stage == ReviewStage::Running
        {
            Rc::make_mut(review).stage = ReviewStage::Stopped;
            self.ticket = self.next_serial();
        }
    }

    pub(super) fn step_replay(&mut self, direction: Direction) {
        let moves = self.shown_run().now.moves();
        match direction {
            Direction::Left => self.seek_by_hand(moves.saturating_sub(1)),
            Direction::Right => self.seek_by_hand(moves + 1),
            Direction::Up | Direction::Down => {}
        }
    }

    pub(super) fn seek_by_hand(&mut self, moves: usize) {
        let Some(viewer) = self.viewer() else { return };
        viewer.is_playing = false;
        let review = viewer.review.clone();
        let mut words = self.seek(moves);
        let moves = self.shown_run().now.moves();
        if let Some(verdict) = review
            .as_ref()
            .and_then(|review| review.verdicts_from(moves).next())
        {
            words = format!(
                "Move {}, {}. {}",
                verdict.number(),
                verdict.grade().name(),
                verdict.reason()
            );
        }
        self.say(words);
    }

    /// One step either way is animated as a move. Returns the words for what happened.
    fn seek(&mut self, moves: usize) -> String {
        let tiles = self.tiles.clone();
        let Some(viewer) = self.viewer() else {
            return String::new();
        };
        let run = Rc::make_mut(&mut viewer.run);
        let (from, to) = (run.now.moves(), moves.min(run.record.len()));
        let mut words = format!("Move {to}. ");
        let next = run.next_move().filter(|_| to == from + 1);
        self.tiles = Rc::new(
            if let Some((direction, turn)) = next.and_then(|next| Some((next, run.advance(next)?)))
            {
                words += &speech::turn(direction, &turn.slide, Some(turn.spawn), run.score());
                tiles.after(&turn.slide, Some(turn.spawn))
            } else if let Some(turn) = (to + 1 == from).then(|| run.retreat()).flatten() {
                tiles.before(&turn)
            } else {
                run.now = run.record.game_at(to);
                tiles.jump(run.now.board())
            },
        );
        words
    }

    pub(super) fn toggle_playback(&mut self) {
        let Some(viewer) = self.viewer() else { return };
        viewer.is_playing = !viewer.is_playing;
        if viewer.is_playing {
            if viewer.run.next_move().is_none() {
                self.seek(0);
            }
            self.frame_after(200);
        }
    }

    pub(super) fn play_back(&mut self) {
        let pace = self.profile.settings.pace;
        let (stride, pause_ms) = if pace == Pace::Max {
            LEAP
        } else {
            (1, pace.pause_ms())
        };
        let Some(viewer) = self.viewer().filter(|viewer| viewer.is_playing) else {
            return;
        };
        let next = viewer.run.now.moves() + stride;
        viewer.is_playing = next < viewer.run.record.len();
        self.seek(next);
        self.frame_after(pause_ms);
    }

    /// Playback has its own ticket, so that it can go on while a review fills in.
    fn frame_after(&mut self, milliseconds: u32) {
        self.frame = self.next_serial();
        self.emit(Effect::After(
            milliseconds,
            Box::new(Action::Tick(self.frame)),
        ));
    }

    pub(super) fn play_from_here(&mut self) {
        let shown = self.shown_run().clone();
        if !matches!(self.screen, Screen::Viewer(_))
            || shown.now.is_over()
            || !self.may_study(&shown, Action::PlayFromHere)
        {
            return;
        }
        let mut record = shown.record.clone();
        record.truncate(shown.now.moves());
        let source = if shown.notes.source.is_own() {
            Source::Board
        } else {
            Source::Borrowed
        };
        let mut run = Run::new(self.entropy, source, false, record, self.now);
        run.notes.carried = shown.notes.carried;
        self.begin(run);
    }
}
