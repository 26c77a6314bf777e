//! The screen that stands in while a game is on its way from the archive.

use std::rc::Rc;

use yew::prelude::*;

use super::{Request, Viewer};
use crate::{
    components::Note,
    route::Route,
    saves::{SavedGame, Trouble},
    services::{Context, Navigate, Query, Reply, ScreenModel, StudyHeader, ViewContext, archive},
    text::Message,
};

type Loaded = Result<Rc<SavedGame>, Trouble>;

#[derive(Clone)]
pub(crate) struct Opened(Reply<Loaded>);

pub(crate) struct Opening {
    request: Request,
    game: Query<Loaded>,
}

impl Opening {
    pub fn new(request: Request) -> Self {
        Self {
            request,
            game: Query::default(),
        }
    }

    /// Returns the viewer that takes this screen's place, if the game has come.
    pub fn update(&mut self, Opened(reply): Opened, cx: &mut Context) -> Option<Viewer> {
        let game = self.game.take(reply)?.inspect_err(|&trouble| {
            cx.env.send(Navigate::Back);
            cx.env.send(archive::refusal(trouble));
        });
        Some(Viewer::open(game.ok()?, self.request, cx.play))
    }
}

impl ScreenModel for Opening {
    fn route(&self) -> Route {
        self.request.into()
    }

    fn view(&self, _: &ViewContext) -> Html {
        html! {
            <div class="screen study opening">
                <StudyHeader title={Message::REVIEW}><></></StudyHeader>
                <Note text={Message::OPENING_GAME} />
            </div>
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let key = self.request.game;
        self.game
            .ask_archive(async move |storage| storage.game(key).await, Opened, cx.env);
    }

    fn is_study(&self) -> bool {
        true
    }
}
