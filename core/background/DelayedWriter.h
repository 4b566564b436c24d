#pragma once

#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace atelier {

/// Gathers a burst of changes into one write, made on another thread. Writes run one at a time, in order.
class DelayedWriter {
public:
    using Write = std::function<void()>;

    /// `prepare` runs on the owner's thread, where it can copy what the write needs.
    DelayedWriter(std::chrono::milliseconds delay, std::function<Write()> prepare) : m_prepare(std::move(prepare))
    {
        m_thread.setMaxThreadCount(1);
        m_delay.setSingleShot(true);
        m_delay.setInterval(delay);
        m_delay.callOnTimeout([this] { writeNow(); });
    }

    /// A delay that is running is not restarted, so that steady changes are saved too.
    void writeSoon()
    {
        if (!m_delay.isActive())
            m_delay.start();
    }

    void writeNow()
    {
        m_delay.stop();
        m_thread.start(m_prepare());
    }

    /// Waits for the writes that have begun, and drops one that is still delayed.
    void stop()
    {
        m_delay.stop();
        m_thread.waitForDone();
    }

    bool isDelaying() const { return m_delay.isActive(); }
    bool isBusy() const { return isDelaying() || m_thread.activeThreadCount() > 0; }

private:
    std::function<Write()> m_prepare;
    QTimer m_delay;
    QThreadPool m_thread;
};

} // namespace atelier
