use std::rc::Rc;

use crate::{
    app::{Context, Effect},
    calendar::Day,
    review::Habit,
    saves::{Category, Digest, Job, Notebook, Row},
};

const WEEKS: u32 = 12;
/// Only this many of the latest games are looked at.
pub(super) const MOST_GAMES: usize = 5_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Listed(Rc<[Row]>),
    Show(Measure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    Accuracy,
    /// The percentage of games that made this tile.
    Reaching(u8),
    /// Incidents in 1,000 reviewed moves.
    Habit(Habit),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub measure: Measure,
    this_week: Day,
    /// `None` until the archive has answered.
    pub rows: Option<Rc<[Row]>>,
}

impl Progress {
    pub fn new(context: &Context) -> Self {
        Self {
            measure: Measure::Accuracy,
            this_week: context.today().monday(),
            rows: None,
        }
    }

    pub fn look_up(&self, context: &mut Context) {
        context.read_notebook();
        let since = self.weeks().next().unwrap_or(self.this_week).start();
        context.emit(Effect::Run(Job::ListSince {
            since,
            count: MOST_GAMES,
        }));
    }

    pub fn update(&mut self, action: Action) {
        match action {
            Action::Listed(rows) => self.rows = Some(rows),
            Action::Show(measure) => self.measure = measure,
        }
    }

    fn weeks(&self) -> impl Iterator<Item = Day> {
        (0..WEEKS)
            .rev()
            .map(|back| Day(self.this_week.0.saturating_sub(7 * back)))
    }

    /// Each week's Monday and its figure, from the first week that has one.
    pub fn figures(&self, notebook: &Notebook) -> Vec<(Day, Option<u64>)> {
        let category = Category::CLASSIC;
        let rows =
            self.rows
                .iter()
                .flat_map(|rows| rows.iter())
                .filter(|Row { summary, .. }| {
                    summary.category() == category && summary.is_finished() && summary.counts()
                });
        let figure = |week: Day| {
            let games: Vec<&Row> = rows
                .clone()
                .filter(|row| Day::in_utc(row.summary.info.played_at).monday() == week)
                .collect();
            self.measure.of(&games, notebook)
        };
        self.weeks()
            .map(|week| (week, figure(week)))
            .skip_while(|(_, figure)| figure.is_none())
            .collect()
    }
}

impl Measure {
    fn of(self, games: &[&Row], notebook: &Notebook) -> Option<u64> {
        let digests: Vec<&Digest> = games
            .iter()
            .filter_map(|row| notebook.digest(row))
            .collect();
        let total = |part: &dyn Fn(&Digest) -> usize| {
            digests
                .iter()
                .map(|digest| part(digest) as u64)
                .sum::<u64>()
        };
        let (amount, out_of) = match self {
            Self::Accuracy => (
                total(&|digest| digest.accuracy.into()),
                digests.len() as u64,
            ),
            Self::Habit(habit) => (
                1_000 * total(&|digest| digest.times(habit)),
                total(&|digest| digest.moves),
            ),
            Self::Reaching(tile) => {
                let reaching = games.iter().filter(|row| row.summary.outcome.top >= tile);
                (100 * reaching.count() as u64, games.len() as u64)
            }
        };
        (amount + out_of / 2).checked_div(out_of)
    }
}
