// Brings figures to life. They wait in one line for Python, and the nearest to the screen is next.

const waitingFigures = [];
let drawing = null;

function distanceFromScreen({ figure }) {
  // To measure the figure itself would lay out a cell that is being skipped.
  const { top, bottom, height } = (figure.closest(".cell") ?? figure).getBoundingClientRect();
  return height ? Math.max(0, top - innerHeight, -bottom) : Number.MAX_SAFE_INTEGER;
}

async function drawWaiting() {
  await book().ready.catch(() => {});
  while (waitingFigures.length) {
    waitingFigures.sort((a, b) => distanceFromScreen(a) - distanceFromScreen(b));
    const { request, resolve, reject } = waitingFigures.shift();
    await book().ask(`figure ${request}`).then(resolve, reject);
  }
  drawing = null;
}

function mount(figure) {
  const ask = (request) =>
    new Promise((resolve, reject) => {
      waitingFigures.push({ figure, request, resolve, reject });
      drawing ??= drawWaiting();
    });
  return figure.covary ?? mountFigure(figure, ask);
}

// Resolves once every move that has been made is drawn.
async function figuresAtRest() {
  do {
    await drawing;
    await new Promise((resolve) => setTimeout(resolve));
  } while (drawing);
}

const pageFigures = document.querySelectorAll(".covary-figure");
if (pageFigures.length) book();
pageFigures.forEach(mount);
