#pragma once

#include <locale>

namespace stirrup::test {

/// While it lives, this process and those that it starts write numbers as Germany does: 1.234,5.
class CommaLocale {
public:
    CommaLocale();
    ~CommaLocale();
    CommaLocale(const CommaLocale&) = delete;
    CommaLocale& operator=(const CommaLocale&) = delete;

private:
    std::locale before_;
};

} // namespace stirrup::test
