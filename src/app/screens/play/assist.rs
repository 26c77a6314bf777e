//! Hints, the coach and autoplay. Help counts when it arrives, not when it is
//! asked for, so a solver that fails costs the player nothing.

use std::rc::Rc;

use super::{
    Action, Aid, Play,
    model::{can_use, dismiss_win},
};
use crate::{
    app::{
        Context, Ticket, navigation,
        solver::{NetworkStatus, SolverFault},
    },
    engine::Direction,
    review::{Advice, Judgement, coach},
    saves::{Pace, Settings},
    text::Message,
    worker::protocol::{Answer, Question},
};

/// At full speed the worker plays for a little over a frame between draws.
const AUTOPLAY_SLICE_MS: u16 = 25;

/// What the solver is doing for the position on screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Assist {
    #[default]
    Idle,
    HintAsked(Ticket),
    /// `refining` is the same question, asked again now that the network has loaded.
    Hint {
        advice: Rc<Advice>,
        refining: Option<Ticket>,
    },
    CoachAsked(Ticket),
    /// The moves that the coach would hold back, which it keeps to itself unless one is tried.
    CoachReady(Rc<Advice>),
    Warning(Judgement),
    AutoplayAsked(Pace, Ticket),
    /// Between two moves, until the timer with this ticket.
    AutoplayResting(Pace, Ticket),
}

impl Play {
    pub fn is_autoplaying(&self) -> bool {
        matches!(
            self.assist,
            Assist::AutoplayAsked(..) | Assist::AutoplayResting(..)
        )
    }

    /// Drops all advice about the last position, and any answer still on its way.
    pub(super) fn position_changed(&mut self, context: &mut Context) {
        self.is_explaining &= context.current.keeps_hinting;
        self.assist = if context.current.keeps_hinting && can_use(Aid::Hint, context) {
            Assist::HintAsked(rate(context))
        } else if is_coach_due(context) {
            let position = &context.game().position;
            let (board, odds) = (Box::new(*position.board()), position.odds());
            Assist::CoachAsked(context.ask(board.size(), Question::Coach { board, odds }))
        } else {
            Assist::Idle
        };
    }

    pub(super) fn ask_for_hint(&mut self, context: &mut Context) {
        context.notices.clear_news();
        let ticket = rate(context);
        match &mut self.assist {
            Assist::Hint { refining, .. } => *refining = Some(ticket),
            assist => *assist = Assist::HintAsked(ticket),
        }
    }

    pub(super) fn explain(&mut self, is_explaining: bool, context: &mut Context) {
        self.is_explaining = is_explaining;
        if let (true, Assist::Hint { advice, .. }) = (is_explaining, &self.assist) {
            context.say(Vec::from_iter(Message::why_best(advice)));
        }
        context.restore_focus();
    }

    pub(super) fn refine_hint(&mut self, context: &mut Context) {
        if let Assist::Hint { refining, .. } = &mut self.assist
            && context.solver.network == NetworkStatus::Ready
        {
            *refining = Some(rate(context));
        }
    }

    pub(super) fn start_autoplay(&mut self, pace: Pace, context: &mut Context) {
        dismiss_win(context);
        context.then(navigation::Action::CloseDialog);
        context.say(vec![Message::SAID_AUTOPLAY_ON]);
        self.ask_for_moves(pace, context);
    }

    pub(super) fn stop_autoplay(&mut self, context: &mut Context) {
        if self.is_autoplaying() {
            self.position_changed(context);
            context.say(vec![Message::SAID_AUTOPLAY_OFF]);
        }
    }

    pub(super) fn change_pace(&mut self, pace: Pace, context: &mut Context) {
        if let Assist::AutoplayAsked(current, _) | Assist::AutoplayResting(current, _) =
            &mut self.assist
        {
            *current = pace;
        }
        context.change_settings(Settings {
            pace,
            ..context.settings()
        });
    }

    pub(super) fn continue_autoplay(&mut self, ticket: Ticket, context: &mut Context) {
        if let Assist::AutoplayResting(pace, awaited) = self.assist
            && awaited == ticket
        {
            self.ask_for_moves(pace, context);
        }
    }

    fn ask_for_moves(&mut self, pace: Pace, context: &mut Context) {
        let from = Box::new(context.game().position.snapshot().clone());
        let for_ms = if pace == Pace::Max {
            AUTOPLAY_SLICE_MS
        } else {
            0
        };
        let ticket = context.ask(
            from.board.size(),
            Question::Play {
                from,
                for_ms,
                is_unhurried: pace != Pace::Max,
            },
        );
        self.assist = Assist::AutoplayAsked(pace, ticket);
    }

