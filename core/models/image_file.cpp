#include "core/models/image_file.h"

#include "core/assets/files.h"

#include <fmt/format.h>

#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#ifndef __clang_analyzer__ // The linter is for our code.
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

namespace stirrup {

Texture decodeImage(std::string_view bytes, size_t& pixelsLeft) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Texture texture;
    int channels = 0;
    if (bytes.starts_with("version https://git-lfs"))
        throw FileError("it is only a Git LFS pointer. Run \"git lfs pull\".");
    if (stbi_info_from_memory(data, size, &texture.width, &texture.height, &channels) == 0 || texture.width < 1 ||
        texture.height < 1)
        throw FileError("it cannot be read as a PNG, JPEG, TGA or BMP image. Save it as one of those, of at most 8192 "
                        "pixels each way.");
    if (std::max(texture.width, texture.height) > mostPixelsAcross)
        throw FileError(fmt::format("it is {} × {} pixels, and the limit is {} each way. Scale it down.", texture.width,
                                    texture.height, mostPixelsAcross));
    const size_t count = static_cast<size_t>(texture.width) * static_cast<size_t>(texture.height);
    if (count > pixelsLeft)
        throw FileError("with it the file's textures have more pixels than eight of 4096 × 4096, the limit. Scale "
                        "some down.");
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &texture.width, &texture.height, &channels, 4), stbi_image_free);
    if (!pixels)
        throw FileError("it is damaged or incomplete. Save it again.");
    pixelsLeft -= count;
    texture.pixels.assign(pixels.get(), pixels.get() + count * 4);
    return texture;
}

} // namespace stirrup
