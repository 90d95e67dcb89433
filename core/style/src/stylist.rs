//! A document's sheets, indexed for matching, and the styles computed from them.

use std::cell::Cell;
use std::sync::Arc;

use footlight_source::{Diagnostic, Location};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::cascade::{Cascade, YARDSTICKS};
use crate::invalidation::Dependencies;
use crate::keyframes::Keyframes;
use crate::scope::Uses;
use crate::selector::{Key, Selector};
use crate::sheet::{Item, NamedDecorator};
use crate::{Block, Element, Environment, Feature, Inherited, PropertyName, PropertySet, PseudoElement, Reach, Sheet};
use crate::{Sprite, Style, Track, Value, media};

/// How many styles are kept before those that no element has are dropped.
const SHARED_STYLES: usize = 512;

/// Computes the styles of one document's elements.
#[derive(Debug)]
pub struct Stylist {
    pub(crate) sheets: Vec<Arc<Sheet>>,
    environment: Environment,
    /// Each media query in the sheets, and whether it holds.
    queries: Vec<(Box<str>, bool)>,
    index: Index,
    shared: FxHashMap<StyleKey, SharedStyle>,
    tracks: FxHashMap<TracksKey, (Arc<[Track]>, Arc<Style>)>,
    sweep_at: usize,
    uses: Cell<Uses>,
}

/// What a style depends on besides the sheets.
pub struct StyleRequest<'a> {
    /// The parent's inherited properties.
    pub parent: &'a Arc<Inherited>,
    /// The element's own declarations.
    pub inline: Option<&'a Arc<Block>>,
    /// The box to style, if not the element's own.
    pub pseudo_element: Option<PseudoElement>,
}

/// All that the active parts of the sheets say.
#[derive(Debug, Default)]
struct Index {
    /// In cascade order.
    rules: Vec<(Selector, Arc<Block>)>,
    by_key: FxHashMap<Option<Key>, Vec<u32>>,
    dependencies: Dependencies,
    has_pseudo_elements: bool,
    keyframes: FxHashMap<String, Arc<Keyframes>>,
    sprites: FxHashMap<Arc<str>, Sprite>,
    decorators: Vec<NamedDecorator>,
}

/// The addresses of the parent and inline block, and the matching rules.
type StyleKey = (usize, usize, SmallVec<[u32; 8]>);

/// The addresses of the keyframes, and of the style that they were resolved against.
type TracksKey = (usize, usize);

#[derive(Debug)]
struct SharedStyle {
    style: Arc<Style>,
    /// Keeps the addresses in the key from being reused.
    _sources: (Arc<Inherited>, Option<Arc<Block>>),
}

impl Stylist {
    /// A stylist for these sheets, of which later ones win ties.
    pub fn new(sheets: Vec<Arc<Sheet>>, environment: &Environment) -> Self {
        let mut queries: Vec<_> = sheets.iter().flat_map(|sheet| &sheet.items).flat_map(|item| item.0.iter()).collect();
        queries.sort();
        queries.dedup();
        let queries = queries.into_iter().map(|query| (query.clone(), holds(query, environment))).collect::<Vec<_>>();
        let index = Index::new(&sheets, &queries);
        let (shared, tracks, uses) = Default::default();
        Self { sheets, environment: environment.clone(), queries, index, shared, tracks, sweep_at: SHARED_STYLES, uses }
    }

    /// Puts `sheet` before all the others, unless it is there. Tells whether any style may now differ.
    pub fn add_first(&mut self, sheet: Arc<Sheet>) -> bool {
        let is_new = self.sheets.first().is_none_or(|first| !Arc::ptr_eq(first, &sheet));
        if is_new {
            *self = Self::new(std::iter::once(sheet).chain(self.sheets.drain(..)).collect(), &self.environment);
        }
        is_new
    }

    /// Moves to another viewport or theme, and tells whether any style may now differ.
    pub fn set_environment(&mut self, environment: &Environment) -> bool {
        let mut rules_changed = false;
        for (query, held) in &mut self.queries {
            rules_changed |= std::mem::replace(held, holds(query, environment)) != *held;
        }
        if rules_changed {
            self.index = Index::new(&self.sheets, &self.queries);
        }
        let is_stale = rules_changed
            || environment.dp_ratio != self.environment.dp_ratio
            || (environment.size != self.environment.size && self.uses.get().contains(Uses::VIEWPORT));
        self.environment.clone_from(environment);
        if is_stale {
            self.forget_styles();
        }
        is_stale
    }

    /// Drops every shared style.
    pub fn forget_styles(&mut self) {
        self.shared.clear();
        self.tracks.clear();
    }

