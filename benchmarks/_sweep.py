"""JavaScript that works a figure's controls, and returns the seconds that each move took."""

# Each control is worked in turn and each slider is left at its top, where figures have most to
# draw. A move is timed from the input event until the new frame is laid out and painted, less the
# idle wait for the screen's next refresh.
SWEEP = """async (figure) => {
  figure.scrollIntoView();
  await new Promise((arrived) => setTimeout(arrived, 300));
  const times = [];
  async function time(act) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const drawn = new Promise((ok) => figure.addEventListener("covary-frame", ok, { once: true }));
    const start = performance.now();
    act();
    await drawn;
    const drawing = performance.now() - start;
    const painting = await new Promise((painted) => requestAnimationFrame(() => {
      const begun = performance.now(), { port1, port2 } = new MessageChannel();
      port1.onmessage = () => painted(performance.now() - begun);
      port2.postMessage(0);
    }));
    times.push((drawing + painting) / 1000);
  }
  const send = (element, event) => element.dispatchEvent(event);
  for (let round = 0; round < 2 || times.length < 60; round++) {
    for (const slider of figure.querySelectorAll("input[type=range]")) {
      for (let i = 0; i <= 7; i++) await time(() => {
        slider.value = +slider.min + ((slider.max - slider.min) * i) / 7;
        send(slider, new Event("input", { bubbles: true }));
      });
    }
    for (const button of figure.querySelectorAll(".cv-controls button")) {
      await time(() => button.click());
    }
    const handle = () => figure.querySelector("[data-at]");
    for (const key of handle() ? ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"] : []) {
      await time(() => send(handle(), new KeyboardEvent("keydown", { key, bubbles: true })));
    }
    await time(() => figure.covary.set(figure.covary.settings()));
  }
  return times;
}"""
