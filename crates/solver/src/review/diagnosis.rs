//! Finds the story of a lost game. Each kind of story is told only if the boards bear it out, and blames only a
//! move that had a clearly better one.

use game2048_rules::{
    engine::{Board, Direction, Origin, tile_value},
    record::Record,
    rounding::percent,
};

use super::{
    Cause, Evidence, Fact, Fault, Habit, Judgement, Role, Verdict, Worth,
    flaws::{Flaw, second_largest},
    incidents::severity,
    lasting::{self, Lasting},
    shown_percent,
};
use crate::solver::survival;

/// A sudden end is looked for in this many moves before it, or in `EXPERTS_LAST_MOVES` of a strong player's.
const LAST_MOVES: usize = 30;
const EXPERTS_LAST_MOVES: usize = 150;
/// A move that gave up this much, so near the end, ended a game that a flaw of a few moves had not.
const FATAL_COST: f32 = 0.55;
const FATAL_MOVES: usize = 12;
const FEW_MOVES: usize = 24;
/// The moves this near to the start of a flaw are the first to be blamed for it.
const NEAR_MOVES: usize = 8;
/// If none of those can be blamed, a mistake among this many moves before the flaw is.
const PRECEDING_MOVES: usize = 5;
/// A player with the top tile in a corner after at most this many moves in ten was not keeping one.
const SELDOM_TENTHS: u8 = 5;
/// An end is bad luck if, within this many moves of it, the game was at least this likely to last longer.
const LUCK_MOVES: usize = 4;
const LUCK_ODDS: f64 = 0.6;

pub(super) struct LostGame<'a> {
    pub record: &'a Record,
    /// The verdicts on the game's last moves. There is at least one.
    pub verdicts: &'a [Verdict],
    /// The position before each of those moves, and then the last position.
    pub boards: &'a [Board],
    /// The share of all the game's moves that left the top tile in a corner, in tenths.
    pub cornered_tenths: u8,
}

