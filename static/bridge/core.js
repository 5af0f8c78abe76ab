// The way between Python and the page. Python asks through `call`, and collects events once a frame.
// All of it hangs on `bridge`, because pygbag's runtime fills the window with globals of its own.
"use strict";
{
  const CLICK_DELAY = 500; // the most milliseconds between a pointer lifting and its click
  const events = [];
  let resting = null; // the promise of the end of a rest
  let wake = () => {};
  let lifted = -Infinity;

  function noteLift(event) {
    lifted = event.timeStamp;
  }
  addEventListener("pointerup", noteLift, true);

  Object.assign(bridge, {
    /** Queues one of the events named in games/engine/host/messages.py. */
    send(...event) {
      events.push(event);
      wake();
    },

    rest(seconds) {
      if (bridge.hasGamepad) return; // it sends no events, and must be asked in every frame
      resting = new Promise((resolve) => {
        wake = resolve;
        setTimeout(resolve, seconds * 1000);
      });
    },

    /** For our own loader; pygbag's gives Python every frame, rest or no rest. */
    async nextFrame() {
      if (resting) await resting;
      resting = null;
      return new Promise(requestAnimationFrame);
    },

    call(request) {
      const [name, ...parameters] = JSON.parse(request);
      return JSON.stringify(bridge[name](...parameters)) ?? "";
    },

    poll() {
      bridge.readGamepads();
      return events.length ? JSON.stringify(events.splice(0)) : "";
    },

    // The frame's own time, which has none of the jitter of performance.now().
    now: () => document.timeline.currentTime / 1000,

    /** Browsers allow sound and fullscreen only from these; on iPhones a finger counts when it lifts. */
    onGesture(listener) {
      for (const type of ["pointerup", "touchend", "keyup", "click"]) addEventListener(type, listener, true);
    },

    /** Clicks made by a key or a screen reader. Those of a pointer have been reported already. */
    onPressWithoutPointer(element, press) {
      element.addEventListener("click", (event) => {
        if (event.detail === 0 || event.timeStamp - lifted > CLICK_DELAY) press(event.target);
      });
    },
  });
}
