//! The models that the room is filled from.

use std::collections::BTreeMap;

use footlight_core::rig::Asset;
use footlight_core::{Diagnostic, Files};
use serde::Deserialize;

use crate::data;

/// Something in the room that a pack may have a model for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the pieces explain themselves")]
pub enum Piece {
    Floor,
    Wall,
    Doorway,
    Door,
    Stairs,
    Column,
    Tree,
    Cone,
    Crate,
    Barrel,
    Chest,
    Barrier,
    Pole,
    Person,
    Horse,
    Dog,
}

/// What one asset pack calls the pieces, as `characters/packs.json` has it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// For messages.
    pub name: String,
    /// A model that only this pack has. Where that is, the pack is.
    pub known_by: String,
    /// The file name of each piece that it has.
    pub pieces: BTreeMap<Piece, String>,
    /// The names of meshes to leave out, such as the spare weapons that a character's file holds.
    #[serde(default)]
    pub without: Vec<String>,
}

/// Loaded models, each with a name to show. An empty cast is a complete one.
#[derive(Clone, Debug, Default)]
pub struct Cast {
    /// The first for each piece is used, and up to four people. They may be of any size.
    pub pieces: Vec<(Piece, String, Asset)>,
    /// Rigged models to add to the row.
    pub guests: Vec<(String, Asset)>,
}

impl Pack {
    /// The packs that the scene knows.
    pub fn all(files: &impl Files) -> Result<Vec<Self>, Diagnostic> {
        data::read_json(files, "characters/packs.json")
    }
}

impl Cast {
    /// Takes out the first model that it has for a piece.
    pub(super) fn take(&mut self, piece: Piece) -> Option<(String, Asset)> {
        let (_, name, asset) = self.pieces.remove(self.pieces.iter().position(|it| it.0 == piece)?);
        Some((name, asset))
    }
}
