// What engine.js and worker.js say to each other, and what worker.js and internal/app/wasm call in each other.

type Bytes = Uint8Array<ArrayBuffer>;

export interface Asked {
  method: string;
  /** With its query. */
  path: string;
  /** The language that she has chosen, if she has. */
  lang?: string;
  headers?: Record<string, string>;
  body?: Bytes;
}

export interface Answer {
  status: number;
  /** By their names in lower case. */
  headers: Record<string, string>;
  body: Bytes;
}

export interface Start {
  type: "start";
  wasm: BufferSource | WebAssembly.Module;
  /** Tells this app's records from those of another on the same host. */
  scope: string;
  /** The app's own on the web, if it has one. */
  address?: string;
  /** Makes every room draw the same. */
  seed?: number;
}

export type ToWorker =
  | Start
  | { type: "workbooks"; wasm?: Start["wasm"] }
  | { type: "fetch"; id: number; asked: Asked }
  | { type: "open"; id: number; code: string }
  | { type: "send"; id: number; data: string }
  | { type: "close"; id: number };

export type FromWorker =
  | { type: "ready" }
  | { type: "workbooks" }
  | { type: "answer"; id: number; answer: Answer }
  | { type: "message"; id: number; data: string }
  | { type: "close"; id: number }
  | { type: "trouble"; key: string }
  | { type: "crash"; cause: string };

export interface Program {
  answer(
    request: {
      method: string;
      path: string;
      lang: string;
      type: string;
      body: Bytes;
      /** A file has data, and its name as the value. */
      fields: { name: string; value: string; data?: Bytes }[];
    },
    done: (reply: { status: number; location: string; type: string; file: string; body: Bytes }) => void,
  ): void;
  serve(code: string, socket: object): void;
  /** Another tab has committed. */
  refresh(): void;
}

declare global {
  var suavezHost: {
    address: string;
    seed?: number;
    disk: object;
    trouble(key: string): void;
    /** Calls back once the Worker has taken the messages that were waiting. */
    pause(done: (nothing: null) => void): void;
    /** Its result is null if the second program cannot be had. */
    workbooks(job: Bytes, done: (result: Bytes | null) => void): void;
    started(program: Program): void;
  };

  /** What internal/app/workbooks reads, and where it leaves its result. */
  var suavezJob: { job: Bytes; result: Bytes | null };

  /** Of Go's wasm_exec.js. */
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}
