#include "tests/support/comma_locale.h"

#include <clocale>
#include <cstdlib>
#include <stdexcept>

namespace stirrup::test {

CommaLocale::CommaLocale() {
    setenv("LOCPATH", STIRRUP_LOCALES, 1);
    setenv("LC_ALL", "de_DE.UTF-8", 1);
    std::locale::global(std::locale(""));
    if (*std::localeconv()->decimal_point != ',')
        throw std::runtime_error("the locale has no decimal comma");
}

CommaLocale::~CommaLocale() {
    unsetenv("LOCPATH");
    setenv("LC_ALL", "C.UTF-8", 1);
    std::locale::global(before_);
}

} // namespace stirrup::test
