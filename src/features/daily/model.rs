use std::rc::Rc;

use yew::Html;

use super::{NAME, tries::Tries};

use crate::{
    calendar::Day,
    engine::Board,
    game::{self, Notice, Page, Play, Ticket, Wish, daily_start, new_game, open_days},
    record::Record,
    saves::{GameKey, Notebook, Row, Source, Summary},
    services::{
        self, Context, Dialog, Event, Query, Reply, Route, Scene, archive,
        sharing::{Shared, describe},
    },
    text::{Date, Message},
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
    timer: Ticket,
}

/// Today's is the real game, and so is one that was begun before midnight. Any other day's tiles make an ordinary game.
pub(super) fn open_link(day: Day, play: &mut Play, page: &mut Page) {
    if play.has_tried(day) {
        archive::look_up_link(
            async move |storage| (day, storage.rows_of(&daily_start(day)).await),
            meet_link,
            page,
        );
    } else {
        start_game(day, play, page);
    }
}

fn meet_link((day, rows): (Day, Rc<[Row]>), Context { play, page, .. }: &mut Context) {
    let tries = Tries::of(day, &rows);
    match tries.unfinished().filter(|_| tries.result().is_none()) {
        Some(game) => page.then(Wish::Resume(game)),
        None if open_days(page).contains(&day) && !play.for_visit.hides_menu => {
            let daily = Daily::of(day, page);
            page.then(services::Action::present(daily));
        }
        None => start_game(day, play, page),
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
    if play.start(game, page) && !is_today {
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

    pub fn result(&self) -> Option<&Summary> {
        self.tries().result()
    }

    pub fn unfinished(&self) -> Option<GameKey> {
        self.tries().unfinished()
    }

    fn tries(&self) -> Tries<'_> {
        Tries::of(self.day, self.games.answer().map_or(&[], |games| games))
    }

    fn update(
        &mut self,
        action: Action,
        Context {
            play,
            notebook,
            page,
            ..
        }: &mut Context,
    ) {
        // Past midnight, the panel first has to show the new day.
        let is_stale = self.today != page.today() && self.day == self.today;
        self.today = page.today();
        if is_stale && action != Action::ShareResult {
            self.month = self.today;
            self.pick(self.today, page);
        }
        match action {
            Action::Listed(reply) => _ = self.games.take(reply),
            Action::Pick(day) => self.pick(day.min(self.today), page),
            Action::Turn(month) => self.month = month,
            Action::Tick(timer) if timer == self.timer => {
                self.timer = page.after(TICK_MS, Action::Tick)
            }
            Action::Play if !is_stale => self.play(play, page),
            Action::ShareResult => self.share_result(play, notebook, page),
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

    fn share_result(&self, play: &Play, notebook: &Notebook, page: &mut Page) {
        let Some(result) = self.result() else { return };
        let mut lines = vec![Message::daily_shared(
            Date::Utc(self.day.start()),
            squares(&result.board),
        )];
        lines.extend(describe(result, notebook));
        lines.push(Message::daily_shared_streak(
            self.day.streak(&play.profile.days),
        ));
        Shared {
            lines,
            fragment: format!("daily={}", self.day),
            picture: None,
        }
        .send(page);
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
