#pragma once

// The protocol, the same for both languages: one JSON object a line.
//
//   child   {"ready"}
//   parent  {"load": text, "names": [name], "cautious", "trace", "limits"}
//   child   {"functions": {name: {"localGrid"}}, "problems": [fault], "output"}  or  {"error": fault}
//   parent  {"call": name, "own": [name], "aid", "trace", "cases": [{"row"} or {"grid", "direction", "seed"}]}
//   child   a result as soon as each case ends, so that a crash blames the right one; then {"used": [name]}
//
// A result is {"returned", "argument", "grid", "sharedRows", "reusesRows"} or {"fault"}, and may add "output" and
// "steps". A fault is {"kind", "text", "line", "index", "length"}. Any kind but "exception" ends the call.

#include "core/workshop/run/Case.h"
#include "core/workshop/run/Child.h"

#include <QJsonArray>

#include <memory>
#include <span>

namespace atelier::workshop {

/// What one call did.
struct Result {
    QJsonValue returned{};
    /// The row or grid that was given, as the call left it.
    QJsonValue argument{};
    /// The global `grille` after the call.
    QJsonValue grid{};
    /// Two rows of the grid that was made are one array.
    bool sharedRows = false;
    /// A row of the grid that was made is a row of the one given.
    bool reusesRows = false;
    std::optional<Fault> fault{};
    /// Only for a single case, or one that misbehaved.
    QString output{};
    QJsonArray steps{};
};

struct Call {
    QString function;
    /// The pupil's functions to use. The others are supplied.
    QStringList own;
    /// "isolate" keeps the others from changing global numbers; "keep-results" copies a new row into the given one.
    QString aid{};
};

struct Results {
    /// One for each case, up to the first that misbehaves.
    std::vector<Result> each;
    /// The supplied functions that the code called.
    QStringList used;
};

/// What running a file's top level gave.
struct Loaded {
    std::optional<Fault> error;
    QStringList functions;
    /// Those that have a local variable named `grille`.
    QStringList withLocalGrid;
    /// Top-level statements that failed. The rest of the file still runs.
    QList<Fault> problems;
    QString output;
};

/// A pupil's program in a child process, which is started again whenever the code has killed it.
class Runner {
public:
    /// `names` are those of the functions to look for.
    Runner(Program program, QStringList names, Host host, bool tracing = false);

    const Program &program() const { return m_program; }
    const Loaded &loaded() const { return m_loaded; }
    Results run(const Call &call, std::span<const Case> cases);
    Result runOne(const Call &call, const Case &given) { return run(call, {&given, 1}).each.front(); }

private:
    Loaded load();
    Fault quoted(Fault fault) const;
    Result resultFrom(const QJsonObject &object) const;

    Program m_program;
    QStringList m_names;
    Host m_host;
    bool m_tracing;
    /// The top level killed a child, so only its definitions are run.
    bool m_cautious = false;
    std::unique_ptr<Child> m_child;
    Loaded m_loaded;
};

} // namespace atelier::workshop
