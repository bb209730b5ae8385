/** The browser's copy of the user's work, in IndexedDB. A table's bytes are stored once, apart from the settings. */

export interface Kept {
  id: string;
  time: number;
  /** The table's name. */
  name: string;
  /** The key of its bytes, or an example's id. */
  table: string;
  isFile: boolean;
  /** The project as the saved format's JSON. */
  text: string;
}

export const MOST_FILES = 20;

/** Each tab that has a table open has its own version of the work on it. */
const MOST_VERSIONS = 8;

const settled = <Value>(request: IDBRequest<Value>) =>
  new Promise<Value>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database: Promise<IDBDatabase> | undefined;

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open('medoidlab', 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('projects', { keyPath: 'id' });
    request.result.createObjectStore('tables');
  };
  return settled(request);
}

/** All of `work` is stored, or none of it. */
async function transact<Value>(
  access: IDBTransactionMode,
  work: (projects: IDBObjectStore, tables: IDBObjectStore) => Value | Promise<Value>,
): Promise<Value> {
  database ??= connect();
  const transaction = (await database).transaction(['projects', 'tables'], access);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [value] = await Promise.all([
    work(transaction.objectStore('projects'), transaction.objectStore('tables')),
    done,
  ]);
  return value;
}

const newestFirst = async (projects: IDBObjectStore) =>
  (await settled<Kept[]>(projects.getAll())).sort((a, b) => b.time - a.time);

export const listKept = (): Promise<Kept[]> => transact('readonly', newestFirst);

export const keptBytes = ({ table }: Kept): Promise<Uint8Array | undefined> =>
  transact('readonly', (_, tables) => settled(tables.get(table)));

/** Makes room by dropping the oldest work. */
export function keep(kept: Kept, bytes?: Uint8Array): Promise<void> {
  return transact('readwrite', async (projects, tables) => {
    projects.put(kept);
    const [stored, all] = await Promise.all([settled(tables.getAllKeys()), newestFirst(projects)]);
    if (bytes && !stored.includes(kept.table)) tables.put(bytes, kept.table);
    const dropped = [...new Set(all.filter(({ isFile }) => isFile).map(({ table }) => table))].slice(MOST_FILES);
    const versions = all.filter(({ table }) => table === kept.table).slice(MOST_VERSIONS);
    for (const table of dropped) tables.delete(table);
    for (const { id } of [...versions, ...all.filter(({ table }) => dropped.includes(table))]) projects.delete(id);
  });
}

export function clearKept(): Promise<void> {
  return transact('readwrite', (projects, tables) => {
    projects.clear();
    tables.clear();
  });
}
