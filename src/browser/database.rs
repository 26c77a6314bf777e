//! IndexedDB as a [`Database`]: one store of strings.

use std::{
    cell::{Cell, RefCell},
    ops::Range,
    rc::Rc,
};

use async_trait::async_trait;
use futures::{
    StreamExt,
    channel::{mpsc, oneshot},
};
use gloo::utils::window;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::Array;
use wasm_bindgen::JsValue;

use super::{call_async, now, pause, property, within};
use crate::saves::{Database, DatabaseFault, Transaction, Writes};

const NAME: &str = "2048";
const VERSION: u32 = 1;
const STORE: &str = "archive";
/// Some browsers neither open a database nor refuse to.
const OPEN_PATIENCE_MS: u32 = 5_000;
/// After an open has timed out, the page does not try again for this long.
const REST_MS: u64 = 30_000;

/// Whether an earlier visit may have made the database. A browser that cannot tell gives true.
pub(crate) async fn may_exist() -> bool {
    let listed = call_async(
        &property(&window(), "indexedDB"),
        "databases",
        &JsValue::UNDEFINED,
    )
    .await;
    listed.map_or(true, |databases| {
        Array::from(&databases)
            .iter()
            .any(|database| property(&database, "name") == NAME)
    })
}

#[derive(Default)]
pub(crate) struct IndexedDb {
    connection: RefCell<Option<Rc<idb::Database>>>,
    resting_until: Cell<u64>,
}

impl From<idb::Error> for DatabaseFault {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

impl IndexedDb {
    async fn connect(&self) -> Result<Rc<idb::Database>, DatabaseFault> {
        if now() < self.resting_until.get() {
            return Err(DatabaseFault);
        }
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            let _ = event
                .database()
                .and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
        });
        // A request that is given up on still has to be listened to.
        let (opened, opening) = oneshot::channel();
        wasm_bindgen_futures::spawn_local(async move { _ = opened.send(request.await) });
        let Some(Ok(database)) = within(OPEN_PATIENCE_MS, opening).await else {
            self.resting_until.set(now() + REST_MS);
            return Err(DatabaseFault);
        };
        let mut database = database?;
        // A later release cannot upgrade the database while this tab holds it open.
        database.on_version_change(|event| _ = event.database().map(|database| database.close()));
        database.forget_callbacks();
        Ok(self
            .connection
            .borrow_mut()
            .insert(Rc::new(database))
            .clone())
    }
}

#[async_trait(?Send)]
impl Database for IndexedDb {
    async fn begin(&self) -> Result<Box<dyn Transaction>, DatabaseFault> {
        let start =
            |database: &idb::Database| database.transaction(&[STORE], TransactionMode::ReadWrite);
        let open = self.connection.borrow().clone();
        // Safari closes the connections of a page that has been in the background.
        let transaction = match open.and_then(|database| start(&database).ok()) {
            Some(transaction) => transaction,
            None => start(&*self.connect().await?)?,
        };
        Ok(Box::new(IndexedDbTransaction {
            store: transaction.object_store(STORE)?,
            transaction,
        }))
    }

    async fn pause(&self) {
        pause().await;
    }
}

struct IndexedDbTransaction {
    transaction: idb::Transaction,
    store: ObjectStore,
}

impl IndexedDbTransaction {
    /// Each value is stored behind its key and a space, so that one request brings both.
    fn write(&self, key: &str, value: Option<&str>) -> Result<(), idb::Error> {
        match value {
            Some(value) => self
                .store
                .put(&format!("{key} {value}").into(), Some(&key.into()))
                .map(drop),
            None => self.store.delete(JsValue::from(key)).map(drop),
        }
    }
}

#[async_trait(?Send)]
impl Transaction for IndexedDbTransaction {
    async fn scan(
        &self,
        keys: Range<String>,
        limit: usize,
    ) -> Result<Vec<(String, String)>, DatabaseFault> {
        let range = KeyRange::bound(
            &keys.start.into(),
            &keys.end.into(),
            Some(false),
            Some(true),
        )?;
        let entries = self
            .store
            .get_all(Some(range.into()), u32::try_from(limit).ok())?
            .await?;
        let split = |entry: &JsValue| {
            entry
                .as_string()?
                .split_once(' ')
                .map(|(key, value)| (key.into(), value.into()))
        };
        Ok(entries.iter().filter_map(split).collect())
    }

    async fn commit(mut self: Box<Self>, writes: Writes) -> Result<(), DatabaseFault> {
        if writes.is_empty() {
            return Ok(());
        }
        if writes
            .iter()
            .try_for_each(|(key, value)| self.write(key, value.as_deref()))
            .is_err()
        {
            let _ = self.transaction.abort();
            return Err(DatabaseFault);
        }
        // Awaiting the transaction would drop its listeners at the first of several errors.
        let (outcomes, mut outcome) = mpsc::unbounded();
        let aborts = outcomes.clone();
        self.transaction
            .on_complete(move |_| _ = outcomes.unbounded_send(Ok(())));
        self.transaction
            .on_abort(move |_| _ = aborts.unbounded_send(Err(DatabaseFault)));
        // The commit is explicit, or a tab that is frozen in the background would hold the others up.
        let _listening = self.transaction.commit()?;
        outcome.next().await.unwrap_or(Err(DatabaseFault))
    }
}
