// The only file that includes tinyobjloader.
#include <tiny_obj_loader.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>
#include <utility>

#include "core/failure.h"
#include "formats/mesh_readers.h"
#include "formats/text.h"

namespace skulk {
namespace {

using Words = std::vector<std::string_view>;

/// The bytes of the space, tab or no-break space at `index`; 0 if there is none.
inline std::size_t gap_at(std::string_view line, std::size_t index) {
  if (line[index] == ' ' || line[index] == '\t') return 1;
  return line[index] == '\xC2' && index + 1 < line.size() && line[index + 1] == '\xA0' ? 2 : 0;
}

/// Takes the next word off a line. It is empty at the line's end and at a comment.
inline std::string_view take_word(std::string_view& line) {
  std::size_t start = 0;
  while (start < line.size() && gap_at(line, start) > 0) start += gap_at(line, start);
  if (start == line.size() || line[start] == '#') return {};
  std::size_t end = start + 1;
  while (end < line.size() && gap_at(line, end) == 0) ++end;
  const std::string_view word(&line[start], end - start);
  line.remove_prefix(end);
  return word;
}

/// A line without its line feed, and without the backslash that joins it to the next.
struct ObjLine {
  std::string_view content;
  bool continues = false;
};

ObjLine take_line(std::string_view& text) {
  std::string_view content = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(content.size() + 1, text.size()));
  content = trimmed(content);
  const bool joined = content.ends_with('\\') && content.find('#') == std::string_view::npos;
  return {content.substr(0, content.size() - (joined ? 1 : 0)), joined && !text.empty()};
}

tl::unexpected<Error> failure_at(std::size_t line, const std::string& reason) {
  return failure("line " + std::to_string(line) + ": " + reason);
}

/// tinyobjloader reads a malformed number as 0, counts no lines and joins none. So it is given only statements that
/// have been checked, spelt in one way.
class Statements {
 public:
  Result<void> add(const Words& words, std::size_t line) {
    const std::string keyword = lower_case(words.front());
    const std::span<const std::string_view> values = std::span(words).subspan(1);
    if (keyword == "v") return add_vertex(values, line);
    if (keyword == "f") return add_face(values, line);
    if (keyword == "o" || keyword == "g" || keyword == "usemtl") {
      text += keyword + (values.empty() ? " " : "");
      for (const std::string_view value : values) text.append(" ").append(value);
      text += '\n';
    } else if (std::find(harmless.begin(), harmless.end(), keyword) == harmless.end() && warning.empty()) {
      warning = "line " + std::to_string(line) + ": the statement " + in_quotes(words.front()) +
                " is ignored, as is any other that is not about polygons";
    }
    return {};
  }

  std::string text;
  std::vector<std::size_t> face_lines;
  std::string warning;

 private:
  static constexpr std::array<std::string_view, 8> harmless = {"vt", "vn", "vp", "s", "l", "p", "mtllib", "usemap"};

  Result<void> add_vertex(std::span<const std::string_view> values, std::size_t line) {
    if (values.size() < 3) return failure_at(line, "a vertex needs three numbers");
    text += 'v';
    for (const std::string_view value : values) {  // A weight or a colour may follow the three.
      const auto number = parse_number(value);
      if (!number || !std::isfinite(*number)) return failure_at(line, in_quotes(value) + " is not a finite number");
      text.append(std::signbit(*number) ? " -" : " ").append(value.substr(value.find_first_of(".0123456789")));
    }
    text += '\n';
    return {};
  }

  Result<void> add_face(std::span<const std::string_view> values, std::size_t line) {
    if (values.size() < 3) return failure_at(line, "a face needs three corners or more");
    text += 'f';
    for (const std::string_view value : values) {
      const std::string_view digits = value.substr(0, value.find('/'));
      int index = 0;
      const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), index);
      if (error != std::errc() || end != digits.data() + digits.size() || index == 0)
        return failure_at(line, in_quotes(value) + " is not the number of a vertex; they count from 1");
      text.append(" ").append(digits);
    }
    text += '\n';
    face_lines.push_back(line);
    return {};
  }
};

Result<Statements> check_statements(std::string_view text) {
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
    return failure_at(static_cast<std::size_t>(std::count(text.begin(), text.begin() + zero, '\n')) + 1,
                      "it has a zero byte, so this is not an OBJ file");
  Statements statements;
  Words words;
  for (std::size_t line = 1, first_line = 1; !text.empty(); ++line) {
    auto [content, continues] = take_line(text);
    if (words.empty()) first_line = line;
    for (std::string_view word = take_word(content); !word.empty(); word = take_word(content)) words.push_back(word);
    if (words.empty() || continues) continue;
    if (const auto added = statements.add(words, first_line); !added) return failure(added);
    words.clear();
  }
  return statements;
}

