// The touch overlay. Each finger is followed by where it is, so that a thumb can slide between buttons.
"use strict";
{
  const REACH = 28; // pixels past a group's edge at which a sliding thumb still presses
  const CROSS_DEAD_ZONE = 9; // pixels
  const CROSS_LEAN = 0.45; // sine of the angle off an axis at which its neighbour joins in
  const overlay = document.getElementById("overlay");
  const buttons = [...overlay.querySelectorAll("button")];
  const fingers = new Map(); // pointer id -> the group that it came down on, and what it presses
  let held = new Set();

  const isShown = (element) => element.offsetWidth > 0;
  const named = (name) => buttons.find((button) => button.dataset.switch === name);

  function distance(element, x, y) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  }

  function onCross(group, x, y) {
    const { left, top, width, height } = group.getBoundingClientRect();
    const [across, down] = [x - left - width / 2, y - top - height / 2];
    const length = Math.hypot(across, down);
    const leans = { TouchLeft: -across, TouchRight: across, TouchUp: -down, TouchDown: down };
    const names = Object.keys(leans).filter((name) => leans[name] > CROSS_LEAN * length);
    return length < CROSS_DEAD_ZONE ? [] : names.map(named);
  }

  function under(group, x, y) {
    if (distance(group, x, y) > REACH) return [];
    if (group.id === "move" && isShown(named("TouchUp"))) return onCross(group, x, y);
    const shown = [...group.children].filter(isShown);
    return shown.sort((a, b) => distance(a, x, y) - distance(b, x, y)).slice(0, 1);
  }

  function report() {
    const now = new Set([...fingers.values()].flatMap((finger) => finger.pressing));
    for (const button of buttons.filter((each) => now.has(each) !== held.has(each))) {
      bridge.send("Switch", button.dataset.switch, button.classList.toggle("held", now.has(button)));
    }
    held = now;
  }

  function follow(event) {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (event.type === "pointerup" || event.type === "pointercancel") fingers.delete(event.pointerId);
    else finger.pressing = under(finger.group, event.clientX, event.clientY);
    report();
  }

  overlay.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    fingers.set(event.pointerId, { group: event.target.closest("#overlay > *") });
    follow(event);
  });
  for (const type of ["pointermove", "pointerup", "pointercancel"]) addEventListener(type, follow, true);

  bridge.onPressWithoutPointer(overlay, ({ dataset }) => {
    for (const isDown of dataset.switch ? [true, false] : []) bridge.send("Switch", dataset.switch, isDown);
  });

  function becomeTouchDevice() {
    if (overlay.classList.contains("touch")) return;
    overlay.classList.add("touch");
    bridge.send("Change", "window");
  }
  if (matchMedia("(any-pointer: coarse)").matches) becomeTouchDevice();
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && becomeTouchDevice(), true);

  Object.assign(bridge, {
    showOverlay(pad, pauseTop, isLeftHanded, isHidden, isRecharging) {
      if (isHidden || pad !== overlay.dataset.pad) bridge.releaseOverlay();
      overlay.dataset.pad = pad;
      overlay.style.setProperty("--pause-top", `${pauseTop}px`);
      overlay.classList.toggle("left-handed", isLeftHanded);
      overlay.classList.toggle("behind-menu", isHidden);
      overlay.classList.toggle("recharging", isRecharging);
    },

    releaseOverlay() {
      fingers.clear();
      report();
    },

    measureOverlay() {
      const style = getComputedStyle(overlay);
      const box = ({ x, y, width, height }) => [x, y, width, height];
      const groups = [...overlay.children].filter(isShown);
      return {
        insets: [style.top, style.right, style.bottom, style.left].map(Number.parseFloat),
        covered: Object.fromEntries(groups.map((group) => [group.id, box(group.getBoundingClientRect())])),
        is_touch: overlay.classList.contains("touch"),
      };
    },
  });
}
