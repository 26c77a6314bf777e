//! The game in play: moves, banking, undo, and its standing.

use std::rc::Rc;

use super::{
    Action, Cue, Edit, Effect, Errand, Notice, Panel, Purpose, Report, Screen, State, speech,
};
use crate::{
    engine::{Direction, Odds, Size, Turn, WINNING_EXPONENT, tile_value},
    english::counted,
    record::{Record, Start},
    saves::{Run, Source, Win},
};

/// The exponent of 64, the first tile that banks.
const FIRST_BANKED: u8 = 6;
/// A longer pause between moves is time away, not playing time.
const LONGEST_THOUGHT_MS: u64 = 30_000;

pub(super) fn fresh_run(size: Size, odds: Odds, seed: u64, now: u64) -> Run {
    Run::new(
        seed,
        Source::Fresh,
        true,
        Record::new(Start::fresh(size, odds, seed)),
        now,
    )
}

impl State {
    pub(super) fn play(&mut self, direction: Direction) {
        self.stop_autoplay();
        if self.run.notes.win == Win::Showing
            || self.run.now.is_over()
            || self.coach_holds(direction)
        {
            return;
        }
        if self.notice.as_ref().is_some_and(|notice| !notice.is_alert) {
            self.clear_news();
        }
        if let Some(turn) = self.advance(direction) {
            self.present(direction, &turn);
            self.save();
            self.position_changed();
            self.offer_daily_result();
        } else if !self.run.now.prediction(direction).moved() {
            self.say_blocked(direction);
        }
    }

    /// Makes one move, moves its tiles, and banks it.
    pub(super) fn advance(&mut self, direction: Direction) -> Option<Turn> {
        if self.run.next_move() != Some(direction) && self.run.now.prediction(direction).moved() {
            self.keep_undone();
        }
        let run = Rc::make_mut(&mut self.run);
        let top_before = run.now.board().top_exponent();
        let Some(turn) = run.advance(direction) else {
            if run.now.prediction(direction).moved() {
                self.tell(Notice::alert(
                    "This game has reached the limit of 2,000,000 moves.",
                ));
            }
            return None;
        };
        if run.record.len() > 1 {
            run.notes.playing_ms = run.notes.playing_ms.saturating_add(
                self.now
                    .saturating_sub(run.notes.played_at)
                    .min(LONGEST_THOUGHT_MS),
            );
        }
        run.notes.played_at = self.now;
        let top = run.now.board().top_exponent();
        if top >= WINNING_EXPONENT && run.notes.win == Win::Ahead {
            run.notes.win = Win::Showing;
        }
        let reason = match run.now.is_over() {
            true => Some("over").filter(|_| run.score() > 0),
            false => Some("tile").filter(|_| top > top_before && top >= FIRST_BANKED),
        };
        if let Some(reason) = reason.filter(|_| run.notes.ranked) {
            let (size, odds) = (run.now.board().size(), run.now.odds());
            let report = Report {
                score: run.score(),
                tile: tile_value(top),
                moves: run.now.moves(),
                size,
                odds,
                reason,
            };
            self.emit(Effect::Report(report));
        }
        self.tiles = Rc::new(self.tiles.after(&turn.slide, Some(turn.spawn)));
        Some(turn)
    }

    /// Keeps a line of play that is about to be replaced, if it is one that the player would miss.
    pub(super) fn keep_undone(&mut self) {
        if let Some(line) = Rc::make_mut(&mut self.run).split_off_undone(self.entropy) {
            self.emit(Effect::Shelf(Errand::Add(Rc::new(line))));
        }
    }

    /// The gain, the sound and the words for a move.
    pub(super) fn present(&mut self, direction: Direction, turn: &Turn) {
        if turn.slide.points() > 0 {
            self.gain = Some((self.next_serial(), turn.slide.points()));
        }
        let mut words = speech::turn(direction, &turn.slide, Some(turn.spawn), self.run.score());
        let mut cue = speech::merges(&turn.slide)
            .max()
            .map_or(Cue::Slide, Cue::Merge);
        if self.run.now.is_over() {
            cue = Cue::End;
            words += &format!(" Game over, with {}.", counted(self.run.score(), "point"));
        }
        if self.run.notes.win == Win::Showing {
            cue = Cue::Win;
            words += " You win: you made 2048!";
        }
        self.say(words);
        if !self.profile.settings.muted {
            self.emit(Effect::Sound(cue));
        }
        if self.profile.settings.haptics {
            self.emit(Effect::Vibrate(cue));
        }
    }

