//! Why a picture changed, from the tree and the draw list that it was drawn from.

mod drawing;
mod trees;

use std::collections::{BTreeMap, BTreeSet};

use drawing::redrawn;
use footlight_document::ElementState;
use footlight_draw::{Rect, Vec2};
use serde::{Deserialize, Serialize};
use trees::Trees;

use crate::notes::Notes;

const MOST_REASONS: usize = 40;
/// Lengths that differ by less than this are the same.
const SLACK: f32 = 0.01;

/// One difference between two pictures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    /// What changed, and from what to what.
    pub text: String,
    /// The file and line where that element is written.
    pub source: String,
    /// Where it was in the old picture, and then any others from that line that changed alike.
    pub before: Vec<Rect>,
    /// Where they are in the new one.
    pub after: Vec<Rect>,
}

/// The differences, with the likely causes before what only follows from them.
pub fn explain(old: &Notes, new: &Notes) -> Vec<Reason> {
    let trees = Trees::new(&old.elements, &new.elements);
    let (mut reasons, mut shifts) = (Vec::new(), Vec::new());
    for (index, is) in new.elements.iter().enumerate() {
        let parent = trees.new_parents[index].and_then(|parent| trees.pair(parent));
        match trees.pair(index) {
            Some((was, is)) => {
                let inherited = parent.map(|(was, is)| changes(was, is)).unwrap_or_default();
                let own = changes(was, is).into_iter().filter(|change| !inherited.contains(change));
                reasons.extend(own.map(|change| reason(Some(was), Some(is), &change)));
                shifts.extend(shift(was, is, parent).map(|shift| reason(Some(was), Some(is), &shift)));
            }
            None if parent.is_some() || is.depth == 0 => reasons.push(reason(None, Some(is), "appeared")),
            None => {}
        }
    }
    reasons.extend(trees.gone().map(|was| reason(Some(was), None, "is gone")));
    let mut reasons = grouped(reasons, |it| format!("{} {}", it.source, it.text));
    reasons.extend(grouped(shifts, |it| it.source.clone()));
    reasons.extend(grouped(redrawn(old, new, &reasons), |it| format!("{} {}", it.source, it.text)));
    if reasons.len() > MOST_REASONS {
        let more = reasons.split_off(MOST_REASONS).len();
        reasons.push(Reason { text: format!("and {more} more"), ..Reason::default() });
    }
    reasons
}

/// The first reason with each key, standing for the rest, as for the rows of a list.
fn grouped(reasons: Vec<Reason>, key: impl Fn(&Reason) -> String) -> Vec<Reason> {
    let (mut groups, mut places) = (Vec::<(Reason, usize)>::new(), BTreeMap::new());
    for reason in reasons {
        let place = *places.entry(key(&reason)).or_insert(groups.len());
        match groups.get_mut(place) {
            Some((first, more)) => {
                first.before.extend(reason.before);
                first.after.extend(reason.after);
                *more += 1;
            }
            None => groups.push((reason, 0)),
        }
    }
    let counted = |(first, more): (Reason, usize)| match more {
        0 => first,
        _ => Reason { text: format!("{} (and {more} more like it)", first.text), ..first },
    };
    groups.into_iter().map(counted).collect()
}

fn reason(was: Option<&ElementState>, is: Option<&ElementState>, what: &str) -> Reason {
    let (name, source) = is.or(was).map(|it| (it.selector(), it.source.clone())).unwrap_or_default();
    let [before, after] = [was, is].map(|element| Vec::from_iter(element.map(|it| it.rect)));
    Reason { text: format!("`{name}` {what}"), source, before, after }
}

/// All that differs but the box.
fn changes(was: &ElementState, is: &ElementState) -> Vec<String> {
    let properties = |element: &ElementState| {
        let mut all = element.looks.clone();
        all.insert("text".into(), format!("{:?}", element.own_text));
        all.extend(element.value.as_ref().map(|value| ("value".into(), format!("{value:?}"))));
        let lists = [("class", &element.classes), ("state", &element.states)].into_iter();
        all.extend(lists.filter(|list| !list.1.is_empty()).map(|(name, list)| (name.into(), list.join(" "))));
        all
    };
    let (was, is) = (properties(was), properties(is));
    let names = BTreeSet::from_iter(was.keys().chain(is.keys())).into_iter();
    let change = |name: &String| {
        let [from, to] = [&was, &is].map(|all| all.get(name).map_or("none", String::as_str));
        (from != to).then(|| format!("changed {name} from {from} to {to}"))
    };
    names.filter_map(change).collect()
}

/// How its box differs, unless it was only carried along by its parent's.
fn shift(was: &ElementState, is: &ElementState, parent: Option<(&ElementState, &ElementState)>) -> Option<String> {
    let pair =
        |it: Vec2, between| format!("{}{between}{}", (it.x * 100.0).round() / 100.0, (it.y * 100.0).round() / 100.0);
    let (was, is, carried) = (was.rect, is.rect, parent.map_or(Vec2::ZERO, |(was, is)| is.rect.min - was.rect.min));
    // Notes come from a file, which may give an element no place at all.
    if !(was.size().is_finite() && is.size().is_finite()) {
        return None;
    }
    let has_moved = [Vec2::ZERO, carried].iter().all(|excused| !(is.min - was.min).abs_diff_eq(*excused, SLACK));
    let moved = has_moved.then(|| format!("moved from {} to {}", pair(was.min, ","), pair(is.min, ",")));
    let resized = (!was.size().abs_diff_eq(is.size(), SLACK))
        .then(|| format!("changed size from {} to {}", pair(was.size(), "x"), pair(is.size(), "x")));
    [moved, resized].into_iter().flatten().reduce(|moved, resized| format!("{moved} and {resized}"))
}
