// A store that drops its connection after each transaction, and has no room for rounds while a test says so.
{
  const [{ transaction }, { add }] = [IDBDatabase.prototype, IDBObjectStore.prototype];
  let isFull = false;
  self.fullness = new BroadcastChannel("is-full");
  self.fullness.onmessage = ({ data }) => (isFull = data);
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    this.close();
    return begun;
  };
  IDBObjectStore.prototype.add = function (...args) {
    if (isFull) throw new DOMException("", "QuotaExceededError");
    return add.apply(this, args);
  };
}
