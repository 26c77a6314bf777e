//! The npm package: a thin layer over the engine. Its doc comments become the TypeScript docs.

mod moves;

use game2048_rules::{
    engine::{self, Board, Game, Odds, Origin, Size, Slide, Turn, tile_value},
    record::{Error, MAX_FILE_BYTES, Record, link::read_seed},
};
use js_sys::{Array, JsString, Number, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use moves::Moves;

/// This allocator is smaller than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Options {
  /** A whole number from 0 to 2^64 - 1, or its digits. Random if left out. */
  seed?: number | bigint | string;
  /** A new tile is a 4 one time in 64 (`rare`, the default) or one in 10 (`classic`). */
  odds?: "rare" | "classic";
}
/** One tile's way from cell to cell. The two tiles of a merge share their `to`. */
export interface Journey { from: number; to: number; merged: boolean }
/** What a move does, before its new tile. */
export interface Prediction { cells: Uint8Array; points: number; moved: boolean; trace: Journey[] }
export interface Spawn { cell: number; exponent: number }
/** What a replay's moves come to. `size` is rows by columns, such as `4x4`. */
export interface Replay {
  score: number; tile: number; moves: number; size: string; odds: "rare" | "classic"; is_game_over: boolean;
  /** Only if every tile came from it, the first two included. */
  seed?: string;
}
"#;

/// The way a move sends the tiles.
#[wasm_bindgen]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Toward the last row.
    Down,
    /// Toward column 0.
    Left,
    /// Toward the last column.
    Right,
}

/// A square board of exponents: 0 is empty, 1 is the tile 2, 11 is 2048.
#[wasm_bindgen]
#[derive(Clone)]
pub struct GameBoard {
    game: Game,
    /// JavaScript can write here, so the engine never reads it unchecked.
    cells: Box<[u8]>,
    last: Option<Turn>,
    moves: Moves,
}

