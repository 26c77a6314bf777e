use super::{Action, Aids, Assist};
use crate::{
    engine::Direction,
    game::{Page, Play, Ticket},
    saves::{Pace, Settings},
    services::{Query, Reply, Route, Solver},
    text::Message,
    worker::protocol::Question,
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
    pub(super) fn start_autoplay(
        &mut self,
        pace: Pace,
        play: &mut Play,
        solver: &mut Solver,
        page: &mut Page,
    ) {
        play.dismiss_win();
        page.then(Route::CloseDialog);
        page.say(vec![Message::SAID_AUTOPLAY_ON]);
        self.ask_for_moves(pace, play, solver, page);
    }

    pub(super) fn stop_autoplay(&mut self, play: &Play, solver: &mut Solver, page: &mut Page) {
        if self.is_autoplaying() {
            self.position_changed(play, solver, page);
            page.say(vec![Message::SAID_AUTOPLAY_OFF]);
        }
    }

    pub(super) fn change_pace(&mut self, pace: Pace, play: &mut Play, page: &mut Page) {
        if let Assist::Autoplay(autoplay) = &mut self.assist {
            autoplay.pace = pace;
        }
        play.change_settings(
            Settings {
                pace,
                ..play.settings()
            },
            page,
        );
    }

    pub(super) fn continue_autoplay(
        &mut self,
        timer: Ticket,
        play: &Play,
        solver: &mut Solver,
        page: &mut Page,
    ) {
        if let Assist::Autoplay(Autoplay { pace, rest, .. }) = self.assist
            && rest == Some(timer)
        {
            self.ask_for_moves(pace, play, solver, page);
        }
    }

    fn ask_for_moves(&mut self, pace: Pace, play: &Play, solver: &mut Solver, page: &mut Page) {
        let from = Box::new(play.game().position.snapshot().clone());
        let is_unhurried = pace != Pace::Max;
        let for_ms = if is_unhurried { 0 } else { SLICE_MS };
        let question = Question::Play {
            from,
            for_ms,
            is_unhurried,
        };
        let mut moves = Query::default();
        moves.wait_for(solver.ask(question, Action::Played, page));
        self.assist = Assist::Autoplay(Autoplay {
            pace,
            moves,
            rest: None,
        });
    }

    pub(super) fn take_moves(
        &mut self,
        reply: Reply<Vec<Direction>>,
        play: &mut Play,
        solver: &mut Solver,
        page: &mut Page,
    ) {
        let Assist::Autoplay(autoplay) = &mut self.assist else {
            return;
        };
        let pace = autoplay.pace;
        match autoplay
            .moves
            .take(reply)
            .map(|moves| make_moves(&moves, pace, play, page))
        {
            None => {}
            Some(false) => self.position_changed(play, solver, page),
            Some(true) if pace == Pace::Max => self.ask_for_moves(pace, play, solver, page),
            Some(true) => autoplay.rest = Some(page.after(pace.pause_ms(), Action::Rested)),
        }
    }
}

/// Returns whether the game goes on.
fn make_moves(moves: &[Direction], pace: Pace, play: &mut Play, page: &mut Page) -> bool {
    play.note_help_in_play();
    // The worker foresees new tiles from the seed, which the moves ahead of an import do not follow.
    play.drop_undone(page);
    let game = play.current.edit();
    game.info.autoplay_from.get_or_insert(game.position.moves());
    game.info.is_autoplay_guessed = false;
    let mut last = None;
    for &direction in moves {
        last = play.advance(direction, page).map(|turn| (direction, turn));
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
        play.present(*direction, turn, page);
    }
    last.is_some() && !is_over
}
