//! Sharing a game, and meeting a challenge that has been sent back.

mod answered;
mod sharing;
mod view;
mod words;

pub(crate) use sharing::Way;
use view::ShareView;
use yew::prelude::*;

use crate::{
    components::Icon,
    game::{self, Wish},
    services::{Action, Context, Dialog, Event, Feature, MenuEntry, Route, Scene, Shown},
    text::Message,
};

const NAME: &str = "share";

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    dialogs: &[NAME],
    dialog: |_, shown, _| Some(Box::new(Share(shown))),
    menu: |_| MenuEntry::new(Icon::SHARE, Message::SHARE, Route::Dialog(NAME)),
    follow,
    hear,
    ..Feature::NONE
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
    let shown = Shown {
        game: play.game().clone(),
        position: play.board.position.clone(),
    };
    match route {
        Route::Wish(Wish::SharePicture) => sharing::share(Way::Picture, &shown, notebook, page),
        Route::Wish(Wish::SendItBack) => sharing::share(Way::Reply, &shown, notebook, page),
        Route::Challenge(rival, had_help) => {
            play.start_challenge(*rival.clone(), *had_help, page);
            answered::look_up_earlier_tries(rival.start().clone(), page);
        }
        _ => {}
    }
}

fn hear(event: &Event, Context { play, page, .. }: &mut Context) {
    if matches!(event, Event::Game(game::Event::Loaded)) && play.game().may_have_noted_terms() {
        answered::look_up_noted_terms(play.game().info.id, page);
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
            self.0 = Shown {
                game: play.game().clone(),
                position: play.board.position.clone(),
            };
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