    /// The best goes first: it is small, and so the likeliest to fit.
    pub(super) fn save(&mut self) {
        let (category, score) = (self.run.category(), self.run.score());
        if score > self.profile.bests.get(category) && self.run.notes.source.is_own() {
            Rc::make_mut(&mut self.profile).bests.raise(category, score);
            self.emit(Effect::Shelf(Errand::SaveBest(category, score)));
        }
        self.mark_daily();
        self.emit(Effect::Shelf(Errand::Save(self.run.clone(), !self.entropy)));
    }

    pub(super) fn undo(&mut self) {
        if matches!(self.screen, Screen::Analysis(_)) {
            return self.edit(Edit::Undo);
        }
        if !matches!(self.screen, Screen::Play)
            || self.run.now.moves() == 0
            || !self.take_aid(Action::Undo)
        {
            return;
        }
        let run = Rc::make_mut(&mut self.run);
        if run.notes.win == Win::Showing {
            run.notes.win = Win::Seen;
        }
        if let Some(turn) = run.retreat() {
            self.tiles = Rc::new(self.tiles.before(&turn));
            self.gain = None;
            self.say(format!(
                "Undone. {} played.",
                counted(self.run.now.moves() as u64, "move")
            ));
            self.save();
            self.position_changed();
        }
    }

    pub(super) fn redo(&mut self) {
        if let (Screen::Play, Some(direction), true) = (
            &self.screen,
            self.run.next_move(),
            self.profile.settings.aids,
        ) {
            self.position_changed();
            self.play(direction);
        }
    }

    /// Whether an aid may be used now. If so, the game is practice from here on. A long ranked
    /// game asks first, since the button may have been hit by accident.
    pub(super) fn take_aid(&mut self, aid: Action) -> bool {
        if !self.profile.settings.aids {
            return false;
        }
        if self.run.is_live() && self.run.notes.is_long(self.run.now.moves()) {
            self.panel = Some(Panel::Confirm(self.run.clone(), Box::new(aid)));
            return false;
        }
        self.make_practice();
        true
    }

    pub(super) fn make_practice(&mut self) {
        if self.run.notes.ranked {
            Rc::make_mut(&mut self.run).make_practice();
            self.save();
        }
    }

    /// Whether a game may be studied now. An unfinished ranked game always asks first.
    pub(super) fn may_study(&mut self, run: &Rc<Run>, then: Action) -> bool {
        if run.is_live() {
            self.panel = Some(Panel::Confirm(run.clone(), Box::new(then)));
        }
        !run.is_live()
    }

    pub(super) fn confirm(&mut self) {
        let Some(Panel::Confirm(run, mut action)) = self.panel.take() else {
            return;
        };
        let id = run.notes.id;
        if id == self.run.notes.id {
            self.make_practice();
        } else {
            self.emit(Effect::Shelf(Errand::MakePractice(id)));
        }
        if let Screen::Viewer(viewer) = &mut self.screen
            && viewer.run.notes.id == id
        {
            Rc::make_mut(&mut Rc::make_mut(viewer).run).make_practice();
        }
        if let Action::Loaded(run, _) = &mut *action {
            Rc::make_mut(run).make_practice();
        }
        self.apply(*action);
    }

    pub(super) fn keep_going(&mut self) {
        if self.run.notes.win == Win::Showing {
            Rc::make_mut(&mut self.run).notes.win = Win::Seen;
            self.save();
            self.emit(Effect::FocusBoard);
        }
    }

    pub(super) fn new_game(&mut self, size: Size, odds: Odds) {
        self.begin(fresh_run(size, odds, self.entropy, self.now));
    }

    /// Puts the game in play aside, where the history has it, and starts `run`.
    pub(super) fn begin(&mut self, run: Run) {
        let last = std::mem::replace(&mut self.run, Rc::new(run));
        self.clear_news();
        if last.now.moves() > 0 && !last.now.is_over() {
            let resume = Errand::Load(last.notes.id, Purpose::Resume).into();
            self.tell(
                Notice::status("Your last game is in the history.").offering("Go back", resume),
            );
        }
        self.warned_at = None;
        self.save();
        self.show(Screen::Play);
        self.say(format!("New game. {}", speech::tiles(self.board())));
    }

    pub(super) fn resume(&mut self, run: Rc<Run>) {
        (self.run, self.warned_at) = (run, None);
        self.clear_news();
        self.save();
        self.show(Screen::Play);
        self.say(format!("Game resumed. {}", speech::tiles(self.board())));
    }

    /// Shows what another tab did to the game in play, and takes no focus.
    pub(super) fn follow(&mut self, run: Rc<Run>) {
        self.run = run;
        self.panel
            .take_if(|panel| matches!(panel, Panel::Confirm(..)));
        if matches!(self.screen, Screen::Play) {
            (self.tiles, self.cursor) = (Rc::new(self.tiles.jump(self.board())), None);
            self.position_changed();
        }
    }
}
