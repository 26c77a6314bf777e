use std::rc::Rc;

use yew::Html;

use super::NAME;

use crate::{
    calendar::Day,
    engine::Board,
    game::{self, Notice, Page, Play, Ticket, Wish, daily_start, new_game, open_days},
    record::Record,
    saves::{GameKey, Row, Source, Summary},
    services::{
        self, Context, Dialog, Effect, Event, Query, Reply, Route, Scene, archive, sharing::Shared,
    },
    text::{Date, Message, TileValue},
};

/// The time to the next game is shown in minutes.
const TICK_MS: u32 = 15_000;
/// From 2 and 4 up, each square stands for two sizes of tile.
const SQUARES: [&str; 6] = ["⬜", "🟨", "🟧", "🟥", "🟪", "⭐"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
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
    /// A link led here, and goes on to the game if that is not over.
    resumes: bool,
    timer: Ticket,
}

/// Today's is the real game. Any other day's tiles make an ordinary game.
pub(super) fn open_link(day: Day, play: &mut Play, page: &mut Page) {
    if open_days(page).contains(&day) && play.has_tried(day) {
        let daily = Daily {
            resumes: true,
            ..Daily::of(day, page)
        };
        page.then(services::Action::present(daily));
    } else {
        start_game(day, play, page);
    }
}

fn start_game(day: Day, play: &mut Play, page: &mut Page) {
    let is_today = open_days(page).contains(&day);
    let source = if is_today {
        Source::Daily(day.0)
    } else {
        Source::Seed
    };
    let is_first_try = is_today && !play.has_tried(day);
    let game = new_game(source, is_first_try, Record::new(daily_start(day)), page);
    play.start(game, page);
    if !is_today {
        let notice = Notice::status(Message::daily_other_day(Date::Utc(day.start())));
        let notice = notice.offering(
            Message::DAILY_TODAY,
            services::Action::anywhere((), play_today),
        );
        page.then(notice);
    }
}

fn play_today((): (), Context { page, .. }: &mut Context) {
    page.then(Route::Daily(page.today()));
}

impl Dialog for Daily {
    fn name(&self) -> &'static str {
        NAME
    }

    fn title(&self) -> Message {
        Message::DAILY_GAME
    }

    fn view(&self, scene: &Scene) -> Html {
        self.draw(scene)
    }

    fn enter(&mut self, Context { page, .. }: &mut Context) {
        self.look_up(page);
    }

    fn hear(&mut self, event: &Event, Context { page, .. }: &mut Context) {
        if let Event::Game(game::Event::Loaded) | Event::HistoryChanged = event {
            self.look_up(page);
        }
    }
}

impl Daily {
    pub fn of(day: Day, page: &mut Page) -> Self {
        let timer = page.after(TICK_MS, Action::Tick);
        Self {
            day,
            month: day,
            today: page.today(),
            games: Query::default(),
            resumes: false,
            timer,
        }
    }

    fn look_up(&mut self, page: &mut Page) {
        let start = daily_start(self.day);
        self.games.wait_for(archive::ask(
            async move |storage| storage.rows_of(&start).await,
            Action::Listed,
            page,
        ));
    }

    pub fn is_known(&self) -> bool {
        self.games.answer().is_some()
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
        let games = self
            .games
            .answer()
            .into_iter()
            .flat_map(|games| games.iter());
        let mut tries: Vec<&Row> = games
            .filter(|row| row.summary.info.source == Source::Daily(self.day.0))
            .collect();
        tries.sort_by_key(|row| row.summary.info.played_at);
        tries
    }

    fn update(&mut self, action: Action, Context { play, page, .. }: &mut Context) {
        // Past midnight, the panel first has to show the new day.
        let is_stale = self.today != page.today() && self.day == self.today;
        self.today = page.today();
        if is_stale && action != Action::ShareResult {
            self.month = self.today;
            self.pick(self.today, page);
        }
        match action {
            Action::Listed(reply) => {
                let resumes = self.games.take(reply).is_some() && std::mem::take(&mut self.resumes);
                if resumes && self.result().is_none() && self.unfinished().is_some() {
                    self.play(play, page);
                }
            }
            Action::Pick(day) => self.pick(day.min(self.today), page),
            Action::Turn(month) => self.month = month,
            Action::Tick(timer) if timer == self.timer => {
                self.timer = page.after(TICK_MS, Action::Tick)
            }
            Action::Play if !is_stale => self.play(play, page),
            Action::ShareResult => self.share_result(play, page),
            _ => {}
        }
    }

    fn pick(&mut self, day: Day, page: &mut Page) {
        self.day = day;
        self.games.clear();
        self.look_up(page);
    }

    fn play(&self, play: &mut Play, page: &mut Page) {
        match self.unfinished() {
            Some(game) => page.then(Wish::Resume(game)),
            None => start_game(self.day, play, page),
        }
    }

    fn share_result(&self, play: &Play, page: &mut Page) {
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
            Message::daily_shared_streak(self.day.streak(&play.profile.days)),
        ];
        page.emit(Effect::Share(Shared {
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

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        services::Action::for_open(action, Daily::update)
    }
}
