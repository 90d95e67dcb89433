//! Game UI that can be tested.
//!
//! Artists write RML and RCSS, and the game owns plain Rust data. A [`Ui`] turns input and that data into a draw list,
//! and reads nothing else, so the same input gives the same picture on every machine.
//!
//! ```
//! use footlight_core::input::{FrameInput, InputEvent, MouseButton};
//! use footlight_core::{App, Event, Frame, MemoryFiles, Model, Ui};
//!
//! #[derive(Model)]
//! struct Purse {
//!     gold: u32,
//! }
//!
//! #[derive(Event)]
//! enum Action {
//!     Earn(u32),
//! }
//!
//! struct Game {
//!     ui: Ui,
//!     purse: Purse,
//! }
//!
//! impl App for Game {
//!     fn step(&mut self, input: &FrameInput) -> Frame {
//!         for Action::Earn(gold) in self.ui.handle(input, &mut ("purse", &mut self.purse)) {
//!             self.purse.gold += gold;
//!         }
//!         self.ui.frame(&("purse", &mut self.purse))
//!     }
//! }
//!
//! let markup = r#"<rml><body data-model="purse">
//!     <button data-event-click="earn(5)">{{ gold }} gold</button>
//! </body></rml>"#;
//! let mut ui = Ui::new(MemoryFiles::default().with_text("purse.rml", markup));
//! ui.load("purse.rml")?;
//! let mut game = Game { ui, purse: Purse { gold: 0 } };
//! game.step(&FrameInput::default());
//!
//! let middle = game.ui.find("button").unwrap().rect.center();
//! let click = [InputEvent::Point(middle), InputEvent::Press(MouseButton::Left), InputEvent::Release(MouseButton::Left)];
//! game.step(&FrameInput { events: click.into(), ..FrameInput::default() });
//! assert_eq!(game.ui.find("button").unwrap().text, "5 gold");
//! # Ok::<(), footlight_core::Diagnostic>(())
//! ```
#![forbid(unsafe_code)]

pub use footlight_action as action;
pub use footlight_app::{Clip, FileRequest, Rumble, Sound};
pub use footlight_app::{Frame, Request, Used};
#[cfg(feature = "accesskit")]
pub use footlight_app::{accesskit, assist_input};
pub use footlight_document::check;
pub use footlight_document::{Counts, CustomElement, CustomElements, DocumentId, ElementInfo, Selection, Ui};
pub use footlight_document::{ElementState, Miss, Target, WhichDocument};
#[cfg(feature = "import")]
pub use footlight_import as import;
pub use footlight_kits as kits;
pub use footlight_markup::escape;
pub use footlight_model::{Call, Event, Model, Tracked};
#[cfg(feature = "physics")]
pub use footlight_physics as physics;
pub use footlight_play as play;
pub use footlight_play::{App, Header, Recorder, Recording};
#[cfg(feature = "rig")]
pub use footlight_rig as rig;
#[cfg(feature = "zip")]
pub use footlight_source::Archive;
pub use footlight_source::{Diagnostic, FileError, Files, Layers, Location, MemoryFiles, Severity, SourceText};
pub use footlight_stage as stage;
pub use footlight_store::{MemoryStore, StoredFile};
pub use footlight_text::{FaceOptions, NotAFont};
pub use footlight_workbench::Workbench;
pub use {footlight_draw as draw, footlight_input as input, footlight_model as model, footlight_story as story};

/// Runs the examples in the manual.
#[cfg(doctest)]
mod manual {
    #[cfg(feature = "accesskit")]
    #[doc = include_str!("../../../docs/accessibility.md")]
    struct Accessibility;
    #[doc = include_str!("../../../docs/kits.md")]
    struct Kits;
    #[doc = include_str!("../../../docs/custom-elements.md")]
    struct CustomElements;
    #[doc = include_str!("../../../docs/input.md")]
    struct Input;
    #[doc = include_str!("../../../docs/requests.md")]
    struct Requests;
    #[cfg(feature = "fluent")]
    #[doc = include_str!("../../../docs/localisation.md")]
    struct Localisation;
    #[doc = include_str!("../../../docs/queries.md")]
    struct Queries;
    #[doc = include_str!("../../../docs/virtual-lists.md")]
    struct VirtualLists;
    #[doc = include_str!("../../../docs/3d.md")]
    struct Views;
    #[cfg(all(feature = "import", feature = "physics"))]
    #[doc = include_str!("../../../docs/characters.md")]
    struct Characters;
}
