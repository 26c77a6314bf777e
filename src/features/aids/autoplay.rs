use game2048_rules::engine::Direction;

use super::{Aids, Assist, Msg};
use crate::{
    game::Play,
    reducer::{Env, Ticket},
    saves::{Pace, Settings},
    services::{Ask, Context, Navigate, Query, Reply},
    text::Message,
};

/// At full speed the worker plays for a little over a frame between draws.
const SLICE_MS: u16 = 25;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Autoplay {
    pub pace: Pace,
    moves: Query<Vec<Direction>>,
    /// The timer between two moves.
    rest: Option<Ticket>,
}

impl Aids {
    pub(super) fn start_autoplay(&mut self, pace: Pace, cx: &mut Context) {
        cx.play.dismiss_win();
        cx.env.send(Navigate::ClosePanel);
        cx.env.announce(vec![Message::SAID_AUTOPLAY_ON]);
        self.ask_for_moves(pace, cx);
    }

    pub fn stop_autoplay(&mut self, cx: &mut Context) {
        if self.is_autoplaying() {
            self.position_changed(cx);
            cx.env.announce(vec![Message::SAID_AUTOPLAY_OFF]);
        }
    }

    pub(super) fn change_pace(&mut self, pace: Pace, play: &mut Play, env: &mut Env) {
        if let Assist::Autoplay(autoplay) = &mut self.assist {
            autoplay.pace = pace;
        }
        play.change_settings(
            Settings {
                pace,
                ..play.settings()
            },
            env,
        );
    }

    pub(super) fn continue_autoplay(&mut self, timer: Ticket, cx: &mut Context) {
        if let Assist::Autoplay(Autoplay { pace, rest, .. }) = self.assist
            && rest == Some(timer)
        {
            self.ask_for_moves(pace, cx);
        }
    }

    fn ask_for_moves(&mut self, pace: Pace, cx: &mut Context) {
        let is_unhurried = pace != Pace::Max;
        let for_ms = if is_unhurried { 0 } else { SLICE_MS };
        let question = Ask::play(&cx.play.game().position, for_ms, is_unhurried);
        let mut moves = Query::default();
        moves.ask_solver(question, Msg::Played, cx);
        self.assist = Assist::Autoplay(Autoplay {
            pace,
            moves,
            rest: None,
        });
    }

    pub(super) fn take_moves(&mut self, reply: Reply<Vec<Direction>>, cx: &mut Context) {
        let Assist::Autoplay(autoplay) = &mut self.assist else {
            return;
        };
        let pace = autoplay.pace;
        match autoplay
            .moves
            .take(reply)
            .map(|moves| make_moves(&moves, pace, cx.play, cx.env))
        {
            None => {}
            Some(false) => self.position_changed(cx),
            Some(true) if pace == Pace::Max => self.ask_for_moves(pace, cx),
            Some(true) => autoplay.rest = Some(cx.env.after(pace.pause_ms(), Msg::Rested)),
        }
    }
}

/// Returns whether the game goes on.
fn make_moves(moves: &[Direction], pace: Pace, play: &mut Play, env: &mut Env) -> bool {
    play.note_help_in_play(env);
    // The worker foresees new tiles from the seed, which the moves ahead of an import do not follow.
    play.drop_undone(env);
    let game = play.current.edit();
    game.info.autoplay_from.get_or_insert(game.position.moves());
    game.info.is_autoplay_guessed = false;
    let mut last = None;
    for &direction in moves {
        last = play.advance(direction, env).map(|turn| (direction, turn));
        play.dismiss_win();
    }
    let position = *play.game().position.board();
    match &last {
        Some((_, turn)) if moves.len() == 1 && pace != Pace::Max => {
            play.board.slide(&turn.slide, Some(turn.spawn))
        }
        _ => play.board.jump(&position),
    }
    let is_over = play.game().position.is_over();
    if let Some((direction, turn)) = last.as_ref().filter(|_| pace == Pace::Slow || is_over) {
        play.present(*direction, turn, env);
    }
    last.is_some() && !is_over
}
