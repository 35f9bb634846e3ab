#pragma once

#ifndef _WIN32 // It cannot limit the size of a file.

#include <csignal>
#include <sys/resource.h>

namespace stirrup::test {

/// While it lives, no file of this process can grow past a size.
class FullDisk {
public:
    explicit FullDisk(rlim_t mostBytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{mostBytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*handler_)(int);
    rlimit before_{};
};

} // namespace stirrup::test

#endif
