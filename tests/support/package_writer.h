#pragma once

#include <string>
#include <vector>

namespace stirrup::test {

/// Writes small .uasset files in the layout of one version of Unreal.
class PackageWriter {
public:
    PackageWriter(int version, std::string path) : version_(version), path_(std::move(path)) {}

    // Each of these gives a reference.
    int refer(const std::string& package, const std::string& name);
    int add(int type, const std::string& name, const std::string& properties, bool isAsset = false,
            const std::string& tail = {});

    // Each of these gives a property's bytes.
    std::string flag(const std::string& name, bool value);
    std::string number(const std::string& name, float value);
    /// A Vector, or a Rotator as pitch, yaw and roll.
    std::string triple(const std::string& name, const std::string& type, double x, double y, double z);
    std::string named(const std::string& name, const std::string& type, const std::string& value);
    std::string object(const std::string& name, int reference);
    std::string objects(const std::string& name, const std::vector<int>& references);
    std::string structure(const std::string& name, const std::string& type, const std::string& properties);
    std::string structures(const std::string& name, const std::string& type, const std::vector<std::string>& items);

    /// An array of structs that are raw bytes.
    std::string rawItems(const std::string& name, const std::string& type, int count, const std::string& items);

    /// The next export lies inside this one.
    void enter(int outer) { outer_ = outer; }

    std::string bytes(unsigned flags = 0);

    static std::string int32(int value);

private:
    struct Export {
        std::string start;
        std::string body;
        bool isAsset;
    };

    std::string name(const std::string& text);
    std::string tag(const std::string& property, const std::string& type, const std::string& inner,
                    const std::string& value, bool isSet = false, const std::string& innermost = {});

    int version_;
    int outer_ = 0;
    std::string path_;
    std::vector<std::string> names_;
    std::vector<std::string> imports_;
    std::vector<Export> exports_;
};

} // namespace stirrup::test
