#pragma once

#include "app/models/EditableGrid.h"
#include "app/shell/Enums.h"
#include "app/shell/Field.h"
#include "core/lesson/exercises/Bug.h"

namespace atelier {

/// One "find the bug" exercise: the pupil gives a row that shows the bug, then points at the wrong line.
class BugHunt : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::EditableGrid *draft READ draft CONSTANT)
    Q_PROPERTY(Stage stage MEMBER m_stage NOTIFY changed)
    Q_PROPERTY(QString source READ source NOTIFY changed)
    /// The last one pointed at, from 0, or −1.
    Q_PROPERTY(int line MEMBER m_line NOTIFY changed)
    // What the right function and the wrong one make of the row tried. Empty before a try.
    Q_PROPERTY(QList<double> expected READ expected NOTIFY changed)
    Q_PROPERTY(QList<double> got READ got NOTIFY changed)
    Q_PROPERTY(QString feedback READ feedback NOTIFY changed)
    Q_PROPERTY(atelier::Tone::Value tone READ tone NOTIFY changed)
    Q_PROPERTY(QString rightLine READ rightLine NOTIFY changed)
    QML_INPUT(int, language) = QmlCodeLanguage::Pseudo;

public:
    enum Stage { SeekingRow, SeekingLine, Found };
    Q_ENUM(Stage)

    explicit BugHunt(QObject *parent = nullptr);

    EditableGrid *draft() { return &m_draft; }
    QString source() const { return bug().lines(CodeLanguage(m_language)).join('\n'); }
    QList<double> expected() const;
    QList<double> got() const;
    QString feedback() const;
    Tone::Value tone() const;
    QString rightLine() const { return bug().rightLine(CodeLanguage(m_language)); }

    /// A seed goes through every bug before it repeats one.
    Q_INVOKABLE void ask(double seed, int number);
    // These two return whether the pupil has just got to the next stage.
    Q_INVOKABLE bool tryRow();
    Q_INVOKABLE bool pointAt(int line);
    /// Gives the answers that lead to a stage, unless the pupil has found them.
    Q_INVOKABLE void reveal(int stage);

signals:
    void changed();

private:
    const Bug &bug() const { return m_bugs[m_index]; }
    /// Why the function cannot be given the row tried, or nothing.
    QString refusal() const;
    bool hasResults() const { return !m_tried.empty() && refusal().isEmpty(); }

    std::vector<Bug> m_bugs = Bug::all();
    int m_index = 0;
    EditableGrid m_draft{this};
    Row m_tried;
    Stage m_stage = SeekingRow;
    int m_line = -1;
};

} // namespace atelier
