// All that the game has in IndexedDB.
export default async () => {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("math24"));
  const all = (name) => resultOf(database.transaction(name).objectStore(name).getAll());
  return JSON.stringify(await Promise.all([...database.objectStoreNames].map(all)));
}
