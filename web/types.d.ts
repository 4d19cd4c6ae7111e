/** Where the app's files come from: the site, or the single file. */
interface Source {
  /** The link to open first. It is asked for once the page's wasm is running. */
  link(): string;
  /** Where links to the app should point, if not at this page. */
  address?: string;
  /** The page program that the link needs, ready to start. */
  loadProgram(): Promise<PageProgram>;
  load(name: string): Promise<Uint8Array<ArrayBuffer>>;
  /** A worker that has the program's script, and waits for its wasm. */
  newWorker(program: string): Promise<Worker>;
  /** Once idle, fetches every file that may yet be needed. */
  storeSiteForOffline(): void;
  /** Whether the site has been published again since this page was loaded. */
  hasNewRelease?(): Promise<boolean>;
}

/** One language's messages, in the Fluent format. */
interface Catalogue {
  language: string;
  text: string;
  /** The messages of exports, for a language that is not English. */
  english?: string;
}

type Translator = (key: string, slots?: Record<string, string | number>, wantsEnglish?: boolean) => string;

interface WorkerServices {
  /** Gives the program's worker, and starts it unless it is running. */
  startWorker(program: string): Promise<Worker>;
  stopWorker(program: string): void;
}

/** A path, and the file unless it cannot be opened. */
type DroppedFile = [string, File | null];

/** One of the programs in crates/ui/src/bin. */
interface PageProgram {
  start(host: Host): void;
}

/** What the page's wasm is given; `Host` in crates/ui/src/browser.rs is its other half. */
interface Host extends WorkerServices {
  link: string;
  address: string;
  root: Element;
  translator: Translator;
  languages: string[];
  language(): string;
  languageName(language: string): string;
  defaultLanguage(isEmbedded: boolean): string;
  /** Makes a language the default on this device. */
  rememberLanguage(language: string): void;
  loadLanguage(language: string): Promise<void>;
  /** Changes the page's and the workers' words to those of a language that has been loaded. */
  setLanguage(language: string): void;
  singleFile(builtInLink: string): Promise<string>;
  load(name: string): Promise<Uint8Array>;
  storeSiteForOffline(): void;
  svgToPng(svg: string): Promise<Blob | null>;
  droppedFiles(dropped: DataTransfer, most: number): Promise<DroppedFile[]>;
  crashed(reason: string): void;
}

/** The little that web/service-worker.js uses of its scope, whose own types clash with a page's. */
interface ServiceWorkerScope {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate", listener: (event: { waitUntil(work: Promise<void>): void }) => void): void;
  addEventListener(type: "fetch", listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void): void;
}

// The packaging step fills in these.
/** Each file's place in dist/ and its length in bytes, by the name under which it is loaded. */
declare const FILES: Record<string, { address: string; size: number }>;
/** What the full site downloads once it is idle, by language, the likeliest to be needed first. */
declare const FILES_FOR_LATER: Record<string, string[]>;
/** The folders of crates/app/locales. */
declare const LANGUAGES: string[];
declare const BOOT_CATALOGUES: Record<string, string>;

declare module "main-page" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function start(host: Host): void;
  export function needsTeachingTools(link: string): boolean;
}

declare module "teaching-page" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function start(host: Host): void;
  export function namesAPage(link: string): boolean;
}

declare module "worker-program" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function start(post: (reply: Uint8Array) => void, translator: Translator): WorkerRuntime;
  export interface WorkerRuntime {
    receive(request: Uint8Array): void;
    work(): boolean;
    heartbeat(): void;
  }
}
