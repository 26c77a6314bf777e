//! The real components and styles, mounted in a real browser.
#![cfg(all(target_arch = "wasm32", feature = "app"))]

#[path = "../crates/rules/tests/api/frozen.rs"]
mod frozen;

use std::{cell::RefCell, rc::Rc};

use game2048::ui::App;
use gloo::{
    events::EventListener,
    timers::future::TimeoutFuture,
    utils::{body, document, window},
};
use js_sys::{Array, Function, JSON};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    CustomEvent, Element, HtmlElement, KeyboardEvent, KeyboardEventInit, MutationObserver,
    MutationObserverInit, MutationRecord,
};

wasm_bindgen_test_configure!(run_in_browser);

const STYLES: &str = concat!(
    include_str!("../styles/tokens.css"),
    include_str!("../styles/tiles.css"),
    include_str!("../styles/base.css"),
    include_str!("../styles/play.css"),
    include_str!("../styles/score.css"),
    include_str!("../styles/board.css"),
    include_str!("../styles/overlay.css"),
    include_str!("../styles/notice.css"),
);

struct Page {
    app: Option<yew::AppHandle<App>>,
    root: Element,
    reports: Rc<RefCell<Vec<String>>>,
    _listener: EventListener,
}

impl Page {
    async fn open(link: &str) -> Self {
        window().local_storage().unwrap().unwrap().clear().unwrap();
        window()
            .history()
            .unwrap()
            .replace_state_with_url(&0.into(), "", Some(&format!("#{link}")))
            .unwrap();
        let root = document().create_element("div").unwrap();
        root.set_inner_html(&format!("<style>{STYLES}</style><div></div>"));
        body().append_child(&root).unwrap();
        let reports = Rc::new(RefCell::new(Vec::new()));
        let heard = reports.clone();
        let listener = EventListener::new(&window(), "2048:score", move |event| {
            heard.borrow_mut().push(
                JSON::stringify(&event.unchecked_ref::<CustomEvent>().detail())
                    .unwrap()
                    .into(),
            );
        });
        let app = yew::Renderer::<App>::with_root(root.last_element_child().unwrap()).render();
        while all(".tile").is_empty() {
            TimeoutFuture::new(5).await;
        }
        TimeoutFuture::new(20).await;
        Self {
            app: Some(app),
            root,
            reports,
            _listener: listener,
        }
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}

fn all(selector: &str) -> Vec<HtmlElement> {
    Array::from(&document().query_selector_all(selector).unwrap())
        .iter()
        .map(JsCast::unchecked_into)
        .collect()
}

fn one(selector: &str) -> HtmlElement {
    let mut found = all(selector);
    assert_eq!(found.len(), 1, "{selector}");
    found.remove(0)
}

fn style(element: &Element, name: &str) -> String {
    window()
        .get_computed_style(element)
        .unwrap()
        .unwrap()
        .get_property_value(name)
        .unwrap()
}

fn number(name: &str) -> String {
    one(&format!("[{name}]")).get_attribute(name).unwrap()
}

/// Returns as soon as the key's outcome is drawn, which the spoken text shows.
async fn press(key: &str) {
    let said = || one("p[aria-live]").text_content();
    let (before, is_held) = (said(), !all("[data-overlay]").is_empty());
    let init = KeyboardEventInit::new();
    init.set_key(key);
    window()
        .dispatch_event(
            &KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap(),
        )
        .unwrap();
    wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&wasm_bindgen::JsValue::NULL))
        .await
        .unwrap();
    if is_held {
        TimeoutFuture::new(50).await;
    }
    while said() == before && !is_held {
        TimeoutFuture::new(0).await;
    }
}

async fn circle(turns: usize) {
    for key in ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"]
        .into_iter()
        .cycle()
        .take(turns)
    {
        if all("[data-overlay]").is_empty() {
            press(key).await;
        }
    }
}

async fn landing() {
    while !all("[data-leaving], .waiting").is_empty() {
        TimeoutFuture::new(5).await;
    }
}

#[wasm_bindgen_test]
fn seeded_games_are_the_same_as_natively() {
    frozen::check_seeded_games();
}

#[wasm_bindgen_test]
async fn a_tile_keeps_its_element_and_is_never_reinserted() {
    let _page = Page::open("seed=1&size=5&board=0000900000000000000000000").await;
    let (tile, changes) = (one(".tile"), Array::new());
    let collect = Function::new_with_args("records", "this.push(...records)").bind0(&changes);
    let (observer, options) = (
        MutationObserver::new(collect.unchecked_ref()).unwrap(),
        MutationObserverInit::new(),
    );
    options.set_child_list(true);
    observer
        .observe_with_options(&one(".tiles"), &options)
        .unwrap();
    let before = tile.get_bounding_client_rect().left();

    press("ArrowLeft").await;
    assert_eq!(
        (
            tile.get_attribute("data-col").unwrap(),
            style(&tile, "transition-property")
        ),
        ("0".into(), "transform".into())
    );
    assert_eq!(
        tile.get_bounding_client_rect().left(),
        before,
        "it slides, and does not jump"
    );
    circle(80).await;
    landing().await;
    assert_eq!(one(".tile[data-value='512']"), tile);
    let added: u32 = changes
        .iter()
        .map(|change| {
            change
                .unchecked_into::<MutationRecord>()
                .added_nodes()
                .length()
        })
        .sum();
    assert_eq!(
        added.to_string(),
        number("data-moves"),
        "one element a move"
    );
}

