//! The measurements of a rig at rest.

use footlight_draw::view::Bounds;
use glam::{Affine3, Vec3};

use super::BodyPart;
use super::names::Name;
use crate::{Asset, Skeleton};

/// The vertices that one bone moves more than any other does, where they are at rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flesh {
    /// Those of the body.
    pub skin: Vec<Vec3>,
    /// Those of what the body carries.
    pub carried: Vec<Vec3>,
}

/// Each list has an entry for every bone.
pub struct Survey<'a> {
    pub skeleton: &'a Skeleton,
    pub names: Vec<Name>,
    pub joints: Vec<Vec3>,
    pub flesh: Vec<Flesh>,
    /// The skin of a bone and of all below it.
    pub branches: Vec<Option<Branch>>,
    /// The children that have a branch.
    pub children: Vec<Vec<usize>>,
    pub bounds: Bounds,
}

#[derive(Clone, Copy)]
pub struct Branch {
    pub bounds: Bounds,
    pub vertices: usize,
}

impl<'a> Survey<'a> {
    /// `None` if no bone has skin.
    pub fn new(asset: &'a Asset) -> Option<Self> {
        let (bones, rest) = (asset.skeleton.bones(), asset.rest());
        let mut flesh = vec![Flesh::default(); bones.len()];
        for (part, positions) in asset.parts.iter().zip(asset.vertices(&rest)) {
            for (influence, position) in part.mesh.data().influences.iter().zip(positions) {
                let (joint, _) =
                    influence.joints.into_iter().zip(influence.weights).max_by(|a, b| a.1.total_cmp(&b.1))?;
                let flesh = flesh.get_mut(asset.bindings.get(usize::from(joint))?.bone)?;
                if part.is_carried { &mut flesh.carried } else { &mut flesh.skin }
                    .extend(position.is_finite().then_some(position));
            }
        }
        if asset.parts.is_empty() {
            pad(&asset.skeleton, &rest, &mut flesh);
        }
        let own = |it: &Flesh| Branch { bounds: Bounds::around(it.skin.iter().copied()), vertices: it.skin.len() };
        let mut branches: Vec<_> = flesh.iter().map(|it| Some(own(it)).filter(|it| it.vertices > 0)).collect();
        let mut children = vec![Vec::new(); bones.len()];
        for (index, bone) in bones.iter().enumerate().rev() {
            if let Some((parent, branch)) = bone.parent.zip(branches[index]) {
                children[parent].push(index);
                branches[parent] = Some(branches[parent].map_or(branch, |old| Branch {
                    bounds: old.bounds.union(branch.bounds),
                    vertices: old.vertices + branch.vertices,
                }));
            }
        }
        Some(Self {
            skeleton: &asset.skeleton,
            names: bones.iter().map(|bone| Name::new(&bone.name)).collect(),
            joints: rest.iter().map(|bone| bone.translation).collect(),
            bounds: branches.iter().flatten().map(|branch| branch.bounds).reduce(Bounds::union)?,
            flesh,
            branches,
            children,
        })
    }

    /// The box around a bone's branch, or around its joint if it has none.
    pub fn extent(&self, bone: usize) -> Bounds {
        self.branches[bone].map_or(Bounds::around([self.joints[bone]]), |branch| branch.bounds)
    }

    /// How far a bone's branch reaches from its joint.
    pub fn reach(&self, bone: usize) -> f32 {
        let (Bounds { min, max }, joint) = (self.extent(bone), self.joints[bone]);
        (max - joint).max(joint - min).length()
    }

    /// A bone, the child of it that reaches farthest, and so on.
    pub fn chain(&self, bone: usize) -> Vec<usize> {
        let length = |parent: usize, child: usize| self.joints[parent].distance(self.joints[child]) + self.reach(child);
        let next = |&bone: &usize| greatest(self.children[bone].iter().copied(), |child| length(bone, child));
        std::iter::successors(Some(bone), next).collect()
    }

