//! Brief marks for a new best, a first-ever tile and a split. None of them holds a move up.

use super::{Action, Play};
use crate::{
    app::{Context, Effect, Ticket},
    engine::points_to_make,
    saves::{Job, Split, Subject},
    text::{Message, TileValue},
};

const CHEER_MS: u32 = 2_600;
/// The exponent of 128, the first tile that is worth a mark.
const FIRST_MARKED: u8 = 7;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cheer {
    pub ticket: Ticket,
    pub text: Message,
}

/// The game as it was before a move.
pub(super) struct Before {
    score: u64,
    top: u8,
}

impl Before {
    pub fn of(context: &Context) -> Self {
        let game = context.game();
        Self {
            score: game.score(),
            top: game.record.board().top_exponent(),
        }
    }
}

impl Play {
    pub(super) fn cheer(&mut self, text: Message, context: &mut Context) {
        context.say_also(text.clone());
        self.cheer = Some(Cheer {
            ticket: context.after(CHEER_MS, Action::CheerEnded),
            text,
        });
    }

    /// The best has not yet been raised by this move.
    pub(super) fn mark_move(&mut self, before: &Before, context: &mut Context) {
        let game = context.game().clone();
        let (category, top) = (game.category(), game.position.board().top_exponent());
        if !game.summary().counts() {
            return;
        }
        let best = context.best(category);
        let had_led = context.current.has_led.unwrap_or(before.score >= best);
        context.current.has_led = Some(had_led || game.score() > best);
        if game.score() > best && !had_led {
            self.cheer(Message::CHEER_BEST, context);
        }
        if top <= before.top || top < FIRST_MARKED {
            return;
        }
        if game.info.is_ranked() && game.info.carried == 0 {
            self.mark_split(
                Split {
                    size: category.size,
                    odds: category.odds,
                    tile: top,
                    ms: game.info.playing_ms,
                },
                context,
            );
        }
        // A best can outlive its game. One this high was probably made with such a tile.
        if best <= game.score() || best < points_to_make(top) {
            context.emit(Effect::Run(Job::CheckFirstTile {
                game: game.key(),
                size: category.size,
                tile: top,
            }));
        }
    }

    fn mark_split(&mut self, split: Split, context: &mut Context) {
        if context.settings().clock {
            let (tile, time) = (TileValue(split.tile), Message::clock(split.ms).into());
            let text = match context.notebook.fastest(split.size, split.odds, split.tile) {
                None => Message::split_first(tile, time),
                Some(best) if split.ms < best => {
                    Message::split_ahead(tile, time, Message::clock(best - split.ms).into())
                }
                Some(best) => {
                    Message::split_behind(tile, time, Message::clock(split.ms - best).into())
                }
            };
            context.current.last_split = Some(text.clone());
            context.say_also(text);
        }
        context.note([Subject::Split(split)]);
    }
}
