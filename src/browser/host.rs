//! The page's dealings with a site that embeds it.

use game2048_rules::record::link::{playable, read_seed};
use gloo::utils::{document_element, window};
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Url, UrlSearchParams, Window};

use super::{catalogue, focus::element, plain_object, property};
use crate::{
    game::{Overrides, Report},
    saves::{Category, Theme},
};

const REPORT: &str = "2048:score";

pub(crate) fn report(report: Report) {
    let mut fields = vec![
        ("score", (report.score as f64).into()),
        ("tile", (report.tile as f64).into()),
        ("moves", (report.moves as f64).into()),
        ("size", report.category.size.to_string().into()),
        ("odds", report.category.odds.name().into()),
        ("reason", <&str>::from(report.reason).into()),
        ("id", report.id.to_string().into()),
        ("help", report.has_had_help.into()),
        (
            "daily",
            report
                .day
                .map_or(JsValue::NULL, |day| day.to_string().into()),
        ),
        (
            "seed",
            report
                .seed
                .map_or(JsValue::NULL, |seed| seed.to_string().into()),
        ),
        ("attempt", report.attempt.into()),
    ];
    fields.extend(report.replay.map(|code| ("replay", code.into())));
    let init = CustomEventInit::new();
    init.set_detail(&plain_object(&fields));
    if let Ok(event) = CustomEvent::new_with_event_init_dict(REPORT, &init) {
        let _ = window().dispatch_event(&event);
    }
    if let Some((parent, origin)) = parent().zip(host_origin()) {
        fields.push(("type", REPORT.into()));
        let _ = parent.post_message(&plain_object(&fields), &origin);
    }
}

/// The host's origin from the query. Only a real origin will do: `*`, `/` and `null` mean something else to
/// `postMessage`.
fn host_origin() -> Option<String> {
    Some(Url::new(&parameter("host")?).ok()?.origin()).filter(|origin| origin.starts_with("http"))
}

pub(crate) fn overrides() -> Overrides {
    let theme = parameter("theme").and_then(|name| name.parse().ok());
    let size = parameter("size").and_then(|size| playable(size.parse()).ok());
    let odds = parameter("odds").and_then(|odds| odds.parse().ok());
    let seed = parameter("seed").and_then(|seed| read_seed(&seed).ok());
    let is = |name, value: &str| parameter(name).is_some_and(|given| given == value);
    Overrides {
        theme: theme.filter(|&theme| theme != Theme::System),
        language: catalogue::on_page("data-visit-lang"),
        board: (size.is_some() || odds.is_some() || seed.is_some()).then(|| Category {
            size: size.unwrap_or(Category::CLASSIC.size),
            odds: odds.unwrap_or(Category::CLASSIC.odds),
        }),
        seed,
        is_framed: is_framed(),
        bars_aids: is("aids", "off"),
        hides_menu: is("menu", "off"),
        reports_all: is("reports", "all"),
    }
}

/// A parameter of the query in the page's address.
fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?)
        .ok()?
        .get(name)
}

pub(crate) fn is_framed() -> bool {
    parent().is_some()
}

/// Safari keeps the storage of a frame on another site only until it closes.
pub(crate) fn forgets_storage() -> bool {
    let is_safari = property(&window().navigator(), "vendor") == "Apple Computer, Inc.";
    let top = window().top().ok().flatten();
    is_safari && top.is_some_and(|top| top.location().href().is_err())
}

pub(crate) fn open_own_page() {
    let _ = window().open_with_url_and_target(&page(), "_blank");
}

fn parent() -> Option<Window> {
    window()
        .parent()
        .ok()
        .flatten()
        .filter(|parent| *parent != window())
}

/// The game's address, without any query. In a frame that is the one that the site was built with, if it has one,
/// since a portal serves its frames from a host of files.
fn page() -> String {
    let built_with =
        element("meta[property='og:url']").and_then(|meta| meta.get_attribute("content"));
    let address = built_with.filter(|address| is_framed() && !address.is_empty());
    let address = address.unwrap_or_else(|| window().location().href().unwrap_or_default());
    address.split(['?', '#']).next().unwrap_or_default().into()
}

pub(crate) fn link_to(fragment: &str) -> String {
    format!("{}#{fragment}", page())
}

/// A frame for another site, in the theme that is on screen.
pub(crate) fn embed_code() -> String {
    let theme = document_element()
        .get_attribute("data-look")
        .unwrap_or_default();
    format!(
        r#"<iframe src="{}?theme={theme}" title="2048" width="400" height="620" allow="clipboard-write; web-share"></iframe>"#,
        page()
    )
}
