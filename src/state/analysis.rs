//! The analysis board: any position, edited by hand and rated by the solver. It is not a game, so
//! it is never saved and banks nothing.

use std::rc::Rc;

use super::{Action, Notice, Role, Screen, State, speech};
use crate::{
    engine::{Board, Direction, Odds, Size, Spawn, Spawner, tile_value},
    record::{Record, Start, link::check_start},
    saves::{Run, Source},
};

const MAX_UNDO: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Swipe(Direction),
    /// Put the brush on a cell, or on the cursor's.
    Paint(Option<usize>),
    Brush(u8),
    /// Type the next digit of the tile under the cursor. A lone 0 clears it.
    Digit(u8),
    Erase,
    Editing(bool),
    ByHand(bool),
    Shape(Size, Odds),
    Undo,
    /// Start a practice game from here.
    PlayOn,
}

#[derive(Clone)]
pub(crate) struct Analysis {
    pub board: Board,
    pub odds: Odds,
    pub score: u64,
    pub moves: usize,
    pub is_editing: bool,
    /// The exponent that a tap places.
    pub brush: u8,
    pub spawns_by_hand: bool,
    /// The tiles have slid, and the player is to place the new one.
    pub awaits_spawn: bool,
    typed: u64,
    earlier: Vec<Rc<Analysis>>,
}

impl Analysis {
    pub fn can_be_rated(&self) -> bool {
        !self.awaits_spawn && !self.board.is_dead()
    }

    pub fn is_picking(&self) -> bool {
        self.is_editing || self.awaits_spawn
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn remember(&mut self) {
        let mut earlier = std::mem::take(&mut self.earlier);
        earlier.drain(..usize::from(earlier.len() == MAX_UNDO));
        earlier.push(Rc::new(self.clone()));
        self.earlier = earlier;
    }

    /// The smallest tile whose number starts with the digits typed so far, or with this one alone.
    fn type_digit(&mut self, digit: u8) -> Option<u8> {
        [
            self.typed.saturating_mul(10).saturating_add(digit.into()),
            digit.into(),
        ]
        .into_iter()
        .find_map(|typed| {
            self.typed = typed;
            let typed = typed.to_string();
            (0..=35).find(|&exponent| tile_value(exponent).to_string().starts_with(&typed))
        })
    }
}

impl State {
    pub(super) fn analyse(&mut self, board: Board, odds: Odds) {
        let is_editing = board.top_exponent() == 0;
        let (earlier, typed) = (Vec::new(), 0);
        let analysis = Analysis {
            board,
            odds,
            score: 0,
            moves: 0,
            is_editing,
            brush: 1,
            spawns_by_hand: false,
            awaits_spawn: false,
            typed,
            earlier,
        };
        self.clear_news();
        self.show(Screen::Analysis(Rc::new(analysis)));
    }

    /// A ranked game in progress is left out of it until the player asks.
    pub(super) fn open_analysis(&mut self) {
        let board = if self.run.is_live() {
            Board::empty(self.run.now.board().size())
        } else {
            *self.run.now.board()
        };
        self.analyse(board, self.run.now.odds());
    }

