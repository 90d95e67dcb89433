//! FBX and OBJ, through ufbx.

use std::collections::BTreeMap;

use encoding_rs::UTF_8;
use footlight_draw::view::{Influence, Material, MeshData, Vertex};
use footlight_draw::{Bitmap, Color, Shared};
use footlight_rig::{Binding, Clip, Local, Track};
use footlight_stage::Solid;
use glam::{Affine3, DQuat, DVec3, DVec4, Quat, Vec2, Vec3, Vec4, vec2};
use ufbx::{AllocatorOpts, FileFormat, LoadOpts};

use crate::draft::{Draft, Surface, color_of, strongest};
use crate::source::Source;

/// The most that ufbx may allocate for one file, or one clip.
const MAX_BYTES: usize = 1 << 30;

pub fn read_fbx(bytes: &[u8], source: &mut Source) -> Result<Draft, String> {
    read(bytes, LoadOpts { file_format: FileFormat::Fbx, ..options() }, source)
}

/// An OBJ file says nothing of its units or axes, so they are taken to be ours.
pub fn read_obj(bytes: &[u8], source: &mut Source) -> Result<Draft, String> {
    let (text, ..) = UTF_8.decode(bytes);
    let materials = text.lines().find_map(|line| line.strip_prefix("mtllib ")).map(str::trim);
    let materials = materials.and_then(|name| source.read(name).map_err(|cause| source.warn(name, cause)).ok());
    let materials = materials.as_deref().map(|bytes| UTF_8.decode(bytes).0);
    let obj_mtl_data = materials.as_ref().map_or(ufbx::BlobOpt::Unset, |it| ufbx::BlobOpt::Ref(it.as_bytes()));
    read(text.as_bytes(), LoadOpts { file_format: FileFormat::Obj, obj_mtl_data, ..options() }, source)
}

fn options<'a>() -> LoadOpts<'a> {
    LoadOpts {
        temp_allocator: limited(),
        result_allocator: limited(),
        target_axes: ufbx::CoordinateAxes::right_handed_y_up(),
        target_unit_meters: 1.0,
        space_conversion: ufbx::SpaceConversion::TransformRoot,
        inherit_mode_handling: ufbx::InheritModeHandling::Compensate,
        generate_missing_normals: true,
        use_blender_pbr_material: true,
        ..LoadOpts::default()
    }
}

fn limited() -> AllocatorOpts {
    AllocatorOpts { memory_limit: MAX_BYTES, ..AllocatorOpts::default() }
}

fn read(bytes: &[u8], options: LoadOpts, source: &mut Source) -> Result<Draft, String> {
    let scene = ufbx::load_memory(bytes, options).map_err(describe)?;
    let mut draft = Draft::default();
    // ufbx lists parents before their children, so its numbers serve as ours.
    for node in &scene.nodes {
        let ufbx::Transform { translation, rotation, scale } = node.local_transform;
        let rest = Local { translation: vector(translation), rotation: quaternion(rotation), scale: vector(scale) };
        draft.node(
            if node.is_root { "scene" } else { &node.element.name },
            node.parent.as_deref().map(number),
            rest,
        )?;
    }
    for node in &scene.nodes {
        let Some(mesh) = node.mesh.as_deref().filter(|_| node.visible) else { continue };
        for part in &mesh.material_parts {
            let material = node.materials.get(part.index as usize).map(|material| &**material);
            let (material, texture) = material.map_or((Material::default(), None), |it| appearance(it, source));
            let (data, bindings) = geometry(node, mesh, part);
            draft.add(Surface { node: number(node), data, bindings, material, texture })?;
        }
    }
    for stack in &scene.anim_stacks {
        draft.clips.push(clip(&scene, stack)?);
    }
    Ok(draft)
}

fn geometry(node: &ufbx::Node, mesh: &ufbx::Mesh, part: &ufbx::MeshPart) -> (MeshData, Vec<Binding>) {
    let skin = mesh.skin_deformers.first().filter(|skin| !skin.clusters.is_empty());
    let own = Binding { bone: number(node), to_bone: affine(&node.geometry_to_node) };
    let binding = |cluster: &ufbx::Ref<ufbx::SkinCluster>| {
        cluster
            .bone_node
            .as_deref()
            .map_or(own, |bone| Binding { bone: number(bone), to_bone: affine(&cluster.geometry_to_bone) })
    };
    let mut bindings: Vec<_> = skin.iter().flat_map(|skin| skin.clusters.iter()).map(binding).collect();
    let unweighted = Influence::of(bindings.len() as u16);

    let (mut data, mut known, mut corners) = (MeshData::default(), BTreeMap::new(), Vec::new());
    for &face in &part.face_indices {
        let count = ufbx::triangulate_face_vec(&mut corners, mesh, mesh.faces[face as usize]) as usize;
        for triangle in corners.as_chunks::<3>().0.iter().take(count) {
            let indices = triangle.map(|corner| {
                let (vertex, point) = (vertex(mesh, corner as usize), mesh.vertex_indices[corner as usize]);
                let bits = (vertex.normal.to_array().map(f32::to_bits), vertex.uv.to_array().map(f32::to_bits));
                *known.entry((point, bits, vertex.color.premultiplied())).or_insert_with(|| {
                    data.vertices.push(vertex);
                    data.influences.extend(skin.map(|skin| influence(skin, point).unwrap_or(unweighted)));
                    data.vertices.len() as u32 - 1
                })
            });
            data.triangles.push(indices);
        }
    }
    bindings.extend(data.influences.contains(&unweighted).then_some(own));
    (if skin.is_some() { data } else { Solid::from(data).transformed(own.to_bone).into() }, bindings)
}

