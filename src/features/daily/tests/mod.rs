mod daily_game;
mod days;

use super::{Daily, Msg};
use crate::shell::testing::*;

impl Tab {
    pub fn play_daily(&mut self) {
        self.act(Panel::Daily);
        self.act(Msg::Play);
    }

    fn daily_panel(&self) -> Option<&Daily> {
        match self.panel()? {
            OpenPanel::Daily(daily) => Some(daily),
            _ => None,
        }
    }
}
