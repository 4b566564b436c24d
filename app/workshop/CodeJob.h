#pragma once

#include "core/workshop/run/Child.h"

#include <QFutureWatcher>

namespace atelier::workshop {

/// The future of a job that runs pupils' code. Each result of the latest job is received on the window's thread.
template <class Result>
class CodeJob : public QFutureWatcher<Result> {
public:
    explicit CodeJob(std::function<void(const Result &)> receive)
    {
        // A child process belongs to the thread that started it.
        m_thread.setMaxThreadCount(1);
        m_thread.setExpiryTimeout(-1);
        QObject::connect(this, &CodeJob::resultReadyAt, [=, this](int index) { receive(this->resultAt(index)); });
    }

    ~CodeJob() override { this->cancel(); }

    /// Cancels the last job, then runs `job(promise, host)`.
    template <class Job>
    void start(bool trusted, Job job)
    {
        this->cancel();
        this->setFuture(startJob<Result>(m_thread, [=](QPromise<Result> &promise) {
            job(promise, Host{.trusted = trusted, .job = QFuture<void>(promise.future())});
        }));
    }

    /// Cancels the last job, then runs `cleanUp` on the same thread, whatever is started or cancelled next.
    void runLast(std::function<void()> cleanUp)
    {
        this->cancel();
        m_thread.start(std::move(cleanUp));
    }

private:
    QThreadPool m_thread;
};

} // namespace atelier::workshop