#[wasm_bindgen]
impl GameBoard {
    /// An empty board, of side 2 to 16. Call `generate` for its first two tiles.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] size: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: &JsValue,
    ) -> Result<Self, JsError> {
        let side = whole(size).and_then(|side| usize::try_from(side).ok());
        let size = side
            .and_then(|side| Size::new(side, side).ok())
            .ok_or_else(|| JsError::new("size must be a whole number from 2 to 16"))?;
        if !options.is_object() && !options.is_null_or_undefined() {
            return Err(JsError::new(
                "options must be an object, such as { seed: 1, odds: \"classic\" }",
            ));
        }
        let option = |name: &str| {
            Reflect::get(options, &name.into())
                .ok()
                .filter(|value| !value.is_undefined())
        };
        let seed = match option("seed") {
            None => {
                getrandom::u64().map_err(|_| JsError::new("no random numbers here: pass a seed"))?
            }
            Some(seed) => whole(&seed)
                .or_else(|| read_seed(&seed.as_string()?).ok())
.or_else(|| seed.is_bigint().then(|| u64::try_from(seed).ok()).flatten())
                .ok_or_else(|| {
                    JsError::new(
                        "seed must be a whole number from 0 to 2^64 - 1, and a bigint or a string past 2^53",
                    )
                })?,
        };
        let odds = option("odds").map_or(Some(Odds::Rare), |odds| odds.as_string()?.parse().ok());
        let odds = odds.ok_or_else(|| JsError::new("odds must be \"rare\" or \"classic\""))?;
        let board = Board::empty(size);
        Ok(Self {
            game: Game::from_board(board, odds, seed),
            cells: board.cells().into(),
            last: None,
            moves: Moves::new(seed),
        })
    }

    /// The length of a side.
    #[wasm_bindgen(getter)]
    pub fn size(&self) -> usize {
        self.game.board().size().rows()
    }

    /// The address of the exponents, row by row, for `new Uint8Array(memory.buffer, cells, size * size)`.
    /// The address never changes, but a view goes blank when memory grows, so make one for each read.
    #[wasm_bindgen(getter)]
    pub fn cells(&mut self) -> *mut u8 {
        self.cells.as_mut_ptr()
    }

    /// The exponents, row by row, in an array of their own.
    pub fn copy_cells(&self) -> Uint8Array {
        self.cells[..].into()
    }

    /// The points so far.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.game.score() as f64
    }

    /// Whether 2048 or more is on the board.
    #[wasm_bindgen(getter)]
    pub fn is_game_win(&mut self) -> Result<bool, JsError> {
        Ok(self.game()?.is_won())
    }

    /// Whether the board has tiles, and no move changes it.
    #[wasm_bindgen(getter)]
    pub fn is_game_over(&mut self) -> Result<bool, JsError> {
        self.game()
            .map(|game| game.is_over() && game.board().top_exponent() > 0)
    }

    /// Adds one tile, or two to an empty board. A full board stays as it is.
    pub fn generate(&mut self) -> Result<(), JsError> {
        let game = self.game()?;
        if game.board().top_exponent() == 0 {
            game.spawn();
        }
        game.spawn();
        if *self.cells != *self.game.board().cells() {
            self.moves.note_edit();
        }
        self.cells.copy_from_slice(self.game.board().cells());
        Ok(())
    }

    /// Slides the tiles and adds a new one. Returns false, and does nothing, if no tile would move.
    pub fn move_cells(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<bool, JsError> {
        let (before, direction) = (*self.game()?.board(), checked(direction)?);
        let Some(turn) = self.game.play(direction) else {
            return Ok(false);
        };
        self.moves.add(&before, direction, turn.spawn);
        self.cells.copy_from_slice(self.game.board().cells());
        self.last = Some(turn);
        Ok(true)
    }

    /// An independent board, with the same tiles to come.
    #[wasm_bindgen(js_name = clone)]
    pub fn duplicate(&self) -> Self {
        self.clone()
    }

    /// The game's replay code, which the site opens as `#replay=CODE`. Throws an `Error` that names the cause if the
    /// game cannot be a replay.
    pub fn to_replay(&mut self) -> Result<String, JsError> {
        self.game()?;
        let code = self.moves.to_code(&self.game);
        code.map_err(|cause| JsError::new(&format!("this game cannot be a replay: {cause}")))
    }

    /// What a move would do from here.
    #[wasm_bindgen(unchecked_return_type = "Prediction")]
    pub fn prediction(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<JsValue, JsError> {
        let slide = self.game()?.prediction(checked(direction)?);
        Ok(object(&[
            ("cells", Uint8Array::from(slide.board().cells()).into()),
            ("points", (slide.points() as f64).into()),
            ("moved", slide.moved().into()),
            ("trace", journeys(slide).into()),
        ]))
    }

    /// Where each tile went in the last move, those that stayed included.
    #[wasm_bindgen(getter, unchecked_return_type = "Journey[]")]
    pub fn last_trace(&self) -> Array {
        self.last
            .as_ref()
            .map_or_else(Array::new, |turn| journeys(&turn.slide))
    }

    /// The tile that the last move added.
    #[wasm_bindgen(getter, unchecked_return_type = "Spawn | undefined")]
    pub fn last_spawn(&self) -> JsValue {
        let spawn = self.last.as_ref().map(|turn| turn.spawn);
        spawn.map_or(JsValue::UNDEFINED, |spawn| {
            object(&[
                ("cell", spawn.cell.into()),
                ("exponent", spawn.exponent.into()),
            ])
        })
    }
}

impl GameBoard {
    /// The game, having taken in whatever was written through the pointer.
    fn game(&mut self) -> Result<&mut Game, JsError> {
        if *self.cells != *self.game.board().cells() {
            let mut snapshot = self.game.snapshot().clone();
            let written = Board::from_cells(snapshot.board.size(), &self.cells);
            snapshot.board = written.map_err(|_| {
                JsError::new("the cells must be exponents whose tiles add up to less than 2^36")
            })?;
            self.game = Game::resume(snapshot);
            self.moves.note_edit();
        }
        Ok(&mut self.game)
    }
}

/// Plays a replay code, or a whole replay link, from its start. Throws an `Error` that names the cause if it is not a legal game.
#[wasm_bindgen(unchecked_return_type = "Replay")]
pub fn read_replay(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsError> {
    let text: &JsString = text
        .dyn_ref()
        .ok_or_else(|| JsError::new("the replay must be a string"))?;
    // The length is checked before the text is copied in.
    let record = if text.length() as usize > MAX_FILE_BYTES {
        Err(Error::TooLarge)
    } else {
        Record::from_code(code_in(&String::from(text)))
    };
    let record = record.map_err(|error| JsError::new(&error.to_string()))?;
    let (start, board) = (record.start(), record.board());
    let mut fields = vec![
        ("score", (record.score() as f64).into()),
        ("tile", (tile_value(board.top_exponent()) as f64).into()),
        ("moves", (record.len() as f64).into()),
        ("size", start.size().to_string().into()),
        ("odds", start.odds().name().into()),
        ("is_game_over", board.is_dead().into()),
    ];
    if start.board().is_none() && record.listed() == 0 {
        fields.push(("seed", start.seed().to_string().into()));
    }
    Ok(object(&fields))
}

/// The `replay` of a link, or else the whole text.
fn code_in(text: &str) -> &str {
    let mut pairs = text.trim().split(['#', '&']);
    pairs
        .find_map(|pair| pair.strip_prefix("replay="))
        .unwrap_or(text)
}

/// A number from 0 up that has no fraction, and is small enough for JavaScript to hold exactly.
fn whole(value: &JsValue) -> Option<u64> {
    let number = value.as_f64()?;
    let is_in_range = (0.0..=Number::MAX_SAFE_INTEGER).contains(&number);
    (is_in_range && number.fract() == 0.0).then_some(number as u64)
}

/// wasm-bindgen would take `undefined` or `"left"` for 0, and so move up.
fn checked(direction: &JsValue) -> Result<engine::Direction, JsError> {
    let index = whole(direction).filter(|&index| index <= Direction::Right as u64);
    index
        .map(|index| engine::Direction::ALL[index as usize])
        .ok_or_else(|| JsError::new("direction must be Direction.Up, Down, Left or Right"))
}

fn journeys(slide: &Slide) -> Array {
    let list = Array::new();
    for (to, origin) in slide.trace().iter().enumerate() {
        let sources = match *origin {
            Origin::Empty => &[][..],
            Origin::Single(from) => &[from],
            Origin::Merged(first, second) => &[first, second],
        };
        for &from in sources {
            list.push(&object(&[
                ("from", from.into()),
                ("to", to.into()),
                ("merged", (sources.len() == 2).into()),
            ]));
        }
    }
    list
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}
