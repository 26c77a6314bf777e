//! Help counts when it arrives, not when it is asked for, so a solver that fails costs the player nothing.

use std::rc::Rc;

use game2048_rules::engine::Direction;
use game2048_solver::review::Advice;

use super::autoplay::Autoplay;
use crate::{
    game::{self, Play},
    reducer::{Env, Ticket},
    saves::Pace,
    services::{Ask, Context, Event, Query, Reply, confirm},
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    /// Asks first if the game has much to lose, since the button may have been hit by accident.
    Use(Aid),
    UseWithConsent(Aid),
    /// Shows why the hint is right, in place of the four grades.
    Explain(bool),
    AlwaysHint(bool),
    Hinted(Reply<Rc<Advice>>),
    AutoplayAtFullSpeed,
    ChangePace(Pace),
    Played(Reply<Vec<Direction>>),
    Rested(Ticket),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aid {
    Hint,
    Autoplay,
}

impl Aid {
    pub fn is_possible(self, play: &Play) -> bool {
        let has_move = match self {
            Self::Hint => play.accepts_moves(),
            Self::Autoplay => !play.game().position.is_over(),
        };
        has_move && play.settings().aids
    }
}

/// What the solver is doing for the position on screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Assist {
    #[default]
    Idle,
    Hint(Query<Rc<Advice>>),
    Autoplay(Autoplay),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Aids {
    pub assist: Assist,
    pub is_explaining: bool,
    /// Always hint is on. It is reset for each new game, so that none has help unasked.
    pub always_hints: bool,
}

impl Aids {
    /// `is_shown` says whether the first screen is up.
    pub fn on_event(&mut self, event: &Event, is_shown: bool, cx: &mut Context) {
        match event {
            Event::Game(game::Event::Replaced) => self.always_hints = false,
            _ if !is_shown => {}
            Event::GameScreenEntered | Event::Game(game::Event::PositionChanged) => {
                self.position_changed(cx)
            }
            Event::Game(game::Event::SettingsChanged(before))
                if before.aids != cx.play.settings().aids =>
            {
                self.position_changed(cx)
            }
            Event::Interrupted => self.stop_autoplay(cx),
            _ => {}
        }
    }

    pub fn needs_solver(&self) -> bool {
        match &self.assist {
            Assist::Idle => false,
            Assist::Hint(hint) => hint.is_waiting(),
            Assist::Autoplay(_) => true,
        }
    }

    pub fn is_autoplaying(&self) -> bool {
        matches!(self.assist, Assist::Autoplay(_))
    }

    pub fn hint(&self) -> Option<&Rc<Advice>> {
        match &self.assist {
            Assist::Hint(hint) => hint.answer(),
            _ => None,
        }
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Use(Aid::Autoplay) if self.is_autoplaying() => {
                self.stop_autoplay(cx);
                cx.env.restore_focus();
            }
            Msg::Use(aid) | Msg::UseWithConsent(aid) if !aid.is_possible(cx.play) => {}
            Msg::Use(aid) if cx.play.game().confirms_before_help() => {
                confirm::ask(cx.play.game(), Msg::UseWithConsent(aid), cx.env)
            }
            Msg::Use(Aid::Hint) | Msg::UseWithConsent(Aid::Hint) => {
                cx.env.notices.clear_news();
                self.ask_for_hint(cx);
            }
            Msg::Use(Aid::Autoplay) | Msg::UseWithConsent(Aid::Autoplay) => {
                // At full speed, hundreds of moves would be made before the player could stop it.
                let pace = Some(cx.play.settings().pace).filter(|&pace| pace != Pace::Max);
                self.start_autoplay(pace.unwrap_or(Pace::Brisk), cx)
            }
            Msg::Explain(is_explaining) => self.explain(is_explaining, cx.env),
            Msg::AlwaysHint(is_on) => {
                self.always_hints = is_on && !cx.play.game().is_unhelped_in_progress();
                if !is_on {
                    self.position_changed(cx);
                }
                cx.env.restore_focus();
            }
            Msg::Hinted(reply) => self.take_hint(reply, cx.play, cx.env),
            Msg::AutoplayAtFullSpeed
                if cx.play.game().position.is_over() || cx.play.overrides.bars_aids => {}
            Msg::AutoplayAtFullSpeed => self.start_autoplay(Pace::Max, cx),
            Msg::ChangePace(pace) => self.change_pace(pace, cx.play, cx.env),
            Msg::Played(reply) => self.take_moves(reply, cx),
            Msg::Rested(timer) => self.continue_autoplay(timer, cx),
        }
    }

    /// Drops all advice about the last position, and any answer still on its way.
    pub(super) fn position_changed(&mut self, cx: &mut Context) {
        self.is_explaining &= self.always_hints;
        self.assist = Assist::Idle;
        if self.always_hints && Aid::Hint.is_possible(cx.play) {
            self.ask_for_hint(cx);
        }
    }

    /// A hint that is on show stays until the next one comes.
    fn ask_for_hint(&mut self, cx: &mut Context) {
        let mut hint = match std::mem::take(&mut self.assist) {
            Assist::Hint(hint) => hint,
            _ => Query::default(),
        };
        let position = &cx.play.game().position;

        hint.ask_solver(
            Ask::rate(*position.board(), position.odds()),
            Msg::Hinted,
            cx,
        );
        self.assist = Assist::Hint(hint);
    }

    fn take_hint(&mut self, reply: Reply<Rc<Advice>>, play: &mut Play, env: &mut Env) {
        let Assist::Hint(hint) = &mut self.assist else {
            return;
        };
        if let Some(advice) = hint.take(reply) {
            play.note_help_in_play(env);
            if let Some(best) = advice.best() {
                let why = Message::why_best(&advice).filter(|_| self.is_explaining);
                env.announce(
                    [Message::said_hint(best.played)]
                        .into_iter()
                        .chain(why)
                        .collect(),
                );
            }
        }
    }

    fn explain(&mut self, is_explaining: bool, env: &mut Env) {
        self.is_explaining = is_explaining;
        if let Some(advice) = self.hint().filter(|_| is_explaining) {
            env.announce(Vec::from_iter(Message::why_best(advice)));
        }
        env.restore_focus();
    }
}
