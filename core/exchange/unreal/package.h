// The tables of an editor-saved .uasset file. All of it throws FileError, and trusts no count or offset.
#pragma once

#include "core/assets/files.h"
#include <cstdint>
#include <cstring>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace stirrup {

/// Of an Unreal 4 whose layout is not known, and so from before Enhanced Input.
struct OldPackage : FileError {
    using FileError::FileError;
};

/// Sound, but cooked or of a newer Unreal, so that its tables cannot be read.
struct ForeignPackage : FileError {
    using FileError::FileError;
};

/// Reads little-endian values from the front of some bytes.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view bytes) : bytes_(bytes) {}

    std::string_view take(std::int64_t count);
    template <class Value>
    Value read() {
        Value value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }
    int int32() { return read<std::int32_t>(); }
    /// A count of items, each of at least `itemSize` bytes, that can all follow.
    int count(size_t itemSize);
    std::string string();
    size_t left() const { return bytes_.size(); }

private:
    std::string_view bytes_;
};

struct Package {
    struct Import {
        int outer;
        std::string name;
    };
    struct Export {
        int type;
        int outer;
        std::string name;
        std::int64_t size;
        std::int64_t offset;
        bool isAsset;
    };

    int version = 0;  ///< Unreal 5's object version. 0 in a file of Unreal 4.
    std::string path; ///< Where it was when it was saved. Empty before 5.1.
    std::vector<std::string> names;
    std::vector<Import> imports;
    std::vector<Export> exports;

    bool hasName(std::string_view name) const;
    /// The first export of that name, or 0.
    int findExport(std::string_view name) const;
    std::string readName(ByteCursor& cursor) const;
    // A reference is 0 for none, above that an export, and below it an import.
    const Export& exportAt(int reference) const;
    /// The object's name, and for an import the package that holds it.
    std::string nameOf(int reference) const;
    std::string packageOf(int reference) const;
};

/// `readStart` gives a file's first bytes, up to a count. Only its header is asked for. A package that has none of the
/// `wantedNames` is given with no imports or exports.
Package readPackage(const std::function<std::string(size_t count)>& readStart,
                    std::span<const std::string_view> wantedNames);

} // namespace stirrup
