//! Marks a tile that the player has never made before, and times each big tile against their fastest.

mod words;

use std::rc::Rc;

use crate::{
    engine::points_to_make,
    game::{self, Page, Play},
    saves::{Category, GameKey, Notebook, SavedGame, Split, Subject},
    services::{Action, Context, Event, Feature, archive, notes},
    text::{Message, TileValue},
};

/// The exponent of 128, the first tile that is worth a mark.
const FIRST_MARKED: u8 = 7;

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    hear,
    ..Feature::NONE
};

fn hear(
    event: &Event,
    Context {
        play,
        notebook,
        page,
        ..
    }: &mut Context,
) {
    match event {
        Event::Game(game::Event::Loaded) if play.settings().clock => notes::read(page),
        Event::Game(game::Event::SettingsChanged(before))
            if play.settings().clock && !before.clock =>
        {
            notes::read(page)
        }
        Event::Game(game::Event::TopTile(game)) if game.outcome().top >= FIRST_MARKED => {
            if game.info.is_ranked() && game.info.carried == 0 {
                mark_split(game, play, notebook, page);
            }
            check_first_tile(game, play.best(game.category()), page);
        }
        _ => {}
    }
}

fn check_first_tile(game: &SavedGame, best: u64, page: &mut Page) {
    let (key, size, tile) = (game.key(), game.category().size, game.outcome().top);
    // A best can outlive its game. One this high was probably made with such a tile.
    if best > game.score() && best >= points_to_make(tile) {
        return;
    }
    archive::run(
        async move |storage| {
            let is_first = storage.is_first_tile(key, size, tile).await;
            is_first.then(|| Action::anywhere((key, tile), cheer))
        },
        page,
    );
}

fn cheer((game, tile): (GameKey, u8), Context { play, page, .. }: &mut Context) {
    if game == play.game().key() {
        play.cheer(Message::cheer_first_tile(TileValue(tile)), page);
    }
}

fn mark_split(game: &SavedGame, play: &mut Play, notebook: &mut Rc<Notebook>, page: &mut Page) {
    let Category { size, odds } = game.category();
    let split = Split {
        size,
        odds,
        tile: game.outcome().top,
        ms: game.info.playing_ms,
    };
    if play.settings().clock
        && (game.key(), game.score()) == (play.game().key(), play.game().score())
    {
        let (tile, time) = (TileValue(split.tile), Message::clock(split.ms));
        let text = match notebook.fastest(size, odds, split.tile) {
            None => Message::split_first(tile, time),
            Some(best) if split.ms < best => {
                Message::split_ahead(tile, time, Message::clock(best - split.ms))
            }
            Some(best) => Message::split_behind(tile, time, Message::clock(split.ms - best)),
        };
        play.current.last_split = Some(text.clone());
        page.say_also(text);
    }
    notes::add([Subject::Split(split)], notebook, page);
}
