#include "formats/queries.h"

#include "support/folder.h"

namespace skulk::testing {
namespace {

Result<std::vector<Segment>> queries_in(std::string_view text) {
  return load_queries(Folder().write("queries.csv", text));
}

TEST(Queries, ReadTheSameFromAnySpreadsheet) {
  for (const char* text :
       {"from_x,from_y,to_x,to_y\n1.5,-2,3,4\n",
        "\uFEFFFROM_X, From Y ,to-x,\"to_y\",note\r\n\r\n1.5,-2,\"3\",4,\"a, \"\"b\"\"\"\r\n,,,,\r\n",
        "My paths\n\nto_x;to_y;from_x;from_y\n3;4;1,5;-2", "sep=\t\nfrom_x\tfrom_y\tto_x\tto_y\n+1.5\t-2e0\t3\t4\n",
        "from_x,from_y,to_x,to_y\n\"1,5\",-2,3,4,\n"}) {
    const auto queries = must(queries_in(text));
    ASSERT_EQ(queries.size(), 1) << text;
    EXPECT_EQ(queries[0].from, (Vec3{1.5, -2, 0})) << text;
    EXPECT_EQ(queries[0].to, (Vec3{3, 4, 0})) << text;
  }
  EXPECT_EQ(must(queries_in("from_x,from_y,from_z,to_x,to_y,to_z\n1,2,3,4,5,6"))[0].to, (Vec3{4, 5, 6}));
}

TEST(Queries, WhatIsWrongOrAmbiguousIsNamed) {
  const auto error = [](const std::string& rows) { return error_of(queries_in("from_x,from_y,to_x,to_y\n" + rows)); };
  EXPECT_THAT(error("1,2,3,4\n1,2,nan,4"),
              HasSubstr(R"(queries.csv: line 3: to_x is "nan", which is not a finite number)"));
  EXPECT_THAT(error("#N/A,2,3,4"), HasSubstr("line 2: from_x is \"#N/A\""));
  EXPECT_THAT(error("1,2,3"), HasSubstr("line 2: to_y is missing"));
  EXPECT_THAT(error("1,5,2,5,3,5,4,5"), HasSubstr("more cells than the header"));
  EXPECT_THAT(error("\"1,500\",2,3,4"), HasSubstr("thousands or decimals"));
  EXPECT_THAT(error("\"1,2,3,4"), HasSubstr("never closed"));
  EXPECT_THAT(error_of(queries_in("x,y\n1,2")), HasSubstr("no row has all the columns from_x, from_y, to_x, to_y"));
}

}  // namespace
}  // namespace skulk::testing
