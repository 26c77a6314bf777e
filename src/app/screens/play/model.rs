use super::{
    Assist,
    cheers::{Before, Cheer},
};
use crate::{
    app::{Context, Cue, Effect, Ticket, dialogs::Confirm, screens, speech},
    components::Gain,
    engine::{Direction, Turn},
    saves::{GameKey, Job, Pace, Win},
    text::{Message, TileValue},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Asks first if the game has much to lose, since the button may have been hit by accident.
    Use(Aid),
    UseWithConsent(Aid),
    /// Shows why the hint is right, in place of the four grades.
    Explain(bool),
    KeepHinting(bool),
    Redo,
    KeepGoing,
    /// For an `autoplay` link, which sets the pace of its own game and not the player's setting.
    AutoplayAtFullSpeed,
    ChangePace(Pace),
    AutoplayRested(Ticket),
    /// No other game has made this tile.
    FirstTile(GameKey, u8),
    CheerEnded(Ticket),
    /// The aids or the coach have been switched on or off, or the coach is to try again.
    AidsChanged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aid {
    Hint,
    Autoplay,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Play {
    /// The points of the last move that scored.
    pub gain: Option<Gain>,
    pub cheer: Option<Cheer>,
    pub assist: Assist,
    pub is_explaining: bool,
}

impl Play {
    pub(in crate::app) fn enter(&mut self, context: &mut Context) {
        context.board.reset(context.current.game().position.board());
        self.position_changed(context);
    }

    pub(in crate::app) fn handle(&mut self, action: screens::Action, context: &mut Context) {
        match action {
            screens::Action::Play(action) => self.update(action, context),
            screens::Action::Swipe(direction) => self.swipe(direction, context),
            screens::Action::Undo => self.undo(context),
            screens::Action::Interrupt => self.stop_autoplay(context),
            screens::Action::GameChanged => {
                let position = context.current.game().position.board();
                if *context.board.position != *position {
                    context.board.jump(position);
                }
                self.position_changed(context);
            }
            screens::Action::Answered(ticket, answer) => self.take_answer(ticket, answer, context),
            screens::Action::NetworkChanged => self.refine_hint(context),
            screens::Action::SolverFailed { fault, is_news } => {
                self.solver_failed(fault, is_news, context)
            }
            _ => {}
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Use(Aid::Autoplay) if self.is_autoplaying() => {
                self.stop_autoplay(context);
                context.restore_focus();
            }
            Action::Use(aid) | Action::UseWithConsent(aid) if !can_use(aid, context) => {}
            Action::Use(aid) if context.game().is_precious() => {
                Confirm::ask(
                    &context.game().clone(),
                    Action::UseWithConsent(aid),
                    context,
                );
            }
            Action::Use(aid) | Action::UseWithConsent(aid) => match aid {
                Aid::Hint => self.ask_for_hint(context),
                Aid::Autoplay => self.start_autoplay(context.settings().pace, context),
            },
            Action::Explain(is_explaining) => self.explain(is_explaining, context),
            Action::KeepHinting(is_on) => {
                context.current.keeps_hinting = is_on && !context.game().is_live();
                if !is_on {
                    self.position_changed(context);
                }
                context.restore_focus();
            }
            Action::Redo => {
                if let Some(direction) = context
                    .game()
                    .next_move()
                    .filter(|_| context.settings().aids)
                {
                    // The coach has no say in a move that was played before.
                    self.assist = Assist::Idle;
                    self.swipe(direction, context);
                    if context.game().next_move().is_none() {
                        // Its button may be about to go.
                        context.restore_focus();
                    }
                }
            }
            Action::KeepGoing => {
                dismiss_win(context);
                self.position_changed(context);
                context.restore_focus();
            }
            Action::AutoplayAtFullSpeed if context.game().position.is_over() => {}
            Action::AutoplayAtFullSpeed => self.start_autoplay(Pace::Max, context),
            Action::ChangePace(pace) => self.change_pace(pace, context),
            Action::AutoplayRested(ticket) => self.continue_autoplay(ticket, context),
            Action::FirstTile(game, tile) if game == context.game().key() => {
                self.cheer(Message::cheer_first_tile(TileValue(tile)), context)
            }
            Action::FirstTile(..) => {}
            Action::CheerEnded(ticket) => {
                self.cheer.take_if(|cheer| cheer.ticket == ticket);
            }
            Action::AidsChanged => self.position_changed(context),
        }
    }

    fn swipe(&mut self, direction: Direction, context: &mut Context) {
        self.stop_autoplay(context);
        let game = context.game();
        if game.info.win == Win::Showing
            || game.position.is_over()
            || self.coach_holds(direction, context)
        {
            return;
        }
        context.notices.clear_news();
        let is_retracing = context.game().was_finished_unhelped();
        let before = Before::of(context);
        match context.advance(direction) {
            Some(turn) => {
                context.board.slide(&turn.slide, Some(turn.spawn));
                self.present(direction, &turn, context);
                self.mark_move(&before, context);
                self.position_changed(context);
                if context.game().position.is_over() && !is_retracing && context.notices.is_empty()
                {
                    context.emit(Effect::Run(Job::ConsiderBackup));
                }
            }
            None => context.say(vec![Message::said_blocked(direction)]),
        }
    }

    /// The gain, the sound and the words for a move.
    pub(super) fn present(&mut self, direction: Direction, turn: &Turn, context: &mut Context) {
        if turn.slide.points() > 0 {
            self.gain = Some(Gain {
                key: context.ticket().0,
                points: turn.slide.points(),
            });
        }
        let game = context.game();
        let mut sentences = speech::turn(direction, &turn.slide, Some(turn.spawn), game.score());
        let mut cue = speech::merges(&turn.slide)
            .max()
            .map_or(Cue::Slide, Cue::Merge);
        if game.position.is_over() {
            cue = Cue::End;
            sentences.push(Message::said_game_over(game.score()));
        }
        if game.info.win == Win::Showing {
            cue = Cue::Win;
            sentences.push(Message::said_win(TileValue(game.goal())));
        }
        context.say(sentences);
        if !context.settings().muted {
            context.emit(Effect::Sound(cue));
        }
        if context.settings().haptics {
            context.emit(Effect::Vibrate(cue));
        }
    }

    /// It is no help in itself. Only a different move after it is.
    fn undo(&mut self, context: &mut Context) {
        if context.game().position.moves() == 0 || !context.settings().aids {
            return;
        }
        if context.game().position.is_over() || context.game().info.win == Win::Showing {
            // The overlay that has the focus is about to go.
            context.restore_focus();
        }
        let game = context.current.edit();
        if game.info.win == Win::Showing {
            game.info.win = Win::Ahead;
        }
        let Some(turn) = game.retreat() else { return };
        let moves = game.position.moves();
        context.board.slide_back(&turn, game.position.board());
        context.say(vec![Message::said_undone(moves)]);
        self.gain = None;
        self.position_changed(context);
    }
}

pub(super) fn can_use(aid: Aid, context: &Context) -> bool {
    let game = context.game();
    let is_possible = match aid {
        Aid::Hint => !game.position.is_over() && game.info.win != Win::Showing,
        Aid::Autoplay => !game.position.is_over(),
    };
    is_possible && context.settings().aids
}

pub(super) fn dismiss_win(context: &mut Context) {
    if context.game().info.win == Win::Showing {
        context.current.edit().info.win = Win::Seen;
    }
}
