//! Saying why an element was not found.

use footlight_document::{ElementState, Target, Ui};

const MOST_SUGGESTIONS: usize = 4;
/// From 0 for nothing in common to 1 for the same.
const LEAST_LIKENESS: f64 = 0.6;
/// Longer texts are compared, and shown, only this far.
const LONGEST: usize = 60;

/// Says that nothing matches `target`, and lists what nearly does.
pub fn explain_absence(ui: &mut Ui, target: &Target) -> String {
    if ui.look_up(target).is_none() {
        return format!("{target} is not a selector");
    }
    let (Target::Selector(wanted) | Target::Text(wanted) | Target::Label(wanted)) = target;
    if matches!(target, Target::Selector(_)) && !ui.select(wanted).is_empty() {
        return format!("{target} is in a document, but does not show");
    }
    let plain =
        |text: &str| text.trim_start_matches(['#', '.']).chars().take(LONGEST).collect::<String>().to_lowercase();
    // Any one part of a selector may be the slip.
    let parts = wanted.split([' ', '>', '.', '#', ':']).filter(|_| matches!(target, Target::Selector(_)));
    let wanted: Vec<_> = parts.chain([&**wanted]).filter(|part| !part.is_empty()).map(plain).collect();
    let mut near = Vec::new();
    for known in ui.outline().into_iter().flat_map(names) {
        let (Target::Selector(name) | Target::Text(name) | Target::Label(name)) = &known;
        let likeness = wanted.iter().map(|wanted| likeness(wanted, &plain(name))).fold(0.0, f64::max);
        if likeness >= LEAST_LIKENESS && near.iter().all(|(_, other)| *other != known) {
            near.push((likeness, known));
        }
    }
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let near: Vec<_> = near.iter().take(MOST_SUGGESTIONS).map(|(_, known)| known.to_string()).collect();
    let suggestions = if near.is_empty() { String::new() } else { format!("; near matches: {}", near.join(", ")) };
    format!("nothing that shows matches {target}{suggestions}")
}

fn likeness(wanted: &str, name: &str) -> f64 {
    let is_part = wanted.len().min(name.len()) > 2 && (name.contains(wanted) || wanted.contains(name));
    strsim::normalized_damerau_levenshtein(wanted, name).max(if is_part { LEAST_LIKENESS } else { 0.0 })
}

fn names(ElementState { tag, id, classes, own_text, label, .. }: ElementState) -> impl Iterator<Item = Target> {
    let selectors = id.map(|id| format!("#{id}")).into_iter().chain(classes.into_iter().map(|it| format!(".{it}")));
    let label = label.filter(|label| *label != own_text).map(Target::Label);
    let text = Some(own_text).filter(|text| (1..=LONGEST).contains(&text.len())).map(Target::Text);
    selectors.chain([tag]).map(Target::Selector).chain(label).chain(text)
}
