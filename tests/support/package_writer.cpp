#include "tests/support/package_writer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace stirrup::test {

namespace {

std::string zeros(int count) {
    std::string bytes(static_cast<size_t>(count), '\0');
    return bytes;
}
std::string sizeOf(const std::string& bytes) {
    return PackageWriter::int32(static_cast<int>(bytes.size()));
}
std::string text(const std::string& value) {
    return sizeOf(value + '\0') + value + '\0';
}

} // namespace

std::string PackageWriter::int32(int value) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(value);
    return {bytes.begin(), bytes.end()};
}

std::string PackageWriter::name(const std::string& value) {
    if (std::ranges::count(names_, value) == 0)
        names_.push_back(value);
    return int32(static_cast<int>(std::ranges::find(names_, value) - names_.begin())) + int32(0);
}

int PackageWriter::refer(const std::string& package, const std::string& object) {
    imports_.push_back(zeros(16) + int32(0) + name(package) + zeros(12));
    imports_.push_back(zeros(16) + int32(-static_cast<int>(imports_.size())) + name(object) + zeros(12));
    return -static_cast<int>(imports_.size());
}

int PackageWriter::add(int type, const std::string& object, const std::string& properties, bool isAsset,
                       const std::string& tail) {
    exports_.push_back({int32(type) + zeros(8) + int32(std::exchange(outer_, 0)) + name(object) + zeros(4),
                        zeros(version_ >= 1011 ? 1 : 0) + properties + name("None") + int32(0) + tail, isAsset});
    return static_cast<int>(exports_.size());
}

std::string PackageWriter::tag(const std::string& property, const std::string& type, const std::string& inner,
                               const std::string& value, bool isSet, const std::string& innermost) {
    const std::string leaf = innermost.empty() ? int32(0) : int32(1) + name(innermost) + int32(0);
    if (version_ >= 1012)
        return name(property) + name(type) + (inner.empty() ? int32(0) : int32(1) + name(inner) + leaf) +
               sizeOf(value) + (isSet ? '\x10' : '\0') + value;
    return name(property) + name(type) + sizeOf(value) + int32(0) + (inner.empty() ? "" : name(inner)) +
           zeros(type == "StructProperty" ? 16 : 0) + std::string(type == "BoolProperty" ? 1 : 0, isSet ? '\1' : '\0') +
           zeros(version_ == 1011 ? 2 : 1) + value;
}

std::string PackageWriter::flag(const std::string& property, bool value) {
    return tag(property, "BoolProperty", "", "", value);
}

std::string PackageWriter::number(const std::string& property, float value) {
    return tag(property, "FloatProperty", "", int32(std::bit_cast<int>(value)));
}

std::string PackageWriter::named(const std::string& property, const std::string& type, const std::string& value) {
    return tag(property, type, type == "EnumProperty" ? "EAny" : "", name(value));
}

std::string PackageWriter::object(const std::string& property, int reference) {
    return tag(property, "ObjectProperty", "", int32(reference));
}

std::string PackageWriter::objects(const std::string& property, const std::vector<int>& references) {
    std::string value = int32(static_cast<int>(references.size()));
    for (const int reference : references)
        value += int32(reference);
    return tag(property, "ArrayProperty", "ObjectProperty", value);
}

std::string PackageWriter::structure(const std::string& property, const std::string& type,
                                     const std::string& properties) {
    return tag(property, "StructProperty", type, properties + name("None"));
}

std::string PackageWriter::structures(const std::string& property, const std::string& type,
                                      const std::vector<std::string>& items) {
    std::string all;
    for (const std::string& item : items)
        all += item + name("None");
    return rawItems(property, type, static_cast<int>(items.size()), all);
}

std::string PackageWriter::rawItems(const std::string& property, const std::string& type, int count,
                                    const std::string& items) {
    return tag(property, "ArrayProperty", "StructProperty",
               int32(count) + (version_ >= 1012 ? items : tag(property, "StructProperty", type, items)), false, type);
}

std::string PackageWriter::triple(const std::string& property, const std::string& type, double x, double y, double z) {
    const auto bytes = std::bit_cast<std::array<char, 24>>(std::array{x, y, z});
    return tag(property, "StructProperty", type, {bytes.begin(), bytes.end()});
}

std::string PackageWriter::bytes(unsigned flags) {
    constexpr int summarySize = 300;
    std::string tables;
    const auto place = [&](const auto& list) {
        return int32(static_cast<int>(list.size())) + int32(summarySize + static_cast<int>(tables.size()));
    };
    const std::string namesPlace = place(names_);
    for (const std::string& one : names_)
        tables += text(one) + zeros(4);
    const std::string importsPlace = place(imports_);
    for (const std::string& one : imports_)
        tables += one;
    const std::string exportsPlace = place(exports_);
    const int exportSize = version_ < 1005 ? 108 : version_ < 1010 ? 96 : 112;
    const int headerSize = summarySize + static_cast<int>(tables.size() + exports_.size() * exportSize);
    std::string bodies;
    for (const Export& one : exports_) {
        std::string entry = one.start + sizeOf(one.body) + int32(0) +
                            int32(headerSize + static_cast<int>(bodies.size())) + int32(0) +
                            zeros(version_ < 1005 ? 36 : 24) + int32(one.isAsset ? 1 : 0);
        entry.resize(exportSize);
        tables += entry;
        bodies += one.body;
    }
    std::string summary = "\xC1\x83\x2A\x9E" + int32(version_ >= 1016 ? -9 : -8) + int32(864) + int32(522) +
                          int32(version_) + int32(0) +
                          (version_ >= 1016 ? zeros(20) + int32(headerSize) + int32(0) : int32(0) + int32(headerSize)) +
                          text(version_ <= 1007 ? "None" : path_) + int32(static_cast<int>(flags)) + namesPlace +
                          zeros(version_ >= 1008 ? 8 : 0) + text("") + zeros(8) + exportsPlace + importsPlace;
    summary.resize(summarySize);
    return summary + tables + bodies;
}

} // namespace stirrup::test
