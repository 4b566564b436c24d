#pragma once

#include "core/workshop/Source.h"
#include "core/workshop/Verdict.h"

namespace atelier::workshop {

/// Everything that is said about one file.
struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    QString file{};
    /// Nothing for a folder that cannot be read.
    std::optional<Language> language{};
    /// Why the file, or a function in it, cannot run.
    std::optional<Fault> error{};
    std::array<Verdict, allFunctions.size()> functions{};
    Verdict together{};
    /// Top-level statements that failed without keeping the functions from being judged.
    QList<Fault> skipped{};
    int noBreakSpaceLine = 0;

    /// Nothing in the file can be judged.
    void refuse(const Fault &reason);
    bool cannotRun() const { return count(Status::NotJudged) == std::ssize(functions); }
    int count(Status status) const;
    bool isWrong() const { return error || count(Status::Fail) > 0 || together.status == Status::Fail; }
    QStringList remarks() const;

    QJsonObject toJson() const;
    /// For a person to read.
    QString toText() const;
    /// One record, with the separator of the current language's spreadsheets and without its line end.
    QString toCsv() const;
    /// Starts with the byte order mark that tells a spreadsheet the encoding.
    static QString csvHeader();
    static QString statusText(Status status);
};

/// A mistake, and how many files make it in one function.
struct Tally {
    /// Nothing for a whole move.
    std::optional<Function> function;
    const Mistake *mistake = nullptr;
    int count = 0;
};

/// Counts the mistakes of `report` into `tallies`, which stay sorted with the commonest first.
void tally(const Report &report, QList<Tally> &tallies);

} // namespace atelier::workshop
