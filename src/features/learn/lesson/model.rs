use std::rc::Rc;

use yew::prelude::*;

use super::{
    Lesson,
    tasks::{Prospect, Task},
};
use crate::{
    components::ShownBoard,
    engine::{Direction, Game},
    game::{self, Page, speech},
    saves::{Notebook, Step, Subject},
    services::{self, Context, Scene, Screen, notes},
    text::Message,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    NextTask,
    ShowMove,
}

/// One go through a lesson.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LessonAttempt {
    pub lesson: &'static Lesson,
    pub task_index: usize,
    pub game: Game,
    pub board: ShownBoard,
    pub(super) prospect: Prospect,
    pub(super) shows_move: bool,
    /// Where to go on from a task that is done. `None` if that has finished the lesson.
    next_task: Option<usize>,
    earlier: Vec<Game>,
}

impl Screen for LessonAttempt {
    fn path(&self) -> String {
        match self.task_index {
            0 => self.lesson.path(),
            index => format!("{}/{}", self.lesson.path(), index + 1),
        }
    }

    fn view(&self, scene: &Scene, notice: Html) -> Html {
        html! { <>{ self.draw(scene) }{ notice }</> }
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(&mut self, Context { page, .. }: &mut Context) {
        notes::read(page);
        self.show_task(page);
    }

    fn swipe(&mut self, direction: Direction, Context { notebook, page, .. }: &mut Context) {
        if !self.has_ended() {
            self.make_move(direction, notebook, page);
        }
    }

    fn undo(&mut self, Context { page, .. }: &mut Context) {
        self.take_back(page);
    }

    fn awaits_button(&self) -> bool {
        self.has_ended()
    }
}

impl LessonAttempt {
    pub fn new(lesson: &'static Lesson, task_index: usize) -> Self {
        let task = &lesson.tasks[task_index];
        let game = task.start();
        Self {
            lesson,
            task_index,
            prospect: task.prospect(&game),
            board: ShownBoard::new(game.board()),
            game,
            shows_move: false,
            next_task: None,
            earlier: Vec::new(),
        }
    }

    pub(super) fn task(&self) -> &'static Task {
        &self.lesson.tasks[self.task_index]
    }

    /// Whether the task is done, or can no longer be.
    pub fn has_ended(&self) -> bool {
        !matches!(self.prospect, Prospect::OnTrack(_))
    }

    pub fn is_finished(&self) -> bool {
        self.prospect == Prospect::Done && self.next_task.is_none()
    }

    /// The move that leads on, if the player has asked for it.
    pub fn shown_move(&self) -> Option<Direction> {
        match self.prospect {
            Prospect::OnTrack(next) if self.shows_move => Some(next),
            _ => None,
        }
    }

    /// How the try is going.
    pub(super) fn feedback(&self) -> Message {
        let (task, moves) = (self.task(), self.task().moves - self.game.moves());
        match self.prospect {
            Prospect::OnTrack(_) if self.game.moves() > 0 => Message::lesson_on_track(moves),
            Prospect::OnTrack(_) if task.corner().is_some() => {
                Message::lesson_limit_with_corner(moves, task.top_tile())
            }
            Prospect::OnTrack(_) => Message::lesson_limit(moves),
            Prospect::Done if self.is_finished() => Message::LESSON_FINISHED,
            Prospect::Done => Message::TASK_DONE,
            Prospect::LeftCorner => Message::lesson_left_corner(task.top_tile()),
            Prospect::NoMoveLeft => Message::NO_MOVE_LEFT,
            Prospect::OutOfReach => Message::LESSON_OUT_OF_REACH,
        }
    }

    fn show_task(&mut self, page: &mut Page) {
        self.board.reset(self.game.board());
        page.introduce(self.task().prompt(), &self.board.position);
    }

    fn update(&mut self, action: Action, Context { page, .. }: &mut Context) {
        match (action, self.prospect, self.next_task) {
            (Action::ShowMove, Prospect::OnTrack(direction), _) => {
                self.shows_move = true;
                page.say(vec![Message::said_hint(direction)]);
                page.restore_focus();
            }
            (Action::NextTask, Prospect::Done, Some(next)) => {
                let board = self.board.clone();
                *self = Self {
                    board,
                    ..Self::new(self.lesson, next)
                };
                self.show_task(page);
            }
            _ => {}
        }
    }

    fn make_move(&mut self, direction: Direction, notebook: &mut Rc<Notebook>, page: &mut Page) {
        let before = self.game.clone();
        let Some(turn) = self.game.play(direction) else {
            return page.say(vec![Message::said_blocked(direction)]);
        };
        self.earlier.push(before);
        self.prospect = self.task().prospect(&self.game);
        self.shows_move = false;
        if self.prospect == Prospect::Done {
            self.note_task(notebook, page);
        }
        self.board.slide(&turn.slide, Some(turn.spawn));
        let mut sentences =
            speech::turn(direction, &turn.slide, Some(turn.spawn), self.game.score());
        sentences.push(self.feedback());
        page.say(sentences);
        if self.has_ended() {
            page.restore_focus();
        }
    }

    fn note_task(&mut self, notebook: &mut Rc<Notebook>, page: &mut Page) {
        let (habit, count) = (self.lesson.habit, self.lesson.tasks.len());
        let mut others = (self.task_index + 1..count).chain(0..self.task_index);
        self.next_task = if notebook.has_finished(habit) {
            others.next().filter(|&task| task > self.task_index)
        } else {
            others.find(|&task| !notebook.has_done(habit, task))
        };
        notes::add([Subject::Task(habit, self.task_index)], notebook, page);
        if self.next_task.is_none() {
            notes::add(
                [
                    Subject::Lesson(habit.name().into()),
                    Subject::Step(Step::Puzzles(habit)),
                ],
                notebook,
                page,
            );
        }
    }

    fn take_back(&mut self, page: &mut Page) {
        let Some(game) = self.earlier.pop() else {
            return;
        };
        self.prospect = self.task().prospect(&game);
        self.game = game;
        self.board.jump(self.game.board());
        page.introduce(self.task().prompt(), &self.board.position);
    }
}

impl From<Action> for game::Action {
    fn from(action: Action) -> Self {
        services::Action::for_open(action, LessonAttempt::update)
    }
}
