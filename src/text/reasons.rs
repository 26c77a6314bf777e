//! The review's facts, as messages.

use game2048_solver::review::{Advice, Fact, Grade, Habit, Judgement, Reason};

use super::{Fraction, Message, TileValue};

impl From<&Judgement> for Message {
    fn from(judgement: &Judgement) -> Self {
        let (played, best) = (judgement.played, judgement.best);
        if let Some(chance) = judgement.exact_chance().filter(|_| played != best) {
            return Self::reason_exact(
                played,
                Fraction(chance.after),
                best,
                Fraction(chance.before),
            );
        }
        match judgement.reason() {
            Reason::OnlyMove => Self::reason_only_move(played),
            Reason::BestMove => Self::reason_best_move(played),
            Reason::AsGood => Self::reason_as_good(played, best),
            Reason::LessSafe => Self::reason_less_safe(played, best),
            Reason::RatedLower(_)
            | Reason::FewerPointsExpected(_)
            | Reason::FewerPointsExactly(_) => Self::reason_deep(played, best),
            Reason::LowerChance(chance) => {
                Self::reason_lower_chance(played, TileValue(chance.goal), best)
            }
            Reason::Fact(fact) => Self::fact(fact, judgement),
        }
    }
}

impl Message {
    /// Where the solver is weak, it cannot know that a move was a mistake.
    pub fn grade_of(judgement: &Judgement) -> Self {
        if judgement.is_approximate() && judgement.grade.is_serious() {
            Self::GRADE_DOUBTFUL
        } else {
            judgement.grade.into()
        }
    }

    /// What a faulty move did to a learner's chance, if that is enough to tell.
    pub fn fall(judgement: &Judgement) -> Option<Self> {
        if judgement.grade.is_sound() {
            return None;
        }
        let chance = judgement.chance()?;
        let [before, after] = chance.fall()?;
        Some(Self::chance_fell(TileValue(chance.goal), before, after))
    }

    /// The best move is told by what another does wrong, where the board shows that.
    pub fn why_best(advice: &Advice) -> Option<Self> {
        let best = advice.best()?;
        let is_close = advice
            .moves
            .iter()
            .flatten()
            .all(|other| other.grade.is_sound());
        Some(match advice.contrast() {
            Some(other) => other.into(),
            None if best.grade == Grade::Forced => best.into(),
            None if is_close => Self::why_close(best.played),
            None => Self::why_deep(best.played),
        })
    }

    /// Each different fact against the moves that are not best, or else one line for them all.
    pub fn reasons(advice: &Advice) -> Vec<Self> {
        let mut told = Vec::<&Judgement>::new();
        for worse in advice
            .moves
            .iter()
            .flatten()
            .filter(|other| other.grade != Grade::Best)
        {
            if worse.fact.is_some() && told.iter().all(|other| other.fact != worse.fact) {
                told.push(worse);
            }
        }
        if told.is_empty() {
            return Vec::from_iter(Self::why_best(advice));
        }
        told.into_iter().map(Self::from).collect()
    }

    pub fn lesson(habit: Habit) -> Self {
        match habit {
            Habit::KeepCorner => Self::LESSON_CORNER,
            Habit::FillRow => Self::LESSON_ROW,
            Habit::MergeBigTiles => Self::LESSON_CHAIN,
            Habit::KeepOrder => Self::LESSON_ORDER,
            Habit::MakeRoom => Self::LESSON_ROOM,
            Habit::CheckDanger => Self::LESSON_TROUBLE,
        }
    }

    fn fact(fact: Fact, &Judgement { played, best, .. }: &Judgement) -> Self {
        match fact {
            Fact::Risk {
                played: risk,
                better,
            } => Self::reason_risk(played, risk, best, better),
            Fact::Corner { tile, intruder, .. } => match (TileValue(tile), intruder.map(TileValue))
            {
                (tile, None) => Self::reason_corner(played, tile, best),
                (tile, Some(intruder)) => Self::reason_corner_taken(played, tile, intruder, best),
            },
            Fact::Gap { tile, intruder, .. } => match (TileValue(tile), intruder.map(TileValue)) {
                (tile, None) => Self::reason_gap(played, tile, best),
                (tile, Some(intruder)) => Self::reason_gap_taken(played, tile, intruder, best),
            },
            Fact::MissedMerge { tile } => Self::reason_missed_merge(played, TileValue(tile), best),
            Fact::Crowded {
                played: cells,
                better,
            } => Self::reason_crowded(cells.into(), played, best, better),
            Fact::Stuck {
                tile,
                played: risk,
                better,
            } => Self::reason_stuck(played, TileValue(tile), risk, better, best),
            Fact::OpenRow { tile, forced_after } => match (TileValue(tile), forced_after) {
                (tile, None) => Self::reason_open_row(played, tile, best),
                (tile, Some(moves)) => {
                    Self::reason_open_row_forced(moves.into(), played, tile, best)
                }
            },
            Fact::Chain { from, to } => {
                Self::reason_chain(played, best, TileValue(from), TileValue(to))
            }
            Fact::Apart { larger, smaller } if larger == smaller => {
                Self::reason_pair_apart(played, TileValue(larger), best)
            }
            Fact::Apart { larger, smaller } => {
                Self::reason_order(played, TileValue(smaller), TileValue(larger), best)
            }
            Fact::Trapped { tile, .. } => Self::reason_trapped(played, TileValue(tile), best),
            Fact::CornerMissed { tile } => {
                Self::reason_corner_missed(played, TileValue(tile), best)
            }
            Fact::Middle { tile } => Self::reason_middle(played, TileValue(tile), best),
            Fact::FewerPairs {
                played: count,
                better,
            } => Self::reason_fewer_pairs(count.into(), played, best, better),
        }
    }
}

impl From<Habit> for Message {
    fn from(habit: Habit) -> Self {
        match habit {
            Habit::CheckDanger => Self::HABIT_CHECK_DANGER,
            Habit::KeepCorner => Self::HABIT_KEEP_CORNER,
            Habit::FillRow => Self::HABIT_FILL_ROW,
            Habit::MergeBigTiles => Self::HABIT_MERGE_BIG_TILES,
            Habit::MakeRoom => Self::HABIT_MAKE_ROOM,
            Habit::KeepOrder => Self::HABIT_KEEP_ORDER,
        }
    }
}
