//! Finding the four limbs, and from them how a rig stands and faces.

use std::collections::BTreeMap;

use footlight_draw::view::Bounds;
use glam::Vec3;

use super::survey::{Survey, greatest};
use super::{AnatomyError, BodyPart, Build, Side, names};

/// The most children of one bone that are tried as twins.
const MAX_SIBLINGS: usize = 64;

/// The first bones of two limbs.
type Pair = [usize; 2];
/// A part that each side has one of.
type Sided = fn(Side) -> BodyPart;

pub struct Limbs {
    pub build: Build,
    pub forward: Vec3,
    /// The upper bones.
    pub arms: Pair,
    pub legs: Pair,
    pub bones: BTreeMap<BodyPart, usize>,
}

/// The limbs, with those that are `given` in place of any that would be found.
pub fn find(survey: &Survey, given: &BTreeMap<BodyPart, usize>) -> Result<Limbs, AnatomyError> {
    let named = |part: Sided| Some([*given.get(&part(Side::Left))?, *given.get(&part(Side::Right))?]);
    let (arms, legs) = (named(BodyPart::UpperArm), named(BodyPart::UpperLeg));
    let is_taken = |pair: &Pair| arms.iter().chain(&legs).any(|it| is_related(survey, *it, *pair));
    let mut found = twins(survey).into_iter().filter(|pair| !is_taken(pair));
    let pairs = [arms, legs].map(|pair| pair.or_else(|| Some(found.next()?.map(|first| upper_bone(survey, first)))));
    let [Some(one), Some(other)] = pairs else {
        let stands = |pair: &Pair| survey.extent(pair[0]).min.y < survey.bounds.min.y + 0.1 * survey.bounds.size().y;
        let has_legs = legs.is_some() || pairs.iter().flatten().any(stands);
        return Err(AnatomyError::Missing(if has_legs { BodyPart::UpperArm } else { BodyPart::UpperLeg }(Side::Left)));
    };

    let spine = middle(survey, one) - middle(survey, other);
    let build = if spine.with_y(0.0).length() > spine.y.abs() { Build::Quadruped } else { Build::Humanoid };
    let is_in_order = match build {
        _ if arms.or(legs).is_some() => true,
        Build::Humanoid => spine.y > 0.0,
        Build::Quadruped => {
            (head(survey) - middle(survey, one).midpoint(middle(survey, other))).with_y(0.0).dot(spine) > 0.0
        }
    };
    let (arms, legs) = if is_in_order { (one, other) } else { (other, one) };
    let forward = match build {
        Build::Humanoid => facing(survey, legs, given),
        Build::Quadruped => (middle(survey, arms) - middle(survey, legs)).with_y(0.0).normalize_or(Vec3::Z),
    };

    let mut bones = BTreeMap::new();
    let parts: [(_, [Sided; 2]); 2] =
        [(arms, [BodyPart::UpperArm, BodyPart::LowerArm]), (legs, [BodyPart::UpperLeg, BodyPart::LowerLeg])];
    for (mut pair, [upper, lower]) in parts {
        pair.sort_by(|a, b| Vec3::Y.cross(forward).dot(survey.joints[*b] - survey.joints[*a]).total_cmp(&0.0));
        for (side, bone) in [Side::Left, Side::Right].into_iter().zip(pair) {
            let bone = given.get(&upper(side)).copied().unwrap_or(bone);
            bones.insert(upper(side), bone);
            bones.extend(lower_bone(survey, bone).map(|bone| (lower(side), bone)));
        }
    }
    Ok(Limbs { build, forward, arms, legs, bones })
}

/// Midway between a pair's joints.
pub fn middle(survey: &Survey, pair: Pair) -> Vec3 {
    survey.joints[pair[0]].midpoint(survey.joints[pair[1]])
}

/// The sibling branches that mirror each other and are large enough for limbs, likeliest first. None is in another.
fn twins(survey: &Survey) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (parent, children) in survey.children.iter().enumerate() {
        let children = &children[..children.len().min(MAX_SIBLINGS)];
        for (index, &one) in children.iter().enumerate() {
            pairs.extend(
                children[..index].iter().map(|&other| [one, other]).filter(|&it| are_twins(survey, parent, it)),
            );
        }
    }
    let score = |pair: &Pair| {
        let is_named = |words| survey.chain(pair[0]).iter().any(|&bone| survey.names[bone].has(words));
        let trust = if survey.names[pair[0]].has(names::NOT_LIMB) {
            0.3
        } else if is_named(names::LIMB) {
            2.0
        } else {
            1.0
        };
        trust * survey.reach(pair[0]) / survey.bounds.size().max_element()
    };
    pairs.sort_by(|a, b| score(b).total_cmp(&score(a)));
    let mut limbs: Vec<Pair> = Vec::new();
    for pair in pairs.into_iter().filter(|pair| score(pair) > 0.18) {
        if !limbs.iter().any(|&limb| is_related(survey, limb, pair)) {
            limbs.push(pair);
        }
    }
    limbs
}

