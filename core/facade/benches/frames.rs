//! The cost of a frame for each kind of change, with a derived model as games have.

use std::collections::VecDeque;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use footlight_core::draw::{uvec2, vec2};
use footlight_core::input::{FrameInput, InputEvent, Key, MouseButton};
use footlight_core::{Call, DocumentId, Frame, MemoryFiles, Model, Ui};

const ROWS: [usize; 2] = [300, 3000];

#[derive(Model)]
struct Market {
    day: usize,
    is_night: bool,
    goods: Vec<Good>,
    log: VecDeque<String>,
    markers: Vec<Marker>,
    ports: Vec<String>,
    notes: String,
}

#[derive(Model)]
struct Good {
    name: String,
    price: usize,
    stock: usize,
}

#[derive(Model)]
struct Marker {
    x: usize,
    y: usize,
}

struct Game {
    ui: Ui,
    /// Two copies of the document, of which one shows.
    screens: [DocumentId; 2],
    market: Market,
}

fn words(seed: usize, count: usize) -> String {
    const WORDS: [&str; 11] = ["rope", "tar", "lamp", "oil", "salt", "herring", "net", "oar", "wick", "brass", "chart"];
    (0..count).map(|index| WORDS[(seed * 7 + index * (seed % 10 + 1)) % WORDS.len()]).collect::<Vec<_>>().join(" ")
}

impl Game {
    fn new(rows: usize) -> Self {
        let mut ui = Ui::new(MemoryFiles::default().with_text("market.rml", include_str!("market.rml")));
        let screens =
            [ui.load_hidden("market.rml"), ui.load("market.rml")].map(|it| it.expect("the document is valid"));
        let market = Market {
            day: 0,
            is_night: false,
            goods: (0..rows).map(|row| Good { name: words(row, 3), price: row * 13 % 900, stock: row % 70 }).collect(),
            log: (0..rows / 2).map(|line| format!("{line}: {}", words(line, 12))).collect(),
            markers: (0..100).map(|index| Marker { x: index * 17, y: index * 9 }).collect(),
            ports: (0..rows / 10).map(|port| words(port, 2)).collect(),
            notes: words(1, rows),
        };
        let mut game = Self { ui, screens, market };
        game.step(vec![InputEvent::Resize(uvec2(1920, 1080))]);
        game
    }

    fn step(&mut self, events: Vec<InputEvent>) -> Frame {
        let mut models = ("market", &mut self.market);
        self.ui.handle::<Call>(&FrameInput { dt: Duration::from_millis(16), events }, &mut models);
        self.ui.frame(&models)
    }
}

/// Changes the game for the numbered frame, and gives that frame's input.
type Change = fn(&mut Game, usize) -> Vec<InputEvent>;

const CHANGES: [(&str, Change); 13] = [
    ("nothing", |_, _| Vec::new()),
    ("one value", |Game { market, .. }, frame| {
        market.goods[5].price = frame % 900;
        Vec::new()
    }),
    ("a line in, a line out", |Game { market, .. }, frame| {
        market.log.pop_front();
        market.log.push_back(format!("{frame}: {}", words(frame, 12)));
        Vec::new()
    }),
    ("100 positions", |Game { market, .. }, _| {
        market
            .markers
            .iter_mut()
            .for_each(|marker| (marker.x, marker.y) = ((marker.x + 3) % 1800, (marker.y + 1) % 1000));
        Vec::new()
    }),
    ("a theme class", |Game { market, .. }, _| {
        market.is_night ^= true;
        Vec::new()
    }),
    ("hover", |_, frame| vec![InputEvent::Point(vec2(700.0, 50.0 + (frame * 11 % 300) as f32))]),
    ("scroll", |_, frame| {
        vec![InputEvent::Point(vec2(700.0, 50.0)), InputEvent::Wheel(if frame % 100 < 50 { 1.0 } else { -1.0 })]
    }),
    ("resize", |_, frame| vec![InputEvent::Resize(uvec2(1920 - (frame % 200) as u32, 1080))]),
    ("typing", |_, frame| match frame {
        1 => vec![InputEvent::KeyDown(Key::Tab.into())],
        _ if frame % 2 == 0 => vec![InputEvent::Type("a".into())],
        _ => vec![InputEvent::KeyDown(Key::Backspace.into())],
    }),
    ("dragging", |_, frame| match frame {
        1 => vec![InputEvent::Point(vec2(100.0, 60.0)), InputEvent::Press(MouseButton::Left)],
        _ => vec![InputEvent::Point(vec2(100.0 + (frame % 300) as f32, 60.0 + (frame * 7 % 900) as f32))],
    }),
    ("a select opens or closes", |_, _| {
        vec![
            InputEvent::Point(vec2(1050.0, 410.0)),
            InputEvent::Press(MouseButton::Left),
            InputEvent::Release(MouseButton::Left),
        ]
    }),
    ("switching screens", |Game { ui, screens, .. }, frame| {
        ui.hide(screens[frame % 2]);
        ui.show(screens[1 - frame % 2]);
        Vec::new()
    }),
    ("reloading", |game, _| {
        assert_eq!(game.ui.reload(), []);
        Vec::new()
    }),
];

fn frames(criterion: &mut Criterion) {
    for rows in ROWS {
        criterion.bench_function(&format!("load/{rows}"), |bencher| bencher.iter_with_large_drop(|| Game::new(rows)));
        for (name, change) in CHANGES {
            let (mut game, mut frame) = (Game::new(rows), 0);
            criterion.bench_with_input(BenchmarkId::new(name, rows), &change, |bencher, change| {
                bencher.iter(|| {
                    frame += 1;
                    let events = change(&mut game, frame);
                    game.step(events)
                });
            });
        }
    }
}

fn brief() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700))
        .sample_size(10)
}

criterion_group!(name = benches; config = brief(); targets = frames);
criterion_main!(benches);
