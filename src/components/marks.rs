use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct MarksProps {
    /// How many cells the board has.
    pub count: usize,
    pub cells: Vec<usize>,
}

/// Rings on some cells of the board that this is a child of.
#[component]
pub(crate) fn Marks(MarksProps { count, cells }: &MarksProps) -> Html {
    html! {
        <div class="named-tiles">
            for cell in 0..*count {
                <div class={classes!(cells.contains(&cell).then_some("named"))}></div>
            }
        </div>
    }
}
