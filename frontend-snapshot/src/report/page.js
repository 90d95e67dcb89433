// All that comes from the report goes into the page as text nodes, and never as markup.
const report = JSON.parse(document.getElementById("report").textContent);
const VIEWS = ["sides", "slider", "blink", "difference"];
const ZOOMS = [0.25, 0.5, 1, 2, 4, 8, 16];
const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const image = (png, alt) => make("img", { src: `data:image/png;base64,${png}`, alt, draggable: false });

// One entry for each picture, and one for a case that has none.
const entries = report.cases.flatMap((test, place) =>
  test.shots.length ? test.shots.map((shot, index) => ({ test, shot, path: `${place}/${index}` })) : [{ test }]);
const isChange = ({ shot }) => Boolean(shot) && shot.verdict !== "same";
const isOpen = ({ shot }) => ["new", "changed"].includes(shot?.verdict);
const verdictOf = (entry) => (isChange(entry) ? entry.shot.verdict : entry.test.faults.length ? "failed" : "same");
const groups = [
  ["Changes", entries.filter(isChange)],
  ["Failures", entries.filter((entry) => verdictOf(entry) === "failed")],
  ["Passed", entries.filter((entry) => verdictOf(entry) === "same")],
];
const order = groups.flatMap(([, members]) => members);

// `zoom` is null to fit, and `pictures` holds the entry's decoded images.
const state = { entry: order[0], view: "sides", zoom: null, scale: 1, pictures: null };

function drawList() {
  const failed = report.cases.filter((test) => test.faults.length || test.shots.some((shot) => isChange({ shot })));
  $("#totals").textContent = `${report.cases.length - failed.length} passed, ${failed.length} failed`;
  const row = (entry) =>
    make("button", { onclick: () => select(entry), ariaCurrent: String(entry === state.entry) },
      make("span", {}, entry.shot?.name ?? entry.test.name),
      make("span", { className: `badge ${verdictOf(entry)}` }, verdictOf(entry)));
  const sections = groups.map(([title, members]) => [title, members.map(row)]);
  sections.push(["Unused golden images", report.unused.map((name) => make("p", {}, name))]);
  const hadFocus = $("#list").contains(document.activeElement);
  $("#list").replaceChildren(
    ...sections.filter(([, rows]) => rows.length).flatMap(([title, rows]) => [make("h3", {}, `${title} · ${rows.length}`), ...rows]));
  const current = $("#list [aria-current=true]");
  current?.scrollIntoView({ block: "nearest" });
  if (hadFocus) current?.focus();
}

async function select(entry) {
  const { test, shot } = (state.entry = entry);
  drawList();
  $("#name").textContent = shot?.name ?? test.name;
  Object.assign($("#verdict"), { textContent: verdictOf(entry), className: `badge ${verdictOf(entry)}` });
  $("#status").textContent = [shot?.summary.split("; look at ")[0], test.advice].filter(Boolean).join("\n");
  Object.assign($("#faults"), { textContent: test.faults.join("\n"), hidden: !test.faults.length });
  $("#accept").disabled = !isOpen(entry) && shot?.verdict !== "rejected";
  $("#reject").disabled = !isOpen(entry);
  fill("#why", (shot?.reasons ?? []).map(reasonRow));
  fill("#film", test.film.map((still) => make("li", {}, image(still.picture, ""), `${still.frame} · ${still.caption}`)));

  const decode = (png, alt) => {
    const picture = png && image(png, alt);
    return picture?.decode().then(() => picture, () => null);
  };
  state.pictures = null;
  const [before, after] = await Promise.all([decode(shot?.before, "The golden image"), decode(shot?.after, "The new picture")]);
  if (state.entry !== entry) return;
  state.pictures = { before, after, difference: before && after && difference(before, after) };
  drawStage();
}

function fill(section, rows) {
  $(section).hidden = !rows.length;
  $(section).lastElementChild.replaceChildren(...rows);
}

function reasonRow(reason) {
  // The odd parts are the element's name, and the colours.
  const parts = reason.text.split(/(^`[^`]*`|#[0-9a-f]{6}(?:[0-9a-f]{2})?\b)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("`")) return make("code", {}, part.slice(1, -1));
    return make("span", {}, make("i", { className: "swatch", style: `background: ${part}` }), part);
  });
  const [show, hide] = [() => mark(reason), () => mark({})];
  const reveal = () => $(".mark")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const events = { onpointerenter: show, onfocus: show, onpointerleave: hide, onblur: hide, onclick: reveal };
  return make("li", {}, make("button", events, ...parts, make("small", {}, reason.source)));
}

// Outlines where an element was, and where it is.
function mark(reason) {
  all(".mark").forEach((old) => old.remove());
  for (const sheet of all(".sheet")) {
    for (const { min, max } of sheet.dataset.sides.split(" ").flatMap((side) => reason[side] ?? [])) {
      const [left, top, width, height] = [min[0], min[1], max[0] - min[0], max[1] - min[1]].map((it) => it * state.scale);
      sheet.append(make("div", { className: "mark", style: `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px` }));
    }
  }
}

const sizeOf = (pictures) => ["Width", "Height"].map((side) => Math.max(...pictures.map((it) => it[`natural${side}`])));

