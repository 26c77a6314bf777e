//! The app's whole state, and its one reducer.

use game2048_rules::record::link::GameLink;
use yew::Html;

use super::{
    FeatureMsg, journal,
    waiting::{Visit, Waiting},
};
use crate::{
    browser::address::{Entry, HistoryStep},
    features::daily,
    game::{self, Play},
    reducer::{Action, Command, Effect, Env, Notice, Opaque, notices},
    saves::{GameKey, JournalReply, LONG_TEXT, Upload},
    services::ScreenModel,
    text::Message,
};

/// What the browser and the journal tell the shell.
#[derive(Clone)]
pub(crate) enum Msg {
    /// The browser has gone to an address.
    Arrived(Entry),
    Input(Input),
    Journal(JournalReply),
    /// This is the first run of an app on the iOS Home Screen, which has storage of its own.
    NewlyInstalled,
    /// The site has a newer build than this page.
    Outdated,
    Failed(Download),
    LanguageLoaded,
    /// Tries every download that has failed again.
    Retry,
}

/// Input that only the features have a use for.
#[derive(Clone)]
pub(crate) enum Input {
    Back,
    ClosePanel,
    /// Any key or touch, which stops autoplay.
    Interrupt,
    Paste(String),
    Files(Vec<Upload>),
}

