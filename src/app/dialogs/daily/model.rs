use std::rc::Rc;

use crate::{
    app::{
        Context, Effect, Ticket, current,
        dialogs::Dialog,
        navigation,
        notices::{self, Notice},
        sharing::Shared,
    },
    calendar::Day,
    engine::{Board, Odds, Size},
    record::{Record, Start},
    saves::{GameKey, Job, Row, Source, Summary},
    text::{Date, Message, TileValue},
};

/// The time to the next game is shown in minutes.
const TICK_MS: u32 = 15_000;
/// From 2 and 4 up, each square stands for two sizes of tile.
const SQUARES: [&str; 6] = ["⬜", "🟨", "🟧", "🟥", "🟪", "⭐"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Listed(Rc<[Row]>),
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
    /// The day's games, once they have been looked up.
    games: Option<Rc<[Row]>>,
    /// A link led here, and goes on to the game if that is not over.
    resumes: bool,
    timer: Ticket,
}

pub(crate) fn start_of(day: Day) -> Start {
    Start::fresh(Size::CLASSIC, Odds::Classic, day.seed())
}

/// Today's is the real game. Any other day's tiles make an ordinary game.
pub(crate) fn open_link(day: Day, context: &mut Context) {
    if context.open_days().contains(&day) && context.has_tried(day) {
        let daily = Daily {
            resumes: true,
            ..Daily::of(day, context)
        };
        daily.present(context);
    } else {
        start_game(day, context);
    }
}

fn start_game(day: Day, context: &mut Context) {
    let is_today = context.open_days().contains(&day);
    let source = if is_today {
        Source::Daily(day.0)
    } else {
        Source::Seed
    };
    let is_first_try = is_today && !context.has_tried(day);
    let game = context.prepare_game(source, is_first_try, Record::new(start_of(day)));
    context.start_game(game);
    if !is_today {
        let notice = Notice::status(Message::daily_other_day(Date::Utc(day.start())));
        let notice = notice.offering(Message::DAILY_TODAY, current::Action::PlayDaily);
        context.then(notices::Action::Show(notice.into()));
    }
}

impl Daily {
    pub fn of(day: Day, context: &mut Context) -> Self {
        let timer = context.after(TICK_MS, Action::Tick);
        Self {
            day,
            month: day,
            today: context.today(),
            games: None,
            resumes: false,
            timer,
        }
    }

    pub fn present(self, context: &mut Context) {
        self.look_up(context);
        context.then(navigation::Action::Present(Dialog::Daily(self).into()));
    }

    pub fn look_up(&self, context: &mut Context) {
        context.emit(Effect::Run(Job::ListStart(start_of(self.day))));
    }

    pub fn is_known(&self) -> bool {
        self.games.is_some()
    }

    /// The first try, once it is over.
    pub fn result(&self) -> Option<&Summary> {
        self.first_try()
            .map(|row| &row.summary)
            .filter(|summary| summary.is_finished())
    }

    /// The first of the day's games that is not over.
    pub fn unfinished(&self) -> Option<GameKey> {
        self.tries()
            .into_iter()
            .find(|row| !row.summary.is_finished())
            .map(|row| row.key)
    }

    fn first_try(&self) -> Option<&Row> {
        let tries = self.tries();
        tries
            .iter()
            .find(|row| row.summary.info.is_first_try)
            .or(tries.first())
            .copied()
    }

    fn tries(&self) -> Vec<&Row> {
        let games = self.games.iter().flat_map(|games| games.iter());
        let mut tries: Vec<&Row> = games
            .filter(|row| row.summary.info.source == Source::Daily(self.day.0))
            .collect();
        tries.sort_by_key(|row| row.summary.info.played_at);
        tries
    }

    pub fn update(&mut self, action: Action, context: &mut Context) {
        // Past midnight, the panel first has to show the new day.
        let is_stale = self.today != context.today() && self.day == self.today;
        self.today = context.today();
        if is_stale && action != Action::ShareResult {
            self.month = self.today;
            self.pick(self.today, context);
        }
        match action {
            Action::Listed(games)
                if games
                    .iter()
                    .all(|row| row.summary.start == start_of(self.day)) =>
            {
                self.games = Some(games);
                if std::mem::take(&mut self.resumes)
                    && self.result().is_none()
                    && self.unfinished().is_some()
                {
                    self.play(context);
                }
            }
            Action::Pick(day) => self.pick(day.min(self.today), context),
            Action::Turn(month) => self.month = month,
            Action::Tick(timer) if timer == self.timer => {
                self.timer = context.after(TICK_MS, Action::Tick)
            }
            Action::Play if !is_stale => self.play(context),
            Action::ShareResult => self.share_result(context),
            _ => {}
        }
    }

    fn pick(&mut self, day: Day, context: &mut Context) {
        (self.day, self.games) = (day, None);
        self.look_up(context);
    }

    fn play(&self, context: &mut Context) {
        match self.unfinished() {
            Some(game) => context.then(current::Action::Resume(game)),
            None => start_game(self.day, context),
        }
    }

    fn share_result(&self, context: &mut Context) {
        let Some(Summary {
            info,
            outcome,
            board,
            ..
        }) = self.result()
        else {
            return;
        };
        let (points, tile) = (outcome.score, TileValue(outcome.top));
        let lines = vec![
            Message::daily_shared(Date::Utc(self.day.start()), squares(board)),
            if info.is_ranked() {
                Message::result_shared(points, tile)
            } else {
                Message::result_shared_with_help(points, tile)
            },
            Message::daily_shared_streak(self.day.streak(&context.profile.days)),
        ];
        context.emit(Effect::Share(Shared {
            lines,
            fragment: format!("daily={}", self.day),
            picture: None,
        }));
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
