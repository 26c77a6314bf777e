//! Games that follow a table, and the starting positions that are taken from them.

use std::ops::RangeInclusive;

use game2048_rules::engine::{Board, Direction, Game, Odds, tile_value};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{PerfectChances, Table, best_move};

/// A deal's chance with perfect play is between these two.
const HIGHEST_CHANCE: f32 = 0.95;
const LOWEST_CHANCE: f32 = 0.3;
/// Some goals are long shots from any position. There a deal has this share of the start's chance.
const LOWEST_SHARE_OF_START: f32 = 0.9;
/// A deal's free tiles add up to this share of the goal, so that there is still much to play.
const SHARES_OF_GOAL: RangeInclusive<f32> = 0.2..=0.75;
/// Deals come from games in which one move in so many is left to chance, as perfect play keeps to few
/// positions. The rates take turns: a hard goal allows few slips, and an easy one needs many.
const MOVES_PER_SLIP: [u64; 2] = [8, 2];
/// Enough that a deal all but never falls back on the start.
const MAX_GAMES: usize = 1000;

impl Table {
    /// A position that good play has led to, with a choice to make and a fair chance. A seed
    /// gives the same one everywhere. `None` until the table covers the exercise's start.
    pub fn deal(&self, seed: u64) -> Option<Board> {
        let start = self.exercise().start()?;
        let (_, start_chance) = best_move(self.chances(&start)?)?;
        let fair_chances = LOWEST_CHANCE.min(LOWEST_SHARE_OF_START * start_chance)..=HIGHEST_CHANCE;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for moves_per_slip in MOVES_PER_SLIP.into_iter().cycle().take(MAX_GAMES) {
            let mut fair = self.game(start, random.next_u64(), |chances| {
                let is_slip = random.next_u64() % moves_per_slip == 0;
                if is_slip {
                    pick(&hopeful_moves(chances), &mut random)
                } else {
                    perfect_move(chances)
                }
            });
            fair.retain(|board| {
                self.is_midway(board)
                    && self
                        .chances(board)
                        .is_some_and(|chances| is_fair_choice(chances, &fair_chances))
            });
            if let Some(deal) = pick(&fair, &mut random) {
                return Some(deal);
            }
        }
        Some(start)
    }

    /// Each position of a game with the best moves, until the goal is made or out of reach.
    pub fn perfect_game(&self, start: Board, seed: u64) -> Vec<Board> {
        self.game(start, seed, perfect_move)
    }

    fn game(
        &self,
        start: Board,
        seed: u64,
        mut choose: impl FnMut(PerfectChances) -> Option<Direction>,
    ) -> Vec<Board> {
        let mut game = Game::from_board(start, Odds::Classic, seed);
        let mut boards = vec![start];
        let mut next_move = |board: &Board| match self.chances(board) {
            Some(chances) => choose(chances),
            None => self.winning_move(board),
        };
        while let Some(direction) = next_move(game.board()) {
            game.play(direction);
            boards.push(*game.board());
        }
        boards
    }

    /// The table may lack the other moves of a position that has one.
    fn winning_move(&self, board: &Board) -> Option<Direction> {
        let exercise = self.exercise();
        let wins = |&direction: &Direction| {
            !exercise.shifts_locked_tile(board, direction)
                && exercise.is_reached(board.slide(direction).board())
        };
        Direction::ALL
            .into_iter()
            .filter(|_| exercise.applies_to(board))
            .find(wins)
    }

    fn is_midway(&self, board: &Board) -> bool {
        let goal = self.exercise().goal;
        let free_tiles = board.cells().iter().filter(|&&tile| tile < goal);
        let free_sum: u64 = free_tiles.map(|&tile| tile_value(tile)).sum();
        SHARES_OF_GOAL.contains(&(free_sum as f32 / tile_value(goal) as f32))
    }
}

fn is_fair_choice(chances: PerfectChances, fair_chances: &RangeInclusive<f32>) -> bool {
    hopeful_moves(chances).len() > 1
        && best_move(chances).is_some_and(|(_, chance)| fair_chances.contains(&chance))
}

fn perfect_move(chances: PerfectChances) -> Option<Direction> {
    let (direction, chance) = best_move(chances)?;
    (chance > 0.0).then_some(direction)
}

fn hopeful_moves(chances: PerfectChances) -> Vec<Direction> {
    let is_hopeful = |&direction: &Direction| chances[direction as usize] > Some(0.0);
    Direction::ALL.into_iter().filter(is_hopeful).collect()
}

/// The mapping is our own because rand's range sampling may change between its releases.
fn pick<T: Copy>(items: &[T], random: &mut impl Rng) -> Option<T> {
    let place = random.next_u64().checked_rem(items.len() as u64)?;
    Some(items[place as usize])
}
