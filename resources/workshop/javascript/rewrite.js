// Copies a statement with a probe before each step. No line moves, so the engine's line numbers stay the pupil's.
(function (atelier) {
    const UNTERMINATED = /^(Expression|Return|Break|Continue|Throw|DoWhile)Statement$|^VariableDeclaration$/;
    const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
    const isFunction = node => /Function/.test(node.type);

    function children(node) {
        const found = [];
        for (const key of Object.keys(node)) {
            const value = node[key];
            if (Array.isArray(value))
                found.push(...value.filter(Boolean));
            else if (value && typeof value.type === "string")
                found.push(value);
        }
        return found.length > 1 ? found.sort((a, b) => a.start - b.start || b.end - a.end) : found;
    }

    function boundNames(pattern) {
        if (pattern.type === "Identifier")
            return [pattern.name];
        if (pattern.type === "MemberExpression")
            return [];
        const inner = pattern.left || pattern.value;
        return (inner ? [inner] : children(pattern)).flatMap(boundNames);
    }

    function assignedNames(node) {
        if (node.type === "UpdateExpression")
            return boundNames(node.argument);
        const assigns = node.type === "AssignmentExpression" || /^For(In|Of)/.test(node.type);
        return assigns && node.left.type !== "VariableDeclaration" ? boundNames(node.left) : [];
    }

    // The variables of a function: those that it declares, and those that it only assigns.
    function variablesOf(owner) {
        const declared = (owner.params || []).flatMap(boundNames);
        const parameterCount = declared.length;
        const others = [];
        (function visit(node) {
            if (node.type === "VariableDeclarator")
                declared.push(...boundNames(node.id));
            others.push(...assignedNames(node));
            if (node.type === "Identifier" && node.name === "grille")
                others.push(node.name);
            if (node === owner || !isFunction(node))
                children(node).forEach(visit);
        })(owner);
        return { declared, locals: declared.slice(parameterCount), all: declared.concat(others) };
    }

    function hasNoEffect(node) {
        return /^(Identifier|Literal|(Member|Binary)Expression)$/.test(node.type) && children(node).every(hasNoEffect);
    }

    const changes = node => assignedNames(node).length > 0 || !isFunction(node) && children(node).some(changes);

    function rewrite(statement, { source, tracing, constants }) {
        const scopes = [];
        let optionalDepth = 0;

        function probe(node) {
            if (!tracing)
                return `$atelierProbe(${node.loc.start.line})`;
            const names = Array.from(new Set(scopes.flatMap(scope => scope.all)));
            return `$atelierProbe(${node.loc.start.line},[${names.map(name => `["${name}",()=>${name}]`)}])`;
        }

        function step(node) {
            const text = copy(node);
            const silent = node.directive || /^(FunctionDeclaration|BlockStatement|EmptyStatement)$/.test(node.type);
            // A loop with a test reports its line there, once a turn.
            const before = silent || LOOP.test(node.type) && node.test ? "" : probe(node) + ";";
            return before + text + (UNTERMINATED.test(node.type) && !text.endsWith(";") ? ";" : "");
        }

        // The engine's tail calls drop assignments, and hide both the callers and an endless recursion.
        const returned = value => hasNoEffect(value) ? copy(value) : `[(${copy(value)})][0]`;

        function copyChild(node, child) {
            if (node.type === "BlockStatement" || node.type === "SwitchCase" && child !== node.test)
                return step(child);
            if (LOOP.test(node.type) && child === node.test)
                return `(${probe(child)},${copy(child)})`;
            if (LOOP.test(node.type) && child === node.body)
                return `{${node.test ? "" : probe(node) + ";"}${step(child)}}`;
            if (node.type === "IfStatement" && child !== node.test)
                return `{${step(child)}}`;
            if (node.type === "ArrowFunctionExpression" && node.expression && child === node.body)
                return `(${probe(child)},${returned(child)})`;
            if (node.type === "ReturnStatement")
                return returned(child);
            if (node.computed && child === node.object && child.computed && !optionalDepth && hasNoEffect(child) &&
                child.loc.start.line === child.loc.end.line) {
                const original = part => source.slice(part.start, part.end);
                return `(${original(child)}||$atelierMiss(${original(child.object)},${original(child.property)}))`;
            }
            // In `l[i] = l[++i]` the engine would read the first `i` last.
            if (node.type === "AssignmentExpression" && child === node.left && child.computed && changes(node.right))
                return `(${copy(child.object)})[[(${copy(child.property)})][0]]`;
            // Top-level constants become variables, which the tests can set. The pupil still must not.
            const constant = name => constants.has(name) && !scopes.some(scope => scope.declared.includes(name));
            if (node.type === "AssignmentExpression" && child === node.right && assignedNames(node).some(constant))
                return `$atelierConstant(${copy(child)})`;
            return copy(child);
        }

        function copy(node) {
            // The engine accepts these patterns, then matches nothing: have it refuse them.
            if (node.regex && /\(\?<|\\p\{/.test(node.regex.pattern))
                return "@";
            const opensScope = isFunction(node) || node === statement;
            if (opensScope)
                scopes.push(variablesOf(node));
            optionalDepth += Number(node.type === "ChainExpression");
            let text = "";
            let position = node.start;
            for (const child of children(node)) {
                // The key and the value of a shorthand property are the same text.
                if (child.start < position)
                    continue;
                text += source.slice(position, child.start) + copyChild(node, child);
                position = child.end;
            }
            optionalDepth -= Number(node.type === "ChainExpression");
            if (opensScope)
                scopes.pop();
            return text + source.slice(position, node.end);
        }

        if (statement.type === "VariableDeclaration")
            return `${probe(statement)};var ${statement.declarations.map(copy)};`;
        if (statement.type === "ClassDeclaration")
            return `var ${statement.id.name}=${copy(statement)};`;
        return step(statement);
    }

    Object.assign(atelier, { rewrite, children, boundNames, variablesOf, isFunction });
});
