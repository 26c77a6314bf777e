use game2048_rules::{
    engine::{Board, Size, Spawn},
    record::Record,
};

use super::{
    Advice, BUDGET, Cause, Ending, Fact, Grade, Sequel, Story, Verdict, Viewpoint,
    advice::hint_budget,
    chance::{self, LearnerChances},
    diagnosis::LostGame,
    incidents::{TURNING_POINTS, is_same_incident},
    luck,
    outlook::Outlook,
    shapes,
    stake::luck_stake,
    story::Marks,
    viewpoint::STRONG_ACCURACY,
};
use crate::solver::Solver;

/// A move that costs this much at the first look, a little short of an inaccuracy, is rated again as a hint rates it.
const SUSPECT_COST: f32 = 0.03;
/// Where grades are approximate, hints are slow and games are long, so only this many last moves are rated again.
const APPROXIMATE_SUSPECTS: usize = 150;
/// The story of a game is found in this many last moves.
const TOLD_MOVES: usize = 2_000;
/// An open row is blamed for a forced move that comes within this many moves.
const BLAMED_MOVES: u8 = 8;
/// A long game's last stage is no longer than this.
const LONGEST_STAGE: usize = 500;
/// The exponent of 4096.
const EXPERTS_TILE: u8 = 12;

/// Walks through a game, one move at a time.
#[derive(Clone, Debug)]
pub struct Reviewer {
    record: Record,
    board: Board,
    index: usize,
    /// Chosen before the first verdict.
    viewpoint: Option<Viewpoint>,
    outlook: Outlook,
    /// The number of the move that made the top tile, or 0 if that is not yet a goal.
    made_top: usize,
    /// The verdicts on the game's last moves, as far as the review has come.
    last_verdicts: Vec<Verdict>,
    /// The position before each of those moves.
    last_boards: Vec<Board>,
    /// How many moves have left the top tile in a corner.
    cornered: usize,
    marks: Marks,
    /// The game is played for a tile that the learners' chances say nothing of.
    has_other_goal: bool,
}

impl Reviewer {
    /// Starts before the first move.
    pub fn new(record: Record) -> Self {
        let made_top = record.milestones().pop().filter(|&(_, tile)| {
            tile >= chance::FIRST_GOAL || record.start().size() != Size::CLASSIC
        });
        Self {
            made_top: made_top.map_or(0, |(number, _)| number),
            last_verdicts: Vec::new(),
            has_other_goal: false,
            last_boards: Vec::new(),
            cornered: 0,
            marks: Marks::default(),
            board: *record.game_at(0).board(),
            record,
            index: 0,
            viewpoint: None,
            outlook: Outlook::new(),
        }
    }

    /// Reviews the game as one that is won by the tile with this exponent.
    #[doc(hidden)]
    pub fn with_goal(mut self, goal: u8) -> Self {
        self.has_other_goal = goal < chance::goal_after(self.board.top_exponent());
        self
    }

    /// Reviews the next move, or returns `None` after the last.
    pub fn next_verdict(&mut self, solver: &mut Solver) -> Option<Verdict> {
        let (step, odds) = (self.record.step(self.index)?, self.record.start().odds());
        let (board, viewpoint) = (self.board, self.viewpoint(solver));
        let (after, _) = board.after(step.direction)?;
        let ratings = solver.rate(&board, odds, BUDGET);
        let solvers_luck = solver.luck(&after, step.spawn, odds, ratings.basis());
        let stake = luck_stake(&board, &ratings, solvers_luck);
        let mut advice = Advice::from_ratings(&board, odds, &ratings);
        let first_look = advice.of(step.direction)?;
        let is_suspect = first_look.cost >= SUSPECT_COST
            && (!first_look.is_approximate()
                || self.index + APPROXIMATE_SUSPECTS >= self.record.len());
        let is_hints_look = hint_budget(&board) == BUDGET;
        if is_suspect && !is_hints_look {
            advice = Advice::of_hint(&board, odds, solver);
        }
        let by_solver = *advice.of(step.direction)?;
        let (mut judgement, luck) = match viewpoint {
            Viewpoint::Solver => (by_solver, luck::to_solver(solvers_luck, stake)),
            Viewpoint::Learner(manner) => (
                by_solver.costed_by(&LearnerChances::new(&board, odds, &manner)?)?,
                luck::to_learner(&after, step.spawn, odds, &manner),
            ),
        };
        judgement.fact = judgement
            .fact
            .map(|fact| self.with_hindsight(fact, step.spawn));
        let is_recent = self.index + LONGEST_STAGE >= self.record.len();
        let made_big_tile = shapes::merges(&board, step.direction)
            .into_iter()
            .any(|tile| shapes::is_big(&board, tile + 1));

        let verdict = Verdict {
            index: self.index,
            judgement,
            luck,
            outlook: self
                .outlook
                .advance(solvers_luck.came, ratings.basis(), stake, made_big_tile),
            basis: ratings.basis(),
            shortfall: by_solver.shortfall(),
            is_confirmed: is_hints_look || is_suspect,
            is_in_last_stage: self.index >= self.made_top
                && (is_recent || viewpoint != Viewpoint::Solver),
            runner_up: advice.lowest_cost_without(step.direction),
        };
        self.board = after.with_spawn(step.spawn)?;
        self.index += 1;
        self.cornered += usize::from(shapes::cornered_top(&self.board).is_some());
        if verdict.grade() != Grade::Forced {
            self.marks.add(verdict.shortfall);
        }
        if self.index + TOLD_MOVES > self.record.len() {
            self.last_verdicts.push(verdict);
            self.last_boards.push(board);
        }
        Some(verdict)
    }

