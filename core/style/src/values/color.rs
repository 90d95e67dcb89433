//! The syntaxes for a colour.

use cssparser::color::{parse_hash_color, parse_named_color};
use cssparser::{Parser, Token, match_ignore_ascii_case};
use footlight_draw::Color;
use glam::{Mat3, Vec3, vec3};

use super::scalar::{angle, number};
use crate::scope::{Parsed, Scope, eat, eat_comma, invalid};

pub(crate) fn color(input: &mut Parser, scope: &Scope) -> Parsed<Color> {
    match input.next()?.clone() {
        Token::Hash(digits) | Token::IDHash(digits) => match parse_hash_color(digits.as_bytes()) {
            Ok((r, g, b, alpha)) => Ok(Color::rgba(r, g, b, byte(alpha))),
            Err(()) => invalid(),
        },
        Token::Ident(name) if name.eq_ignore_ascii_case("transparent") => Ok(Color::TRANSPARENT),
        Token::Ident(name) if name.eq_ignore_ascii_case("currentcolor") => Ok(scope.current_color()),
        Token::Ident(name) => {
            parse_named_color(&name).map_or_else(|()| invalid(), |(r, g, b)| Ok(Color::rgba(r, g, b, 255)))
        }
        Token::Function(name) => input.parse_nested_block(|input| function(&name, input, scope)),
        _ => invalid(),
    }
}

fn function(name: &str, input: &mut Parser, scope: &Scope) -> Parsed<Color> {
    // Each channel is given with what 100% means for it.
    let mut channels = |full: [f32; 3]| -> Parsed<Vec3> {
        Ok(vec3(channel(input, scope, full[0])?, channel(input, scope, full[1])?, channel(input, scope, full[2])?))
    };
    let rgb = match_ignore_ascii_case! { name,
        "rgb" | "rgba" => channels([255.0; 3])? / 255.0,
        "hsl" | "hsla" => from_hsl(channels([360.0, 100.0, 100.0])?),
        "lab" => from_lab(channels([100.0, 125.0, 125.0])?),
        "lch" => from_lab(from_polar(channels([100.0, 150.0, 360.0])?)),
        "oklab" => from_oklab(channels([1.0, 0.4, 0.4])?),
        "oklch" => from_oklab(from_polar(channels([1.0, 0.4, 360.0])?)),
        _ => return invalid(),
    };
    let _ = input.try_parse(|input| input.expect_delim('/'));
    let alpha = if input.is_exhausted() { 1.0 } else { channel(input, scope, 1.0)? };
    // RCSS counts alpha to 255 and CSS to 1. Nobody means 1/255 or less, so the size tells which was meant.
    let alpha = if alpha > 1.0 { alpha / 255.0 } else { alpha };
    Ok(Color::rgba(byte(rgb.x), byte(rgb.y), byte(rgb.z), byte(alpha)))
}

fn channel(input: &mut Parser, scope: &Scope, full: f32) -> Parsed<f32> {
    let value = if eat(input, "none") {
        0.0
    } else if let Ok(fraction) = input.try_parse(Parser::expect_percentage) {
        fraction * full
    } else if let Some(number) = scope.optional(input, number) {
        number
    } else {
        angle(input, scope)?.to_degrees()
    };
    eat_comma(input);
    Ok(value)
}

fn byte(unit: f32) -> u8 {
    (unit * 255.0 + 0.5) as u8
}

fn from_hsl(hsl: Vec3) -> Vec3 {
    let (saturation, lightness) = ((hsl.y / 100.0).clamp(0.0, 1.0), (hsl.z / 100.0).clamp(0.0, 1.0));
    let swing = saturation * lightness.min(1.0 - lightness);
    vec3(0.0, 8.0, 4.0).map(|twelfths| {
        let turn = (twelfths + hsl.x / 30.0).rem_euclid(12.0);
        lightness - swing * (turn - 3.0).min(9.0 - turn).clamp(-1.0, 1.0)
    })
}

fn from_polar(lch: Vec3) -> Vec3 {
    let (sin, cos) = libm::sincosf(lch.z.to_radians());
    vec3(lch.x, lch.y * cos, lch.y * sin)
}

fn from_lab(lab: Vec3) -> Vec3 {
    const D50_WHITE: Vec3 = vec3(0.96430, 1.0, 0.82510);
    let y = (lab.x + 16.0) / 116.0;
    let uncompress = |f: f32| if f > 6.0 / 29.0 { f * f * f } else { (116.0 * f - 16.0) * 27.0 / 24389.0 };
    let xyz = vec3(y + lab.y / 500.0, y, y - lab.z / 200.0).map(uncompress) * D50_WHITE;
    encode(rows([[3.13414, -1.61739, -0.49066], [-0.97880, 1.91625, 0.03344], [0.07196, -0.22898, 1.40539]]) * xyz)
}

fn from_oklab(lab: Vec3) -> Vec3 {
    let cones = rows([[1.0, 0.39634, 0.21580], [1.0, -0.10556, -0.06385], [1.0, -0.08948, -1.29149]]) * lab;
    let to_rgb = rows([[4.07674, -3.30771, 0.23097], [-1.26844, 2.60976, -0.34132], [-0.00420, -0.70342, 1.70761]]);
    encode(to_rgb * (cones * cones * cones))
}

fn rows(rows: [[f32; 3]; 3]) -> Mat3 {
    Mat3::from_cols_array_2d(&rows).transpose()
}

/// From linear light to sRGB.
fn encode(linear: Vec3) -> Vec3 {
    linear.map(|c| if c <= 0.003_130_8 { 12.92 * c } else { 1.055 * libm::powf(c, 1.0 / 2.4) - 0.055 })
}
