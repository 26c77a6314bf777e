use game2048_rules::engine::{Direction, Game};
use yew::prelude::*;

use super::{
    Lesson,
    tasks::{Prospect, Task},
};
use crate::{
    components::ShownBoard,
    features::learn::take_up,
    game::speech,
    reducer::Env,
    route::Route,
    saves::{NextStep, Subject},
    services::{Context, ScreenModel, ViewContext, notes},
    text::Message,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Msg {
    NextTask,
    ShowMove,
}

/// One attempt at a lesson.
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

impl ScreenModel for LessonAttempt {
    fn route(&self) -> Route {
        Route::Lesson {
            habit: self.lesson.habit,
            task: self.task_index,
        }
    }

    fn view(&self, cx: &ViewContext) -> Html {
        self.draw(cx)
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        Some(&mut self.board)
    }

    fn enter(&mut self, cx: &mut Context) {
        notes::read(cx.env);
        self.show_task(cx.env);
    }

    fn swipe(&mut self, direction: Direction, cx: &mut Context) {
        if !self.has_ended() {
            self.make_move(direction, cx);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        self.take_back(cx.env);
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

    fn show_task(&mut self, env: &mut Env) {
        self.board.reset(self.game.board());
        speech::introduce(self.task().prompt(), &self.board.position, env);
    }

    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        match (msg, self.prospect, self.next_task) {
            (Msg::ShowMove, Prospect::OnTrack(direction), _) => {
                self.shows_move = true;
                cx.env.announce(vec![Message::said_hint(direction)]);
                cx.env.restore_focus();
            }
            (Msg::NextTask, Prospect::Done, Some(next)) => {
                let board = self.board.clone();
                *self = Self {
                    board,
                    ..Self::new(self.lesson, next)
                };
                self.show_task(cx.env);
            }
            _ => {}
        }
    }

    fn make_move(&mut self, direction: Direction, cx: &mut Context) {
        let before = self.game.clone();
        let Some(turn) = self.game.play(direction) else {
            return cx.env.announce(vec![Message::said_blocked(direction)]);
        };
        self.earlier.push(before);
        self.prospect = self.task().prospect(&self.game);
        self.shows_move = false;
        if self.prospect == Prospect::Done {
            self.note_task(cx);
        }
        self.board.slide(&turn.slide, Some(turn.spawn));
        let mut sentences =
            speech::turn(direction, &turn.slide, Some(turn.spawn), self.game.score());
        sentences.push(self.feedback());
        cx.env.announce(sentences);
        if self.has_ended() {
            cx.env.restore_focus();
        }
    }

    fn note_task(&mut self, cx: &mut Context) {
        let (habit, count) = (self.lesson.habit, self.lesson.tasks.len());
        let mut others = (self.task_index + 1..count).chain(0..self.task_index);
        self.next_task = if cx.notebook.has_finished(habit) {
            others.next().filter(|&task| task > self.task_index)
        } else {
            others.find(|&task| !cx.notebook.has_done(habit, task))
        };
        notes::add([Subject::Task(habit, self.task_index)], cx);
        if self.next_task.is_none() {
            take_up(habit, cx);
            notes::add(
                [
                    Subject::Lesson(habit.name().into()),
                    Subject::Step(NextStep::Puzzles(habit)),
                ],
                cx,
            );
        }
    }

    fn take_back(&mut self, env: &mut Env) {
        let Some(game) = self.earlier.pop() else {
            return;
        };
        self.prospect = self.task().prospect(&game);
        self.game = game;
        self.board.jump(self.game.board());
        speech::introduce(self.task().prompt(), &self.board.position, env);
    }
}
