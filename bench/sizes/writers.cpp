#include "sizes/writers.h"

#include <fmt/core.h>
#include <zlib.h>

#include <stdexcept>

#include "core/vectors.h"

namespace skulk::bench {
namespace {

const Bytef* zlib_bytes(std::string_view bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, zlib_bytes(bytes), bytes.size(), Z_BEST_SPEED) != Z_OK)
    throw std::runtime_error("zlib cannot compress");
  return packed.substr(0, size);
}

std::string base64(const std::string& bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const unsigned pair =
        static_cast<unsigned char>(bytes[bit / 8]) * 256U + static_cast<unsigned char>(bytes[bit / 8 + 1]);
    text += digits[(pair >> (10 - bit % 8)) & 63U];
  }
  return text.append((4 - text.size() % 4) % 4, '=');
}

std::string big_endian(std::size_t number) {
  std::string bytes;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift & 0xFFU);
  return bytes;
}

std::string png_chunk(const std::string& kind, const std::string& data) {
  const std::string body = kind + data;
  return big_endian(data.size()) + body + big_endian(crc32_z(0, zlib_bytes(body), body.size()));
}

/// Spells each cell as `floor` or `wall`, and puts `lead` before each row.
std::string spelt(const Raster& raster, std::string_view floor, std::string_view wall, std::string_view lead) {
  std::string text;
  for (std::size_t cell = 0; cell < raster.walls.size(); ++cell) {
    if (cell % static_cast<std::size_t>(raster.columns) == 0) text += lead;
    text += raster.walls[cell] == 0 ? floor : wall;
  }
  return text;
}

}  // namespace

std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  all.reserve(text.size() * count);
  while (count-- > 0) all += text;
  return all;
}

std::string moving_ai_file(const Raster& raster) {
  return fmt::format("type octile\nheight {}\nwidth {}\nmap", raster.rows, raster.columns) +
         spelt(raster, ".", "@", "\n");
}

std::string tmx_file(int columns, int rows, std::string_view numbers) {
  return fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{1}" tilewidth="16" tileheight="16">)"
                     R"(<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="1"/>)"
                     R"(<layer name="walls" width="{0}" height="{1}">)"
                     R"(<data encoding="base64" compression="zlib">{2}</data></layer></map>)",
                     columns, rows, base64(deflated(numbers)));
}

std::string tmx_file(const Raster& raster) {
  return tmx_file(raster.columns, raster.rows, spelt(raster, {"\0\0\0\0", 4}, {"\1\0\0\0", 4}, ""));
}

std::string png_file(int columns, int rows, std::string_view scanlines) {
  const std::string size = big_endian(static_cast<std::size_t>(columns)) + big_endian(static_cast<std::size_t>(rows));
  return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", size + std::string("\x08\0\0\0\0", 5)) +
         png_chunk("IDAT", deflated(scanlines)) + png_chunk("IEND", "");
}

std::string png_file(const Raster& raster) {
  return png_file(raster.columns, raster.rows, spelt(raster, "\xFF", {"\0", 1}, {"\0", 1}));
}

std::string obj_file(const Level& level, int copies) {
  Box box;
  for (const Shape& shape : level.shapes)
    for (const Vec3 vertex : shape.vertices) box.add(plan(vertex));
  std::string text;
  std::size_t first = 1;
  for (int copy = 0; copy < copies; ++copy) {
    for (const Shape& shape : level.shapes) {
      text += fmt::format("o {}\nusemtl {}\n", shape.name, shape.surface.name);
      for (const auto [x, y, z] : shape.vertices) text += fmt::format("v {} {} {}\n", x + copy * box.size().x, y, z);
      for (const auto [a, b, c] : shape.triangles) text += fmt::format("f {} {} {}\n", first + a, first + b, first + c);
      first += shape.vertices.size();
    }
  }
  return text;
}

}  // namespace skulk::bench
