//! One position of a lesson, and how a try at it is judged.

use game2048_rules::engine::{Board, Direction, Game, Odds, Size};
use game2048_solver::review::shapes;

use crate::text::{Message, TileValue};

/// Every try at a task gets the same new tiles.
const SEED: u64 = 2048;

/// Tiles are exponents.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    Corner,
    Make(u8),
    FullRow,
    SideBySide(u8, u8),
    /// No small tile is boxed in.
    Free,
    /// Leave this many cells empty, with the new tile on the board.
    Room(usize),
}

/// A top tile that starts in a corner has to stay there.
#[derive(Debug, PartialEq)]
pub(super) struct Task {
    pub board: &'static str,
    pub goal: Goal,
    /// The most moves that it may take.
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Prospect {
    /// The goal can still be reached, and this is the next move of the shortest way.
    OnTrack(Direction),
    Done,
    LeftCorner,
    NoMoveLeft,
    OutOfReach,
}

impl Goal {
    fn is_met(self, board: &Board) -> bool {
        match self {
            Self::Corner => shapes::cornered_top(board).is_some(),
            Self::Make(tile) => board.top_exponent() >= tile,
            Self::FullRow => shapes::has_full_row(board),
            Self::SideBySide(one, other) => shapes::are_side_by_side(board, one, other),
            Self::Free => shapes::trapped(board).next().is_none(),
            Self::Room(cells) => board.empty_cells().count() >= cells,
        }
    }
}

impl Task {
    pub fn start(&self) -> Game {
        let board = Board::parse(Size::CLASSIC, self.board).unwrap_or(Board::empty(Size::CLASSIC));
        Game::from_board(board, Odds::Classic, SEED)
    }

    pub fn top_tile(&self) -> TileValue {
        TileValue(self.start().board().top_exponent())
    }

    pub fn prompt(&self) -> Message {
        match self.goal {
            Goal::Corner => Message::goal_corner(self.top_tile()),
            Goal::Make(tile) => Message::goal_make(TileValue(tile)),
            Goal::FullRow => Message::goal_full_row(self.top_tile()),
            Goal::SideBySide(tile, smaller) => {
                Message::goal_side_by_side(TileValue(smaller), TileValue(tile))
            }
            Goal::Free => Message::GOAL_FREE,
            Goal::Room(cells) => Message::goal_room(cells),
        }
    }

    pub fn corner(&self) -> Option<usize> {
        shapes::cornered_top(self.start().board())
    }

    pub fn prospect(&self, game: &Game) -> Prospect {
        let corner = self.corner();
        if !keeps(corner, game) {
            return Prospect::LeftCorner;
        } else if self.goal.is_met(game.board()) {
            return Prospect::Done;
        } else if game.is_over() {
            return Prospect::NoMoveLeft;
        }
        let mut tries = (1..=self.moves.saturating_sub(game.moves()))
            .flat_map(|moves| Direction::ALL.map(|first| (first, moves)));
        let way = tries.find(|&(first, moves)| self.leads_there(game, first, moves, corner));
        way.map_or(Prospect::OutOfReach, |(first, _)| Prospect::OnTrack(first))
    }

    fn leads_there(
        &self,
        game: &Game,
        first: Direction,
        moves: usize,
        corner: Option<usize>,
    ) -> bool {
        let mut game = game.clone();
        let is_allowed = game.play(first).is_some() && keeps(corner, &game);
        let goes_on = |next| self.leads_there(&game, next, moves - 1, corner);
        is_allowed
            && (self.goal.is_met(game.board())
                || (moves > 1 && Direction::ALL.into_iter().any(goes_on)))
    }
}

fn keeps(corner: Option<usize>, game: &Game) -> bool {
    corner.is_none_or(|corner| game.board().cells()[corner] == game.board().top_exponent())
}

#[cfg(test)]
mod tests {
    use super::{super::Lesson, *};
    use game2048_solver::{
        review::Advice,
        solver::{Network, Solver},
    };

    #[test]
    fn the_solver_calls_no_move_behind_show_me_a_mistake() {
        // The early network is too coarse to judge these sparse positions, which play seldom reaches.
        let mut solver = Solver::with_network(Network::bundled().without_early());
        for task in Lesson::ALL.iter().flat_map(|lesson| lesson.tasks) {
            let mut game = task.start();
            while let Prospect::OnTrack(next) = task.prospect(&game) {
                let advice = Advice::of_hint(game.board(), game.odds(), &mut solver);
                assert!(
                    !advice.of(next).unwrap().grade.is_serious(),
                    "{}: {:?}",
                    game.board(),
                    advice.of(next)
                );
                game.play(next);
            }
        }
    }

    #[test]
    fn every_task_can_be_done_and_can_be_failed() {
        let mut faults = Vec::new();
        for task in Lesson::ALL.iter().flat_map(|lesson| lesson.tasks) {
            let (mut game, mut wrong_turns) = (task.start(), 0);
            while let Prospect::OnTrack(next) = task.prospect(&game) {
                for direction in Direction::ALL {
                    let mut other = game.clone();
                    let is_lost = other.play(direction).is_some()
                        && !matches!(task.prospect(&other), Prospect::OnTrack(_) | Prospect::Done);
                    wrong_turns += usize::from(is_lost);
                }
                game.play(next);
            }
            if task.prospect(&game) != Prospect::Done || wrong_turns == 0 {
                faults.push(task.board);
            }
        }
        assert_eq!(faults, [""; 0]);
    }
}
