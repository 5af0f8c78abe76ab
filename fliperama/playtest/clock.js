// Lets a script take over the page's frames, so that a game plays the same way each time, and fast.
"use strict";
{
  const request = window.requestAnimationFrame.bind(window);
  const realTime = Object.getOwnPropertyDescriptor(AnimationTimeline.prototype, "currentTime").get;
  let waiting = [];
  let time = null; // while frozen

  Object.defineProperty(AnimationTimeline.prototype, "currentTime", {
    get() {
      return time ?? realTime.call(this);
    },
  });
  window.requestAnimationFrame = (callback) => (time === null ? request(callback) : waiting.push(callback));

  window.scriptedClock = {
    freeze() {
      time = document.timeline.currentTime;
      bridge.rest = () => {};
      bridge.send("Stick", 0, 0); // ends any rest
      return new Promise((resolve) => request(() => request(resolve))); // a frame may be on its way
    },

    /** Returns the milliseconds of work in each frame. */
    async advance(frames, hertz) {
      const costs = [];
      for (let frame = 0; frame < frames; frame++) {
        time += 1000 / hertz;
        const [due, start] = [waiting, performance.now()];
        waiting = [];
        for (const callback of due) callback(time);
        for (let hop = 0; hop < 4; hop++) await null; // the loader's loop runs a few microtasks later
        costs.push(performance.now() - start);
      }
      return costs;
    },
  };
}
