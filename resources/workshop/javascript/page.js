// Stand-ins for the web page, so that a whole game loads without one.
(function (atelier) {
    const nothing = () => undefined;
    // Loops that empty an element must end.
    const fixed = { length: 0, firstChild: null, lastChild: null, firstElementChild: null, lastElementChild: null,
        childElementCount: 0, hasChildNodes: () => false, toJSON: nothing };

    const anything = new Proxy(function () {}, {
        get(target, key) {
            if (key === Symbol.toPrimitive)
                return () => "";
            if (key === Symbol.iterator)
                return () => [][Symbol.iterator]();
            if (key === "prototype" || typeof key === "symbol")
                return target[key];
            return Object.hasOwn(fixed, key) ? fixed[key] : anything;
        },
        set: () => true,
        apply: () => anything,
        construct: () => anything
    });

    const print = (...values) => atelier.print(values.map(value => atelier.show(value)).join(" ") + "\n");
    const storage = { getItem: () => null, setItem: nothing, removeItem: nothing, clear: nothing };
    // Nobody types during a test, but a question that sets a variable at the top level may be given an answer.
    atelier.answers = [];
    const page = atelier.global;
    Object.assign(page, {
        window: page,
        self: page,
        module: { exports: {} },
        exports: {},
        console: new Proxy({}, { get: (_, key) => key === "clear" || key === "assert" ? nothing : print }),
        localStorage: storage,
        sessionStorage: storage,
        performance: { now: () => Date.now() },
        crypto: {
            getRandomValues(items) {
                items.forEach((_, index) => items[index] = Math.floor(Math.random() * 4294967296));
                return items;
            }
        },
        alert: print,
        confirm: () => false,
        prompt: () => atelier.answers.pop() || atelier.stop("input"),
        process: { exit: () => atelier.stop("exit"), argv: [], env: {}, stdin: anything,
            stdout: { write: text => atelier.print(String(text)) } }
    });
    for (const name of ["addEventListener", "removeEventListener", "setTimeout", "setInterval", "clearTimeout",
        "clearInterval", "requestAnimationFrame", "cancelAnimationFrame"])
        page[name] = nothing;
    for (const name of ["document", "navigator", "location", "screen", "Audio", "Image", "$", "jQuery", "require",
        "getComputedStyle", "matchMedia"])
        page[name] = anything;
});
