//! Marks a tile that the player has never made before, and times each big tile against their fastest.

mod clock;
mod words;

pub(crate) use clock::clock;
pub(crate) use words::ENGLISH;

use game2048_rules::engine::points_to_make;

use crate::{
    game,
    reducer::Env,
    saves::{Category, GameKey, SavedGame, Split, Subject},
    services::{Context, Event, archive, notes},
    text::{Message, TileValue},
};

/// The exponent of 128, the first tile that is worth a mark.
const FIRST_MARKED: u8 = 7;

/// The archive has found that this game is the player's first to make the tile with this exponent.
#[derive(Clone)]
pub(crate) struct FirstTile(GameKey, u8);

#[derive(Default)]
pub(crate) struct Milestones {
    /// How the time to the latest big tile of the game in play compares with the fastest.
    pub split: Option<Message>,
}

impl Milestones {
    pub fn on_event(&mut self, event: &Event, cx: &mut Context) {
        let Event::Game(event) = event else { return };
        let has_clock = cx.play.settings().clock;
        match event {
            game::Event::Replaced => self.split = None,
            game::Event::Loaded if has_clock => notes::read(cx.env),
            game::Event::SettingsChanged(before) if has_clock && !before.clock => {
                notes::read(cx.env)
            }
            game::Event::TopTile(game) if game.outcome().top >= FIRST_MARKED => {
                if game.summary().is_ranked() && game.info.carried == 0 {
                    self.mark_split(game, cx);
                }
                check_first_tile(game, cx.play.best(game.category()), cx.env);
            }
            _ => {}
        }
    }

    fn mark_split(&mut self, game: &SavedGame, cx: &mut Context) {
        let Category { size, odds } = game.category();
        let split = Split {
            size,
            odds,
            tile: game.outcome().top,
            ms: game.info.playing_ms,
        };
        if cx.play.settings().clock
            && (game.key(), game.score()) == (cx.play.game().key(), cx.play.game().score())
        {
            let (tile, time) = (TileValue(split.tile), Message::clock(split.ms));
            let text = match cx.notebook.fastest(size, odds, split.tile) {
                None => Message::split_first(tile, time),
                Some(best) if split.ms < best => {
                    Message::split_ahead(tile, time, Message::clock(best - split.ms))
                }
                Some(best) => Message::split_behind(tile, time, Message::clock(split.ms - best)),
            };
            self.split = Some(text.clone());
            cx.env.announce_also(text);
        }
        notes::add([Subject::Split(split)], cx);
    }
}

fn check_first_tile(game: &SavedGame, best: u64, env: &mut Env) {
    let (key, size, tile) = (game.key(), game.category().size, game.outcome().top);
    // A best can outlive its game. One this high was probably made with such a tile.
    if best > game.score() && best >= points_to_make(tile) {
        return;
    }
    archive::request_optional(
        async move |storage| {
            let is_first = storage.is_first_tile(key, size, tile).await;
            is_first.then(|| FirstTile(key, tile).into())
        },
        env,
    );
}

pub(crate) fn cheer(FirstTile(game, tile): FirstTile, cx: &mut Context) {
    if game == cx.play.game().key() {
        cx.play
            .cheer(Message::cheer_first_tile(TileValue(tile)), cx.env);
    }
}
