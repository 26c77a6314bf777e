//! Finds the fact that tells one move from a better one. Each is checked against the engine's own
//! slides, and holds for the played move but not for the better one.

use game2048_rules::engine::{Board, Direction, Odds};

use super::{
    Fact,
    shapes::{self, SMALLEST_BIG, cornered_top, is_big},
    shown_percent,
};
use crate::solver::survival;

/// The played move and the two after it.
pub(super) const RISK_TURNS: usize = 3;
/// A difference in risk that is the whole story, and the smallest that is worth telling.
const GRAVE_RISK: f64 = 0.15;
const SLIGHT_RISK: f64 = 0.05;
/// With more empty cells than this, a board is not crowded.
pub(super) const CROWDED: u8 = 4;

struct Comparison<'a> {
    board: &'a Board,
    odds: Odds,
    played: Direction,
    better: Direction,
    /// The boards that the two moves leave.
    after: Board,
    instead: Board,
}

impl Fact {
    /// The facts are tried from the one that explains most to the one that explains least.
    pub(crate) fn find(
        board: &Board,
        odds: Odds,
        played: Direction,
        better: Direction,
    ) -> Option<Self> {
        let (after, instead) = (board.after(played)?.0, board.after(better)?.0);
        let moves = Comparison {
            board,
            odds,
            played,
            better,
            after,
            instead,
        };
        let risks = moves.both(|after| 1.0 - survival(after, odds, RISK_TURNS));
        risk(risks, GRAVE_RISK)
            .or_else(|| moves.corner())
            .or_else(|| moves.corner_missed())
            .or_else(|| moves.gap())
            .or_else(|| moves.missed_merge())
            .or_else(|| moves.stuck())
            .or_else(|| moves.chain())
            .or_else(|| moves.apart())
            .or_else(|| moves.trapped())
            .or_else(|| moves.middle())
            .or_else(|| moves.open_row())
            .or_else(|| risk(risks, SLIGHT_RISK))
            .or_else(|| moves.crowded())
            .or_else(|| moves.fewer_pairs())
    }
}

fn risk(risks: [f64; 2], least_gap: f64) -> Option<Fact> {
    let [played, better] = risks.map(exact_percent);
    (risks[0] - risks[1] >= least_gap).then_some(Fact::Risk { played, better })
}

/// A sum of chances may miss 0 or 1 by a rounding error.
fn exact_percent(chance: f64) -> u8 {
    shown_percent(if chance < 1e-9 { 0.0 } else { chance as f32 })
}

