#pragma once

#include <functional>
#include <system_error>
#include <thread>
#include <vector>

namespace atelier::coach {

/// Runs `work` on this thread and on `count` − 1 others, and waits for them all.
inline void runOnThreads(int count, const std::function<void()> &work)
{
    std::vector<std::thread> others;
    try {
        for (int started = 1; started < count; ++started)
            others.emplace_back(work);
    } catch (const std::system_error &) {
        // The system allows no more threads: those that started do all the work.
    }
    work();
    for (std::thread &thread : others)
        thread.join();
}

} // namespace atelier::coach
