// The JavaScript side of the protocol described in core/workshop/run/Runner.h. It runs code and judges nothing.
(function (atelier) {
    const STATEMENTS_IN_A_CALL = 1e6;
    const { host, own, supplied, encode, global: page } = atelier;
    const { parse, stringify } = JSON;
    const isArray = Array.isArray;
    let steps = null;

    function tracingProbe(line, readers) {
        atelier.probe(line);
        if (!steps)
            return;
        if (steps.length >= atelier.limits.steps)
            atelier.stop("steps");
        const variables = [];
        for (const [name, read] of readers) {
            try {
                if (read() !== undefined && typeof read() !== "function")
                    variables.push([name, encode(read())]);
            } catch (outOfScope) {
                continue;
            }
        }
        const path = atelier.frames(new Error()).map(frame => frame.name).filter(Boolean).slice(0, 4).reverse();
        steps.push({ line, path, variables: variables.slice(0, 16) });
    }

    // An experiment: if the move comes right with one habit neutralised, that habit is the cause.
    function aided(name, aid) {
        const numbers = () => Object.keys(page)
            .filter(key => /number|string/.test(typeof Object.getOwnPropertyDescriptor(page, key).value));
        let shared = null;
        const wrapper = (...values) => {
            const saved = (shared || []).map(key => page[key]);
            const result = own[name](...values);
            if (aid === "isolate") {
                saved.forEach((value, index) => page[shared[index]] = value);
                shared = shared || numbers();
            } else if ((name === "decale_zeros" || name === "addition") && isArray(values[0])) {
                values[0].splice(0, values[0].length, ...result);
            }
            return result;
        };
        shared = aid === "isolate" && numbers().length ? numbers() : null;
        return Object.defineProperty(wrapper, "length", { value: own[name].length });
    }

    function binding(name, request, used) {
        if (request.own.includes(name) && own[name])
            return request.aid && name !== request.call ? aided(name, request.aid) : own[name];
        return (...values) => {
            used.add(name);
            return supplied[name] && supplied[name](...values);
        };
    }

    function runCase(callee, { row, grid, direction, seed }) {
        const rows = row ? [] : grid.slice();
        const result = {};
        page.grille = grid || atelier.emptyGrid();
        atelier.seed(seed || 0);
        const fault = atelier.run(() => {
            const returned = row ? callee(row) : callee(...atelier.gridArguments(callee, grid, direction));
            result.returned = encode(returned);
            result.argument = encode(row || grid);
            if (row)
                return;
            result.grid = page.grille === grid ? result.argument : encode(page.grille);
            const made = [returned, page.grille, []].find(isArray).slice(0, 8).filter(isArray);
            if (made.some((each, index) => made.indexOf(each) !== index))
                result.sharedRows = true;
            if (made.some(each => rows.includes(each)))
                result.reusesRows = true;
        }, STATEMENTS_IN_A_CALL);
        return fault ? { fault } : result;
    }

    function answer(request) {
        const used = new Set();
        for (const name of atelier.names.filter(each => own[each] || typeof page[each] === "function"))
            page[name] = binding(name, request, used);
        const callee = binding(request.call, request, used);
        const started = host.processorSeconds();
        for (const given of request.cases) {
            steps = request.trace ? [] : null;
            let result = runCase(callee, given);
            const late = host.processorSeconds() - started > atelier.limits.function;
            if (late && !result.fault)
                result = { fault: { kind: "slow" } };
            const stopped = late || result.fault && result.fault.kind !== "exception";
            if (stopped || request.cases.length === 1)
                result.output = atelier.output();
            if (steps)
                result.steps = steps;
            host.send(stringify(result));
            if (stopped)
                break;
        }
        return { used: Array.from(used) };
    }

    atelier.serve = line => {
        const request = parse(line);
        if (request.call)
            return host.send(stringify(answer(request)));
        atelier.limits = request.limits;
        atelier.names.push(...request.names);
        Object.assign(page, {
            $atelierProbe: request.trace ? tracingProbe : atelier.probe,
            $atelierMiss: atelier.miss,
            $atelierConstant() {
                throw new TypeError("Assignment to constant variable");
            }
        });
        return host.send(stringify(atelier.load(request)));
    };
});
