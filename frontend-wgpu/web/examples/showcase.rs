//! The showcase, as a module for a browser. `scripts/web` builds it.
#![cfg(target_arch = "wasm32")]

use footlight_core::MemoryFiles;
use footlight_scenes::{Setup, Showcase};
use footlight_web::Page;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// What the page calls.
#[wasm_bindgen]
pub async fn start(canvas: web_sys::HtmlCanvasElement) -> Result<Page, JsError> {
    let files = MemoryFiles::from(include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../ui"));
    Page::open(Showcase::new(files, &Setup::default())?, canvas).await
}
