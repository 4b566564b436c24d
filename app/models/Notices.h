#pragma once

#include "core/storage/DataFolder.h"

#include <QtQml/qqmlregistration.h>

namespace atelier {

/// The messages at the foot of the window, one at a time.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.notices")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// A warning stays until it is dismissed; anything else goes by itself.
    Q_PROPERTY(bool warning READ warning NOTIFY changed)

public:
    explicit Notices(DataFolder &folder);

    QString text() const { return m_queue.isEmpty() ? QString() : m_queue.first().words(); }
    bool warning() const { return !m_queue.isEmpty() && m_queue.first().warning; }

    Q_INVOKABLE void inform(const QString &text);
    Q_INVOKABLE void warn(const QString &text);
    /// `words` is asked again whenever the language changes.
    void warn(const std::function<QString()> &words);
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    struct Notice {
        std::function<QString()> words;
        bool warning = false;
        /// About something that the user has just done, and so outdated by their next action.
        bool reply = false;
    };

    static QString describe(DataFolder::Problem problem, const QString &path, std::error_code cause);
    void reply(const QString &text, bool warning);

    QList<Notice> m_queue;
};

} // namespace atelier
