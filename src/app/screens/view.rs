use std::rc::Rc;

use yew::prelude::*;

use super::{
    Screen, drill::DrillScreen, lesson::LessonScreen, play::PlayScreen, puzzles::PuzzlesScreen,
    solve::SolveScreen, viewer::ViewerScreen,
};
use crate::{
    app::{State, parts::StudyHeader},
    components::Note,
    saves::Category,
    text::Message,
};

#[derive(Properties)]
pub(crate) struct StateProps {
    pub state: Rc<State>,
    /// The notice bar.
    pub children: Html,
}

impl PartialEq for StateProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// Gives the screen that is up its part of the state.
#[component]
pub(crate) fn ScreenView(StateProps { state, children }: &StateProps) -> Html {
    let context = &state.context;
    let board = context.board.clone();
    let (settings, solver) = (context.settings(), context.solver);
    let screen = match &state.screen {
        // It has a place of its own for a notice.
        Screen::Play(play) => {
            return html! {
                <PlayScreen
                    play={play.clone()}
                    best={context.best(context.game().category())}
                    current={context.current.clone()}
                    streak={context.streak()}
                    is_record={context.is_record()}
                    {board} {settings} {solver}
                >
                    { children.clone() }
                </PlayScreen>
            };
        }
        Screen::Viewer(viewer) => html! {
            <ViewerScreen best={context.best(viewer.shown.category())} notebook={context.notebook.clone()} {viewer} {board} {settings} {solver} />
        },
        Screen::Solve(solve) => {
            let category = Category {
                size: solve.place.board.size(),
                odds: solve.place.odds,
            };
            html! { <SolveScreen best={context.best(category)} motion={settings.motion} {solve} {board} {solver} /> }
        }
        Screen::Puzzles(puzzles) => html! {
            <PuzzlesScreen due={context.notebook.due_cards(context.today().0).count()} motion={settings.motion} {puzzles} {board} {solver} />
        },
        Screen::Lesson(attempt) => {
            html! { <LessonScreen motion={settings.motion} {attempt} {board} /> }
        }
        Screen::Drill(attempt) => html! { <DrillScreen {attempt} {board} {settings} {solver} /> },
        Screen::Opening(_) => html! {
            <div class="screen study opening">
                <StudyHeader title={Message::REVIEW}><></></StudyHeader>
                <Note text={Message::OPENING_GAME} />
            </div>
        },
    };
    html! { <>{ screen }{ children.clone() }</> }
}
