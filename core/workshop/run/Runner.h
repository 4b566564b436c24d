#pragma once

// The protocol, the same for both languages: one JSON object a line.
//
//   child   {"ready"}
//   parent  {"load": text, "sources": [{"file", "line", "lines", "imported"}], "names", "cautious", "trace", "limits"}
//   child   {"functions": {name: {"localGrid", "foundAs"}}, "broken": {name: fault}, "problems": [fault], "output",
//            "lookalikes": {name: {"name", "kind", "line"}}, "error": fault},  or the error alone if nothing can run
//   parent  {"call": name, "own", "aid", "start", "eachFresh", "continues", "trace", "cases": [case]}
//   child   a result as soon as each case ends, so that a crash blames the right one; then {"used": [name], "shared"}
//   parent  {"search": name, "own", "seconds", "cases": [case, with "expected" or with "newTiles" and "fromEmpty"]}
//   child   {"busy"} now and then; {"text", "edits": [{"line", "kind"}]} for an edit that meets every case, after which
//           it waits for {"more"}; at last {"done"}
//   parent  {"evaluate": text}, a line of the console; or {"check": text} in place of the load, to parse only
//   child   {"output", "fault"}
//
// Lines are those of the sources end to end. A case is {"row"} or {"grid", "direction", "seed"}. A result is
// {"returned", "argument", "grid", "sharedRows", "reusesRows", "printed"} or {"fault"}, and may add "doubt", "output"
// and "steps". A fault is {"kind", "text", "line", "index", "length", "suggestion"}. Any kind but "exception" ends the
// call.
//
// If "names" has dessine_grille, the program gets the little page. A case may then add {"key", "drawnBefore", "answer",
// "keepsGrid"}, and a result adds "page": {"cells", "before", "fills", "questions", "key", "missedId", "prevented"}.
// If the call has "asks", `confirm` sends {"question": page} and waits for {"answer"}.

#include "core/workshop/run/Case.h"
#include "core/workshop/run/Child.h"

#include <QJsonArray>

#include <functional>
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
    bool printed = false;
    /// Why the result, if it is wrong, may be our doing: it rests on a value that a stand-in made up.
    std::optional<Fault> doubt{};
    /// The little page, if the program has one.
    QJsonObject page{};
};

struct Call {
    QString function;
    /// The pupil's functions to use. The others are supplied.
    QStringList own;
    /// "isolate" keeps the others from changing global numbers; "keep-results" copies a new row into the given one.
    QString aid{};
    /// The pupil's `commence_jeu` runs first.
    bool startsGame = false;
    enum class Loading : std::uint8_t { Once, BeforeEachCase, KeepState } loading = Loading::Once;
    /// Answers `confirm`, given the little page. If null, the case does.
    std::function<bool(const QJsonObject &page)> ask{};
};

struct Results {
    /// One for each case, up to the first that misbehaves.
    std::vector<Result> each;
    /// The supplied functions that the code called.
    QStringList used;
    /// With the aid "isolate": a global that two functions assign, and the line of each.
    QString sharedName;
    QList<int> sharedLines;
};

/// Something in the program that may have been meant for a function that it lacks.
struct Lookalike {
    QString name;
    bool isMethod = false;
    Place place;
};

/// What running a file's top level gave.
struct Loaded {
    std::optional<Fault> error;
    /// Even with an error, if that cost only a part of the program.
    bool canRun = false;
    QStringList functions;
    /// The near names that some of them go by.
    QMap<QString, QString> foundAs;
    /// Those that were lost to a syntax error.
    QMap<QString, Fault> broken;
    QMap<QString, Lookalike> lookalikes;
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
    const Host &host() const { return m_host; }
    const Loaded &loaded() const { return m_loaded; }
    Results run(const Call &call, std::span<const Case> cases);
    Result runOne(const Call &call, const Case &given) { return run(call, {&given, 1}).each.front(); }
    /// Runs a line of the console in the state that earlier ones left. Its value is part of the output.
    Result evaluate(const QString &typed);
    /// Sends a search, and gives each edited program to `isMended` until that says so. The runner is then spent.
    void search(const QJsonObject &request, const std::function<bool(const QJsonObject &candidate)> &isMended);

private:
    Loaded load();
    Loaded loadedFrom(const QJsonObject &reply) const;
    Results attempt(const Call &call, std::span<const Case> cases);
    Fault quoted(Fault fault) const;
    Result resultFrom(const QJsonObject &object) const;

    Program m_program;
    QStringList m_names;
    Host m_host;
    bool m_tracing;
    /// The top level killed a child, so only its definitions are run.
    bool m_cautious = false;
    /// How often a pause of the computer has spoilt a run.
    int m_stalls = 0;
    std::unique_ptr<Child> m_child;
    Loaded m_loaded;
};

} // namespace atelier::workshop
