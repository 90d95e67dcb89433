//! glTF and GLB, which are in our units and axes already.

mod clip;
mod file;
mod surface;

use footlight_rig::{Binding, Local};
use glam::{Affine3, Mat4, Quat, Vec3, Vec4};
use gltf::json::{Index, Node, Root, Skin};

use self::file::{File, at};
use crate::draft::{Draft, Surface};
use crate::source::Source;

/// For each node of the file, its index in the draft, if it is in the scene.
type Numbers = [Option<usize>];

pub fn read(bytes: &[u8], source: &mut Source) -> Result<Draft, String> {
    let (root, tail) = file::parse(bytes)?;
    let (mut file, mut draft) = (File::new(&root, tail, source)?, Draft::default());
    let numbers = add_nodes(&root, &mut draft)?;
    for (node, number) in root.nodes.iter().zip(&numbers) {
        let Some((mesh, number)) = node.mesh.zip(*number) else { continue };
        let skin = node.skin.map(|skin| bindings(&mut file, skin, &numbers)).transpose()?.unwrap_or_default();
        for primitive in &at(&root.meshes, mesh)?.primitives {
            let material = primitive.material.map(|index| at(&root.materials, index)).transpose()?;
            let data = surface::geometry(&mut file, primitive, material, !skin.is_empty())?;
            let bindings = if data.influences.is_empty() { Vec::new() } else { skin.clone() };
            let (material, texture) =
                material.map(|it| surface::appearance(&file, it, source)).transpose()?.unwrap_or_default();
            draft.add(Surface { node: number, data, bindings, material, texture })?;
        }
    }
    for (index, animation) in root.animations.iter().enumerate() {
        draft.clips.push(clip::read(&mut file, animation, index, &numbers)?);
    }
    Ok(draft)
}

/// Adds the nodes of the file's scene, parents first.
fn add_nodes(root: &Root, draft: &mut Draft) -> Result<Vec<Option<usize>>, String> {
    let scene = at(&root.scenes, root.scene.unwrap_or(Index::new(0))).map_err(|_| "it has no scene")?;
    let mut numbers = vec![None; root.nodes.len()];
    let mut waiting: Vec<_> = scene.nodes.iter().rev().map(|&node| (node, None)).collect();
    while let Some((index, parent)) = waiting.pop() {
        let node = at(&root.nodes, index)?;
        let number = draft.node(node.name.as_deref().unwrap_or_default(), parent, rest(node))?;
        if numbers[index.value()].replace(number).is_some() {
            return Err("a node has two parents".into());
        }
        waiting.extend(node.children.iter().flatten().rev().map(|&child| (child, Some(number))));
    }
    Ok(numbers)
}

fn rest(node: &Node) -> Local {
    match node.matrix {
        Some(matrix) => affine(&matrix).into(),
        None => Local {
            translation: node.translation.map_or(Vec3::ZERO, Vec3::from),
            rotation: node.rotation.map_or(Quat::IDENTITY, |rotation| unit(rotation.0.into())),
            scale: node.scale.map_or(Vec3::ONE, Vec3::from),
        },
    }
}

fn bindings(file: &mut File, skin: Index<Skin>, numbers: &Numbers) -> Result<Vec<Binding>, String> {
    let skin = at(&file.root.skins, skin)?;
    let matrices = skin.inverse_bind_matrices.map(|it| file.read(it)).transpose()?.unwrap_or_default();
    let binding = |(index, joint): (usize, &Index<Node>)| {
        let bone =
            numbers.get(joint.value()).copied().flatten().ok_or("a skin names a joint that is not in the scene")?;
        Ok(Binding { bone, to_bone: matrices.get(index).map_or(Affine3::IDENTITY, affine) })
    };
    skin.joints.iter().enumerate().map(binding).collect()
}

fn affine(matrix: &[f32; 16]) -> Affine3 {
    Affine3::from_mat4(Mat4::from_cols_array(matrix))
}

fn unit(rotation: Vec4) -> Quat {
    Quat::from_vec4(rotation.normalize_or(Vec4::W))
}