    /// The style of `element`, shared with every other that has the same rules, parent and inline block.
    pub fn style(&mut self, element: impl Element, request: &StyleRequest, report: &mut Vec<Diagnostic>) -> Arc<Style> {
        let StyleRequest { parent, inline, pseudo_element } = *request;
        let rules = self.index.matching(element, pseudo_element);
        let key = (Arc::as_ptr(parent).addr(), inline.map_or(0, |block| Arc::as_ptr(block).addr()), rules);
        if let Some(shared) = self.shared.get(&key) {
            return shared.style.clone();
        }
        let blocks = key.2.iter().map(|&rule| &self.index.rules[rule as usize].1).chain(inline).map(|block| &**block);
        let style = Arc::new(self.cascade().compute(parent, &blocks.collect::<Vec<_>>(), report));
        if self.shared.len() >= self.sweep_at {
            self.tracks.clear();
            self.shared.retain(|_, shared| Arc::strong_count(&shared.style) > 1);
            self.sweep_at = SHARED_STYLES + 2 * self.shared.len();
        }
        self.shared.insert(key, SharedStyle { style: style.clone(), _sources: (parent.clone(), inline.cloned()) });
        style
    }

    /// Whether `name` can be laid over a computed style, because no other value is measured against it.
    pub fn is_independent(name: PropertyName) -> bool {
        (name.longhands() & YARDSTICKS).is_empty()
    }

    /// The values of `name: text` for an element with `style`.
    pub fn resolve(
        &self,
        name: PropertyName,
        text: &str,
        at: &Location,
        style: &Style,
    ) -> Result<SmallVec<[Value; 1]>, Diagnostic> {
        let cascade = self.cascade();
        cascade.parse(name, text, at, style).or_else(|_| cascade.substitute_and_parse(name, text, at, style))
    }

    /// Whether any rule is for `::before` or `::after`.
    pub fn has_pseudo_elements(&self) -> bool {
        self.index.has_pseudo_elements
    }

    /// Which elements may match differently now that `feature` of `element` has changed.
    pub fn reach(&self, feature: Feature, element: impl Element) -> Reach {
        self.index.dependencies.reach(feature, element)
    }

    /// The tracks of the `@keyframes` called `name`, shared by all elements with `style`.
    pub fn tracks(&mut self, name: &str, style: &Arc<Style>, report: &mut Vec<Diagnostic>) -> Option<Arc<[Track]>> {
        let keyframes = self.index.keyframes.get(name)?;
        let key = (Arc::as_ptr(keyframes).addr(), Arc::as_ptr(style).addr());
        if let Some((tracks, _)) = self.tracks.get(&key) {
            return Some(tracks.clone());
        }
        let mut tracks = keyframes.tracks(&self.cascade(), style, report);
        tracks.retain(|track| !PropertySet::TIMING.contains(track.property()));
        let tracks = Arc::<[Track]>::from(tracks);
        self.tracks.insert(key, (tracks.clone(), style.clone()));
        Some(tracks)
    }

    /// The sprite called `name`.
    pub fn sprite(&self, name: &str) -> Option<&Sprite> {
        self.index.sprites.get(name)
    }

    /// The blocks of the rules that match `element`, weakest first.
    pub(crate) fn matching_blocks(&self, element: impl Element) -> impl Iterator<Item = &Arc<Block>> {
        self.index.matching(element, None).into_iter().map(|rule| &self.index.rules[rule as usize].1)
    }

    fn cascade(&self) -> Cascade<'_> {
        Cascade { environment: &self.environment, decorators: &self.index.decorators, uses: &self.uses }
    }
}

fn holds(query: &str, environment: &Environment) -> bool {
    media::evaluate(query, environment).unwrap_or(false)
}

impl Index {
    fn new(sheets: &[Arc<Sheet>], queries: &[(Box<str>, bool)]) -> Self {
        let holds = |query: &str| queries.binary_search_by(|known| (*known.0).cmp(query)).is_ok_and(|at| queries[at].1);
        let mut index = Self::default();
        for (_, item) in
            sheets.iter().flat_map(|sheet| &sheet.items).filter(|item| item.0.iter().all(|query| holds(query)))
        {
            match item {
                Item::Rule(selectors, block, _) => {
                    index.rules.extend(selectors.0.iter().map(|one| (one.clone(), block.clone())))
                }
                Item::Keyframes(keyframes) => drop(index.keyframes.insert(keyframes.name.clone(), keyframes.clone())),
                Item::Sprite(name, sprite) => drop(index.sprites.insert(name.clone(), sprite.clone())),
                Item::Decorator(decorator) => index.decorators.push(decorator.clone()),
            }
        }
        index.rules.sort_by_cached_key(|(selector, _)| selector.specificity());
        for (number, (selector, _)) in (0..).zip(&index.rules) {
            index.by_key.entry(selector.compounds[0].key()).or_default().push(number);
            index.dependencies.add(selector, Reach::SELF);
            index.has_pseudo_elements |= selector.pseudo_element.is_some();
        }
        index
    }

    fn matching(&self, element: impl Element, pseudo_element: Option<PseudoElement>) -> SmallVec<[u32; 8]> {
        let mut matched = SmallVec::new();
        let mut try_rules = |key: Option<Key>| {
            for &number in self.by_key.get(&key).into_iter().flatten() {
                let selector = &self.rules[number as usize].0;
                if selector.pseudo_element == pseudo_element && selector.matches(element) {
                    matched.push(number);
                }
            }
        };
        try_rules(None);
        try_rules(Some(Key::Tag(element.tag())));
        element.classes().iter().for_each(|class| try_rules(Some(Key::Class(*class))));
        if let Some(id) = element.id() {
            try_rules(Some(Key::Id(id)));
        }
        matched.sort_unstable();
        matched
    }
}
