//! What a game counts for. Every screen, statistic, share text and score report reads it here.

use game2048_rules::record::link::Claim;

use super::{Best, Source, Summary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    /// The player's own game from two tiles, on tiles that were new to the device.
    Counts,
    /// The same, on tiles that the device had played before.
    Repeat,
    /// Play from a set position, or from the middle of another game.
    Practice,
    /// Practice, because the solver made some of the moves.
    Autoplay,
    /// Someone else's game.
    Replay,
}

impl Standing {
    /// Whether the game goes into Best and the statistics.
    pub fn is_scored(self) -> bool {
        matches!(self, Self::Counts | Self::Repeat)
    }

    /// The value of `data-standing`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Counts => "counts",
            Self::Repeat => "repeat",
            Self::Practice | Self::Autoplay => "practice",
            Self::Replay => "replay",
        }
    }
}

impl Summary {
    pub fn standing(&self) -> Standing {
        let info = self.info;
        let has_autoplayed = info
            .autoplay_from
            .is_some_and(|from| self.outcome.moves > from);
        match info.source {
            Source::Replay => Standing::Replay,
            _ if has_autoplayed && !info.is_autoplay_guessed => Standing::Autoplay,
            _ if has_autoplayed || !info.source.is_from_scratch() => Standing::Practice,
            _ if info.attempt > 1 => Standing::Repeat,
            _ => Standing::Counts,
        }
    }

    /// Whether the game earns the mark "No help". A repeat does not, since knowing the tiles is help too.
    pub fn is_unhelped(&self) -> bool {
        self.standing() == Standing::Counts && self.info.had_help == Some(false)
    }

    /// Whether the game has had no help, on tiles that the player did not choose. Only such a game reports its
    /// scores unasked, and sets fastest times.
    pub fn is_ranked(&self) -> bool {
        self.is_unhelped() && self.info.source != Source::Seed
    }

    /// What the game can raise its category's best to.
    pub fn best(&self) -> Best {
        let score_if = |earns: bool| if earns { self.outcome.score } else { 0 };
        Best {
            score: score_if(self.standing().is_scored()),
            without_help: score_if(self.is_unhelped()),
        }
    }

    /// What a link to the game says of it. For a replay, that is what its own link said.
    pub fn claim(&self) -> Claim {
        let is_repeat = self.info.attempt > 1;
        Claim {
            had_help: self
                .info
                .had_help
                .filter(|&had_help| had_help || !is_repeat),
            is_repeat,
        }
    }
}
