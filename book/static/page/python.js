// Two Pythons. The book's draws figures and judges answers. The reader's runs whatever code the
// reader wrote, so it can be stopped, or broken, while the book's goes on.

let booksPython;
let readersPython;

function watched(python) {
  python.ready.then(
    () => (python.started = true),
    (error) => error.name === "AbortError" || announce("noPython"),
  );
  return python;
}

function book() {
  booksPython ??= watched(covaryRuntime.early ?? covaryRuntime.start(load("python")));
  // After a crash a new one carries on. One that never started would only fail again.
  if (booksPython.started && booksPython.hasEnded()) {
    booksPython = watched(covaryRuntime.start());
  }
  return booksPython;
}

function reader() {
  return (readersPython ??= watched(covaryRuntime.start(load("python", "tutor", "extras"))));
}

function stopReader() {
  readersPython?.stop();
  readersPython = null;
}

async function askTutor(handler, values) {
  const python = book();
  await load("tutor");
  return JSON.parse(await python.ask(`${handler} ${JSON.stringify(values)}`));
}

async function askReader(request) {
  const python = reader();
  try {
    return await python.ask(request);
  } catch (error) {
    if (python === readersPython) stopReader();
    throw error;
  }
}
