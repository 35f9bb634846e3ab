#include "core/exchange/unreal/package.h"

#include "core/assets/utf8.h"
#include "core/text/encodings.h"
#include <algorithm>
#include <bit>
#include <fmt/format.h>

namespace stirrup {

static_assert(std::endian::native == std::endian::little);

namespace {

constexpr int newestVersion = 1018;
/// Unreal 4's object version in 4.26, which brought Enhanced Input, and ever since.
constexpr int lastUe4Version = 522;
/// From 4.16 on, the tables are as they are now but for two fields.
constexpr int oldestUe4Version = 511;
constexpr int mostBytesInHeader = 64 << 20;

[[noreturn]] void refuseDamaged() {
    throw FileError("it is cut short or damaged. Get it again from version control, or save it again in Unreal.");
}

[[noreturn]] void refuseCooked() {
    throw ForeignPackage(
        "it is cooked, as in a packaged game. Import the editor's own file, from the project's Content folder.");
}

[[noreturn]] void refuseOld() {
    throw OldPackage("it was saved by an Unreal 4 that is too old to be read. Save it again in a newer one.");
}

[[noreturn]] void refuseNewer() {
    throw ForeignPackage("it was saved by a newer Unreal than 5.7. Update Stirrup.");
}

struct Table {
    int count = 0;
    int offset = 0;
};

struct Summary {
    int ue4Version = lastUe4Version;
    int headerSize = 0;
    Table names;
    Table exports;
    Table imports;
};

void readSummary(std::string_view bytes, Summary& summary, Package& package) {
    if (bytes.starts_with("version https://git-lfs"))
        throw FileError("it is a Git LFS pointer, and not the asset itself. Run \"git lfs pull\" there.");
    ByteCursor cursor(bytes);
    if (cursor.read<std::uint32_t>() != 0x9E2A83C1)
        throw FileError("it is not an Unreal package. Check that it is the right file.");
    const int legacy = cursor.int32();
    if (legacy > -7)
        refuseOld();
    if (legacy < -9)
        refuseNewer();
    cursor.take(4);
    const int ue4Version = cursor.int32();
    if (ue4Version == 0)
        refuseCooked();
    if (legacy == -7 && ue4Version < oldestUe4Version)
        refuseOld();
    summary.ue4Version = legacy == -7 ? ue4Version : lastUe4Version;
    package.version = legacy <= -8 ? cursor.int32() : 0;
    if (package.version > newestVersion)
        refuseNewer();
    cursor.take(package.version >= 1016 ? 24 : 4);
    if (package.version >= 1016)
        summary.headerSize = cursor.int32();
    cursor.take(std::int64_t{20} * cursor.count(20));
    if (package.version < 1016)
        summary.headerSize = cursor.int32();
    if (std::string path = cursor.string(); path != "None")
        package.path = std::move(path);
    if ((cursor.read<std::uint32_t>() & 0x80002200) != 0)
        refuseCooked();
    summary.names = {cursor.int32(), cursor.int32()};
    cursor.take(package.version >= 1008 ? 8 : 0);
    if (summary.ue4Version >= 516)
        cursor.string();
    cursor.take(8);
    summary.exports = {cursor.int32(), cursor.int32()};
    summary.imports = {cursor.int32(), cursor.int32()};
}

template <class ReadEntry>
void readTable(std::string_view header, const Table& table, ReadEntry readEntry) {
    ByteCursor cursor(header);
    cursor.take(table.offset);
    if (table.count < 0)
        refuseDamaged();
    for (int i = 0; i < table.count; ++i)
        readEntry(cursor);
}

void readTables(std::string_view header, const Summary& summary, std::span<const std::string_view> wantedNames,
                Package& package) {
    const int version = package.version;
    readTable(header, summary.names, [&](ByteCursor& cursor) {
        // Unreal's own limit. Without it, each use of one huge name would copy it.
        if (package.names.emplace_back(cursor.string()).size() > 4096)
            refuseDamaged();
        cursor.take(4);
    });
    if (std::ranges::find_first_of(package.names, wantedNames) == package.names.end())
        return;
    readTable(header, summary.imports, [&](ByteCursor& cursor) {
        cursor.take(16);
        package.imports.push_back({cursor.int32(), package.readName(cursor)});
        cursor.take((summary.ue4Version >= 520 ? 8 : 0) + (version >= 1003 ? 4 : 0));
    });
    readTable(header, summary.exports, [&](ByteCursor& cursor) {
        Package::Export entry{cursor.int32()};
        cursor.take(8);
        entry.outer = cursor.int32();
        entry.name = package.readName(cursor);
        cursor.take(4);
        entry.size = cursor.read<std::int64_t>();
        entry.offset = cursor.read<std::int64_t>();
        cursor.take(20 + (version < 1005 ? 16 : 0) + (version >= 1006 ? 4 : 0));
        entry.isAsset = cursor.int32() != 0;
        cursor.take(20 + (version >= 1003 ? 4 : 0) + (version >= 1010 ? 16 : 0));
        package.exports.push_back(std::move(entry));
    });
}

} // namespace

std::string_view ByteCursor::take(std::int64_t count) {
    if (count < 0 || count > std::ssize(bytes_))
        refuseDamaged();
    const std::string_view taken = bytes_.substr(0, count);
    bytes_.remove_prefix(count);
    return taken;
}

int ByteCursor::count(size_t itemSize) {
    const int items = int32();
    if (items < 0 || static_cast<size_t>(items) > left() / itemSize)
        refuseDamaged();
    return items;
}

std::string ByteCursor::string() {
    const std::int64_t size = int32();
    std::string text;
    if (size < 0) {
        const auto decoded = convertText(take(-2 * size), "UTF-16LE");
        if (!decoded)
            refuseDamaged();
        text = *decoded;
    } else {
        for (const unsigned char c : take(size))
            appendCharacter(text, c);
    }
    return text.substr(0, text.find('\0'));
}

bool Package::hasName(std::string_view name) const {
    return std::ranges::find(names, name) != names.end();
}

int Package::findExport(std::string_view name) const {
    const auto found = std::ranges::find(exports, name, &Export::name);
    return found != exports.end() ? static_cast<int>(found - exports.begin()) + 1 : 0;
}

std::string Package::readName(ByteCursor& cursor) const {
    const auto index = cursor.read<std::uint32_t>();
    const int number = cursor.int32();
    if (index >= names.size())
        refuseDamaged();
    return number > 0 ? fmt::format("{}_{}", names[index], number - 1) : names[index];
}

const Package::Export& Package::exportAt(int reference) const {
    if (reference < 1 || reference > std::ssize(exports))
        refuseDamaged();
    return exports[reference - 1];
}

std::string Package::nameOf(int reference) const {
    if (reference < -std::ssize(imports))
        refuseDamaged();
    return reference < 0 ? imports[-(reference + 1)].name : reference > 0 ? exportAt(reference).name : "";
}

std::string Package::packageOf(int reference) const {
    for (int depth = 0; reference < 0; ++depth) {
        if (depth > 32 || reference < -std::ssize(imports))
            refuseDamaged();
        const Import& entry = imports[-(reference + 1)];
        if (entry.outer == 0)
            return entry.name;
        reference = entry.outer;
    }
    return path;
}

Package readPackage(const std::function<std::string(size_t count)>& readStart,
                    std::span<const std::string_view> wantedNames) {
    Package package;
    Summary summary;
    try {
        readSummary(readStart(8192), summary, package);
        if (summary.headerSize < 0 || summary.headerSize > mostBytesInHeader)
            refuseDamaged();
        readTables(readStart(summary.headerSize), summary, wantedNames, package);
    } catch (const FileError&) {
        if (summary.ue4Version < lastUe4Version) // It may as well be of a layout that is not known.
            refuseOld();
        throw;
    }
    return package;
}

} // namespace stirrup
