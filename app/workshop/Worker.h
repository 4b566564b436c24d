#pragma once

#include "core/workshop/run/Child.h"

#include <QThreadPool>

namespace atelier::workshop {

/// Runs jobs in order on one thread of its own, so that the window never waits for a pupil's code.
class Worker : public QObject {
public:
    Worker()
    {
        // A child process belongs to the thread that started it.
        m_thread.setMaxThreadCount(1);
        m_thread.setExpiryTimeout(-1);
    }

    ~Worker() override
    {
        cancel();
        m_thread.waitForDone();
    }

    /// For the jobs that will be started before the next `cancel`.
    Host host(bool trusted) const { return {.trusted = trusted, .job = m_jobs.future()}; }

    /// Abandons the jobs that have been started, and whatever they have still to report.
    void cancel() { std::exchange(m_jobs, {}).future().cancel(); }

    template <class Job>
    void start(Job job)
    {
        m_thread.start([job = std::move(job)] {
            try {
                job();
            } catch (const Cancelled &) {
                return;
            }
        });
    }

    /// From a job: runs `news` on the window's thread, unless the job has been cancelled.
    template <class News>
    void report(const Host &host, News news)
    {
        QMetaObject::invokeMethod(this, [host, news = std::move(news)] {
            if (!host.isCancelled())
                news();
        });
    }

private:
    QThreadPool m_thread;
    QPromise<void> m_jobs;
};

} // namespace atelier::workshop
