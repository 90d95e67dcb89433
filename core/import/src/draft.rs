//! What every importer reads a file into, and how that becomes an asset.

use footlight_draw::view::{Influence, Material, Mesh, MeshData};
use footlight_draw::{Bitmap, Color, Shared};
use footlight_rig::{Asset, Binding, Bone, Clip, Local, Part, Skeleton};
use footlight_stage::Solid;
use glam::{Affine3, Vec3, Vec4};

/// The most bones in a rig.
const MAX_BONES: usize = 1024;
/// The most vertices in all of a model's meshes.
const MAX_VERTICES: usize = 4 * Mesh::MAX_ITEMS;

/// A file's content. Its clips and bindings count nodes where an asset's count bones.
#[derive(Default)]
pub struct Draft {
    pub nodes: Skeleton,
    pub clips: Vec<Clip>,
    surfaces: Vec<Surface>,
    vertices: usize,
}

/// The triangles of one node that have one material.
pub struct Surface {
    pub node: usize,
    /// In the node's coordinates, unless it has a skin. Normals that are zero are worked out.
    pub data: MeshData,
    /// What the joint numbers in its skin stand for.
    pub bindings: Vec<Binding>,
    pub material: Material,
    pub texture: Option<Shared<Bitmap>>,
}

impl Draft {
    pub fn add(&mut self, mut surface: Surface) -> Result<(), String> {
        let data = &mut surface.data;
        self.vertices += data.vertices.len().max(data.triangles.len());
        if self.vertices > MAX_VERTICES {
            return Err(format!("it has more than {MAX_VERTICES} vertices or triangles"));
        }
        if data.triangles.as_flattened().iter().any(|&index| index as usize >= data.vertices.len()) {
            return Err("a triangle names a vertex that its mesh lacks".into());
        }
        if data.vertices.iter().any(|vertex| !vertex.position.is_finite()) {
            return Err("a vertex is not at a finite place".into());
        }
        fill_in_normals(data);
        if !data.triangles.is_empty() {
            self.surfaces.push(surface);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Asset, String> {
        if self.surfaces.is_empty() && self.nodes.bones().iter().filter(|node| node.parent.is_some()).count() < 2 {
            return Err("it has no triangles and no skeleton".into());
        }
        let has_skin = self.surfaces.iter().any(|surface| !surface.bindings.is_empty());
        let mut asset = Asset::default();
        let bones = self.keep_bones(&mut asset.skeleton)?;
        for Surface { node, mut data, bindings, material, texture } in self.surfaces {
            let is_rigid = bindings.is_empty();
            let mut joint = |node: usize, to_bone| {
                let bone = bones.get(node).copied().flatten().ok_or("a skin names a joint that is not in the scene")?;
                joint_number(&mut asset.bindings, Binding { bone, to_bone })
            };
            if is_rigid {
                let (mut to_bone, mut carrier) = (Affine3::IDENTITY, None);
                for node in self.nodes.lineage(node) {
                    if bones[node].is_some() {
                        carrier = Some(joint(node, Affine3::IDENTITY)?);
                        break;
                    }
                    to_bone = self.nodes.bones()[node].rest.matrix() * to_bone;
                }
                data = Solid::from(data).transformed(to_bone).into();
                data.influences = carrier.map_or(Vec::new(), |joint| vec![Influence::of(joint); data.vertices.len()]);
            } else {
                let joints = bindings.iter().map(|it| joint(it.bone, it.to_bone)).collect::<Result<Vec<_>, _>>()?;
                for joint in data.influences.iter_mut().flat_map(|influence| &mut influence.joints) {
                    *joint = *joints.get(usize::from(*joint)).ok_or("a vertex names a joint that its skin lacks")?;
                }
            }
            let mesh = Shared::new(Mesh::new(data, texture).map_err(|why| why.to_string())?);
            let name = self.nodes.bones()[node].name.clone();
            asset.parts.push(Part { name, mesh, material, is_carried: is_rigid && has_skin });
        }
        for mut clip in self.clips {
            clip.tracks.retain_mut(|track| bones[track.bone].map(|bone| track.bone = bone).is_some());
            asset.clips.extend((!clip.tracks.is_empty()).then_some(clip));
        }
        Ok(asset)
    }

    /// Makes bones of the nodes that move a mesh, and of all above them. A file with no mesh is all skeleton.
    /// Gives each node's bone, if it has one.
    fn keep_bones(&self, skeleton: &mut Skeleton) -> Result<Vec<Option<usize>>, String> {
        let nodes = self.nodes.bones();
        let (mut is_kept, mut is_moved) = (vec![false; nodes.len()], vec![false; nodes.len()]);
        self.clips.iter().flat_map(|clip| &clip.tracks).for_each(|track| is_moved[track.bone] = true);
        let joints = self.surfaces.iter().flat_map(|surface| &surface.bindings).map(|binding| binding.bone);
        let rigid = self.surfaces.iter().filter(|surface| surface.bindings.is_empty()).map(|surface| surface.node);
        let movers = rigid.clone().filter_map(|node| self.nodes.lineage(node).find(|&it| is_moved[it]));
        let mut kept: Vec<_> = joints.chain(movers).filter(|&node| node < nodes.len()).collect();
        if self.surfaces.is_empty() {
            kept.extend(0..nodes.len());
        } else if !kept.is_empty() {
            // In a rig every mesh needs a bone, if only the topmost.
            kept.extend(rigid.filter_map(|node| self.nodes.lineage(node).last()));
        }
        for node in kept {
            self.nodes.lineage(node).for_each(|node| is_kept[node] = true);
        }
        let mut bones = Vec::with_capacity(nodes.len());
        for (node, is_kept) in nodes.iter().zip(is_kept) {
            bones.push(
                is_kept.then(|| skeleton.add(Bone { parent: node.parent.and_then(|it| bones[it]), ..node.clone() })),
            );
        }
        if skeleton.bones().len() > MAX_BONES { Err(format!("it has more than {MAX_BONES} bones")) } else { Ok(bones) }
    }

    /// Adds a node under an earlier one, and gives its index.
    pub fn node(&mut self, name: &str, parent: Option<usize>, rest: Local) -> Result<usize, String> {
        if parent.is_some_and(|parent| self.nodes.lineage(parent).nth(MAX_BONES).is_some()) {
            return Err(format!("its nodes nest more than {MAX_BONES} deep"));
        }
        let name = if name.is_empty() { format!("node {}", self.nodes.bones().len()) } else { name.into() };
        Ok(self.nodes.add(Bone { name, parent, rest }))
    }
}

/// The four greatest of these weights, made to add up to 1. `None` if there is no weight.
pub fn strongest(weights: impl IntoIterator<Item = (u16, f32)>) -> Option<Influence> {
    let mut weights: Vec<_> = weights.into_iter().filter(|(_, weight)| *weight > 0.0 && weight.is_finite()).collect();
    weights.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (mut influence, sum) = (Influence::of(weights.first()?.0), weights.iter().take(4).map(|it| it.1).sum::<f32>());
    for (slot, (joint, weight)) in weights.into_iter().take(4).enumerate() {
        (influence.joints[slot], influence.weights[slot]) = (joint, weight / sum);
    }
    Some(influence)
}

/// The colour of linear red, green, blue and alpha.
pub fn color_of(light: Vec4) -> Color {
    Color { a: (light.w * 255.0 + 0.5) as u8, ..Color::from_linear(light.truncate()) }
}

fn joint_number(bindings: &mut Vec<Binding>, binding: Binding) -> Result<u16, String> {
    let index = bindings.iter().position(|known| *known == binding).unwrap_or_else(|| {
        bindings.push(binding);
        bindings.len() - 1
    });
    if index < 8 * MAX_BONES {
        Ok(index as u16)
    } else {
        Err(format!("its skins have more than {} joints", 8 * MAX_BONES))
    }
}

fn fill_in_normals(data: &mut MeshData) {
    if data.vertices.iter().all(|vertex| vertex.normal != Vec3::ZERO) {
        return;
    }
    let mut sums = vec![Vec3::ZERO; data.vertices.len()];
    for triangle in &data.triangles {
        let [a, b, c] = triangle.map(|index| data.vertices[index as usize].position);
        triangle.iter().for_each(|&index| sums[index as usize] += (b - a).cross(c - a));
    }
    for (vertex, sum) in data.vertices.iter_mut().zip(sums).filter(|(vertex, _)| vertex.normal == Vec3::ZERO) {
        vertex.normal = sum.normalize_or(Vec3::Y);
    }
}
