//! The object that a game holds.

mod carried;
mod frame;
mod reload;
mod stack;

use std::borrow::Cow;
use std::time::Duration;

pub(crate) use carried::Carried;
use footlight_action::Input;
use footlight_draw::{DrawList, UVec2};
use footlight_model::Value;
use footlight_source::{Diagnostic, Files};
use footlight_text::{FaceOptions, NotAFont};
use slotmap::SlotMap;
pub use stack::WhichDocument;

use crate::assets::Assets;
use crate::bind::BoundData;
use crate::document::{Document, DocumentId};
use crate::interact::Interaction;
use crate::load::{Loaded, load};
use crate::paint::Scratch;
use crate::report::Reported;
use crate::restyle::Overrides;
use crate::tree::Tree;

/// Some documents, and the state of the player's dealings with them.
///
/// Each frame, give it the input with [`Ui::handle`], react to the events that come back, and get the picture from
/// [`Ui::frame`]. Both take the game's *models*: any [`Model`](footlight_model::Model) whose fields are named as
/// documents name them in `data-model`, or one pair such as `("menu", &mut menu)`.
pub struct Ui {
    pub(crate) tree: Tree,
    pub(crate) assets: Assets,
    pub(crate) data: BoundData,
    pub(crate) documents: SlotMap<DocumentId, Document>,
    /// The documents that show, back to front.
    pub(crate) shown: Vec<DocumentId>,
    /// Those of them that keep input to themselves. The last one has it.
    pub(crate) modals: Vec<stack::Modal>,
    /// The documents that are kept only until their last events have run.
    closing: Vec<DocumentId>,
    pub(crate) interaction: Interaction,
    pub(crate) input: Input,
    pub(crate) now: Duration,
    /// The game's own dp ratio, which otherwise is the display's scale.
    dp_ratio: Option<f32>,
    is_environment_new: bool,
    /// Whether `picture` is stale in a way that marks no node: the documents' order or size, or the stick cursor.
    pub(crate) needs_composing: bool,
    picture: DrawList,
    /// How many layout passes there have been.
    passes: u64,
    scratch: Scratch,
    pub(crate) reported: Reported,
    /// The properties that the game sets through [`Ui::select`].
    pub(crate) styles_from_code: Overrides,
    /// `Some` while a screen reader is on.
    #[cfg(feature = "accesskit")]
    pub(crate) listener: Option<crate::accessibility::Listener>,
}

impl Ui {
    /// A `Ui` with no documents, which reads from `files`.
    pub fn new(files: impl Files + 'static) -> Self {
        Self {
            tree: Tree::default(),
            assets: Assets::new(Box::new(files)),
            data: BoundData::default(),
            documents: SlotMap::default(),
            shown: Vec::new(),
            modals: Vec::new(),
            closing: Vec::new(),
            interaction: Interaction::default(),
            input: Input::default(),
            now: Duration::ZERO,
            dp_ratio: None,
            is_environment_new: false,
            needs_composing: true,
            picture: DrawList::default(),
            passes: 0,
            scratch: Scratch::default(),
            reported: Reported::default(),
            styles_from_code: Overrides::from_source("Ui::select"),
            #[cfg(feature = "accesskit")]
            listener: None,
        }
    }

    /// Loads a document and shows it in front. Its models need not exist yet.
    ///
    /// It fails only when there is nothing to show. Lesser faults come with the next frame.
    pub fn load(&mut self, path: &str) -> Result<DocumentId, Diagnostic> {
        self.load_hidden(path).inspect(|&id| self.show(id))
    }

    /// As [`Ui::load`], but the document waits for [`Ui::show`].
    pub fn load_hidden(&mut self, path: &str) -> Result<DocumentId, Diagnostic> {
        let path = footlight_source::resolve_path("", path);
        let loaded = self.read_document(&path)?;
        let id = self.documents.insert_with_key(|id| Document::new(id, path, loaded, &mut self.tree, &self.assets));
        self.announce("load", self.documents[id].root);
        Ok(id)
    }

    fn read_document(&mut self, path: &str) -> Result<Loaded, Diagnostic> {
        let loaded = load(path, &mut self.assets, &mut self.data.mirror)?;
        self.data.messages.link(&loaded.messages, &mut self.assets);
        Ok(loaded)
    }

    /// Adds a font. It also serves as a fallback for the characters that other fonts lack.
    pub fn add_font(&mut self, bytes: impl Into<Cow<'static, [u8]>>, options: &FaceOptions) -> Result<(), NotAFont> {
        self.assets.fonts.add(bytes.into(), options)?;
        self.assets.has_new_fonts = true;
        Ok(())
    }

    /// Lets expressions call `transform` by `name`. Its result must depend on its arguments alone.
    pub fn add_transform(&mut self, name: &str, transform: fn(&[Value]) -> Value) {
        self.data.transforms.add(name, transform);
        self.rebind_all();
    }

    /// Has every binding run again, since what it calls has changed.
    pub(crate) fn rebind_all(&mut self) {
        self.documents.values_mut().for_each(|document| document.unseen = footlight_model::Reads::EVERYTHING);
    }

    /// The viewport, in pixels.
    pub fn size(&self) -> UVec2 {
        self.assets.environment.size.as_uvec2()
    }

    /// Sets the pixels in one `dp`, from 0.05 to 20. Until this is called, that is the display's scale.
    pub fn set_dp_ratio(&mut self, ratio: f32) {
        self.dp_ratio = Some(ratio);
        self.follow_scale(ratio);
    }

    /// Turns on or off the rules in `@media (theme: name)`.
    pub fn set_theme(&mut self, name: &str, is_active: bool) {
        let themes = &mut self.assets.environment.themes;
        if themes.iter().any(|theme| &**theme == name) != is_active {
            themes.retain(|theme| &**theme != name);
            themes.extend(is_active.then(|| name.into()));
            self.is_environment_new = true;
        }
    }

    /// Drops everything that is kept only to save work. The next frame is made from scratch, and is the same.
    pub fn forget_caches(&mut self) {
        self.assets.fonts.forget();
        self.documents.values_mut().for_each(|document| document.forget(&mut self.tree));
    }

    pub(crate) fn follow_scale(&mut self, display_scale: f32) {
        let ratio = self.dp_ratio.unwrap_or(display_scale);
        let ratio = if ratio.is_nan() { 1.0 } else { ratio.clamp(0.05, 20.0) };
        self.is_environment_new |= std::mem::replace(&mut self.assets.environment.dp_ratio, ratio) != ratio;
    }

    pub(crate) fn resize(&mut self, size: UVec2) {
        let size = size.min(UVec2::splat(1 << 16)).as_vec2();
        if std::mem::replace(&mut self.assets.environment.size, size) != size {
            self.is_environment_new = true;
            for index in 0..self.shown.len() {
                self.announce("resize", self.documents[self.shown[index]].root);
            }
        }
    }
}
