#include "core/workshop/marking/Marking.h"

#include "core/workshop/judge/Judge.h"

#include <QScopeGuard>
#include <QThread>

#include <deque>

namespace atelier::workshop {
namespace {

MarkedHandIn mark(const HandIn &handIn, const Host &host, MarkingOptions options)
{
    if (!handIn.refusal.isEmpty())
        return {handIn, Report::refused({Fault::Kind::Unreadable, 0, handIn.refusal}, options.page)};
    Judge judge(handIn.program, host);
    MarkedHandIn marked{handIn, options.page ? judge.reportWithPage() : judge.fullReport()};
    if (!options.clues)
        return marked;
    auto &clues = marked.clues.emplace();
    for (const Verdict &verdict : std::as_const(marked.report.functions)) {
        if (const std::optional<Clue> clue = findClue(handIn.program, host, verdict))
            clues[verdict.task] = *clue;
    }
    return marked;
}

} // namespace

const Clue *MarkedHandIn::clueFor(const Verdict &verdict) const
{
    const Task *task = verdict.culprit ? verdict.culprit : verdict.task;
    return clues && clues->contains(task) && verdict.status == Status::Fail ? &clues->at(task) : nullptr;
}

void markFiles(const QList<HandInFile> &files, const Host &host,
               const std::function<void(const MarkedHandIn &)> &deliver, MarkingOptions options)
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
            waiting.push_back(startJob<MarkedHandIn>(pool, [file = files[next++], each, options](auto &promise) {
                if (!each.isCancelled())
                    promise.addResult(mark(file.read(), each, options));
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
