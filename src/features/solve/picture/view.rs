use game2048_reader::Refusal;
use game2048_rules::engine::Size;
use yew::prelude::*;

use crate::{
    components::{Button, Failure, use_language},
    features::solve::Msg,
    reducer::{Action, use_dispatch},
    services::{
        screenshot::{Fault, MOST_MEGABYTES, MOST_MEGAPIXELS, Source},
        solver::SolverFault,
    },
    text::Message,
};

#[component]
pub(crate) fn PictureButton() -> Html {
    let dispatch = use_dispatch();
    html! { <Button label={Message::USE_SCREENSHOT} onclick={dispatch.sending(Msg::PickPicture)} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SizeQuestionProps {
    pub size: Size,
}

#[component]
pub(crate) fn SizeQuestion(&SizeQuestionProps { size }: &SizeQuestionProps) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    html! {
        <div class="stack" data-size-doubt="">
            <p class="prompt" role="status">{ language.text(&Message::which_size(size.rows(), size.cols())) }</p>
            <div class="buttons">
                <Button label={Message::SIZE_IS_RIGHT} onclick={dispatch.sending(Msg::ConfirmSize)} />
                <Button label={Message::SIZE_IS_WRONG} onclick={dispatch.sending(Msg::EnterByHand)} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct DoubtMarksProps {
    pub doubts: Vec<usize>,
    pub chosen: Option<usize>,
    pub size: Size,
}

/// A button over each cell that is in doubt, which makes it the one that is asked about.
#[component]
pub(crate) fn DoubtMarks(
    &DoubtMarksProps {
        ref doubts,
        chosen,
        size,
    }: &DoubtMarksProps,
) -> Html {
    let (language, dispatch) = (use_language(), use_dispatch());
    let mark = |cell: usize| {
        let (row, col) = size.locate(cell);
        html! {
            <button
                data-doubt=""
                data-row={row.to_string()}
                data-col={col.to_string()}
                aria-label={language.text(&Message::which_tile(row + 1, col + 1))}
                aria-pressed={(chosen == Some(cell)).to_string()}
                onclick={dispatch.sending(Msg::PointAt(cell))}
            />
        }
    };
    html! {
        <div class="landings doubts">
            for cell in 0..size.cells() {
                <div>if doubts.contains(&cell) { { mark(cell) } }</div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PictureFailureProps {
    pub fault: Fault,
    pub source: Source,
    /// A file that an update has replaced is no fault of the connection.
    pub is_outdated: bool,
}

#[component]
pub(crate) fn PictureFailure(
    &PictureFailureProps {
        fault,
        ref source,
        is_outdated,
    }: &PictureFailureProps,
) -> Html {
    let dispatch = use_dispatch();
    let refused = |cause| {
        (
            cause,
            (Message::OTHER_PICTURE, Action::from(Msg::PickPicture)),
        )
    };
    let of_reader = |fault| match fault {
        SolverFault::NotDownloaded(_) => Message::READER_NOT_DOWNLOADED,
        _ => Message::READER_FAILED,
    };
    let (cause, (label, remedy)) = match fault {
        Fault::Refused(Refusal::NoBoard | Refusal::TooManyCells) => {
            refused(Message::PICTURE_NO_BOARD)
        }
        Fault::Refused(Refusal::CutOff) => refused(Message::PICTURE_CUT_OFF),
        Fault::TooLarge => refused(Message::picture_too_large(MOST_MEGABYTES, MOST_MEGAPIXELS)),
        Fault::CanvasHidden => refused(Message::PICTURE_HIDDEN),
        Fault::Unreadable => refused(Message::PICTURE_UNREADABLE),
        Fault::Worker(fault) if is_outdated || fault == SolverFault::OtherVersion => {
            (Message::NEW_VERSION, SolverFault::OtherVersion.remedy())
        }
        // The service worker hands a shared picture over only once.
        Fault::Worker(fault) if *source == Source::Shared => refused(of_reader(fault)),
        Fault::Worker(fault) => (
            of_reader(fault),
            (Message::RETRY, Msg::Picture(source.clone()).into()),
        ),
    };
    html! { <Failure {cause} {label} onclick={dispatch.sending(remedy)} /> }
}
