#include "core/workshop/marking/Marking.h"

#include "core/workshop/judge/Judge.h"

#include <QScopeGuard>
#include <QThread>

#include <deque>

namespace atelier::workshop {
namespace {

MarkedHandIn mark(const HandIn &handIn, const Host &host)
{
    if (handIn.refusal.isEmpty())
        return {handIn, Judge(handIn.program, host).fullReport()};
    return {handIn, Report::refused({Fault::Kind::Unreadable, 0, handIn.refusal})};
}

} // namespace

void markFiles(const QStringList &files, const Host &host, const std::function<void(const MarkedHandIn &)> &deliver)
{
    // Each child may take its whole allowance of memory.
    constexpr int mostChildren = 4;
    // Enough that one slow file keeps no core idle, and few enough that memory stays flat.
    constexpr std::size_t mostWaiting = 32;
    constexpr int pollMilliseconds = 5;
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostChildren));
    std::deque<QFuture<MarkedHandIn>> waiting;
    // Once `deliver` has thrown, or the whole job is cancelled, nobody waits for the rest.
    QPromise<void> remaining;
    const QScopeGuard abandon([&] { remaining.future().cancel(); });
    const Host each{host.program, host.trusted, remaining.future()};
    for (qsizetype next = 0; next < files.size() || !waiting.empty();) {
        if (host.isCancelled())
            throw Cancelled();
        if (next < files.size() && waiting.size() < mostWaiting) {
            waiting.push_back(startJob<MarkedHandIn>(pool, [path = files[next++], each](auto &promise) {
                if (!each.isCancelled())
                    promise.addResult(mark(HandIn::read(path), each));
            }));
        } else if (waiting.front().isFinished()) {
            deliver(waiting.front().result());
            waiting.pop_front();
        } else {
            QThread::msleep(pollMilliseconds);
        }
    }
}

} // namespace atelier::workshop
