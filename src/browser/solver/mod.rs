//! The page's end of the solver's worker. For each question it downloads the files that the question
//! needs, starts the worker if none is running, and gives it any piece that it lacks.

mod files;

use std::{pin::pin, rc::Rc};

use files::{Download, File, Files};
use futures::{
    StreamExt,
    channel::mpsc,
    future::{Either, select},
};
use game2048_rules::record::{Error, Runs, envelope};
use game2048_solver::{
    solver::Piece,
    worker::protocol::{Answer, GREETING, PIECE_FIELDS, PieceFault, Question, Reply},
};
use gloo::utils::window;
use js_sys::Uint8Array;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::{download::before_retry, plain_object, property, within, worker::Worker};
use crate::{
    reducer::Ticket,
    services::solver::{Downloading, Msg, SolverFault},
};

/// A worker that has had nothing to do for this long is ended, which gives its memory back.
const IDLE_MS: u32 = 180_000;
/// A download's progress is reported this often. A file from a cache comes too soon to show any.
const PROGRESS_MS: u32 = 100;

type Questions = mpsc::UnboundedReceiver<(Ticket, Question)>;

pub(crate) struct SolverClient {
    questions: mpsc::UnboundedSender<(Ticket, Question)>,
    files: Rc<Files>,
}

impl SolverClient {
    pub fn new(send: Callback<Msg>) -> Self {
        let (questions, received) = mpsc::unbounded();
        let files = Rc::<Files>::default();
        spawn_local(answer_all(received, files.clone(), send));
        Self { questions, files }
    }

    /// Replaces any question that the worker has not yet been asked.
    pub fn ask(&self, ticket: Ticket, question: Question) {
        let _ = self.questions.unbounded_send((ticket, question));
    }

    /// Downloads the worker and a piece before a question needs them, unless the browser asks to save data.
    pub fn prefetch(&self, piece: Option<Piece>) {
        if property(&property(&window().navigator(), "connection"), "saveData").is_truthy() {
            return;
        }
        let files = self.files.clone();
        spawn_local(async move {
            for file in File::with(piece.as_slice()) {
                let mut failures = 0;
                while files.get(file).contents.await.is_err() && before_retry(failures).await {
                    failures += 1;
                }
            }
        });
    }

    /// Has a worker of its own read a file, so that no other question is displaced. `None` if it cannot.
    pub async fn read(&self, file: Vec<u8>) -> Option<Result<Option<Runs>, Error>> {
        match answer(&Question::Read(file), &mut None, &self.files).await {
            Ok(Answer::Read(outcome)) => Some(outcome),
            _ => None,
        }
    }
}

/// A running worker, and the pieces that it has been given.
struct Running {
    worker: Worker,
    pieces: Vec<Piece>,
}

/// Answers the latest question, again and again, until the client is dropped.
async fn answer_all(mut questions: Questions, files: Rc<Files>, send: Callback<Msg>) {
    let (mut running, mut newer) = (None, None);
    loop {
        let (ticket, question) = match newer.take() {
            Some(asked) => asked,
            None => match within(IDLE_MS, questions.next()).await {
                Some(Some(asked)) => asked,
                Some(None) => return,
                None => {
                    running = None;
                    continue;
                }
            },
        };
        let downloads: Vec<_> = File::with(question.pieces())
            .into_iter()
            .map(|file| files.get(file))
            .collect();
        // A newer question does not wait for files that only this one needs.
        let outcome =
            match select(questions.next(), pin!(wait_for(&downloads, ticket, &send))).await {
                Either::Left((asked, _)) => {
                    newer = asked;
                    continue;
                }
                Either::Right((Ok(()), _)) => answer(&question, &mut running, &files).await,
                Either::Right((Err(fault), _)) => Err(fault),
            };
        send.emit(match outcome {
            Ok(answer) => Msg::Answered(ticket, answer),
            Err(fault) => Msg::Failed(ticket, fault),
        });
    }
}

/// Waits for each download in turn, and reports the progress of them all. The fault is the first file's
/// that fails.
async fn wait_for(
    downloads: &[Download],
    ticket: Ticket,
    send: &Callback<Msg>,
) -> Result<(), SolverFault> {
    let is_pending = |download: &&Download| !matches!(download.contents.peek(), Some(Ok(_)));
    let pending: Vec<&Download> = downloads.iter().filter(is_pending).collect();
    let piece = pending
        .iter()
        .rev()
        .find_map(|download| download.file.piece());
    let total: u64 = pending
        .iter()
        .map(|download| u64::from(download.bytes))
        .sum();
    for download in &pending {
        while within(PROGRESS_MS, download.contents.clone())
            .await
            .transpose()?
            .is_none()
        {
            let received: u64 = pending
                .iter()
                .map(|download| u64::from(download.received.get()))
                .sum();
            let percent = (100 * received / total.max(1)) as u8;
            send.emit(Msg::Downloading(ticket, Downloading { piece, percent }));
        }
    }
    Ok(())
}

/// After a fault, `running` is left empty, so that the next question starts a new worker.
async fn answer(
    question: &Question,
    running: &mut Option<Running>,
    files: &Files,
) -> Result<Answer, SolverFault> {
    let mut solver = match running.take() {
        Some(solver) => solver,
        None => start(files).await?,
    };
    for &piece in question.pieces() {
        if !solver.pieces.contains(&piece) {
            add_piece(piece, &mut solver.worker, files).await?;
            solver.pieces.push(piece);
        }
    }
    let message = Uint8Array::from(&envelope::to_bytes(question)[..]);
    let Reply::Answer(answer) = solver.worker.ask(&message).await? else {
        return Err(SolverFault::OtherVersion);
    };
    *running = Some(solver);
    Ok(answer)
}

async fn start(files: &Files) -> Result<Running, SolverFault> {
    let (script, code) = (File::Script.asset()?, files.get(File::Code).contents.await?);
    let worker = Worker::start(&script.address, &code, GREETING).await;
    let worker = worker.inspect_err(|_| files.discard(&File::with(&[])))?;
    Ok(Running {
        worker,
        pieces: Vec::new(),
    })
}

async fn add_piece(piece: Piece, worker: &mut Worker, files: &Files) -> Result<(), SolverFault> {
    let contents = files.get(File::Piece(piece)).contents.await?;
    let [name_field, file_field] = PIECE_FIELDS;
    let message = plain_object(&[
        (name_field, piece.name().into()),
        (file_field, contents.into()),
    ]);
    match worker.ask(&message).await {
        Ok(Reply::Piece(Ok(()))) => Ok(()),
        // Only a lack of memory crashes a worker that is unpacking.
        Ok(Reply::Piece(Err(PieceFault::TooBig))) | Err(SolverFault::Crashed) => {
            Err(SolverFault::TooBig)
        }
        Ok(Reply::Piece(Err(PieceFault::Damaged))) => {
            files.discard(&[File::Piece(piece)]);
            Err(SolverFault::NotDownloaded(Some(piece)))
        }
        Ok(Reply::Answer(_)) => Err(SolverFault::OtherVersion),
        Err(fault) => Err(fault),
    }
}
