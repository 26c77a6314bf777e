mod chances;
mod facts;
mod grades;

use game2048_rules::engine::{Board, Direction, Odds, Size};

use super::Judgement;
use crate::solver::{Basis, Ratings};

fn board(text: &str) -> Board {
    Board::parse(Size::CLASSIC, text).unwrap()
}

fn judged(position: &str, played: Direction, best: Direction, loss: f32) -> Judgement {
    let board = board(position);
    let value = |direction| {
        board.after(direction).map(|_| {
            if direction == best {
                200_000.0
            } else {
                200_000.0 - loss
            }
        })
    };
    let ratings = Ratings {
        are_chances: false,
        values: Direction::ALL.map(value),
        best: Some(best),
        basis: Basis::Network,
    };
    Judgement::from_ratings(&board, Odds::Classic, &ratings, played).unwrap()
}
