//! `localStorage` as a [`Store`]. Every call can throw, the getter included.

use gloo::utils::window;
use js_sys::{Array, JSON, Object};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

use super::property;
use crate::saves::{GameKey, Original, Store};

const TAB_GAME: &str = "2048.game";

pub(crate) struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn new() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        let _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        self.0
            .iter()
            .flat_map(|storage| Object::keys(storage))
            .filter_map(|key| key.as_string())
            .collect()
    }
}

/// Each tab reloads its own game, whatever the others have opened since.
pub(crate) fn tab_game() -> Option<GameKey> {
    let text = window().session_storage().ok()??.get_item(TAB_GAME);
    text.ok()??.parse().ok()
}

pub(crate) fn set_tab_game(game: GameKey) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(TAB_GAME, &game.to_string());
    }
}

/// Reads the original game's `gameState`, with the browser's own parser.
pub(crate) fn parse_original(json: &str) -> Option<Original> {
    let count = |value: JsValue| {
        value
            .as_f64()
            .filter(|&number| number as u64 as f64 == number)
            .map(|number| number as u64)
    };
    let state = JSON::parse(json).ok()?;
    let mut columns = Vec::new();
    for column in property(&property(&state, "grid"), "cells")
        .dyn_into::<Array>()
        .ok()?
    {
        let mut values = Vec::new();
        for tile in column.dyn_into::<Array>().ok()? {
            values.push(if tile.is_null() {
                0
            } else {
                count(property(&tile, "value"))?
            });
        }
        columns.push(values);
    }
    Some(Original {
        columns,
        score: count(property(&state, "score"))?,
    })
}
