#include "core/exchange/sheets/zip_archive.h"

#include "core/assets/files.h"

#include <fmt/format.h>
#include <zip.h>

namespace stirrup {

namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

void requireOfZip(bool isFine, const char* cause) {
    if (!isFine)
        throw FileError(cause);
}

/// The archive holds the source too, until it is closed.
zip_t* openZip(const ZipSource& source, int flags) {
    zip_t* archive = source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr;
    requireOfZip(archive != nullptr, "it is cut short or damaged");
    zip_source_keep(source.get());
    return archive;
}

ZipSource zipSourceOf(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

} // namespace

ZipArchive::ZipArchive(std::string_view bytes) : archive_(openZip(zipSourceOf(bytes), ZIP_RDONLY), zip_discard) {}

std::optional<std::string> ZipArchive::read(const std::string& path, size_t mostBytes) const {
    zip_stat_t entry;
    if (zip_stat(archive_.get(), path.c_str(), ZIP_FL_NOCASE, &entry) != 0)
        return std::nullopt;
    if (entry.size > mostBytes)
        throw FileError(fmt::format("a part of it unpacks to more than {} MB", mostBytes >> 20));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                  zip_fclose);
    // Only a read past the end checks the sum.
    std::string bytes(entry.size + 1, '\0');
    requireOfZip(file && zip_fread(file.get(), bytes.data(), entry.size) == static_cast<zip_int64_t>(entry.size) &&
                     zip_fread(file.get(), &bytes.back(), 1) == 0,
                 "a part of it is damaged");
    bytes.pop_back();
    return bytes;
}

std::string writeZip(const std::map<std::string, std::string>& files) {
    constexpr const char* failure = "it could not be packed";
    constexpr time_t fixedTime = 1'000'000'000;
    const ZipSource output = zipSourceOf({});
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(openZip(output, ZIP_TRUNCATE), zip_discard);
    for (const auto& [path, bytes] : files) {
        const ZipSource source = zipSourceOf(bytes);
        const zip_int64_t index = source ? zip_file_add(archive.get(), path.c_str(), source.get(), 0) : -1;
        requireOfZip(index >= 0, failure);
        zip_source_keep(source.get());
        zip_file_set_mtime(archive.get(), index, fixedTime, 0);
    }
    requireOfZip(zip_close(archive.get()) == 0, failure);
    std::ignore = archive.release(); // Closing has freed it.

    zip_stat_t packed;
    requireOfZip(zip_source_stat(output.get(), &packed) == 0 && zip_source_open(output.get()) == 0, failure);
    std::string bytes(packed.size, '\0');
    const zip_int64_t count = zip_source_read(output.get(), bytes.data(), bytes.size());
    zip_source_close(output.get());
    requireOfZip(count == std::ssize(bytes), failure);
    return bytes;
}

} // namespace stirrup
