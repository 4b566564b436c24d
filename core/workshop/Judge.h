#pragma once

#include "core/workshop/Evidence.h"
#include "core/workshop/Report.h"

namespace atelier::workshop {

/// Judges one program, each function at most once.
class Judge {
public:
    Judge(const Source &source, const Host &host) : m_runner(source, host) {}

    /// With correct versions of the others.
    const Verdict &alone(Function function);
    /// A whole move, with all of the pupil's functions at once.
    Verdict together();
    /// What has been judged so far; the rest is missing from it.
    Report report() const;
    Report fullReport();
    /// What the file prints as it loads, and then on the verdict's failing input or else on the lesson's example.
    QString outputFor(const Verdict &verdict, bool together);
    const QList<Function> &defined() const { return m_runner.loaded().functions; }

private:
    Verdict assess(const Call &call, QList<Function> *used = nullptr);
    Verdict judge(Function function);
    Verdict judgeWholeMove();

    Runner m_runner;
    std::array<std::optional<Verdict>, allFunctions.size()> m_verdicts;
    /// Valid code that a function needed and that cannot run here.
    std::optional<Fault> m_obstacle;
    /// What the last call that had to be stopped printed.
    QString m_stoppedOutput;
};

/// A file or a folder that cannot be read gives a report with an error.
Report judgeFile(const QString &path, const Host &host);

} // namespace atelier::workshop
