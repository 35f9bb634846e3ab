#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

struct zip;

namespace stirrup {

/// A zip file in memory, which must outlive this. Throws FileError if it is damaged.
class ZipArchive {
public:
    explicit ZipArchive(std::string_view bytes);

    /// Nothing if there is no such file. One that unpacks to more than `mostBytes` is refused.
    std::optional<std::string> read(const std::string& path, size_t mostBytes) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

/// The same files always give the same bytes.
std::string writeZip(const std::map<std::string, std::string>& files);

} // namespace stirrup
