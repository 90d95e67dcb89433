//! What the player can ask for.

use footlight_core::Event;

use crate::{Dialog, Scene};

/// A callback from a document, where `UseAbility(2)` is written `use_ability(2)`, or what a control means.
#[derive(Clone, Debug, PartialEq, Event)]
pub enum Action {
    // Anywhere
    Go(Scene),
    /// Goes this many screens along the bar.
    Cycle(isize),
    Open(Dialog),
    /// Closes the dialog, or else returns to the menu.
    Back,
    NewGame,
    Quit,
    ToggleDeveloper,
    Reload,

    // Settings
    Apply,
    Revert,
    RestoreDefaults,
    Rebind(String),
    ResetBindings,

    // Input
    ShowDevice(usize),
    RenameDevice(String),
    SwapTwins,
    Identify,
    /// Opens the binding at this index of this action for editing, or closes it.
    PickBinding(String, usize),
    AddBinding(String),
    ReplaceBinding,
    CycleTrigger,
    RemoveBinding,
    RestoreBindings(String),
    RestoreAllBindings,
    SetLeftHanded(bool),
    /// In percent.
    SetDeadZone(f32),
    SaveBindings,
    LoadBindings,

    // Inventory
    ChooseSlot(usize),
    UseSlot(usize),
    Lift(usize),
    Drop(usize),
    LetGo,
    Sort,

    // HUD
    UseAbility(usize),

    // Dialogue
    Skip,
    Answer(usize),
    Send,

    // Shop
    Buy(usize),
}
