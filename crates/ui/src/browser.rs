//! The one adapter to the browser. A frame or a sandbox may refuse anything here, so nothing throws.

use std::cell::{Cell, OnceCell};

use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, JSON, Promise, Reflect};
use serde::{Deserialize, Serialize};
use turnwise_app::store::UnsavedEntries;
use turnwise_app::{catalogue, say};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, CanvasRenderingContext2d, Document, Element, Event, HtmlCanvasElement, HtmlElement, ImageData, Url,
    Window,
};

#[wasm_bindgen]
extern "C" {
    /// The services that the boot script provides. web/types.d.ts declares the same interface for JavaScript.
    #[derive(Clone, PartialEq)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn link(this: &Host) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Host) -> Element;
    #[wasm_bindgen(method, getter)]
    fn translator(this: &Host) -> Function;
    #[wasm_bindgen(method, getter)]
    pub fn languages(this: &Host) -> Vec<String>;
    #[wasm_bindgen(method)]
    pub fn language(this: &Host) -> String;
    #[wasm_bindgen(method, js_name = languageName)]
    pub fn language_name(this: &Host, language: &str) -> String;
    #[wasm_bindgen(method, js_name = defaultLanguage)]
    pub fn default_language(this: &Host, is_embedded: bool) -> String;
    #[wasm_bindgen(method, js_name = rememberLanguage)]
    pub fn remember_language(this: &Host, language: &str);
    #[wasm_bindgen(method, js_name = loadLanguage)]
    pub fn load_language(this: &Host, language: &str) -> Promise;
    #[wasm_bindgen(method, js_name = setLanguage)]
    pub fn set_language(this: &Host, language: &str);
    #[wasm_bindgen(method, js_name = startWorker)]
    pub fn start_worker(this: &Host, program: &str) -> Promise;
    #[wasm_bindgen(method, js_name = stopWorker)]
    pub fn stop_worker(this: &Host, program: &str);
    #[wasm_bindgen(method, js_name = storeSiteForOffline)]
    pub fn store_for_offline(this: &Host);
    #[wasm_bindgen(method, getter)]
    fn address(this: &Host) -> String;
    #[wasm_bindgen(method, js_name = singleFile)]
    fn single_file(this: &Host, built_in_link: &str) -> Promise;
    #[wasm_bindgen(method)]
    pub fn load(this: &Host, name: &str) -> Promise;
    #[wasm_bindgen(method, js_name = svgToPng)]
    fn svg_to_png(this: &Host, svg: &str) -> Promise;
    #[wasm_bindgen(method, js_name = droppedFiles)]
    pub fn dropped_files(this: &Host, dropped: &JsValue, most: usize) -> Promise;
    #[wasm_bindgen(method)]
    fn crashed(this: &Host, reason: &str);
}

thread_local!(static HOST: OnceCell<Host> = const { OnceCell::new() });

pub fn connect(host: Host) {
    catalogue::use_translator(host.translator());
    HOST.with(|slot| drop(slot.set(host)));
    yew::set_custom_panic_hook(Box::new(|panic| self::host().crashed(&panic.to_string())));
}

pub fn host() -> Host {
    HOST.with(|slot| slot.get().cloned()).expect_throw("the host is connected first")
}

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

pub fn message_of(error: &JsValue) -> String {
    property(error, "message").and_then(|message| message.as_string()).unwrap_or_else(|| say!(no_reason))
}

pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok()
}

/// Where links to this app should point, without parameters.
pub fn site_address() -> String {
    host().address()
}

pub fn current_link() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

pub fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

/// The folder that this page is served from.
pub fn site_folder() -> String {
    let mut path = window().location().pathname().unwrap_or_default();
    path.truncate(path.rfind('/').map_or(0, |slash| slash + 1));
    path
}

/// The name of the frame in which Share shows an embed.
pub const PREVIEW_FRAME: &str = "turnwise-preview";

pub fn is_preview() -> bool {
    window().name().is_ok_and(|name| name == PREVIEW_FRAME)
}

/// The `meta` that marks a SCORM package. Only such a page uses SCORM, so that an assignment embedded in someone
/// else's package does not change that package's record. web/single-file.js looks for it too.
pub const PACKAGE_META: &str = "turnwise-package";

