#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <thread>

namespace stirrup {

/// Runs one piece of work at a time off the GUI thread.
class BackgroundJob : public QObject {
public:
    /// What to do with the result, back on the GUI thread.
    using Then = std::function<void()>;
    /// It must touch nothing that the GUI thread changes, and should end soon once `stop` is set.
    using Work = std::function<Then(const std::atomic<bool>& stop)>;

    ~BackgroundJob() override { cancel(); }

    /// Cancels the work before it, whose result is then never delivered.
    void start(Work work);
    void cancel();
    bool isRunning() const { return thread_.joinable(); }

private:
    std::thread thread_;
    std::atomic<bool> stop_ = false;
    int generation_ = 0;
};

} // namespace stirrup
