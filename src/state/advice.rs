//! Hints, autoplay and the coach: what the page asks the solver, and what it does with the answers.

use std::rc::Rc;

use super::{Action, Effect, Notice, Purpose, Screen, State};
use crate::{
    engine::Direction,
    review::{Advice, Grade, Judgement},
    saves::{Pace, Win},
    worker::protocol::{Answer, NetworkStatus, Question},
};

/// The coach speaks at most twice in 100 moves.
const COACH_QUIET_MOVES: usize = 50;
/// At full speed the worker plays for a little over a frame between draws.
const AUTOPLAY_SLICE_MS: u16 = 25;

/// What the solver is doing for the position on screen.
#[derive(Clone)]
pub(crate) enum Help {
    None,
    Asked,
    Shown(Rc<Advice>),
    /// The coach has judged the position, and keeps that to itself unless a blunder is tried.
    Watching(Rc<Advice>),
    Warning(Judgement),
    Autoplay(Pace),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SolverFault {
    Failed,
    Silent,
    OtherVersion,
}

impl State {
    /// Drops all advice about the last position, and any answer still on its way.
    pub(super) fn position_changed(&mut self) {
        self.help = Help::None;
        self.ticket = self.next_serial();
        match &self.screen {
            Screen::Play if self.is_coach_due() => self.ask_for_ratings(false),
            Screen::Analysis(analysis) if analysis.can_be_rated() => {
                self.help = Help::Asked;
                self.ask_for_ratings(true);
            }
            _ => {}
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.ticket = self.next_serial();
        self.emit(Effect::Ask {
            ticket: self.ticket,
            question,
        });
    }

    fn ask_for_ratings(&mut self, thorough: bool) {
        let odds = if let Screen::Analysis(analysis) = &self.screen {
            analysis.odds
        } else {
            self.run.now.odds()
        };
        self.ask(Question::Rate {
            board: Box::new(*self.board()),
            odds,
            thorough,
        });
    }

    fn can_be_helped(&self) -> bool {
        matches!(self.screen, Screen::Play) && !self.run.now.is_over()
    }

    pub(super) fn hint(&mut self) {
        if self.can_be_helped() && self.run.notes.win != Win::Showing && self.take_aid(Action::Hint)
        {
            self.clear_news();
            if !matches!(self.help, Help::Shown(_)) {
                self.help = Help::Asked;
            }
            self.ask_for_ratings(true);
        }
    }

    pub(super) fn toggle_autoplay(&mut self) {
        if matches!(self.help, Help::Autoplay(_)) {
            self.stop_autoplay();
            self.emit(Effect::FocusBoard);
        } else if self.can_be_helped() && self.take_aid(Action::Autoplay) {
            self.start_autoplay(self.profile.settings.pace);
        }
    }

    pub(super) fn start_autoplay(&mut self, pace: Pace) {
        self.keep_undone();
        // The worker foresees spawns from the seed, which the moves ahead of an import do not follow.
        let run = Rc::make_mut(&mut self.run);
        run.record.truncate(run.now.moves());
        if run.notes.win == Win::Showing {
            run.notes.win = Win::Seen;
        }
        self.save();
        (self.help, self.panel) = (Help::Autoplay(pace), None);
        self.say("Autoplay is on. Any key stops it.".into());
        self.ask_for_moves();
    }

    /// An `autoplay` link sets the pace of its own game, not the player's setting.
    pub fn pace(&self) -> Pace {
        if let Help::Autoplay(pace) = self.help {
            pace
        } else {
            self.profile.settings.pace
        }
    }

    pub(super) fn stop_autoplay(&mut self) {
        if matches!(self.help, Help::Autoplay(_)) {
            self.position_changed();
            self.say("Autoplay stopped.".into());
        }
    }

    pub(super) fn ask_for_moves(&mut self) {
        let for_ms = if self.pace() == Pace::Max {
            AUTOPLAY_SLICE_MS
        } else {
            0
        };
        self.ask(Question::Play {
            from: Box::new(self.run.now.snapshot().clone()),
            for_ms,
        });
    }

    fn autoplay(&mut self, moves: &[Direction]) {
        let pace = self.pace();
        let tiles = self.tiles.clone();
        let mut last = None;
        for &direction in moves {
            last = self.advance(direction).map(|turn| (direction, turn));
            if self.run.notes.win == Win::Showing {
                Rc::make_mut(&mut self.run).notes.win = Win::Seen;
            }
        }
        if pace == Pace::Max {
            self.tiles = Rc::new(tiles.jump(self.board()));
        }
        if let Some((direction, turn)) = last
            .as_ref()
            .filter(|_| pace == Pace::Slow || self.run.now.is_over())
        {
            self.present(*direction, turn);
        }
        self.save();
        if last.is_none() || self.run.now.is_over() {
            self.position_changed();
        } else if pace == Pace::Max {
            self.ask_for_moves();
        } else {
            self.tick_after(pace.pause_ms());
        }
    }

    fn tick_after(&mut self, milliseconds: u32) {
        self.ticket = self.next_serial();
        self.emit(Effect::After(
            milliseconds,
            Box::new(Action::Tick(self.ticket)),
        ));
    }

    pub(super) fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Advice(advice) if matches!(self.help, Help::Asked | Help::Shown(_)) => {
                if let Some(best) = advice.best() {
                    self.say(format!("Hint: {}.", best.played.title()));
                }
                self.help = Help::Shown(Rc::new(advice));
            }
            Answer::Advice(advice) => self.help = Help::Watching(Rc::new(advice)),
            Answer::Moves(moves) => self.autoplay(&moves),
            Answer::Verdicts(verdicts) => self.take_verdicts(verdicts),
        }
    }

