// The only file that includes stb_image.
#include "formats/png_picture.h"

#include <zlib.h>

#include <cstdlib>
#include <memory>
#include <string>

#include "bake/tile_outlines.h"
#include "core/failure.h"

namespace skulk {
namespace {

/// Bytes. stb_image would inflate whatever the file holds, however small the picture says it is.
thread_local std::size_t largest_png_block = 0;

void* png_block(void* old, std::size_t bytes) {
  return bytes <= largest_png_block ? std::realloc(old, bytes + 1) : nullptr;
}

}  // namespace
}  // namespace skulk

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MALLOC(bytes) skulk::png_block(nullptr, bytes)
#define STBI_REALLOC(old, bytes) skulk::png_block(old, bytes)
#define STBI_FREE(block) std::free(block)
#if __has_include(<stb/stb_image.h>)
#include <stb/stb_image.h>
#else
#include <stb_image.h>  // Where vcpkg puts it.
#endif

namespace skulk {
namespace {

constexpr std::size_t png_signature_size = 8;
constexpr std::size_t chunk_frame_size = 12;  // Its length, its kind and its checksum.

std::uint32_t big_endian_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t number = 0;
  for (const char byte : bytes.substr(offset, 4)) number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

/// stb_image reads no checksum, so it would take a damaged picture for another.
Result<void> check_chunks(std::string_view bytes) {
  for (bytes.remove_prefix(png_signature_size); bytes.size() >= chunk_frame_size;) {
    const std::size_t length = big_endian_at(bytes, 0);
    if (length > bytes.size() - chunk_frame_size) break;
    const std::string_view chunk = bytes.substr(4, length + 4);
    if (crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()) != big_endian_at(bytes, length + 8))
      return failure("the PNG is damaged: a checksum does not hold");
    if (chunk.starts_with("IEND")) return {};
    bytes.remove_prefix(length + chunk_frame_size);
  }
  return failure("the PNG is cut short");
}

}  // namespace

Result<GreyPicture> decode_png(std::string_view bytes, std::uint8_t behind) {
  if (bytes.size() < png_signature_size + chunk_frame_size + 4) return failure("the PNG is cut short");
  if (bytes.substr(12, 4) != "IHDR") return failure("the PNG is damaged: it has no header");
  const std::uint32_t columns = big_endian_at(bytes, 16);
  const std::uint32_t rows = big_endian_at(bytes, 20);
  const auto checked = check_tile_count(columns, rows).and_then([&] { return check_chunks(bytes); });
  if (!checked) return failure(checked);
  // A pixel has up to 8 bytes and a row one more, and a block that grows is doubled.
  largest_png_block = 2 * (9 * std::size_t{columns} * rows + bytes.size()) + 4096;
  GreyPicture picture;
  int channels = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &picture.columns, &picture.rows, &channels, 2),
      stbi_image_free);
  if (!pixels) return failure("the PNG is damaged: its pixels do not fit its header");
  picture.greys.resize(std::size_t{columns} * rows);
  for (std::size_t pixel = 0; pixel < picture.greys.size(); ++pixel) {
    const unsigned opacity = pixels.get()[2 * pixel + 1];
    picture.greys[pixel] =
        static_cast<std::uint8_t>((pixels.get()[2 * pixel] * opacity + behind * (255 - opacity)) / 255);
  }
  return picture;
}

}  // namespace skulk
