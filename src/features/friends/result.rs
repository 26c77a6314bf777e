//! How a challenge came out. Both friends see it from the same two games.

use std::{cmp::Ordering, rc::Rc};

use game2048_rules::record::{
    Record,
    link::{Claim, Link},
};
use yew::prelude::*;

use super::{challenge::winner, links::was_sent_from};
use crate::{
    components::{BoardView, Button, Feedback, Note, ShownBoard, use_language},
    reducer::{Action, Env, use_dispatch},
    route::Route,
    saves::{GameKey, Motion, SavedGame, Source, Storage, Terms, Trouble},
    services::{
        Context, Navigate, Query, Reply, ScreenModel, StudyHeader, ViewContext, archive,
        sharing::claimed,
    },
    text::Message,
};

/// One of the two games.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Side {
    pub name: Message,
    pub record: Record,
    pub claim: Claim,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub title: Message,
    /// The player's side, if they have one, comes first. The board shows the second.
    pub sides: [Side; 2],
    /// The place of the second side's game in the history, if it has one.
    kept_as: Option<GameKey>,
}

impl Outcome {
    async fn of(key: GameKey, storage: &Storage) -> Result<Rc<Self>, Trouble> {
        let game = storage.game(key).await?;
        let Some(&Terms::Challenge { ref rival, claim }) = game.terms.as_deref() else {
            return Err(Trouble::Missing);
        };
        let challenge = |name| Side {
            name,
            record: Record::clone(rival),
            claim,
        };
        let reply = |name| Side {
            name,
            record: game.played(),
            claim: game.summary().claim(),
        };
        // Only one player can have drawn a seed afresh.
        let is_sender = |own: &Rc<SavedGame>| {
            own.info.source == Source::Fresh
                || (was_sent_from(rival, own) && own.rival() != Some(rival))
        };
        let (theirs, replied, is_replier) =
            (rival.score(), game.score(), game.info.source.is_own());
        let (title, sides) = if is_replier {
            (
                winner(replied, theirs),
                [reply(Message::YOU), challenge(Message::YOUR_RIVAL)],
            )
        } else if storage
            .own_games_of(rival.start())
            .await
            .iter()
            .any(is_sender)
        {
            (
                winner(theirs, replied),
                [challenge(Message::YOU), reply(Message::YOUR_RIVAL)],
            )
        } else {
            // A link can be passed on, or opened in a chat's own browser.
            let title = match theirs.cmp(&replied) {
                Ordering::Greater => Message::CHALLENGE_STANDS,
                Ordering::Equal => Message::CHALLENGE_TIED,
                Ordering::Less => Message::REPLY_WINS,
            };
            (
                title,
                [challenge(Message::THE_CHALLENGE), reply(Message::THE_REPLY)],
            )
        };
        Ok(Rc::new(Self {
            title: if game.position.is_over() {
                title
            } else {
                Message::REPLY_UNFINISHED
            },
            sides,
            kept_as: (!is_replier).then_some(key),
        }))
    }

    pub fn scores(&self) -> [u64; 2] {
        self.sides.each_ref().map(|side| side.record.score())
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
                self.board = Some(ShownBoard::new(outcome.sides[1].record.board()));
                let [points, other] = outcome.scores();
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
    let Side {
        name,
        record: other,
        claim,
    } = outcome.sides[1].clone();
    let watch: Action = match outcome.kept_as {
        Some(game) => Route::Replay { game, at: None }.into(),
        None => Navigate::Link(Link::Replay(other.clone(), claim).into()).into(),
    };
    html! {
        <div class="pane">
            <p class="note board-name">{ language.text(&Message::board_of(name)) }</p>
            <Feedback title={outcome.title.clone()} sentences={Vec::new()} />
            <dl class="figures">
                for side in &outcome.sides {
                    <div>
                        <dt>{ language.text(&side.name) }</dt>
                        <dd>{ language.number(side.record.score()) }</dd>
                        for label in claimed(side.claim) {
                            <dd class="claim">{ language.text(&label) }</dd>
                        }
                    </div>
                }
            </dl>
            <div class="buttons">
                <Button label={Message::WATCH} onclick={dispatch.sending(watch)} />
                <Button class="primary first-stop" label={Message::REMATCH} onclick={dispatch.sending(Navigate::Challenge(other.into(), claim))} />
            </div>
            <Note text={Message::RESULT_ABOUT} />
        </div>
    }
}
