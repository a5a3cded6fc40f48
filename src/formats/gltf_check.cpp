#include "formats/gltf_check.h"

#include <algorithm>
#include <cmath>

#include "core/failure.h"
#include "formats/files.h"
#include "formats/json_node.h"
#include "formats/json_survey.h"
#include "formats/mesh_readers.h"
#include "formats/text.h"

namespace skulk {
namespace {

constexpr std::size_t largest_count = 0x7FFFFFFF;  // tinygltf keeps some sizes in an int.

/// tinygltf would pass over 3.0 in silence.
std::size_t gltf_integer(const JsonNode& node, std::size_t highest = largest_count) {
  const std::size_t number = node.whole_number(highest);
  if (node.is_decimal()) node.refuse("must be written as " + std::to_string(number) + ", with no decimal point");
  return number;
}

std::size_t word_at(std::string_view bytes, std::size_t offset) {
  std::size_t word = 0;
  for (std::size_t byte = 4; byte-- > 0;) word = word << 8U | static_cast<unsigned char>(bytes[offset + byte]);
  return word;
}

Result<std::string_view> json_chunk(std::string_view bytes) {
  constexpr std::size_t header = 12;
  constexpr std::size_t chunk_header = 8;
  if (bytes.size() < header + chunk_header) return failure("the GLB file is cut short");
  if (word_at(bytes, 4) != 2)
    return failure("this is GLB version " + std::to_string(word_at(bytes, 4)) + ", but Skulk reads version 2");
  if (word_at(bytes, 8) > bytes.size())
    return failure("the GLB file is cut short: it has " + std::to_string(bytes.size()) + " of its " +
                   std::to_string(word_at(bytes, 8)) + " bytes");
  const std::size_t size = word_at(bytes, 8);
  if (size < header + chunk_header || bytes.substr(header + 4, 4) != "JSON")
    return failure("the GLB file does not start with its JSON");
  for (std::size_t chunk = header; chunk < size; chunk += chunk_header + word_at(bytes, chunk))
    if (size - chunk < chunk_header || word_at(bytes, chunk) > size - chunk - chunk_header)
      return failure("the GLB file's chunk at byte " + std::to_string(chunk) + " runs past its end");
  return bytes.substr(header + chunk_header, word_at(bytes, header));
}

Result<void> check_extensions(const JsonNode& root) {
  for (const JsonNode& node : root.items("extensionsRequired")) {
    const std::string name = node.string();
    const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
    if (has("draco") || has("meshopt"))
      return failure(std::string("its meshes are compressed with ") + (has("draco") ? "Draco" : "meshopt") + " (" +
                     in_quotes(name) + "), which Skulk does not read; export it without compression");
    if (!has("material") && !has("texture") && !has("light") && name != "KHR_mesh_quantization")
      return failure("it needs the extension " + in_quotes(name) + ", which Skulk does not read");
  }
  return {};
}

class Checker {
 public:
  explicit Checker(const JsonNode& root) : root_(root) {
    for (const char* list : {"scenes", "nodes", "meshes", "materials", "accessors", "bufferViews", "buffers"})
      counts_[list] = root.items(list).size();
  }

  void check_all() const {
    index(root_, "scene", "scenes");
    for (const JsonNode& scene : root_.items("scenes"))
      for (const JsonNode& node : scene.items("nodes")) index(node, "nodes");
    for (const JsonNode& node : root_.items("nodes")) check_node(node);
    for (const JsonNode& mesh : root_.items("meshes")) {
      for (const JsonNode& primitive : mesh["primitives"].items()) {
        index(primitive["attributes"], "POSITION", "accessors");
        index(primitive, "indices", "accessors");
        index(primitive, "material", "materials");
        if (primitive.has("mode")) gltf_integer(primitive["mode"], 6);
      }
    }
    for (const JsonNode& accessor : root_.items("accessors")) check_accessor(accessor);
    for (const JsonNode& view : root_.items("bufferViews")) {
      index(view["buffer"], "buffers");
      sizes(view, {"byteOffset", "byteLength", "byteStride"});
    }
    std::uint64_t bytes = 0;
    for (const JsonNode& buffer : root_.items("buffers")) {
      const std::size_t length = gltf_integer(buffer["byteLength"]);
      if (length == 0) buffer["byteLength"].refuse("must be above 0");
      bytes += length;
    }
    if (bytes > largest_file)
      root_["buffers"].refuse("are larger than the limit of " + std::to_string(largest_file >> 20U) + " MiB");
  }

