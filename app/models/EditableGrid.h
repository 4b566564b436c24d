#pragma once

#include "core/rules/Board.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace atelier {

/// A row or a grid being filled in by hand, with undo. Cells take any whole number, tile or not.
class EditableGrid : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int columns READ columns NOTIFY changed)
    Q_PROPERTY(QList<double> values READ values NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// Why this is not a board that can be played, or nothing.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    explicit EditableGrid(QObject *parent = nullptr);

    int columns() const { return static_cast<int>(rows().front().size()); }
    QList<double> values() const;
    QString text() const;
    QString problem() const;
    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor + 1 < m_states.size(); }
    const std::vector<Row> &rows() const { return m_states[m_cursor]; }

    /// Starts again, with nothing to undo.
    void reset(const std::vector<Row> &rows);
    Q_INVOKABLE void forgetHistory() { reset(std::vector<Row>(rows())); }
    /// With `continues`, this is a further digit of the last entry, and one undo takes both back.
    Q_INVOKABLE void set(int cell, double value, bool continues = false);
    /// Goes up or down the series 0, 2, 4, 8…
    Q_INVOKABLE void doubleOrHalve(int cell, bool up);
    Q_INVOKABLE void resize(int size);
    Q_INVOKABLE void clear();
    /// Returns an error message, or nothing.
    Q_INVOKABLE QString setText(const QString &text);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

signals:
    void changed();
    void restarted();

private:
    void push(std::vector<Row> rows);

    std::vector<std::vector<Row>> m_states{Board().rows()};
    size_t m_cursor = 0;
    bool m_lastEntryChanged = false;
};

} // namespace atelier
