#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "server/file_kinds.h"

namespace skulk::studio {

/// A file of the command line, which the page may read, watch and perhaps save. Any thread may use it.
///
/// Its *version* changes when the file does, and its *revision* when the file or any that it names does.
class GivenFile {
 public:
  /// Reads it once. If it `may_be_new` it need not be there, and is made when it is first saved.
  static Result<std::unique_ptr<GivenFile>> open(FileKind kind, const std::string& path, const Reading& reading,
                                                 bool may_be_new);
  GivenFile(FileKind kind, std::string path, Reading reading);

  FileKind kind() const { return kind_; }
  const std::string& path() const { return path_; }
  /// The same for the same file in any run of the server, so that an old page cannot save into another file.
  const std::string& id() const { return id_; }
  /// Of the first reading.
  const std::vector<std::string>& remarks() const { return remarks_; }
  std::string revision() const;

  /// A packed parcel: the file's contents, or "error", or "missing". With each, "version", "revision" and "writable".
  std::string contents();
  /// Writes it only if the file still has that version. About the answer: "saved", and the version and revision now.
  Result<Parcel> save(std::string_view contents, const std::string& version);

 private:
  /// Reads it, unless nothing has changed. The caller holds `using_`.
  void refresh();
  std::map<std::string, std::string> versions() const;

  FileKind kind_;
  std::string path_;
  Reading reading_;
  std::string id_;
  std::vector<std::string> remarks_;

  std::mutex using_;  // Held for as long as a bake, over all that follows but `watched_`.
  std::string read_revision_;
  std::string packed_;
  std::optional<Error> error_;
  bool writable_ = true;  // When it could last be read.

  mutable std::mutex watching_;
  std::set<std::string> watched_;
};

}  // namespace skulk::studio
