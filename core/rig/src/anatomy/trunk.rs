//! Finding the parts between and beyond the limbs.

use std::collections::BTreeMap;

use glam::Vec3;

use super::limbs::{Limbs, middle};
use super::survey::{Survey, greatest};
use super::{AnatomyError, BodyPart, Build};

/// The pelvis, torso, neck, head and tail, as far as the rig has them.
pub fn find(survey: &Survey, limbs: &Limbs) -> Result<BTreeMap<BodyPart, usize>, AnatomyError> {
    let fork = |[one, other]: [usize; 2], part| survey.fork(one, other).ok_or(AnatomyError::Missing(part));
    let (chest, hips) = (fork(limbs.arms, BodyPart::Torso)?, fork(limbs.legs, BodyPart::Pelvis)?);
    let root = fork([chest, hips], BodyPart::Pelvis)?;
    let (shoulders, seat) = (middle(survey, limbs.arms), middle(survey, limbs.legs));
    let axis = if limbs.build == Build::Humanoid { Vec3::Y } else { limbs.forward };

    // The waist is on the way from the root to whichever end of the spine the root is not at.
    let waist = seat.lerp(shoulders, if limbs.build == Build::Humanoid { 0.3 } else { 0.5 });
    let waist_towards = |end| {
        let spine = survey.skeleton.lineage(end).take_while(|&bone| bone != root);
        greatest(spine, |bone| -survey.joints[bone].distance(waist)).map(|it| (it, survey.joints[it].distance(waist)))
    };
    let mut parts = BTreeMap::from_iter(match (waist_towards(chest), waist_towards(hips)) {
        (Some((torso, off)), other) if other.is_none_or(|other| off < 2.0 * other.1) => {
            vec![(BodyPart::Pelvis, root), (BodyPart::Torso, torso)]
        }
        (_, Some((pelvis, _))) => vec![(BodyPart::Torso, root), (BodyPart::Pelvis, pelvis)],
        _ => vec![(BodyPart::Torso, root)],
    });

    let neck = appendage(survey, limbs, &["neck", "head"], shoulders, axis);
    if limbs.build == Build::Humanoid {
        parts.extend(neck.map(|bone| (BodyPart::Head, bone)));
        return Ok(parts);
    }
    if let Some(neck) = neck {
        let chain = survey.chain(neck);
        let named = chain.iter().copied().find(|&bone| survey.names[bone].has(&["head"]));
        let head = named.or_else(|| greatest(chain, |bone| survey.flesh[bone].skin.len() as f32)).unwrap_or(neck);
        parts.insert(BodyPart::Head, head);
        parts.extend((head != neck).then_some((BodyPart::Neck, neck)));
    }
    parts.extend(appendage(survey, limbs, &["tail"], seat, -axis).map(|bone| (BodyPart::Tail, bone)));
    Ok(parts)
}

/// The first bone of what grows beyond `from` in `direction`, and is neither a limb nor leads to one.
fn appendage(survey: &Survey, limbs: &Limbs, words: &[&str], from: Vec3, direction: Vec3) -> Option<usize> {
    let is_limb =
        |bone| limbs.arms.iter().chain(&limbs.legs).any(|&it| survey.is_under(bone, it) || survey.is_under(it, bone));
    let bones = (0..survey.joints.len()).filter(|&bone| survey.branches[bone].is_some() && !is_limb(bone));
    let size = survey.bounds.size().max_element();
    let is_beyond = |&bone: &usize| {
        let middle = survey.extent(bone).center() - from;
        (survey.joints[bone] - from).dot(direction) > -0.06 * size
            && middle.dot(direction) > 0.04 * size
            && middle.dot(Vec3::Y.cross(limbs.forward)).abs() < 0.03 * size
    };
    let named = bones.clone().filter(|&bone| survey.names[bone].has(words));
    // Of two with the same skin, the one nearer the root.
    let skin = |bone: usize| survey.branches[bone].map_or(0.0, |it| it.vertices as f32);
    greatest(named.rev(), skin).or_else(|| greatest(bones.filter(is_beyond).rev(), skin))
}
