// Sound plays from decoded Web Audio buffers, so a busy main thread leaves no gap in it.
"use strict";
{
  const FADE = 0.06; // seconds
  const LATEST_START = 250; // milliseconds; an effect that comes later than this is dropped
  const NEXT_SCREEN = 150; // milliseconds; the first tap often leaves the screen whose music it would decode
  const buffers = new Map(); // name -> the promise of its samples
  const volumes = { music: 1, effects: 1 };
  let context = null;
  let buses = {};
  let music = null; // what should be playing
  let playing = null; // the gain that it plays through

  async function download(name) {
    return (await fetch(`sounds/${name}.mp3?${bridge.release}`)).arrayBuffer();
  }

  function load(name) {
    if (!buffers.has(name)) {
      const decoded = download(name)
        // An offline context needs no gesture, so effects are ready before the first one.
        .then((file) => new OfflineAudioContext(1, 1, 44100).decodeAudioData(file))
        .catch(() => void buffers.delete(name)); // play on in silence, and try again next time
      buffers.set(name, decoded);
    }
    return buffers.get(name);
  }

  function start(options, output) {
    const source = new AudioBufferSourceNode(context, options);
    source.connect(output);
    source.start();
    return source;
  }

  async function startMusic() {
    if (!context || !music) return;
    const wanted = music;
    const buffer = await load(wanted.name);
    if (!buffer || wanted !== music || playing) return;
    const gain = new GainNode(context);
    gain.connect(buses.music);
    playing = { gain, source: start({ buffer, loop: true, ...wanted }, gain) };
  }

  function wake() {
    if (!context || context.state === "closed") {
      context = new AudioContext();
      const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
      limiter.connect(context.destination);
      buses = { music: new GainNode(context), effects: new GainNode(context) };
      for (const bus of Object.values(buses)) bus.connect(limiter);
      bridge.setVolumes(volumes.music, volumes.effects);
      playing = null;
    }
    if (context.state !== "running") context.resume();
    if (!playing) setTimeout(startMusic, NEXT_SCREEN);
  }
  bridge.onGesture(wake);

  document.addEventListener("visibilitychange", () => {
    if (context && context.state !== "closed") document.hidden ? context.suspend() : context.resume();
  });

  Object.assign(bridge, {
    async loadSounds(effects, tunes) {
      await new Promise((resolve) => setTimeout(resolve)); // after the picture
      await Promise.all(effects.map(load));
      for (const name of tunes) await download(name).catch(() => {}); // into the browser's cache, one by one
    },

    async playSound(name, playbackRate) {
      const asked = performance.now();
      const buffer = await load(name);
      const isAudible = buffer && context?.state === "running";
      if (isAudible && performance.now() - asked < LATEST_START) start({ buffer, playbackRate }, buses.effects);
    },

    playMusic(name, loopStart, loopEnd) {
      bridge.stopMusic();
      music = { name, loopStart, loopEnd };
      startMusic();
    },

    stopMusic() {
      playing?.gain.gain.setTargetAtTime(0, context.currentTime, FADE);
      playing?.source.stop(context.currentTime + 5 * FADE);
      // A decoded minute is 10 MB, and the browser's cache still has the file.
      buffers.delete(music?.name);
      music = playing = null;
    },

    setVolumes(music, effects) {
      Object.assign(volumes, { music, effects });
      for (const [name, bus] of Object.entries(buses)) bus.gain.value = volumes[name];
    },
  });
}
