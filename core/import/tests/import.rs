//! Importing small files that are written here.

use footlight_draw::Color;
use footlight_import::{ImportError, Library};
use footlight_rig::{Actor, Asset};
use footlight_source::MemoryFiles;
use glam::{Vec3, vec3};
use image::{ImageFormat, Rgb, RgbImage};

const TRIANGLE: &str = "mtllib Paint.mtl\nusemtl paint\nv 0 0 0\nv 2 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";

/// A triangle 200 cm wide and 100 tall, in a file with z up.
const FBX: &str = r#"; FBX 7.5.0 project file
FBXHeaderExtension:  { FBXVersion: 7500 }
GlobalSettings:  {
    Properties70:  {
        P: "UpAxis", "int", "Integer", "",2
        P: "UpAxisSign", "int", "Integer", "",1
        P: "FrontAxis", "int", "Integer", "",1
        P: "FrontAxisSign", "int", "Integer", "",-1
        P: "CoordAxis", "int", "Integer", "",0
        P: "CoordAxisSign", "int", "Integer", "",1
        P: "UnitScaleFactor", "double", "Number", "",1
    }
}
Objects:  {
    Geometry: 1, "Geometry::", "Mesh" {
        Vertices: *9 { a: 0,0,0,200,0,0,0,0,100 }
        PolygonVertexIndex: *3 { a: 0,1,-3 }
    }
    Model: 2, "Model::Sail", "Mesh" { Version: 232 }
}
Connections:  {
    C: "OO",2,0
    C: "OO",1,2
}
"#;

/// A triangle whose tip follows a bone that rises by 2 m in a second, and a copy that the bone carries.
const GLTF: &str = r#"{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 3]}],
"nodes": [{"name": "root", "children": [1]}, {"name": "tip", "children": [2]}, {"name": "hat", "mesh": 0, "translation": [0, 0, 5]}, {"mesh": 0, "skin": 0}],
"skins": [{"joints": [0, 1]}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
"animations": [{"name": "rise", "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}],
    "samplers": [{"input": 3, "output": 4, "interpolation": "LINEAR"}]}],
"buffers": [{"uri": "the%20data.bin", "byteLength": 92}], "bufferViews": [{"buffer": 0, "byteLength": 92}],
"accessors": [
    {"bufferView": 0, "byteOffset": 0, "count": 3, "type": "VEC3", "componentType": 5126},
    {"bufferView": 0, "byteOffset": 68, "count": 3, "type": "VEC4", "componentType": 5121},
    {"bufferView": 0, "byteOffset": 80, "count": 3, "type": "VEC4", "componentType": 5121, "normalized": true},
    {"bufferView": 0, "byteOffset": 36, "count": 2, "type": "SCALAR", "componentType": 5126},
    {"bufferView": 0, "byteOffset": 44, "count": 2, "type": "VEC3", "componentType": 5126}]}"#;

fn buffer() -> Vec<u8> {
    let floats = [0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 2, 0].map(|value: u8| f32::from(value).to_le_bytes());
    [floats.as_flattened(), [[0; 4], [0; 4], [1, 0, 0, 0]].as_flattened(), [[255, 0, 0, 0]; 3].as_flattened()].concat()
}

fn glb() -> Vec<u8> {
    let json = GLTF.replace(r#""uri": "the%20data.bin","#, "");
    let chunk = |kind: &[u8], bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), kind, bytes].concat();
    let chunks = [chunk(b"JSON", json.as_bytes()), chunk(b"BIN\0", &buffer())].concat();
    [&b"glTF\x02\0\0\0"[..], &(chunks.len() as u32 + 12).to_le_bytes(), &chunks].concat()
}

fn png(red: u8) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(1, 1, Rgb([red, 0, 0])).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn library(files: &[(&str, Vec<u8>)]) -> Library {
    let memory = files.iter().fold(MemoryFiles::default(), |memory, (path, bytes)| memory.with(path, bytes.clone()));
    Library::new(memory, files.iter().map(|file| file.0.to_owned()))
}

fn vertices(asset: &Asset, seconds: f32) -> Vec<Vec<Vec3>> {
    let mut actor = Actor::new(asset.clone().into(), Vec3::ZERO, 0.0);
    actor.play("rise").unwrap();
    actor.advance(seconds);
    asset.vertices(actor.bones())
}

#[test]
fn an_fbx_file_arrives_in_metres_with_y_up() {
    let asset = library(&[("sail.FBX", FBX.into())]).load("Sail").unwrap();
    assert!(asset.bounds().size().abs_diff_eq(vec3(2.0, 1.0, 0.0), 1e-5), "{:?}", asset.bounds());
    assert!(asset.parts[0].mesh.data().vertices[0].normal.abs_diff_eq(Vec3::Z, 1e-5));
    assert!(asset.skeleton.bones().is_empty());
}

