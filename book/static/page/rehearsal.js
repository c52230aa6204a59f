// A browser optimises Python's code as it runs, and again each time that it takes a new path, which
// would slow a reader's first moves. So Python first tries the ends of each control, unseen.

const REHEARSAL_MS = 2500;
// A new path is noticed only once the browser has finished with the last.
const BETWEEN_MOVES_MS = 25;

function trialMoves(element) {
  const { figure } = element.dataset;
  const settings = element.covary.settings();
  return [...element.querySelectorAll(".cv-controls [data-control]")].flatMap((input) => {
    const { control } = input.dataset;
    const positions = input.type === "range" ? [+input.min, +input.max] : [input.value];
    return positions.map((position) => ({ figure, settings, events: [{ control, position }] }));
  });
}

async function rehearse() {
  let inUse = false;
  for (const figure of pageFigures) {
    for (const type of ["pointerdown", "keydown", "input"]) {
      figure.addEventListener(type, () => (inUse = true), { once: true });
    }
  }
  await figuresAtRest();
  const moves = [...pageFigures].flatMap(trialMoves);
  const end = performance.now() + REHEARSAL_MS;
  for (let i = 0; moves.length && !inUse && performance.now() < end; i++) {
    await book().ask(`figure ${JSON.stringify(moves[i % moves.length])}`);
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_MOVES_MS));
  }
}

// A fault is reported when the reader meets it.
rehearse().catch(() => {});