/// What the file holds. A face may name a vertex that comes after it, so faces are built when all is read.
struct Contents {
  struct Owner {
    std::size_t material = 0;  // Each is an index of `names`.
    std::size_t object = 0;
    std::size_t group = 0;
    friend bool operator==(const Owner&, const Owner&) = default;
  };
  struct Face {
    Owner owner;
    std::size_t vertices_before = 0;
    std::size_t end = 0;  // Of its `indices`.
  };

  std::size_t add_name(std::string_view name) {
    names.emplace_back(trimmed(name));
    return names.size() - 1;
  }

  std::vector<std::string> names{""};
  Owner owner;
  std::vector<Vec3> vertices;
  std::vector<int> indices;
  std::vector<Face> faces;
};

Contents parse(const std::string& text) {
  static constexpr auto of = [](void* data) -> Contents& { return *static_cast<Contents*>(data); };
  tinyobj::callback_t calls;
  calls.vertex_cb = [](void* data, double x, double y, double z, double /*weight*/) {
    of(data).vertices.push_back({x, y, z});
  };
  calls.index_cb = [](void* data, tinyobj::index_t* corners, int count) {
    Contents& contents = of(data);
    for (int corner = 0; corner < count; ++corner) contents.indices.push_back(corners[corner].vertex_index);
    contents.faces.push_back({contents.owner, contents.vertices.size(), contents.indices.size()});
  };
  calls.usemtl_cb = [](void* data, const char* name, int /*id*/) { of(data).owner.material = of(data).add_name(name); };
  calls.object_cb = [](void* data, const char* name) {
    of(data).owner.object = of(data).add_name(name);
    of(data).owner.group = 0;
  };
  calls.group_cb = [](void* data, const char** names, int count) {
    std::string all;
    for (int name = 0; name < count; ++name) all.append(names[name]).append(" ");
    of(data).owner.group = of(data).add_name(all);
  };
  Contents contents;
  std::istringstream stream(text);
  tinyobj::LoadObjWithCallback(stream, calls, &contents);
  return contents;
}

}  // namespace

Result<MeshSize> measure_obj(std::string_view text) {
  MeshSize size;
  std::string_view keyword;
  std::size_t corners = 0;
  for (std::size_t line = 1; !text.empty(); ++line) {
    auto [content, continues] = take_line(text);
    if (keyword.empty()) keyword = take_word(content);
    const char letter = keyword.size() == 1 ? keyword.front() : ' ';
    while ((letter == 'f' || letter == 'F') && !take_word(content).empty()) ++corners;
    if (continues) continue;
    if (corners > most_corners) return failure_at(line, check_corners(corners).error().message);
    size.vertices += letter == 'v' || letter == 'V' ? 1 : 0;
    size.triangles += corners > 2 ? corners - 2 : 0;
    if (size.vertices > most_vertices || size.triangles > most_triangles) return failure(check_mesh_size(size));
    keyword = {};
    corners = 0;
  }
  return size;
}

Result<LevelFile> read_obj(std::string_view text, const MeshDef& def) {
  if (const auto size = measure_obj(text); !size) return failure(size);
  const auto statements = check_statements(text);
  if (!statements) return failure(statements);
  const Contents contents = parse(statements->text);
  MeshBuilder builder(def);
  if (!statements->warning.empty()) builder.warn(statements->warning);
  std::vector<Vec3> corners;
  for (std::size_t number = 0, next = 0; number < contents.faces.size(); ++number) {
    const auto& [owner, vertices_before, end] = contents.faces[number];
    if (number == 0 || owner != contents.faces[number - 1].owner)
      builder.select(contents.names[owner.material],
                     std::array<std::string_view, 2>{contents.names[owner.object], contents.names[owner.group]});
    for (corners.clear(); next < end; ++next) {
      const std::int64_t index = contents.indices[next];
      const auto count = static_cast<std::int64_t>(index < 0 ? vertices_before : contents.vertices.size());
      if (std::abs(index) > count)
        return failure_at(statements->face_lines[number], "there is no vertex " + std::to_string(index) +
                                                              " among the " + std::to_string(count) +
                                                              (index < 0 ? " so far" : ""));
      corners.push_back(contents.vertices[static_cast<std::size_t>(index < 0 ? count + index : index - 1)]);
    }
    if (const auto added = builder.add_face(corners); !added)
      return failure_at(statements->face_lines[number], added.error().message);
  }
  return builder.finish();
}

}  // namespace skulk
