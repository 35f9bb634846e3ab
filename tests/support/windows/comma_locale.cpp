#include "tests/support/comma_locale.h"

#include <clocale>
#include <stdexcept>

namespace stirrup::test {

// MinGW's streams know no named locales, so only the C library's is set.
CommaLocale::CommaLocale() {
    std::setlocale(LC_NUMERIC, "German");
    if (*std::localeconv()->decimal_point != ',')
        throw std::runtime_error("the locale has no decimal comma");
}

CommaLocale::~CommaLocale() {
    std::locale::global(before_);
}

} // namespace stirrup::test