    pub fn is_under(&self, bone: usize, ancestor: usize) -> bool {
        self.skeleton.lineage(bone).any(|it| it == ancestor)
    }

    /// The lowest bone that both are under.
    pub fn fork(&self, one: usize, other: usize) -> Option<usize> {
        self.skeleton.lineage(one).find(|&ancestor| self.is_under(other, ancestor))
    }

    /// For each bone, the index among `parts` of the one that it moves with.
    pub fn owners(&self, parts: &[(BodyPart, usize)]) -> Vec<usize> {
        let part_at = |bone| parts.iter().position(|part| part.1 == bone);
        let mut owners: Vec<_> =
            (0..self.joints.len()).map(|it| self.skeleton.lineage(it).find_map(part_at).unwrap_or(0)).collect();

        // A rig made for IK may hang its feet or hands from the root. They go with the limb that they touch.
        let is_stray = |bone: usize| owners[bone] == 0 && !parts.iter().any(|part| self.is_under(part.1, bone));
        let strays: Vec<_> = (0..owners.len()).map(is_stray).collect();
        let is_first = |bone: usize| self.skeleton.bones()[bone].parent.is_none_or(|parent| !strays[parent]);
        for stray in (0..owners.len()).filter(|&it| strays[it] && is_first(it) && self.branches[it].is_some()) {
            let middle = self.extent(stray).center();
            let gap = |bone: usize| self.flesh[bone].skin.iter().map(|it| it.distance(middle)).fold(f32::MAX, f32::min);
            let nearest = greatest((0..owners.len()).filter(|&bone| !strays[bone]), |bone| -gap(bone));
            let owner = nearest.map_or(0, |bone| owners[bone]);
            if !parts.iter().skip(owner + 1).any(|part| self.is_under(part.1, parts[owner].1)) {
                (stray..owners.len()).filter(|&bone| self.is_under(bone, stray)).for_each(|bone| owners[bone] = owner);
            }
        }
        owners
    }

    /// The skin of the bones that move with one part.
    pub fn skin_of(&self, owners: &[usize], part: usize) -> impl Iterator<Item = Vec3> {
        let bones = self.flesh.iter().zip(owners).filter(move |(_, owner)| **owner == part);
        bones.flat_map(|(flesh, _)| flesh.skin.iter().copied())
    }

    /// The middle of a bone's own skin or, if it has little, of `otherwise`.
    pub fn middle_of(&self, bone: usize, otherwise: impl Iterator<Item = Vec3>) -> Vec3 {
        let (own, all) = (Bounds::around(self.flesh[bone].skin.iter().copied()), Bounds::around(otherwise));
        let offset = |bounds: Bounds| bounds.center().distance(self.joints[bone]);
        if self.flesh[bone].skin.len() > 3 && offset(own) > offset(all) / 3.0 { own.center() } else { all.center() }
    }
}

/// Gives a skeleton that has no mesh a thin stick of flesh along each bone, from its first fork down.
fn pad(skeleton: &Skeleton, rest: &[Affine3], flesh: &mut [Flesh]) {
    let (bones, size) = (skeleton.bones(), Bounds::around(rest.iter().map(|bone| bone.translation)).size().y);
    let children = |bone: usize| (0..bones.len()).filter(move |&child| bones[child].parent == Some(bone));
    let is_fork: Vec<_> =
        (0..bones.len()).map(|bone| children(bone).count() > 1 && bones[bone].parent.is_some()).collect();
    for bone in (0..bones.len()).filter(|&bone| skeleton.lineage(bone).any(|it| is_fork[it])) {
        for joint in children(bone).chain([bone]).map(|it| rest[it].translation) {
            flesh[bone]
                .skin
                .extend(Vec3::AXES.iter().flat_map(|axis| [-0.03, 0.03].map(|it| joint + axis * it * size)));
        }
    }
}

/// The item with the greatest measure.
pub fn greatest<T: Copy>(items: impl IntoIterator<Item = T>, measure: impl Fn(T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (measure(item), item)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