impl LostGame<'_> {
    pub fn cause_for_learner(&self) -> Cause {
        let flaws = lasting::flaws(&self.boards[1..]);
        // Nearly every game ends on a crowded board, so that is told only if nothing else is.
        let (old, new): (Vec<_>, Vec<_>) = flaws
            .iter()
            .partition(|lasting| lasting.length > FEW_MOVES && lasting.flaw != Flaw::Crowded);
        let first_told =
            |flaws: &[&Lasting]| flaws.iter().find_map(|lasting| self.lasting_flaw(lasting));
        let fatal = || {
            self.worst_mistake(FATAL_MOVES)
                .filter(|verdict| verdict.cost() >= FATAL_COST)
        };
        first_told(&old)
            .or_else(|| self.no_corner(self.verdicts))
            .or_else(|| fatal().map(|verdict| self.blunder(verdict)))
            .or_else(|| first_told(&new))
            .unwrap_or_else(|| self.sudden_end(self.worst_mistake(LAST_MOVES), LAST_MOVES))
    }

    /// A strong player's formations are their own business, so only their mistakes count. The one that gave up most is
    /// blamed, since a later one may cost all of the little that was left.
    pub fn cause_for_expert(&self) -> Cause {
        let rank = |verdict: &&Verdict| {
            let loss = match verdict.judgement.worth {
                Worth::ToSolver {
                    played,
                    best,
                    is_sure: true,
                    ..
                } => (best - played) as u32,
                _ => 0,
            };
            (verdict.is_in_last_stage, loss, severity(verdict))
        };
        let mistake = self
            .mistakes(EXPERTS_LAST_MOVES)
            .filter(|verdict| verdict.is_blameable())
            .max_by_key(rank);
        self.sudden_end(mistake, EXPERTS_LAST_MOVES)
    }

    /// `mistake` is the one to blame among the last `moves`, if any.
    fn sudden_end(&self, mistake: Option<&Verdict>, moves: usize) -> Cause {
        let blunder = mistake.map(|verdict| self.blunder(verdict));
        blunder.or_else(|| self.luck()).unwrap_or_else(|| {
            let moves = moves.min(self.verdicts.len());
            let last = &self.verdicts[self.verdicts.len() - 1];
            Cause {
                better: None,
                ..self.told_by(last, Fault::Unclear, Evidence::NoMistake { moves })
            }
        })
    }

    fn lasting_flaw(&self, &Lasting { flaw, length, held }: &Lasting) -> Option<Cause> {
        let (earlier, during) = self.verdicts.split_at(self.verdicts.len() - length);
        let (first, near) = (&during[0], &during[..=NEAR_MOVES]);
        let is_new = !flaw.is_on(self.before(first));
        let evidence = |role| Evidence::Lasted {
            moves: held,
            of: length,
            role,
        };
        let example = |verdicts: &[Verdict]| {
            let mut examples = verdicts
                .iter()
                .filter(|verdict| self.is_example(verdict, flaw));
            let plainest = examples
                .clone()
                .find(|verdict| has_reason_of(verdict, flaw));
            let verdict = plainest.or_else(|| examples.next())?;
            let role = if is_new && verdict == first {
                Role::Began
            } else {
                Role::Example
            };
            self.flaw_told_by(verdict, verdict, flaw, evidence(role))
        };
        let preceding = || {
            let is_suspect = |verdict: &&Verdict| {
                verdict.grade().is_serious() && !flaw.is_on(self.before(verdict))
            };
            let mistake = worst(last(earlier, PRECEDING_MOVES).iter().filter(is_suspect))
                .filter(|_| is_new)?;
            self.flaw_told_by(mistake, first, flaw, evidence(Role::Preceded))
        };
        if flaw == Flaw::OffCorner && self.cornered_tenths <= SELDOM_TENTHS {
            return self
                .no_corner(near)
                .or_else(preceding)
                .or_else(|| self.no_corner(during));
        }
        example(&during[..1])
            .or_else(|| example(near))
            .or_else(preceding)
            .or_else(|| example(during))
    }

    /// The story of a flaw that shows after the move `showing`. `None` if its tiles are not yet on the board before
    /// the move `blamed`.
    fn flaw_told_by(
        &self,
        blamed: &Verdict,
        showing: &Verdict,
        flaw: Flaw,
        evidence: Evidence,
    ) -> Option<Cause> {
        let (before, after) = (self.before(blamed), self.after(showing, showing.played()));
        let (cells, top) = (flaw.cells(&after)?, after.top_exponent());
        let moves = &self.verdicts[self.place(blamed)..=self.place(showing)];
        let named = moves.iter().rev().fold(cells.clone(), |cells, verdict| {
            self.origins(verdict, &cells)
        });
        let sum = |board: &Board, cells: &[usize]| {
            cells
                .iter()
                .map(|&cell| tile_value(board.cells()[cell]))
                .sum::<u64>()
        };
        // One of the tiles may still be the two halves that are about to make it.
        let is_in_view =
            sum(before, &named) == sum(&after, &cells) && named.len() <= cells.len() + 1;
        let fault = match flaw {
            Flaw::OffCorner if flaw.is_on(before) || before.top_exponent() < top => {
                Fault::NoCorner { tile: top }
            }
            Flaw::OffCorner => Fault::CornerLeft { tile: top },
            Flaw::OutOfLine => Fault::RowBroken {
                tile: second_largest(&after),
                top,
            },
            Flaw::Apart(tile) => Fault::Apart { tile },
            Flaw::Buried => Fault::Buried {
                tile: after.cells()[cells[0]],
            },
            Flaw::Crowded => Fault::Crowded,
        };
        is_in_view.then(|| Cause {
            began: showing.number(),
            cells,
            named,
            ..self.told_by(blamed, fault, evidence)
        })
    }

    /// The story of a player who kept no corner, with an example from among `verdicts`.
    fn no_corner(&self, verdicts: &[Verdict]) -> Option<Cause> {
        let examples = verdicts
            .iter()
            .filter(|verdict| self.is_example(verdict, Flaw::OffCorner));
        let plainest = examples.max_by_key(|verdict| {
            (
                has_reason_of(verdict, Flaw::OffCorner),
                self.before(verdict).top_exponent(),
                severity(verdict),
            )
        });
        let verdict = plainest.filter(|_| self.cornered_tenths <= SELDOM_TENTHS)?;
        let tenths = self.cornered_tenths;
        self.flaw_told_by(
            verdict,
            verdict,
            Flaw::OffCorner,
            Evidence::Cornered { tenths },
        )
    }

    fn blunder(&self, verdict: &Verdict) -> Cause {
        let fact = verdict.judgement.fact;
        let fault = Fault::Blunder {
            habit: fact.map_or(Habit::CheckDanger, |fact| fact.habit()),
            cost: percent(verdict.cost()),
        };
        let moves_later = self.record.len() - verdict.number();
        Cause {
            named: fact.map_or(Vec::new(), |fact| fact.cells(self.before(verdict))),
            ..self.told_by(verdict, fault, Evidence::Ended { moves_later })
        }
    }

    fn luck(&self) -> Option<Cause> {
        let ending = last(self.verdicts, LUCK_MOVES).iter().rev();
        ending
            .take_while(|verdict| verdict.grade().is_sound())
            .find_map(|verdict| {
                let after = self.after(verdict, verdict.played());
                let odds = survival(
                    &after,
                    self.record.start().odds(),
                    self.record.len() - verdict.index,
                );
                let evidence = Evidence::Odds {
                    percent: shown_percent(odds as f32),
                };
                (odds >= LUCK_ODDS).then(|| Cause {
                    better: None,
                    ..self.told_by(verdict, Fault::Luck, evidence)
                })
            })
    }

    fn told_by(&self, verdict: &Verdict, fault: Fault, evidence: Evidence) -> Cause {
        Cause {
            fault,
            began: verdict.number(),
            from: verdict.number(),
            cells: Vec::new(),
            board: *self.before(verdict),
            named: Vec::new(),
            played: verdict.played(),
            better: Some(verdict.best()),
            evidence,
        }
    }

    /// Whether a move left a flaw that its better move would not have.
    fn is_example(&self, verdict: &Verdict, flaw: Flaw) -> bool {
        let [played, better] =
            [verdict.played(), verdict.best()].map(|direction| self.after(verdict, direction));
        verdict.is_blameable() && flaw.tells_apart(&played, &better)
    }

    fn worst_mistake(&self, moves: usize) -> Option<&Verdict> {
        worst(self.mistakes(moves))
    }

    /// The mistakes among the last moves. Where grades are approximate, only an exact risk makes a move one.
    fn mistakes(&self, moves: usize) -> impl Iterator<Item = &Verdict> {
        let is_sure = |judgement: Judgement| {
            !judgement.is_approximate() || matches!(judgement.fact, Some(Fact::Risk { .. }))
        };
        last(self.verdicts, moves)
            .iter()
            .filter(move |verdict| verdict.grade().is_serious() && is_sure(verdict.judgement))
    }

    fn before(&self, verdict: &Verdict) -> &Board {
        &self.boards[self.place(verdict)]
    }

    fn place(&self, verdict: &Verdict) -> usize {
        verdict.index - self.verdicts[0].index
    }

    /// The board that a move would leave in place of the verdict's, before its new tile.
    fn after(&self, verdict: &Verdict, direction: Direction) -> Board {
        *self.before(verdict).slide(direction).board()
    }

    /// The cells from which the played move brought tiles to `cells`.
    fn origins(&self, verdict: &Verdict, cells: &[usize]) -> Vec<usize> {
        let slide = self.before(verdict).slide(verdict.played());
        let sources = cells.iter().flat_map(|&cell| match slide.trace()[cell] {
            Origin::Empty => vec![],
            Origin::Single(source) => vec![source],
            Origin::Merged(one, other) => vec![one, other],
        });
        sources.map(usize::from).collect()
    }
}

fn last(verdicts: &[Verdict], count: usize) -> &[Verdict] {
    &verdicts[verdicts.len().saturating_sub(count)..]
}

/// The worst of those moves that can be blamed.
fn worst<'a>(verdicts: impl Iterator<Item = &'a Verdict>) -> Option<&'a Verdict> {
    let blameable = verdicts.filter(|verdict| verdict.is_blameable());
    blameable.max_by_key(|verdict| severity(verdict))
}

/// Whether the reason for a move's grade speaks of the same habit as the flaw.
fn has_reason_of(verdict: &Verdict, flaw: Flaw) -> bool {
    verdict
        .judgement
        .fact
        .is_some_and(|fact| fact.habit() == flaw.habit())
}
