/** The browser's storage, which may be full or switched off. What is kept there is also held in memory. */
export function withStorage<T>(touch: (storage: Storage) => T): T | undefined {
  try {
    return touch(localStorage);
  } catch {
    return undefined;
  }
}

export function recall<T>(key: string): T | undefined {
  return withStorage((storage) => JSON.parse(storage.getItem(`cardspeak/${key}`) ?? "") as T);
}

export function remember(key: string, value: unknown): void {
  withStorage((storage) => storage.setItem(`cardspeak/${key}`, JSON.stringify(value)));
}