    pub(super) fn analyse_game(&mut self) {
        let run = self.shown_run().clone();
        if self.may_study(&run, Action::AnalyseGame) {
            self.analyse(*run.now.board(), run.now.odds());
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let Screen::Analysis(shown) = &self.screen else {
            return;
        };
        let mut analysis = Analysis::clone(shown);
        let before = (analysis.board, analysis.odds);
        let cursor = self.cursor.unwrap_or(0);
        match edit {
            Edit::Swipe(direction) if analysis.is_picking() => {
                analysis.typed = 0;
                self.look(direction);
            }
            Edit::Swipe(direction) => self.try_move(&mut analysis, direction),
            Edit::Paint(cell) => {
                let (cell, brush) = (cell.unwrap_or(cursor), analysis.brush);
                let is_same =
                    analysis.board.cells().get(cell) == Some(&brush) && !analysis.awaits_spawn;
                analysis.typed = 0;
                self.put(&mut analysis, cell, if is_same { 0 } else { brush });
            }
            Edit::Digit(digit) => {
                if let Some(exponent) = analysis.type_digit(digit) {
                    self.put(&mut analysis, cursor, exponent);
                }
            }
            Edit::Erase => {
                analysis.typed = 0;
                self.put(&mut analysis, cursor, 0);
            }
            Edit::Brush(exponent) => analysis.brush = exponent,
            Edit::Editing(is_editing) => {
                (analysis.is_editing, analysis.awaits_spawn, self.cursor) =
                    (is_editing, false, None);
            }
            Edit::ByHand(by_hand) => analysis.spawns_by_hand = by_hand,
            Edit::Shape(size, odds) => {
                analysis.remember();
                analysis.odds = odds;
                if size != analysis.board.size() || odds == before.1 {
                    (analysis.board, analysis.score, analysis.moves, self.cursor) =
                        (Board::empty(size), 0, 0, None);
                    self.tiles = Rc::new(self.tiles.reset(&analysis.board));
                }
            }
            Edit::Undo => {
                let Some(last) = analysis.earlier.pop() else {
                    return;
                };
                let Analysis {
                    earlier,
                    brush,
                    spawns_by_hand,
                    is_editing,
                    ..
                } = analysis;
                analysis = Analysis {
                    earlier,
                    brush,
                    spawns_by_hand,
                    is_editing,
                    typed: 0,
                    ..Analysis::clone(&last)
                };
                self.cursor = self
                    .cursor
                    .filter(|_| analysis.board.size() == self.tiles.size);
                self.tiles = Rc::new(self.tiles.jump(&analysis.board));
            }
            Edit::PlayOn => return self.play_on(&analysis),
        }
        let has_changed =
            before != (analysis.board, analysis.odds) || matches!(edit, Edit::Editing(_));
        self.screen = Screen::Analysis(Rc::new(analysis));
        if has_changed {
            self.position_changed();
        }
    }

    fn try_move(&mut self, analysis: &mut Analysis, direction: Direction) {
        let slide = analysis.board.slide(direction);
        if !slide.moved() {
            return self.say_blocked(direction);
        }
        let spawn = Spawner::new(self.entropy, analysis.odds)
            .draw(slide.board())
            .filter(|_| !analysis.spawns_by_hand);
        analysis.remember();
        analysis.board = spawn
            .and_then(|spawn| slide.board().with_spawn(spawn))
            .unwrap_or(*slide.board());
        (analysis.score, analysis.moves) = (analysis.score + slide.points(), analysis.moves + 1);
        (analysis.awaits_spawn, analysis.brush) = (spawn.is_none(), 1);
        self.tiles = Rc::new(self.tiles.after(&slide, spawn));
        let prompt = if analysis.awaits_spawn {
            " Place the new tile."
        } else {
            ""
        };
        self.say(speech::turn(direction, &slide, spawn, analysis.score) + prompt);
    }

    fn put(&mut self, analysis: &mut Analysis, cell: usize, exponent: u8) {
        let mut cells = analysis.board.cells().to_vec();
        let Some(old) = cells.get_mut(cell).filter(|_| analysis.is_picking()) else {
            return;
        };
        *old = exponent;
        let board = if analysis.awaits_spawn {
            analysis
                .board
                .with_spawn(Spawn {
                    cell: cell as u8,
                    exponent,
                })
                .ok_or("A new tile is a 2 or a 4, on an empty cell.")
        } else {
            let board = Board::from_cells(analysis.board.size(), &cells).ok();
            board
                .filter(|board| board.tile_sum() <= Board::MAX_START_SUM)
                .ok_or("The tiles can add up to at most 2^35.")
        };
        match board {
            Err(refusal) => self.tell(Notice::alert(refusal)),
            Ok(board) => {
                if !analysis.awaits_spawn {
                    analysis.remember();
                }
                self.clear_news();
                self.cursor = Some(cell).filter(|_| analysis.is_editing);
                (analysis.board, analysis.awaits_spawn) = (board, false);
                self.tiles = Rc::new(self.tiles.matching(&board, Role::New));
                self.say(speech::cell(&board, cell));
            }
        }
    }

    fn play_on(&mut self, analysis: &Analysis) {
        let record = Record::new(Start::from_board(
            analysis.board,
            analysis.odds,
            self.entropy,
        ));
        match check_start(&analysis.board) {
            Ok(()) => self.begin(Run::new(
                self.entropy,
                Source::Board,
                false,
                record,
                self.now,
            )),
            Err(error) => self.refuse("A game cannot start here", &error),
        }
    }
}
