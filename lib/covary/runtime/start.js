// covaryRuntime.start(loaded) starts a new Python in a worker, and returns
// {ready, ask, stop, hasEnded}.
// `loaded` is a promise that the packed scripts have run; leave it out if they already have.
// ask(text) promises the entry function's reply. After stop() or a crash, every ask is rejected.
// The files of a script that is loaded later reach the worker with the next ask.
function (workerSource, settings) {
  function start(loaded) {
    // From file:// only a data: URL can be a module worker. Its origin is its own, so code that
    // runs there cannot reach what the page has stored.
    const address = `data:text/javascript,${encodeURIComponent(workerSource)}`;
    const worker = new Worker(address, { type: "module" });
    const waiting = new Map();
    let sent = 0;
    let given = 0;
    let ended = null;

    function send(message) {
      if (ended) return Promise.reject(ended);
      return new Promise((resolve, reject) => {
        waiting.set(++sent, { resolve, reject });
        const parts = covaryParts.slice(given);
        given += parts.length;
        worker.postMessage({ id: sent, parts, ...message });
      });
    }

    function end(error) {
      ended ??= error;
      worker.terminate();
      for (const { reject } of waiting.values()) reject(ended);
      waiting.clear();
    }

    worker.onmessage = ({ data: { id, reply, error, fatal } }) => {
      if (fatal) return end(new Error(error));
      const asker = waiting.get(id);
      waiting.delete(id);
      if (error === undefined) asker?.resolve(reply);
      else asker?.reject(new Error(error));
    };
    worker.onerror = (event) => end(new Error(event.message));

    const ready = Promise.resolve(loaded).then(() => send({ settings }));
    ready.catch(end);
    return {
      ready,
      hasEnded: () => ended !== null,
      ask: (text) => ready.then(() => send({ text })),
      stop: () => end(new DOMException("", "AbortError")),
    };
  }
  globalThis.covaryRuntime = { start };
}
