// Keys, pointers, the wheel and gamepads. The page takes them first, and SDL never sees them:
// it would swallow Tab and F5, and leave keys held when the focus goes.
"use strict";
{
  const WHEEL_UNITS = [1, 32, 400]; // pixels in a pixel, a line and a page
  const PAGE_KEYS = { PageUp: -0.6, PageDown: 0.6, Home: -1000, End: 1000 }; // window heights
  const KEYS_THAT_LEAVE_A_FIELD = ["Enter", "NumpadEnter", "Escape", "ArrowUp", "ArrowDown"];
  let keys = new Set();
  let pointer = null; // the one finger, or the mouse, that is pressing the canvas
  let padButtons = [];
  let stick = [0, 0];

  const isLoading = () => !document.getElementById("loading").hidden;

  function belongsToThePage({ code, target, ctrlKey, metaKey, altKey }) {
    if (isLoading() || ctrlKey || metaKey || altKey) return true;
    if (target.localName === "input") return !KEYS_THAT_LEAVE_A_FIELD.includes(code);
    return Boolean(target.closest?.("#overlay")) && ["Enter", "Space"].includes(code);
  }

  function onKey(event) {
    event.stopImmediatePropagation();
    if (event.type === "keyup" && keys.has(event.code)) bridge.send("Switch", event.code, false);
    if (belongsToThePage(event)) return;
    if (keys.has(event.code)) {
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) bridge.send("Switch", event.code, true);
    } else if (event.type === "keydown" && event.code in PAGE_KEYS) {
      event.preventDefault();
      bridge.send("Wheel", PAGE_KEYS[event.code] * innerHeight);
    }
  }
  for (const type of ["keydown", "keyup", "keypress"]) addEventListener(type, onKey, true);

  function onPointer(event) {
    const phase = event.type.slice("pointer".length);
    if (phase === "down") {
      window.focus(); // in another site's frame, this is what brings the keys
      if (pointer !== null || event.button !== 0 || !event.target.closest?.("#mirror")) return;
      pointer = event.pointerId;
    }
    const isHovering = pointer === null && phase === "move" && event.pointerType === "mouse";
    if (event.pointerId !== pointer && !isHovering) return;
    if (phase === "up" || phase === "cancel") pointer = null;
    if (!isLoading()) bridge.send("Pointer", phase, event.clientX, event.clientY);
  }
  for (const phase of ["down", "move", "up", "cancel"]) addEventListener(`pointer${phase}`, onPointer, true);

  // No scrolling of a host page, no zoom, no selection, no long-press menu, no focus by mouse.
  function tame(event) {
    if (isLoading() || event.ctrlKey) return;
    if (event.type === "wheel") bridge.send("Wheel", event.deltaY * WHEEL_UNITS[event.deltaMode]);
    else if (event.target.localName === "input") return;
    if (event.cancelable) event.preventDefault();
  }
  for (const type of ["wheel", "touchstart", "touchmove", "mousedown", "contextmenu"]) {
    addEventListener(type, tame, { capture: true, passive: false });
  }

  function loseFocus() {
    pointer = null;
    bridge.releaseOverlay();
    bridge.send("Change", "blur");
  }
  addEventListener("blur", loseFocus);
  document.addEventListener("visibilitychange", () => document.hidden && loseFocus());
  addEventListener("gamepaddisconnected", loseFocus);
  addEventListener("gamepadconnected", () => {
    bridge.hasGamepad = true;
    bridge.send("Stick", 0, 0); // ends any rest
  });

  Object.assign(bridge, {
    listen(codes) {
      keys = new Set(codes);
    },

    readGamepads() {
      if (!bridge.hasGamepad) return;
      const pads = navigator.getGamepads().filter(Boolean);
      const buttons = pads.flatMap((pad) => pad.buttons.flatMap((each, n) => (each.pressed ? [n] : [])));
      for (const n of padButtons) if (!buttons.includes(n)) bridge.send("Switch", `Pad${n}`, false);
      for (const n of buttons) if (!padButtons.includes(n)) bridge.send("Switch", `Pad${n}`, true);
      padButtons = buttons;
      const lean = [0, 1].map((axis) => pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0));
      if (lean.some((value, axis) => value !== stick[axis])) bridge.send("Stick", ...lean);
      stick = lean;
    },
  });
}
