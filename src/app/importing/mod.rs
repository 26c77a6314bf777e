//! Links, files and pasted text. What cannot be read changes nothing.

mod files;

use std::rc::Rc;

use super::{
    Context, Effect,
    dialogs::daily,
    navigation,
    notices::Notice,
    route::ScreenRoute,
    screens::{Screen, play, viewer::Viewer},
};
use crate::{
    record::{
        Contents, Error, Record, Start, envelope,
        link::{GameLink, Link, check_replay_end},
        text,
    },
    saves::{FileReport, Job, Request, SavedGame, Source, Upload, is_backup},
    text::Message,
};

/// Keeps the ids of replays apart from dates, which the first release used for daily games.
const REPLAY_IDS: u64 = 1 << 63;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// The fragment of the page's own address.
    Link(String),
    Text(String),
    PickFiles,
    Files(Vec<Upload>),
    Imported(Rc<[FileReport]>),
}

pub(super) fn update(action: Action, context: &mut Context) {
    match action {
        Action::Link(fragment) => {
            if let Some(link) = Link::find(&fragment) {
                open_or_refuse(link.map(Contents::Link), Message::LINK_REFUSED, context);
            }
        }
        Action::Text(pasted) if is_backup(pasted.as_bytes()) => {
            context.then(Action::Files(vec![Upload::from_bytes(
                "",
                pasted.as_bytes(),
            )]));
        }
        Action::Text(pasted) => {
            open_or_refuse(
                text::read(pasted.as_bytes(), Contents::read),
                Message::TEXT_REFUSED,
                context,
            );
        }
        Action::PickFiles => context.emit(Effect::PickFiles),
        Action::Files(files) => context.emit(Effect::Run(Job::Import(files))),
        Action::Imported(reports) => files::report(&reports, context),
    }
}

fn open_or_refuse(contents: Result<Contents, Error>, refusal: Message, context: &mut Context) {
    if let Err(error) = contents.and_then(|contents| open(contents, context)) {
        context.tell(Notice::refusal(refusal, error));
    }
}

fn open(contents: Contents, context: &mut Context) -> Result<(), Error> {
    let screen = match contents {
        Contents::Link(Link::Game(GameLink {
            board: Some(board),
            odds,
            analysis: true,
            ..
        })) => Screen::open(ScreenRoute::analysis(board, odds), context),
        Contents::Link(Link::Game(link)) => {
            start_game(&link, context);
            return Ok(());
        }
        Contents::Link(Link::Challenge(rival, had_help)) => {
            context.start_challenge(rival, had_help);
            context.look_up_earlier_tries();
            return Ok(());
        }
        Contents::Link(Link::Daily(date)) => {
            match date.parse() {
                Ok(day) => daily::open_link(day, context),
                Err(()) => {
                    context.tell(Notice::refusal(Message::LINK_REFUSED, Message::CAUSE_DATE))
                }
            }
            return Ok(());
        }
        Contents::Link(Link::Replay(record)) => return open(Contents::Replay(record, 0), context),
        Contents::Replay(record, playing_ms) => {
            Screen::Viewer(Viewer::replay(keep_replay(record, playing_ms, context)?).into())
        }
    };
    context.notices.clear();
    context.then(navigation::Action::Enter(screen));
    Ok(())
}

fn start_game(link: &GameLink, context: &mut Context) {
    let seed = link.seed.unwrap_or_else(|| context.random());
    let (start, source) = match (link.board, link.seed) {
        (Some(board), _) => (Start::from_board(board, link.odds, seed), Source::Board),
        (None, Some(_)) => (Start::fresh(link.size, link.odds, seed), Source::Seed),
        (None, None) => (Start::fresh(link.size, link.odds, seed), Source::Fresh),
    };
    let is_first_try = source == Source::Fresh && !link.autoplay;
    let game = context.prepare_game(source, is_first_try, Record::new(start));
    context.start_game(game);
    if let Some(goal) = link.goal {
        context.set_goal(goal);
    }
    if link.autoplay {
        context.then(play::Action::AutoplayAtFullSpeed);
    }
}

/// A replay joins the history, since its link is about to leave the address. Its id comes from
/// its moves, so that opening it twice keeps it once.
fn keep_replay(
    record: Record,
    playing_ms: u64,
    context: &mut Context,
) -> Result<Rc<SavedGame>, Error> {
    check_replay_end(record.board())?;
    let id = REPLAY_IDS | u64::from(envelope::checksum(record.to_code().as_bytes()));
    let mut game = SavedGame::new(id, Source::Replay, false, record, context.now);
    game.info.playing_ms = playing_ms;
    let game = Rc::new(game);
    context.emit(Effect::Store(Request::Keep(game.clone())));
    Ok(game)
}
