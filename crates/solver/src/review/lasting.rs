//! The flaws that stayed on the board until a game ended.

use std::cmp::Reverse;

use game2048_rules::engine::Board;

use super::flaws::Flaw;

/// A flaw that has not lasted this many moves is only how the end looks.
const SHORTEST: usize = 15;
/// A flaw may clear for a few moves on the way, and for a few more as the board locks up.
const LONGEST_RESPITE: usize = 10;
const LAST_MOVES: usize = 8;
const LEAST_SHARE: f32 = 0.85;
/// A lost corner brings on the other flaws, so it counts as this many moves longer.
const CORNERS_LEAD: usize = 2;

pub(super) struct Lasting {
    pub flaw: Flaw,
    /// The number of moves from the one that brought the flaw to the last, both included.
    pub length: usize,
    /// How many of those left the flaw on the board.
    pub held: usize,
}

/// The flaws that lasted, the longest first. `boards` are the positions after each of the game's last moves.
pub(super) fn flaws(boards: &[Board]) -> Vec<Lasting> {
    let mut found = Vec::<Lasting>::new();
    for flaw in boards
        .iter()
        .rev()
        .take(LAST_MOVES + 1)
        .flat_map(Flaw::all_on)
    {
        let length = length(boards, flaw);
        let held = boards
            .iter()
            .rev()
            .take(length)
            .filter(|board| flaw.is_on(board))
            .count();
        if length >= SHORTEST
            && 3 * held >= 2 * length
            && found.iter().all(|other| other.flaw != flaw)
        {
            found.push(Lasting { flaw, length, held });
        }
    }
    found.sort_by_key(|lasting| {
        Reverse(lasting.length + usize::from(lasting.flaw == Flaw::OffCorner) * CORNERS_LEAD)
    });
    found
}

/// The longest run of last boards that starts with the flaw, and has it nearly throughout.
fn length(boards: &[Board], flaw: Flaw) -> usize {
    let (mut longest, mut held, mut respite) = (0, 0, 0);
    for (board, age) in boards.iter().rev().zip(1..) {
        if flaw.is_on(board) {
            (held, respite) = (held + 1, 0);
            if held as f32 >= LEAST_SHARE * age as f32
                && Flaw::all_on(board).any(|other| other == flaw)
            {
                longest = age;
            }
        } else if age <= LAST_MOVES {
            held += 1;
        } else if respite == LONGEST_RESPITE {
            break;
        } else {
            respite += 1;
        }
    }
    longest
}
