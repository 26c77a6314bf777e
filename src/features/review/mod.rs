//! A game stepped through, with its review.

mod lines;
mod model;
mod opening;
pub(crate) mod report;
mod scrubber;
mod stepping;
mod transport;
mod view;
mod words;

pub(crate) use model::{Action, Place, Study, Viewer};
use opening::Opening;

use crate::{
    game::Wish,
    services::{self, Context, Feature, Opener, Route},
};

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    screen,
    follow,
    ..Feature::NONE
};

/// `/replay/<game>/<moves>` or `/review/<game>/<moves>`.
fn screen(segments: &[&str]) -> Option<Opener> {
    let (mode, game, moves) = match *segments {
        [mode, game] => (mode, game, None),
        [mode, game, moves] => (mode, game, Some(moves.parse().ok()?)),
        _ => return None,
    };
    let place = Place {
        mode: mode.parse().ok()?,
        game: game.parse().ok()?,
        moves,
    };
    // The slot changes when a replay turns out to be of a game that is kept already.
    let name = format!("game {}", place.game.start);
    Some(Opener {
        place: name,
        open: Box::new(move |Context { play, .. }| {
            if place.game == play.game().key() {
                Box::new(Viewer::open(play.game().clone(), place, play))
            } else {
                Box::new(Opening::new(place))
            }
        }),
    })
}

fn follow(route: &Route, Context { play, page, .. }: &mut Context) {
    match route {
        Route::Wish(Wish::Review) => page.then(Route::review_of(play.game().key())),
        Route::Replay(game) => {
            page.notices.clear();
            page.then(services::Action::enter(Viewer::replay(game.clone())));
        }
        _ => {}
    }
}
