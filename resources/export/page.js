// Written by Atelier 2048. It starts the game, passes on the keys and colours the tiles. The rules are elsewhere.
/* eslint-env browser */
(function () {
    const settings = JSON.parse(document.body.dataset.settings);
    const byId = document.getElementById.bind(document);
    const listen = EventTarget.prototype.addEventListener;
    const cells = Array.from(document.querySelectorAll(".case"));
    const supplied = {};
    const keyListeners = [];
    const emptyGrid = () => [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]];
    const isGrid = value => Array.isArray(value) && value.length === 4 && value.every(Array.isArray);
    const report = text => byId("atelier-problem").textContent = text;
    let wasAsked = false;

    // A global made with `let` or `const` is no property of `window`.
    const read = name => new Function(`return typeof ${name} === "undefined" ? undefined : ${name}`)();
    const write = (name, value) => new Function("$value", `${name} = $value`)(value);
    const functionNamed = name => supplied[name] || read(settings.names[name] || name);

    const game = window.atelier2048 = {
        words: settings.words,
        globals: new Proxy({}, { get: (_, name) => read(name) }),
        emptyGrid,

        get grid() {
            return read("grille");
        },
        set grid(grid) {
            try {
                write("grille", grid);
            } catch (isConstant) {
                game.grid.splice(0, game.grid.length, ...grid);
            }
        },

        supply(action) {
            window[action.name] = supplied[action.name] = action;
        },

        onRow: (name, row) => functionNamed(name)(row),

        // A function reads the global `grille`, or takes the grid as a parameter.
        call(name, direction) {
            const action = functionNamed(name);
            if (direction === undefined)
                return action.length ? action(game.grid) : action();
            if (action.length < 2)
                return action(direction);
            return /^[^(]*\(\s*(d\b|dir|sens)/.test(action) ? action(direction, game.grid)
                : action(game.grid, direction);
        },

        // It changes the grid, or returns a new one, alone or beside something else such as a score.
        change(name, direction) {
            const returned = game.call(name, direction);
            game.grid = [returned].concat(returned).find(isGrid) || game.grid;
        },

        // Runs `action` with `grid` as the game's grid, and leaves the outcome in that very list.
        within(grid, action) {
            const outer = game.grid;
            const rows = outer.slice();
            game.grid = grid;
            action();
            const outcome = game.grid.slice();
            game.grid = outer;
            outer.splice(0, outer.length, ...rows);
            grid.splice(0, grid.length, ...outcome);
            return grid;
        }
    };

    function restart() {
        if (!isGrid(game.grid))
            game.grid = emptyGrid();
        game.change("commence_jeu");
        game.call("dessine_grille");
    }

    const shownIn = cell => cell.textContent.trim() || Array.from(cell.querySelectorAll("img"),
        picture => picture.alt || (/(\d+)\.\w+$/.exec(picture.src) || [])[1]).join("");

    function colourTiles() {
        for (const cell of cells) {
            cell.dataset.tile = shownIn(cell);
            cell.dataset.digits = shownIn(cell).length;
        }
    }

    // One key is one move, whether or not the script listens to the keys itself.
    function passOnKeys() {
        const snapshot = () => JSON.stringify(game.grid) + cells.map(shownIn);
        const handler = functionNamed("detection_touches");
        const isHandler = listener => listener === handler || /d.tection_?touches/i.test(listener);
        const properties = () => [window, document, document.body].flatMap(each => [each.onkeydown, each.onkeyup]);
        let scriptListens = false;
        let before = "";
        listen.call(window, "keydown", () => before = snapshot(), true);
        listen.call(window, "keydown", event => {
            scriptListens = scriptListens || before !== snapshot() ||
                keyListeners.map(each => each.listener).concat(properties()).some(isHandler);
            if (!scriptListens && !event.ctrlKey && !event.altKey && !event.metaKey)
                handler(event);
            // `commence_jeu` may not draw.
            if (wasAsked)
                game.call("dessine_grille");
            wasAsked = false;
        });
    }

    function passOnSwipes() {
        const board = document.querySelector(".grille");
        let from = null;
        listen.call(board, "pointerdown", event => from = event);
        listen.call(board, "pointerup", to => {
            const [across, down] = from ? [to.clientX - from.clientX, to.clientY - from.clientY] : [0, 0];
            const [key, keyCode] = Math.abs(across) > Math.abs(down)
                ? across < 0 ? ["ArrowLeft", 37] : ["ArrowRight", 39] : down < 0 ? ["ArrowUp", 38] : ["ArrowDown", 40];
            from = null;
            if (Math.hypot(across, down) > 30)
                board.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, keyCode, bubbles: true }));
        });
    }

    function start() {
        if (settings.missing && settings.missing.length)
            report(`${settings.words.missing} ${settings.missing.join(", ")}`);
        // A drawing that needs another page gives way to the supplied one.
        if (supplied.dessine_grille && settings.names.dessine_grille)
            Reflect.set(window, settings.names.dessine_grille, supplied.dessine_grille);
        passOnKeys();
        passOnSwipes();
        listen.call(byId("atelier-restart"), "click", event => {
            event.target.blur();
            restart();
        });
        const isOpening = tiles => /^[24],[24]$/.test(tiles.filter(Number));
        if (isGrid(game.grid) && isOpening(game.grid.flat()))
            game.call("dessine_grille");
        else if (!isOpening(cells.map(shownIn)))
            restart();
    }

    // A script may write to parts of a page of its own, such as a score. A name with a number is meant for a cell.
    function spare(name) {
        const extras = byId("atelier-extras");
        if (/\d|NaN|undefined|^$/.test(name))
            return null;
        const element = Array.from(extras.children).find(each => each.dataset.name === name) ||
            extras.appendChild(document.createElement("div"));
        element.dataset.name = name;
        element.hidden = !/score|message|info/i.test(name);
        return element;
    }

    const select = document.querySelector.bind(document);
    const ask = window.confirm.bind(window);
    document.getElementById = id => byId(id) || spare(String(id));
    document.querySelector = selector => select(selector) || spare(selector);
    window.confirm = question => {
        wasAsked = true;
        return ask(question);
    };
    // A script that listens in `commence_jeu` would hear each key once more at each new game.
    EventTarget.prototype.addEventListener = function (type, listener, options) {
        const target = this || window;
        if (/^key/.test(type)) {
            const isSame = each => each.target === target && each.type === type && `${each.listener}` === `${listener}`;
            if (keyListeners.some(each => isSame(each) && each.listener !== listener))
                return;
            keyListeners.push({ target, type, listener });
        }
        listen.call(target, type, listener, options);
    };

    Object.assign(window, { grille: emptyGrid(), choix: [2, 2, 2, 2, 4], module: { exports: {} }, exports: {},
        require: Object.assign(() => game.globals, { main: {} }) });
    new MutationObserver(colourTiles).observe(select(".grille"),
        { subtree: true, childList: true, characterData: true, attributeFilter: ["src", "alt"] });
    listen.call(window, "error", event => settings.missing && settings.missing.length || report(event.message));
    // The script's own listeners for this event are added later, and must come first.
    listen.call(document, "readystatechange", () => {
        if (document.readyState === "complete")
            listen.call(window, "load", start);
    });
})();
