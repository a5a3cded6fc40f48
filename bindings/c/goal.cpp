#include "objects.h"

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_metric_create_distance(skulk_metric* metric) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(metric, "metric");
    result = create<skulk_metric>(Metric::distance());
  });
}

skulk_status skulk_metric_create_time(skulk_metric* metric) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(metric, "metric");
    result = create<skulk_metric>(Metric::time());
  });
}

skulk_status skulk_metric_create_visibility(const skulk_observers* observers, skulk_metric* metric) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(metric, "metric");
    result = create<skulk_metric>(Metric::visibility(read_def(observers)));
  });
}

skulk_status skulk_metric_create_cover(const skulk_observers* observers, skulk_metric* metric) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(metric, "metric");
    result = create<skulk_metric>(Metric::cover(read_def(observers)));
  });
}

skulk_status skulk_metric_create_field(skulk_cost_at cost, void* cost_user, double expiry, skulk_metric* metric) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(metric, "metric");
    if (!cost) refuse_null("cost");
    const auto value = [cost, cost_user](Vec3 point) {
      const skulk_vec3 place = to_c(point);
      return cost(cost_user, &place);
    };
    result = create<skulk_metric>(Metric::field(value, expiry));
  });
}

skulk_status skulk_metric_create_sum(const skulk_metric* parts, uint32_t parts_count, const double* weights,
                                     uint32_t weights_count, skulk_metric* metric) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(metric, "metric");
    const auto terms = read_span(parts, parts_count, "parts");
    const auto factors = read_span(weights, weights_count, "weights");
    if (terms.empty() || terms.size() != factors.size())
      refuse(SKULK_INVALID_ARGUMENT, "a sum needs one or more parts, and a weight for each");
    Metric sum = factors[0] * *share(terms[0]);
    for (std::size_t index = 1; index < terms.size(); ++index) sum = sum + factors[index] * *share(terms[index]);
    result = create<skulk_metric>(sum);
  });
}

skulk_status skulk_metric_destroy(skulk_metric metric) { return destroy(__func__, metric); }

skulk_status skulk_goal_create_point(const skulk_vec3* position, skulk_goal* goal) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(goal, "goal");
    result = create<skulk_goal>(Goal::point(read_point(position, "position")));
  });
}

skulk_status skulk_goal_create_any_of(const skulk_vec3* positions, uint32_t positions_count, skulk_goal* goal) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(goal, "goal");
    std::vector<Vec3> points;
    read_list(positions, positions_count, points, "positions");
    result = create<skulk_goal>(Goal::any_of(std::move(points)));
  });
}

skulk_status skulk_goal_create_region(const char* name, skulk_goal* goal) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(goal, "goal");
    result = create<skulk_goal>(Goal::region(std::string(read_text(name))));
  });
}

skulk_status skulk_goal_create_marker(const char* kind, skulk_goal* goal) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(goal, "goal");
    result = create<skulk_goal>(Goal::marker(std::string(read_text(kind))));
  });
}

skulk_status skulk_goal_create_moving(skulk_moving_position position, void* position_user, skulk_goal* goal) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(goal, "goal");
    if (!position) refuse_null("position");
    result = create<skulk_goal>(Goal::moving([position, position_user] {
      skulk_vec3 feet{};
      position(position_user, &feet);
      return from_c(feet);
    }));
  });
}

skulk_status skulk_goal_create_where(skulk_metric metric, double limit, skulk_goal* goal) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(goal, "goal");
    result = create<skulk_goal>(Goal::where(call.use(metric), limit));
  });
}

skulk_status skulk_goal_create_tested(skulk_place_test test, void* test_user, skulk_goal* goal) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(goal, "goal");
    if (!test) refuse_null("test");
    result = create<skulk_goal>(Goal::where([test, test_user](Vec3 point) {
      const skulk_vec3 place = to_c(point);
      return test(test_user, &place) != 0;
    }));
  });
}

skulk_status skulk_goal_create_cover(const skulk_observers* observers, skulk_goal* goal) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(goal, "goal");
    result = create<skulk_goal>(Goal::cover(read_def(observers)));
  });
}

skulk_status skulk_goal_destroy(skulk_goal goal) { return destroy(__func__, goal); }
