#pragma once

#include "app/classroom/CodeListing.h"
#include "app/workshop/VerdictView.h"

namespace atelier::workshop {

class ClassMarks;

/// A mistake that pupils share. It names nobody, so that it can be projected.
struct MistakeView {
    Q_GADGET
    QML_VALUE_TYPE(mistakeView)

public:
    QML_FIELD(int, count) = 0;
    QML_FIELD(QString, task){};
    QML_FIELD(QString, text){};
    QML_FIELD(atelier::workshop::VerdictView, example){};
    // The cell of the table that the example comes from.
    QML_FIELD(int, row) = 0;
    QML_FIELD(int, column) = 0;
};

/// Pupils whose programs are the same but for names, comments and layout.
struct SameProgramView {
    Q_GADGET
    QML_VALUE_TYPE(sameProgramView)

public:
    QML_FIELD(QString, names){};
    QML_FIELD(QList<int>, rows){};
};

/// What a class shows as a whole.
class ClassOverview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use ClassMarks.overview")
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    /// The commonest first.
    Q_PROPERTY(QList<atelier::workshop::MistakeView> mistakes READ mistakes NOTIFY findingsChanged)
    Q_PROPERTY(QList<atelier::workshop::SameProgramView> samePrograms READ samePrograms NOTIFY findingsChanged)

public:
    explicit ClassOverview(ClassMarks &marks);

    const QList<MistakeView> &mistakes() const { return m_mistakes; }
    const QList<SameProgramView> &samePrograms() const { return m_samePrograms; }
    Q_INVOKABLE atelier::workshop::CodeListing listingOf(int row) const;

signals:
    void changed();
    void findingsChanged();

private:
    void summarise();
    void findMistakes();
    void findSamePrograms();

    ClassMarks &m_marks;
    QString m_summary;
    QList<MistakeView> m_mistakes;
    QList<SameProgramView> m_samePrograms;
};

} // namespace atelier::workshop
