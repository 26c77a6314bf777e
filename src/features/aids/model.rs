//! Help counts when it arrives, not when it is asked for, so a solver that fails costs the player nothing.

use std::rc::Rc;

use yew::Html;

use super::autoplay::Autoplay;
use crate::{
    engine::Direction,
    game::{self, Notice, Page, Play, Ticket},
    review::{Advice, Judgement, coach},
    saves::Pace,
    services::{self, Context, Event, GameScreen, Query, Reply, Scene, Screen, Solver, confirm},
    text::Message,
    worker::protocol::Question,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// Asks first if the game has much to lose, since the button may have been hit by accident.
    Use(Aid),
    UseWithConsent(Aid),
    /// Shows why the hint is right, in place of the four grades.
    Explain(bool),
    KeepHinting(bool),
    Hinted(Reply<Rc<Advice>>),
    Coached(Reply<Rc<Advice>>),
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
    pub(super) fn is_possible(self, play: &Play) -> bool {
        let has_move = match self {
            Self::Hint => play.is_open(),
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
    /// The moves that the coach would hold back, which it keeps to itself unless one is tried.
    Coach(Query<Rc<Advice>>),
    Warning(Judgement),
    Autoplay(Autoplay),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Aids {
    pub assist: Assist,
    pub is_explaining: bool,
}

impl Screen for Aids {
    fn path(&self) -> String {
        GameScreen.path()
    }

    fn view(&self, scene: &Scene, notice: Html) -> Html {
        scene.play.view(scene.page, self.advising(scene), notice)
    }

    fn enter(
        &mut self,
        Context {
            play, solver, page, ..
        }: &mut Context,
    ) {
        play.reset_board();
        self.position_changed(play, solver, page);
    }

    fn swipe(
        &mut self,
        direction: Direction,
        Context {
            play, solver, page, ..
        }: &mut Context,
    ) {
        self.stop_autoplay(play, solver, page);
        if play.is_open() && !self.coach_holds(direction, play, page) {
            play.swipe(direction, page);
        }
    }

    fn needs_fresh_press(&self) -> bool {
        matches!(self.assist, Assist::Warning(_))
    }

    fn undo(&mut self, context: &mut Context) {
        GameScreen.undo(context);
    }

    fn hear(
        &mut self,
        event: &Event,
        Context {
            play, solver, page, ..
        }: &mut Context,
    ) {
        let settings = play.settings();
        match event {
            Event::Game(game::Event::PositionChanged) => self.position_changed(play, solver, page),
            Event::Game(game::Event::SettingsChanged(before))
                if (before.aids, before.coach) != (settings.aids, settings.coach) =>
            {
                self.position_changed(play, solver, page);
            }
            // The coach is unseen until it warns, so its failure has no place but a notice.
            &Event::SolverFailed(fault) if matches!(self.assist, Assist::Coach(_)) => {
                let (label, remedy) = fault.remedy();
                page.tell(Notice::alert(fault.message()).offering(label, remedy));
            }
            Event::Interrupted => self.stop_autoplay(play, solver, page),
            _ => {}
        }
    }
}

impl Aids {
    pub fn is_autoplaying(&self) -> bool {
        matches!(self.assist, Assist::Autoplay(_))
    }

    pub fn hint(&self) -> Option<&Rc<Advice>> {
        match &self.assist {
            Assist::Hint(hint) => hint.answer(),
            _ => None,
        }
    }

    fn update(
        &mut self,
        action: Action,
        Context {
            play, solver, page, ..
        }: &mut Context,
    ) {
        match action {
            Action::Use(Aid::Autoplay) if self.is_autoplaying() => {
                self.stop_autoplay(play, solver, page);
                page.restore_focus();
            }
            Action::Use(aid) | Action::UseWithConsent(aid) if !aid.is_possible(play) => {}
            Action::Use(aid) if play.game().is_precious() => {
                confirm::ask(play.game(), Action::UseWithConsent(aid), page)
            }
            Action::Use(Aid::Hint) | Action::UseWithConsent(Aid::Hint) => {
                page.notices.clear_news();
                self.ask_for_hint(play, solver, page);
            }
            Action::Use(Aid::Autoplay) | Action::UseWithConsent(Aid::Autoplay) => {
                self.start_autoplay(play.settings().pace, play, solver, page)
            }
            Action::Explain(is_explaining) => self.explain(is_explaining, page),
            Action::KeepHinting(is_on) => {
                play.current.keeps_hinting = is_on && !play.game().is_live();
                if !is_on {
                    self.position_changed(play, solver, page);
                }
                page.restore_focus();
            }
            Action::Hinted(reply) => self.take_hint(reply, play, page),
            Action::Coached(reply) => {
                if let Assist::Coach(coach) = &mut self.assist {
                    coach.take(reply);
                }
            }
            Action::AutoplayAtFullSpeed
                if play.game().position.is_over() || play.for_visit.bars_aids => {}
            Action::AutoplayAtFullSpeed => self.start_autoplay(Pace::Max, play, solver, page),
            Action::ChangePace(pace) => self.change_pace(pace, play, page),
            Action::Played(reply) => self.take_moves(reply, play, solver, page),
            Action::Rested(timer) => self.continue_autoplay(timer, play, solver, page),
        }
    }

    /// Drops all advice about the last position, and any answer still on its way.
    pub(super) fn position_changed(&mut self, play: &Play, solver: &mut Solver, page: &mut Page) {
        self.is_explaining &= play.current.keeps_hinting;
        self.assist = Assist::Idle;
        if play.current.keeps_hinting && Aid::Hint.is_possible(play) {
            self.ask_for_hint(play, solver, page);
        } else if is_coach_due(play) {
            let position = &play.game().position;
            let (board, odds) = (Box::new(*position.board()), position.odds());
            let mut coach = Query::default();
            coach.wait_for(solver.ask(Question::Coach { board, odds }, Action::Coached, page));
            self.assist = Assist::Coach(coach);
        }
    }

    /// A hint that is on show stays until the next one comes.
    fn ask_for_hint(&mut self, play: &Play, solver: &mut Solver, page: &mut Page) {
        let mut hint = match std::mem::take(&mut self.assist) {
            Assist::Hint(hint) => hint,
            _ => Query::default(),
        };
        let position = &play.game().position;
        let (board, odds) = (Box::new(*position.board()), position.odds());
        hint.wait_for(solver.ask(Question::Rate { board, odds }, Action::Hinted, page));
        self.assist = Assist::Hint(hint);
    }

    fn take_hint(&mut self, reply: Reply<Rc<Advice>>, play: &mut Play, page: &mut Page) {
        let Assist::Hint(hint) = &mut self.assist else {
            return;
        };
        if let Some(advice) = hint.take(reply) {
            play.note_help_in_play();
            if let Some(best) = advice.best() {
                let why = Message::why_best(&advice).filter(|_| self.is_explaining);
                page.say(
                    [Message::said_hint(best.played)]
                        .into_iter()
                        .chain(why)
                        .collect(),
                );
            }
        }
    }

    fn explain(&mut self, is_explaining: bool, page: &mut Page) {
        self.is_explaining = is_explaining;
        if let Some(advice) = self.hint().filter(|_| is_explaining) {
            page.say(Vec::from_iter(Message::why_best(advice)));
        }
        page.restore_focus();
    }

    /// Holds a blunder back, once. A move made before the coach has an opinion is never delayed.
    fn coach_holds(&mut self, direction: Direction, play: &mut Play, page: &mut Page) -> bool {
        let Assist::Coach(coach) = &self.assist else {
            return false;
        };
        let Some(&blunder) = coach.answer().and_then(|advice| advice.of(direction)) else {
            return false;
        };
        play.note_help_in_play();
        play.current.warned_at = Some(play.game().position.moves());
        page.say(vec![Message::warning(&blunder), Message::REPEAT_TO_PLAY]);
        self.assist = Assist::Warning(blunder);
        true
    }
}

fn is_coach_due(play: &Play) -> bool {
    let (settings, position) = (play.settings(), &play.game().position);
    // The coach never asks first, and the daily game cannot be had again.
    !(play.game().is_daily_try() && play.game().is_live())
        && settings.aids
        && settings.coach
        && coach::is_rested(play.current.warned_at, position.moves())
        && !position.is_over()
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        services::Action::for_open(action, Aids::update)
    }
}
