//! Random documents, data and input, dense with the things that can go stale.

use footlight_draw::{uvec2, vec2};
use footlight_input::{InputEvent, Key, MouseButton};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

/// Each property with the values to choose from.
const DECLARATIONS: &str = "
    display: block|inline|inline-block|flex|flex|inline-flex|grid|none|table|table-row|table-row-group|table-cell|flow-root
    position: static|relative|absolute|absolute|fixed|sticky
    float: left|right|none
    clear: both|left
    overflow: hidden|auto|auto|scroll|visible|hidden auto
    clip: always|none|1|auto
    width: auto|40px|50%|7em|30vw|calc(100% - 9dp)|133.3px
    height: auto|20px|50%|100%|60.5px
    min-width: 30px|20%
    max-width: 90px|60%
    min-height: 25px|30%
    max-height: 40px|50%
    aspect-ratio: 2|auto
    margin: 0|3px|auto|-4px 2.5px|5%
    padding: 0|2px|1.5px 6px|4%
    border: 1px red|3px dashed blue|none
    border-radius: 0|6px|50%
    box-sizing: border-box|content-box
    top: 0|10px|20%|auto
    left: 5px|30%|auto
    right: 0|auto
    bottom: 0|auto
    z-index: -1|0|2|auto
    visibility: hidden|visible
    opacity: 0|0.5|1
    transform: none|rotate(20deg)|scale(1.5)|translate(10px, 50%)|rotateY(30deg)
    perspective: 200px|none
    filter: none|blur(2px)|opacity(0.5)
    backdrop-filter: blur(3px)|none
    box-shadow: #000 2px 2px 4px|none
    background-color: #f00|#0f08|var(--tint, #00f)|currentcolor
    decorator: linear-gradient(red, blue)|text(a)|image(dot.tga contain)|none
    color: #ff0|#0ff|var(--tint, #888)
    --tint: #123|#456
    font-size: 9px|150%|16dp
    font-weight: bold|normal
    font-effect: outline(1px #000)|none
    line-height: 1|25px
    text-align: center|right
    text-decoration: underline|none
    text-overflow: ellipsis|clip
    text-transform: uppercase|none
    white-space: nowrap|pre|pre-wrap|normal
    word-break: break-all|break-word
    direction: rtl|ltr
    vertical-align: middle|top|bottom|baseline
    flex-direction: row|column|row-reverse|column-reverse
    flex-wrap: wrap|nowrap
    flex: 1|none|1 1 auto|0 0 30%
    align-items: center|baseline|flex-end
    justify-content: center|space-between
    gap: 4px|0
    order: -1|1
    grid-template-columns: 1fr auto|repeat(auto-fill, 50px)
    content: 'x'|'two words'|none
    tab-index: auto
    pointer-events: none|auto";

const MOTION: &str = "
    transition: all 0.1s|width color 0.2s 0.05s
    animation: 0.2s grow|0.3s infinite alternate spin|none";

const KEYFRAMES: &str = "
    @keyframes grow { from { width: 10px; color: red; } to { padding-left: 20px; font-size: 20px; } }
    @keyframes spin { to { transform: rotate(90deg); opacity: 0.2; left: 9px; } }";

const PARTS: &str =
    "scrollbarvertical { width: 8px; } scrollbarhorizontal { height: 8px; } sliderbar { background: #888; }";

const SELECTORS: &str = "div|span|p|*|.a|.b|.c|.a .b|.b > div|.c + *|.a ~ .b|:hover|.a:hover .c|:active|:focus|:nth-child(odd)
    |.b:last-child|:first-of-type > *|:empty|:not(.a)|:is(.b, .c) span|[flag]|[mark=one]|.a::before|.b:hover::after|.c sliderbar";

const BINDINGS: &[&str] = &[
    r#"class="a""#,
    r#"class="b c""#,
    r#"data-class-a="on""#,
    r#"data-class-b="!on""#,
    r#"data-class-c="n > 30""#,
    r#"data-if="n > 10""#,
    r#"data-visible="on""#,
    r#"data-attr-mark="word""#,
    r#"data-attrif-flag="on""#,
    r#"data-style-width="n + 'px'""#,
    r#"data-style-left="n / 3 + '%'""#,
    r#"data-style-font-size="8 + n / 8 + 'px'""#,
    r#"data-style-color="on ? 'red' : ''""#,
    r#"data-style-display="on ? 'flex' : 'inline'""#,
    r#"data-style-position="n > 40 ? 'absolute' : 'static'""#,
    r#"data-for="rows""#,
    r#"data-for="rows" data-key="it""#,
    r#"data-for="row, i : rows" data-class-a="i == 1" data-attr-mark="row""#,
    r#"data-rml="on ? '<b>{{ n }}</b>' : word""#,
];

const TEXTS: &[&str] =
    &["a", " some words that wrap ", "{{ word }}", "{{ n }} left", "{{ it }}", "<br/>", "<img src='dot.tga'/>"];
const WORDS: &[&str] = &["", "one", "two words", "unbreakablylong", "אור 12", "a\nb"];

/// The `dot.tga` that the documents show: two by one pixels.
pub const IMAGE: &[u8] = &[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 24, 0, 255, 0, 0, 0, 255, 0];

fn declarations(table: &str) -> impl Strategy<Value = String> + use<> {
    let lines = table.lines().filter_map(|line| line.trim().split_once(": "));
    let all: Vec<_> =
        lines.flat_map(|(name, values)| values.split('|').map(move |value| format!("{name}: {value};"))).collect();
    vec(select(all), 0..6).prop_map(|declarations| declarations.concat())
}

/// RCSS for the elements of [`body`], with or without transitions and animations.
pub fn sheet(has_motion: bool) -> impl Strategy<Value = String> {
    let selector = select(SELECTORS.split('|').collect::<Vec<_>>());
    let table = [DECLARATIONS, if has_motion { MOTION } else { "" }, if has_motion { MOTION } else { "" }].concat();
    let rule = (selector, declarations(&table), 0..8).prop_map(|(selector, block, media)| match media {
        0 => format!("@media (max-width: 300px) {{ {selector} {{ {block} }} }}\n"),
        _ => format!("{selector} {{ {block} }}\n"),
    });
    vec(rule, 0..12).prop_map(|rules| [PARTS, KEYFRAMES, &rules.concat()].concat())
}

/// RML to put in a body whose model is [`variables`].
pub fn body() -> impl Strategy<Value = String> {
    let text = select(TEXTS).prop_map(str::to_owned);
    let node = text.prop_recursive(5, 40, 4, |child| {
        (
            select(&["div", "div", "span", "p"][..]),
            vec(select(BINDINGS), 0..3),
            declarations(DECLARATIONS),
            vec(child, 0..4),
        )
            .prop_map(|(tag, bindings, style, children)| {
                format!("<{tag} {} style=\"{style}\">{}</{tag}>", bindings.join(" "), children.concat())
            })
    });
    let long_list = declarations(DECLARATIONS).prop_map(|style| {
        format!(
            r#"<div style="height: 90px; overflow: auto; {style}"><p class="b" data-for="many">{{{{ it }}}}</p></div>"#
        )
    });
    (option::weighted(0.2, long_list), vec(node, 1..5))
        .prop_map(|(list, nodes)| list.unwrap_or_default() + &nodes.concat())
}

/// A whole document, whose model is called `m`.
pub fn markup(sheet: &str, body: &str) -> String {
    let base = "body { width: 100%; height: 100%; } div, p { display: block; }";
    format!("<rml><head><style>{base} {sheet}</style></head><body data-model=\"m\">{body}</body></rml>")
}

/// Something that happens to a document between frames.
#[derive(Clone, Debug)]
pub enum Change {
    /// Replaces a variable.
    Set(&'static str, Value),
    /// Adds a row to a list. The index wraps round.
    Insert(&'static str, usize, &'static str),
    /// Removes one.
    Remove(&'static str, usize),
    /// Replaces one.
    Replace(&'static str, usize, &'static str),
    /// An event.
    Input(InputEvent),
}

/// The model that a [`body`] binds to, as it starts.
pub fn variables() -> Value {
    let many: Vec<_> = (0..66).map(|row| format!("row {row}")).collect();
    json!({ "many": many, "on": true, "n": 20, "word": "one", "it": "outer", "rows": ["one", "two words"] })
}

impl Change {
    /// Edits `variables`, or gives the event to send.
    pub fn apply(&self, variables: &mut Value) -> Option<InputEvent> {
        match self {
            Self::Input(event) => return Some(event.clone()),
            Self::Set(name, value) => variables[name] = value.clone(),
            Self::Insert(list, index, _) | Self::Remove(list, index) | Self::Replace(list, index, _) => {
                let rows = variables[list].as_array_mut()?;
                let start = index % (rows.len() + 1);
                let (removed, word) = match self {
                    Self::Insert(.., word) => (0, Some(word)),
                    Self::Replace(.., word) => (1, Some(word)),
                    _ => (1, None),
                };
                rows.splice(start..rows.len().min(start + removed), word.map(|word| json!(word)));
            }
        }
        None
    }
}

/// A change to the model or the viewport.
pub fn edit() -> impl Strategy<Value = Change> {
    let row = || (select(&["rows", "many"][..]), 0..70_usize);
    prop_oneof![
        any::<bool>().prop_map(|on| Change::Set("on", json!(on))),
        (0..60).prop_map(|n| Change::Set("n", json!(n))),
        select(WORDS).prop_map(|word| Change::Set("word", json!(word))),
        vec(select(WORDS), 0..4).prop_map(|rows| Change::Set("rows", json!(rows))),
        (row(), select(WORDS)).prop_map(|((list, index), word)| Change::Insert(list, index, word)),
        (row(), select(WORDS)).prop_map(|((list, index), word)| Change::Replace(list, index, word)),
        row().prop_map(|(list, index)| Change::Remove(list, index)),
        (100..500_u32, 50..400_u32).prop_map(|(width, height)| Change::Input(InputEvent::Resize(uvec2(width, height)))),
        select(&[1.0, 1.5][..]).prop_map(|scale| Change::Input(InputEvent::Scale(scale))),
    ]
}

/// The mouse or the Tab key, near the top left corner where the elements are.
pub fn input() -> impl Strategy<Value = Change> {
    let others = [
        InputEvent::Press(MouseButton::Left),
        InputEvent::Release(MouseButton::Left),
        InputEvent::Wheel(0.3),
        InputEvent::Wheel(-1.0),
        InputEvent::Wheel(9.0),
        InputEvent::WheelAcross(1.0),
        InputEvent::KeyDown(Key::Tab.into()),
        InputEvent::Leave,
    ];
    let point = (0..120_u8, 0..120_u8).prop_map(|(x, y)| InputEvent::Point(vec2(x.into(), y.into())));
    prop_oneof![point, select(others.to_vec())].prop_map(Change::Input)
}
