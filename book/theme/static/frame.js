// The frame around the text: the phone's menu, the reader's place, and boxes that scroll.
(() => {
  const menu = document.getElementById("site-menu");
  const contents = document.getElementById("site-contents");
  const isOpen = () => menu.getAttribute("aria-expanded") === "true";
  const open = (state) => {
    menu.setAttribute("aria-expanded", state);
    document.querySelector("main").inert = state;
  };
  menu.addEventListener("click", () => open(!isOpen()));
  contents.addEventListener("click", (event) => event.target.closest("a") && open(false));
  matchMedia("(min-width: 70rem)").addEventListener("change", () => open(false));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isOpen()) {
      open(false);
      menu.focus();
    }
  });
  const current = contents.querySelector("[aria-current]");
  if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 3;

  // The last of some elements that the reader has scrolled to.
  const reached = (elements, line) =>
    elements.findLast((element) => element.getBoundingClientRect().top <= line);

  const cells = [...document.querySelectorAll("article .cell[id]")];
  for (const link of document.querySelectorAll(".site-bar .language")) {
    link.addEventListener("click", () => {
      link.hash = scrollY > 0 ? (reached(cells, 90)?.id ?? "") : "";
    });
  }

  const outline = [...contents.querySelectorAll(".outline a")];
  const sections = outline.map((link) => document.getElementById(link.hash.slice(1)));
  const mark = () => {
    const section = reached(sections, innerHeight / 3);
    outline.forEach((link, i) => link.classList.toggle("reading", sections[i] === section));
  };
  addEventListener("scroll", mark, { passive: true });

  // What is too wide for the screen scrolls in its own box, which a keyboard must be able to reach.
  const BOXES = ".formula:is(.display, .wide), .table, pre:not(.CodeMirror *)";
  const fit = (changed) => {
    const within = (selector) => changed.flatMap((cell) => [...cell.querySelectorAll(selector)]);
    const wide = within(".formula:not(.display, .wide)").filter(
      (formula) => formula.offsetWidth > formula.closest("p, li, div, summary").clientWidth,
    );
    wide.forEach((formula) => formula.classList.add("wide"));
    const boxes = within(BOXES);
    const scrolls = boxes.map((box) => box.scrollWidth > box.clientWidth);
    boxes.forEach((box, i) => (scrolls[i] ? (box.tabIndex = 0) : box.removeAttribute("tabindex")));
    hint(boxes);
  };
  const hint = (boxes) => {
    const more = boxes.map((box) => box.scrollWidth - box.clientWidth - box.scrollLeft > 2);
    boxes.forEach((box, i) => box.classList.toggle("more-right", more[i]));
  };
  addEventListener("scroll", ({ target }) => target.matches?.(BOXES) && hint([target]), true);
  const root = document.documentElement;
  const isStarting = () => root.classList.contains("starting");
  const isLaidOut = (cell) => !isStarting() || cell.getBoundingClientRect().top < innerHeight;
  const resized = new ResizeObserver((entries) =>
    requestAnimationFrame(() => fit(entries.map(({ target }) => target).filter(isLaidOut))),
  );
  const fitAll = () => {
    resized.disconnect();
    cells.forEach((cell) => resized.observe(cell));
  };
  document.fonts.ready.then(fitAll);

  // `.starting` skips distant cells, until the figures are live or the reader does anything.
  const started = () => {
    if (!isStarting()) return;
    // Skipped cells now take their true heights, and the reader's place must not move.
    const place = reached(cells, innerHeight / 2);
    const before = place?.getBoundingClientRect().top;
    root.classList.remove("starting");
    if (place && scrollY) scrollBy(0, place.getBoundingClientRect().top - before);
    fitAll();
  };
  for (const type of ["scroll", "pointerdown", "keydown", "click", "beforeprint"]) {
    addEventListener(type, started);
  }
  addEventListener("covary-frame", () => document.querySelector("[data-state=still]") || started());
  if (scrollY) started();

  // While a figure is in use, the rest of the chapter is not painted: see `.moving` in frame.css.
  const { classList } = document.body;
  let resting;
  const moving = ({ target, type }) => {
    if (!target.closest?.(".live") || (type === "covary-frame" && !classList.contains("moving"))) return;
    classList.add("moving");
    clearTimeout(resting);
    resting = setTimeout(() => classList.remove("moving"), 1500);
  };
  for (const type of ["pointerdown", "keydown", "input", "click", "covary-frame"]) {
    addEventListener(type, moving, true);
  }
})();