#[wasm_bindgen_test]
async fn both_tiles_slide_then_one_goes_then_the_new_one_shows() {
    let _page = Page::open("seed=1&board=0303000000000000").await;
    let pair = all(".tile");
    press("ArrowLeft").await;
    let (survivor, leaving) = (
        one(".tile[data-value='16'][data-col='0']"),
        one(".tile[data-leaving][data-col='0']"),
    );
    let new_face = all(".face").remove(2);
    assert_eq!(pair, [survivor.clone(), leaving.clone()]);
    assert_eq!(
        (
            survivor.inner_text(),
            style(&new_face, "visibility"),
            number("data-score")
        ),
        ("8".into(), "hidden".into(), "16".into())
    );

    while leaving.is_connected() {
        assert_eq!(style(&new_face, "visibility"), "hidden");
        TimeoutFuture::new(4).await;
    }
    assert_eq!(
        (survivor.inner_text(), style(&new_face, "visibility")),
        ("16".into(), "visible".into())
    );
}

#[wasm_bindgen_test]
async fn circles_end_the_game_and_bank_it() {
    let page = Page::open("size=4").await;
    circle(5000).await;
    one("[data-overlay=over] .primary");
    let top: u64 = all(".tile")
        .iter()
        .map(|tile| tile.get_attribute("data-value").unwrap().parse().unwrap())
        .max()
        .unwrap();
    let (score, moves) = (number("data-score"), number("data-moves"));
    press("ArrowLeft").await;
    let reports = page.reports.borrow().clone();
    let last = format!(
        r#"{{"score":{score},"tile":{top},"moves":{moves},"size":"4x4","odds":"classic","reason":"over","id":"#
    );
    assert!(reports.last().unwrap().starts_with(&last), "{reports:?}");
    assert_eq!(number("data-best"), score);
    for (index, report) in reports[..reports.len() - 1].iter().enumerate() {
        assert!(
            report.contains(&format!(r#""tile":{},"#, 64 << index))
                && report.contains(r#""reason":"tile""#),
            "{report}"
        );
    }
    assert!(reports.len() as u32 >= top.ilog2().saturating_sub(5));
}

#[wasm_bindgen_test]
async fn small_tiles_and_chosen_seeds_pay_nothing() {
    for (link, turns) in [("size=4", 12), ("seed=1", 5000)] {
        let page = Page::open(link).await;
        circle(turns).await;
        assert!(number("data-moves") != "0" && page.reports.borrow().is_empty());
    }
}

#[wasm_bindgen_test]
async fn a_game_that_is_unmounted_takes_no_keys_while_it_is_still_saving() {
    let page = Page::open("seed=1&board=0000010000000000").await;
    // This starts to file the game, which takes until after the key.
    window()
        .dispatch_event(&web_sys::Event::new("visibilitychange").unwrap())
        .unwrap();
    press("ArrowLeft").await;
    drop(page);
    // Yew unmounts in a microtask.
    wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&wasm_bindgen::JsValue::NULL))
        .await
        .unwrap();
    let init = KeyboardEventInit::new();
    init.set_key("ArrowRight");
    init.set_cancelable(true);
    let key = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
    window().dispatch_event(&key).unwrap();
    assert!(!key.default_prevented());
}

#[wasm_bindgen_test]
async fn keep_going_is_the_bright_focused_button_and_moves_wait() {
    let _page = Page::open("board=aa00000000000000").await;
    press("ArrowLeft").await;
    press("ArrowDown").await;
    let (primary, quiet) = (
        one("[data-overlay=won] .primary"),
        one("[data-overlay=won] button:not(.primary)"),
    );
    assert_eq!(
        [
            primary.inner_text(),
            quiet.inner_text(),
            number("data-moves")
        ],
        ["Keep going", "Play again", "1"]
    );
    assert_eq!(
        [&primary, &quiet].map(|button| style(button, "background-color")),
        ["rgb(255, 197, 61)", "rgba(0, 0, 0, 0)"]
    );
    assert_eq!(document().active_element().as_ref(), Some(&*primary));
}

#[wasm_bindgen_test]
async fn no_control_overlaps_another_or_leaves_the_screen() {
    let [width, height] = [window().inner_width(), window().inner_height()]
        .map(|side| side.unwrap().as_f64().unwrap());
    for link in ["size=8x2", "size=2&board=1234", "board=aa00000000000000"] {
        let _page = Page::open(link).await;
        press("ArrowLeft").await;
        let boxes: Vec<_> = all(".screen button, .counter")
            .iter()
            .map(|control| control.get_bounding_client_rect())
            .collect();
        assert!(boxes.len() >= 7, "five buttons and two scores");
        for (index, one) in boxes.iter().enumerate() {
            assert!(
                one.width() > 20.0
                    && one.left() >= 0.0
                    && one.top() >= 0.0
                    && one.right() <= width
                    && one.bottom() <= height
            );
            for other in &boxes[..index] {
                assert!(
                    one.right() <= other.left()
                        || other.right() <= one.left()
                        || one.bottom() <= other.top()
                        || other.bottom() <= one.top()
                );
            }
        }
    }
}
