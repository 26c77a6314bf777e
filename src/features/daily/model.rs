use std::rc::Rc;

use game2048_rules::engine::Board;

use super::{links::start_game, tries::Tries};
use crate::{
    calendar::Day,
    game::{self, Play},
    reducer::{Env, Ticket},
    saves::{GameKey, Row, Summary},
    services::{
        Context, Query, Reply,
        sharing::{Shared, describe},
    },
    text::{Date, Message},
};

/// The time to the next game is shown in minutes.
const TICK_MS: u32 = 15_000;
/// From 2 and 4 up, each square stands for two sizes of tile.
const SQUARES: [&str; 6] = ["⬜", "🟨", "🟧", "🟥", "🟪", "⭐"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Listed(Reply<Rc<[Row]>>),
    Pick(Day),
    /// Shows the month that holds this day.
    Turn(Day),
    Tick(Ticket),
    Play,
    ShareResult,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Daily {
    /// The day whose game is shown.
    pub day: Day,
    pub month: Day,
    /// The day that it was when the panel last looked.
    today: Day,
    games: Query<Rc<[Row]>>,
    timer: Ticket,
}

impl Daily {
    pub fn of(day: Day, env: &mut Env) -> Self {
        let timer = env.after(TICK_MS, Msg::Tick);
        Self {
            day,
            month: day,
            today: env.today(),
            games: Query::default(),
            timer,
        }
    }

    pub fn look_up(&mut self, env: &mut Env) {
        let start = self.day.tiles();
        self.games.ask_archive(
            async move |storage| storage.rows_of(&start).await,
            Msg::Listed,
            env,
        );
    }

    pub fn is_known(&self) -> bool {
        self.games.answer().is_some()
    }

    pub fn result(&self) -> Option<&Summary> {
        self.tries().result()
    }

    pub fn unfinished(&self) -> Option<GameKey> {
        self.tries().unfinished()
    }

    fn tries(&self) -> Tries<'_> {
        Tries::of(self.day, self.games.answer().map_or(&[], |games| games))
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        // Past midnight, the panel first has to show the new day.
        let is_stale = self.today != cx.env.today() && self.day == self.today;
        self.today = cx.env.today();
        if is_stale && msg != Msg::ShareResult {
            self.month = self.today;
            self.pick(self.today, cx.env);
        }
        match msg {
            Msg::Listed(reply) => _ = self.games.take(reply),
            Msg::Pick(day) => self.pick(day.min(self.today), cx.env),
            Msg::Turn(month) => self.month = month,
            Msg::Tick(timer) if timer == self.timer => {
                self.timer = cx.env.after(TICK_MS, Msg::Tick)
            }
            Msg::Play if !is_stale => self.play(cx.play, cx.env),
            Msg::ShareResult => self.share_result(cx.play, cx.env),
            _ => {}
        }
    }

    fn pick(&mut self, day: Day, env: &mut Env) {
        self.day = day;
        self.games.clear();
        self.look_up(env);
    }

    fn play(&self, play: &mut Play, env: &mut Env) {
        match self.unfinished() {
            Some(game) => env.send(game::Msg::Resume(game)),
            None => start_game(self.day, play, env),
        }
    }

    fn share_result(&self, play: &Play, env: &mut Env) {
        let Some(result) = self.result() else { return };
        let mut lines = vec![Message::daily_shared(
            Date::Utc(self.day.start()),
            squares(&result.board),
        )];
        lines.extend(describe(result));
        lines.push(Message::daily_shared_streak(
            self.day.streak(&play.profile.days),
        ));
        Shared {
            lines,
            fragment: format!("daily={}", self.day),
            picture: None,
        }
        .send(env);
    }
}

/// A full board, as rows of coloured squares.
fn squares(board: &Board) -> String {
    let square =
        |exponent: &u8| SQUARES[usize::from(exponent.saturating_sub(1) / 2).min(SQUARES.len() - 1)];
    let rows = board.cells().chunks(board.size().cols());
    rows.map(|row| row.iter().map(square).collect())
        .collect::<Vec<String>>()
        .join("\n")
}
