/** Where the app's files come from: the site, or the single file. */
interface Source {
  /** The link to open first. It is asked for once the page's wasm is running. */
  link(): string;
  /** Where links to the app should point, if not at this page. */
  address?: string;
  load(name: string): Promise<Uint8Array<ArrayBuffer>>;
  newWorker(): Promise<Worker>;
}

/** One language's messages, in the Fluent format. */
interface Catalogue {
  language: string;
  text: string;
}

type Translator = (key: string, slots?: Record<string, string | number>) => string;

/** What the page's wasm is given; `Host` in crates/ui/src/browser.rs is its other half. */
interface Host {
  link: string;
  address: string;
  root: Element;
  translator: Translator;
  singleFile(builtInLink: string): Promise<string>;
  load(name: string): Promise<Uint8Array>;
  startWorker(): Promise<Worker>;
  crashed(reason: string): void;
}

/** Each file's name in dist/, filled in by the packaging step. */
declare const FILE_NAMES: Record<string, string>;

declare module "turnwise-ui" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function start(host: Host): void;
  export function namesAPage(link: string): boolean;
}

declare module "turnwise-worker" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export class Engine {
    constructor(post: (reply: Uint8Array) => void, translator: Translator);
    receive(request: Uint8Array): void;
    work(): boolean;
    heartbeat(): void;
  }
}