// The golden image in dim grey, with the pixels that differ in magenta.
function difference(before, after) {
  const [width, height] = sizeOf([before, after]);
  const canvas = make("canvas", { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const [old, now] = [before, after].map((picture) => {
    context.clearRect(0, 0, width, height);
    context.drawImage(picture, 0, 0);
    return context.getImageData(0, 0, width, height);
  });
  const [was, is] = [old, now].map(({ data }) => new Uint32Array(data.buffer));
  let count = 0;
  was.forEach((pixel, index) => {
    const differs = pixel !== is[index];
    count += differs;
    was[index] = differs ? 0xffff00ff : 0xff000000 | (((pixel >> 9) & 0x7f) * 0x010101);
  });
  context.putImageData(old, 0, 0);
  return { canvas, count };
}

function drawStage() {
  if (!state.pictures) return;
  const { before, after, difference } = state.pictures;
  const view = difference ? state.view : "single";
  const previous = $(".pane");
  const middle = previous && [
    (previous.scrollLeft + previous.clientWidth / 2) / state.scale,
    (previous.scrollTop + previous.clientHeight / 2) / state.scale,
  ];
  $("#tools").hidden = !after;
  $("#views").hidden = !difference;
  $("#split").hidden = view !== "slider";
  $("#count").textContent = difference ? `${difference.count.toLocaleString("en")} pixels differ` : "";
  all("[data-view]").forEach((button) => (button.ariaPressed = String(button.dataset.view === view)));
  $("#stage").className = view;
  if (!after) return $("#stage").replaceChildren();

  const stacked = () => [before, make("div", { className: "top" }, after)];
  const panes = {
    single: () => [["", "after", [after]]],
    sides: () => [["Golden", "before", [before]], ["New", "after", [after]]],
    slider: () => [["Golden on the left, new on the right", "before after", stacked()]],
    blink: () => [["Golden and new in turn", "before after", stacked()]],
    difference: () => [["Changed pixels in magenta", "before after", [difference.canvas]]],
  }[view]();
  const pictures = [before, after].filter(Boolean);
  const [width, height] = sizeOf(pictures);
  const room = ($("#stage").clientWidth - 10 * (panes.length - 1)) / panes.length;
  const scale = (state.scale = state.zoom ?? Math.min(1, room / width, (innerHeight * 0.62 - 1) / height));
  $("#fit").textContent = `${Math.round(scale * 100)}%`;
  pictures.forEach((picture) => (picture.style.width = `${picture.naturalWidth * scale}px`));
  if (difference) difference.canvas.style.width = `${width * scale}px`;

  $("#stage").replaceChildren(...panes.map(([caption, sides, layers]) => {
    const style = `width: ${Math.floor(width * scale)}px; height: ${Math.floor(height * scale)}px`;
    const sheet = make("div", { className: scale > 1 ? "sheet large" : "sheet", style, onpointermove: slide, onpointerdown: slide }, ...layers);
    sheet.dataset.sides = sides;
    return make("figure", {}, make("figcaption", {}, caption), make("div", { className: "pane", onscroll: follow }, sheet));
  }));
  if (middle) all(".pane").forEach((pane) => pane.scrollTo(middle[0] * scale - pane.clientWidth / 2, middle[1] * scale - pane.clientHeight / 2));
}

function follow({ target }) {
  all(".pane").filter((pane) => pane !== target).forEach((pane) => pane.scrollTo(target.scrollLeft, target.scrollTop));
}

function slide(event) {
  const { left, width } = event.currentTarget.getBoundingClientRect();
  if (event.buttons) split((100 * (event.clientX - left)) / width);
}

function split(percent) {
  $("#split").value = percent;
  $("#stage").style.setProperty("--split", `${$("#split").value}%`);
}

function change(changes) {
  Object.assign(state, changes);
  drawStage();
}

const zoomIn = () => change({ zoom: ZOOMS.find((zoom) => zoom > state.scale) ?? state.scale });
const zoomOut = () => change({ zoom: ZOOMS.findLast((zoom) => zoom < state.scale) ?? state.scale });
const step = (by) => select(order[order.indexOf(state.entry) + by] ?? state.entry);

async function decide(verb) {
  const { entry } = state;
  if (!("review" in document.body.dataset) || $(`#${verb}`).disabled) return;
  try {
    const reply = await fetch(`${verb}/${entry.path}`, { method: "POST" });
    if (!reply.ok) throw new Error(await reply.text());
    entry.shot.verdict = `${verb}ed`;
    await select(order.slice(order.indexOf(entry)).find(isOpen) ?? order.find(isOpen) ?? entry);
  } catch (error) {
    $("#status").textContent = `Cannot ${verb} it: ${error.message}`;
  }
}

const KEYS = {
  j: () => step(1),
  k: () => step(-1),
  arrowdown: () => step(1),
  arrowup: () => step(-1),
  arrowleft: () => split(Number($("#split").value) - 5),
  arrowright: () => split(Number($("#split").value) + 5),
  "+": zoomIn,
  "=": zoomIn,
  "-": zoomOut,
  0: () => change({ zoom: null }),
  ...Object.fromEntries(VIEWS.map((view, index) => [index + 1, () => change({ view })])),
  // A key that is held must not decide on pictures that nobody has seen.
  a: ({ repeat }) => repeat || decide("accept"),
  r: ({ repeat }) => repeat || decide("reject"),
};

drawList();
if (state.entry) {
  addEventListener("keydown", (event) => {
    const action = KEYS[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event);
  });
  addEventListener("resize", drawStage);
  all("[data-view]").forEach((button) => (button.onclick = () => change({ view: button.dataset.view })));
  $("#split").oninput = ({ target }) => split(target.value);
  $("#in").onclick = zoomIn;
  $("#out").onclick = zoomOut;
  $("#fit").onclick = KEYS[0];
  $("#accept").onclick = () => decide("accept");
  $("#reject").onclick = () => decide("reject");
  split(50);
  select(state.entry);
} else {
  $("main").replaceChildren(make("h2", {}, "There is nothing to show"));
}
