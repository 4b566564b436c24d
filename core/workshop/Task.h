#pragma once

#include "core/workshop/Function.h"
#include "core/workshop/Source.h"

namespace atelier::workshop {

/// What a pupil is told about one function.
class Task {
    Q_DECLARE_TR_FUNCTIONS(Task)

public:
    Task(Function function, Language language) : m_function(function), m_language(language) {}

    QString goal() const;
    /// A question, then an idea, then the language's tools. None is the solution.
    QStringList hints() const;
    QString skeleton() const;
    /// Where `text` seems to define the function, or -1. It guides the editor and judges nothing.
    int positionIn(const QString &text) const;

    /// A new file: the grid, and the first task's skeleton.
    static QString startingText(Language language);

private:
    Function m_function;
    Language m_language;
};

} // namespace atelier::workshop
