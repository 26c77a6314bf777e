use super::{
    Lesson,
    tasks::{Prospect, Task},
};
use crate::{
    app::{Context, screens, speech},
    engine::{Direction, Game},
    saves::Subject,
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
    pub(super) prospect: Prospect,
    pub(super) shows_move: bool,
    earlier: Vec<Game>,
}

impl LessonAttempt {
    pub fn new(lesson: &'static Lesson, task_index: usize) -> Self {
        let task = &lesson.tasks[task_index];
        let game = task.start();
        Self {
            lesson,
            task_index,
            prospect: task.prospect(&game),
            game,
            shows_move: false,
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
        self.prospect == Prospect::Done && self.task_index + 1 == self.lesson.tasks.len()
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

    pub(in crate::app) fn enter(&mut self, context: &mut Context) {
        context.board.reset(self.game.board());
        context.introduce_board(self.task().prompt());
    }

    pub(in crate::app) fn handle(&mut self, action: screens::Action, context: &mut Context) {
        match (action, self.prospect) {
            (screens::Action::Swipe(direction), Prospect::OnTrack(_)) => {
                self.play(direction, context)
            }
            (screens::Action::Undo, _) => self.take_back(context),
            (screens::Action::Lesson(Action::ShowMove), Prospect::OnTrack(direction)) => {
                self.shows_move = true;
                context.say(vec![Message::said_hint(direction)]);
                context.restore_focus();
            }
            (screens::Action::Lesson(Action::NextTask), Prospect::Done) if !self.is_finished() => {
                *self = Self::new(self.lesson, self.task_index + 1);
                self.enter(context);
            }
            _ => {}
        }
    }

    fn play(&mut self, direction: Direction, context: &mut Context) {
        let before = self.game.clone();
        let Some(turn) = self.game.play(direction) else {
            return context.say(vec![Message::said_blocked(direction)]);
        };
        self.earlier.push(before);
        self.prospect = self.task().prospect(&self.game);
        self.shows_move = false;
        context.board.slide(&turn.slide, Some(turn.spawn));
        let mut sentences =
            speech::turn(direction, &turn.slide, Some(turn.spawn), self.game.score());
        sentences.push(self.feedback());
        context.say(sentences);
        if self.has_ended() {
            context.restore_focus();
        }
        if self.is_finished() {
            context.note([Subject::Lesson(self.lesson.name.into())]);
        }
    }

    fn take_back(&mut self, context: &mut Context) {
        let Some(game) = self.earlier.pop() else {
            return;
        };
        self.prospect = self.task().prospect(&game);
        self.game = game;
        context.board.jump(self.game.board());
        context.introduce_board(self.task().prompt());
    }
}
