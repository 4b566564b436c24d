#pragma once

#include "app/workshop/CodeJob.h"
#include "app/workshop/WorkFile.h"

#include <QTimer>

namespace atelier::workshop {

/// The first syntax error of the work file, looked for after each pause in typing.
class SyntaxWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Workbench.syntax")
    /// From 1, or 0.
    Q_PROPERTY(int line READ line NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)

public:
    explicit SyntaxWatch(const WorkFile &file);

    int line() const { return m_error ? m_error->line : 0; }
    QString message() const { return m_error ? m_error->located() : QString(); }

signals:
    void changed();

private:
    void show(const std::optional<Fault> &error);

    std::optional<Fault> m_error;
    QTimer m_pause;
    CodeJob<std::optional<Fault>> m_job{std::bind_front(&SyntaxWatch::show, this)};
};

} // namespace atelier::workshop