pub fn is_package() -> bool {
    matches!(document().query_selector(&format!("meta[name={PACKAGE_META}]")), Ok(Some(_)))
}

/// False only if the device knows that it has no network.
pub fn is_online() -> bool {
    let is_online = property(&window(), "navigator").and_then(|navigator| property(&navigator, "onLine"));
    is_online.is_none_or(|is_online| is_online.as_bool() != Some(false))
}

/// How this page was loaded: `navigate`, `reload` or `back_forward`.
pub fn kind_of_load() -> Option<String> {
    property(&Array::from(&performance_entries("navigation")).get(0), "type")?.as_string()
}

/// When this page began to load, in milliseconds since 1970.
pub fn load_began_at() -> u64 {
    now().saturating_sub(since_load_began() as u64)
}

/// How many entries the tab's history has. A frame is told that too.
pub fn history_length() -> Option<u32> {
    window().history().ok()?.length().ok()
}

/// Whether a `pagehide` event says that the browser keeps the page as it is, to show again after Back.
pub fn is_kept_for_back(event: &Event) -> bool {
    property(event, "persisted").is_some_and(|persisted| persisted.is_truthy())
}

/// What a history entry keeps beside its link. It outlasts a reload.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HistoryState {
    /// The link that was first opened, before any changes led to this entry. The work is saved under that link.
    pub opened: String,
    /// Whether changes came faster than the address bar could follow, so that the saved work may be newer than the
    /// link.
    pub may_be_behind: bool,
    /// Work that storage refused, which is passed on to the page that is about to replace this one.
    pub unsaved: UnsavedEntries,
    /// The step that was shown, in a view whose link does not name its steps.
    pub step: Option<usize>,
}

/// Writes a link to the address bar, and returns whether the browser accepted it.
pub fn write_link(link: &str, state: &HistoryState, push: bool) -> bool {
    let Ok(history) = window().history() else { return false };
    let state = serde_json::to_string(state).expect_throw("it is plain data").into();
    let written = if push {
        history.push_state_with_url(&state, "", Some(link))
    } else {
        history.replace_state_with_url(&state, "", Some(link))
    };
    written.is_ok()
}

/// Reloads the page at `link`. If the history entry can be written, it keeps `state`, so that the work continues.
pub fn load_page(link: &str, state: &HistoryState) {
    let location = window().location();
    let _ = if write_link(link, state, false) { location.reload() } else { location.replace(link) };
}