fn is_related(survey: &Survey, one: Pair, other: Pair) -> bool {
    one.iter().any(|&a| other.iter().any(|&b| survey.is_under(a, b) || survey.is_under(b, a)))
}

fn are_twins(survey: &Survey, parent: usize, pair: Pair) -> bool {
    let is_near = |[a, b]: [f32; 2], ratio: f32| a.min(b) >= ratio * a.max(b);
    let [one, other] = pair.map(|bone| survey.extent(bone).center());
    let apart = one - other;
    let off_centre = (one.midpoint(other) - survey.joints[parent]).dot(apart.normalize_or_zero()).abs();
    survey.names[pair[0]].mirrors(&survey.names[pair[1]])
        || (is_near(pair.map(|bone| survey.reach(bone)), 0.75)
            && is_near(pair.map(|bone| survey.branches[bone].map_or(0.0, |it| it.vertices as f32)), 0.6)
            && survey.chain(pair[0]).len() == survey.chain(pair[1]).len()
            && apart.y.abs().max(off_centre) < 0.25 * apart.length())
}

/// The bone of a limb that swings, which is the second if the first is a collar or hip bone.
fn upper_bone(survey: &Survey, first: usize) -> usize {
    let chain = survey.chain(first);
    let length = |index: usize| Some(survey.joints[*chain.get(index + 1)?].distance(survey.joints[chain[index]]));
    let is_stub = || Some(length(0)? < 0.9 * length(1)? && length(2)? > 0.65 * length(1)?);
    let named = chain.iter().take(3).find(|&&bone| survey.names[bone].has(names::UPPER_LIMB));
    let is_second_lower = chain.get(1).is_some_and(|&bone| survey.names[bone].has(names::LOWER_LIMB));
    named.copied().unwrap_or_else(|| chain[usize::from(!is_second_lower && is_stub() == Some(true))])
}

/// The elbow or knee: the joint nearest the middle of the limb, if any is near it.
fn lower_bone(survey: &Survey, upper: usize) -> Option<usize> {
    let below = survey.chain(upper).split_off(1);
    let off_middle =
        |bone: usize| (survey.joints[bone].distance(survey.joints[upper]) / survey.reach(upper) - 0.42).abs();
    let named = below.iter().copied().find(|&bone| survey.names[bone].has(names::LOWER_LIMB));
    named.or_else(|| greatest(below, |bone| -off_middle(bone)).filter(|&bone| off_middle(bone) < 0.25))
}

/// Where an animal's head is: at the bone so named, or else at the highest of the bones with much skin.
fn head(survey: &Survey) -> Vec3 {
    let bones = (0..survey.joints.len()).filter(|&bone| !survey.flesh[bone].skin.is_empty());
    let named = bones.clone().find(|&bone| survey.names[bone].has(&["head", "neck"]));
    let highest = || greatest(bones, |bone| Bounds::around(survey.flesh[bone].skin.iter().copied()).max.y);
    named.or_else(highest).map_or(Vec3::ZERO, |bone| survey.extent(bone).center())
}

/// The way that a person faces: by which leg is the left, or else by where the toes point.
fn facing(survey: &Survey, legs: Pair, given: &BTreeMap<BodyPart, usize>) -> Vec3 {
    // If the first leg is the left.
    let forward = (survey.joints[legs[0]] - survey.joints[legs[1]]).cross(Vec3::Y).normalize_or(Vec3::Z);
    let is_given_left = given.get(&BodyPart::UpperLeg(Side::Left)).map(|&bone| survey.is_under(bone, legs[0]));
    let is_left = is_given_left.or(survey.names[legs[0]].side.map(|side| side == Side::Left)).unwrap_or_else(|| {
        let height = survey.bounds.size().y;
        let skin = survey.flesh.iter().flat_map(|flesh| flesh.skin.iter().copied());
        let feet = Bounds::around(skin.filter(|it| it.y < survey.bounds.min.y + 0.05 * height));
        // Feet that point neither way leave it to the convention that models face +z.
        (feet.center() - middle(survey, legs) + Vec3::Z * 0.005 * height).dot(forward) >= 0.0
    });
    if is_left { forward } else { -forward }
}
