// All that the extension uses of its browser, and what its build provides.

interface BrowserEvent<Listener> {
  addListener(listener: Listener): void;
  removeListener(listener: Listener): void;
}

type StorageChanges = Record<string, { oldValue?: unknown; newValue?: unknown }>;

interface StorageArea {
  get(keys: string | string[] | null): Promise<Record<string, unknown>>;
  set(items: Record<string, unknown>): Promise<void>;
  remove(key: string): Promise<void>;
  onChanged: BrowserEvent<(changes: StorageChanges) => void>;
}

interface BrowserTab {
  id: number;
  /** Given only for the pages that the pet may come on. */
  url?: string;
}

interface Sender {
  tab: BrowserTab;
  documentId?: string;
}

interface Target {
  tabId: number;
  documentIds?: string[];
}

/** A page's scripts ask the first two of the background, and the popup asks the last of a page's. */
type Errand = 'send-pet' | 'open-panel' | 'save';

declare const chrome: {
  action: { openPopup(): Promise<void> };
  commands: { getAll(): Promise<{ name: string; shortcut?: string }[]>; onCommand: BrowserEvent<() => void> };
  i18n: { getMessage(name: string, values?: string[]): string };
  runtime: {
    id?: string;
    sendMessage(errand: Errand): Promise<unknown>;
    onMessage: BrowserEvent<(errand: Errand, sender: Sender, reply: () => void) => boolean>;
  };
  scripting: {
    executeScript(injection: { target: Target; files: string[] }): Promise<unknown>;
    insertCSS(injection: { target: Target; css: string; origin: 'USER' }): Promise<void>;
  };
  storage: { local: StorageArea; session: StorageArea };
  tabs: {
    create(options: { url: string }): Promise<BrowserTab>;
    get(id: number): Promise<BrowserTab>;
    getCurrent(): Promise<BrowserTab | undefined>;
    sendMessage(id: number, errand: Errand): Promise<unknown>;
    query(filter: { active?: true; currentWindow?: true; url?: string[] }): Promise<BrowserTab[]>;
  };
};

/** Only Firefox's content scripts have it. */
declare const cloneInto: (<Value>(value: Value, scope: Window) => Value) | undefined;

/** The parts of the core, and then the engine. */
declare const PAGE_SCRIPTS: string[];
