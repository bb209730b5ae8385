// Linked into the threaded engine. Node's workers would inherit flags, such as --input-type, that stop them starting.
// biome-ignore lint/correctness/noUnusedVariables: Emscripten's code uses it.
const Worker = ENVIRONMENT_IS_NODE
  ? class extends globalThis.Worker {
      constructor(url, options) {
        super(url, { ...options, execArgv: [] });
      }
    }
  : globalThis.Worker;
