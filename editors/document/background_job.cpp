#include "editors/document/background_job.h"

namespace stirrup {

void BackgroundJob::start(Work work) {
    cancel();
    stop_ = false;
    thread_ = std::thread([this, work = std::move(work), generation = generation_] {
        QMetaObject::invokeMethod(
            this,
            [this, generation, then = work(stop_)] {
                if (generation != generation_)
                    return;
                cancel();
                then();
            },
            Qt::QueuedConnection);
    });
}

void BackgroundJob::cancel() {
    ++generation_;
    stop_ = true;
    if (thread_.joinable())
        thread_.join();
}

} // namespace stirrup
