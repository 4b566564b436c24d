// A pupil's file, run one top-level statement at a time so that none can keep the others from being defined.
(function (atelier) {
    const TIMEOUTS_ALLOWED = 2;
    const { host, names, supplied, children, isFunction, global: page } = atelier;
    const own = {};
    const stopDrawing = () => page.dessine_grille = () => undefined;

    function parse(source) {
        const options = { ecmaVersion: "latest", locations: true, allowHashBang: true };
        try {
            return atelier.acorn.parse(source, options);
        } catch (error) {
            if (!/sourceType/.test(error.message))
                throw error;
            return atelier.acorn.parse(source, Object.assign(options, { sourceType: "module" }));
        }
    }

    function declaredNames(node) {
        if (node.type === "VariableDeclaration")
            return node.declarations.flatMap(declarator => atelier.boundNames(declarator.id));
        return /^(Function|Class)Declaration$/.test(node.type) && node.id ? [node.id.name] : [];
    }

    const declaresLesson = node => declaredNames(node).some(name => names.includes(name));

    // The body of a function such as `window.onload = function () {…}` that holds the whole game.
    function wrappedBody(node) {
        if (node.type === "BlockStatement")
            return node.body.some(inner => inner.type === "FunctionDeclaration" && declaresLesson(inner) ||
                inner.type === "VariableDeclaration" && declaresLesson(inner) &&
                inner.declarations.some(declarator => declarator.init && isFunction(declarator.init))) && node.body;
        return children(node).map(wrappedBody).find(Boolean);
    }

    function topLevel(tree) {
        const body = tree.body.map(node => /^Export/.test(node.type) ? node.declaration : node)
            .filter(node => node && /Statement$|^(Function|Class|Variable)Declaration$/.test(node.type));
        if (body.some(declaresLesson))
            return body;
        return body.flatMap(node => node.type === "ExpressionStatement" && wrappedBody(node) || [node]);
    }

    // `let a = …, b = …` as two statements.
    const oneByOne = node => !node.declarations ? [node]
        : node.declarations.map(each => Object.assign({}, node, { declarations: [each], loc: each.loc }));

    function onlyDefines(node) {
        const calls = part => !isFunction(part) && (/^(Call|New)/.test(part.type) || children(part).some(calls));
        return /Declaration$|^ExpressionStatement$/.test(node.type) && !calls(node);
    }

    // The syntax tree of each lesson function that is defined in one of the usual ways.
    function definitions(body) {
        const found = {};
        for (const node of body) {
            for (const part of node.declarations || [node.expression || node]) {
                const target = part.id || part.left;
                const value = part.init || part.right || part;
                if (target && isFunction(value))
                    found[target.name || target.property && target.property.name] = value;
            }
        }
        return found;
    }

    // Valid syntax that the engine lacks matters only once something needs what the statement declares.
    function setAside(node, line) {
        const refuse = () => atelier.stop("unsupported", "", line);
        for (const name of declaredNames(node).concat(Object.keys(definitions([node])))) {
            if (names.includes(name) || name === "dessine_grille")
                page[name] = refuse;
            else if (name !== "grille" && !(name in page))
                Object.defineProperty(page, name, { get: refuse, set() {}, configurable: true });
        }
        return { kind: "unsupported", line };
    }

    function execute(node, context) {
        const text = atelier.rewrite(node, context);
        const line = node.loc.start.line;
        const refused = host.syntaxErrorLine(`(function(){${context.prologue}${text}})`, line);
        if (refused)
            return atelier.run(() => undefined, 0) || setAside(node, refused);
        return atelier.run(() => {
            const thrown = [];
            page.$atelierThrown = thrown;
            const guarded = node.type === "FunctionDeclaration" ? text : `try{${text}}catch(e){$atelierThrown.push(e)}`;
            host.evaluate(context.prologue + guarded, line);
            if (thrown.length)
                throw thrown[0];
        }, Infinity);
    }

    function describeFunctions(body) {
        const trees = definitions(body);
        const functions = {};
        for (const name of Object.keys(own)) {
            const tree = trees[name];
            functions[name] = { localGrid: Boolean(tree) && atelier.variablesOf(tree).locals.includes("grille") };
            if (tree && tree.params.length > 1) {
                own[name].directionFirst = /^(d$|dir|sens)/.test(atelier.boundNames(tree.params[0])[0]);
                own[name].gridFirst = /^(dir|sens)/.test(atelier.boundNames(tree.params[1])[0]);
            }
        }
        return functions;
    }

    function load({ load: source, cautious, trace: tracing }) {
        let tree;
        try {
            tree = parse(source);
        } catch (error) {
            const text = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
            const atEnd = error.pos >= source.trimEnd().length;
            return { error: { kind: "syntax", text: atEnd ? "SyntaxError: Unexpected end of input" : text,
                line: atEnd ? source.trimEnd().split("\n").length : error.loc && error.loc.line } };
        }
        const body = topLevel(tree).flatMap(oneByOne);
        const constants = new Set(body.filter(node => node.kind === "const").flatMap(declaredNames));
        const prologue = tree.body.some(node => node.directive === "use strict") ? "'use strict';" : "";
        const context = { source, tracing, constants, prologue };
        Object.assign(page, supplied, { grille: atelier.emptyGrid(), choix: [2, 2, 2, 2, 4] });
        stopDrawing();

        const hoisted = node => node.type === "FunctionDeclaration";
        const problems = [];
        let output = "";
        let timeouts = 0;
        for (const node of body.filter(hoisted).concat(body.filter(other => !hoisted(other)))) {
            if (node.directive || (cautious || timeouts >= TIMEOUTS_ALLOWED) && !onlyDefines(node))
                continue;
            // This serves as a player's name as well as for the size of the grid.
            atelier.answers = node.declarations || node.expression && node.expression.right ? ["4"] : [];
            const fault = execute(node, context);
            atelier.answers = [];
            output = (output + atelier.output()).slice(0, atelier.limits.output);
            if (fault) {
                problems.push(fault);
                timeouts += Number(fault.kind === "endless");
            }
            for (const name of names.filter(each => typeof page[each] === "function" && page[each] !== supplied[each]))
                own[name] = page[name];
        }
        stopDrawing();
        return { functions: describeFunctions(body), problems: problems.slice(0, 10), output };
    }

    Object.assign(atelier, { load, own });
});