    fn viewpoint(&mut self, solver: &mut Solver) -> Viewpoint {
        let choose = || {
            if self.has_other_goal {
                Viewpoint::Solver
            } else {
                Viewpoint::for_game(&self.record, solver)
            }
        };
        *self.viewpoint.get_or_insert_with(choose)
    }

    /// Why the game ended. `None` if it is not over, or until its last move has been reviewed.
    pub fn cause(&self) -> Option<Cause> {
        let is_known = self.index == self.record.len() && self.index > 0 && self.board.is_dead();
        is_known.then(|| {
            let game = LostGame {
                record: &self.record,
                verdicts: &self.last_verdicts,
                boards: &[self.last_boards.as_slice(), &[self.board]].concat(),
                cornered_tenths: ((10 * self.cornered + self.index / 2) / self.index) as u8,
            };
            let is_strong = self.viewpoint == Some(Viewpoint::Solver)
                && self.marks.accuracy() >= STRONG_ACCURACY;
            if is_strong || self.is_expert() {
                game.cause_for_expert()
            } else {
                game.cause_for_learner()
            }
        })
    }

    fn is_expert(&self) -> bool {
        let (board, odds) = (self.record.board(), self.record.start().odds());
        let is_too_good = self.viewpoint == Some(Viewpoint::Solver)
            && chance::is_modelled(board, odds)
            && !self.has_other_goal;
        is_too_good || (board.size() == Size::CLASSIC && board.top_exponent() >= EXPERTS_TILE)
    }

    /// Call this once every move has been added to `story`.
    #[doc(hidden)]
    pub fn ending(&self, story: &Story, solver: &mut Solver) -> Ending {
        let cause = self.cause();
        let blamed = cause.as_ref().filter(|cause| cause.better.is_some());
        let first = blamed.and_then(|cause| {
            self.last_verdicts
                .iter()
                .find(|verdict| verdict.number() == cause.from)
        });
        let is_other = |turn: &&Verdict| first.is_none_or(|first| !is_same_incident(first, turn));
        let turns = first
            .into_iter()
            .chain(story.costliest().iter().filter(is_other));
        let sequel = |turn: &Verdict| Sequel::new(self.record.game_at(turn.index), turn, solver);
        Ending {
            sequels: turns.take(TURNING_POINTS).map(sequel).collect(),
            cause: cause.map(Box::new),
            is_expert: self.is_expert(),
        }
    }

    fn with_hindsight(&self, fact: Fact, spawn: Spawn) -> Fact {
        let Fact::OpenRow { tile, .. } = fact else {
            return fact.followed_by(spawn);
        };
        let later = (1..=BLAMED_MOVES).map(|moves| (moves, self.index + usize::from(moves)));
        let forced_after = later
            .take_while(|&(_, index)| index < self.record.len())
            .map(|(moves, index)| (moves, *self.record.game_at(index).board()))
            .take_while(|(_, board)| board.top_exponent() == tile && shapes::has_open_row(board))
            .find_map(|(moves, board)| shapes::must_leave_corner(&board).then_some(moves));
        Fact::OpenRow { tile, forced_after }
    }
}
