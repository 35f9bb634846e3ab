// What a search needs in order to use every core, show its progress and be cancelled.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>

namespace stirrup {

class Progress {
public:
    /// `report` gets the share that is done, on any thread but on one at a time.
    explicit Progress(const std::atomic<bool>* stop = nullptr, std::function<void(double)> report = {})
        : stop_(stop), report_(std::move(report)) {}

    /// Once it is, the work ends soon, and its result is of no use.
    bool isStopped() const { return stop_ && *stop_; }
    const std::atomic<bool>* stop() const { return stop_; }

    /// Starts counting towards this many steps.
    void expect(double steps);
    void advance(double steps = 1);

private:
    const std::atomic<bool>* stop_;
    std::function<void(double)> report_;
    std::mutex mutex_;
    double expected_ = 1;
    double done_ = 0;
};

/// Calls `work` with each index below `count`, on every core. Within such work it uses only the thread that it is on.
void forEachOnEveryCore(size_t count, const std::function<void(size_t)>& work);

size_t coreCount();
/// Below `coreCount`, and another for each thread of one `forEachOnEveryCore`.
size_t currentCore();

} // namespace stirrup
