#pragma once

#include <QFuture>
#include <QPromise>
#include <QThreadPool>

#include <memory>

namespace atelier {

/// Thrown by work that finds that its future has been cancelled.
struct Cancelled {};

/// Runs `job(promise)` on `pool`, unless the future is cancelled first. The job adds its results to the promise.
template <class Result, class Job>
QFuture<Result> startJob(QThreadPool &pool, Job job)
{
    const auto promise = std::make_shared<QPromise<Result>>();
    promise->start();
    pool.start([promise, job = std::move(job)] {
        try {
            if (!promise->isCanceled())
                job(*promise);
        } catch (const Cancelled &) {
            promise->future().cancel();
        }
        promise->finish();
    });
    return promise->future();
}

} // namespace atelier
