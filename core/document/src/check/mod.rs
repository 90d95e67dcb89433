//! Finding the faults that a frame would meet only later: in a rule that does not match yet, a branch that is not
//! taken, or a handler that has not run.

mod bindings;
mod references;
mod spelling;
mod traps;

use footlight_model::{Data, Event, Model};
use footlight_source::{Diagnostic, Files};

use crate::Ui;
use crate::load::{ElementPlan, Plan};

/// As [`Ui::check`], for the document at `path` alone.
pub fn check<E: Event>(files: impl Files + 'static, path: &str, models: &impl Model) -> Vec<Diagnostic> {
    let mut ui = Ui::new(files);
    ui.load(path).map_or_else(|fault| vec![fault], |_| ui.check::<E>(models))
}

impl Ui {
    /// The errors in the loaded documents, given the game's `models` and its event type `E`. A test asserts that there
    /// are none. Give each list a row and each `Option` a value, since only then are the names in them checked.
    pub fn check<E: Event>(&mut self, models: &impl Model) -> Vec<Diagnostic> {
        let mut faults = self.frame(models).diagnostics;
        faults.extend(self.audit::<E>(Some(&Data::of(models))));
        faults.retain(|fault| !fault.is_doubtful);
        faults
    }

    /// For tools: every fault in the loaded documents that no frame has reported, with the
    /// [doubtful](Diagnostic::is_doubtful) ones. Without `models`, the names of variables are not checked.
    pub fn audit<E: Event>(&mut self, models: Option<&Data>) -> Vec<Diagnostic> {
        self.settle(&mut ());
        for document in self.documents.values() {
            let Some(body) = self.tree.element(document.root) else { continue };
            let plans = elements(&body.plan);
            references::check(&plans, &document.stylist, &mut self.assets);
            bindings::check::<E>(&body.plan, models, &self.data, &mut self.assets.faults);
            spelling::check_names(&plans, &mut self.assets);
            spelling::check_glyphs(&self.tree, document.root, &mut self.assets);
            traps::check(&self.tree, document, &plans, &mut self.assets);
        }
        self.reported.take_new(&mut self.assets.faults)
    }

    /// The path of every file that it has read, or tried to.
    pub fn paths_read(&self) -> impl Iterator<Item = &str> {
        self.assets.paths_read.iter().map(String::as_str)
    }

    /// The paths of the Fluent files in use, with `{language}` in them.
    pub fn message_paths(&self) -> impl Iterator<Item = &str> {
        self.data.messages.paths()
    }
}

/// `body` and every element written in it, a loop's once.
fn elements(body: &ElementPlan) -> Vec<&ElementPlan> {
    let (mut found, mut next) = (vec![body], 0);
    while let Some(plan) = found.get(next) {
        found.extend(plan.children.iter().filter_map(|child| match child {
            Plan::Element(element) => Some(&**element),
            Plan::Loop(repeat) => Some(&repeat.body),
            Plan::Text(_) | Plan::BoundText(_) => None,
        }));
        next += 1;
    }
    found
}
