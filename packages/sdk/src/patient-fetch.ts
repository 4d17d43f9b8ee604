interface Dispatcher {
  dispatch(options: object, handler: unknown): boolean;
}

const undici = globalThis.process?.versions?.undici;

/** Where Node keeps the dispatcher that its fetch uses, with any proxy that the program has set. */
const GLOBAL_DISPATCHER = Symbol.for(`undici.globalDispatcher.${Number.parseInt(undici ?? "", 10) >= 8 ? 2 : 1}`);

const dispatcher: Dispatcher = {
  dispatch: (options, handler) =>
    (Reflect.get(globalThis, GLOBAL_DISPATCHER) as Dispatcher).dispatch(
      { ...options, headersTimeout: 0, bodyTimeout: 0 },
      handler,
    ),
};

/** Options for a fetch that has its own deadline. Node would otherwise hang up after five silent minutes. */
export const PATIENT: object = undici ? { dispatcher } : {};
