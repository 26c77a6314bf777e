//! The coach, which holds a blunder back once. It is unseen until it does.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod words;

pub(crate) use words::ENGLISH;

use std::rc::Rc;

use game2048_rules::engine::{Board, Direction};
use game2048_solver::review::{Advice, Judgement, coach};
use yew::prelude::*;

use crate::{
    components::use_language,
    game::{self, Play},
    reducer::Notice,
    services::{Ask, Context, Event, Query, Reply},
    text::Message,
};

#[derive(Clone)]
pub(crate) enum Msg {
    Answered(Reply<Rc<Advice>>),
}

#[derive(Default)]
pub(crate) struct Coach {
    /// The move number and the board that the coach is watching.
    position: Option<(usize, Board)>,
    /// The hint's advice for that position.
    advice: Query<Rc<Advice>>,
    /// Why it has just held a move back.
    warning: Option<Message>,
    /// The move number of its last warning in this game.
    warned_at: Option<usize>,
}

impl Coach {
    /// Asks about the position in play, if that is new. The solver takes one question at a time, so the coach
    /// waits until `is_solver_free`.
    pub fn watch(&mut self, is_game_shown: bool, is_solver_free: bool, cx: &mut Context) {
        let (settings, game) = (cx.play.settings(), &cx.play.game().position);
        let is_on = is_game_shown && settings.aids && settings.coach;
        let position = is_on.then(|| (game.moves(), *game.board()));
        if position != self.position {
            *self = Self {
                position,
                warned_at: self.warned_at,
                ..Self::default()
            };
        }
        let has_asked = self.advice.is_waiting() || self.advice.answer().is_some();
        if !is_solver_free {
            // A hint or autoplay has taken the warning's place, and that of any unanswered question.
            self.warning = None;
            if self.advice.is_waiting() {
                self.advice.clear();
            }
        } else if is_on && !has_asked && self.is_due(cx.play) {
            let question = Ask::rate(*game.board(), game.odds());
            self.advice.ask_solver(question, Msg::Answered, cx);
        }
    }

    /// The coach never asks before it helps, so it keeps out of the day's first try, which cannot be had again.
    fn is_due(&self, play: &Play) -> bool {
        let game = play.game();
        !(game.is_daily_try() && game.is_unhelped_in_progress())
            && coach::is_rested(self.warned_at, game.position.moves())
            && !game.position.is_over()
    }

    pub fn update(&mut self, Msg::Answered(reply): Msg) {
        self.advice.take(reply);
    }

    pub fn on_event(&mut self, event: &Event, cx: &mut Context) {
        match *event {
            Event::Game(game::Event::Replaced) => *self = Self::default(),
            Event::SolverFailed(fault) if self.advice.is_waiting() => {
                let (label, remedy) = fault.remedy();
                cx.env
                    .notify(Notice::alert(fault.message()).offering(label, remedy));
            }
            _ => {}
        }
    }

    /// Returns whether the move is held back. A move made before the solver has answered never is.
    pub fn holds_back(&mut self, direction: Direction, cx: &mut Context) -> bool {
        let blunder = self
            .advice
            .answer()
            .and_then(|advice| coach::blunder(advice, direction));
        let Some(warning) = blunder.filter(|_| cx.play.accepts_moves()).map(reason) else {
            return false;
        };
        cx.play.note_help_in_play(cx.env);
        cx.env
            .announce(vec![warning.clone(), Message::REPEAT_TO_PLAY]);
        self.advice.clear();
        (self.warning, self.warned_at) = (Some(warning), Some(cx.play.game().position.moves()));
        true
    }

    pub fn is_warning(&self) -> bool {
        self.warning.is_some()
    }

    pub fn view(&self) -> Option<Html> {
        self.warning
            .clone()
            .map(|reason| html! { <Warning {reason} /> })
    }
}

fn reason(blunder: &Judgement) -> Message {
    match blunder.fact {
        Some(_) => blunder.into(),
        None => Message::coach_plain(blunder.played, blunder.best),
    }
}

#[derive(PartialEq, Properties)]
struct WarningProps {
    reason: Message,
}

#[component]
fn Warning(WarningProps { reason }: &WarningProps) -> Html {
    let language = use_language();
    html! {
        <div class="advice">
            <div class="coach-warning">
                <p>{ language.text(reason) }</p>
                <b>{ language.text(&Message::REPEAT_TO_PLAY) }</b>
            </div>
        </div>
    }
}
