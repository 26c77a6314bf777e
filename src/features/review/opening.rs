//! The screen that stands in while a game is on its way from the archive.

use std::{cell::Cell, rc::Rc};

use yew::prelude::*;

use super::{Place, Viewer};
use crate::{
    components::Note,
    engine::Direction,
    saves::{SavedGame, Trouble},
    services::{Action, Context, Query, Reply, Route, Scene, Screen, StudyHeader, archive},
    text::Message,
};

type Loaded = Result<Rc<SavedGame>, Trouble>;

pub(super) struct Opening {
    place: Place,
    game: Query<Loaded>,
}

impl Opening {
    pub fn new(place: Place) -> Self {
        Self {
            place,
            game: Query::default(),
        }
    }

    fn take_game(&mut self, reply: Reply<Loaded>, Context { play, page, .. }: &mut Context) {
        match self.game.take(reply) {
            Some(Ok(game)) => {
                page.then(Action::Replace(Cell::new(Some(Box::new(Viewer::open(
                    game, self.place, play,
                ))))));
            }
            Some(Err(trouble)) => {
                page.then(Route::Back);
                page.then(archive::refusal(trouble));
            }
            None => {}
        }
    }
}

impl Screen for Opening {
    fn is_study(&self) -> bool {
        true
    }
    fn path(&self) -> String {
        self.place.to_string()
    }

    fn view(&self, _: &Scene, notice: Html) -> Html {
        html! {
            <>
                <div class="screen study opening">
                    <StudyHeader title={Message::REVIEW}><></></StudyHeader>
                    <Note text={Message::OPENING_GAME} />
                </div>
                { notice }
            </>
        }
    }

    fn enter(&mut self, Context { page, .. }: &mut Context) {
        let (key, reply) = (self.place.game, |reply| {
            Action::for_open(reply, Self::take_game)
        });
        self.game.wait_for(archive::ask(
            async move |storage| storage.game(key).await,
            reply,
            page,
        ));
    }

    fn swipe(&mut self, _: Direction, _: &mut Context) {}
}
