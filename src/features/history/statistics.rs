//! The finished games of one board, added up.

use std::rc::Rc;

use game2048_rules::{engine::tile_value, rounding::percent};
use yew::prelude::*;

use crate::{
    components::{Figures, PercentBar, colour_rank, use_language},
    saves::{Best, Split, Statistics},
    text::Message,
};

/// At least this many tiles are listed, even if every game reached them, down to the 8.
const TILES_LISTED: u8 = 6;
const LOWEST_LISTED: u8 = 3;

#[derive(PartialEq, Properties)]
pub(super) struct TotalsProps {
    pub best: Best,
    pub statistics: Rc<Statistics>,
}

#[component]
pub(super) fn Totals(TotalsProps { best, statistics }: &TotalsProps) -> Html {
    let language = use_language();
    let figure = |number: Option<u64>| {
        number.map_or_else(
            || language.text(&Message::NO_FIGURE),
            |number| language.number(number),
        )
    };
    let entries = vec![
        (Message::BEST, figure(Some(best.score))),
        (Message::BEST_WITHOUT_HELP, figure(Some(best.without_help))),
        (Message::FINISHED_GAMES, figure(Some(statistics.games()))),
        (Message::AVERAGE, figure(statistics.mean())),
    ];
    html! { <Figures {entries} /> }
}

#[derive(PartialEq, Properties)]
pub(super) struct TilesProps {
    pub statistics: Rc<Statistics>,
}

#[component]
pub(super) fn TilesReached(TilesProps { statistics }: &TilesProps) -> Html {
    let language = use_language();
    let lowest = statistics.top_tiles().next().unwrap_or(0);
    let highest = statistics.top_tiles().next_back().unwrap_or(0);
    let first = lowest.min(
        (highest + 1)
            .saturating_sub(TILES_LISTED)
            .max(LOWEST_LISTED),
    );
    html! {
        <section>
            <h3>{ language.text(&Message::TILES_REACHED) }</h3>
            for exponent in (first..=highest).rev() {
                <PercentBar percent={percent(statistics.games_reaching(exponent) as f32 / statistics.games() as f32)}>
                    <span class="chip" data-rank={colour_rank(exponent)}>{ tile_value(exponent) }</span>
                </PercentBar>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FastestProps {
    pub splits: Vec<Split>,
}

#[component]
pub(super) fn FastestTimes(FastestProps { splits }: &FastestProps) -> Html {
    let language = use_language();
    html! {
        <section hidden={splits.is_empty()}>
            <h3>{ language.text(&Message::FASTEST_TIMES) }</h3>
            <dl class="definitions">
                for split in splits.iter().rev() {
                    <div><dt>{ tile_value(split.tile) }</dt><dd>{ language.text(&Message::clock(split.ms)) }</dd></div>
                }
            </dl>
        </section>
    }
}
