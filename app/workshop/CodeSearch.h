#pragma once

#include "app/shell/Field.h"
#include "app/workshop/CodeEditing.h"

namespace atelier::workshop {

/// Finds and replaces plain text in the editor.
class CodeSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::workshop::CodeEditing *editing MEMBER m_editing REQUIRED)
    Q_PROPERTY(int count READ count NOTIFY found)

public:
    explicit CodeSearch(QObject *parent = nullptr) : QObject(parent)
    {
        connect(this, &CodeSearch::changed, this, &CodeSearch::refresh);
    }

    int count() const { return static_cast<int>(m_starts.size()); }

    /// To be called after each edit.
    Q_INVOKABLE void refresh();
    /// The first match that starts at `position` or later, or the last before it; round the ends. −1 if there is none.
    Q_INVOKABLE int nextFrom(int position, bool backwards) const;
    /// Which match the selection is, from 1; or 0.
    Q_INVOKABLE int rankOf(int start, int end) const;
    Q_INVOKABLE QList<int> startsBetween(int first, int last) const;
    Q_INVOKABLE void replace(int start, const QString &replacement);
    /// In one step of undo.
    Q_INVOKABLE void replaceAll(const QString &replacement);

    QML_PROPERTY(QString, sought);
    QML_PROPERTY(bool, matchesCase) = false;
    QML_PROPERTY(bool, wholeWords) = false;

signals:
    void changed();
    void found();

private:
    CodeEditing *m_editing = nullptr;
    QList<int> m_starts;
};

} // namespace atelier::workshop
