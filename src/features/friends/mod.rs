//! Sharing a game, and challenges with their results.

mod links;
mod result;
mod sharing;
mod view;
mod words;

pub(crate) use result::ResultScreen;
pub(crate) use sharing::Way;
use view::ShareView;
use yew::prelude::*;

use crate::{
    components::Icon,
    game::{self, Wish},
    saves::Category,
    services::{Action, Context, Dialog, Event, Feature, MenuEntry, Opener, Route, Scene, Shown},
    text::Message,
};

const NAME: &str = "share";

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    screen: |segments| {
        let ["result", key] = segments else {
            return None;
        };
        let key = key.parse().ok()?;
        Some(Opener::new(format!("result {key}"), move |_| {
            ResultScreen::new(key)
        }))
    },
    dialogs: &[NAME],
    dialog: |_, shown, _| Some(Box::new(Share(shown))),
    menu: |_| MenuEntry::new(Icon::SHARE, Message::SHARE, Route::Dialog(NAME)),
    follow,
    hear,
};

fn follow(
    route: &Route,
    Context {
        play,
        notebook,
        page,
        ..
    }: &mut Context,
) {
    let shown = Shown::of(play);
    match route {
        Route::Wish(Wish::SharePicture) => sharing::share(Way::Picture, &shown, notebook, page),
        Route::Wish(Wish::SendItBack) => sharing::share(Way::Reply, &shown, notebook, page),
        Route::Challenge(rival, had_help) if play.admits(Category::of(rival.start()), page) => {
            links::open_challenge(rival.clone(), *had_help, page)
        }
        Route::Reply(duel) => links::open_reply(duel.clone(), page),
        _ => {}
    }
}

fn hear(event: &Event, Context { play, page, .. }: &mut Context) {
    if matches!(event, Event::Game(game::Event::Loaded)) && play.game().may_have_noted_terms() {
        links::look_up_noted_terms(play.game().info.id, page);
    }
}

struct Share(Shown);

impl Dialog for Share {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Message {
        Message::SHARE
    }

    fn view(&self, _: &Scene) -> Html {
        html! { <ShareView is_seeded={self.0.game.record.listed() == 0} /> }
    }

    fn hear(&mut self, event: &Event, Context { play, .. }: &mut Context) {
        if matches!(event, Event::Game(game::Event::Loaded)) && self.0.game.slot == play.game().slot
        {
            self.0 = Shown::of(play);
        }
    }
}

impl From<Way> for game::Action {
    fn from(way: Way) -> Self {
        Action::for_open(way, |Share(shown), way, Context { notebook, page, .. }| {
            sharing::share(way, shown, notebook, page)
        })
    }
}
