//! The one reducer. [`State::reduce`] is pure: the time and fresh randomness arrive with each
//! action, and whatever must happen outside is queued as an [`Effect`].

mod action;
mod advice;
mod analysis;
mod daily;
mod effect;
mod errands;
mod notice;
mod opening;
mod play;
mod sharing;
mod speech;
mod statistics;
#[cfg(test)]
mod tests;
mod tiles;
mod viewer;

use std::rc::Rc;

pub(crate) use action::{Action, Input, Panel, Purpose};
pub(crate) use advice::{Help, SolverFault};
pub(crate) use analysis::{Analysis, Edit};
pub(crate) use daily::{date, streak};
pub(crate) use effect::{Cue, Effect, Report};
pub(crate) use errands::Errand;
pub(crate) use notice::Notice;
pub(crate) use sharing::Share;
pub(crate) use statistics::Statistics;
pub(crate) use tiles::{Role, Tile, Tiles};
pub(crate) use viewer::{Review, ReviewStage, Viewer};

use crate::{
    engine::{Board, Odds, Size},
    saves::{Category, Profile, Run, Settings, Summary},
    worker::protocol::NetworkStatus,
};

/// Cheap to clone, however long the game: Yew shares each state, so every action copies it.
#[derive(Clone)]
pub(crate) struct State {
    /// The game in play. It waits unchanged while another screen is up.
    pub run: Rc<Run>,
    pub profile: Rc<Profile>,
    pub screen: Screen,
    pub panel: Option<Panel>,
    /// The tiles of whichever board is shown.
    pub tiles: Rc<Tiles>,
    /// The points of the last move that scored, with a number that tells it from the one before.
    pub gain: Option<(usize, u64)>,
    /// The cell that is being read out or edited.
    pub cursor: Option<usize>,
    pub help: Help,
    pub network: NetworkStatus,
    pub notice: Option<Rc<Notice>>,
    /// What a screen reader says next.
    pub speech: Rc<str>,
    /// The games kept, while a panel lists them.
    pub games: Rc<[Summary]>,
    /// The size, odds and standing picked in a panel.
    pub picked: Category,
    /// Effects that may not have run yet, numbered. Renders are batched, so none can be read off
    /// the difference between two states.
    pub effects: Vec<(usize, Effect)>,
    /// The time of the action being reduced, in milliseconds since 1970.
    pub now: u64,
    entropy: u64,
    serial: usize,
    /// The question or timer whose answer is still wanted.
    ticket: usize,
    /// The timer of the viewer's next frame.
    frame: usize,
    /// The move number of the coach's last warning in this game.
    warned_at: Option<usize>,
}

#[derive(Clone)]
pub(crate) enum Screen {
    Play,
    Viewer(Rc<Viewer>),
    Analysis(Rc<Analysis>),
}

impl State {
    /// Resumes `saved`, or starts a classic game.
    pub fn new(profile: Profile, saved: Option<Run>, now: u64, entropy: u64) -> Self {
        let is_new = saved.is_none();
        let run =
            saved.unwrap_or_else(|| play::fresh_run(Size::CLASSIC, Odds::Classic, entropy, now));
        let mut state = Self {
            tiles: Rc::new(Tiles::default().reset(run.now.board())),
            picked: run.category(),
            run: Rc::new(run),
            profile: Rc::new(profile),
            screen: Screen::Play,
            panel: None,
            gain: None,
            cursor: None,
            help: Help::None,
            network: NetworkStatus::Unasked,
            notice: None,
            speech: "".into(),
            games: Rc::new([]),
            effects: Vec::new(),
            now,
            entropy,
            serial: 0,
            ticket: 0,
            frame: 0,
            warned_at: None,
        };
        if is_new {
            state.save();
        }
        state.position_changed();
        state
    }

