// A page with figures runs this from its head, with `data-now`, so that Python starts while the
// rest of the page is still being read.
if (document.currentScript.hasAttribute("data-now")) {
  covaryRuntime.early = covaryRuntime.start(load("python"));

  // Python starts sooner if distant cells are not laid out meanwhile: see `.starting` in frame.js.
  // A visit to a given place needs every height at once.
  const [visit] = performance.getEntriesByType("navigation");
  const atTop = visit?.type === "navigate" && !location.hash;
  document.documentElement.classList.toggle("starting", atTop);
}
