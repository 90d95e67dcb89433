// The browser's side of a Footlight app: events in, requests out.

const MOUSE_BUTTONS = ["left", "middle", "right", "back", "forward"];
// In the order of the web's standard pad. Its triggers are buttons, and ours are axes.
const PAD_BUTTONS = ["south", "east", "west", "north", "left_bumper", "right_bumper", null, null, "select", "start",
  "left_stick", "right_stick", "up", "down", "left", "right"];
const PAD_AXES = ["left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger"];
const PIXELS_A_NOTCH = 100;

/** Steps `page` on every frame of the browser's. The promise fails if a step does. */
export async function run(page, canvas) {
  const events = [];
  const send = (event) => events.push(event);
  const host = { ...surroundings(canvas, send), ...storage(send), ...mixer(canvas) };
  const polls = [viewport(canvas, send), pads(send)];
  listen(canvas, send);
  canvas.focus();
  for (let last, now; (now = await new Promise(requestAnimationFrame)); last = now) {
    polls.forEach((poll) => poll());
    const requests = JSON.parse(page.step((now - (last ?? now)) / 1000, JSON.stringify(events.splice(0))));
    requests.forEach(([name, ...values]) => host[name](...values));
  }
}

function listen(canvas, send) {
  const on = (name, handler) => canvas.addEventListener(name, handler, { passive: false });
  const place = (event) => [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
  const isTouch = (event) => event.pointerType === "touch";
  const button = (name) => (event) => MOUSE_BUTTONS[event.button] && send({ [name]: MOUSE_BUTTONS[event.button] });
  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (!isTouch(event)) return send({ point: place(event) });
    // Or the browser would send a mouse's events too.
    event.preventDefault();
    send({ touch_down: [event.pointerId, place(event)] });
  });
  on("pointermove", (event) => send(isTouch(event) ? { touch_move: [event.pointerId, place(event)] } : { point: place(event) }));
  on("pointerup", (event) => isTouch(event) && send({ touch_up: event.pointerId }));
  on("pointercancel", (event) => isTouch(event) && send({ touch_cancel: event.pointerId }));
  on("mousedown", button("press"));
  on("mouseup", button("release"));
  on("mouseleave", () => send("leave"));
  on("blur", () => send("blur"));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    send({ wheel: event.deltaY / PIXELS_A_NOTCH });
  });

  const modifiers = (event) => ["Ctrl", "Shift", "Alt", "Meta"].filter((name) => event[name.toLowerCase() + "Key"]);
  const stroke = (event) => [...modifiers(event), event.code].join("+");
  on("keydown", (event) => {
    const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    // The browser keeps its own shortcuts and function keys.
    if (!isShortcut && !/^F([2-9]|1\d)$/.test(event.code)) event.preventDefault();
    send({ key_down: stroke(event) });
    if (!isShortcut && [...event.key].length === 1) send({ type: event.key });
  });
  on("keyup", (event) => send({ key_up: stroke(event) }));
}

function viewport(canvas, send) {
  let last;
  return () => {
    const size = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (last === (last = `${size} ${devicePixelRatio}`)) return;
    send({ resize: size });
    send({ scale: devicePixelRatio });
  };
}

function pads(send) {
  const known = new Map();
  return () => {
    const connected = navigator.getGamepads().filter((pad) => pad?.mapping === "standard");
    for (const index of known.keys()) {
      if (!connected.some((pad) => pad.index === index)) known.delete(index) && send({ pad_removed: index });
    }
    for (const { index, buttons, axes } of connected) {
      const now = { down: buttons.map((it) => it.pressed), tilt: [...axes.slice(0, 4), buttons[6].value, buttons[7].value] };
      const before = known.get(index) ?? { down: [], tilt: [] };
      PAD_BUTTONS.forEach((name, at) => name && !now.down[at] !== !before.down[at] && send({ [now.down[at] ? "pad_down" : "pad_up"]: [index, name] }));
      PAD_AXES.forEach((name, at) => now.tilt[at] !== (before.tilt[at] ?? 0) && send({ pad_axis: [index, name, now.tilt[at]] }));
      known.set(index, now);
    }
  };
}

function surroundings(canvas, send) {
  return {
    warn: console.warn,
    cursor: (name) => (canvas.style.cursor = name),
    copy: (text) => navigator.clipboard.writeText(text).catch(console.warn),
    paste: () => navigator.clipboard.readText().then((text) => send({ paste: text }), console.warn),
    fullscreen(isOn) {
      if (isOn !== !!document.fullscreenElement) (isOn ? canvas.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
    },
  };
}

/** Stored files are in `localStorage`, under the page's path, since one origin may have several games. */
function storage(send) {
  const key = (name) => location.pathname.replace(/[^/]*$/, "") + name;
  const answering = (act) => (name, text) => {
    try {
      send({ file: [name, act(name, text)] });
    } catch (error) {
      send({ file: [name, { failed: error.message }] });
    }
  };
  return {
    load: answering((name) => (key(name) in localStorage ? { text: localStorage[key(name)] } : "missing")),
    save: answering((name, text) => {
      localStorage.setItem(key(name), text);
      return "saved";
    }),
    setAside: answering((name) => {
      let spare = `${name}.damaged`;
      for (let count = 2; key(spare) in localStorage; count++) spare = `${name}.damaged-${count}`;
      localStorage.setItem(key(spare), localStorage[key(name)]);
      localStorage.removeItem(key(name));
      return { set_aside: spare };
    }),
  };
}

function mixer(canvas) {
  const context = new AudioContext();
  const [buses, loops] = [new Map(), new Map()];
  // The bus `null` is the master.
  const bus = (name) => {
    if (!buses.has(name)) buses.set(name, context.createGain()).get(name).connect(name === null ? context.destination : bus(null));
    return buses.get(name);
  };
  const stopLoop = (name) => loops.get(name)?.stop();
  // A page may make no sound until the player has done something.
  for (const name of ["pointerup", "keydown"]) canvas.addEventListener(name, () => context.resume());
  return {
    stopLoop,
    volume: (name, volume) => (bus(name).gain.value = volume),
    play(name, sampleRate, samples, loop) {
      if (!samples.length || (!loop && context.state !== "running")) return;
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(Float32Array.from(samples), 0);
      const source = new AudioBufferSourceNode(context, { buffer, loop });
      if (loop) {
        stopLoop(name);
        loops.set(name, source);
      }
      source.connect(bus(name));
      source.start();
    },
  };
}
