//! Links and files that leave the page.

use super::{Effect, Screen, State, daily, date, streak};
use crate::{
    engine::tile_value,
    english::{counted, grouped},
    record::link::GameLink,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Share {
    Position,
    /// The same start and the same spawns.
    Challenge,
    Game,
    DailyResult,
}

impl State {
    pub(super) fn share(&mut self, share: Share) {
        let (run, board) = (self.shown_run(), *self.board());
        let start = run.record.start();
        let link = GameLink {
            size: board.size(),
            odds: start.odds(),
            ..GameLink::default()
        };
        let (text, fragment) = match (share, &self.screen) {
            (Share::Position, Screen::Analysis(analysis)) => (
                String::new(),
                GameLink {
                    board: Some(board),
                    odds: analysis.odds,
                    analysis: true,
                    ..link
                }
                .fragment(),
            ),
            (Share::Position, _) => (
                String::new(),
                GameLink {
                    board: Some(board),
                    ..link
                }
                .fragment(),
            ),
            (Share::Challenge, _) => (
                String::new(),
                GameLink {
                    board: start.board().copied(),
                    seed: Some(start.seed()),
                    ..link
                }
                .fragment(),
            ),
            (Share::Game, _) => (String::new(), format!("replay={}", run.record.to_code())),
            (Share::DailyResult, _) => (
                self.daily_result(),
                format!("seed={}", daily::seed(self.today())),
            ),
        };
        self.emit(Effect::Share { text, fragment });
    }

    fn daily_result(&self) -> String {
        let Some(outcome) = self.daily_outcome() else {
            return String::new();
        };
        format!(
            "Daily 2048, {}: {} points, top tile {}, {}. Streak: {}.",
            date(self.now),
            grouped(outcome.score),
            tile_value(outcome.top),
            counted(outcome.moves as u64, "move"),
            counted(streak(&self.profile.days, self.today()).into(), "day"),
        )
    }

    pub(super) fn export_verse(&mut self) {
        let record = &self.shown_run().record;
        let name = format!("2048-{}-{}.vrs", record.start().size(), record.score());
        match record.to_verse() {
            Ok(text) => self.emit(Effect::Download { name, text }),
            Err(error) => self.refuse("This game cannot be written", &error),
        }
    }
}
