//! Evaluating the statements of `data-event-*`.

use footlight_model::{Call, Item, Path, Statement, Step, Value};
use footlight_source::Location;

use super::Binder;
use crate::tree::NodeId;

/// What a statement asks of the game.
pub enum Outcome {
    /// Set the variable at this path, from the record of models.
    Assign(Vec<Step>, Value),
    Call(Call),
}

impl Binder<'_> {
    /// Evaluates `statement` as the element `id` sees the data, or gives `None` if its row is gone.
    pub fn run(mut self, id: NodeId, statement: &Statement, event: &[(&str, Value)], at: &Location) -> Option<Outcome> {
        if self.tree.lineage(id).any(|id| self.tree.is_leaving_row(id)) {
            return None;
        }
        let mut loops: Vec<_> = self.tree.lineage(id).filter_map(|id| self.tree.element(id)?.row.clone()).collect();
        let mut row_paths = Vec::new();
        while let Some((plan, index)) = loops.pop() {
            let mut path = self.whole_path(&plan.list, &row_paths, &[], at);
            path.push(Step::Index(index));
            row_paths.push(path);
            let row = self.list(&plan).row(index)?;
            self.items.push(Item { node: &row.node, index });
        }
        Some(match statement {
            Statement::Assign(target, value) => {
                let value = self.evaluate(at, event, |around| value.evaluate(around));
                Outcome::Assign(self.whole_path(target, &row_paths, event, at), value)
            }
            Statement::Call(name, arguments) => {
                let arguments =
                    self.evaluate(at, event, |around| arguments.iter().map(|each| each.evaluate(around)).collect());
                Outcome::Call(Call { name: name.clone(), arguments })
            }
        })
    }

    fn whole_path(
        &mut self,
        path: &Path,
        row_paths: &[Vec<Step>],
        event: &[(&str, Value)],
        at: &Location,
    ) -> Vec<Step> {
        let (row, steps) = self.evaluate(at, event, |around| path.steps(around));
        row.and_then(|depth| row_paths.get(depth)).into_iter().flatten().cloned().chain(steps).collect()
    }
}
