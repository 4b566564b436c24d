// The engine's WeakMap crashes once a key has been collected, and esbuild makes one for each private member. These
// keep each entry on its key, and so let it go with the key.
(function (atelier) {
    const ENTRIES = Symbol("entries");
    const hasOwn = Object.prototype.hasOwnProperty;
    let count = 0;

    class WeakMap {
        constructor(entries) {
            this.number = count++;
            this.frozen = new Map();
            for (const [key, value] of entries || [])
                this.set(key, value);
        }
        has(key) {
            return Object(key) === key &&
                (hasOwn.call(key, ENTRIES) ? this.number in key[ENTRIES] : this.frozen.has(key));
        }
        get(key) {
            if (!this.has(key))
                return undefined;
            return hasOwn.call(key, ENTRIES) ? key[ENTRIES][this.number] : this.frozen.get(key);
        }
        set(key, value) {
            if (Object.isExtensible(key) && !hasOwn.call(key, ENTRIES))
                Object.defineProperty(key, ENTRIES, { value: {} });
            if (hasOwn.call(key, ENTRIES))
                key[ENTRIES][this.number] = value;
            else
                this.frozen.set(key, value);
            return this;
        }
        delete(key) {
            return this.has(key) && (this.frozen.delete(key) || delete key[ENTRIES][this.number]);
        }
    }

    class WeakSet extends WeakMap {
        constructor(items) {
            super(Array.from(items || [], item => [item, true]));
        }
        add(item) {
            return this.set(item, true);
        }
    }

    Object.assign(atelier.global, { WeakMap, WeakSet });
});