    pub(super) fn take_answer(&mut self, ticket: Ticket, answer: Answer, context: &mut Context) {
        match (&self.assist, answer) {
            (
                &(Assist::HintAsked(asked)
                | Assist::Hint {
                    refining: Some(asked),
                    ..
                }),
                Answer::Advice(advice),
            ) if asked == ticket => {
                give_help(context);
                if let Some(best) = advice.best() {
                    let why = Message::why_best(&advice).filter(|_| self.is_explaining);
                    context.say(
                        [Message::said_hint(best.played)]
                            .into_iter()
                            .chain(why)
                            .collect(),
                    );
                }
                self.assist = Assist::Hint {
                    advice: Rc::new(advice),
                    refining: None,
                };
            }
            (&Assist::CoachAsked(asked), Answer::Advice(advice)) if asked == ticket => {
                self.assist = Assist::CoachReady(Rc::new(advice));
            }
            (&Assist::AutoplayAsked(pace, asked), Answer::Moves(moves)) if asked == ticket => {
                self.autoplay(pace, &moves, context);
            }
            _ => {}
        }
    }

    fn autoplay(&mut self, pace: Pace, moves: &[Direction], context: &mut Context) {
        give_help(context);
        // The worker foresees new tiles from the seed, which the moves ahead of an import do not follow.
        context.drop_undone();
        let game = context.current.edit();
        game.info.autoplay_from.get_or_insert(game.position.moves());
        game.info.is_autoplay_guessed = false;
        let mut last = None;
        for &direction in moves {
            last = context.advance(direction).map(|turn| (direction, turn));
            dismiss_win(context);
        }
        match &last {
            Some((_, turn)) if moves.len() == 1 && pace != Pace::Max => {
                context.board.slide(&turn.slide, Some(turn.spawn))
            }
            _ => context.board.jump(context.current.game().position.board()),
        }
        let is_over = context.game().position.is_over();
        if let Some((direction, turn)) = last.as_ref().filter(|_| pace == Pace::Slow || is_over) {
            self.present(*direction, turn, context);
        }
        if last.is_none() || is_over {
            self.position_changed(context);
        } else if pace == Pace::Max {
            self.ask_for_moves(pace, context);
        } else {
            self.assist = Assist::AutoplayResting(
                pace,
                context.after(pace.pause_ms(), Action::AutoplayRested),
            );
        }
    }

    /// Holds a blunder back, once. A move made before the coach has an opinion is never delayed.
    pub(super) fn coach_holds(&mut self, direction: Direction, context: &mut Context) -> bool {
        let Assist::CoachReady(advice) = &self.assist else {
            return false;
        };
        let Some(&blunder) = advice.of(direction) else {
            return false;
        };
        give_help(context);
        context.current.warned_at = Some(context.game().position.moves());
        context.say(vec![
            Message::SAID_COACH,
            Message::warning(&blunder),
            Message::REPEAT_TO_PLAY,
        ]);
        self.assist = Assist::Warning(blunder);
        true
    }

    pub(super) fn solver_failed(
        &mut self,
        fault: SolverFault,
        is_news: bool,
        context: &mut Context,
    ) {
        let retry = match self.assist {
            Assist::HintAsked(_) => Action::UseWithConsent(Aid::Hint),
            Assist::AutoplayAsked(..) | Assist::AutoplayResting(..) => {
                Action::UseWithConsent(Aid::Autoplay)
            }
            // The coach tries again on each move, and the player need only hear of it once.
            Assist::CoachAsked(_) if is_news => Action::AidsChanged,
            _ => return,
        };
        self.assist = Assist::Idle;
        context.offer_retry(fault, retry);
    }
}

fn give_help(context: &mut Context) {
    let game = context.game().clone();
    context.note_help(&game);
}

fn rate(context: &mut Context) -> Ticket {
    let position = &context.game().position;
    let (board, odds) = (Box::new(*position.board()), position.odds());
    context.ask(board.size(), Question::Rate { board, odds })
}

fn is_coach_due(context: &Context) -> bool {
    let (settings, position) = (context.settings(), &context.game().position);
    // The coach never asks first, and the daily game cannot be had again.
    !(context.game().is_daily_try() && context.game().is_live())
        && settings.aids
        && settings.coach
        && coach::is_rested(context.current.warned_at, position.moves())
        && !position.is_over()
}
