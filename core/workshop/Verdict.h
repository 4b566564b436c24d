#pragma once

#include "core/workshop/Cases.h"
#include "core/workshop/Fault.h"

namespace atelier::workshop {

/// A mistake that learners are known to make.
struct Mistake {
    /// Stable: scripts rely on it.
    const char *id;
    /// Says what the code does, never how to mend it. Untranslated.
    const char *sentence;

    QString description() const { return QCoreApplication::translate("Mistake", sentence); }
};

enum class Status : std::uint8_t { Missing, Pass, Fail, NotJudged };

/// The name used by QML, never translated.
constexpr const char *nameOf(Status status)
{
    return std::array{"missing", "pass", "fail", "not-judged"}[static_cast<int>(status)];
}

enum class Symptom : std::uint8_t { WrongResult, ChangedGrid, CellNeverDrawn, ValueNeverDrawn, AlwaysTheSame };

/// The judgement on one function, or on a whole move. It holds no sentence, so it can be told in either language.
struct Verdict {
    Q_DECLARE_TR_FUNCTIONS(Verdict)

public:
    Function function = Function::Move;
    Status status = Status::Missing;
    int caseCount = 0;

    // The simplest failure.
    Case given{};
    QJsonValue expected{};
    QJsonValue got{};
    Symptom symptom = Symptom::WrongResult;
    const Mistake *mistake = nullptr;
    /// Also why a function was not judged.
    std::optional<Fault> fault{};
    /// On any case, not only the one shown.
    bool misbehaved = false;
    /// For a whole move: one of its functions that already fails alone.
    std::optional<Function> culprit{};
    /// For a whole move: those of its functions that were not the pupil's.
    QList<Function> supplied{};

    // Remarks on a draw that passes.
    bool unevenCells = false;
    bool unevenValues = false;

    bool wasRun() const { return status == Status::Pass || status == Status::Fail; }
    int line() const { return fault ? fault->line : 0; }
    /// Why it failed, or was not judged.
    QString message() const;
    /// Empty if none was supplied.
    QString suppliedNote() const;
    /// Empty if there is none.
    QString remark() const;

private:
    QString symptomMessage() const;
};

/// A value of the pupil's as it would be typed, such as [2, 0, "0"].
QString asText(const QJsonValue &value);

/// Whether `value` is four rows of four numbers, whichever they are.
std::optional<Board> numbersOf(const QJsonValue &value);

} // namespace atelier::workshop
