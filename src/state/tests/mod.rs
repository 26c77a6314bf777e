//! The reducer, with the real shelf over memory and the real solver in place of its worker.

mod helping;
mod opening;
mod playing;

use std::rc::Rc;

use super::*;
use crate::{
    engine::Direction::{self, *},
    saves::{Shelf, tests::Memory},
    worker::{protocol::Question, thinker::Thinker},
};

const CHRISTMAS_2026: u64 = 1_798_156_800_000;

struct Tab {
    state: State,
    memory: Memory,
    shelf: Shelf,
    effects_done: usize,
    entropy: u64,
    now: u64,
    reports: Vec<Report>,
    question: Option<(usize, Question)>,
    /// The last link or file that left the page.
    output: String,
}

impl Tab {
    fn open(memory: &Memory, entropy: u64) -> Self {
        let (mut shelf, now) = (memory.shelf(), CHRISTMAS_2026);
        let state = State::new(shelf.profile(), shelf.current(None), now, entropy);
        let (memory, reports, output) = (memory.clone(), Vec::new(), String::new());
        let mut tab = Self {
            state,
            memory,
            shelf,
            effects_done: 0,
            entropy,
            now,
            reports,
            question: None,
            output,
        };
        tab.perform();
        tab
    }

    fn new(link: &str) -> Self {
        let mut tab = Self::open(&Memory::default(), 100);
        tab.act(Action::Link(link.into()));
        tab
    }

    fn reload(&mut self) {
        *self = Self::open(&self.memory, self.entropy + 1);
    }

    fn act(&mut self, action: Action) {
        self.entropy += 1;
        self.state = self.state.reduce(Input {
            action,
            now: self.now,
            entropy: self.entropy,
            effects_done: self.effects_done,
        });
        self.perform();
        let mut cells = vec![0; self.state.board().cells().len()];
        let tiles = &self.state.tiles.list;
        tiles
            .iter()
            .filter(|tile| tile.role != Role::Leaving)
            .for_each(|tile| cells[usize::from(tile.cell)] += tile.exponent);
        assert!(
            cells == self.state.board().cells() && tiles.is_sorted_by_key(|tile| tile.id),
            "the tiles are not the board's"
        );
    }

    fn perform(&mut self) {
        let mut answers = Vec::new();
        for (number, effect) in self.state.effects.clone() {
            if number > self.effects_done {
                self.effects_done = number;
                match effect {
                    Effect::Shelf(errand) => answers.extend(errand.run(&mut self.shelf)),
                    Effect::Report(report) => self.reports.push(report),
                    Effect::Ask { ticket, question } => self.question = Some((ticket, question)),
                    Effect::Share { text, fragment } => self.output = format!("{text}#{fragment}"),
                    Effect::Download { text, .. } => self.output = text,
                    _ => {}
                }
            }
        }
        answers.into_iter().for_each(|action| self.act(action));
    }

    /// The worker's answer to the last question. Its clock ticks once for each look at it.
    fn answer(&mut self, thinker: &mut Thinker) -> Action {
        let ((ticket, question), ticks) =
            (self.question.take().unwrap(), std::cell::Cell::new(0.0));
        Action::Answered(
            ticket,
            thinker.answer(question, &|| ticks.replace(ticks.get() + 5.0)),
        )
    }

    fn think(&mut self, thinker: &mut Thinker) {
        let answer = self.answer(thinker);
        self.act(answer);
    }

    fn swipe(&mut self, direction: Direction) {
        self.act(Action::Swipe(direction));
    }

    /// Plays in circles until the game has this many moves, or is over.
    fn circle(&mut self, moves: usize) {
        for direction in [Left, Down, Right, Up].into_iter().cycle() {
            if self.moves() >= moves || self.state.run.now.is_over() {
                return;
            }
            self.swipe(direction);
        }
    }

    fn moves(&self) -> usize {
        self.state.shown_run().now.moves()
    }

    fn is_ranked(&self) -> bool {
        self.state.run.notes.ranked
    }

    fn best(&self, ranked: bool) -> u64 {
        self.state.profile.bests.get(Category {
            ranked,
            ..self.state.run.category()
        })
    }

    fn alert(&self) -> &str {
        self.state
            .notice
            .as_ref()
            .filter(|notice| notice.is_alert)
            .map_or("", |notice| &notice.text)
    }

    fn games(&mut self) -> Rc<[Summary]> {
        self.act(Errand::List.into());
        self.state.games.clone()
    }
}
