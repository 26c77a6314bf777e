use serde::{Deserialize, Serialize};

use super::{Board, Direction, Odds, Size, Slide, Spawn, Spawner, WINNING_EXPONENT};

/// A game without its predictions: all that a replay needs to carry from move to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub board: Board,
    pub score: u64,
    pub moves: usize,
    spawner: Spawner,
}

impl Snapshot {
    /// Ends a move whose tiles have slid to `board`. A `listed` spawn replaces the drawn one, but
    /// the draw is still made, so that the stream's place depends only on the move number.
    /// Returns `None`, and changes nothing, if the listed spawn is illegal.
    pub fn land(&mut self, board: &Board, points: u64, listed: Option<Spawn>) -> Option<Spawn> {
        let mut spawner = self.spawner.clone();
        let spawn = listed.or(spawner.draw(board))?;
        self.board = board.with_spawn(spawn)?;
        self.spawner = spawner;
        self.score += points;
        self.moves += 1;
        Some(spawn)
    }
}

/// What one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// How the tiles slid and merged.
    pub slide: Slide,
    /// The tile that then appeared.
    pub spawn: Spawn,
}

/// A game in play. The same start, seed and moves give the same game on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    snapshot: Snapshot,
    predictions: [Slide; 4],
}

impl Game {
    /// A new game, with two tiles.
    pub fn new(size: Size, odds: Odds, seed: u64) -> Self {
        let mut game = Self::from_board(Board::empty(size), odds, seed);
        game.spawn();
        game.spawn();
        game
    }

    /// A game from a given position, on 0 points. No tile is added before the first move.
    pub fn from_board(board: Board, odds: Odds, seed: u64) -> Self {
        Self::resume(Snapshot {
            board,
            score: 0,
            moves: 0,
            spawner: Spawner::new(seed, odds),
        })
    }

    #[doc(hidden)]
    pub fn resume(snapshot: Snapshot) -> Self {
        Self {
            predictions: predict(&snapshot.board),
            snapshot,
        }
    }

    #[doc(hidden)]
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.snapshot.board
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.snapshot.score
    }

    /// The number of moves made.
    pub fn moves(&self) -> usize {
        self.snapshot.moves
    }

    /// How often a new tile is a 4.
    pub fn odds(&self) -> Odds {
        self.snapshot.spawner.odds
    }

    /// What a swipe would do from here.
    pub fn prediction(&self, direction: Direction) -> &Slide {
        &self.predictions[direction as usize]
    }

    /// Whether 2048 or more is on the board.
    pub fn is_won(&self) -> bool {
        self.snapshot.board.top_exponent() >= WINNING_EXPONENT
    }

    /// Whether no direction changes the board.
    pub fn is_over(&self) -> bool {
        !self.predictions.iter().any(Slide::moved)
    }

    /// Takes the prediction for `direction`, spawns, and predicts again. A swipe that changes
    /// nothing returns `None`, and uses no random number.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        self.play_listed(direction, None)
    }

    #[doc(hidden)]
    pub fn play_listed(&mut self, direction: Direction, listed: Option<Spawn>) -> Option<Turn> {
        let slide = self.prediction(direction);
        if !slide.moved() {
            return None;
        }
        let slide = slide.clone();
        let spawn = self.snapshot.land(slide.board(), slide.points(), listed)?;
        self.predictions = predict(&self.snapshot.board);
        Some(Turn { slide, spawn })
    }

    /// Adds one tile without a move, unless the board is full.
    #[doc(hidden)]
    pub fn spawn(&mut self) {
        if let Some(spawn) = self.snapshot.spawner.draw(&self.snapshot.board) {
            self.snapshot.board.place(spawn);
            self.predictions = predict(&self.snapshot.board);
        }
    }
}

fn predict(board: &Board) -> [Slide; 4] {
    Direction::ALL.map(|direction| board.slide(direction))
}
