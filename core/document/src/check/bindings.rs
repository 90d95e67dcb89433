//! Variables, functions, messages and callbacks that the game lacks.

use footlight_model::{Call, CallError, Event, Finding, Statement, Survey, Value};
use footlight_source::{Diagnostic, Location};

use crate::bind::BoundData;
use crate::interact::refusal;
use crate::load::{Action, ElementPlan, Plan, TextPart, View, ViewPlan};

struct Checker<'a> {
    survey: Survey<'a>,
    data: &'a BoundData,
    accepts: fn(&Call) -> Result<(), CallError>,
    faults: &'a mut Vec<Diagnostic>,
}

pub fn check<E: Event>(
    body: &ElementPlan,
    root: Option<&footlight_model::Data>,
    data: &BoundData,
    faults: &mut Vec<Diagnostic>,
) {
    let survey = Survey { root, loops: Vec::new(), findings: Vec::new() };
    Checker { survey, data, accepts: |call| E::from_call(call).map(drop), faults }.element(body);
}

impl Checker<'_> {
    fn element(&mut self, plan: &ElementPlan) {
        plan.views.iter().for_each(|view| self.view(view));
        for handler in &plan.handlers {
            if let Action::Run(statements) = &handler.action {
                statements.iter().for_each(|statement| self.statement(statement, &handler.location));
            }
        }
        for child in &plan.children {
            match child {
                Plan::Element(element) => self.element(element),
                Plan::Text(_) => {}
                Plan::BoundText(view) => self.view(view),
                Plan::Loop(repeat) => {
                    let rows = Survey::parts(&self.survey.path(&repeat.list));
                    self.survey.loops.push(rows);
                    repeat.key.iter().for_each(|key| self.survey.expression(key));
                    self.report(&repeat.location);
                    self.element(&repeat.body);
                    self.survey.loops.pop();
                }
            }
        }
    }

    fn view(&mut self, plan: &ViewPlan) {
        match &plan.view {
            View::Element(_, expression) => self.survey.expression(expression),
            View::Text(parts) => {
                for part in parts {
                    if let TextPart::Bound(expression) = part {
                        self.survey.expression(expression);
                    }
                }
            }
        }
        self.report(&plan.location);
    }

    fn statement(&mut self, statement: &Statement, at: &Location) {
        match statement {
            Statement::Assign(target, value) => {
                self.survey.path(target);
                self.survey.expression(value);
            }
            Statement::Call(name, arguments) => {
                arguments.iter().for_each(|argument| self.survey.expression(argument));
                let call = Call { name: name.clone(), arguments: vec![Value::Nothing; arguments.len()] };
                // The arguments' values are not known, but their number is.
                if let Err(why @ (CallError::Unknown(_) | CallError::Arity(_))) = (self.accepts)(&call) {
                    self.faults.push(refusal(&call, &why, at.clone()));
                }
            }
        }
        self.report(at);
    }

    fn report(&mut self, at: &Location) {
        for finding in self.survey.findings.drain(..) {
            match &finding {
                Finding::Function(name, _) if self.data.transforms.names().any(|known| known == name) => {}
                Finding::Function(name, key) if name == "t" => {
                    key.iter().for_each(|key| self.data.messages.require(&key.to_string(), at, self.faults));
                }
                _ => self.faults.push(self.data.unknown(&finding, at)),
            }
        }
    }
}
