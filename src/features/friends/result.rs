//! How a challenge came out. Both friends see it from the same two games.

use std::{cmp::Ordering, rc::Rc};

use game2048_rules::record::{Record, link::Link};
use yew::prelude::*;

use super::{
    challenge::{who_had_help, winner},
    links::was_sent_from,
};
use crate::{
    components::{BoardView, Button, Feedback, Figures, Note, ShownBoard, use_language},
    reducer::{Action, Env, use_dispatch},
    route::Route,
    saves::{GameKey, Motion, SavedGame, Source, Storage, Terms, Trouble},
    services::{Context, Navigate, Query, Reply, ScreenModel, StudyHeader, ViewContext, archive},
    text::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub title: Message,
    pub help: Option<Message>,
    /// Each side's name and points.
    pub scores: [(Message, u64); 2],
    /// The game that is not the player's, and whether it had help.
    other: (Record, Option<bool>),
    /// The place of that game in the history, if it has one.
    kept_as: Option<GameKey>,
}

impl Outcome {
    async fn of(key: GameKey, storage: &Storage) -> Result<Rc<Self>, Trouble> {
        let reply = storage.game(key).await?;
        let Some(&Terms::Challenge {
            ref rival,
            rival_had_help,
        }) = reply.terms.as_deref()
        else {
            return Err(Trouble::Missing);
        };
        let (theirs, had_help) = (rival.score(), reply.info.had_help);
        let own = storage.own_games_of(rival.start()).await;
        // Only one player can have drawn a seed afresh.
        let is_sender =
            |game: &Rc<SavedGame>| game.info.source == Source::Fresh || was_sent_from(rival, game);
        let is_replier = reply.info.source.is_own();
        let (own_side, other_side) = if is_replier {
            (
                (reply.score(), had_help),
                (Record::clone(rival), rival_had_help),
            )
        } else {
            ((theirs, rival_had_help), (reply.played(), had_help))
        };
        let (points, other_points) = (own_side.0, other_side.0.score());
        let mut outcome = Self {
            title: winner(points, other_points),
            help: own_side.1.map(|own| who_had_help(own, other_side.1)),
            scores: [(Message::YOU, points), (Message::YOUR_RIVAL, other_points)],
            other: other_side,
            kept_as: (!is_replier).then_some(key),
        };
        // A link can be passed on, or opened in a chat's own browser.
        if !is_replier && !own.iter().any(is_sender) {
            outcome.scores = [
                (Message::THE_CHALLENGE, points),
                (Message::THE_REPLY, other_points),
            ];
            outcome.title = match points.cmp(&other_points) {
                Ordering::Greater => Message::CHALLENGE_STANDS,
                Ordering::Equal => Message::CHALLENGE_TIED,
                Ordering::Less => Message::REPLY_WINS,
            };
            outcome.help = match (rival_had_help, had_help) {
                (Some(true), Some(true)) => Some(Message::BOTH_HAD_HELP),
                (Some(true), _) => Some(Message::CHALLENGE_HAD_HELP),
                (_, Some(true)) => Some(Message::REPLY_HAD_HELP),
                _ => None,
            };
        }
        Ok(outcome.into())
    }
}

type Loaded = Result<Rc<Outcome>, Trouble>;

#[derive(Clone)]
pub(crate) struct ResultMsg(Reply<Loaded>);

pub(crate) struct ResultScreen {
    key: GameKey,
    outcome: Query<Loaded>,
    pub board: Option<ShownBoard>,
}

impl ResultScreen {
    pub fn new(key: GameKey) -> Self {
        Self {
            key,
            outcome: Query::default(),
            board: None,
        }
    }

    pub fn outcome(&self) -> Option<&Rc<Outcome>> {
        self.outcome.answer()?.as_ref().ok()
    }

    pub fn update(&mut self, ResultMsg(reply): ResultMsg, env: &mut Env) {
        match self.outcome.take(reply) {
            Some(Ok(outcome)) => {
                self.board = Some(ShownBoard::new(outcome.other.0.board()));
                let [(_, points), (_, other)] = outcome.scores;
                env.announce(vec![
                    outcome.title.clone(),
                    Message::challenge_scores(points, other),
                ]);
                env.restore_focus();
            }
            Some(Err(trouble)) => {
                env.send(Navigate::Back);
                env.send(archive::refusal(trouble));
            }
            None => {}
        }
    }
}

impl ScreenModel for ResultScreen {
    fn route(&self) -> Route {
        Route::ChallengeResult(self.key)
    }

    fn view(&self, _: &ViewContext) -> Html {
        html! {
            <div class="screen study exercise">
                <StudyHeader title={Message::CHALLENGE}><></></StudyHeader>
                if let Some((outcome, board)) = self.outcome().zip(self.board.clone()) {
                    <div class="stage"><BoardView {board} motion={Motion::Off} /></div>
                    <ResultPane {outcome} />
                }
            </div>
        }
    }

    fn board(&mut self) -> Option<&mut ShownBoard> {
        self.board.as_mut()
    }

    fn enter(&mut self, cx: &mut Context) {
        let key = self.key;
        self.outcome.ask_archive(
            async move |storage| Outcome::of(key, storage).await,
            ResultMsg,
            cx.env,
        );
    }

    fn awaits_button(&self) -> bool {
        true
    }
}

#[derive(PartialEq, Properties)]
struct ResultProps {
    outcome: Rc<Outcome>,
}

#[component]
fn ResultPane(ResultProps { outcome }: &ResultProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let (other, had_help) = outcome.other.clone();
    let entries = outcome
        .scores
        .clone()
        .map(|(name, points)| (name, language.number(points)));
    let watch: Action = match outcome.kept_as {
        Some(game) => Route::Replay { game, at: None }.into(),
        None => Navigate::Link(Link::Replay(other.clone()).into()).into(),
    };
    html! {
        <div class="pane">
            <Feedback title={outcome.title.clone()} sentences={Vec::from_iter(outcome.help.clone())} />
            <Figures entries={entries.to_vec()} />
            <div class="buttons">
                <Button label={Message::WATCH} onclick={dispatch.sending(watch)} />
                <Button class="primary first-stop" label={Message::REMATCH} onclick={dispatch.sending(Navigate::Challenge(other.into(), had_help))} />
            </div>
            <Note text={Message::RESULT_ABOUT} />
        </div>
    }
}
