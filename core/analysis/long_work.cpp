#include "core/analysis/long_work.h"

#include <algorithm>
#include <future>
#include <optional>
#include <thread>
#include <vector>

namespace stirrup {

namespace {

thread_local std::optional<size_t> ownCore;

} // namespace

void Progress::expect(double steps) {
    const std::scoped_lock lock(mutex_);
    expected_ = std::max(steps, 1.0);
    done_ = 0;
}

void Progress::advance(double steps) {
    if (!report_)
        return;
    const std::scoped_lock lock(mutex_);
    done_ += steps;
    report_(std::min(done_ / expected_, 1.0));
}

size_t coreCount() {
    static const size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, 64U);
    return count;
}

size_t currentCore() {
    return ownCore.value_or(0);
}

void forEachOnEveryCore(size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next = 0;
    const auto takeTurns = [&] {
        for (size_t index = next++; index < count; index = next++)
            work(index);
    };
    if (ownCore || count == 1)
        return takeTurns();
    std::vector<std::future<void>> workers;
    for (size_t core = 0; core < std::min(coreCount(), count); ++core)
        // Deferred too, so that it still runs where no thread can be started.
        workers.push_back(std::async(std::launch::async | std::launch::deferred, [&, core] {
            ownCore = core;
            takeTurns();
            ownCore.reset();
        }));
    for (std::future<void>& worker : workers)
        worker.get();
}

} // namespace stirrup