 private:
  void index(const JsonNode& node, const std::string& list) const {
    if (const std::size_t number = gltf_integer(node); number >= counts_.at(list))
      node.refuse("is " + std::to_string(number) + ", but " + in_quotes(list) + " has only " +
                  std::to_string(counts_.at(list)));
  }

  void index(const JsonNode& holder, std::string_view key, const std::string& list) const {
    if (holder.has(key)) index(holder[key], list);
  }

  static void sizes(const JsonNode& holder, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
      if (holder.has(key)) gltf_integer(holder[key]);
  }

  void check_node(const JsonNode& node) const {
    index(node, "mesh", "meshes");
    for (const JsonNode& child : node.items("children")) index(child, "nodes");
    for (const auto& [key, count] : {std::pair{"matrix", 16U}, {"translation", 3U}, {"rotation", 4U}, {"scale", 3U}}) {
      const std::vector<JsonNode> numbers = node.items(key);
      if (node.has(key) && numbers.size() != count) node[key].refuse("must be " + std::to_string(count) + " numbers");
      for (const JsonNode& number : numbers) number.number();
    }
    if (node.has("extensions") && node["extensions"].has("EXT_mesh_gpu_instancing"))
      node.refuse(R"(uses "EXT_mesh_gpu_instancing", which Skulk does not read; export its instances as nodes)");
  }

  void check_accessor(const JsonNode& accessor) const {
    index(accessor, "bufferView", "bufferViews");
    sizes(accessor, {"byteOffset", "count"});
    if (!accessor.has("sparse")) return;
    gltf_integer(accessor["sparse"]["count"]);
    for (const char* part : {"indices", "values"}) {
      index(accessor["sparse"][part]["bufferView"], "bufferViews");
      sizes(accessor["sparse"][part], {"byteOffset"});
    }
  }

  const JsonNode& root_;
  std::map<std::string, std::size_t> counts_;
};

/// Leaves out the buffers that are written in the file, which are most of its bytes and are not checked here.
Result<JsonNode> parse_without_buffers(std::string_view json, JsonProblems& problems) {
  const auto survey = survey_json(json);
  if (!survey) return failure(survey);
  if (survey->has_comments) return failure("it has a comment, which glTF does not allow");
  std::string rest;
  const char* kept = json.data();
  for (const std::string_view buffer : survey->long_texts) {
    if (!buffer.starts_with("data:")) continue;
    rest.append(kept, buffer.data());
    kept = buffer.data() + buffer.size();
  }
  if (rest.empty()) return JsonNode::parse(json, problems);
  auto root = JsonNode::parse(rest.append(kept, json.data() + json.size()), problems);
  return root ? root : JsonNode::parse(json, problems);  // For the true column of the fault.
}

}  // namespace

Result<GltfScene> check_gltf(std::string_view contents) {
  const auto json = is_glb(contents) ? json_chunk(contents) : contents;
  if (!json) return failure(json);
  JsonProblems problems;
  const auto root = parse_without_buffers(*json, problems);
  if (!root) return failure(root);
  const JsonNode version = (*root)["asset"]["version"];
  if (!version.string().starts_with("2.")) version.refuse("is " + in_quotes(version.string()) + ", but must be 2.x");
  if (auto checked = problems.error ? Result<void>() : check_extensions(*root); !checked) return failure(checked);
  Checker(*root).check_all();
  if (problems.error) return failure(problems.error->message);
  auto scene = measure_gltf_scene(*root);
  if (problems.error) return failure(problems.error->message);
  return scene;
}

}  // namespace skulk
