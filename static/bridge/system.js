// The window, the address and the device.
"use strict";
{
  const NOTICE_SECONDS = 8;
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const page = document.documentElement;
  const notice = document.getElementById("notice");
  let wantsFullscreen = false;
  let hasStarted = false;

  const changed = (what) => () => bridge.send("Change", what);
  new ResizeObserver(changed("window")).observe(document.getElementById("overlay"));
  // A notice takes its room from the safe area, as a notch does, and so hides nothing.
  new ResizeObserver(() => page.style.setProperty("--notice", `${notice.offsetHeight}px`)).observe(notice);
  addEventListener("resize", changed("window"));
  screen.orientation?.addEventListener("change", changed("window")); // the notch changes sides
  lessMotion.addEventListener("change", changed("window"));
  (function watchPixelRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [changed("window"), watchPixelRatio])
      query.addEventListener("change", listener, { once: true });
  })();
  addEventListener("hashchange", changed("address"));

  function followFullscreenWish() {
    if (wantsFullscreen && !document.fullscreenElement && document.fullscreenEnabled) {
      page.requestFullscreen().catch(() => {}); // refused without a gesture; the next one asks again
    }
  }
  bridge.onGesture(followFullscreenWish);
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !wantsFullscreen) return;
    wantsFullscreen = false;
    bridge.send("Change", "left-fullscreen");
  });

  Object.assign(bridge, {
    measure() {
      const { width, height } = page.getBoundingClientRect();
      return {
        width,
        height,
        ratio: devicePixelRatio,
        prefers_less_motion: lessMotion.matches,
        can_fullscreen: Boolean(document.fullscreenEnabled),
        ...bridge.measureOverlay(),
      };
    },

    fitCanvas(width, height, isSmooth) {
      Object.assign(document.getElementById("canvas").style, {
        width: `${width}px`,
        height: `${height}px`,
        imageRendering: isSmooth ? "auto" : "pixelated",
      });
    },

    address() {
      // Someone who came by a game's link gets the lobby beneath it, for Back to return to.
      if (history.state === null && !hasStarted && location.hash) {
        const address = location.hash.slice(1);
        history.replaceState("arcade", "", location.pathname + location.search);
        bridge.go(address);
      }
      hasStarted = true;
      return location.hash.slice(1);
    },

    go(address) {
      history.pushState("arcade", "", location.pathname + location.search + (address && `#${address}`));
    },

    seed: () => new URLSearchParams(location.search).get("seed") ?? "",

    // A host such as itch.io frames each upload at an address of its own, which does not last.
    link: () => (top === self ? location.origin + location.pathname : ""),

    async share(text) {
      try {
        if (navigator.share && top === self) return await navigator.share({ text });
        await navigator.clipboard.writeText(text);
        bridge.notify("Copiado!");
      } catch (error) {
        if (error.name !== "AbortError") bridge.notify(`Não deu para copiar. Anote: ${text}`);
      }
    },

    notify(text) {
      const line = Object.assign(document.createElement("p"), { textContent: text });
      notice.append(line);
      setTimeout(() => line.remove(), NOTICE_SECONDS * 1000);
    },

    vibrate(milliseconds) {
      navigator.vibrate?.(milliseconds);
    },

    setFullscreen(wanted) {
      wantsFullscreen = wanted;
      if (wanted) followFullscreenWish();
      else if (document.fullscreenElement) document.exitFullscreen();
    },
  });
}
