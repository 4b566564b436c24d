#pragma once

#include "app/play/Play.h"
#include "core/coach/Coach.h"

#include <QFutureWatcher>

namespace atelier {

/// Hints and auto-play. The search runs on another thread, and its answer is dropped if the board has changed.
class CoachController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.coach")
    /// The advised direction, or None while there is no hint.
    Q_PROPERTY(atelier::QmlDirection::Value direction READ direction NOTIFY changed)
    /// For each direction, a length from 0 to 1, or −1 if it moves nothing. Not probabilities.
    Q_PROPERTY(QList<double> bars READ bars NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString reason READ reason NOTIFY changed)
    Q_PROPERTY(bool autoplaying READ autoplaying WRITE setAutoplaying NOTIFY changed)

public:
    CoachController(Play &play, const Settings &settings);
    ~CoachController() override;

    QmlDirection::Value direction() const { return m_advice ? QmlDirection::of(m_advice->move) : QmlDirection::None; }
    QList<double> bars() const;
    QString title() const;
    QString reason() const;
    bool autoplaying() const { return m_autoplaying; }
    void setAutoplaying(bool on);

    Q_INVOKABLE void hint();

signals:
    void changed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool canAdvise() const;
    void search();
    void receive(const coach::Advice &advice);
    void forget();

    Play &m_play;
    const Settings &m_settings;
    coach::Coach m_coach;
    /// The coach cannot see a future, so this is how a cancelled search is cut short.
    std::atomic<bool> m_stopSearch = false;
    QFutureWatcher<coach::Advice> m_search;
    QThreadPool m_thread;
    std::optional<coach::Advice> m_advice;
    QTimer m_pace;
    bool m_autoplaying = false;
    bool m_ownMove = false;
};

} // namespace atelier