#[test]
fn gltf_and_glb_give_the_same_rig_and_clip() {
    let mut packs = library(&[
        ("a/rig.gltf", format!("\u{feff}{GLTF}").into()),
        ("a/the data.bin", buffer()),
        ("b/rig.glb", glb()),
    ]);
    let asset = packs.load("rig.gltf").unwrap();
    assert_eq!(asset, packs.load("rig").unwrap());
    assert_eq!(Vec::from_iter(asset.parts.iter().map(|part| part.is_carried)), [true, false]);
    let hat = [vec3(0.0, 1.0, 5.0), vec3(2.0, 1.0, 5.0), vec3(0.0, 2.0, 5.0)];
    assert_eq!(vertices(&asset, 0.5), [hat, [Vec3::ZERO, Vec3::X * 2.0, Vec3::Y * 2.0]]);

    let stepped =
        library(&[("rig.gltf", GLTF.replace("LINEAR", "STEP").into()), ("the data.bin", buffer())]).load("rig");
    assert_eq!(vertices(&stepped.unwrap(), 0.9)[1][2], Vec3::Y);
}

#[test]
fn a_model_is_found_by_name_whatever_the_layout() {
    let paths = ["one/obj/Wall.obj", "one/x/y/wall.fbx", "two/Wall.glb", "two/Wall.png", "two/door.v2.obj"];
    let mut packs = library(&paths.map(|path| (path, Vec::new())));
    let found = ["WALL", "one/wall", "wall.obj", "door.v2", "wall.png"].map(|name| packs.find(name));
    assert_eq!(found, [Some(paths[2]), Some(paths[1]), Some(paths[0]), Some(paths[4]), None]);
    assert_eq!(packs.load("wal").unwrap_err().to_string(), "there is no model `wal`; did you mean `wall`?");
}

#[test]
fn a_texture_is_found_by_file_name_or_else_is_the_packs_atlas() {
    let red_of = |reference: &str, pack: &str| {
        let (model, materials) = (format!("{pack}/Models/ramp.obj"), format!("{pack}/Models/paint.mtl"));
        let mut packs = library(&[
            (&model, TRIANGLE.into()),
            (&materials, format!("newmtl paint\nKd 1 0 0\nmap_Kd {reference}\n").into()),
            ("another/Bricks.png", png(1)),
            ("town/Textures/bricks.png", png(2)),
            ("town/Textures/town_atlas.png", png(3)),
        ]);
        let part = packs.load("ramp").unwrap().parts.remove(0);
        (part.mesh.texture().map(|it| it.pixels()[0]), part.material.color, packs.take_warnings().len())
    };
    assert_eq!(red_of(r"C:\Users\Artist\Desktop\Bricks.png", "town"), (Some(2), Color::WHITE, 0));
    assert_eq!(red_of("../Source/bricks.psd", "town").0, Some(2));
    assert_eq!(red_of("lost.png", "town").0, Some(3));
    assert_eq!(red_of("lost.png", "farm"), (None, Color::hex(0xff0000), 1));
}

#[test]
fn text_is_read_as_people_save_it() {
    let wide: Vec<u8> =
        format!("\u{feff}{}", TRIANGLE.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let load = |bytes| library(&[("ramp.obj", bytes)]).load("ramp").unwrap();
    assert_eq!(load(wide), load(TRIANGLE.into()));
}

#[test]
fn a_missing_or_damaged_file_is_named() {
    let mut packs =
        library(&[("p/rig.gltf", GLTF.into()), ("p/bad.fbx", b"junk".into()), ("p/empty.obj", b"# none\n".into())]);
    assert_eq!(packs.load("rig").unwrap_err().to_string(), "cannot load p/rig.gltf: `the data.bin` is missing");
    for name in ["bad", "empty"] {
        assert!(matches!(packs.load(name), Err(ImportError::File { path, .. }) if path.contains(name)));
    }
}

#[test]
fn no_cut_or_changed_byte_causes_a_panic() {
    let mut loaded = 0;
    for (path, whole) in [("a.glb", glb()), ("a.fbx", FBX.into()), ("a.obj", TRIANGLE.into())] {
        for index in 0..whole.len() {
            let changed = [0, b'1', b'9', 0xff].map(|byte| [&whole[..index], &[byte], &whole[index + 1..]].concat());
            for bytes in changed.into_iter().chain([whole[..index].to_vec()]) {
                if let Ok(asset) = library(&[(path, bytes)]).load("a") {
                    Actor::new(asset.into(), Vec3::ZERO, 0.0).bones();
                    loaded += 1;
                }
            }
        }
    }
    assert!(loaded > 100, "some damage is harmless");
}
