#include "core/text/encodings.h"

#include "core/assets/utf8.h"

#include <limits>
#include <utility>

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace stirrup {
namespace {

/// A view, since MinGW destroys a thread's objects after it has freed them.
thread_local std::string_view namedEncoding;

constexpr const char* westernEncoding = "windows-1252";
/// Of 100. A sheet has few words to go by, and under this ICU takes French for Czech.
constexpr int leastConfidence = 50;

std::string detectEncoding(std::string_view bytes) {
    // Without a mark, ICU knows UTF-16 only by a run of Latin letters. Our formats promise only that the first is one.
    if (const size_t zero = bytes.substr(0, 2).find('\0'); zero != std::string_view::npos)
        return zero == 0 ? "UTF-16BE" : "UTF-16LE";
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (!match || ucsdet_getConfidence(match, &status) < leastConfidence)
        return westernEncoding;
    // Windows-1252 holds all of Latin-1, and is what such files are saved as.
    const std::string name = ucsdet_getName(match, &status);
    return name == "ISO-8859-1" ? westernEncoding : name;
}

} // namespace

std::optional<std::string> convertText(std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    std::string utf8;
    icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), converter.getAlias(), status)
        .toUTF8String(utf8);
    if (U_FAILURE(status))
        return std::nullopt;
    return utf8;
}

bool isKnownEncoding(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    return icu::LocalUConverterPointer(ucnv_open(name.c_str(), &status)).isValid();
}

NamedEncoding::NamedEncoding(std::string name) : name_(std::move(name)), outer_(std::exchange(namedEncoding, name_)) {}

NamedEncoding::~NamedEncoding() {
    namedEncoding = outer_;
}

std::optional<DecodedText> decodeText(std::string_view bytes) {
    if (const auto text = asUtf8(bytes))
        return DecodedText{std::string(*text)};
    if (bytes.size() > std::numeric_limits<int32_t>::max() / 2)
        return std::nullopt;
    if (bytes.starts_with("\xEF\xBB\xBF")) // An editor has added to a UTF-8 file in another encoding.
        bytes.remove_prefix(3);
    const std::string detected = detectEncoding(bytes);
    const bool isWideUnicode = detected.starts_with("UTF-") && detected != "UTF-8";
    const std::string encoding = isWideUnicode || namedEncoding.empty() ? detected : std::string(namedEncoding);
    const auto converted = convertText(bytes, encoding);
    const auto utf8 = converted ? asUtf8(*converted) : std::nullopt;
    if (!utf8)
        return std::nullopt;
    DecodedText text{std::string(*utf8)};
    if (!isWideUnicode && namedEncoding.empty())
        text.assumption = fmt::format(
            "the file is not UTF-8 and was read as {}, which is a guess. Check the letters beyond A to Z. If they are "
            "wrong, save the file as UTF-8, or name its encoding on the command line, such as --encoding windows-1251.",
            encoding);
    return text;
}

} // namespace stirrup
