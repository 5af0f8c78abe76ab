from tests.browser.games import each_action_game, playing

# Listens in on whatever reaches the speakers.
MICROPHONE = """{
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
    }
    return connect.call(this, target);
  };
  window.heard = () => {
    const samples = new Float32Array(32768);
    window.ear?.getFloatTimeDomainData(samples);
    return samples;
  };
  window.isSounding = () => window.ear?.context.state === "running" && heard().some((level) => level > 0.01);
  window.longestSilence = () => {
    let [run, longest] = [0, 0];
    for (const level of heard()) longest = Math.max(longest, (run = Math.abs(level) < 1e-5 ? run + 1 : 0));
    return longest;
  };
}"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def listening(visitor):
    player = visitor()
    player.page.add_init_script(MICROPHONE)
    return player


def wait_until(player, condition):
    player.page.wait_for_function(condition, polling=50)


def test_sound_starts_at_the_first_tap_and_comes_back_at_the_next_after_any_interruption(visitor):
    player = listening(visitor).open()
    assert "FLIPERAMA" in player.texts()
    assert player.page.evaluate("window.ear") is None
    for interruption in ("0", "ear.context.suspend()", "ear.context.close()"):
        player.page.evaluate(interruption)
        assert not player.page.evaluate("isSounding()")
        player.page.mouse.click(5, 700)
        wait_until(player, "isSounding()")


def test_a_stalled_page_leaves_no_gap_in_the_music(visitor):
    player = listening(visitor).open()
    player.page.mouse.click(5, 700)
    wait_until(player, "longestSilence() < 500")
    stall = "for (const end = performance.now() + 200; performance.now() < end; ); longestSilence()"
    assert player.page.evaluate(stall) < 500


def test_with_the_volumes_at_nothing_the_music_is_silent(visitor):
    player = listening(visitor).open()
    player.press("Ajustes")
    wait_until(player, "isSounding()")
    for _ in range(7):
        player.press("Diminuir música")
    wait_until(player, "!isSounding()")
    assert "Música: 0%" in player.texts()


@each_action_game
def test_a_hidden_tab_is_paused_and_silent_and_no_timer_moves(visitor, address):
    player = playing(listening(visitor), address)
    before = player.texts()
    wait_until(player, "ear.context.state === 'running'")
    player.page.evaluate(SET_HIDDEN, True)
    wait_until(player, "ear.context.state === 'suspended'")
    player.page.evaluate(SET_HIDDEN, False)
    player.advance(1, hertz=1 / 60)  # a hidden tab gets no frames; this one comes a minute late
    assert "PAUSA" in player.texts()
    player.press("Continuar")
    assert player.texts() == before
