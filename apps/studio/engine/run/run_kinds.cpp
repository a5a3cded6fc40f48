#include "engine/run/run_kinds.h"

#include "core/failure.h"
#include "engine/arena/arena_run.h"
#include "engine/heist/heist_run.h"
#include "formats/text.h"

namespace skulk::studio {

Result<std::unique_ptr<Run>> make_run(std::string_view kind, const RunStart& start) {
  if (kind == "arena") return make_arena_run(start);
  if (kind == "heist") return make_heist_run(start);
  return failure("there is no kind of run named " + in_quotes(kind));
}

}  // namespace skulk::studio
