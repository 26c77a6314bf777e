use std::rc::Rc;

use yew::prelude::*;

use super::{
    History, Msg,
    chart::GamesChart,
    files::Files,
    games::Games,
    statistics::{FastestTimes, TilesReached, Totals},
};
use crate::{
    calendar::Day,
    components::{Note, ShapePicker, use_language},
    reducer::use_dispatch,
    saves::{Best, Category, GameKey, Notebook},
    services::{LevelLine, ViewContext, progress},
    text::Message,
};

impl History {
    pub fn view(
        &self,
        &ViewContext {
            play,
            notebook,
            env,
            ..
        }: &ViewContext,
    ) -> Html {
        let games = self
            .trend
            .answer()
            .map_or(Vec::new(), |trend| trend.games(self.measure(), env.zone));
        html! { <HistoryView history={self.clone()} {games} best={play.profile.bests.get(self.category)} in_play={play.game().key()} {notebook} /> }
    }
}

#[derive(PartialEq, Properties)]
struct HistoryProps {
    pub history: History,
    /// The points of the chart.
    pub games: Vec<(Day, u64)>,
    pub best: Best,
    pub in_play: GameKey,
    pub notebook: Rc<Notebook>,
}

#[component]
fn HistoryView(
    &HistoryProps {
        ref history,
        ref games,
        best,
        in_play,
        ref notebook,
    }: &HistoryProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let Category { size, odds } = history.category;
    // The list waits too, or the chart would push it down under a finger.
    let Some(trend) = history.trend.answer() else {
        return html! { <Note text={Message::HISTORY_LOADING} /> };
    };
    let has_results = trend.statistics.games() > 0;
    html! {
        <div class={classes!("columns", "history", history.guard.map(|_| "guarded"))}>
            <div class="overview">
                <h3>{ language.text(&Message::statistics_of(Message::shape(size, odds).into())) }</h3>
                if let Some(level) = progress::level(&trend.statistics) {
                    <LevelLine {level} />
                }
                <Totals {best} statistics={trend.statistics.clone()} />
                if has_results {
                    <GamesChart measure={history.measure()} habit={trend.habit} games={games.clone()} />
                }
                <details>
                    <summary>{ language.text(&Message::MORE_STATISTICS) }</summary>
                    <div class="stack">
                        <ShapePicker {size} {odds} onpick={dispatch.reform(|(size, odds)| Msg::Pick(Category { size, odds }))} />
                        if has_results {
                            <TilesReached statistics={trend.statistics.clone()} />
                        }
                        <FastestTimes splits={notebook.splits(size, odds).collect::<Vec<_>>()} />
                    </div>
                </details>
                <details open={history.is_for_files}>
                    <summary>{ language.text(&Message::IMPORT_AND_EXPORT) }</summary>
                    <Files />
                </details>
            </div>
            <Games history={history.clone()} {in_play} {notebook} />
        </div>
    }
}
