use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct MarksProps {
    /// How many cells the board has.
    pub count: usize,
    pub cells: Vec<usize>,
    /// Faint marks, which can stay during play.
    #[prop_or_default]
    pub is_quiet: bool,
}

/// Rings on some cells of the board that this is a child of.
#[component]
pub(crate) fn Marks(
    MarksProps {
        count,
        cells,
        is_quiet,
    }: &MarksProps,
) -> Html {
    html! {
        <div class={classes!("named-tiles", is_quiet.then_some("faint"))}>
            for cell in 0..*count {
                <div class={classes!(cells.contains(&cell).then_some("named"))}></div>
            }
        </div>
    }
}
