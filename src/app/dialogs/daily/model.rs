use std::rc::Rc;

use crate::{
    app::{Context, Effect, current},
    calendar::Day,
    engine::{Odds, Size},
    record::{Record, Start, link::GameLink},
    saves::{GameKey, Job, Outcome, Row, Source},
    text::{Date, Message, TileValue},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Listed(Rc<[Row]>),
    Play,
    ShareResult,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Daily {
    pub day: Day,
    /// The day's games, once they have been looked up.
    games: Option<Rc<[Row]>>,
}

impl Daily {
    pub fn new(context: &Context) -> Self {
        Self {
            day: context.today(),
            games: None,
        }
    }

    pub fn look_up(&self, context: &mut Context) {
        context.emit(Effect::Run(Job::ListStart(self.start())));
    }

    pub fn is_known(&self) -> bool {
        self.games.is_some()
    }

    /// What the first try earned while it was ranked.
    pub fn outcome(&self) -> Option<Outcome> {
        self.tries().find_map(|row| row.summary.ranked_outcome())
    }

    /// The first of the day's games that is not over.
    pub fn unfinished(&self) -> Option<GameKey> {
        self.tries()
            .find(|row| !row.summary.is_finished())
            .map(|row| row.key)
    }

    fn tries(&self) -> impl Iterator<Item = &Row> {
        let games = self.games.iter().flat_map(|games| games.iter());
        let mut tries: Vec<&Row> = games
            .filter(|row| row.summary.info.source == Source::Daily(self.day.0))
            .collect();
        tries.sort_by_key(|row| row.summary.info.played_at);
        tries.into_iter()
    }

    fn start(&self) -> Start {
        Start::fresh(Size::CLASSIC, Odds::Classic, self.day.seed())
    }

    pub fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Listed(games) => self.games = Some(games),
            // The panel has been open past midnight, and first has to show the new day.
            Action::Play if self.day != context.today() => {
                *self = Self::new(context);
                self.look_up(context);
            }
            Action::Play => self.play(context),
            Action::ShareResult => self.share_result(context),
        }
    }

    fn play(&self, context: &mut Context) {
        if let Some(game) = self.unfinished() {
            return context.then(current::Action::Resume(game));
        }
        let is_first_try = !context.profile.days.contains(&self.day.0);
        let game = context.prepare_game(
            Source::Daily(self.day.0),
            is_first_try,
            Record::new(self.start()),
        );
        context.start_game(game);
    }

    fn share_result(&self, context: &mut Context) {
        let Some(Outcome { score, moves, top }) = self.outcome() else {
            return;
        };
        let sentences = vec![
            Message::DailyShared {
                day: Date::Utc(self.day.start()),
                points: score,
                tile: TileValue(top),
                moves,
            },
            Message::DailySharedStreak {
                days: self.day.streak(&context.profile.days),
            },
        ];
        let fragment = GameLink {
            seed: Some(self.day.seed()),
            ..GameLink::default()
        }
        .fragment();
        context.emit(Effect::Share {
            sentences,
            fragment,
        });
    }
}
