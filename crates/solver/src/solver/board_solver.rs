//! The solver for one size and odds. It puts each query to the evaluator that suits the position.

use game2048_rules::engine::{Board, Odds, Size, Spawn};

use super::{
    Basis, Ratings, bitboard,
    evaluators::{Evaluator, Evaluators, Next, PackedEvaluator},
    exact::Exact,
    rules::{Engine, Evaluation, Rules},
    search::{Breadth, Luck, Search, Transpositions},
    survival::{survival, survival_by},
};

pub(super) struct BoardSolver {
    size: Size,
    odds: Odds,
    evaluators: Evaluators,
    exact: Exact,
    transpositions: Transpositions,
}

impl BoardSolver {
    pub fn new(size: Size, odds: Odds, evaluators: Evaluators) -> Self {
        Self {
            size,
            odds,
            evaluators,
            exact: Exact::new(odds.four_chance()),
            transpositions: Transpositions::new(),
        }
    }

    pub fn is_for(&self, size: Size, odds: Odds) -> bool {
        (self.size, self.odds) == (size, odds)
    }

    /// Rates each move. The best move is not yet filled in.
    pub fn values(&mut self, board: &Board, budget: u32, breadth: Breadth) -> Ratings {
        let (values, basis, are_chances) =
            self.ask(board, Next::Slide, RateMoves { budget, breadth });
        Ratings {
            values,
            best: None,
            basis,
            are_chances,
        }
    }

    pub fn luck(&mut self, after: &Board, spawn: Spawn, basis: Basis) -> Luck {
        let spawned = after.with_spawn(spawn).unwrap_or(*after);
        let query = WeighSpawn {
            spawned,
            exponent: spawn.exponent,
        };
        let (luck, ..) = self.ask(after, Next::Spawn(basis), query);
        luck
    }

    /// Gives what [`survival`] does, and far quicker where the board packs.
    pub fn survival(&self, after: &Board, turns: usize) -> f64 {
        match (self.evaluators.packed_moves(), bitboard::pack(after)) {
            (Some(moves), Some(bits)) => survival_by(moves, &bits, self.odds, turns),
            _ => survival(after, self.odds, turns),
        }
    }

    /// Each arm compiles to a search of its own, with its evaluator inlined. The answer comes with what
    /// it rests on, and whether that is a chance.
    fn ask<Q: Query>(&mut self, board: &Board, next: Next, query: Q) -> (Q::Answer, Basis, bool) {
        let (four, table) = (self.odds.four_chance() as f32, &mut self.transpositions);
        let evaluator = self.evaluators.choose(board, next);
        let (basis, gives_chances) = (evaluator.basis(), evaluator.gives_chances());
        let answer = match evaluator {
            Evaluator::Exact => query.solve(&mut self.exact, board),
            Evaluator::General(heuristic) => {
                let search = Search::new(&Engine, heuristic, table, four);
                query.search(search, board, |board| *board, Tuning::general(self.size))
            }
            Evaluator::Packed(moves, bits, evaluator) => {
                // Packing changes only large tiles, so a spawn cannot stop a board from packing.
                let pack = |spawned: &Board| bitboard::pack(spawned).unwrap_or(bits);
                match evaluator {
                    PackedEvaluator::Heuristic(heuristic) => {
                        let search = Search::new(moves, heuristic, table, four);
                        query.search(search, &bits, pack, Tuning::PACKED_HEURISTIC)
                    }
                    PackedEvaluator::Square(square) => {
                        let search = Search::new(moves, square, table, four);
                        query.search(search, &bits, pack, Tuning::SMALL)
                    }
                    PackedEvaluator::Oblong(oblong) => {
                        let search = Search::new(moves, &oblong, table, four);
                        query.search(search, &bits, pack, Tuning::SMALL)
                    }
                    PackedEvaluator::Points(points) => {
                        let search = Search::new(moves, &points, table, four);
                        query.search(search, &bits, pack, Tuning::POINTS)
                    }
                    PackedEvaluator::Endgame(endgame) => {
                        let search = Search::new(moves, &endgame, table, four);
                        query.search(search, &bits, pack, Tuning::ENDGAME)
                    }
                }
            }
        };
        (answer, basis, gives_chances)
    }
}

/// How a search is fitted to its evaluator.
#[derive(Clone, Copy)]
struct Tuning {
    /// The search visits `nodes` positions in the time that a 4x4 network takes for `network_nodes`.
    nodes: u32,
    network_nodes: u32,
    /// How deeply a spawn is weighed: the cheaper the nodes, the deeper.
    luck_depth: i32,
    /// What its values are multiplied by.
    scale: f32,
}

impl Tuning {
    const POINTS: Self = Self {
        nodes: 1,
        network_nodes: 1,
        luck_depth: 2,
        scale: 1.0,
    };
    const PACKED_HEURISTIC: Self = Self {
        nodes: 3,
        luck_depth: 3,
        ..Self::POINTS
    };
    const SMALL: Self = Self {
        luck_depth: 4,
        ..Self::PACKED_HEURISTIC
    };
    /// A chance of 1 stands for about the points that the solver goes on to score from an endgame.
    const ENDGAME: Self = Self {
        scale: 300_000.0,
        ..Self::POINTS
    };

    /// A general node costs about as much as one packed node for each of its cells.
    fn general(size: Size) -> Self {
        Self {
            network_nodes: size.cells() as u32,
            luck_depth: 1,
            ..Self::PACKED_HEURISTIC
        }
    }
}

/// Something to find out about a position, either exactly or by a search.
trait Query {
    type Answer;

    fn solve(self, exact: &mut Exact, board: &Board) -> Self::Answer;

    /// `to_position` puts a board that follows from `position` into the same form.
    fn search<R: Rules, E: Evaluation<R::Position>>(
        self,
        search: Search<R, E>,
        position: &R::Position,
        to_position: impl Fn(&Board) -> R::Position,
        tuning: Tuning,
    ) -> Self::Answer;
}

struct RateMoves {
    budget: u32,
    breadth: Breadth,
}

impl Query for RateMoves {
    type Answer = [Option<f32>; 4];

    fn solve(self, exact: &mut Exact, board: &Board) -> Self::Answer {
        exact.values(&Engine, board)
    }

    fn search<R: Rules, E: Evaluation<R::Position>>(
        self,
        search: Search<R, E>,
        position: &R::Position,
        _: impl Fn(&Board) -> R::Position,
        tuning: Tuning,
    ) -> Self::Answer {
        let budget = self.budget * tuning.nodes / tuning.network_nodes;
        let values = search.run(position, budget, self.breadth);
        values.map(|value| Some(value? * tuning.scale))
    }
}

/// Asked of the position just before the spawn.
struct WeighSpawn {
    spawned: Board,
    exponent: u8,
}

impl Query for WeighSpawn {
    type Answer = Luck;

    fn solve(self, exact: &mut Exact, after: &Board) -> Luck {
        Luck {
            came: exact.best_value(&Engine, &self.spawned) as f32,
            expected: exact.after_slide(&Engine, after) as f32,
        }
    }

    fn search<R: Rules, E: Evaluation<R::Position>>(
        self,
        search: Search<R, E>,
        after: &R::Position,
        to_position: impl Fn(&Board) -> R::Position,
        tuning: Tuning,
    ) -> Luck {
        let spawned = to_position(&self.spawned);
        let luck = search.luck(after, &spawned, self.exponent, tuning.luck_depth);
        Luck {
            came: luck.came * tuning.scale,
            expected: luck.expected * tuning.scale,
        }
    }
}
