//! Work follows change, and memory stays bounded.

use footlight_draw::*;
use footlight_snapshot::Tolerance;

use crate::check::*;
use crate::lists::*;

/// Overlapping cards, every third under a clip of its own.
fn pile(count: u32) -> Vec<Placement> {
    let place = |index: u32| {
        let card =
            if index.is_multiple_of(3) { clipped(round(rect(-45.0, -30.0, 90.0, 60.0), 25.0), card()) } else { card() };
        at((index * 37 % 400) as f32, (index * 53 % 300) as f32, card)
    };
    (0..count).map(place).collect()
}

#[test]
fn draw_calls_are_bounded_and_keep_the_paint_order() {
    let mut gpu = offscreen();
    assert_eq!(gpu.draw(&list([at(100.0, 100.0, card())])).unwrap().layer_passes, 0);
    for count in [1, 30, 600] {
        let list = list(pile(count));
        let calls = gpu.draw(&list).unwrap().draw_calls;
        assert!(calls <= 10, "{count} cards took {calls} calls");
        assert_alike(&format!("pile-{count}"), &on_gpu(&mut gpu, &list), &on_cpu(&list), Tolerance::Perceptual);
    }
}

#[test]
fn only_what_changed_is_uploaded() {
    let mut gpu = offscreen();
    let mut cards: Vec<_> =
        (0..12).map(|index| at((60 + index % 3 * 130) as f32, (45 + index / 3 * 80) as f32, card())).collect();
    let first = list(cards.clone());
    let whole = gpu.draw(&first).unwrap().uploaded_bytes;
    assert!(whole > 10_000);
    assert_eq!(gpu.draw(&first).unwrap().uploaded_bytes, 0);
    assert_eq!(gpu.draw(&list(cards.clone())).unwrap().uploaded_bytes, 0, "a new root of the same leaves");

    const PLACEMENT: usize = 48;
    cards[4] = at(191.0, 125.0, cards[4].clone());
    assert_eq!(gpu.draw(&list(cards.clone())).unwrap().uploaded_bytes, PLACEMENT);
    cards[7].opacity = Some(0.5);
    assert_eq!(gpu.draw(&list(cards.clone())).unwrap().uploaded_bytes, PLACEMENT);

    gpu.draw(&list([])).unwrap();
    assert_eq!(gpu.draw(&list(cards.clone())).unwrap().uploaded_bytes, 0, "leaves that were hidden for a frame");
    cards[2] = at(320.0, 45.0, card());
    assert!(gpu.draw(&list(cards)).unwrap().uploaded_bytes < whole / 4);
}

#[test]
fn a_used_renderer_draws_what_a_new_one_does() {
    let mut used = offscreen();
    let mut cards = pile(3);
    for step in 0..12_u32 {
        cards.extend(pile(step * 7));
        cards.drain(..step as usize * 3);
        let blur = [Filter::Blur(step as f32)];
        cards.push(at(step as f32 * 30.0, 150.0, filtered(&blur, card())));
        used.draw(&list(cards.clone())).unwrap();
    }
    let list = list(cards);
    assert_alike("used", &on_gpu(&mut used, &list), &on_gpu(&mut offscreen(), &list), Tolerance::Exact);
}

#[test]
fn the_atlas_stays_bounded_under_ever_new_text() {
    let mut gpu = offscreen();
    let lasting = at(300.0, 240.0, card());
    let first = gpu.draw(&list([lasting.clone()])).unwrap().atlas_bytes;
    // Half of the glyphs stay alive, as they would in a font's cache.
    let mut font_cache = Vec::new();
    let mut uploaded = 0;
    for frame in 0..60 {
        let letters: Vec<_> = (0..24).map(|index| letter(uvec2(80 + index, 70 + frame))).collect();
        let page = list([leaf(letters.iter().map(|letter| text(Vec2::ZERO, letter, 1, GLASS))), lasting.clone()]);
        let stats = gpu.draw(&page).unwrap();
        assert_eq!(stats.atlas_bytes, first, "in frame {frame}");
        uploaded += stats.uploaded_bytes;
        font_cache.extend(letters.into_iter().step_by(2));
        if frame == 59 {
            assert_alike("new-text", &picture(gpu.read().unwrap()), &on_cpu(&page), Tolerance::Perceptual);
        }
    }
    assert!(uploaded > 3 * first, "the atlas was filled several times over");
}

#[test]
fn the_atlas_grows_without_losing_bitmaps_and_large_ones_are_freed() {
    let mut gpu = offscreen();
    let show = |index: u8, size: UVec2| {
        let place = rect(f32::from(index) * 100.0, 0.0, 90.0, 90.0);
        let source = Rect::new(size.as_vec2() - 90.0, Vec2::splat(90.0));
        leaf([Primitive::Image(Image { source, ..image(&bitmap(size, index * 40), place) })])
    };
    let photos: Vec<_> = (0..3).map(|index| show(index, uvec2(1500, 1100))).collect();
    let small = gpu.draw(&list([photos[0].clone()])).unwrap().atlas_bytes;
    let grown = gpu.draw(&list(photos.clone())).unwrap();
    assert!(grown.atlas_bytes > small);
    assert_eq!(grown.draw_calls, 1);

    let all = list(photos.iter().cloned().chain([show(3, uvec2(4000, 100))]));
    assert_alike("large-images", &on_gpu(&mut gpu, &all), &on_cpu(&all), Tolerance::Exact);
    drop(all);
    assert_eq!(gpu.draw(&list(photos)).unwrap().atlas_bytes, grown.atlas_bytes);
}

#[test]
fn a_layer_is_kept_until_its_segment_or_context_changes() {
    let mut gpu = offscreen();
    let layer = at(100.0, 100.0, filtered(&[Filter::Blur(6.0)], card()));
    let mut passes =
        |layer: &Placement| gpu.draw(&list([layer.clone(), at(300.0, 200.0, card())])).unwrap().layer_passes;
    assert!(passes(&layer) > 0);
    assert_eq!(passes(&layer), 0);
    assert!(passes(&Placement { opacity: Some(0.5), ..layer.clone() }) > 0);
    assert!(passes(&at(120.0, 100.0, layer.clone())) > 0);

    drop(layer);
    let held = (0..12).map(|_| gpu.draw(&list([])).unwrap().layer_bytes).collect::<Vec<_>>();
    assert!(held[0] > 0 && held[11] == 0, "{held:?}");
}

#[test]
fn a_backdrop_follows_what_is_behind_it() {
    let mut gpu = offscreen();
    let pane = frosted(round(rect(100.0, 100.0, 150.0, 100.0), 10.0), 3.0, group([]));
    gpu.draw(&list([stripes(), pane.clone()])).unwrap();
    let moved = list([at(20.0, 0.0, stripes()), pane]);
    gpu.draw(&moved).unwrap();
    assert_eq!(gpu.draw(&moved).unwrap().layer_passes, 0);
    assert_alike("moved-behind", &picture(gpu.read().unwrap()), &on_cpu(&moved), Tolerance::Perceptual);
}

#[test]
fn an_effect_costs_in_proportion_to_its_area() {
    let mut gpu = offscreen();
    let mut pixels = |size| {
        let effects =
            list([stripes(), at(200.0, 150.0, frosted(round(rect(0.0, 0.0, 50.0, 50.0), 5.0), 10.0, card()))]);
        gpu.draw(&DrawList { size, ..effects }).unwrap().layer_pixels
    };
    let in_small_window = pixels(SIZE);
    assert!(in_small_window < SIZE.element_product() as usize / 2);
    assert_eq!(pixels(uvec2(1920, 1080)), in_small_window);
}
