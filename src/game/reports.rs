//! Scores, for a site that keeps a leaderboard.

use game2048_rules::engine::tile_value;

use super::Play;
use crate::{
    calendar::Day,
    reducer::{Effect, Env},
    saves::{Category, Source},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    /// An id that is the same for every report of one game.
    pub id: u64,
    pub score: u64,
    pub tile: u64,
    pub moves: usize,
    pub category: Category,
    pub reason: ReportReason,
    pub has_had_help: bool,
    /// The seed that the host has set.
    pub seed: Option<u64>,
    pub attempt: u32,
    /// The date whose tiles the game has.
    pub day: Option<Day>,
    /// The game's code, once it has ended or been given up.
    pub replay: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ReportReason {
    Tile,
    Over,
    Left,
}

impl Play {
    pub(super) fn report(&self, reason: ReportReason, env: &mut Env) {
        let (game, info) = (self.game(), self.game().info);
        let is_fresh = info.source == Source::Fresh;
        let is_hosts = self.overrides.seed.is_some();
        let has_had_help = if is_hosts {
            info.had_help != Some(false)
        } else {
            !game.summary().is_unhelped()
        };
        let is_wanted = if self.overrides.reports_all {
            is_fresh || is_hosts || game.is_daily_try()
        } else {
            (game.summary().is_ranked() || (is_hosts && !has_had_help))
                && reason != ReportReason::Left
        };
        let outcome = game.outcome();
        if !is_wanted || outcome.score == 0 {
            return;
        }
        env.emit(Effect::Report(Report {
            // A long undo gives a game a new id, but never a new seed. Daily games and a host's share theirs.
            id: if is_fresh {
                game.record.start().seed()
            } else {
                info.id
            },
            score: outcome.score,
            tile: tile_value(outcome.top),
            moves: outcome.moves,
            category: game.category(),
            reason,
            has_had_help,
            seed: self.overrides.seed,
            attempt: info.attempt,
            day: info.source.day(),
            replay: (reason != ReportReason::Tile).then(|| game.played().to_code()),
        }));
    }
}
