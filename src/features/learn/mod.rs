//! The rules and the keys, and the way to lessons, puzzles and drills.

mod controls;
pub(crate) mod drill;
pub(crate) mod lesson;
pub(crate) mod puzzles;
mod view;
mod words;

use lesson::{Lesson, LessonAttempt};
use puzzles::{Puzzles, Set};
use view::LearnView;
use yew::prelude::*;

use crate::{
    components::Icon,
    game::{self, Wish},
    saves::{Category, Step},
    services::{Action, Context, Dialog, Event, Feature, MenuEntry, Opener, Route, Scene, notes},
    tables::{Drill, Exercise},
    text::Message,
};

const NAME: &str = "learn";
/// The same, with the keys unfolded.
const HELP: &str = "help";

pub(crate) const FEATURE: Feature = Feature {
    english: words::ENGLISH,
    screen,
    dialogs: &[NAME, HELP],
    dialog: |name, _, _| {
        Some(Box::new(Learn {
            shows_controls: name == HELP,
        }))
    },
    menu: |_| MenuEntry::new(Icon::BOOK, Message::LEARN, Route::Dialog(NAME)),
    follow,
    ..Feature::NONE
};

/// `/puzzles`, `/puzzles/<lesson>`, `/lesson/<name>/<task>` or `/drill/<name>/<goal>/<seed>/<moves>`.
fn screen(segments: &[&str]) -> Option<Opener> {
    Some(match *segments {
        ["puzzles"] => Opener::new("puzzles", |_| Puzzles::of(Set::Endless)),
        ["puzzles", name] => {
            let habit = Lesson::named(name)?.habit;
            Opener::new("puzzles", move |_| Puzzles::of(Set::OnHabit(habit)))
        }
        ["lesson", name, ref number @ ..] => {
            let lesson = Lesson::named(name)?;
            let task = match number {
                [] => 0,
                [number] => (0..lesson.task_count()).find(|task| number.parse() == Ok(task + 1))?,
                _ => return None,
            };
            Opener::new("lesson", move |_| LessonAttempt::new(lesson, task))
        }
        ["drill", drill, goal, ref deal @ ..] => {
            let deal = drill::Deal::read(drill, goal, deal)?;
            Opener::new("drill", |Context { page, .. }| {
                drill::DrillAttempt::open(deal, page)
            })
        }
        _ => return None,
    })
}

fn follow(route: &Route, Context { play, page, .. }: &mut Context) {
    match route {
        Route::Wish(Wish::Keys) => page.then(Route::Dialog(HELP)),
        Route::Step(Step::Lesson(habit)) => page.then(Route::Screen(Lesson::of(*habit).path())),
        Route::Step(Step::Puzzles(habit)) => page.then(Route::Screen(Set::OnHabit(*habit).path())),
        Route::Step(Step::Drill) => page.then(Route::Screen(
            drill::Deal::fresh(Exercise::usual(Drill::TwoRows)).to_string(),
        )),
        Route::Step(Step::Game) => {
            page.then(Route::Screen(String::new()));
            if play.game().position.is_over() {
                let Category { size, odds } = play.game().category();
                page.then(game::Action::NewGame(size, odds));
            }
        }
        Route::TurningPoints(cards, step) => page.then(Action::enter(Puzzles::of(
            Set::FromReview(cards.clone(), *step),
        ))),
        _ => {}
    }
}

struct Learn {
    shows_controls: bool,
}

impl Dialog for Learn {
    fn name(&self) -> &'static str {
        if self.shows_controls { HELP } else { NAME }
    }

    fn title(&self) -> Message {
        Message::LEARN
    }

    fn view(&self, &Scene { notebook, page, .. }: &Scene) -> Html {
        html! { <LearnView {notebook} today={page.today().0} shows_controls={self.shows_controls} /> }
    }

    fn enter(&mut self, Context { page, .. }: &mut Context) {
        notes::read(page);
    }

    fn hear(&mut self, event: &Event, Context { page, .. }: &mut Context) {
        if let Event::HistoryChanged = event {
            notes::read(page);
        }
    }
}