    fn is_coach_due(&self) -> bool {
        let (settings, moves) = (self.profile.settings, self.run.now.moves());
        let has_rested = self
            .warned_at
            .is_none_or(|warned_at| moves.abs_diff(warned_at) >= COACH_QUIET_MOVES);
        settings.aids && settings.coach && has_rested && !self.run.now.is_over()
    }

    /// Holds a blunder back, once. A move made before the coach has an opinion is never delayed.
    pub(super) fn coach_holds(&mut self, direction: Direction) -> bool {
        let Help::Watching(advice) = &self.help else {
            return false;
        };
        let blunder =
            advice.moves[direction as usize].filter(|judgement| judgement.grade == Grade::Blunder);
        let Some(blunder) = blunder else { return false };
        self.make_practice();
        (self.help, self.warned_at) = (Help::Warning(blunder), Some(self.run.now.moves()));
        self.say(format!(
            "Coach: {} Repeat the move to play it.",
            blunder.in_english()
        ));
        true
    }

    /// A hint from the heuristic gives way to the network's once that has loaded.
    pub(super) fn network_changed(&mut self, status: NetworkStatus) {
        self.network = status;
        if status == NetworkStatus::Ready && matches!(self.help, Help::Shown(_)) {
            self.ask_for_ratings(true);
        }
    }

    pub(super) fn solver_failed(&mut self, fault: SolverFault) {
        let retry = match (&self.screen, &self.help) {
            (Screen::Viewer(_), _) => Action::View(Purpose::Review),
            (Screen::Play, Help::Autoplay(_)) => Action::Autoplay,
            (Screen::Play, Help::Asked | Help::Shown(_)) => Action::Hint,
            _ => Action::Rate,
        };
        let text = match fault {
            SolverFault::Failed => "The solver could not run. Check the connection, or reload.",
            SolverFault::Silent => "The solver stopped answering.",
            SolverFault::OtherVersion => "The solver is from another version. Reload to update.",
        };
        self.cancel_review();
        (self.help, self.network, self.ticket) =
            (Help::None, NetworkStatus::Unasked, self.next_serial());
        self.tell(Notice::alert(text).offering("Retry", retry));
    }
}
