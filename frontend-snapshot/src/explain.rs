//! Why a picture changed, from the tree and the draw list that it was drawn from.

use std::collections::{BTreeMap, BTreeSet};

use footlight_document::ElementState;
use footlight_draw::{Rect, Vec2};
use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices};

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
    /// Where it was in the old picture.
    pub before: Option<Rect>,
    /// Where it is in the new one.
    pub after: Option<Rect>,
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
    reasons.append(&mut shifts);
    reasons.extend(redrawn(old, new, &reasons));
    if reasons.len() > MOST_REASONS {
        let more = reasons.split_off(MOST_REASONS).len();
        reasons.push(Reason { text: format!("and {more} more"), ..Reason::default() });
    }
    reasons
}

fn reason(was: Option<&ElementState>, is: Option<&ElementState>, what: &str) -> Reason {
    let (name, source) = is.or(was).map(|it| (it.selector(), it.source.clone())).unwrap_or_default();
    Reason { text: format!("`{name}` {what}"), source, before: was.map(|it| it.rect), after: is.map(|it| it.rect) }
}

/// Two outlines, and which element of one is which of the other.
struct Trees<'a> {
    old: &'a [ElementState],
    new: &'a [ElementState],
    new_parents: Vec<Option<usize>>,
    /// The old index for each new one.
    matches: BTreeMap<usize, usize>,
}

impl<'a> Trees<'a> {
    fn new(old: &'a [ElementState], new: &'a [ElementState]) -> Self {
        let keys = |all: &'a [ElementState]| Vec::from_iter(all.iter().map(|it| (&it.tag, &it.id, &it.own_text)));
        let (mut matches, mut unmatched) = (BTreeMap::new(), BTreeSet::from_iter(0..old.len()));
        let edits = capture_diff_slices(Algorithm::Patience, &keys(old), &keys(new));
        for (tag, was, is) in edits.iter().map(|edit| edit.as_tag_tuple()) {
            // Among those that were replaced, one of the same kind has only changed its text.
            let mut was = was.peekable();
            for is in is {
                let is_alike = |was: &usize| (&old[*was].tag, &old[*was].id) == (&new[is].tag, &new[is].id);
                let found = if tag == DiffTag::Equal { was.next() } else { was.clone().find(is_alike) };
                while was.next_if(|was| Some(*was) <= found).is_some() {}
                matches.extend(found.filter(|was| unmatched.remove(was)).map(|was| (is, was)));
            }
        }
        // One with an id is itself wherever it has gone.
        for (is, element) in new.iter().enumerate().filter(|(_, element)| element.id.is_some()) {
            if !matches.contains_key(&is)
                && let Some(was) = unmatched.iter().copied().find(|was| old[*was].id == element.id)
            {
                unmatched.remove(&was);
                matches.insert(is, was);
            }
        }
        Self { old, new, new_parents: parents(new), matches }
    }

    fn pair(&self, new: usize) -> Option<(&'a ElementState, &'a ElementState)> {
        Some((&self.old[*self.matches.get(&new)?], &self.new[new]))
    }

    /// The outermost of the elements that are no more.
    fn gone(&self) -> impl Iterator<Item = &'a ElementState> {
        let kept = BTreeSet::from_iter(self.matches.values().copied());
        let all = self.old.iter().enumerate().zip(parents(self.old));
        all.filter(move |((index, _), parent)| !kept.contains(index) && parent.is_none_or(|it| kept.contains(&it)))
            .map(|((_, element), _)| element)
    }
}

fn parents(elements: &[ElementState]) -> Vec<Option<usize>> {
    let mut open: Vec<usize> = Vec::new();
    let parent = |(index, element): (usize, &ElementState)| {
        open.retain(|around| elements[*around].depth < element.depth);
        open.push(index);
        open.iter().rev().nth(1).copied()
    };
    elements.iter().enumerate().map(parent).collect()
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
    let has_moved = [Vec2::ZERO, carried].iter().all(|excused| !(is.min - was.min).abs_diff_eq(*excused, SLACK));
    let moved = has_moved.then(|| format!("moved from {} to {}", pair(was.min, ","), pair(is.min, ",")));
    let resized = (!was.size().abs_diff_eq(is.size(), SLACK))
        .then(|| format!("changed size from {} to {}", pair(was.size(), "x"), pair(is.size(), "x")));
    [moved, resized].into_iter().flatten().reduce(|moved, resized| format!("{moved} and {resized}"))
}

/// What is drawn differently where the tree gives no reason, such as a gradient, a shadow or a picture.
fn redrawn(old: &Notes, new: &Notes, known: &[Reason]) -> Vec<Reason> {
    let is_explained =
        |area: Rect| known.iter().flat_map(|it| [it.before, it.after]).flatten().any(|it| it.contains(area.center()));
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
        Reason { before: Some(area), after: Some(area), ..owner.map_or(anonymous, |it| reason(None, Some(it), &what)) }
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
