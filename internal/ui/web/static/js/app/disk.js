// The app's records in IndexedDB: strings by key, and a count of the commits. The engine gives them meaning.

/** @typedef {{revision: number, keys: IDBValidKey[], values: string[]}} Found */
/** @typedef {{failure: string}} Failure "stale", "refused", "full", or the name of any other error */

const records = "records";
// A number, so that no range of the records' keys has it.
const revisionKey = 0;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Disk {
  #name;
  #committed;
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  #everOpened = false;

  /**
   * @param {string} name
   * @param {() => void} committed
   */
  constructor(name, committed) {
    this.#name = name;
    this.#committed = committed;
  }

  /**
   * @param {string} key
   * @param {boolean} prefix
   * @param {(result: Found | Failure) => void} done
   */
  read(key, prefix, done) {
    this.#transact("readonly", done, async (store) => {
      const range = prefix ? IDBKeyRange.bound(key, `${key}\uffff`) : key;
      const [revision = 0, keys, values] = await Promise.all([
        resultOf(store.get(revisionKey)),
        resultOf(store.getAllKeys(range)),
        resultOf(store.getAll(range)),
      ]);
      return { revision, keys, values };
    });
  }

  /**
   * Makes all the changes, if nobody has committed since that revision. An empty value removes its key.
   * @param {number} revision
   * @param {[string, string][]} changes
   * @param {(result: Partial<Failure>) => void} done
   */
  commit(revision, changes, done) {
    this.#transact("readwrite", done, async (store) => {
      const ended = new Promise((resolve) => {
        store.transaction.oncomplete = store.transaction.onabort = ({ type }) => resolve(type);
      });
      if (((await resultOf(store.get(revisionKey))) ?? 0) !== revision) return { failure: "stale" };
      try {
        for (const [key, value] of changes) value ? store.put(value, key) : store.delete(key);
        store.put(revision + 1, revisionKey);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      if ((await ended) === "abort") throw store.transaction.error;
      this.#committed();
      return {};
    });
  }

  /**
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(result: Result | Failure) => void} done
   * @param {(store: IDBObjectStore) => Promise<Result>} work
   */
  async #transact(mode, done, work) {
    /** @type {Result | Failure} */
    let result;
    try {
      this.#database ??= this.#open();
      const database = await this.#database;
      // A relaxed commit outlives the tab and the browser. Only a power cut can lose it.
      result = await work(database.transaction(records, mode, { durability: "relaxed" }).objectStore(records));
    } catch (error) {
      // Safari drops the connection of a tab that has been in the background.
      this.#database?.then((database) => database.close()).catch(() => {});
      this.#database = undefined;
      const name = /** @type {Error | null} */ (error)?.name ?? "AbortError";
      result = { failure: name === "QuotaExceededError" ? "full" : name };
      if (!this.#everOpened) result = { failure: "refused" };
    }
    done(result);
  }

  async #open() {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () => request.result.createObjectStore(records);
    const database = await resultOf(request);
    database.onversionchange = database.onclose = () => {
      database.close();
      this.#database = undefined;
    };
    this.#everOpened = true;
    return database;
  }
}