    pub fn reduce(&self, input: Input) -> Self {
        let mut state = Self {
            now: input.now,
            entropy: input.entropy,
            ..self.clone()
        };
        state.effects.retain(|effect| effect.0 > input.effects_done);
        state.apply(input.action);
        state
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Swipe(direction) => match self.screen {
                _ if self.panel.is_some() => {}
                Screen::Play => self.play(direction),
                Screen::Viewer(_) => self.step_replay(direction),
                Screen::Analysis(_) => self.edit(Edit::Swipe(direction)),
            },
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::NewGame(size, odds) => self.new_game(size, odds),
            Action::KeepGoing => self.keep_going(),
            Action::Daily => self.open_daily(),
            Action::Confirm => self.confirm(),

            Action::Hint => self.hint(),
            Action::Autoplay => self.toggle_autoplay(),
            Action::Interrupt => self.stop_autoplay(),
            Action::Rate => self.position_changed(),
            Action::Answered(ticket, answer) if ticket == self.ticket => self.take_answer(answer),
            Action::Network(status) => self.network_changed(status),
            Action::SolverFailed(fault) => self.solver_failed(fault),

            Action::View(purpose) => self.view(self.shown_run().clone(), purpose),
            Action::Seek(moves) => self.seek_by_hand(moves),
            Action::TogglePlayback => self.toggle_playback(),
            Action::Tick(ticket) if ticket == self.ticket => self.ask_for_moves(),
            Action::Tick(frame) if frame == self.frame => self.play_back(),
            Action::Answered(..) | Action::Tick(_) => {}
            Action::CancelReview => self.cancel_review(),
            Action::PlayFromHere => self.play_from_here(),
            Action::OpenAnalysis => self.open_analysis(),
            Action::AnalyseGame => self.analyse_game(),
            Action::Edit(edit) => self.edit(edit),
            Action::Back => self.show(Screen::Play),

            Action::Link(address) => self.open_link(&address),
            Action::File(bytes) => self.open_file(&bytes),
            Action::Paste(text) => self.paste(&text),
            Action::Share(share) => self.share(share),
            Action::ExportVerse => self.export_verse(),

            Action::Open(panel) => self.open_panel(panel),
            Action::Close => self.panel = None,
            Action::Pick(category) => self.picked = category,
            Action::Set(settings) => self.change_settings(settings),
            Action::ToggleMute => self.toggle_mute(),
            Action::Look(direction) => self.look(direction),
            Action::ReadBoard => self.say(speech::board(self.board())),
            Action::Tell(notice) => self.tell(notice),
            Action::Dismiss => _ = self.dismiss(),
            Action::Accept => self.accept_offer(),

            Action::Do(effect) => self.emit(*effect),
            Action::Save => self.save(),
            Action::Loaded(run, purpose) => self.view(run, purpose),
            Action::Listed(games) => self.games = games,
            Action::Reread(profile) => self.profile = Rc::new(profile),
            Action::Troubled(trouble) => self.troubled(trouble),
        }
    }

    /// The board on screen.
    pub fn board(&self) -> &Board {
        match &self.screen {
            Screen::Analysis(analysis) => &analysis.board,
            _ => self.shown_run().now.board(),
        }
    }

    /// The game in the viewer, or else the game in play.
    pub fn shown_run(&self) -> &Rc<Run> {
        match &self.screen {
            Screen::Viewer(viewer) => &viewer.run,
            _ => &self.run,
        }
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.panel, self.gain, self.cursor) = (screen, None, None, None);
        self.tiles = Rc::new(self.tiles.reset(self.board()));
        self.position_changed();
        self.emit(Effect::FocusBoard);
    }

    fn open_panel(&mut self, panel: Panel) {
        self.stop_autoplay();
        self.clear_news();
        if matches!(panel, Panel::History(_) | Panel::Statistics | Panel::Daily)
            && !matches!(self.panel, Some(Panel::History(_)))
        {
            self.emit(Effect::Shelf(Errand::List));
        }
        self.picked = Category {
            ranked: true,
            ..self.run.category()
        };
        self.panel = Some(panel);
    }

    fn change_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut Rc::make_mut(&mut self.profile).settings, settings);
        self.emit(Effect::Shelf(Errand::SaveSettings(settings)));
        if let Help::Autoplay(pace) = &mut self.help {
            *pace = settings.pace;
        }
        if (before.aids, before.coach) != (settings.aids, settings.coach)
            && matches!(self.screen, Screen::Play)
        {
            self.position_changed();
        }
    }

    fn toggle_mute(&mut self) {
        let mut settings = self.profile.settings;
        settings.muted = !settings.muted;
        self.change_settings(settings);
    }

    fn next_serial(&mut self) -> usize {
        self.serial += 1;
        self.serial
    }

    fn emit(&mut self, effect: Effect) {
        let serial = self.next_serial();
        self.effects.push((serial, effect));
    }
}