impl From<Input> for Action {
    fn from(input: Input) -> Self {
        Msg::Input(input).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Download {
    Features,
    Language,
}

/// The features, as the first download knows them. `lazy::Loaded` is the one implementation.
pub(super) trait Features: std::any::Any {
    /// Takes over a visit that is under way.
    fn start(&mut self, visit: Visit, play: &mut Play, env: &mut Env);
    /// Returns whether a feature has taken a message that would otherwise go to the game, as another screen takes a swipe.
    fn intercept(&mut self, msg: &game::Msg, play: &mut Play, env: &mut Env) -> bool;
    fn update(&mut self, action: ForFeatures, play: &mut Play, env: &mut Env);
    /// Does what follows from the state, once an action and all that it led to are done.
    fn settle(&mut self, play: &mut Play, env: &mut Env);
    /// `None` on the first screen.
    fn screen(&self) -> Option<&dyn ScreenModel>;
    fn has_panel(&self) -> bool;
    /// Whether a key that is being held down is not enough to make a move.
    fn needs_fresh_press(&self) -> bool;
    /// The screen, and any panel over it. `notice` goes in whichever is in front.
    fn view(&self, play: &Play, env: &Env, notice: Html) -> (Html, Option<Html>);
}

/// The actions that the features handle, and that wait or are dropped until they have loaded.
pub(super) enum ForFeatures {
    Arrived(Entry),
    Input(Input),
    Command(Command),
    GameEvent(game::Event),
    /// The game to go back to is no longer in the journal.
    Resume(GameKey),
    Msg(Opaque<FeatureMsg>),
}

enum FeatureSlot {
    Waiting(Box<Waiting>),
    Loaded(Box<dyn Features>),
}

pub(crate) struct State {
    pub play: Play,
    pub env: Env,
    features: FeatureSlot,
}

impl State {
    /// The first action must be `Msg::Arrived`. `of_tab` is the game that this tab had before a reload.
    pub fn new(play: Play, env: Env, of_tab: Option<GameKey>) -> Self {
        let waiting = Waiting::new(play.game().clone(), of_tab);
        Self {
            play,
            env,
            features: FeatureSlot::Waiting(waiting.into()),
        }
    }

    /// Reduces an action and all that it leads to. `now` is in milliseconds since 1970, and `entropy` is fresh
    /// randomness, for seeds and ids.
    pub fn reduce(&mut self, action: Action, now: u64, entropy: u64) -> Vec<Effect> {
        self.env.begin(now, entropy);
        self.env.send(action);
        while let Some(action) = self.env.next_action() {
            self.update(action);
        }
        let Self {
            play,
            env,
            features,
        } = self;
        match features {
            FeatureSlot::Loaded(features) => features.settle(play, env),
            FeatureSlot::Waiting(waiting) => waiting.preload_if_due(play, env),
        }
        daily::record_try(play, env);
        play.save_game(env);
        env.take_effects()
    }

    fn update(&mut self, action: Action) {
        let Self {
            play,
            env,
            features,
        } = self;
        match action {
            Action::Game(msg) => {
                let is_taken = match features {
                    FeatureSlot::Loaded(features) => features.intercept(&msg, play, env),
                    FeatureSlot::Waiting(_) => false,
                };
                if !is_taken {
                    play.update(msg, env);
                }
            }
            Action::Notice(msg) => {
                if let (notices::Msg::Dismiss, FeatureSlot::Waiting(waiting)) = (&msg, features) {
                    waiting.cancel_request();
                }
                notices::update(msg, env);
            }
            Action::Shell(msg) => self.update_shell(msg),
            Action::GameEvent(event) => self.pass_on(ForFeatures::GameEvent(event)),
            Action::Command(command) => self.pass_on(ForFeatures::Command(command)),
            Action::Feature(msg) => self.pass_on(ForFeatures::Msg(msg)),
        }
    }

    fn update_shell(&mut self, msg: Msg) {
        let env = &mut self.env;
        match msg {
            Msg::Arrived(entry) => self.arrive_at(entry),
            Msg::Input(input) => self.pass_on(ForFeatures::Input(input)),
            Msg::Journal(reply) => {
                if let Some(archived) = journal::take_reply(reply, &mut self.play, env) {
                    self.pass_on(ForFeatures::Resume(archived));
                }
            }
            Msg::NewlyInstalled => env.send(
                Notice::status(Message::INSTALLED_APART).offering(Message::IMPORT, Command::Import),
            ),
            // Each download that fails finds the new build again.
            Msg::Outdated if env.is_outdated => {}
            Msg::Outdated => env.notify_update(),
            Msg::Failed(Download::Language) => {
                env.notify_not_downloaded(Message::LANGUAGE_FAILED, Msg::Retry)
            }
            Msg::Failed(Download::Features) => {
                if let FeatureSlot::Waiting(waiting) = &self.features {
                    waiting.fail(env);
                }
            }
            Msg::LanguageLoaded => env.notices.withdraw(&Message::LANGUAGE_FAILED),
            Msg::Retry => {
                env.emit(Effect::Load(Download::Language));
                if let FeatureSlot::Waiting(waiting) = &self.features {
                    waiting.load(env);
                }
            }
        }
    }

    fn pass_on(&mut self, action: ForFeatures) {
        match &mut self.features {
            FeatureSlot::Loaded(features) => features.update(action, &mut self.play, &mut self.env),
            FeatureSlot::Waiting(waiting) => waiting.hold(action, &mut self.env),
        }
    }

    /// A link to a plain game needs no feature. It is used up, and leaves the game's own address.
    fn arrive_at(&mut self, mut entry: Entry) {
        let may_be_link = !entry.fragment.starts_with('/') && entry.fragment.len() <= LONG_TEXT;
        let link = may_be_link
            .then(|| GameLink::of_address(&entry.fragment))
            .flatten();
        let Some(link) = link.filter(|link| !(link.analysis && link.board.is_some())) else {
            return self.pass_on(ForFeatures::Arrived(entry));
        };
        entry.fragment.clear();
        self.env
            .emit(Effect::Navigate(HistoryStep::Replace(entry.clone())));
        self.pass_on(ForFeatures::Arrived(entry));
        open_game_link(&link, &mut self.play, &mut self.env);
    }

    /// Hands the features all that has waited for them. What they begin is carried out with the next action.
    pub(super) fn add_features(&mut self, features: Box<dyn Features>) {
        let before = std::mem::replace(&mut self.features, FeatureSlot::Loaded(features));
        if let (FeatureSlot::Waiting(waiting), FeatureSlot::Loaded(features)) =
            (before, &mut self.features)
        {
            waiting.hand_over(&mut **features, &mut self.play, &mut self.env);
        }
    }

    pub(super) fn features(&self) -> Option<&dyn Features> {
        match &self.features {
            FeatureSlot::Waiting(_) => None,
            FeatureSlot::Loaded(features) => Some(&**features),
        }
    }

    /// Whether the address is of something that cannot be shown yet.
    pub fn awaits_features(&self) -> bool {
        matches!(&self.features, FeatureSlot::Waiting(waiting) if waiting.has_address())
    }

    pub fn has_panel(&self) -> bool {
        self.features().is_some_and(Features::has_panel)
    }

    /// `None` on the first screen.
    pub fn other_screen(&self) -> Option<&dyn ScreenModel> {
        self.features()?.screen()
    }
}

pub(super) fn open_game_link(link: &GameLink, play: &mut Play, env: &mut Env) {
    if play.start_from_link(link, env) && link.autoplay {
        env.send(Command::AutoplayAtFullSpeed);
    }
}
