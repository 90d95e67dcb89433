//! A glTF primitive's triangles and material.

use footlight_draw::view::{Influence, Material, MeshData, Vertex};
use footlight_draw::{Bitmap, Color, Shared};
use glam::{Affine2, Vec2, Vec3, Vec4};
use gltf::json::material::AlphaMode;
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, texture};

use super::file::{File, at, inline, unescaped};
use crate::draft::{color_of, strongest};
use crate::source::Source;

/// Points and lines have no triangles.
pub fn geometry(
    file: &mut File,
    primitive: &Primitive,
    material: Option<&json::Material>,
    has_skin: bool,
) -> Result<MeshData, String> {
    let mut attribute =
        |semantic| primitive.attributes.get(&Valid(semantic)).map_or(Ok(Vec::new()), |it| file.read::<4>(*it));
    let texture = material.and_then(|material| material.pbr_metallic_roughness.base_color_texture.as_ref());
    let (positions, normals) = (attribute(Semantic::Positions)?, attribute(Semantic::Normals)?);
    let (uvs, colors) =
        (attribute(Semantic::TexCoords(texture.map_or(0, |it| it.tex_coord)))?, attribute(Semantic::Colors(0))?);
    let to_texture = texture.and_then(uv_transform).unwrap_or_default();
    let vertex = |(index, position): (usize, &[f32; 4])| Vertex {
        position: Vec3::from_slice(position),
        normal: normals.get(index).map_or(Vec3::ZERO, |normal| Vec3::from_slice(normal)),
        uv: to_texture.transform_point2(uvs.get(index).map_or(Vec2::ZERO, |uv| Vec2::from_slice(uv))),
        color: colors.get(index).map_or(Color::WHITE, |color| Color::from_linear(Vec3::from_slice(color))),
    };
    let vertices: Vec<_> = positions.iter().enumerate().map(vertex).collect();

    let mut sets = Vec::new();
    for set in (0..4).take_while(|&set| has_skin && primitive.attributes.contains_key(&Valid(Semantic::Joints(set)))) {
        sets.push((attribute(Semantic::Joints(set))?, attribute(Semantic::Weights(set))?));
    }
    let influence = |index: usize| {
        let sets = sets.iter().filter_map(|(joints, weights)| joints.get(index).zip(weights.get(index)));
        strongest(sets.flat_map(|(joints, weights)| joints.map(|it| it as u16).into_iter().zip(*weights)))
            .unwrap_or(Influence::of(0))
    };
    let influences = if sets.is_empty() { Vec::new() } else { (0..vertices.len()).map(influence).collect() };

    let indices: Vec<u32> = match primitive.indices {
        Some(indices) => file.read(indices)?.into_iter().map(|[index]| index as u32).collect(),
        None => (0..vertices.len() as u32).collect(),
    };
    let triangles = match primitive.mode {
        Valid(Mode::Triangles) => indices.as_chunks().0.to_vec(),
        Valid(Mode::TriangleStrip) => {
            indices.windows(3).enumerate().map(|(index, it)| [it[0], it[1 + index % 2], it[2 - index % 2]]).collect()
        }
        Valid(Mode::TriangleFan) => indices.windows(3).map(|it| [indices[0], it[1], it[2]]).collect(),
        _ => Vec::new(),
    };
    Ok(MeshData { vertices, influences, triangles })
}

pub fn appearance(
    file: &File,
    material: &json::Material,
    source: &mut Source,
) -> Result<(Material, Option<Shared<Bitmap>>), String> {
    let pbr = &material.pbr_metallic_roughness;
    let color = Vec4::from(pbr.base_color_factor.0);
    let color = color_of(if material.alpha_mode == Valid(AlphaMode::Blend) { color } else { color.with_w(1.0) });
    // Those factors only scale the map, which is not read, and both default to 1.
    let finish = match pbr.metallic_roughness_texture {
        Some(_) => Material { color, ..Material::default() },
        None => Material::new(color, pbr.metallic_factor.0, pbr.roughness_factor.0),
    };
    let Some(info) = &pbr.base_color_texture else { return Ok((finish, None)) };
    let index = at(&file.root.textures, info.index)?.source;
    let image = at(&file.root.images, index)?;
    let texture = match (image.buffer_view, image.uri.as_deref().unwrap_or_default()) {
        (Some(view), _) => source.embedded(index.value(), file.view(view).map(Into::into)),
        (None, uri) => match inline(uri) {
            Some(bytes) => source.embedded(index.value(), bytes),
            None => source.texture(&unescaped(uri)),
        },
    };
    Ok((finish, texture))
}

fn uv_transform(info: &texture::Info) -> Option<Affine2> {
    let it = info.extensions.as_ref()?.texture_transform.as_ref()?;
    Some(Affine2::from_scale_angle_translation(it.scale.0.into(), -it.rotation.0, it.offset.0.into()))
}
