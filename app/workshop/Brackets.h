#pragma once

#include "app/workshop/CodeEditing.h"

namespace atelier::workshop {

/// Closes brackets as they are typed, and finds their partners. Typing the closing ones too never doubles them.
class Brackets : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(atelier::workshop::CodeEditing *editing MEMBER m_editing REQUIRED)

public:
    using QObject::QObject;

    /// Types `key` over the selection, and returns where the cursor goes; or −1, to leave the key to the text area.
    Q_INVOKABLE int type(const QString &key, int start, int end);
    /// Removes the empty pair around `position` if there is one, and returns whether it did.
    Q_INVOKABLE bool erasePair(int position);
    /// The bracket beside `position` and then, unless it has none, its partner. Strings and comments do not count.
    Q_INVOKABLE QList<int> pairAt(int position) const;

private:
    /// Removes a closer that was added here and the blanks before it, if nothing else lies after `position`.
    void takeAddedCloser(int position, QChar closer);
    bool isCode(int position) const;

    CodeEditing *m_editing = nullptr;
    /// Each stands before a closer that the pupil has not typed.
    QList<QTextCursor> m_added;
    /// The cursor and the number of undo steps after the last key typed here: a run of keys is one step.
    std::pair<int, int> m_runEnd{-1, 0};
};

} // namespace atelier::workshop
