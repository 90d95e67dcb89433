//! The differences that only the draw lists show.

use std::collections::BTreeSet;

use footlight_document::ElementState;
use footlight_draw::Rect;

use super::{Reason, reason};
use crate::notes::Notes;

/// What is drawn differently where the tree gives no reason, such as a gradient, a shadow or a picture.
pub fn redrawn(old: &Notes, new: &Notes, known: &[Reason]) -> Vec<Reason> {
    let is_explained =
        |area: Rect| known.iter().flat_map(|it| [&it.before, &it.after]).flatten().any(|it| it.contains(area.center()));
    let only_in = |these: &Notes, those: &Notes| {
        let shared = BTreeSet::from_iter(those.drawn.iter());
        let unshared = these.drawn.iter().filter(|entry| !shared.contains(entry));
        let placed = unshared.map(|(text, edges)| (text.clone(), Notes::rect(*edges)));
        // Words move up when anything near them changes.
        let is_reflow = |entry: &str| !known.is_empty() && kind(entry) == "text";
        placed.filter(|(entry, area)| !is_explained(*area) && !is_reflow(entry)).collect::<Vec<_>>()
    };
    let describe = |notes: &Notes, area: Rect, what: String| {
        let gap = |it: &&ElementState| ((it.rect.min - area.min).abs() + (it.rect.max - area.max).abs()).element_sum();
        let owner = notes
            .elements
            .iter()
            .rev()
            .filter(|it| it.rect.contains(area.center()))
            .min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let anonymous = Reason { text: format!("the frame {what}"), ..Reason::default() };
        Reason { before: vec![area], after: vec![area], ..owner.map_or(anonymous, |it| reason(None, Some(it), &what)) }
    };
    let (mut gone, mut reasons) = (only_in(old, new), Vec::new());
    for (is, area) in only_in(new, old) {
        let is_same_thing = |(was, at): &(String, Rect)| kind(was) == kind(&is) && at.contains(area.center());
        let what = match gone.iter().position(is_same_thing) {
            Some(index) => difference(&gone.remove(index).0, &is),
            None => format!("now draws {is}"),
        };
        reasons.push(describe(new, area, what));
    }
    reasons.extend(gone.into_iter().map(|(was, area)| describe(old, area, format!("no longer draws {was}"))));
    reasons
}

fn kind(entry: &str) -> &str {
    entry.split(' ').next().unwrap_or_default()
}

/// The words in which two entries of a draw list differ.
fn difference(was: &str, is: &str) -> String {
    let [from, to] = [(was, is), (is, was)].map(|(this, other)| {
        let own = Vec::from_iter(this.split(' ').filter(|word| other.split(' ').all(|shared| shared != *word)));
        if own.is_empty() { this.to_owned() } else { own.join(" ") }
    });
    format!("changed its {} from {from} to {to}", kind(is))
}
