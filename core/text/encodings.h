// Bytes become text through ICU. This also defines `decodeText` for the tools.
#pragma once

#include "core/assets/decoded_text.h"

namespace stirrup {

/// To UTF-8, from an encoding that is known for sure. Nothing if the bytes are not of it.
std::optional<std::string> convertText(std::string_view bytes, const std::string& encoding);

/// By any of its usual names, such as "windows-1251", "cp1251" or "shift_jis".
bool isKnownEncoding(const std::string& name);

/// While it lives, this thread reads files that are not Unicode in that encoding. An empty name changes nothing.
class NamedEncoding {
public:
    explicit NamedEncoding(std::string name);
    NamedEncoding(const NamedEncoding&) = delete;
    NamedEncoding& operator=(const NamedEncoding&) = delete;
    ~NamedEncoding();

private:
    std::string name_;
    std::string_view outer_;
};

} // namespace stirrup
