//! Splitting an outline into convex pieces that fill it exactly.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use oorandom::Rand32;

const SPOKES: u8 = 10;
/// The radii of the rings of shards around an impact.
const RINGS: [f32; 5] = [0.12, 0.3, 0.62, 1.15, 2.0];
/// The width of a board.
const BOARD: f32 = 0.2;
const MAX_BOARDS: f32 = 12.0;
/// A distance along the grain counts for this much of one across it.
const GRAIN: f32 = 0.22;

/// How a substance breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fracture {
    /// Into shards that point at the impact, and grow with the distance from it.
    Radial,
    /// Into long splinters.
    Grain,
}

impl Fracture {
    /// The pieces of a convex outline that is struck at `impact`. Each is all that is nearest one seed.
    pub(super) fn crack(self, outline: &[Vec2], impact: Vec2, random: &mut Rand32) -> Vec<Vec<Vec2>> {
        let (mut seeds, metric) = match self {
            Self::Radial => (rings(impact, random), Vec2::ONE),
            Self::Grain => (boards(outline, random), vec2(1.0, GRAIN * GRAIN)),
        };
        seeds.retain(|&seed| edges(outline).all(|(from, to)| (to - from).perp_dot(seed - from) > 0.0));
        let cell = |&seed: &Vec2| {
            let others = seeds.iter().filter(|&&other| other != seed);
            others.fold(outline.to_vec(), |cell, &other| cut(&cell, seed.midpoint(other), (other - seed) * metric))
        };
        if seeds.is_empty() { vec![outline.to_vec()] } else { seeds.iter().map(cell).collect() }
    }
}

pub fn area(outline: &[Vec2]) -> f32 {
    edges(outline).map(|(from, to)| from.perp_dot(to)).sum::<f32>() / 2.0
}

fn rings(impact: Vec2, random: &mut Rand32) -> Vec<Vec2> {
    let mut seeds = Vec::new();
    for spoke in 0..SPOKES {
        let way = Vec2::from_angle((f32::from(spoke) + 0.6 * random.rand_float()) / f32::from(SPOKES) * TAU);
        // The seeds of the first ring are equally far, so that their cracks meet at the impact.
        seeds.push(impact + way * RINGS[0]);
        seeds.extend(RINGS[1..].iter().map(|radius| impact + way * radius * (0.9 + 0.2 * random.rand_float())));
    }
    seeds
}

fn boards(outline: &[Vec2], random: &mut Rand32) -> Vec<Vec2> {
    let (min, max) = outline.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), &it| (min.min(it), max.max(it)));
    let count = ((max.x - min.x) / BOARD).round().clamp(1.0, MAX_BOARDS);
    let mut seeds = Vec::new();
    for (board, end) in (0..count as u8).flat_map(|board| [(board, 0.05), (board, 0.55)]) {
        let share =
            vec2((f32::from(board) + 0.25 + 0.5 * random.rand_float()) / count, end + 0.4 * random.rand_float());
        seeds.push(min + (max - min) * share);
    }
    seeds
}

/// What is left of a convex outline without all that lies beyond `point` in `direction`.
fn cut(outline: &[Vec2], point: Vec2, direction: Vec2) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (from, to) in edges(outline) {
        let (start, end) = ((from - point).dot(direction), (to - point).dot(direction));
        kept.extend((start <= 0.0).then_some(from));
        kept.extend(((start <= 0.0) != (end <= 0.0)).then(|| from.lerp(to, start / (start - end))));
    }
    kept.dedup_by(|one, other| one.distance(*other) < 1e-5);
    kept
}

fn edges(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}
