#include "server/site.h"

#include <filesystem>

#include "core/failure.h"
#include "server/versions.h"

namespace skulk::studio {
namespace {

std::string url_of(const SampleLevel& sample) { return "samples/" + sample.name + ".bin"; }
std::string url_of(const GivenFile& file) { return "files/" + file.id() + ".bin"; }

JsonText index_entry(const GivenFile& file, const std::string& url, const std::string& id,
                     const std::string& revision) {
  return JsonText::object()
      .set("kind", JsonText::string(file_kind_names[static_cast<std::size_t>(file.kind())]))
      .set("name", JsonText::string(std::filesystem::path(file.path()).filename().string()))
      .set("url", JsonText::string(url))
      .set("id", JsonText::string(id))
      .set("revision", JsonText::string(revision));
}

std::string index_text(const Site& site, const JsonText& files, bool live) {
  const auto entry = [](const SampleLevel& sample) {
    return JsonText::object()
        .set("name", JsonText::string(sample.name))
        .set("title", JsonText::string(sample.title))
        .set("flat", JsonText::flag(sample.flat))
        .set("url", JsonText::string(url_of(sample)));
  };
  return JsonText::object()
      .set("skulk_studio", JsonText::number(1))
      .set("live", JsonText::flag(live))
      .set("files", files)
      .set("samples", JsonText::list_of(site.samples, entry))
      .text();
}

Result<Parcel> sample_parcel(const SampleLevel& sample, const TaskHook& tasks) {
  return open_level(sample.path, {.bake = {.tasks = tasks}}).and_then(level_parcel);
}

Result<Parcel> save_sent(GivenFile& file, std::string_view bytes) {
  return with_one_part(bytes, [&](const JsonNode& about, const std::string& contents) -> Result<Parcel> {
    const std::string version = about["version"].string();
    return about.failed() ? Parcel{} : file.save(contents, version);
  });
}

http::Response parcel_response(std::string bytes) { return {200, std::move(bytes), "application/octet-stream"}; }
http::Response parcel_response(Result<Parcel> made) {
  return parcel_response(packed(parcel_or_error(std::move(made))));
}

}  // namespace

http::Response Site::answer(const http::Request& request) const {
  const bool reads = request.method == "GET";
  const auto is_for = [&](const std::string& url) { return request.path == "/" + url; };
  if (reads && is_for(index_path)) {
    const auto entry = [](const auto& file) { return index_entry(*file, url_of(*file), file->id(), file->revision()); };
    return {200, index_text(*this, JsonText::list_of(files, entry), true), "application/json"};
  }
  for (const auto& file : files)
    if (is_for(url_of(*file)))
      return reads ? parcel_response(file->contents()) : parcel_response(save_sent(*file, request.body));
  for (const SampleLevel& sample : samples)
    if (reads && is_for(url_of(sample))) return parcel_response(sample_parcel(sample, reading.bake.tasks));
  if (!reads && is_for("open")) return parcel_response(open_picked(request.body, reading.bake.tasks));
  if (!reads && is_for("bake")) return parcel_response(bake_again(request.body, reading.bake.tasks));
  return http::static_response(page, request).value_or(http::refusal(404, "There is nothing here."));
}

Result<http::StaticFiles> Site::as_static_files() const {
  http::StaticFiles all = page;
  JsonText entries = JsonText::list();
  for (std::size_t number = 0; number < files.size(); ++number) {
    const GivenFile& file = *files[number];
    const auto contents = read_contents(file.kind(), file.path(), reading, true);
    if (!contents) return failure(contents);
    const std::string url = "files/" + std::to_string(number) + ".bin";
    all[url] = packed(contents->parcel);
    entries.add(index_entry(file, url, url, fingerprint(all[url])));
  }
  for (const SampleLevel& sample : samples) {
    const auto parcel = sample_parcel(sample, reading.bake.tasks);
    if (!parcel) return failure(parcel);
    all[url_of(sample)] = packed(*parcel);
  }
  all[index_path] = index_text(*this, entries, false);
  return all;
}

}  // namespace skulk::studio