/// The state of the current history entry. A link that has just been opened has none.
pub fn history_state() -> Option<HistoryState> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The date where the person is, in days since 1 January 1970.
pub fn local_day() -> u64 {
    const MINUTES_IN_A_DAY: f64 = 24.0 * 60.0;
    let now = js_sys::Date::new_0();
    let local_minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
    (local_minutes / MINUTES_IN_A_DAY) as u64
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let started = || {
        let clipboard = property(&property(&window(), "navigator")?, "clipboard")?;
        let write: Function = property(&clipboard, "writeText")?.dyn_into().ok()?;
        write.call1(&clipboard, &text.into()).ok()
    };
    match started() {
        Some(promise) => JsFuture::from(Promise::resolve(&promise)).await.is_ok(),
        None => false,
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(content: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_namespace = performance, js_name = getEntriesByType)]
    fn performance_entries(kind: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn since_load_began() -> f64;
    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> JsValue;
}

/// Whether the device has its own way to send a link to someone. A frame may still be denied it.
pub fn has_share_sheet() -> bool {
    let share = property(&window(), "navigator").and_then(|navigator| property(&navigator, "share"));
    share.is_some_and(|share| share.is_function())
}

/// Whether the share sheet opened. The person may have closed it again without sending the link.
pub async fn share(link: &str) -> bool {
    let content = js_sys::Object::new();
    let _ = Reflect::set(&content, &"url".into(), &link.into());
    let Ok(sharing) = open_share_sheet(&content) else { return false };
    match JsFuture::from(Promise::resolve(&sharing)).await {
        Ok(_) => true,
        Err(error) => property(&error, "name").is_some_and(|name| name == "AbortError"),
    }
}

/// Whether a finger is the main pointer, as on a phone or a tablet.
pub fn is_handheld() -> bool {
    property(&match_media("(pointer: coarse)"), "matches").is_some_and(|matches| matches.is_truthy())
}

pub fn prefers_reduced_motion() -> bool {
    property(&match_media("(prefers-reduced-motion: reduce)"), "matches")
        .is_some_and(|matches| matches.is_truthy())
}

/// Asks the browser, once, not to clear this site's storage when the disk is full or the site has lain unused.
pub fn ask_to_keep_storage() {
    thread_local!(static HAS_ASKED: Cell<bool> = const { Cell::new(false) });
    let ask = || {
        let storage = property(&property(&window(), "navigator")?, "storage")?;
        let answer = property(&storage, "persist")?.dyn_into::<Function>().ok()?.call0(&storage).ok()?;
        spawn_local(async move { _ = JsFuture::from(Promise::resolve(&answer)).await });
        Some(())
    };
    if !HAS_ASKED.replace(true) {
        ask();
    }
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

/// A random number that nobody else will draw. It stays below 2⁵³, which JSON can hold.
pub fn random_serial() -> u64 {
    (js_sys::Math::random() * 9e15) as u64
}

/// Sets an attribute of `<html>` only if it differs, since setting even the same value restyles the whole page.
pub fn set_root_attribute(name: &str, value: &str) {
    let Some(root) = document().document_element() else { return };
    if root.get_attribute(name).as_deref() != Some(value) {
        let _ = root.set_attribute(name, value);
    }
}

/// Sets a style through the DOM, which a strict Content-Security-Policy allows although it blocks `style` attributes.
pub fn set_style(element: &Element, name: &str, value: &str) {
    let _ = element.unchecked_ref::<HtmlElement>().style().set_property(name, value);
}

pub fn set_pixels(element: &Element, name: &str, pixels: i32) {
    set_style(element, name, &format!("{pixels}px"));
}

/// Fills a canvas with RGBA pixels.
pub fn paint(canvas: &HtmlCanvasElement, width: u32, height: u32, pixels: &[u8]) -> Option<()> {
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(pixels), width).ok()?, 0.0, 0.0).ok()
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Takes the focus only if nothing has it, and never from a host page.
pub fn take_idle_focus(element: Option<Element>) {
    let is_idle = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    let host_has_it = is_framed() && !document().has_focus().unwrap_or(false);
    if is_idle && !host_has_it {
        focus(element);
    }
}

/// What a drag event carries, if that is files.
pub fn dragged_files(event: &Event) -> Option<JsValue> {
    let dragged = property(event, "dataTransfer")?;
    Array::from(&property(&dragged, "types")?).includes(&"Files".into(), 0).then_some(dragged)
}

pub fn ask_for_frame_height(height: i32) {
    let message = JSON::parse(&format!(r#"{{"subject":"lti.frameResize","height":{height}}}"#));
    if let (Ok(message), Ok(Some(parent))) = (message, window().parent()) {
        let _ = parent.post_message(&message, "*");
    }
}

/// Starts a download. `Ok` does not prove that it worked, since a sandbox may block it without an error.
pub fn download(name: &str, content: &JsValue) -> Result<(), JsValue> {
    const TIME_TO_START_MS: u32 = 60_000;
    let address = Url::create_object_url_with_blob(&Blob::new_with_blob_sequence(&Array::of1(content))?)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(TIME_TO_START_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

/// The text of the single file, made to open at a link.
pub async fn single_file(built_in_link: &str) -> Result<JsValue, String> {
    JsFuture::from(host().single_file(built_in_link)).await.map_err(|error| message_of(&error))
}

/// Paints one of our own SVG exports, downloads that, and returns whether it could.
pub async fn download_as_png(name: &str, svg: &str) -> bool {
    let picture = JsFuture::from(host().svg_to_png(svg)).await;
    picture.is_ok_and(|picture| !picture.is_null() && download(name, &picture).is_ok())
}

pub async fn download_single_file(built_in_link: &str) -> Result<(), String> {
    download("turnwise.html", &single_file(built_in_link).await?).map_err(|error| message_of(&error))
}
