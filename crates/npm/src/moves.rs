//! What a board remembers of its game, so that it can give a replay code.

use game2048_rules::{
    engine::{Board, Direction, Game, Spawn},
    record::{Error, MAX_MOVES, Record, Start, link},
};

#[derive(Clone)]
pub struct Moves {
    seed: u64,
    /// The position before the first move. `None` until that has been made.
    first: Option<Board>,
    /// A plain list, since a search copies its board for each move that it tries.
    list: Vec<(Direction, Spawn)>,
    /// The cells were changed between two moves, which no replay can tell.
    was_edited: bool,
}

impl Moves {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            first: None,
            list: Vec::new(),
            was_edited: false,
        }
    }

    pub fn add(&mut self, before: &Board, direction: Direction, spawn: Spawn) {
        self.first.get_or_insert(*before);
        // One move past the limit is enough for `to_code` to refuse the game.
        if self.list.len() <= MAX_MOVES {
            self.list.push((direction, spawn));
        }
    }

    pub fn note_edit(&mut self) {
        self.was_edited |= self.first.is_some();
    }

    /// `game` is the game as it stands.
    pub fn to_code(&self, game: &Game) -> Result<String, String> {
        if self.was_edited {
            return Err(
                "its cells were written to, or generate() was called, after its first move".into(),
            );
        }
        self.record(game)
            .map(|record| record.to_code())
            .map_err(|error| error.to_string())
    }

    fn record(&self, game: &Game) -> Result<Record, Error> {
        let first = self.first.unwrap_or(*game.board());
        let fresh = Start::fresh(link::playable(Ok(first.size()))?, game.odds(), self.seed);
        link::check_start(&first)?;
        let is_fresh = *fresh.game().board() == first;
        let mut record = Record::new(if is_fresh {
            fresh
        } else {
            Start::from_board(first, game.odds(), self.seed)
        });
        let mut seeded = record.start().game();
        // A code lists only those tiles that its seed does not give.
        let is_seeded = self.list.iter().all(|&(direction, spawn)| {
            seeded
                .play(direction)
                .is_some_and(|turn| turn.spawn == spawn)
        });
        for &(direction, spawn) in &self.list {
            if is_seeded {
                record.push(direction)?
            } else {
                record.push_with(direction, spawn)?
            };
        }
        Ok(record)
    }
}
