use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Error, MAX_MOVES, Start};
use crate::engine::{Board, Direction, Game, Snapshot, Spawn};

/// Moves between checkpoints. Reaching any position replays fewer than this many.
const CHUNK: usize = 128;

/// One move, and the tile that followed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The swipe.
    pub direction: Direction,
    /// The new tile.
    pub spawn: Spawn,
}

#[derive(Clone, Debug)]
struct Chunk {
    from: Snapshot,
    steps: Vec<Step>,
}

/// A start and its moves. Cloning it, adding a move and reaching any position are all as cheap in
/// a long game as in a short one.
#[derive(Clone, Debug)]
pub struct Record {
    start: Arc<Start>,
    full: Arc<Vec<Arc<Chunk>>>,
    open: Arc<Chunk>,
    end: Snapshot,
    /// This many moves, from the first, have spawns that the seed may not give.
    listed: usize,
}

impl Record {
    /// A record with no moves.
    pub fn new(start: Start) -> Self {
        let end = start.game().snapshot().clone();
        let open = Arc::new(Chunk {
            from: end.clone(),
            steps: Vec::new(),
        });
        Self {
            start: Arc::new(start),
            full: Arc::default(),
            open,
            end,
            listed: 0,
        }
    }

    /// How the game began.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.end.moves
    }

    /// Whether no move has been made.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The position after the last move.
    pub fn board(&self) -> &Board {
        &self.end.board
    }

    /// The score after the last move.
    pub fn score(&self) -> u64 {
        self.end.score
    }

    /// Adds a move, with the spawn that the seed gives. An error changes nothing.
    pub fn push(&mut self, direction: Direction) -> Result<Step, Error> {
        self.append(direction, None)
    }

    /// Adds a move, with a chosen spawn. An error changes nothing.
    pub fn push_with(&mut self, direction: Direction, spawn: Spawn) -> Result<Step, Error> {
        self.append(direction, Some(spawn))
    }

    pub(crate) fn append(
        &mut self,
        direction: Direction,
        listed: Option<Spawn>,
    ) -> Result<Step, Error> {
        let number = self.len() + 1;
        if number > MAX_MOVES {
            return Err(Error::TooManyMoves);
        }
        let (board, points) = self
            .end
            .board
            .after(direction)
            .ok_or(Error::IdleMove { number })?;
        let spawn = self
            .end
            .land(&board, points, listed)
            .ok_or(Error::IllegalSpawn { number })?;
        if listed.is_some() {
            self.listed = number;
        }
        let step = Step { direction, spawn };
        Arc::make_mut(&mut self.open).steps.push(step);
        if number.is_multiple_of(CHUNK) {
            let next = Arc::new(Chunk {
                from: self.end.clone(),
                steps: Vec::with_capacity(CHUNK),
            });
            Arc::make_mut(&mut self.full).push(std::mem::replace(&mut self.open, next));
        }
        Ok(step)
    }

    /// Keeps only the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        if moves >= self.len() {
            return;
        }
        self.end = self.snapshot_at(moves);
        if let Some(chunk) = self.full.get(moves / CHUNK) {
            self.open = chunk.clone();
            Arc::make_mut(&mut self.full).truncate(moves / CHUNK);
        }
        Arc::make_mut(&mut self.open).steps.truncate(moves % CHUNK);
        self.listed = self.listed.min(moves);
    }

    /// The move made from the position after `moves` moves.
    pub fn step(&self, moves: usize) -> Option<Step> {
        (moves < self.len()).then(|| self.chunk(moves).steps[moves % CHUNK])
    }

    /// Every move, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps_in(0..self.len())
    }

    /// The game after `moves` moves, or at its end if it has fewer.
    pub fn game_at(&self, moves: usize) -> Game {
        Game::resume(self.snapshot_at(moves))
    }

    /// Each new highest tile: the number of the move that made it, and its exponent.
    pub fn milestones(&self) -> Vec<(usize, u8)> {
        let mut milestones = Vec::new();
        for (index, chunk) in self.full.iter().chain([&self.open]).enumerate() {
            let mut position = chunk.from.clone();
            let final_top = self.snapshot_at((index + 1) * CHUNK).board.top_exponent();
            let mut top = position.board.top_exponent();
            for &step in &chunk.steps {
                if top == final_top {
                    break;
                }
                replay(&mut position, step);
                if position.board.top_exponent() > top {
                    top = position.board.top_exponent();
                    milestones.push((position.moves, top));
                }
            }
        }
        milestones
    }

    pub(crate) fn steps_in(&self, range: Range<usize>) -> impl Iterator<Item = Step> {
        range.filter_map(|moves| self.step(moves))
    }

    #[doc(hidden)]
    pub fn listed(&self) -> usize {
        self.listed
    }

    /// How many moves, from the first, two records of one start have in common. Shared chunks are
    /// not read, so comparing a record with an earlier clone of itself is cheap.
    #[doc(hidden)]
    pub fn common_moves(&self, other: &Self) -> usize {
        let shared = if Arc::ptr_eq(&self.full, &other.full) {
            self.full.len()
        } else {
            self.full
                .iter()
                .zip(other.full.iter())
                .take_while(|(ours, theirs)| Arc::ptr_eq(ours, theirs))
                .count()
        };
        let end = self.len().min(other.len());
        (shared * CHUNK..end)
            .find(|&moves| self.step(moves) != other.step(moves))
            .unwrap_or(end)
    }

    fn chunk(&self, moves: usize) -> &Chunk {
        self.full.get(moves / CHUNK).unwrap_or(&self.open)
    }

    fn snapshot_at(&self, moves: usize) -> Snapshot {
        if moves >= self.len() {
            return self.end.clone();
        }
        let chunk = self.chunk(moves);
        let mut position = chunk.from.clone();
        chunk.steps[..moves % CHUNK]
            .iter()
            .for_each(|&step| replay(&mut position, step));
        position
    }
}

fn replay(position: &mut Snapshot, step: Step) {
    if let Some((board, points)) = position.board.after(step.direction) {
        position.land(&board, points, Some(step.spawn));
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
            && self.len() == other.len()
            && self.common_moves(other) == self.len()
    }
}

impl Eq for Record {}
