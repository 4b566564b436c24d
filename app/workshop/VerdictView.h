#pragma once

#include "app/shell/Enums.h"
#include "app/shell/Field.h"
#include "core/system/Confinement.h"
#include "core/workshop/tasks/Verdict.h"

namespace atelier::workshop {

/// A value of the pupil's, under its label.
struct ValueView {
    Q_GADGET
    QML_VALUE_TYPE(valueView)

public:
    /// The cells that differ from those of `other` are marked.
    static ValueView of(const QString &label, const QJsonValue &value, const std::optional<QJsonValue> &other = {});
    bool operator==(const ValueView &) const = default;

    QML_FIELD(QString, label){};
    /// Empty if there is no value.
    QML_FIELD(QString, text){};
    /// Empty, and no columns, unless it can be drawn as tiles.
    QML_FIELD(QList<double>, cells){};
    QML_FIELD(int, columns) = 0;
    QML_FIELD(QList<int>, marked){};
};

/// A verdict in words, and the call that it is about.
struct VerdictView {
    Q_GADGET
    QML_VALUE_TYPE(verdictView)
    Q_PROPERTY(bool hasCall READ hasCall CONSTANT)
    Q_DECLARE_TR_FUNCTIONS(VerdictView)

public:
    static VerdictView of(const Verdict &verdict);
    /// A file that cannot run, above the call that `view` has.
    static VerdictView of(const Fault &error, VerdictView view);
    /// What to ask before Python runs; empty if it can be confined.
    static QString consentRequest(const system::Python &python);

    bool operator==(const VerdictView &) const = default;
    bool hasCall() const { return !given.text.isEmpty(); }

    QML_FIELD(atelier::Tone::Value, tone) = Tone::Plain;
    QML_FIELD(QString, message){};
    /// From 1, or 0.
    QML_FIELD(int, line) = 0;
    /// The line that keeps the file from running.
    QML_FIELD(QString, code){};
    QML_FIELD(bool, onRow) = false;
    QML_FIELD(atelier::workshop::ValueView, given){};
    QML_FIELD(atelier::workshop::ValueView, expected){};
    QML_FIELD(atelier::workshop::ValueView, got){};
};

namespace Mark {
Q_NAMESPACE
QML_ELEMENT
/// Those of `Status`, then a pass with some functions supplied.
enum Kind { Missing, Pass, Fail, NotJudged, Helped };
Q_ENUM_NS(Kind)
} // namespace Mark

/// A verdict as a small sign, on a task's button or in a class's table.
struct MarkView {
    Q_GADGET
    QML_VALUE_TYPE(markView)

public:
    static Mark::Kind kindOf(const Verdict &verdict);

    QML_FIELD(QString, title){};
    QML_FIELD(atelier::workshop::Mark::Kind, kind) = Mark::Missing;
    /// What an assignment gives for the task, in words.
    QML_FIELD(QString, points){};
};

} // namespace atelier::workshop