impl Comparison<'_> {
    fn both<T>(&self, measure: impl Fn(&Board) -> T) -> [T; 2] {
        [&self.after, &self.instead].map(measure)
    }

    /// The top tile, if it is big and neither move makes a larger one.
    fn top(&self) -> Option<u8> {
        let top = self.board.top_exponent();
        (top >= SMALLEST_BIG && self.both(Board::top_exponent) == [top; 2]).then_some(top)
    }

    fn corner(&self) -> Option<Fact> {
        let (tile, cell) = (self.board.top_exponent(), cornered_top(self.board)?);
        let pulled = self.after.cells()[cell] < tile && cornered_top(&self.after).is_none();
        (tile >= SMALLEST_BIG && pulled && self.instead.cells()[cell] >= tile).then_some(
            Fact::Corner {
                tile,
                cell: cell as u8,
                intruder: None,
            },
        )
    }

    fn gap(&self) -> Option<Fact> {
        let (size, cells) = (self.board.size(), self.board.cells());
        let (top_row, top_col) =
            size.locate(shapes::cells_of(self.board, self.board.top_exponent()).next()?);
        let on_home_edge = |cell: usize| {
            let (row, col) = size.locate(cell);
            (row == top_row && (row == 0 || row + 1 == size.rows()))
                || (col == top_col && (col == 0 || col + 1 == size.cols()))
        };
        let opened = |&cell: &usize| {
            self.after.cells()[cell] == 0 && self.instead.cells()[cell] >= cells[cell]
        };
        let big_cells =
            (0..size.cells()).filter(|&cell| is_big(self.board, cells[cell]) && on_home_edge(cell));
        let cell = big_cells.filter(opened).max_by_key(|&cell| cells[cell])?;
        Some(Fact::Gap {
            tile: cells[cell],
            cell: cell as u8,
            intruder: None,
        })
    }

    fn missed_merge(&self) -> Option<Fact> {
        let largest_merged = |direction| shapes::merges(self.board, direction).into_iter().max();
        let tile = largest_merged(self.better)?;
        (is_big(self.board, tile) && largest_merged(self.played) < Some(tile))
            .then_some(Fact::MissedMerge { tile })
    }

    fn stuck(&self) -> Option<Fact> {
        let tile = self.top()?;
        let chances = self.both(|after| {
            let is_stuck = |spawn| {
                after
                    .with_spawn(spawn)
                    .is_some_and(|board| shapes::must_leave_corner(&board))
            };
            let stuck = shapes::spawns(after, self.odds).filter(|&(spawn, _)| is_stuck(spawn));
            cornered_top(after).map(|_| stuck.map(|(_, chance)| chance).sum::<f64>())
        });
        let chances = [chances[0]?, chances[1]?];
        let [played, better] = chances.map(exact_percent);
        (chances[0] - chances[1] >= GRAVE_RISK).then_some(Fact::Stuck {
            tile,
            played,
            better,
        })
    }

    fn chain(&self) -> Option<Fact> {
        let (from, to) = shapes::best_chain(&self.instead)?;
        let [made, unmade] = self.both(|board| shapes::cells_of(board, to).count());
        let is_kept = shapes::best_chain(&self.after).is_some_and(|(_, kept)| kept >= to);
        let is_near = shapes::ready_pairs(&self.after)
            .concat()
            .contains(&(to - 1));
        let is_missed =
            to > from + 1 && is_big(self.board, to - 1) && made <= unmade && !is_kept && !is_near;
        (is_missed && shapes::can_play_chain(&self.instead, from, to))
            .then_some(Fact::Chain { from, to })
    }

    fn apart(&self) -> Option<Fact> {
        // Each size must be on the board just so often, so that the words can only mean these two tiles.
        let has = |count, tile| {
            [self.board, &self.after, &self.instead]
                .iter()
                .all(|board| shapes::cells_of(board, tile).count() == count)
        };
        let is_apart = |&(larger, smaller): &(u8, u8)| {
            let are_there = if larger == smaller {
                has(2, larger) && !shapes::ready_pairs(&self.after).concat().contains(&larger)
            } else {
                has(1, larger)
                    && has(1, smaller)
                    && shapes::are_side_by_side(self.board, larger, smaller)
            };
            are_there
                && is_big(self.board, smaller)
                && self.both(|board| shapes::are_side_by_side(board, larger, smaller))
                    == [false, true]
        };
        let sizes = (SMALLEST_BIG..=self.board.top_exponent()).rev();
        let equals = sizes.clone().map(|size| (size, size));
        let (larger, smaller) = equals
            .chain(sizes.map(|size| (size, size - 1)))
            .find(is_apart)?;
        Some(Fact::Apart { larger, smaller })
    }

    fn trapped(&self) -> Option<Fact> {
        let cell = shapes::trapped(&self.after).next()?;
        let (tile, cells) = (self.after.cells()[cell], self.instead.cells());
        let is_boxed_in =
            |cell| shapes::neighbours(self.instead.size(), cell).all(|other| cells[other] > tile);
        let is_avoided = shapes::trapped(&self.instead).next().is_none()
            && !shapes::cells_of(&self.instead, tile).any(is_boxed_in);
        is_avoided.then_some(Fact::Trapped {
            tile,
            cell: cell as u8,
        })
    }

    fn corner_missed(&self) -> Option<Fact> {
        let is_missed = cornered_top(self.board).is_none()
            && self.both(|board| cornered_top(board).is_some()) == [false, true];
        self.top()
            .filter(|_| is_missed)
            .map(|tile| Fact::CornerMissed { tile })
    }

    fn middle(&self) -> Option<Fact> {
        let is_adrift = self.both(shapes::is_top_on_edge) == [false, true];
        self.top()
            .filter(|_| is_adrift)
            .map(|tile| Fact::Middle { tile })
    }

    fn open_row(&self) -> Option<Fact> {
        let (tile, line) = (self.top()?, shapes::home_line(&self.after)?);
        let is_same_corner = cornered_top(&self.after) == cornered_top(&self.instead);
        (is_same_corner && self.both(|board| shapes::has_gap(board, &line)) == [true, false])
            .then_some(Fact::OpenRow {
                tile,
                forced_after: None,
            })
    }

    fn crowded(&self) -> Option<Fact> {
        let [played, better] = self.both(|board| board.empty_cells().count() as u8);
        (played <= CROWDED && better > played).then_some(Fact::Crowded { played, better })
    }

    fn fewer_pairs(&self) -> Option<Fact> {
        let [played, better] = self.both(|board| {
            let [across, down] = shapes::ready_pairs(board);
            (across.len() + down.len()) as u8
        });
        // A move that has just merged its pairs has none left, which is no fault.
        let [room, other_room] = self.both(|board| board.empty_cells().count());
        (better > played && room <= other_room).then_some(Fact::FewerPairs { played, better })
    }
}
