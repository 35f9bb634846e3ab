#include "core/exchange/export_record.h"

#include "core/assets/files.h"
#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace stirrup {

std::string hashOfExported(std::string_view bytes) {
    std::string text(bytes);
    std::erase(text, '\r');
    return fmt::format("{:016x}", XXH3_64bits(text.data(), text.size()));
}

std::optional<ExportRecord> readExportRecord(const std::filesystem::path& folder) {
    ExportRecord record;
    if (!stampOf(folder / exportRecordName))
        return record;
    const Json tree = parseJson(readFile(folder / exportRecordName, mostBytesInFile)).tree.value_or(Json());
    if (!tree["files"].isArray())
        return std::nullopt;
    for (const Json& file : tree["files"].items())
        if (const std::string& path = file["path"].text(); !path.empty() && !isOutsideProject({}, path))
            record[path] = {file["export"].text(), file["hash"].text(), file["project"].text()};
    return record;
}

std::string writeExportRecord(const ExportRecord& record) {
    Json::Array files;
    for (const auto& [path, file] : record)
        files.emplace_back(
            Json::Object{{"path", path}, {"export", file.kind}, {"hash", file.hash}, {"project", file.project}});
    return writeJson(Json::Object{{"about", "What Stirrup last exported here. Keep it with these files."},
                                  {"files", std::move(files)}});
}

} // namespace stirrup
