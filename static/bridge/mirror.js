// Invisible HTML over the canvas, so that screen readers and Tab find what is drawn there.
"use strict";
{
  const TAGS = { button: "button", tab: "button", switch: "button", textbox: "input", heading: "h2", text: "p" };
  const STATES = { tab: "aria-selected", switch: "aria-checked" };
  const mirror = document.getElementById("mirror");
  const keys = new WeakMap(); // element -> its key
  let elements = new Map(); // role and key -> element
  let scroller = null;
  let corner = [0, 0]; // the scroller's
  let scrollTop = 0;
  let focusKey = "";
  let isMovingFocus = false;

  function create(key, role) {
    const element = document.createElement(TAGS[role] ?? "div");
    if (["tab", "switch", "img", "tablist"].includes(role)) element.setAttribute("role", role);
    if (role === "textbox") Object.assign(element, { autocomplete: "off", spellcheck: false, maxLength: 200 });
    keys.set(element, key);
    return element;
  }

  // Labels only ever become text, never markup.
  function describe(element, [, role, label, , , disabled, selected, value]) {
    if (role === "scroll") {
      element.className = "scroll";
      element.style.setProperty("--reach", `${value}px`);
    } else if (role === "img" || role === "textbox") element.setAttribute("aria-label", label);
    else if (element.textContent !== label) element.textContent = label;
    if (role === "textbox" && element.value !== value) element.value = value;
    if (role in STATES) element.setAttribute(STATES[role], selected);
    if ("disabled" in element) element.disabled = disabled;
  }

  function place(element, [, , , [x, y, width, height], scrolls]) {
    const [left, top] = scrolls ? corner : [0, 0];
    Object.assign(element.style, {
      translate: `${x - left}px ${y - top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  // Moves as few elements as it can: one that is moved loses the focus.
  function arrange(parent, children) {
    for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
    children.forEach((child, index) => {
      if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    });
  }

  mirror.addEventListener("focusin", ({ target }) => {
    if (!isMovingFocus) bridge.send("MirrorUse", "focus", keys.get(target));
  });
  mirror.addEventListener("input", ({ target }) => bridge.send("MirrorUse", "type", keys.get(target), target.value));
  bridge.onPressWithoutPointer(mirror, (target) => {
    if (target.localName === "button") bridge.send("MirrorUse", "press", keys.get(target));
  });
  function onScroll({ target }) {
    // Screen readers scroll to what they read; the canvas follows.
    if (target === scroller && Math.abs(scroller.scrollTop - scrollTop) > 2) {
      bridge.send("MirrorUse", "scroll", "", String(scroller.scrollTop));
    }
  }
  mirror.addEventListener("scroll", onScroll, true);

  Object.assign(bridge, {
    showMirror(nodes) {
      const kept = new Map();
      const families = new Map([[mirror, []]]);
      function adopt(parent, key, role) {
        const id = `${role} ${key}`;
        if (!kept.has(id)) {
          kept.set(id, elements.get(id) ?? create(key, role));
          families.get(parent).push(kept.get(id));
          if (role === "scroll" || role === "tablist") families.set(kept.get(id), []);
        }
        return kept.get(id);
      }
      scroller = null;
      for (const node of nodes) {
        const [key, role, , box, scrolls] = node;
        const parent = scrolls ? scroller : mirror;
        const element = adopt(role === "tab" ? adopt(parent, scrolls, "tablist") : parent, key, role);
        describe(element, node);
        place(element, node);
        if (role === "scroll") [scroller, corner] = [element, box];
      }
      for (const [parent, children] of families) arrange(parent, children);
      elements = kept;
    },

    amendMirror(nodes) {
      for (const node of nodes) {
        const element = elements.get(`${node[1]} ${node[0]}`);
        describe(element, node);
        place(element, node);
      }
    },

    pointMirror(focus, scroll) {
      if (document.hasFocus() && (focus !== focusKey || document.activeElement === document.body)) {
        isMovingFocus = true;
        [...elements.values()].find((element) => keys.get(element) === focus)?.focus({ preventScroll: true });
        isMovingFocus = false;
      }
      [focusKey, scrollTop] = [focus, scroll];
      if (scroller) scroller.scrollTop = scroll; // last, since Chrome on Android ignores preventScroll
    },

    announce(text) {
      document.getElementById("announcer").replaceChildren(text);
    },
  });
}