fn vertex(mesh: &ufbx::Mesh, corner: usize) -> Vertex {
    let uv = mesh.vertex_uv.exists.then(|| mesh.vertex_uv[corner]);
    Vertex {
        position: vector(mesh.vertex_position[corner]),
        normal: if mesh.vertex_normal.exists { vector(mesh.vertex_normal[corner]) } else { Vec3::ZERO },
        uv: uv.map_or(Vec2::ZERO, |uv| vec2(uv.x as f32, 1.0 - uv.y as f32)),
        // Packs keep masks in an FBX file's colours more often than paint, so those count only where nothing else does.
        color: match mesh.vertex_color.exists && mesh.materials.is_empty() {
            true => color_of(channels(mesh.vertex_color[corner]).with_w(1.0)),
            false => Color::WHITE,
        },
    }
}

fn influence(skin: &ufbx::SkinDeformer, point: u32) -> Option<Influence> {
    let vertex = skin.vertices.get(point as usize)?;
    let weights = skin.weights.iter().skip(vertex.weight_begin as usize).take(vertex.num_weights as usize);
    strongest(weights.map(|weight| (weight.cluster_index as u16, weight.weight as f32)))
}

fn appearance(material: &ufbx::Material, source: &mut Source) -> (Material, Option<Shared<Bitmap>>) {
    let pbr = &material.pbr;
    let value = |map: &ufbx::MaterialMap, otherwise| if map.has_value { map.value_vec4.x as f32 } else { otherwise };
    let image = pbr.base_color.texture.as_ref().and_then(|texture| texture.file_textures.first());
    let texture = image.and_then(|image| match &*image.content {
        [] => {
            source.texture(if image.relative_filename.is_empty() { &image.filename } else { &image.relative_filename })
        }
        content => source.embedded(image.element.typed_id as usize, Ok(content.into())),
    });
    // In these formats a texture takes the colour's place. Exporters write an opacity of 0 where they mean none.
    let color =
        if texture.is_some() || !pbr.base_color.has_value { Vec4::ONE } else { channels(pbr.base_color.value_vec4) };
    let opacity = Some(value(&pbr.opacity, 1.0)).filter(|it| *it > 0.0).unwrap_or(1.0);
    let finish = Material::new(color_of(color.with_w(opacity)), value(&pbr.metalness, 0.0), value(&pbr.roughness, 0.8));
    (finish, texture)
}

fn clip(scene: &ufbx::Scene, stack: &ufbx::AnimStack) -> Result<Clip, String> {
    let (temp_allocator, result_allocator) = (limited(), limited());
    let options = ufbx::BakeOpts { temp_allocator, result_allocator, trim_start_time: true, ..Default::default() };
    let baked = ufbx::bake_anim(scene, &stack.anim, options).map_err(describe)?;
    let vectors = |keys: &[ufbx::BakedVec3]| keys.iter().map(|key| (key.time as f32, vector(key.value))).collect();
    let track = |node: &ufbx::BakedNode| Track {
        bone: node.typed_id as usize,
        translation: vectors(&node.translation_keys),
        rotation: node.rotation_keys.iter().map(|key| (key.time as f32, quaternion(key.value))).collect(),
        scale: vectors(&node.scale_keys),
    };
    // Blender writes `Armature|Walk`.
    let name = stack.element.name.rsplit('|').next().unwrap_or_default().into();
    Ok(Clip { name, duration: baked.playback_duration as f32, tracks: baked.nodes.iter().map(track).collect() })
}

fn describe(error: ufbx::Error) -> String {
    format!("{} {}", &*error.description, error.info()).trim().to_lowercase()
}

fn number(node: &ufbx::Node) -> usize {
    node.element.typed_id as usize
}

fn vector(ufbx::Vec3 { x, y, z }: ufbx::Vec3) -> Vec3 {
    DVec3::new(x, y, z).as_vec3()
}

fn channels(ufbx::Vec4 { x, y, z, w }: ufbx::Vec4) -> Vec4 {
    DVec4::new(x, y, z, w).as_vec4()
}

fn quaternion(ufbx::Quat { x, y, z, w }: ufbx::Quat) -> Quat {
    DQuat::from_xyzw(x, y, z, w).as_quat()
}

fn affine(it: &ufbx::Matrix) -> Affine3 {
    let columns = [it.m00, it.m10, it.m20, it.m01, it.m11, it.m21, it.m02, it.m12, it.m22, it.m03, it.m13, it.m23];
    Affine3::from_cols_array(&columns.map(|value| value as f32))
}
