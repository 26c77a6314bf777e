use std::rc::Rc;

use yew::prelude::*;

use super::{
    Action, History,
    chart::GamesChart,
    files::Files,
    games::Games,
    statistics::{FastestTimes, TilesReached, Totals, Weeks},
};
use crate::{
    components::{ShapePicker, use_language},
    saves::{Best, Category, GameKey, Notebook},
    text::Message,
};

#[derive(PartialEq, Properties)]
pub(crate) struct HistoryProps {
    pub history: History,
    pub best: Best,
    pub in_play: GameKey,
    pub notebook: Rc<Notebook>,
}

#[component]
pub(crate) fn HistoryView(
    &HistoryProps {
        ref history,
        best,
        in_play,
        ref notebook,
    }: &HistoryProps,
) -> Html {
    let language = use_language();
    let (Category { size, odds }, measure) = (history.category, history.measure);
    let statistics = history.trend.as_ref().map(|trend| trend.statistics.clone());
    let trend = history
        .trend
        .as_ref()
        .filter(|trend| trend.statistics.games() > 0);
    html! {
        <div class="columns history">
            <div class="overview">
                <Totals {best} {statistics} />
                if let Some(trend) = trend {
                    <GamesChart {measure} games={trend.games(measure, notebook)} />
                }
                <details>
                    <summary>{ language.text(&Message::StatisticsOf { shape: Message::shape(size, odds).into() }) }</summary>
                    <div class="stack">
                        <ShapePicker {size} {odds} action={|(size, odds)| Action::Pick(Category { size, odds }).into()} />
                        if let Some(trend) = trend {
                            <Weeks {measure} weeks={trend.weeks(measure, notebook)} />
                            <TilesReached statistics={trend.statistics.clone()} />
                        }
                        <FastestTimes splits={notebook.splits(size, odds).collect::<Vec<_>>()} />
                    </div>
                </details>
                <details open={history.is_for_files}>
                    <summary>{ language.text(&Message::ImportAndExport) }</summary>
                    <Files />
                </details>
            </div>
            <Games history={history.clone()} {in_play} {notebook} />
        </div>
    }
}
