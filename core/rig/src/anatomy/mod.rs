//! Which bones are which parts of the body.
//!
//! Only bones that carry skin count, so IK controls never do. The limbs are the two largest pairs of twins, and the
//! trunk is what lies between them. Names help where they follow a common scheme, but are never needed.

mod limbs;
mod names;
mod survey;
mod trunk;

use std::collections::BTreeMap;
use std::fmt;

use glam::Vec3;
use serde::{Deserialize, Serialize};

pub use self::survey::Flesh;
use self::survey::Survey;
use crate::{Asset, UnknownName};

/// The bones to take for some parts, by name, in place of those that would be found.
pub type Overrides = BTreeMap<BodyPart, String>;

/// A side of the body, as the character has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the sides explain themselves")]
pub enum Side {
    Left,
    Right,
}

/// A part that moves as one. An animal's front legs are its arms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the parts explain themselves")]
pub enum BodyPart {
    Pelvis,
    Torso,
    /// Only an animal has one. A person's goes with the head.
    Neck,
    Head,
    UpperArm(Side),
    /// With the hand.
    LowerArm(Side),
    UpperLeg(Side),
    /// With the foot.
    LowerLeg(Side),
    /// Only an animal has one.
    Tail,
}

/// How a body stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// On two legs.
    Humanoid,
    /// On four.
    Quadruped,
}

/// A rig's body parts. One that the rig has no bone for is merged into the part above it.
#[derive(Clone, Debug, PartialEq)]
pub struct Anatomy {
    /// How it stands.
    pub build: Build,
    /// The level direction that it faces at rest.
    pub forward: Vec3,
    /// Its parts, with parents before their children.
    pub segments: Vec<Segment>,
    /// For each bone, the index of the segment that it moves with.
    pub owners: Vec<usize>,
    /// For each bone, the vertices that it moves most.
    pub flesh: Vec<Flesh>,
}

/// A part of one rig's body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// Which it is.
    pub part: BodyPart,
    /// The bone that it turns about.
    pub bone: usize,
    /// The index of the segment that it hangs from. The first has none.
    pub parent: Option<usize>,
    /// The way that it points at rest.
    pub direction: Vec3,
}

/// Why a rig has no anatomy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnatomyError {
    /// Nothing is skinned to a bone.
    #[error("it has no skeleton, or nothing is skinned to it")]
    NotRigged,
    /// No bone was found for this part.
    #[error("no bone was found for its {0}; name one in an override")]
    Missing(BodyPart),
    /// An override gave this part a bone that moves no skin, or that another part has.
    #[error("the bone given for its {0} moves no skin of its own")]
    Empty(BodyPart),
    /// An override names a bone that the rig lacks.
    #[error(transparent)]
    Override(#[from] UnknownName),
}

impl Anatomy {
    /// Matches an asset's bones to the parts of a person or a four-legged animal.
    pub fn of(asset: &Asset, overrides: &Overrides) -> Result<Self, AnatomyError> {
        let survey = Survey::new(asset).ok_or(AnatomyError::NotRigged)?;
        let given = overrides.iter().map(|(part, name)| Ok((*part, asset.skeleton.find(name)?)));
        let given: BTreeMap<_, _> = given.collect::<Result<_, UnknownName>>()?;
        let limbs = limbs::find(&survey, &given)?;
        let mut bones = trunk::find(&survey, &limbs)?;
        bones.extend(limbs.bones.iter().chain(&given));

        // A part with no skin of its own is merged away, and the topmost takes over its first child's skin.
        let mut parts: Vec<_> = bones.into_iter().collect();
        parts.sort_by_key(|&(part, bone)| (bone, part));
        loop {
            let owners = survey.owners(&parts);
            let Some(bare) = (0..parts.len()).find(|&index| survey.skin_of(&owners, index).nth(3).is_none()) else {
                return Ok(Self::new(survey, &limbs, &parts, owners));
            };
            let (part, _) = parts[bare];
            let torso = parts.iter().position(|(part, _)| *part == BodyPart::Torso);
            match (bare, torso) {
                (0, Some(torso @ 1..)) if !given.contains_key(&BodyPart::Torso) => parts[0].0 = parts.remove(torso).0,
                _ if given.contains_key(&part) => return Err(AnatomyError::Empty(part)),
                (0, _) => return Err(AnatomyError::Missing(BodyPart::Torso)),
                _ => drop(parts.remove(bare)),
            }
        }
    }

    /// The segment that is this part, if the rig has it.
    pub fn segment(&self, part: BodyPart) -> Option<&Segment> {
        self.segments.iter().find(|segment| segment.part == part)
    }

    /// The level direction to this side of it.
    pub fn towards(&self, side: Side) -> Vec3 {
        if side == Side::Left { Vec3::Y.cross(self.forward) } else { self.forward.cross(Vec3::Y) }
    }

    fn new(survey: Survey, limbs: &limbs::Limbs, parts: &[(BodyPart, usize)], owners: Vec<usize>) -> Self {
        let segment = |(index, &(part, bone)): (usize, &(BodyPart, usize))| {
            let next = match part {
                BodyPart::UpperArm(side) => Some(BodyPart::LowerArm(side)),
                BodyPart::UpperLeg(side) => Some(BodyPart::LowerLeg(side)),
                _ => None,
            };
            let next = parts.iter().find(|(part, _)| Some(*part) == next).map(|&(_, bone)| survey.joints[bone]);
            let end = next.unwrap_or_else(|| survey.middle_of(bone, survey.skin_of(&owners, index)));
            let parent = survey.skeleton.bones()[bone].parent.map_or(0, |parent| owners[parent]);
            let parent = (index > 0).then_some(if parent < index { parent } else { 0 });
            Segment { part, bone, parent, direction: (end - survey.joints[bone]).normalize_or(Vec3::Y) }
        };
        let segments = parts.iter().enumerate().map(segment).collect();
        Self { build: limbs.build, forward: limbs.forward, segments, owners, flesh: survey.flesh }
    }
}

impl fmt::Display for BodyPart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (side, name) = match *self {
            Self::Pelvis => (None, "pelvis"),
            Self::Torso => (None, "torso"),
            Self::Neck => (None, "neck"),
            Self::Head => (None, "head"),
            Self::Tail => (None, "tail"),
            Self::UpperArm(side) => (Some(side), "upper arm"),
            Self::LowerArm(side) => (Some(side), "lower arm"),
            Self::UpperLeg(side) => (Some(side), "upper leg"),
            Self::LowerLeg(side) => (Some(side), "lower leg"),
        };
        write!(f, "{}{name}", side.map_or("", |side| if side == Side::Left { "left " } else { "right " }))
    }
}
