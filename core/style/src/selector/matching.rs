//! Whether a selector matches an element.

use super::{AttributeOperator, Combinator, Compound, Key, Selector, SelectorList, States, Test};
use crate::Name;

/// A handle to an element, as selectors see it.
///
/// A tree can note which elements were asked for their `previous_sibling`, `position` or `is_empty`: only those can
/// match differently after children come or go.
pub trait Element: Copy {
    /// Its tag, in lower case.
    fn tag(self) -> Name;
    /// Its id.
    fn id(self) -> Option<Name>;
    /// Its classes.
    fn classes(&self) -> &[Name];
    /// The pseudo-classes that it is in.
    fn states(self) -> States;
    /// An attribute's value.
    fn attribute(&self, name: Name) -> Option<&str>;
    /// The element that holds it.
    fn parent(self) -> Option<Self>;
    /// The element before it.
    fn previous_sibling(self) -> Option<Self>;
    /// Its place among its siblings, or those with its tag, counted from 1.
    fn position(self, of_type: bool, from_end: bool) -> i32;
    /// Whether it has no children.
    fn is_empty(self) -> bool;
}

/// Why a match failed, which tells the compounds to the right whether trying elsewhere could help. Without this,
/// matching takes exponential time.
#[derive(Clone, Copy, PartialEq)]
enum Miss {
    Here,
    AllEarlierSiblings,
    AllAncestors,
}

impl SelectorList {
    /// Whether any of the selectors matches `element`.
    pub fn matches(&self, element: impl Element) -> bool {
        self.0.iter().any(|selector| selector.pseudo_element.is_none() && selector.matches(element))
    }
}

impl Selector {
    pub(crate) fn matches(&self, element: impl Element) -> bool {
        chain(&self.compounds, element).is_ok()
    }
}

fn chain<E: Element>(compounds: &[Compound], element: E) -> Result<(), Miss> {
    let [compound, rest @ ..] = compounds else { return Ok(()) };
    if !compound.tests.iter().all(|test| test.passes(element)) {
        return Err(Miss::Here);
    }
    if rest.is_empty() {
        return Ok(());
    }
    let mut other = element;
    loop {
        other = match compound.combinator {
            Combinator::Descendant | Combinator::Child => other.parent().ok_or(Miss::AllAncestors)?,
            _ => other.previous_sibling().ok_or(Miss::AllEarlierSiblings)?,
        };
        match (chain(rest, other), compound.combinator) {
            (Err(Miss::Here | Miss::AllEarlierSiblings), Combinator::Descendant) => {}
            (Err(Miss::Here), Combinator::LaterSibling) => {}
            (Err(Miss::Here), Combinator::Child) => return Err(Miss::AllEarlierSiblings),
            (result, _) => return result,
        }
    }
}

impl Key {
    pub(crate) fn is_on(self, element: impl Element) -> bool {
        match self {
            Self::Id(id) => element.id() == Some(id),
            Self::Class(class) => element.classes().contains(&class),
            Self::Tag(tag) => element.tag() == tag,
        }
    }
}

impl Test {
    fn passes(&self, element: impl Element) -> bool {
        match self {
            Self::Key(key) => key.is_on(element),
            Self::State(state) => element.states().contains(*state),
            Self::Attribute(name, comparison) => element.attribute(*name).is_some_and(|value| {
                comparison.as_ref().is_none_or(|(operator, wanted)| operator.holds(value, wanted))
            }),
            Self::Root => element.parent().is_none(),
            Self::Empty => element.is_empty(),
            Self::Nth { step, offset, of_type, from_end } => {
                let (past, step) =
                    (i64::from(element.position(*of_type, *from_end)) - i64::from(*offset), i64::from(*step));
                if step == 0 { past == 0 } else { past % step == 0 && past / step >= 0 }
            }
            Self::Is(list) => list.matches(element),
            Self::Not(list) => !list.matches(element),
            Self::Never(_) => false,
        }
    }
}

impl AttributeOperator {
    fn holds(self, value: &str, wanted: &str) -> bool {
        match self {
            Self::Equals => value == wanted,
            Self::HasWord => value.split_whitespace().any(|word| word == wanted),
            Self::Language => value.strip_prefix(wanted).is_some_and(|rest| rest.is_empty() || rest.starts_with('-')),
            Self::StartsWith => value.starts_with(wanted),
            Self::EndsWith => value.ends_with(wanted),
            Self::Contains => value.contains(wanted),
        }
    }
}
